<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.plinth</groupId>
    <artifactId>plinth</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>bundles</artifactId>
  <packaging>pom</packaging>
  <description>Parent of every bundle that builds on kernel-api</description>

  <modules>
    <module>protocol</module>
    <module>kernel</module>
    <module>cli</module>
    <module>audio-openal</module>
    <module>comms</module>
    <module>consent</module>
    <module>content</module>
    <module>hot-reload</module>
    <module>link-handler</module>
    <module>sdk6</module>
    <module>desktop</module>
    <module>free-camera</module>
    <module>gltf</module>
    <module>identity</module>
    <module>images</module>
    <module>inspector</module>
    <module>module-tools</module>
    <module>network</module>
    <module>overlays</module>
    <module>hud</module>
    <module>physics-physx</module>
    <module>player</module>
    <module>avatars</module>
    <module>realm</module>
    <module>script-graaljs</module>
    <module>script-graaljs-guard</module>
    <module>script-v8</module>
    <module>text</module>
    <module>transport-livekit</module>
    <module>transport-loopback</module>
    <module>transport-pulse</module>
    <module>transport-ws-room</module>
    <module>web-globals</module>
    <module>webspace</module>
  </modules>

  <dependencies>
    <dependency>
      <groupId>dev.plinth</groupId>
      <artifactId>kernel-api</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-api</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <!-- For @ServiceRanking and the other component property types. -->
      <groupId>org.osgi</groupId>
      <artifactId>org.osgi.service.component</artifactId>
      <version>1.5.1</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>biz.aQute.bnd</groupId>
        <artifactId>bnd-maven-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
