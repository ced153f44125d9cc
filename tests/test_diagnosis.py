import pytest

from nngrade.diagnosis.causes import name_causes
from nngrade.edits.knowledge import KnownMistake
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
    assert (grade.findings[0].title, grade.findings[0].cause, grade.findings[0].line) == (
        "The weights go wrong first",
        None,
        None,
    )


def test_where_two_causes_fit_both_are_given_and_neither_is_asserted():
    known = {id: KnownMistake(title=id, behaviour=f"does {id}", hint="") for id in "abc"}
    certain, either = name_causes([("a", "b"), ("a", "c")], known)
    assert (certain.cause, either.cause) == ("a", None)
    assert "does b, or one that does c" in either.message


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
