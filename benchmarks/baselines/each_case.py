"""An ordinary script for programs that read standard input: one javac, then one java for each case."""

import json
import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

SECONDS = 3

cases, passed = json.loads(Path(os.environ["EXPECTED"]).read_text()), 0
subprocess.run(["javac", *Path().glob("*.java")], check=True)
for typed, printed in cases:
    with suppress(subprocess.TimeoutExpired):
        run = subprocess.run(["java", "Main"], input=typed, capture_output=True, text=True, timeout=SECONDS)
        passed += run.stdout.split() == printed.split()
sys.exit(passed < len(cases))
