"""An ordinary gradescope-utils autograder. It runs in the submission's folder: run_tests.py NeuralNet|Hebb"""

import importlib
import os
import re
import shutil
import subprocess
import sys
import unittest
from pathlib import Path

from gradescope_utils.autograder_utils.decorators import weight
from gradescope_utils.autograder_utils.json_test_runner import JSONTestRunner

EXPECTED = Path(os.environ["EXPECTED"])
SECONDS = 3
JAVA = list(Path().glob("*.java"))


def run(*command):
    limit = None if command[0] == "javac" else SECONDS
    return subprocess.run(command, check=True, capture_output=True, text=True, timeout=limit).stdout


def rows(path):
    return [re.sub("[^-0-9A-D*]", "", line) for line in path.read_text().splitlines() if "-1" in line]


class NeuralNet(unittest.TestCase):
    @weight(100)
    def test_every_call(self):
        calls = [row.replace(" ", "").split(",") for row in (EXPECTED / "answers.csv").read_text().splitlines()[1:]]
        if JAVA:
            run("javac", "-d", ".", *JAVA, Path(__file__).with_name("Answers.java"))
            # assertEqual would take minutes to describe how two such long lists differ.
            self.assertTrue(run("java", "Answers").split() == [call[3] for call in calls])
            return
        sys.path.insert(0, ".")
        module = importlib.import_module(next(Path().glob("*.py")).stem)
        for call in calls:
            *arguments, expected = (list(map(int, bits)) for bits in call)
            holder = module.NeuralNet() if hasattr(module, "NeuralNet") else module
            self.assertEqual(list(holder.testTraining(*arguments)), expected)


class Hebb(unittest.TestCase):
    @weight(100)
    def test_every_data_set(self):
        if JAVA:
            run("javac", *JAVA)
        for folder in EXPECTED.iterdir():
            for data in folder.glob("*_data.txt"):
                shutil.copy(data, ".")
            run(*(("java", "Hebb") if JAVA else (sys.executable, next(Path().glob("*.py")))))
            self.assertEqual(rows(Path("y_out.txt")), rows(folder / "y_out.txt"))


with open("results.json", "w") as results:
    result = JSONTestRunner(results).run(unittest.defaultTestLoader.loadTestsFromTestCase(globals()[sys.argv[1]]))
sys.exit(not result.wasSuccessful())
