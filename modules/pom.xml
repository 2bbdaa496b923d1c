<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.plinth</groupId>
    <artifactId>bundles</artifactId>
    <version>0.1.0</version>
    <relativePath>../bundles</relativePath>
  </parent>
  <artifactId>modules</artifactId>
  <packaging>pom</packaging>
  <description>What scenes call and what they write: ~system modules and component systems</description>

  <modules>
    <module>system</module>
    <module>components</module>
  </modules>
</project>
