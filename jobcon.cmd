@echo off
rem Runs Jobcon from this checkout, building it first if the jar is missing or stale.
rem It keeps to what Wine's cmd also runs, so that .ci/platforms can test it.
setlocal
set "JOBCON_ROOT=%~dp0."
set "JOBCON_JAR=%~dp0ide\target\launcher\jobcon.jar"
if defined JAVA_HOME set "PATH=%JAVA_HOME%\bin;%PATH%"

call :find java.exe
if not defined JOBCON_FOUND goto no_java
if not exist "%JOBCON_JAR%" goto build
java -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -cp "%JOBCON_JAR%" jobcon.cli.StaleJarCheck "%JOBCON_ROOT%" "%JOBCON_JAR%" 2>nul
if not errorlevel 1 goto run

:build
call :find javac.exe
if not defined JOBCON_FOUND goto no_compiler
call :find mvn.cmd
if not defined JOBCON_FOUND call :find mvn.exe
if not defined JOBCON_FOUND goto no_maven
echo jobcon: building with Maven. The first build downloads its tools, and can take a few minutes.>&2
pushd "%JOBCON_ROOT%"
call mvn --batch-mode --quiet -Dquick -Dmaven.test.skip package 1>&2
if errorlevel 1 goto build_failed
rem A copy, so that a running game does not keep Maven from replacing its own jar.
if not exist ide\target\launcher mkdir ide\target\launcher
copy /y ide\target\jobcon.jar ide\target\launcher\jobcon.jar >nul
if errorlevel 1 goto jar_in_use
popd

:run
java -XX:+UseSerialGC -jar "%JOBCON_JAR%" %*
exit /b %errorlevel%

rem Sets JOBCON_FOUND if the program is on PATH.
:find
set "JOBCON_FOUND=%~$PATH:1"
exit /b 0

:no_java
echo jobcon: Java was not found. Install a JDK, version 17 or later.>&2
exit /b 1

:no_compiler
echo jobcon: building needs a JDK, version 17 or later, and this Java has no compiler.>&2
exit /b 1

:no_maven
echo jobcon: building needs Maven, version 3.8 or later, and mvn was not found.>&2
exit /b 1

:build_failed
popd
echo jobcon: the build failed.>&2
exit /b 1

:jar_in_use
popd
echo jobcon: the new build cannot replace the jar. Close Jobcon's windows and try again.>&2
exit /b 1
