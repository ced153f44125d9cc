"""Draws the extra data sets, so that every pixel matters, each known mistake shows, and no two look alike.

Noisy letters alone expose almost nothing. So a large pool of patterns is drawn, every mistake is run
on all of it at once, and the few rows that best tell the mistakes apart are kept. Patterns on the edge
of the threshold are then added until no pixel can be left out unseen.
"""

import numpy as np
from numpy.random import MT19937, RandomState

from nngrade_reference import hebb_mistakes
from nngrade_reference.hebb import Array, Data, HebbNet, bipolar
from nngrade_reference.hebb_edges import edge_patterns

POOL = 600
TRAINING_DRAWS = 4
TIES = 3
CHOOSERS = """
StrictThreshold SignActivation BinaryOutputs TestNotBipolar TrainingNotBipolar TargetsNotBipolar TestConvertedTwice
Bias SumNotReset SumNeverReset LastPixelSkipped FirstPixelSkipped WeightsOverwritten LastPatternNotLearnt
FirstPatternNotLearnt WeightsStartAtOne TrainedTwice LabelFirstOn LabelLastOn LabelIgnoresSpareOutputs
LabelBestGuess LabelOffByOne HardCodedAnswers HardCodedTraining BinaryOutputsThatNeverMatch TargetsThatNeverMatch
NumbersReadAsPixels OutputsInverted NetInputOverwritten LabelNeverGiven LabelMissesFirstLetter LabelMissesLastLetter
LabelOnlyFirstLetter LabelOnlyLastLetter LabelAsNumber
"""
"""The mistakes that choose the patterns. The list is closed, so that a seed's data stays as the catalogue grows."""


def draw_trials(course: Data, seed: int) -> tuple[Data, Data]:
    """New test pixels with the course's training patterns, then with new training patterns."""
    random = RandomState(MT19937(seed))  # the one generator that numpy promises never to change
    draws = [_draw(course, training, random) for training in _new_trainings(course, random)]
    return max(draws, key=lambda trials: _sharpness(course, trials))


def _new_trainings(course: Data, random: RandomState) -> list[Array]:
    """The letters in another order, with noise.

    Whether a tie can occur hangs on parities that one pixel flips, so draws come in twos, a pixel apart.
    """
    trainings = []
    for _ in range(TRAINING_DRAWS // 2):
        training = _noisy(np.roll(course.training, 1, axis=0), 0.08, random)
        neighbour = training.copy()
        neighbour[0, random.randint(neighbour.shape[1])] ^= 1
        trainings += [training, neighbour]
    for training in trainings:  # a pixel whose weights all cancel could never matter
        data = Data(training, course.targets, course.tests)
        training[0] ^= ~HebbNet(data).run(data).w.any(axis=1)
    return trainings


def _noisy(patterns: Array, noise: float | Array, random: RandomState) -> Array:
    return np.asarray(patterns ^ (random.random_sample(patterns.shape) < noise))


def _draw(course: Data, training: Array, random: RandomState) -> tuple[Data, Data]:
    extremes = _extremes(course)
    letters = np.vstack([course.training, training])
    noisy = _noisy(letters[random.randint(len(letters), size=POOL)], np.linspace(0.03, 0.6, POOL)[:, None], random)
    pool = np.vstack([extremes, noisy])
    trials = Data(course.training, course.targets, pool), Data(training, course.targets, pool)

    behaviours = _behaviours(course, trials)
    # Any places left go to the patterns that fewest mistakes spoil, so that one mistake does not cost every row.
    gentlest = np.argsort((behaviours != behaviours[0]).sum(axis=0), kind="stable")
    ties = gentlest[_ties(trials)[gentlest]][:TIES].tolist()
    telling = _most_telling(behaviours, ties[:1])
    weights, room = np.hstack([HebbNet(data).run(data).w for data in trials]), len(course.tests)
    while len(edges := edge_patterns(pool[telling], weights, random)) + len(telling) > room and telling:
        telling.pop()
    spare = [row for row in dict.fromkeys([*ties, *range(len(extremes)), *gentlest.tolist()]) if row not in telling]
    rows = np.vstack([pool[telling], *edges, pool[spare]])
    tests = rows[random.permutation(np.resize(np.arange(len(rows)), room))]
    return Data(course.training, course.targets, tests), Data(training, course.targets, tests)


def _extremes(course: Data) -> Array:
    """Blank, full, a letter inverted, and the patterns with the largest net inputs."""
    w = HebbNet(course).run(course).w
    strongest = (w[:, np.abs(w).sum(axis=0).argmax()] > 0).astype(int)
    blank = np.zeros_like(strongest)
    return np.array([blank, 1 - blank, 1 - course.training[0], strongest, 1 - strongest])


def _ties(trials: tuple[Data, Data]) -> Array:
    net_inputs = [bipolar(data.tests) @ HebbNet(data).run(data).w for data in trials]
    return np.asarray((np.hstack(net_inputs) == 0).any(axis=1))


def _behaviours(course: Data, trials: tuple[Data, Data]) -> Array:
    """By net (the right one first) and test pattern: a number that stands for the rows that it writes."""
    nets = [HebbNet(course), *(getattr(hebb_mistakes, name)(course) for name in CHOOSERS.split())]
    mixer = RandomState(0).randint(1, 2**40, 2 * (course.targets.shape[1] + 1), np.int64)

    def written(net: HebbNet) -> Array:
        results = map(net.run, trials)
        return np.column_stack([part for r in results for part in (r.y, r.labels.astype("U1").view(np.int32))])

    return np.array([written(net) @ mixer for net in nets])


def _most_telling(behaviours: Array, chosen: list[int]) -> list[int]:
    """Adds patterns one at a time: first for the mistakes that they expose, then for those they separate."""
    differ = behaviours[:, None, :] != behaviours[None, :, :]
    while True:
        news = differ & ~differ[:, :, chosen].any(axis=-1, keepdims=True)
        gain = news[0].sum(axis=0) * len(behaviours) ** 2 + news.sum(axis=(0, 1))
        if not gain.any():
            return chosen
        chosen = [*chosen, int(gain.argmax())]


def _sharpness(course: Data, trials: tuple[Data, Data]) -> tuple[bool, int, int]:
    behaviours = _behaviours(course, trials)
    exposed = (behaviours != behaviours[0]).any(axis=1)
    return bool(_ties(trials).any()), int(exposed.sum()), len(np.unique(behaviours, axis=0))
