"""Does one mistake cost little, and does a guess earn little? The labels are model-made.

python benchmarks/credit.py [FOLDER...]          the two networks: folders of mistakes, or of guesses
python benchmarks/credit.py CORPUS.zip [PART-OF-A-TASK'S-NAME...]

For each task of a corpus, the guesses are made here from the assignment's own key.
"""

import sys
from collections import Counter
from pathlib import Path
from statistics import median

from common import graded
from corpus import tasks
from guesses import guesses_for
from nngrade.assignments.registry import open_assignment
from nngrade.basics.disk import write_files
from program_sets import PROGRAMS


def earned(grade: dict) -> float | None:
    results = next(criterion for criterion in grade["criteria"] if criterion["id"] == "results")
    return None if results["score"] is None else results["score"] / results["max_score"]


def report_guesses(title: str, shares: dict) -> None:
    scored = {name: share for name, share in shares.items() if share is not None}
    over = {name: f"{share:.0%}" for name, share in scored.items() if share > 0.25}
    print(
        f"{title}: {len(shares)} guesses, {len(shares) - len(scored)} held for staff, "
        f"the best earns {max(scored.values()):.0%}, {len(over)} earn over a quarter {over or ''}",
        flush=True,
    )


def report_mistakes(title: str, shares: dict) -> None:
    scores = [share or 0 for share in shares.values()]
    bands = Counter("three quarters" if s >= 0.75 else "half" if s >= 0.5 else "less" for s in scores)
    print(f"{title}: {len(scores)} wrong programs, median {median(scores):.0%}.", end=" ")
    print(", ".join(f"{n} ({n / len(scores):.0%}) earn {band}" for band, n in bands.most_common()), flush=True)


def networks(folders: list[Path]) -> None:
    for folder in folders:
        found = {name: (label, earned(grade.public())) for name, label, grade, _ in graded(folder)}
        shares = {name: share for name, (_, share) in found.items()}
        if all("guess" in label for label, _ in found.values()):
            report_guesses(folder.name, shares)
        else:
            report_mistakes(folder.name, shares)
            print("  below three quarters:", *(f"{n} {s or 0:.0%}" for n, s in shares.items() if (s or 0) < 0.75))


def real_tasks(corpus: Path, only: list[str]) -> None:
    guessed, wrong, held = {}, {}, []
    for task in tasks(corpus, only):
        task.init()
        made = guesses_for(open_assignment(task.folder))
        write_files(task.source / "class", {f"{name}/{file}": data for name, (file, data) in made.items()})
        grades, _ = task.grade()
        report_guesses(task.name, shares := {name: earned(grades[name]) for name in made})
        guessed |= {f"{task.name} {name}": share for name, share in shares.items()}
        for id, label in task.labels.items():
            if not label["right"]:
                wrong.setdefault(task.name.partition("/")[0], {})[task.name, id] = earned(grades[id])
            elif earned(grades[id]) != 1:
                held.append(f"{task.name} {id}")
    report_guesses("All", guessed)
    for name, shares in wrong.items():
        report_mistakes(name, shares)
    print(f"Right programs without full marks: {len(held)}", *held)


if sys.argv[1:] and sys.argv[1].endswith(".zip"):
    real_tasks(Path(sys.argv[1]), sys.argv[2:])
else:
    networks([*map(Path, sys.argv[1:])] or [PROGRAMS / "mistakes-8", PROGRAMS / "guesses"])
