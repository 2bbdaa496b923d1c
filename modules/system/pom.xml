<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.plinth</groupId>
    <artifactId>modules</artifactId>
    <version>0.1.0</version>
  </parent>
  <groupId>dev.plinth.system</groupId>
  <artifactId>system</artifactId>
  <packaging>pom</packaging>
  <description>One bundle for each ~system module</description>

  <modules>
    <module>bevy-explorer-api</module>
    <module>comms-api</module>
    <module>communications-controller</module>
    <module>engine-api</module>
    <module>environment-api</module>
    <module>ethereum-controller</module>
    <module>players</module>
    <module>portable-experiences</module>
    <module>restricted-actions</module>
    <module>runtime</module>
    <module>scene</module>
    <module>signed-fetch</module>
    <module>testing</module>
    <module>user-action-module</module>
    <module>user-identity</module>
  </modules>
</project>
