from dataclasses import replace
from fractions import Fraction
from itertools import product

import numpy as np
import pytest

from nngrade.assignments.registry import built_in
from nngrade.basics.disk import digest, files_under
from nngrade_builtins.hebb.data import read_sheets
from nngrade_builtins.neuralnet.making.key import EXAMPLES
from nngrade_reference import hebb_mistakes, neuralnet_mistakes
from nngrade_reference.hebb import Data, HebbNet, bipolar
from nngrade_reference.hebb_trials import draw_trials
from nngrade_reference.neuralnet import NeuralNet

CALLS = list(product(product((0, 1), repeat=4), repeat=3))


def exact_answer(inputs, outputs, test):
    """In fractions and in closed form, sharing nothing with the reference."""
    on, overlap, answer = sum(inputs), sum(a * b for a, b in zip(inputs, test, strict=True)), []
    for wanted in outputs:
        shifts = (Fraction(rounds * (2 * wanted - 1), 10) for rounds in range(9))
        shift = next(s for s in shifts if not on or (on * (Fraction(1, 4) + s) >= Fraction(1, 2)) == wanted)
        answer.append(int(Fraction(sum(test), 4) + overlap * shift >= Fraction(1, 2)))
    return answer


def test_the_statements_examples():
    answers = [NeuralNet().test_training(*example).tolist() for example in EXAMPLES]
    assert answers == [[1, 1, 1, 1]] * 3 + [[0, 0, 0, 0]]


def test_every_call_against_an_exact_computation(neuralnet):
    cases = neuralnet.assignment.key.cases
    answers = [case.answer.value for case in cases]
    assert answers == [exact_answer(*case.arguments) for case in cases]
    assert (len({case.input for case in cases}), answers.count([1] * 4), answers.count([0] * 4)) == (4096, 1785, 1289)


@pytest.mark.parametrize(
    ("id", "wrong"),
    {
        "lone-input-not-learnt": 60,
        "one-round": 75,
        "zeros-when-untrainable": 176,
        "no-untrainable-guard": 240,
        "adjusts-every-weight": 810,
        "strict-threshold": 1014,
        "never-trains": 1095,
        "weights-start-at-half": 1472,
    }.items(),
)
def test_how_many_calls_a_mistake_gets_wrong(id, wrong):
    variant = next(mistake.net for mistake in neuralnet_mistakes.CATALOGUE.mistakes if mistake.id == id)
    calls = np.array(CALLS).transpose(1, 0, 2)
    assert (variant().test_training(*calls) != NeuralNet().test_training(*calls)).any(axis=1).sum() == wrong


def run(training, targets):
    data = Data(np.array(training), np.array(targets), np.array(training))
    return HebbNet(data).run(data)


def test_hebb_learns_and():
    """Fausett, Fundamentals of Neural Networks, chapter 2."""
    assert run([[*pair, 1] for pair in product((1, 0), repeat=2)], [[1], [0], [0], [0]]).w.T.tolist() == [[2, 2, -2]]


def test_hebb_tells_x_from_o():
    """From the same chapter."""
    letters = [[int(c == "#") for c in text] for text in ("#...#.#.#...#...#.#.#...#", ".###.#...##...##...#.###.")]
    result = run(letters, [[1], [0]])
    edge, inner = [2, -2, -2, -2, 2], [-2, 2, 0, 2, -2]
    assert result.w.reshape(5, 5).tolist() == [edge, inner, [-2, 0, 2, 0, -2], inner, edge]
    assert (result.s @ result.w).ravel().tolist() == [42, -42]


def test_hebb_against_plain_loops(hebb):
    for data in hebb.assignment.key.sets:
        for pixels, y, label in zip(data.tests, data.y, data.labels, strict=True):
            likeness = [sum(s * (2 * x - 1) for s, x in zip(letter, pixels, strict=True)) for letter in data.s]
            nets = [sum(t[j] * alike for t, alike in zip(data.t, likeness, strict=True)) for j in range(11)]
            assert y == [1 if net >= 0 else -1 for net in nets]
            assert label == ("ABCD"[data.t.index(y)] if y in data.t else "*")
    assert hebb.assignment.key.sets[0].labels[:12] == list("ABCDCADBBDAC")


@pytest.mark.parametrize("kind", ["hebb", "neuralnet"])
def test_the_golden_files_are_the_references(kind, request):
    golden = request.getfixturevalue(kind).assignment.shape.golden_files()
    assert files_under(built_in("golden") / kind) == {name: text.encode() for name, text in golden.items()}


@pytest.mark.parametrize(
    ("letters", "pixels", "tests"), [(4, 63, 16), (3, 36, 12), (5, 100, 20), (4, 35, 10), (3, 25, 16)]
)
@pytest.mark.parametrize("seed", range(4))
def test_generated_data_exposes_every_mistake_that_can_show(letters, pixels, tests, seed):
    random = np.random.default_rng(seed)
    training = random.integers(0, 2, (letters, pixels))
    course = Data(training, np.eye(letters, 11, dtype=int), training[np.arange(tests) % letters])
    sets = [course, *draw_trials(course, seed)]

    def behaviour(net):
        return repr([[array.tolist() for array in vars(net(course).run(data)).values()] for data in sets])

    hidden = {m.id for m in hebb_mistakes.CATALOGUE.mistakes if behaviour(m.net) == behaviour(HebbNet)}
    ties_can_occur = letters * pixels % 2 == 0
    assert hidden == (set() if ties_can_occur else {"strict-threshold", "zero-output"})
    assert any((bipolar(d.tests) @ HebbNet(d).run(d).w == 0).any() for d in sets) == ties_can_occur


def built_in_course(hebb):
    return Data(*(np.array(sheet.bits) for sheet in read_sheets(hebb.assignment.data)))


@pytest.mark.parametrize("seed", [0, 1, 2, 3, 5, 2**61 + 12345])
@pytest.mark.parametrize("read_as", [0, -1, 1], ids=["left out", "always off", "always on"])
def test_every_pixel_matters_under_every_seed(seed, read_as, hebb):
    sets = draw_trials(built_in_course(hebb), seed)
    for pixel in range(63):
        results = [
            (HebbNet(data).run(data), np.where(np.arange(63) == pixel, read_as, bipolar(data.tests))) for data in sets
        ]
        assert any(((inputs @ right.w >= 0) != (right.y > 0)).any() for right, inputs in results), pixel


def test_a_seeds_data_stays_the_same_as_the_catalogue_grows(hebb, monkeypatch):
    class NeedsThree(HebbNet):
        def activation(self, y_in):
            return np.where(y_in >= 3, 1, -1)

    new = replace(hebb_mistakes.CATALOGUE.mistakes[0], id="needs-three", net=NeedsThree)
    monkeypatch.setattr(hebb_mistakes.CATALOGUE, "mistakes", [new, *hebb_mistakes.CATALOGUE.mistakes])
    drawn = [[data.training.tolist(), data.tests.tolist()] for data in draw_trials(built_in_course(hebb), 5)]
    assert digest(repr(drawn)) == "d0a5c505d3acb78323d7"  # a new digest changes every course's secret data


def test_each_single_mistake_has_an_output_of_its_own(hebb, neuralnet):
    singles = [(ids, tuple(found)) for ids, found in hebb.assignment.key.signatures if len(ids) == 1]
    assert len({found for _, found in singles}) == len(set(singles))
    named = {ids[0][0] for ids in neuralnet.assignment.key.explanations.values() if len(ids) == len(ids[0]) == 1}
    assert named == {mistake.id for mistake in neuralnet_mistakes.CATALOGUE.mistakes}
