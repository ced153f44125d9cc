"""Checks a hand-in against this kit's assignment. As a script, it keeps the student's folder off Python's path."""

import sys
from pathlib import Path

from nngrade.cli import main

if len(sys.argv) < 2:
    sys.exit("Say what to check: the zip that you will upload, a folder, or a source file.")
sys.argv[1:1] = ["check", str(Path(__file__).with_name("assignment"))]
main()
