"""How many copies are flagged, and how many honest pairs? Only the held-out rows are evidence.

python benchmarks/similarity.py [PAIRS.zip [PROGRAMS.zip]]

With no argument: the classes in benchmarks/programs, which are model-written and model-labelled.
PAIRS.zip holds GROUP/SUBMISSION/FILE.java and pairs.csv (group, a, b, copied, dolos). Ours is part of two public sets,
labelled by their authors: IR-Plag (doi 10.15388/infedu.2019.15, Apache-2.0) and ConPlag (Slobodkin and Sadovnikov,
arXiv 2303.10763). corpus.py describes PROGRAMS.zip.
"""

import csv
import re
import shutil
import sys
import tempfile
from pathlib import Path

import numpy as np

from corpus import tasks
from nngrade.classroom.integrity import works_in
from nngrade.similarity.comparison import EVIDENCE, Comparison
from program_sets import PROGRAMS

SHRINKAGE = 0.05
HELD_OUT = {"copying-java", "copying-python", "irplag-02", "irplag-06", "refactory/sort_age", "refactory/unique_dates"}
HELD_OUT |= {"conplag-04", "conplag-16", "conplag-18", "conplag-20"}


def use(name):
    return "held out" if name in HELD_OUT else "tuned on"


def written_classes():
    """A copy has the number of its source in its name."""
    for folder in sorted(PROGRAMS.glob("copying*")):
        works = list(works_in(folder))
        sources = [re.search(r"\d+", work.id)[0] for work in works]
        pairs = Comparison(works).pairs()
        copies = [pair.flagged for pair in pairs if sources[pair.one] == sources[pair.other]]
        honest = [pair.flagged for pair in pairs if sources[pair.one] != sources[pair.other]]
        print(f"{folder.name}, {use(folder.name)}: {flagged(copies)} copies, {flagged(honest)} honest pairs flagged")


def flagged(flags):
    return f"{sum(flags)} of {len(flags)} ({sum(flags) / len(flags):.1%})"


def right_programs(corpus):
    for task in tasks(corpus, ["refactory"]):
        labels = task.labels
        works = [work for work in works_in(task.source / "class") if labels[work.id]["right"]]
        named = {work for pair in Comparison(works).pairs() if pair.flagged for work in pair[:2]}
        flags = [work in named for work in range(len(works))]
        print(f"{task.name}, {use(task.name)}: {flagged(flags)} right programs are in a flagged pair")


def measure(corpus, pairs):
    """For each pair: our score, whether it is flagged, and the terms that the score is a weighted sum of."""
    scores, flags, terms = {}, {}, {}
    for group in {pair["group"] for pair in pairs}:
        comparison = Comparison(list(works_in(corpus / group)))
        ids = [work.id for work in comparison.works]
        measures = [comparison.measures(work) for work in range(len(ids))]
        for pair in comparison.pairs():
            key = (group, frozenset((ids[pair.one], ids[pair.other])))
            kinds = [(share[pair.other], trust[pair.other]) for share, trust in measures[pair.one].values()]
            scores[key], flags[key] = pair.score, pair.flagged
            terms[key] = [1, *(trust * share**0.5 for share, trust in kinds), *(trust for _, trust in kinds)]
    keys = [(pair["group"], frozenset((pair["a"], pair["b"]))) for pair in pairs]
    return (np.array([found[key] for key in keys]) for found in (scores, flags, terms))


def fit(terms, copied, sets):
    """Logistic regression in which each set's copied and honest pairs weigh the same. Sharing never acquits."""
    weight = np.array([100 / ((sets == s) & (copied == c)).sum() for s, c in zip(sets, copied, strict=True)])
    slopes = slice(1, 1 + len(EVIDENCE))
    free = np.ones(terms.shape[1], bool)
    while True:
        fitted, x = np.zeros(len(free)), terms[:, free]
        for _ in range(25):
            chance = 1 / (1 + np.exp(-x @ fitted[free]))
            curvature = (x.T * weight * chance * (1 - chance)) @ x + SHRINKAGE * np.eye(free.sum())
            fitted[free] += np.linalg.solve(curvature, x.T @ (weight * (copied - chance)) - SHRINKAGE * fitted[free])
        if (fitted[slopes] >= 0).all():
            return fitted
        free[slopes] &= fitted[slopes] >= 0


def auc(scores, copied):
    gaps = scores[copied][:, None] - scores[~copied]
    return (np.sign(gaps).mean() + 1) / 2


def labelled_pairs(corpus):
    with tempfile.TemporaryDirectory() as scratch:
        shutil.unpack_archive(corpus, scratch)
        pairs = list(csv.DictReader(Path(scratch, "pairs.csv").read_text().splitlines()))
        scores, flags, terms = measure(Path(scratch), pairs)
    copied = np.array([pair["copied"] == "1" for pair in pairs])
    dolos = np.array([float(pair["dolos"]) for pair in pairs])
    sets = np.array([pair["group"].partition("-")[0] for pair in pairs])
    uses = np.array([use(pair["group"]) for pair in pairs])
    tuned = uses == "tuned on"
    print("The fit (bias, slopes, offsets):", fit(terms[tuned], copied[tuned], sets[tuned]).round(1).tolist())
    for name, how in sorted(set(zip(sets, uses, strict=True))):
        here = (sets == name) & (uses == how)
        print(
            f"{name}, {how}: {flagged(flags[here & copied])} copies, {flagged(flags[here & ~copied])} honest pairs "
            f"flagged; ROC-AUC {auc(scores[here], copied[here]):.3f}, Dolos {auc(dolos[here], copied[here]):.3f}"
        )


written_classes()
for report, corpus in zip((labelled_pairs, right_programs), sys.argv[1:], strict=False):
    report(Path(corpus))
