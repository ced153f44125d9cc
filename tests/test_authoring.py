"""From a solution and examples to a graded class, for functions and for programs."""

import json
import os
import re
import zipfile

import pytest

from nngrade.assignments.registry import built_in, open_assignment
from nngrade.authoring.create import create_assignment
from nngrade.authoring.validate import validate
from nngrade.basics.disk import files_under
from nngrade.basics.errors import UsageError
from nngrade.bundles.kit import kit_files
from support import Grader, everything_said, grades_in, make, nngrade, points, write

SEARCH = "def search(x, seq):\n    for i, item in enumerate(seq):\n        if x <= item:\n            return i\n    return len(seq)\n"
SEARCHES = "search(42, [1, 5, 10])\nsearch(5, (-3, 5, 9, 20))\nsearch(-7, [])\n"
DOUBLE = "print(2 * int(input()))\n"
NUMBERS = "def generate(rng):\n    return str(rng.randint(-500, 5000))\n"


def test_a_function_from_init_to_a_graded_class(tmp_path):
    write(tmp_path, {"s.py": SEARCH, "calls.txt": SEARCHES, "task.txt": "Find the place. int[][] a = {{1}, {2}};"})
    options = ["--solution", "s.py", "--examples", "calls.txt", "--handout", "task.txt"]
    said = nngrade("init", "function", "hw", *options, cwd=tmp_path).stdout
    assert "in rising order" in said
    assert re.search(r"catch \d+ of \d+ mutants", said)
    assert {"generate.py", "handout.md", "starter/Solution.java", "starter/search.py"} <= files_under(
        tmp_path / "hw"
    ).keys()

    java = "class A { int search(int x, java.util.List<Integer> s) { return (int) s.stream().filter(v -> v < x).count(); } }"
    write(
        tmp_path / "class",
        {"ada/A.java": java, "bo.py": SEARCH.replace("<=", "<"), "cy.py": "def search(x, seq):\n    return seq[0]"},
    )
    write(tmp_path / "class" / "di", files_under(tmp_path / "hw" / "starter"))
    nngrade("grade", "hw", "class", "--out", "results", cwd=tmp_path)
    grades = grades_in(tmp_path / "results")
    assert (grades["ada"]["score"], grades["di"]["score"]) == (100, 0)
    assert (grades["bo"]["findings"][0]["line"], grades["bo"]["status"]) == (3, "final")
    assert re.search(r"search\(-?\d, (\[\]|\(\))\)", json.dumps(grades["cy"]))

    nngrade("handout", "hw", "--out", "kit.zip", cwd=tmp_path)
    assert b"{{1}, {2}};\n\n## Due date and points" in zipfile.ZipFile(tmp_path / "kit.zip").read("handout.md")


BAD = {
    "crash": ("function", {"s.py": "def f(n):\n    return 1 // n", "e.txt": "f(1)\nf(0)"}, r"s.py, line 2: .* crashes with Zero.*e.txt, line 2"),
    "hang": ("function", {"s.py": "def f(n):\n    while n:\n        pass", "e.txt": "f(1)"}, "s.py, line 2: .* never ends"),
    "random": ("function", {"s.py": "import random\ndef f(n):\n    return random.random() < 0.5", "e.txt": "f(1)"}, "s.py, line 3: .* random"),
    "java random": ("program", {"S.java": "class S { public static void main(String[] a) {\nSystem.out.print(Math.random()); } }", "e/1.in": "1"}, "S.java, line 2: .* random"),
    "syntax": ("function", {"S.java": "class S {\nint f(int n) { return n } }", "e.txt": "f(1)"}, "S.java, line 2: .* does not compile"),
    "no such function": ("function", {"s.py": SEARCH, "e.txt": "# first\nfind(1)"}, "e.txt, line 2: .* no function find"),
    "example": ("function", {"s.py": SEARCH, "e.txt": "search(1, [])\nsearch(1, [2)"}, "e.txt, line 2: cannot read"),
    "code in an example": ("function", {"s.py": SEARCH, "e.txt": "search(1, list(range(3)))"}, "e.txt, line 1: .* written out"),
    "stated answer": ("function", {"s.py": SEARCH, "e.txt": "search(1, []) -> 7"}, "e.txt, line 1: .* given as 7"),
    "object": ("function", {"s.py": "class P: pass\ndef f(n):\n    return P()", "e.txt": "f(1)"}, "s.py, line 2: .* class P"),
    "does nothing": ("function", {"s.py": "def f(n):\n    pass", "e.txt": "f(1)"}, "returns nothing"),
    "generator raises": ("program", {"s.py": DOUBLE, "e/1.in": "1", "g.py": "def generate(rng):\n    return [][0]"}, "g.py, line 2: .* IndexError"),
    "generator's own chance": ("program", {"s.py": DOUBLE, "e/1.in": "1", "g.py": "import random\ndef generate(rng):\n    return str(random.random())"}, "g.py, line 2: .*`rng`"),
    "generator's type": ("program", {"s.py": DOUBLE, "e/1.in": "1", "g.py": "def generate(rng):\n    return 5"}, "g.py, line 1: .* must return text"),
    "generator's file name": ("program", {"s.py": DOUBLE, "e/1.in": "1", "g.py": "def generate(rng):\n    return {'../a': ''}"}, "not a plain file name"),
    "crash on a drawn input": ("program", {"s.py": DOUBLE, "e/1.in": "1", "g.py": "def generate(rng):\n    return 'x'"}, "s.py, line 1: .*g.py drew it"),
    "stray file": ("program", {"s.py": DOUBLE, "e/one.txt": "1"}, "one.txt is not an example"),
}  # fmt: skip


@pytest.mark.parametrize("name", BAD)
def test_bad_input_gets_one_message_and_leaves_nothing(name, tmp_path):
    kind, files, said = BAD[name]
    with pytest.raises(UsageError, match=said) as raised:
        make(tmp_path, kind, files)
    assert "\n" not in str(raised.value)
    assert "hw" not in os.listdir(tmp_path)


def test_the_solution_and_the_generator_are_confined(tmp_path):
    peek = f"open({str(tmp_path / 'e' / '1.in')!r})"
    for files in ({"s.py": f"{peek}\n{DOUBLE}"}, {"s.py": DOUBLE, "g.py": f"{peek}\n{NUMBERS}"}):
        with pytest.raises(UsageError, match="Permission"):
            make(tmp_path, "program", files | {"e/1.in": "1"})


def test_with_no_generator_a_program_is_called_weak(tmp_path):
    found = make(
        tmp_path, "program", {"s.py": "print('big' if int(input()) >= 10 else 'small')", "e/1.in": "3", "e/2.in": "30"}
    )
    assert "only cases" in found.warnings[0]
    assert "- print('big' if int(input()) >= 10" in str(found.survivors[0])


def test_mutants_choose_a_rare_case(tmp_path, pool):
    rare = "n = int(input())\nprint(0 if n == 1 else n)\n"
    generator = "def generate(rng):\n    return str(1 if rng.random() < 0.01 else rng.randint(100, 10**6))\n"
    make(tmp_path, "program", {"s.py": rare, "e/1.in": "300", "g.py": generator})
    assert points(Grader(open_assignment(tmp_path / "hw"), pool)({"a.py": "print(input())"})) < 100


def test_a_small_domain_is_run_whole_and_the_kit_has_under_half(tmp_path):
    make(tmp_path, "program", {"s.py": DOUBLE, "e/1.in": "1", "g.py": NUMBERS.replace("-500, 5000", "1, 40")})
    assignment = open_assignment(tmp_path / "hw")
    assert sorted(int(case.typed) for case in assignment.key.cases) == list(range(1, 41))
    assert 1 < len(assignment.kit_key().cases) <= 20


@pytest.mark.parametrize("name", ["perceptron", "scores", "neuralnet"])
def test_a_kit_has_no_secret_and_shows_every_known_mistake(name):
    assignment = open_assignment(name)
    kit = kit_files(assignment)
    key = json.loads(kit["checker/assignment/key.json"])
    secret = {case.input for case in assignment.key.cases if case.access == "secret"}
    assert len(secret) > len(key["cases"]) and secret.isdisjoint(case[0] for case in key["cases"])
    assert len(key.get("trainings", ())) < 128
    assert {ids[0] for found in key["explanations"].values() for ids in found if len(ids) == 1} == set(key["mistakes"])
    everything = b"".join(data for path, data in kit.items() if "/lib/" not in path)
    lines = [
        line.strip()
        for path, data in assignment.private_files.items()
        if path.startswith(("solution", "gen"))
        for line in data.splitlines()
    ]
    assert not [line for line in lines if re.search(rb"[=+]", line) and line in everything]
    assert not [path for path in kit if re.search("generate|solution|making|mistakes/", path)]


def test_a_mistake_that_never_shows_is_refused(tmp_path):
    files = files_under(built_in("perceptron"))
    write(tmp_path, files | {"mistakes/fine.py": b"# Nothing is wrong here.\n" + files["solution/perceptron.py"]})
    with pytest.raises(UsageError, match=r"mistakes/fine\.py: it is right on every case"):
        validate(open_assignment(tmp_path))


def test_the_solution_must_keep_the_rules(tmp_path):
    make(tmp_path, "function", {"s.py": SEARCH, "e.txt": SEARCHES})
    settings = tmp_path / "hw" / "assignment.toml"
    settings.write_text(settings.read_text().replace("forbid = []", 'forbid = ["enumerate"]'))
    with pytest.raises(UsageError, match=r"s\.py, line 2: .* must not use `enumerate`"):
        validate(open_assignment(tmp_path / "hw"))


def test_a_guess_is_written_again_for_new_examples(tmp_path):
    make(tmp_path, "function", {"s.py": SEARCH, "e.txt": SEARCHES})
    write(tmp_path, {"hw/examples.txt": SEARCHES + "search(999, [1])"})
    assert "other examples" in validate(open_assignment(tmp_path / "hw")).warnings[0]
    (tmp_path / "hw" / "generate.py").unlink()
    assert "to 999" in validate(open_assignment(tmp_path / "hw")).assumed


def test_a_guess_that_the_solution_often_fails_on_decides_no_grade(tmp_path):
    found = make(
        tmp_path, "function", {"s.py": "def f(a, b):\n    return [0, 1][a % b]", "e.txt": "f(21, 4)\nf(9, 9)\nf(50, 7)"}
    )
    assert "only its examples are used" in found.warnings[0]
    assert len(open_assignment(tmp_path / "hw").key.cases) == 3


def test_a_class_that_fails_only_by_our_guess_waits(tmp_path):
    make(tmp_path, "function", {"s.py": "def f(n):\n    return n % 7 == 3", "e.txt": "f(3)\nf(44)\nf(2)"})
    write(
        tmp_path / "class",
        {f"{n}.py": "def f(n):\n    return n % 7 == 3" if n < 4 else "def f(n):\n    return n == 3" for n in range(10)},
    )
    assert "generate.py" in nngrade("grade", "hw", "class", "--out", "out", cwd=tmp_path).stdout
    assert [grade["status"] for grade in grades_in(tmp_path / "out").values()] == ["final"] * 4 + ["provisional"] * 6


FAIR = {
    "a graph": (
        "def reach(g, s):\n    seen = [s]\n    for u in seen:\n        seen += [v for v in g[u] if v not in seen]\n    return set(seen)",
        "reach({1: [2], 2: [1, 3], 3: [2], 4: []}, 1)\nreach({5: [], 2: []}, 5)\nreach({1: [4], 4: [1]}, 4)",
        "def reach(g, s):\n    found = {s}\n    for _ in g:\n        found |= {u for u in g if found & set(g[u])}\n    return found",
    ),
    "k within the list": (
        "def kth(xs, k):\n    return sorted(xs)[min(k, len(xs)) - 1]",
        "kth([5, 1, 9, 7, 7], 5)\nkth([40], 1)\nkth([30, -2, 8], 2)",
        "def kth(xs, k):\n    for _ in range(k):\n        xs.remove(least := min(xs))\n    return least",
    ),
    "ties": (
        "def mode(a):\n    return max(a, key=a.count)",
        "mode([1, 2, 2, 3])\nmode([5])\nmode([4, 4, 1, 4, 1])",
        "def mode(a):\n    return sorted(a, key=a.count)[-1]",
    ),
    "a tie between places": (
        "def best(a):\n    return a.index(max(a))",
        "best([1, 1, 3])\nbest([4, 0, 2, 2])\nbest([2, 4, 1])",
        "def best(a):\n    return max((x, i) for i, x in enumerate(a))[1]",
    ),
    "a sum on the threshold": (
        "def fires(xs):\n    total = 0\n    for x in xs:\n        total += x\n    return total >= 0.6",
        "fires([0.1, 0.3, 0.1, 0.1, 0.4])\nfires([0.2])\nfires([0.0, 0.3])",
        "def fires(xs):\n    return round(sum(xs), 9) >= 0.6",
    ),
    "halves": (
        "def mean(xs):\n    return round(sum(xs) / len(xs), 1)",
        "mean([1, 20, 30, 5])\nmean([7])\nmean([50, 0, 0])",
        "def mean(xs):\n    return int(10 * sum(xs) / len(xs) + 0.5) / 10",
    ),
}


@pytest.mark.parametrize("name", FAIR)
def test_a_guess_costs_a_right_program_nothing(name, tmp_path, pool):
    solution, examples, other = FAIR[name]
    make(tmp_path, "function", {"s.py": solution, "e.txt": examples})
    grader = Grader(open_assignment(tmp_path / "hw"), pool)
    assert len(grader.assignment.key.cases) > 50
    assert points(grade := grader({"a.py": other})) == 100, everything_said(grade)


def test_options_that_do_not_apply_are_refused(tmp_path):
    for kind, options in [
        ("function", {}),
        ("neuralnet", {"homework": 3}),
        ("hebb", {"solution": tmp_path}),
        ("hebb", {"homework": 6}),
    ]:
        with pytest.raises(UsageError, match="--"):
            create_assignment(kind, tmp_path / "hw", options)
