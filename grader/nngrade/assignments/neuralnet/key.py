"""The answer key: every call, the right training for it, and what each known mistake answers."""

from collections.abc import Iterable
from itertools import product
from typing import Any

from nngrade.assignments.assignment import Key
from nngrade.diagnosis.causes import Explanation, simplest
from nngrade.model.base import Model
from nngrade.model.disk import digest

Bits = tuple[int, ...]
PATTERNS: list[Bits] = list(product((0, 1), repeat=4))
INS = [*PATTERNS[1:], PATTERNS[0]]
"""The untrainable input comes last, so that a program which it stops has answered all the rest."""
CALLS = list(product(INS, PATTERNS, PATTERNS))
BATCH = len(PATTERNS)
"""Calls come in runs of this many with the same `in` and `out`."""
EXAMPLES = [
    ((1, 0, 0, 0), (0, 0, 1, 0), (0, 1, 1, 0)),
    ((0, 1, 1, 1), (1, 1, 1, 1), (1, 0, 1, 0)),
    ((1, 1, 0, 0), (1, 1, 1, 0), (1, 1, 1, 0)),
    ((0, 0, 0, 0), (1, 1, 0, 1), (1, 0, 0, 0)),
]
NEVER = "never"


class Round(Model):
    weights: list[list[float]]
    sums: list[float]
    outputs: list[int]


class NeuralNetKey(Key):
    answers: list[str]
    rounds: list[list[Round]]
    """For each batch."""
    traits: dict[str, str]
    """For things that wrong calls may have in common: a 0 or a 1 for each call."""
    explanations: dict[str, list[Explanation]]
    """By the signature of all the answers."""


def spaced(bits: Iterable[object]) -> str:
    return " ".join(map(str, bits))


def signature(answers: Iterable[str]) -> str:
    return digest("\n".join(answers))


def build(inputs: str) -> NeuralNetKey:
    import numpy as np

    from nngrade_reference.neuralnet import NeuralNet
    from nngrade_reference.neuralnet_mistakes import CATALOGUE

    patterns, net = np.array(PATTERNS), NeuralNet()
    grid = np.array(INS)[:, None, None], patterns[None, :, None], patterns[None, None, :]
    words = np.array([*map(spaced, PATTERNS), NEVER], dtype=object)

    def answers(variant: NeuralNet) -> list[str]:
        codes = variant.test_training(*grid) @ [8, 4, 2, 1]
        return list(words[np.broadcast_to(np.maximum(codes, -1), (16, 16, 16)).ravel()])

    explanations: dict[str, list[Explanation]] = {}
    for ids, variant in CATALOGUE.variants():
        wrong = answers(variant())
        # Very many programs give a handful of answers, so two mistakes that do are no evidence.
        if len(ids) == 1 or len(set(wrong)) >= len(PATTERNS) // 2:
            explanations.setdefault(signature(wrong), []).append(ids)
    explanations.pop(signature(answers(net)), None)

    rounds = [
        [_round(net, weights, np.array(pattern)) for weights in net.rounds(np.array(pattern), np.array(wanted))]
        for pattern, wanted, _ in CALLS[::BATCH]
    ]
    return NeuralNetKey(
        inputs=inputs,
        mistakes=Key.describe(CATALOGUE),
        answers=answers(net),
        rounds=rounds,
        traits=_traits(rounds),
        explanations={found: simplest(ids) for found, ids in explanations.items()},
    )


def _round(net: Any, weights: Any, pattern: Any) -> Round:
    sums, outputs = net.net_input(weights, pattern), net.output(weights, pattern)
    return Round(weights=weights.round(2).tolist(), sums=sums.round(2).tolist(), outputs=outputs.tolist())


def _traits(rounds: list[list[Round]]) -> dict[str, str]:
    def of_call(index: int) -> dict[str, bool]:
        (pattern, wanted, test), training = CALLS[index], rounds[index // BATCH]
        errors = [want - got for want, got in zip(wanted, training[0].outputs, strict=True)]
        return {
            "`in` is all zeros": not any(pattern),
            "the net needs training": len(training) > 1,
            "the net needs no training": len(training) == 1,
            "the net needs more than one round of training": len(training) > 2,
            "a weight must be raised": any(pattern) and 1 in errors,
            "a weight must be lowered": any(pattern) and -1 in errors,
            "`in` and `testIn` differ": pattern != test,
            **{f"`in[{i}]` is 1": pattern[i] == 1 for i in range(4)},
            **{f"`testIn[{i}]` is 1": test[i] == 1 for i in range(4)},
        }

    calls = [of_call(index) for index in range(len(CALLS))]
    return {trait: "".join("01"[call[trait]] for call in calls) for trait in calls[0]}
