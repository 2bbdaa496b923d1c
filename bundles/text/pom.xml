<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.plinth</groupId>
    <artifactId>bundles</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>text</artifactId>
  <description>Shapes text with HarfBuzz, and holds the fonts</description>

  <dependencies>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl-harfbuzz</artifactId>
      <version>${lwjgl.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.plinth</groupId>
      <artifactId>natives</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>${root}/node_modules/@expo-google-fonts</directory>
        <targetPath>fonts</targetPath>
        <includes>
          <include>*/LICENSE_FONT</include>
          <include>*/400Regular*/*.ttf</include>
          <include>*/700Bold*/*.ttf</include>
          <include>inter/600SemiBold*/*.ttf</include>
          <include>inter/800ExtraBold*/*.ttf</include>
        </includes>
      </resource>
    </resources>
  </build>
</project>
