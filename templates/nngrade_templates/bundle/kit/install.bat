@echo off
for %%P in ("py -3" "python") do (
    %%~P -c "import sys; sys.exit(sys.version_info < (3, 10))" 2>nul && (
        %%~P "%~dp0checker\install.py"
        exit /b
    )
)
echo The checker is a Python program, so it needs Python 3.10 or later, even if you write Java.
echo Install it from https://www.python.org/downloads/, open a new terminal, and try again.
exit /b 2
