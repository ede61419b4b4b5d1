@echo off
setlocal
set "program=%~dp0program"
if not exist "%program%\node.exe" goto packed
if not "%~1"=="" goto command
rem A double click starts in this folder. In any other, someone has typed "coin".
if /i not "%cd%\"=="%~dp0" goto command

rem Campaigns live outside this folder, so that a newer download can replace it.
set "campaigns=%USERPROFILE%\coin campaigns"
if not exist "%campaigns%\" mkdir "%campaigns%"
cd /d "%campaigns%"
"%program%\node.exe" "%program%\bin\coin.js"
set "status=%errorlevel%"
rem The window would close before anyone had read the last message.
pause
exit /b %status%

:command
"%program%\node.exe" "%program%\bin\coin.js" %*
exit /b %errorlevel%

:packed
echo coin is still inside its zip file. Right-click that file, choose "Extract All", and open coin.cmd in the new folder.
pause
exit /b 2
