<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.cqlvet</groupId>
    <artifactId>cqlvet-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>cqlvet-conformance</artifactId>

  <name>cqlvet conformance tests</name>
  <description>Holds the validator, the executor and the demonstrations against a real Cassandra.</description>

  <dependencies>
    <dependency>
      <groupId>dev.cqlvet</groupId>
      <artifactId>cqlvet-analyzer-core</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.cqlvet</groupId>
      <artifactId>cqlvet-rules</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.cassandra</groupId>
      <artifactId>java-driver-core</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.cassandra</groupId>
      <artifactId>cassandra-driver-core</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- Builds the server's class path into target/server/target. -->
      <plugin>
        <artifactId>maven-invoker-plugin</artifactId>
        <executions>
          <execution>
            <id>prepare-server</id>
            <phase>process-test-classes</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <projectsDirectory>${project.basedir}</projectsDirectory>
              <pomIncludes>server/pom.xml</pomIncludes>
              <cloneProjectsTo>${project.build.directory}</cloneProjectsTo>
              <cloneClean>false</cloneClean>
              <goals>compile</goals>
              <mavenOpts>-XX:TieredStopAtLevel=1</mavenOpts>
              <streamLogsOnFailures>true</streamLogsOnFailures>
              <skipInvocation>${skipTests}</skipInvocation>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
