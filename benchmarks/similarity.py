"""Pooled ROC-AUC on labelled pairs, as shipped and with each group left out of the fitting.

python benchmarks/similarity.py CORPUS

CORPUS is a zip or a folder with GROUP/SUBMISSION/FILE.java and pairs.csv (group, a, b, copied, dolos).
The pairs that we used are part of two public sets, labelled by their authors:
IR-Plag (doi 10.15388/infedu.2019.15, Apache-2.0) and ConPlag (Slobodkin and Sadovnikov, arXiv 2303.10763).
"""

import csv
import shutil
import sys
import tempfile
from pathlib import Path

import numpy as np

from nngrade.classroom.integrity import works_in
from nngrade.similarity.comparison import EVIDENCE, Comparison

SHRINKAGE = 0.05


def measure(corpus, pairs):
    """For each pair: our score, whether it is flagged, and the terms that the score is a weighted sum of."""
    scores, flags, terms = {}, {}, {}
    for group in {pair["group"] for pair in pairs}:
        comparison = Comparison(list(works_in(corpus / group)))
        ids = [work.id for work in comparison.works]
        for pair in comparison.pairs():
            key = (group, frozenset((ids[pair.one], ids[pair.other])))
            measures = [
                (share[pair.other], trust[pair.other]) for _, share, trust in comparison.measures(pair.one).values()
            ]
            scores[key], flags[key] = pair.score, pair.flagged
            terms[key] = [1, *(trust * share**0.5 for share, trust in measures), *(trust for _, trust in measures)]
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


with tempfile.TemporaryDirectory() as scratch:
    corpus = Path(sys.argv[1])
    if corpus.is_file():
        shutil.unpack_archive(corpus, corpus := Path(scratch))
    pairs = list(csv.DictReader((corpus / "pairs.csv").read_text().splitlines()))
    scores, flags, terms = measure(corpus, pairs)

copied, dolos = (
    np.array([pair["copied"] == "1" for pair in pairs]),
    np.array([float(pair["dolos"]) for pair in pairs]),
)
groups = np.array([pair["group"] for pair in pairs])
sets = np.array([group.partition("-")[0] for group in groups])
held_out = np.zeros(len(pairs))
for group in set(groups):
    others = groups != group
    held_out[~others] = terms[~others] @ fit(terms[others], copied[others], sets[others])

print(f"{'set':10}{'pairs':>6}{'Dolos':>8}{'nngrade':>9}{'left out':>10}{'copies flagged':>16}{'honest flagged':>16}")
for name in sorted(set(sets)):
    here = sets == name
    areas = [auc(found[here], copied[here]) for found in (dolos, scores, held_out)]
    flagged = [f"{flags[here & side].sum()} of {(here & side).sum()}" for side in (copied, ~copied)]
    print(f"{name:10}{here.sum():6}{areas[0]:8.3f}{areas[1]:9.3f}{areas[2]:10.3f}{flagged[0]:>16}{flagged[1]:>16}")
print("Fitted on all groups (bias, slopes, offsets):", fit(terms, copied, sets).round(1).tolist())
print("Pairs from IR-Plag (doi 10.15388/infedu.2019.15) and ConPlag (arXiv 2303.10763), labelled by their authors.")
