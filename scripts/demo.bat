@echo off
rem Sets everything up, then grades the sample classes. The Java ones need a JDK.
setlocal
call "%~dp0setup.bat"
if errorlevel 1 exit /b 2
.venv\Scripts\python.exe -m nngrade demo %*
