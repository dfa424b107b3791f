<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>jobcon</groupId>
    <artifactId>jobcon</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>jobcon-samples</artifactId>
  <description>Sample games as sources, and the tests that play them.</description>

  <dependencies>
    <dependency>
      <groupId>jobcon</groupId>
      <artifactId>jobcon-assembler</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>jobcon</groupId>
      <artifactId>jobcon-vm</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.seleniumhq.selenium</groupId>
      <artifactId>selenium-chrome-driver</artifactId>
      <version>4.53.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>.</directory>
        <targetPath>jobcon/samples</targetPath>
        <includes>
          <include>*/**</include>
        </includes>
        <excludes>
          <exclude>pom.xml</exclude>
          <exclude>src/**</exclude>
          <exclude>target/**</exclude>
          <exclude>*/pictures/**</exclude>
          <exclude>**/playtest/**</exclude>
          <exclude>**/*.cart</exclude>
          <exclude>**/*.html</exclude>
          <exclude>**/*.jar</exclude>
        </excludes>
      </resource>
    </resources>
  </build>
</project>
