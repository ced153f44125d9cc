"""How often is the first line that we name for a real wrong program one that its label lists?

python benchmarks/lines.py CORPUS.zip [PART-OF-A-TASK'S-NAME...]

The rules and weights were chosen on the tasks in TUNED, and the others are reported first. Programs are graded one at
a time, so the seconds are about the CPU time, grading included.
"""

import sys
from collections import Counter, defaultdict
from pathlib import Path

from common import each_graded
from corpus import tasks
from nngrade.assignments.registry import open_assignment
from nngrade.intake.uploads import uploads_at

TUNED = ("search", "abc221_a", "abc238_a", "abc253_a", "abc264_b", "abc276_a", "abc305_a", "abc317_a", "abc345_b")

tallies = defaultdict(Counter)
for task in tasks(Path(sys.argv[1]), sys.argv[2:]):
    task.init()
    assignment, (corpus, name) = open_assignment(task.folder), task.name.split("/")
    labelled = {id: label["lines"] for id, label in task.labels.items() if label["lines"] and not label["right"]}
    grades = each_graded((assignment, uploads_at(task.source / "class" / id)) for id in labelled)
    for (id, lines), (grade, seconds) in zip(labelled.items(), grades, strict=True):
        first = next((finding for finding in grade.findings if finding.line and finding.kind != "note"), None)
        how, is_right = "verified" if first and first.edit else "guessed", bool(first and first.line in lines)
        counts = {"programs": 1, "seconds": seconds, "right": is_right, how: 1, f"{how} right": is_right}
        for half in ("tuned" if name in TUNED else "held out", "whole"):
            tallies[half, corpus].update(counts)
        if not is_right:
            print(f"{task.name}/{id}: {how} line {first and first.line}, labelled {lines}", flush=True)

for (half, corpus), tally in sorted(tallies.items()):
    print(
        f"{half:9} {corpus:18} {tally['right']:3} of {tally['programs']:3} ({tally['right'] / tally['programs']:4.0%});"
        f" verified {tally['verified right']} of {tally['verified']}, guessed {tally['guessed right']} of"
        f" {tally['guessed']}; {tally['seconds'] / tally['programs']:.2f} s each"
    )
