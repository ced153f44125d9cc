"""How often does a wrong program get a true cause or a true line? The labels are model-made.

python benchmarks/diagnosis.py [FOLDER...]

A line is true if the program's label lists it. A cause is true if the label's `causes` lists it.
A crash counts as a true cause only on a listed line. Naming only the stage counts for nothing.
"""

import sys
from collections import Counter
from pathlib import Path

from common import PROGRAMS, graded

for folder in map(Path, sys.argv[1:]) if sys.argv[1:] else sorted(PROGRAMS.glob("mistakes*")):
    tally, seconds = Counter(), 0.0
    for name, label, grade, took in graded(folder):
        causes = [finding.cause for finding in grade.findings if finding.cause]
        lines = [finding.line for finding in grade.findings if finding.edit]
        true_cause = any(cause in label.get("causes", ()) for cause in causes)
        true_cause |= any(f.title == "Crashes" and f.line in label["lines"] for f in grade.findings)
        true_line = any(line in label["lines"] for line in lines)
        false = not set(causes) <= set(label.get("causes", ())) or not set(lines) <= set(label["lines"])
        tally.update(
            {
                "programs": 1,
                "a true cause or line": true_cause or true_line,
                "the line": true_line,
                "a false one": false,
            }
        )
        tally["a mistake outside the catalogue"] += "causes" not in label
        seconds += took
        verdict = "FALSE" if false else "ok" if true_cause or true_line else "miss"
        print(f"{name:16}{took:5.1f} s  {verdict:6}{' '.join(map(str, [*causes, *lines]))}")
    programs = tally.pop("programs")
    print(f"{folder.name}: {programs} programs, {seconds / programs:.2f} s each, grading included")
    for what, number in tally.items():
        print(f"  {number:3} ({number / programs:4.0%}) have {what}")
