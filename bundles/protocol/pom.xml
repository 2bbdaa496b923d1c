<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.plinth</groupId>
    <artifactId>plinth</artifactId>
    <version>0.1.0</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>protocol</artifactId>
  <description>Decentraland's protocol, generated from the npm package @dcl/protocol</description>

  <dependencies>
    <dependency>
      <groupId>com.google.protobuf</groupId>
      <artifactId>protobuf-java</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>io.github.ascopes</groupId>
        <artifactId>protobuf-maven-plugin</artifactId>
        <configuration>
          <sourceDirectories>
            <sourceDirectory>${root}/node_modules/@dcl/protocol/proto</sourceDirectory>
          </sourceDirectories>
          <includes>
            <include>decentraland/common/**</include>
            <include>decentraland/kernel/apis/**</include>
            <include>decentraland/kernel/comms/rfc4/**</include>
            <include>decentraland/kernel/comms/rfc5/**</include>
            <include>decentraland/kernel/comms/v3/archipelago.proto</include>
            <include>decentraland/pulse/**</include>
            <include>decentraland/realm/**</include>
            <include>decentraland/sdk/**</include>
          </includes>
        </configuration>
      </plugin>
      <plugin>
        <groupId>biz.aQute.bnd</groupId>
        <artifactId>bnd-maven-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-source-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
