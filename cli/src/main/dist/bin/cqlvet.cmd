@echo off
rem Runs cqlvet with Java 25 or later. CQLVET_JAVA_OPTS holds further flags for the JVM.
setlocal

rem JAVA_HOME is often the older JDK of the project that is being scanned.
set "CQLVET_JAVA=java"
findstr /r /c:"^JAVA_VERSION=.2[5-9]" /c:"^JAVA_VERSION=.[3-9][0-9]" "%JAVA_HOME%\release" >nul 2>&1 && set "CQLVET_JAVA=%JAVA_HOME%\bin\java"

"%CQLVET_JAVA%" "@%~dp0..\lib\jvm.options" -XX:+UseParallelGC %CQLVET_JAVA_OPTS% -cp "%~dp0..\lib\cqlvet.jar" dev.cqlvet.cli.Main %*
exit /b %ERRORLEVEL%
