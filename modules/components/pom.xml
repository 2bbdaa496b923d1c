<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.plinth</groupId>
    <artifactId>modules</artifactId>
    <version>0.1.0</version>
  </parent>
  <groupId>dev.plinth.component</groupId>
  <artifactId>components</artifactId>
  <packaging>pom</packaging>
  <description>One bundle for each SDK component with its results</description>

  <modules>
    <module>animator</module>
    <module>asset-load</module>
    <module>avatar-collider</module>
    <module>avatar-locomotion-settings</module>
    <module>billboard</module>
    <module>camera-mode-area</module>
    <module>camera-mode</module>
    <module>engine-info</module>
    <module>gltf-container</module>
    <module>gltf-node-modifiers</module>
    <module>input-modifier</module>
    <module>light-source</module>
    <module>material</module>
    <module>mesh-collider</module>
    <module>mesh-renderer</module>
    <module>nft-shape</module>
    <module>particle-system</module>
    <module>physics-combined-force</module>
    <module>physics-combined-impulse</module>
    <module>player-identity</module>
    <module>pointer-events</module>
    <module>pointer-lock</module>
    <module>primary-pointer-info</module>
    <module>raycast</module>
    <module>realm-info</module>
    <module>skybox-time</module>
    <module>text-shape</module>
    <module>transform</module>
    <module>trigger-area</module>
    <module>tween</module>
    <module>virtual-camera</module>
    <module>visibility</module>
  </modules>
</project>
