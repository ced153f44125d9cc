"""Do hand-ins with novices' habits get the grade that a careful instructor would give?

python benchmarks/habits.py [FOLDER]
"""

import sys
from pathlib import Path

from common import graded
from program_sets import PROGRAMS

agreed = total = 0
for name, label, grade, _ in graded(Path(sys.argv[1]) if sys.argv[1:] else PROGRAMS / "habits"):
    got = {
        c.id: "pending" if c.score is None else "full" if c.score == c.max_score else "partial" for c in grade.criteria
    }
    wrong = [
        f"{id} is {got[id]}, not {label[id]}"
        for id in ("results", "files")
        if label.get(id, got.get(id)) != got.get(id)
    ]
    agreed, total = agreed + (not wrong), total + 1
    print(f"{name:44}{'; '.join(wrong) or 'as labelled'}")
    for finding in grade.findings[:3] if wrong else ():
        print(f"    {finding.message}")
print(f"{agreed} of {total} get their model-labelled grade.")
sys.exit(agreed < total)
