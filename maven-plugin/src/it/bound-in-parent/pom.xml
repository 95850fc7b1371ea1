<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>com.example</groupId>
  <artifactId>bound-in-parent</artifactId>
  <version>1</version>
  <packaging>pom</packaging>
  <modules>
    <module>app</module>
    <module>legacy</module>
  </modules>
  <build>
    <plugins>
      <plugin>
        <groupId>dev.cqlvet</groupId>
        <artifactId>cqlvet-maven-plugin</artifactId>
        <version>@project.version@</version>
        <executions>
          <execution>
            <goals>
              <goal>check</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
