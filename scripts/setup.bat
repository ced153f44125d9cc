@echo off
rem Called by the other scripts. Makes .venv with pinned packages. Its argument names any extras.
cd /d "%~dp0.."
if not exist .venv\Scripts\python.exe py -3 -m venv .venv 2>nul
if not exist .venv\Scripts\python.exe python -m venv .venv
if not exist .venv\Scripts\python.exe (
    echo nngrade needs Python 3.10 or later. Install it from https://www.python.org/downloads/ and try again.
    exit /b 2
)
rem Not an editable install, which Python before 3.13 cannot find in a folder whose path has an accent.
echo Installing nngrade in .venv...
.venv\Scripts\python.exe -m pip install --quiet --disable-pip-version-check -c templates\nngrade_templates\bundle\constraints.txt ".%~1"
