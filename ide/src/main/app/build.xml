<?xml version="1.0" encoding="UTF-8"?>
<!-- Wraps target/jobcon.jar and a trimmed Java runtime into an application. The profile `app` runs it. -->
<project default="app" xmlns:if="ant:if">
  <condition property="system.options" value="--name jobcon --icon src/main/resources/jobcon/ide/service/export/jobcon.ico --win-console --app-version ${project.version}">
    <os family="windows"/>
  </condition>
  <!-- macOS refuses a version that starts with 0, so it gets jpackage's default. -->
  <condition property="system.options" value="--name Jobcon --icon src/main/resources/jobcon/ide/service/export/jobcon.icns">
    <os family="mac"/>
  </condition>
  <property name="system.options" value="--name jobcon --icon src/main/resources/jobcon/ide/service/export/jobcon.png --app-version ${project.version}"/>

  <target name="app">
    <delete dir="target/app"/>
    <copy file="target/jobcon.jar" todir="target/app-input"/>
    <exec executable="${java.home}/bin/jpackage" dir="${basedir}" failonerror="true">
      <arg line="--type app-image --input target/app-input --main-jar jobcon.jar --dest target/app ${system.options}"/>
      <arg line="--add-modules java.desktop,java.logging,java.management,jdk.accessibility,jdk.charsets,jdk.unsupported,jdk.zipfs"/>
      <!-- The defaults, less the one that removes `java`, which Launcher needs for the class-data archive. -->
      <arg value="--jlink-options"/>
      <arg value="--strip-debug --no-man-pages --no-header-files"/>
      <arg line="--java-options -XX:+UseSerialGC"/>
    </exec>
    <!-- The JDK's own class-data archive, which jlink leaves out. On macOS, a new file would break the signature. -->
    <pathconvert property="app.java" setonempty="false">
      <fileset dir="target/app" includes="jobcon/lib/runtime/bin/java jobcon/runtime/bin/java.exe"/>
    </pathconvert>
    <exec if:set="app.java" executable="${app.java}" failonerror="true">
      <arg value="-Xshare:dump"/>
    </exec>
  </target>
</project>
