"""Values of every kind, between both languages; and the names that code must and must not use."""

import re

import pytest

from nngrade.assignments.registry import open_assignment
from nngrade.checks.rules import check_rules
from nngrade.diagnosis.candidates import Leads, candidates_for
from nngrade.diagnosis.findings import LIKELY
from nngrade.diagnosis.trying import Batch, Meter
from nngrade.edits.knowledge import Knowledge
from nngrade.intake.handin import HandIn
from nngrade.languages.registry import LANGUAGES, source_of
from nngrade.model.config import Config
from support import Grader, changed, everything_said, make, points

JAVA = """import java.util.*;
public class S {
    public static Map<Character, Integer> tally(String text) {
        Map<Character, Integer> found = new TreeMap<>();
        for (char c : text.toCharArray()) found.merge(c, 1, Integer::sum);
        return found;
    }
    public static Set<Long> keys(Map<Long, List<Double>> map, Set<Long> more) {
        more.addAll(map.keySet());
        return more;
    }
    public static double third(double x) { return x / 3; }
    public static String first(String[][] rows, boolean wanted) { return wanted ? rows[0][0] : null; }
    public static void negate(int[] xs) { for (int i = 0; i < xs.length; i++) xs[i] = -xs[i]; }
    public static void greet(char c) { System.out.println("Hello " + c); }
    public static int half(int n) {
        if (n < 0) throw new IllegalArgumentException("negative");
        return n / 2;
    }
}
"""
CALLS = r"""
// JSON and Python spellings, as people type them
tally("añ\"a")
keys({5000000000: [1.5], 2: []}, {7, 8});
assert third(1) == 0.3333333
print(first([["a", "b"], ["c"]], true))
first([['x']], wanted=False)
S.negate([1, -2])
greet('x')
half(-1)
half(9) -> 4
"""
PYTHON = """from collections import Counter
class Odd(ValueError): pass
def tally(text): return Counter(text)
def keys(map, more): return map.keys() | more
def third(x): return round(x / 3, 8)
def first(rows, wanted): return rows[0][0] if wanted else None
def negate(xs):
    xs[:] = [-x for x in xs]
    return xs
def greet(c): print("Hello ", c)
def half(n):
    if n < 0: raise Odd()
    return n // 2
"""


@pytest.fixture(scope="module")
def every_kind(tmp_path_factory, pool):
    folder = tmp_path_factory.mktemp("kinds")
    make(
        folder,
        "function",
        {"S.java": JAVA, "e.txt": CALLS, "g.py": "def generate(rng):\n    return f'half({rng.randint(-3, 30)})'"},
    )
    return Grader(open_assignment(folder / "hw"), pool)


def test_either_language_passes_and_the_starters_run(every_kind):
    assert [points(every_kind(files)) for files in ({"S.java": JAVA}, {"a.py": PYTHON})] == [100, 100]
    for name, starter in every_kind.assignment.handed_out.starters.items():
        grade = every_kind({name: starter + (b"\nclass Mine { }" if name.endswith("java") else b"\nmine = 1")})
        assert not {"Does not compile", "Wrong signature", "Crashes"} & {
            f.title.partition(" with ")[0] for f in grade.findings
        }


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("map.keys() | more", "list(map.keys() | more)", "must return a set"),
        ("x / 3, 8", "x / 3, 3", "actual    0.333"),
        ("xs[:] =", "xs =", "xs is now [1, -2]"),
        ('"Hello "', '"Hi"', "Hi x"),
        ("raise Odd()", "raise KeyError()", "an exception: KeyError"),
        ("raise Odd()", "return 0", "an exception: IllegalArgumentException"),
        ("else None", 'else ""', "expected  None"),
        ("def third", "def fourth", "third is missing"),
    ],
)
def test_a_wrong_function_fails_alone(old, new, said, every_kind):
    outcomes = [o for o in every_kind.record({"a.py": changed(PYTHON, old, new)}).outcomes if o.criterion == "results"]
    (failed,) = (outcome for outcome in outcomes if outcome.status != "passed")
    assert said in failed.model_dump_json()


@pytest.mark.parametrize(
    ("body", "is_compared"),
    [
        ("xs.sort()\n    return xs[0]", False),
        ("xs.reverse()\n    return xs", False),
        ("xs.append(0)\n    return len(xs)", True),
    ],
)
def test_an_argument_is_compared_where_changing_it_is_the_purpose(body, is_compared, tmp_path):
    make(tmp_path, "function", {"s.py": f"def f(xs):\n    {body}", "e.txt": "f([3, 1, 2])\nf([1, 5])"})
    assert bool(open_assignment(tmp_path / "hw").key.functions[0].changes) == is_compared


def test_values_with_no_java_type_leave_only_python(tmp_path):
    make(
        tmp_path,
        "function",
        {"s.py": "def age(person):\n    return person[1]", "e.txt": "age(('F', 19))\nage(('M', 30))"},
    )
    assert open_assignment(tmp_path / "hw").config.languages == ["python"]


def test_only_the_cases_that_are_shown_can_be_read_from_a_report(perceptron):
    spy = "import sys\ndef predict(*given):\n    frame = sys._getframe()\n    while 'cases' not in frame.f_locals: frame = frame.f_back\n    raise ValueError(f'saw {len(frame.f_locals[\"cases\"])} cases')"
    assert set(re.findall(r"saw \d+ cases", everything_said(perceptron({"a.py": spy})))) == {"saw 1 cases"}


@pytest.mark.parametrize(
    ("name", "code", "is_used"),
    [
        ("sorted", "def f(a): return sorted(a)", True),
        ("sorted", "order = sorted\ndef f(a): return order(a)", True),
        ("sorted", "def f(a): return g(a)\ndef g(a): return sorted(a)", True),
        ("sorted", "def f(a): return 'sorted'  # sorted", False),
        ("sorted", "def f(a):\n    sorted = []\n    sorted.append(a)\n    return sorted", False),
        ("sorted", "def f(a): return a\ndef test(): assert f([1]) == sorted([1])\nprint(sorted([]))", False),
        ("sort", "def f(a): a.sort()", True),
        ("sort", "def sort(a): pass\ndef f(a): sort(a)", False),
        ("sort", "def sort(a): a.sort()\ndef f(a): sort(a)", True),
        ("math.sqrt", "from math import sqrt as root\ndef f(a): return root(a)", True),
        ("math.sqrt", "import math as m\ndef f(a): return m.sqrt(a)", True),
        ("math.sqrt", "from math import *\ndef f(a): return sqrt(a)", True),
        ("math", "import math\ndef f(a): return a", False),
        ("while", "def f(a):\n    while a: pass", True),
        ("Arrays.sort", "class A { void f(int[] a) { java.util.Arrays.sort(a); } }", True),
        ("Arrays.sort", "import static java.util.Arrays.sort; class A { void f(int[] a) { sort(a); } }", True),
        ("sort", "class A { void f(int[] a) { sort(a); } void sort(int[] a) { } }", False),
        ("TreeSet", "class A { void f(int[] a) { new TreeSet<Integer>(); } }", True),
        ("Arrays.sort", "class A { void f(int[] a) { } void main() { Arrays.sort(null); } }", False),
    ],
)
def test_a_forbidden_name(name, code, is_used):
    assert (broken_rules(code, forbid=[name]) == [f"Uses {name}"]) == is_used


@pytest.mark.parametrize(("forbid", "has_a_fix"), [("abs", True), ("max", False)])
def test_a_fix_never_uses_a_forbidden_name(forbid, has_a_fix, tmp_path, pool):
    make(tmp_path, "function", {"s.py": "def f(xs):\n    return sorted(xs)[-1]", "e.txt": "f([3, 1, 2])\nf([1, 5])"})
    settings = tmp_path / "hw/assignment.toml"
    settings.write_text(f'forbid = ["{forbid}"]\n' + re.sub(r"(?m)^forbid.*", "", settings.read_text()))
    grade = Grader(open_assignment(tmp_path / "hw"), pool)({"a.py": "def f(xs):\n    return min(xs)"})
    assert any(finding.edit for finding in grade.findings) == has_a_fix


def test_a_required_name_must_be_in_the_code():
    assert not broken_rules("def f(a):\n    S_new = a\n    return S_new", require=["S_new"])
    assert broken_rules("def f(a):\n    return 'S_new'  # S_new", require=["S_new"]) == ["Does not use S_new"]


def broken_rules(code, **rules):
    source = source_of("A.java" if "class A" in code else "a.py", code)
    programs = list(LANGUAGES[source.language].functions([source], "f"))
    (outcome,) = check_rules(programs, Config(kind="function", title="", rubric={"results": 1}, **rules))
    return [finding.title for finding in outcome.findings]


def test_edits_to_several_functions_score_as_if_every_case_were_run(tmp_path, pool):
    right = "def f(n):\n    return 2 * n\ndef g(n):\n    return n + 3\ndef h(n):\n    return f(n) - 1\n"
    make(tmp_path, "function", {"s.py": right, "e.txt": "f(1)\nf(7)\ng(2)\ng(9)\nh(3)\nh(8)"})
    shape, source = (
        open_assignment(tmp_path / "hw").shape,
        source_of("a.py", changed(right, "2 *", "3 *", "+ 3", "- 3")),
    )
    with pool.runner() as runner:
        plan = shape.plan(shape.candidates([source])[0], HandIn(), [source], runner)
        before = dict(enumerate(map(shape.closeness, shape.cases, plan.answer(shape.cases[:6]))))
        edits = candidates_for(plan.programs, Knowledge(), Leads())
        quickly, in_full = (
            Batch(shape, plan, known, edits, Meter(shape, plan)).scores(range(len(edits)), range(6))
            for known in (before, {})
        )
    assert quickly == in_full
    assert any(scores[0] == scores[4] == 1 for scores in quickly.values())


def test_a_fix_that_is_too_large_earns_nothing_but_shows_its_line(tmp_path, pool):
    make(tmp_path, "function", {"s.py": "def f(xs):\n    return len(xs) + 1", "e.txt": "f([3, 1, 2])\nf([1, 5])"})
    grade = Grader(open_assignment(tmp_path / "hw"), pool)({"a.py": "def f(xs):\n    xs = xs[1:]\n    print(xs)"})
    assert not any(finding.edit for finding in grade.findings)
    assert [finding.line for finding in grade.findings if finding.title == LIKELY]
