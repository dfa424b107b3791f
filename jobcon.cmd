@echo off
rem Runs Jobcon from this checkout, building it first if the jar is missing or stale.
setlocal
set "JOBCON_ROOT=%~dp0"
set "JOBCON_JAR=%~dp0ide\target\launcher\jobcon.jar"
if defined JAVA_HOME set "PATH=%JAVA_HOME%\bin;%PATH%"

where /q java || (
    echo jobcon: Java was not found. Install a JDK, version 17 or later.>&2
    exit /b 1
)
if not exist "%JOBCON_JAR%" goto build
powershell -NoProfile -Command "Set-Location -LiteralPath $env:JOBCON_ROOT; $built = (Get-Item -LiteralPath $env:JOBCON_JAR).LastWriteTime; $sources = @(Get-Item pom.xml, */pom.xml) + @(Get-Item */src/main, spec/manual | Get-ChildItem -Recurse) + @(Get-ChildItem samples -Directory | Where-Object Name -notin 'src', 'target' | Get-ChildItem -Recurse -File | Where-Object Extension -notin '.cart', '.html'); if ($sources | Where-Object LastWriteTime -gt $built) { exit 1 }"
if not errorlevel 1 goto run

:build
where /q javac || (
    echo jobcon: building needs a JDK, version 17 or later, and this Java has no compiler.>&2
    exit /b 1
)
where /q mvn || (
    echo jobcon: building needs Maven, version 3.8 or later, and mvn was not found.>&2
    exit /b 1
)
echo jobcon: building with Maven. The first build downloads its tools, and can take a few minutes.>&2
pushd "%JOBCON_ROOT%"
call mvn --batch-mode --quiet -Dquick -Dmaven.test.skip package 1>&2
if errorlevel 1 (
    popd
    echo jobcon: the build failed.>&2
    exit /b 1
)
if not exist ide\target\launcher mkdir ide\target\launcher
copy /y ide\target\jobcon.jar "%JOBCON_JAR%" >nul
popd
powershell -NoProfile -Command "(Get-Item -LiteralPath $env:JOBCON_JAR).LastWriteTime = Get-Date"

:run
java -XX:+UseSerialGC -jar "%JOBCON_JAR%" %*
exit /b %errorlevel%
