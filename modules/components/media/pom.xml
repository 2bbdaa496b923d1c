<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.plinth.component</groupId>
    <artifactId>components</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>media</artifactId>
  <description>AudioSource, AudioStream, AudioAnalysis and VideoPlayer with their events, decoded by FFmpeg</description>

  <dependencies>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>org.bytedeco</groupId>
      <artifactId>ffmpeg</artifactId>
      <version>${ffmpeg.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
