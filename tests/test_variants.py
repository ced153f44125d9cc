"""Next term's versions of the two networks."""

import json
import re
from fractions import Fraction

import pytest

from nngrade.assignments.registry import built_in, open_assignment
from nngrade.authoring.create import create_assignment
from nngrade.authoring.validate import validate
from nngrade.basics.disk import files_under
from nngrade.basics.errors import UsageError
from nngrade.bundles.kit import kit_files
from support import HEBB_JAVA, HEBB_PYTHON, NET_JAVA, NET_PYTHON, Grader, changed, points, write

pytestmark = pytest.mark.usefixtures("short_search")


def variant(kind, folder, *pairs):
    files = files_under(built_in(kind))
    return open_assignment(
        write(folder, files | {"assignment.toml": changed(files["assignment.toml"].decode(), *pairs)})
    )


@pytest.mark.parametrize(
    ("nodes", "threshold", "weight", "step"),
    [(3, "0.6", "0.2", "0.1"), (5, "0.75", "0.25", "0.2"), (8, "1.0", "0.1", "0.3")],
)
def test_a_neuralnet_variant_has_exact_answers_that_floats_also_give(nodes, threshold, weight, step, tmp_path, pool):
    pairs = (
        "nodes = 4",
        f"nodes = {nodes}",
        "= 0.5",
        f"= {threshold}",
        "= 0.25",
        f"= {weight}",
        "step = 0.1",
        f"step = {step}",
    )
    assignment = variant("neuralnet", tmp_path, *pairs)
    for case in assignment.key.cases[::7]:
        inputs, outputs, test = case.arguments
        overlap = sum(a * b for a, b in zip(inputs, test, strict=True))
        for wanted, answer in zip(outputs, case.answer.value, strict=True):
            shift = Fraction(0)
            while any(inputs) and (sum(inputs) * (Fraction(weight) + shift) >= Fraction(threshold)) != wanted:
                shift += Fraction(step) * (2 * wanted - 1)
            assert answer == (sum(test) * Fraction(weight) + overlap * shift >= Fraction(threshold))

    java = (
        re.sub(r"\b4\b", str(nodes), NET_JAVA)
        .replace("0.5", f"{threshold}f")
        .replace("0.1 : -0.1", f"{step}f : -{step}f")
    )
    java = java.replace("in[0] + in[1] + in[2] + in[3]", "java.util.Arrays.stream(in).sum()")
    java = java.replace("{0.25, 0.25, 0.25, 0.25}", "{" + f"{weight}f, " * nodes + "}").replace("double", "float")
    assert points(Grader(assignment, pool)({"NeuralNet.java": java})) == 100
    kit = kit_files(assignment)
    assert f"is {float(threshold):g} or more" in kit["handout.md"].decode()
    assert b"{{" not in kit["handout.md"]
    assert f"int[{nodes}]" in kit["starter/NeuralNet.java"].decode()
    assert f"steps of {step}0" in assignment.config.checklist[0]


def test_last_terms_solution_is_warned_of_or_named(tmp_path, pool):
    assert "Last term's" in validate(variant("neuralnet", tmp_path / "a", "step = 0.1", "step = 0.05")).warnings[0]
    other = variant("neuralnet", tmp_path / "b", "= 0.5", "= 0.75")
    assert not validate(other).warnings
    assert "a threshold of 0.5" in Grader(other, pool)({"a.py": NET_PYTHON}).findings[0].message


@pytest.mark.parametrize(
    ("kind", "old", "new"),
    [
        ("neuralnet", "nodes = 4", "nodes = 40"),
        ("neuralnet", "step = 0.1", "rate = 1"),
        ("hebb", '"ABCD"', '"AAB1"'),
        ("hebb", '"ABCD"', '"XYZ"'),
    ],
)
def test_a_bad_variant_is_named(kind, old, new, tmp_path):
    with pytest.raises(UsageError, match=new.split()[0] if kind == "neuralnet" else "letters"):
        variant(kind, tmp_path, old, new)


def test_other_letters(tmp_path, pool):
    assert not create_assignment("hebb", tmp_path / "hw", {"letters": "x, o, t"}).warnings
    grader = Grader(open_assignment(tmp_path / "hw"), pool)
    assert b"X, O and T" in kit_files(grader.assignment)["handout.md"]
    assert points(grader({"Hebb.java": HEBB_JAVA})) < 55
    assert points(grader({"Hebb.java": re.sub(r"\(char\) \('A' \+ p\)", '"XOT".charAt(p)', HEBB_JAVA)})) == 55


def test_letters_that_the_net_cannot_tell_apart_are_warned_of(tmp_path):
    assert "recognises only" in create_assignment("hebb", tmp_path / "hw", {"letters": "BEFPR"}).warnings[0]


@pytest.mark.parametrize(("homework", "end", "later"), [(3, 'with open("w.txt', b"w.txt"), (4, "# Test.", b"y_out")])
def test_an_earlier_homework(homework, end, later, tmp_path, pool):
    data = {name: text for name, text in files_under(built_in("hebb") / "data").items() if name != "test_data.txt"}
    create_assignment("hebb", tmp_path / "hw", {"homework": homework, "data": write(tmp_path / "data", data)})
    grader, program = (
        Grader(open_assignment(tmp_path / "hw"), pool),
        HEBB_PYTHON.partition(end)[0].replace('tests = patterns("test_data.txt")', ""),
    )
    assert points(grader({"a.py": program})) == 55
    assert points(grader({"a.py": changed(program, "2 * ", "1 * ")})) < 55
    copied = "".join(
        f"open({name!r}, 'w').write({text!r})\n" for name, text in grader.assignment.shape.golden_files().items()
    )
    assert points(grader({"a.py": copied})) <= 55 / 4

    kit = kit_files(grader.assignment)
    assert later not in kit["handout.md"] and "data/test_data.txt" not in kit
    assert not any(any(row) for row in json.loads(kit["checker/assignment/key.json"])["sets"][0]["y"])


def test_the_handout_shows_the_due_date_and_the_rubric(tmp_path):
    handout = kit_files(
        variant("hebb", tmp_path, "# due", "due", "# timezone", "timezone", "style = 10", "style = 12.5")
    )["handout.md"]
    assert b"Friday 2027-03-05 at 23:59 (America/New_York)" in handout
    assert b"| Style | 12.5 |" in handout


def test_the_engine_names_neither_network():
    code = files_under(built_in("hebb").parents[2] / "grader")
    naming = [
        path for path, data in code.items() if re.search(rb"(?i)hebb|neural|testTraining|\by_out|pixel|bipolar", data)
    ]
    assert naming == ["nngrade/cli/commands.py"]
