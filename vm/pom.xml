<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>jobcon</groupId>
    <artifactId>jobcon</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>jobcon-vm</artifactId>
  <description>The machine, its picture and sound, and the player window.</description>

  <dependencies>
    <dependency>
      <groupId>jobcon</groupId>
      <artifactId>jobcon-spec</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.formdev</groupId>
      <artifactId>flatlaf</artifactId>
      <version>3.8</version>
    </dependency>
    <dependency>
      <groupId>jobcon</groupId>
      <artifactId>jobcon-assembler</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
