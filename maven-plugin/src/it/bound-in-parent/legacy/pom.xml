<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>com.example</groupId>
    <artifactId>bound-in-parent</artifactId>
    <version>1</version>
  </parent>
  <artifactId>legacy</artifactId>
  <packaging>pom</packaging>
  <properties>
    <cqlvet.skip>true</cqlvet.skip>
  </properties>
</project>
