@echo off
setlocal
if not exist "%~dp0checker\.venv\ready" (
    echo Install the checker first, with: .\install.bat
    exit /b 2
)
set "PYTHONPATH=%~dp0checker\lib"
"%~dp0checker\.venv\Scripts\python.exe" "%~dp0checker\run.py" %*
