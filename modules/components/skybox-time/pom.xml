<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.plinth.component</groupId>
    <artifactId>components</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>skybox-time</artifactId>
  <description>SkyboxTime, and the time of day where no scene sets it</description>
</project>
