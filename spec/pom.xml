<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>jobcon</groupId>
    <artifactId>jobcon</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>jobcon-spec</artifactId>
  <description>The instruction and I/O tables, the file formats and the manual.</description>

  <dependencies>
    <dependency>
      <groupId>commons-io</groupId>
      <artifactId>commons-io</artifactId>
      <version>2.22.0</version>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>manual</directory>
        <targetPath>jobcon/manual</targetPath>
      </resource>
    </resources>
  </build>
</project>
