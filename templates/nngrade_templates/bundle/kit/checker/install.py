"""Installs what the checker needs in a folder of its own, and changes nothing else on the computer."""

import os
import subprocess
import sys
from pathlib import Path

CHECKER = Path(__file__).resolve().parent
PYTHON = CHECKER / ".venv" / ("Scripts" if os.name == "nt" else "bin") / "python"
FIND_JDK = "from nngrade.languages.java.jdk import find_jdk; find_jdk()"
NO_JDK = """
To check Java you also need a JDK, version 11 or later, and none was found. A JDK holds javac,
the Java compiler; the one inside an editor is often hidden from other programs. Install one
from https://adoptium.net, then open a new terminal. If you write Python, ignore this.
"""


def run(*command: str | Path, otherwise: str) -> None:
    if subprocess.run(command, cwd=CHECKER).returncode:
        sys.exit(otherwise)


print("Installing the checker. This takes about a minute.", flush=True)
run(
    sys.executable,
    "-m",
    "venv",
    "--clear",
    ".venv",
    otherwise="Python could not make a folder for the checker. On Ubuntu, first run: sudo apt install python3-venv",
)
run(
    PYTHON,
    "-m",
    "pip",
    "install",
    "--quiet",
    "--disable-pip-version-check",
    "-r",
    "requirements.txt",
    "-c",
    "constraints.txt",
    otherwise="The download failed. Check that you are online, then try again.",
)
(CHECKER / ".venv" / "ready").touch()
if subprocess.run([PYTHON, "-c", FIND_JDK], cwd=CHECKER / "lib", capture_output=True).returncode:
    print(NO_JDK)
print("Done. Now check your work with:", r".\check.bat" if os.name == "nt" else "sh check.sh", "my-work.zip")
