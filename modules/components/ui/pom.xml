<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.plinth.component</groupId>
    <artifactId>components</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>ui</artifactId>
  <description>A scene's interface: UiTransform, what it shows, and what the user does to it</description>

  <dependencies>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl-yoga</artifactId>
      <version>${lwjgl.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
