import itertools
import time

import pytest

from nngrade.diagnosis.candidates import Leads, candidates_for
from nngrade.diagnosis.causes import borne_out, name_causes
from nngrade.diagnosis.trying import Batch, Meter
from nngrade.edits.knowledge import KnownMistake
from nngrade.intake.handin import HandIn
from nngrade.languages.registry import source_of
from support import HEBB_JAVA, HEBB_PYTHON, NET_JAVA, NET_PYTHON, changed, everything_said

PROGRAMS = {"NeuralNet.java": NET_JAVA, "net.py": NET_PYTHON, "Hebb.java": HEBB_JAVA, "hebb.py": HEBB_PYTHON}


def line_with(text, piece):
    return text[: text.index(piece)].count("\n") + 1


@pytest.mark.parametrize(
    ("file", "right", "wrong", "cause"),
    [
        ("NeuralNet.java", "sum >= 0.5", "sum > 0.5", "strict-threshold"),
        ("NeuralNet.java", "while (trainable && ", "while (", "no-untrainable-guard"),
        ("NeuralNet.java", "fire(w, testIn)", "fire(w, in)", "tests-training-input"),
        ("net.py", "while any", "if any", "one-round"),
        ("net.py", "step * inputs[i]", "step", "adjusts-every-weight"),
        ("net.py", "w[3] * x[3]", "w[2] * x[3]", None),
        ("Hebb.java", "w[i][j] += s", "w[i][j] = s", "weights-overwritten"),
        ("Hebb.java", "tests[k][i] * w[i][j]", "tests[k][j] * w[i][j]", None),
        ("Hebb.java", "Arrays.equals(y, t[p])", "y == t[p]", "label-never-given"),
        (
            "hebb.py",
            "for i in range(n):\n            net",
            "for i in range(n - 1):\n            net",
            "last-pixel-skipped",
        ),
    ],
)
def test_the_cause_and_the_line(file, right, wrong, cause, hebb, neuralnet):
    grader = hebb if "ebb" in file else neuralnet
    first = grader({file: changed(PROGRAMS[file], right, wrong)}).findings[0]
    assert (first.cause, first.file, first.line) == (cause, file, line_with(PROGRAMS[file], right))
    assert first.hint
    assert first.edit


def test_two_mistakes_are_both_named(neuralnet):
    findings = neuralnet({"net.py": changed(NET_PYTHON, "while any", "if any", ">= 0.5", "> 0.5")}).findings
    assert {(f.cause, f.line) for f in findings[:2]} == {("strict-threshold", 3), ("one-round", 12)}


def test_with_no_match_it_says_only_what_is_true(hebb, neuralnet):
    odd = "return [a ^ (i == 2 and not sum(inputs) and sum(test) % 3 == 1) for i, a in enumerate(answer)]"
    grade = neuralnet(
        {
            "net.py": changed(
                NET_PYTHON,
                "return answer",
                odd + "[::-1][::-1] if 1 else 0",
                "answer = []",
                "answer = []; wanted = wanted if any(inputs) else 0",
            )
        }
    )
    assert not any(finding.cause for finding in grade.findings)
    assert "`in` is all zeros" in everything_said(grade)
    assert "index 2" in everything_said(grade)
    grade = hebb({"hebb.py": changed(HEBB_PYTHON, "w = [[sum(", "w = [[max(")})
    assert "Wrong weights" in everything_said(grade)
    assert not any(finding.cause for finding in grade.findings)


def test_where_two_causes_fit_both_are_given_and_neither_is_asserted():
    known = {id: KnownMistake(title=id, behaviour=f"does {id}", hint="") for id in "abc"}
    certain, either = name_causes([("a", "b"), ("a", "c")], known)
    assert (certain.cause, either.cause) == ("a", None)
    assert "does b, or it does c" in either.message


def test_students_are_told_as_much_as_the_assignment_allows_and_never_the_edit(neuralnet):
    grade = neuralnet({"net.py": changed(NET_PYTHON, ">= 0.5", "> 0.5")})
    told = {tell: grade.for_student(tell) for tell in ("line", "cause", "failure")}
    assert [(g.findings[0].cause, g.findings[0].line) for g in told.values()] == [
        ("strict-threshold", 3),
        ("strict-threshold", None),
        (None, None),
    ]
    assert ">= 0.5" in everything_said(grade)
    assert not any(">= 0.5" in everything_said(g) for g in told.values())
    assert {g.score for g in told.values()} == {grade.score}


@pytest.mark.parametrize(
    ("file", "pairs", "title"),
    [
        ("NeuralNet.java", ("new int[4];", "new int[4]"), "Punctuation is missing or wrong"),
        ("NeuralNet.java", ("fire(w, testIn);\n        }", "fire(w, testIn);\n"), "Punctuation is missing or wrong"),
        ("NeuralNet.java", ("return answer", "return anwser"), "A name has a spelling mistake"),
        ("NeuralNet.java", ("testTraining", "testTrainning"), "A name has a spelling mistake"),
        ("Hebb.java", ("import java.util.*;", ""), "An import is missing"),
        ("net.py", ("range(4):", "range(4)"), "Punctuation is missing or wrong"),
        ("net.py", ("        return answer", "       return answer"), "A line is indented wrongly"),
        ("net.py", ("return answer", "return answr"), "A name has a spelling mistake"),
        ("net.py", ("return answer", "print(answer)"), "A return is missing"),
        ("hebb.py", ("y_out.txt", "yout.txt"), "A wrong file name"),
    ],
)
def test_what_stops_a_program_has_a_fix(file, pairs, title, hebb, neuralnet):
    first = (hebb if "ebb" in file else neuralnet)({file: changed(PROGRAMS[file], *pairs)}).findings[0]
    assert (first.title, bool(first.edit)) == (title, True)


@pytest.mark.parametrize(
    ("file", "pairs"),
    [
        ("NeuralNet.java", ("new int[4];", "new int[4]", "sum >= 0.5", "sum > 0.5")),
        ("net.py", ("in range(4):\n            w =", "in range(3):\n            w =", "w[3] * x[3]", "w[2] * x[3]")),
        ("hebb.py", ("print(i + 1, j + 1,", "print(i, j,", "net >= 0", "net > 0")),
        (
            "hebb.py",
            ("net = 0", "net = 5", "enumerate(values, 1)", "enumerate(values)", "j + 1, w[i][j]", "j + 1, -w[i][j]"),
        ),
    ],
)
def test_a_fix_in_several_places_shows_each(file, pairs, hebb, neuralnet):
    findings = (hebb if "ebb" in file else neuralnet)({file: changed(PROGRAMS[file], *pairs)}).findings
    assert len({finding.line for finding in findings if finding.edit}) == len(pairs) // 2


def test_a_line_with_no_fix_is_worded_as_a_guess(scores):
    middle = "xs[n // 2] if str(n) in str(xs) else (xs[n // 2 - 1] + xs[n // 2]) / 2"
    program = f"n = int(input())\nxs = sorted(map(int, input().split()))\n\nm = {middle}\nprint('median', m)\nprint('passed', sum(x >= 60 for x in xs))"
    grade = scores({"a.py": program})
    assert ("best guess" in grade.findings[0].message, grade.findings[0].edit, grade.findings[0].line) == (True, "", 4)
    assert not any(finding.line for finding in grade.for_student("cause").findings)


def test_a_match_of_outputs_alone_names_no_mistake():
    known = {"start": KnownMistake(title="", behaviour="", hint="", suspects=("constant",))}
    assert borne_out([("start",)], known, ["constant"], []) == borne_out([("start",)], known, [], ["constant"]) != []
    assert borne_out([("start",)], known, ["variable"], []) == borne_out([("start",)], known, [], []) == []


def test_the_search_ends_at_the_same_point_however_slow_the_machine(neuralnet, monkeypatch):
    program = {"net.py": changed(NET_PYTHON, "while any", "if any", "w[3] * x[3]", "w[2] * x[3]")}
    usual, ticks = neuralnet.record(program), itertools.count(step=1000)
    monkeypatch.setattr(time, "monotonic", lambda: next(ticks))
    assert neuralnet.record(program) == usual


@pytest.mark.parametrize("file", ["NeuralNet.java", "net.py"])
def test_edits_in_one_process_answer_as_they_do_alone(file, neuralnet, pool):
    shape, source = neuralnet.assignment.shape, source_of(file, PROGRAMS[file])
    with pool.runner() as runner:
        plan = shape.plan(shape.candidates([source])[0], HandIn(), [source], runner)
        candidates, cases = candidates_for(plan.programs, neuralnet.assignment.knowledge, Leads()), range(5, 4096, 500)
        together = Batch(shape, plan, {}, candidates, Meter(shape, plan)).scores(range(len(candidates)), cases)
        assert len(together) > len(candidates) / 2
        for place in list(together)[::12]:
            alone = plan.replacing(source, candidates[place].edited)
            if not alone.builds[0].problems:
                answers = [alone.in_haste().answer([shape.cases[index]])[0] for index in cases[:3]]
                assert [together[place][index] == 1 for index in cases[:3]] == [
                    shape.passes(shape.cases[i], a) for i, a in zip(cases, answers, strict=False)
                ]
