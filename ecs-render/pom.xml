<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.kineo</groupId>
    <artifactId>kineo</artifactId>
    <version>0.9.0</version>
  </parent>
  <artifactId>ecs-render</artifactId>
  <name>Kineo renderer</name>
  <description>The window, drawing, text and sound.</description>
  <dependencies>
    <dependency>
      <groupId>dev.kineo</groupId>
      <artifactId>ecs-core</artifactId>
    </dependency>
  </dependencies>
</project>
