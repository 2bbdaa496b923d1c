@echo off
rem Starts Plinth from this installation. PLINTH_JAVA_OPTS adds JVM flags.
setlocal DisableDelayedExpansion

for %%F in ("%~dp0..") do set "installation=%%~fF"
if exist "%installation%\runtime\bin\java.exe" set "JAVA_HOME=%installation%\runtime"
if not exist "%JAVA_HOME%\bin\java.exe" goto nojdk

set paths="--module-path=%installation%\lib\graal" "--upgrade-module-path=%installation%\lib\jit"
if exist "%installation%\runtime\bin\java.exe" set paths="--module-path=%installation%\lib\graal;%installation%\lib\jit"

"%JAVA_HOME%\bin\java.exe" "@%installation%\lib\jvm.options" %paths% %PLINTH_JAVA_OPTS% -cp "%installation%\lib\*" dev.plinth.launcher.Main %*
exit /b %ERRORLEVEL%

:nojdk
echo plinth: JDK 25 was not found. Install it, and set JAVA_HOME to its folder. 1>&2
exit /b 2
