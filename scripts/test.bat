@echo off
rem Sets everything up, then runs the tests that need no Linux. For all of them, run scripts/test in WSL2.
setlocal
call "%~dp0setup.bat" [dev]
if errorlevel 1 exit /b 2
set PYTHONUTF8=1
.venv\Scripts\python.exe -m pytest --quiet tests\test_parsers.py tests\test_scoring.py tests\test_reference.py tests\test_edits.py %*
