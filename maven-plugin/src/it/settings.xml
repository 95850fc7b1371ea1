<?xml version="1.0" encoding="UTF-8"?>
<!-- The test builds take what they can from the outer build's repository, and install nothing there. -->
<settings>
  <profiles>
    <profile>
      <id>outer-repository</id>
      <activation>
        <activeByDefault>true</activeByDefault>
      </activation>
      <pluginRepositories>
        <pluginRepository>
          <id>outer</id>
          <url>@localRepositoryUrl@</url>
          <releases>
            <checksumPolicy>ignore</checksumPolicy>
          </releases>
          <snapshots>
            <enabled>false</enabled>
          </snapshots>
        </pluginRepository>
      </pluginRepositories>
    </profile>
  </profiles>
</settings>
