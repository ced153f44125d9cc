"""Is a real class graded rightly on an assignment that `init` alone has made?

python benchmarks/any_assignment.py CORPUS.zip [PART-OF-A-TASK'S-NAME...]

A program is caught if it has a final score below full marks. `init` draws a new seed each time.
"""

import sys
from collections import Counter, defaultdict
from pathlib import Path

from corpus import tasks

GROUPS = {(True, True): "right", (False, False): "fail the examples", (False, True): "wrong, but pass the examples"}


def verdict(grade):
    return (
        "pending" if grade["status"] != "final" else "full marks" if grade["score"] == grade["max_score"] else "caught"
    )


tallies, seconds = defaultdict(Counter), defaultdict(list)
for task in tasks(Path(sys.argv[1]), sys.argv[2:]):
    corpus, made = task.name.partition("/")[0], task.init()
    grades, graded = task.grade()
    seconds[corpus].append(made)
    print(f"{task.name}: init {made:.1f} s, {len(grades)} programs in {graded:.1f} s", flush=True)
    for id, label in task.labels.items():
        group, found = GROUPS[label["right"], label["passes_examples"]], verdict(grades[id])
        for name in (corpus, "all"):
            tallies[name, group][found] += 1
        if found != ("full marks" if label["right"] else "caught"):
            print(f"  {id}, labelled {group}: {found}", *(f["message"] for f in grades[id]["findings"][:1]))

for corpus, times in seconds.items():
    print(
        f"{corpus}: {len(times)} tasks, init {sum(times) / len(times):.1f} s on average and {max(times):.1f} s at most"
    )
for (corpus, group), tally in sorted(tallies.items()):
    print(f"{corpus:18} {group:30} {tally.total():5}: {', '.join(f'{n} {found}' for found, n in tally.most_common())}")
