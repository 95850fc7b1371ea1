<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
          xsi:schemaLocation="http://maven.apache.org/ASSEMBLY/2.2.0 https://maven.apache.org/xsd/assembly-2.2.0.xsd">
  <id>bin</id>
  <files>
    <file>
      <source>src/main/dist/bin/cqlvet</source>
      <outputDirectory>bin</outputDirectory>
      <fileMode>0755</fileMode>
      <lineEnding>unix</lineEnding>
    </file>
    <file>
      <source>src/main/dist/bin/cqlvet.cmd</source>
      <outputDirectory>bin</outputDirectory>
      <lineEnding>dos</lineEnding>
    </file>
    <file>
      <source>${project.build.directory}/${project.build.finalName}.jar</source>
      <outputDirectory>lib</outputDirectory>
      <destName>cqlvet.jar</destName>
    </file>
    <file>
      <source>${project.basedir}/../analyzer-core/src/main/resources/dev/cqlvet/jvm.options</source>
      <outputDirectory>lib</outputDirectory>
    </file>
  </files>
  <fileSets>
    <fileSet>
      <directory>${project.basedir}/..</directory>
      <outputDirectory>.</outputDirectory>
      <includes>
        <include>CHANGELOG.md</include>
        <include>LICENSE</include>
        <include>README.md</include>
        <include>docs/**</include>
      </includes>
    </fileSet>
    <!-- A first thing to scan, and what the start-up cache is trained on. -->
    <fileSet>
      <directory>${project.basedir}/../testdata/examples</directory>
      <outputDirectory>examples</outputDirectory>
      <excludes>
        <exclude>**/target/**</exclude>
      </excludes>
    </fileSet>
    <!-- The cache also has to see builders, mappers, Spring and both drivers. -->
    <fileSet>
      <directory>${project.basedir}/../testdata/cases</directory>
      <outputDirectory>lib/training</outputDirectory>
    </fileSet>
  </fileSets>
  <dependencySets>
    <dependencySet>
      <outputDirectory>lib</outputDirectory>
      <useProjectArtifact>false</useProjectArtifact>
    </dependencySet>
  </dependencySets>
</assembly>
