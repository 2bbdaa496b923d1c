<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.plinth</groupId>
    <artifactId>bundles</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>script-v8</artifactId>
  <description>Runs scene scripts on V8 through Javet</description>

  <dependencies>
    <dependency>
      <groupId>com.caoccao.javet</groupId>
      <artifactId>javet</artifactId>
      <version>${javet.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
