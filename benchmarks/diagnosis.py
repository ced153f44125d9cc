"""How often does a wrong program get a true cause or a true line? The labels are model-made.

python benchmarks/diagnosis.py [FOLDER...]

A line is true if the program's label lists it, and a cause if the label's `causes` does. A crash or a
compile error counts as a true cause only on a listed line. Naming only the stage counts for nothing.
"""

import sys
from collections import Counter
from pathlib import Path

from common import graded
from nngrade.checks.failures import CRASHES, NOT_COMPILED
from nngrade.diagnosis.findings import LIKELY
from program_sets import PROGRAMS


def judge(label, grade):
    causes = {finding.cause for finding in grade.findings if finding.cause}
    lines = {finding.line for finding in grade.findings if finding.edit}
    stops = {finding.line for finding in grade.findings if finding.title.startswith((CRASHES, NOT_COMPILED))}
    guesses = {finding.line for finding in grade.findings if finding.title == LIKELY}
    true_causes, true_lines = (set(label.get(key, ())) for key in ("causes", "lines"))
    return {
        "a true cause or line": bool(causes & true_causes or (lines | stops) & true_lines),
        "the line, verified": bool(lines & true_lines),
        "the line, verified or as a guess": bool((lines | guesses) & true_lines),
        "a false cause": "causes" in label and bool(causes - true_causes),
        "a verified fix, but on no labelled line": bool(lines and not lines & true_lines),
    }


def report(title, tally):
    print(f"{title}: {tally['programs']} programs, {tally['seconds'] / tally['programs']:.2f} s each, grading included")
    for what in list(tally)[2:]:
        print(f"  {tally[what]:3} ({tally[what] / tally['programs']:4.0%}) have {what}")


with_causes = [path.parent for path in sorted(PROGRAMS.glob("mistakes*/labels.toml")) if "causes" in path.read_text()]
total = Counter()
for folder in [*map(Path, sys.argv[1:])] or with_causes:
    tally = Counter()
    for name, label, grade, seconds in graded(folder):
        verdict = judge(label, grade)
        tally.update({"programs": 1, "seconds": seconds, **verdict})
        if verdict["a false cause"] or not verdict["a true cause or line"]:
            print(f"{folder.name}/{name}: {'FALSE' if verdict['a false cause'] else 'missed'}")
    report(folder.name, tally)
    total.update(tally)
report("All", total)
