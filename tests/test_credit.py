"""What real programs earn: by their distance from a right one, and never by guessing."""

import base64
import zlib
from itertools import combinations

import pytest

from nngrade.assignments.registry import samples
from nngrade.basics.disk import files_under
from support import HEBB_JAVA, NET_JAVA, NET_PYTHON, changed, points

MISTAKES = [(">= 0.5", "> 0.5"), ("fire(w, test)", "fire(w, inputs)"), ("[0.25]", "[0.5]")]
STARTERS = samples("neuralnet").parent.parent / "neuralnet" / "starter"


def net(*pairs):
    return {"net.py": changed(NET_PYTHON, *pairs)}


def for_staff(grade):
    return [finding.title for finding in grade.findings if finding.attention]


@pytest.mark.parametrize(
    "files",
    [
        net(">= 0.5", "> 0.5"),
        net("def testTraining", "def testTrainning"),
        net("inputs,", "in,", "inputs)", "in)", "inputs[", "in["),
        {"NeuralNet.java": changed(NET_JAVA, "node < 4", "node <= 4")},
    ],
)
def test_one_small_fix_costs_a_fifth(files, neuralnet):
    grade = neuralnet(files)
    assert points(grade) == 80
    assert [(loss.points, "1 small fix" in loss.reason) for loss in grade.criteria[0].losses] == [(20, True)]


def test_a_lost_file_costs_one_fix_too(hebb):
    assert points(hebb({"Hebb.java": changed(HEBB_JAVA, '"y_out.txt"', '"yout.txt"')})) == 44


def test_each_reported_fix_raises_the_score(neuralnet):
    every = [some for size in (1, 2) for some in combinations(MISTAKES, size)]
    grades = {some: neuralnet(net(*(text for pair in some for text in pair))) for some in every}
    fixed = [(some, grade) for some, grade in grades.items() if len(some) == 2 and grade.findings[0].edit]
    assert fixed
    for some, grade in fixed:
        assert points(grade) == 60
        assert [points(grades[left,]) for left in some] == [80, 80]


def test_with_no_fix_the_kinds_that_are_all_right_count(neuralnet):
    grade = neuralnet(net("answer.append(fire(w, test))", "answer += [fire(w, test) if any(inputs) else node // 9]"))
    assert 50 <= points(grade) <= 80


@pytest.mark.parametrize(
    "answer", ["[1, 1, 1, 1]", "list(b)", "list(b) if a == c and any(a) else [int(sum(c) >= 2)] * 4"]
)
def test_a_guess_earns_next_to_nothing(answer, neuralnet):
    assert points(neuralnet({"a.py": f"def testTraining(a, b, c):\n    return {answer}"})) <= 20


def test_the_starter_earns_nothing_even_with_a_line_added(neuralnet):
    ((name, starter),) = [(name, data) for name, data in files_under(STARTERS).items() if name.endswith(".py")]
    assert points(neuralnet({name: starter + b"\nunused = 1 + 2\n"})) == 0


def test_a_real_attempt_with_a_low_score_goes_before_the_instructor(neuralnet):
    grade = neuralnet(net("any(inputs) and fire(w, inputs) != wanted[node]", "False"))
    assert points(grade) < 50
    assert for_staff(grade) == ["A low score, and no fix found"]


@pytest.mark.parametrize(
    "spell",
    [
        repr,
        lambda bits: f"[ord(c) - 97 for c in '{bits.translate(str.maketrans('01', 'ab'))}']",
        lambda bits: f"bin({hex(int('1' + bits, 2))})[3:]",
        lambda bits: str([bit == "1" for bit in bits]),
        lambda bits: f"zlib.decompress(base64.b85decode({base64.b85encode(zlib.compress(bits.encode()))})).decode()",
    ],
)
def test_a_table_of_answers_waits_for_the_instructor(spell, neuralnet):
    bits = "".join(str(bit) for case in neuralnet.assignment.key.cases for bit in case.answer.value)
    lookup = (
        "at = 4 * ((int(''.join(map(str, a + b + c)), 2) - 256) % 4096)\n    return [int(d) for d in T[at : at + 4]]"
    )
    grade = neuralnet({"a.py": f"import base64, zlib\nT = {spell(bits)}\ndef testTraining(a, b, c):\n    {lookup}"})
    assert (points(grade), grade.status) == (None, "provisional")
    assert "Mostly data" in for_staff(grade)
