"""Whole programs: standard input, files, prompts, and many cases in one process."""

import pytest

from nngrade.assignments.registry import built_in_names, open_assignment, samples
from nngrade.cases.prompts import same_printed
from nngrade.intake.handin import unpack
from nngrade.intake.sources import read_sources
from nngrade.intake.uploads import uploads_at
from nngrade.model.config import Compare
from support import Grader, changed, everything_said, make, points

pytestmark = pytest.mark.usefixtures("short_search")

PYTHON = """# START
n = int(input())
xs = sorted(map(int, input().split()))
print("median", (xs[(n - 1) // 2] + xs[n // 2]) / 2)
print("passed", sum(x >= 60 for x in xs))
"""
JAVA = """import java.io.*; import java.util.*;
public class Main {
    // FIELDS
    public static void main(String[] args) throws Exception { work(); }
    static void work() {
        Scanner in = new Scanner(System.in); PrintStream out = System.out;
        int n = in.nextInt(), passed = 0; int[] xs = new int[n];
        for (int i = 0; i < n; i++) { xs[i] = in.nextInt(); passed += xs[i] >= 60 ? 1 : 0; }
        Arrays.sort(xs);
        out.println("median " + (xs[(n - 1) / 2] + xs[n / 2]) / 2.0 + " passed " + passed); out.flush();
        // END
    }
}
"""


def python(*pairs):
    return {"a.py": changed(PYTHON, *pairs)}


def java(*pairs):
    return {"Main.java": changed(JAVA, *pairs)}


RIGHT = {
    "prompts in a loop": java("xs[i] = in", 'out.print("Score #" + i + " "); xs[i] = in'),
    "descriptors": java("new Scanner(System.in)", "new Scanner(new FileInputStream(FileDescriptor.in))", "= System.out", "= new PrintStream(new FileOutputStream(FileDescriptor.out))"),
    "a thread with a large stack": java("{ work(); }", '{ new Thread(null, Main::work, "", 1 << 24).start(); }'),
    "exits inside try": java("// END", 'try { System.exit(0); } finally { out.println("never"); }'),
    "flushes at exit": java("= System.out", "= new PrintStream(new BufferedOutputStream(System.out))", "out.flush()", "Runtime.getRuntime().addShutdownHook(new Thread(out::flush))"),
    "asks what is there": java("{ work(); }", "{ System.setIn(new ByteArrayInputStream(System.in.readNBytes(System.in.available()))); work(); }"),
    "closes its streams": java("// END", "in.close(); out.close();"),
    "debugs to stderr": python("# START", "import sys; print('debug', file=sys.stderr)"),
    "raw descriptors": python("# START", "import io, os; input = io.StringIO(os.read(0, os.fstat(0).st_size).decode()).readline"),
    "waits at the end": {"a.py": PYTHON + "input('Press Enter')"},
    "leaves at once": {"a.py": PYTHON + "import os, sys; sys.stdout.flush(); os._exit(0)"},
    "changes a library": python("# START", "import math; math.runs = getattr(math, 'runs', 0) + 1; assert math.runs < 200"),
}  # fmt: skip


@pytest.mark.parametrize("name", RIGHT)
def test_a_right_program(name, scores):
    assert points(grade := scores(RIGHT[name])) == 100, everything_said(grade)


@pytest.mark.parametrize(
    ("files", "said"),
    [
        (python("# START", "pass", "n = int(input())", "n = int(input())\nwhile n == 7: pass"), "line 3 never ends"),
        (java("// END", "int x = 1 / (n - 7);"), "ArithmeticException"),
        (python('"passed", sum(x >= 60 for x in xs)', '"passed", float(sum(x >= 60 for x in xs))'), "passed 0.0"),
        ({"a.py": "def main():\n    print(1)"}, "never called"),
    ],
)
def test_a_wrong_program(files, said, scores):
    grade = scores(files)
    assert points(grade) < 100
    assert said in everything_said(grade)


def test_runs_that_cannot_be_kept_apart_wait_for_a_person(scores):
    assert points(scores(python("# START", "import math; assert not hasattr(math, 'ran'); math.ran = 1"))) is None


@pytest.mark.parametrize(
    ("expected", "actual", "is_same"),
    [
        ("Enter n: |4", "|4", True),
        ("|4", "Welcome!\nYour number, friend\n|4", True),
        ("1. Add\n2. Quit\nChoice: |ok\n1. Add\n2. Quit\nChoice: |", "^1. Add\n2. Quit\n> |ok\n^1. Add\n2. Quit\n> |", True),
        ("|too high\n|right", "|too high\nHave another go\n|right", True),
        ("|too high\n|right", "|right", False),
        ("|\n|right", "|too high\n|right", False),
        ("|1 |2 |", "|1 |", False),
        ("|pear\n|", "|apple\n|pear\n|", False),
        ("a 1\nb 2\nc 3\n|4", "a 9\nb 9\nc 9\n|4", False),
        ("done\n|", "|", False),
        ("|x=2.50,", "|x=2.5,", True),
        ("|007", "|7", False),
    ],
)  # fmt: skip
def test_prompts_are_not_output(expected, actual, is_same):
    """| is where the program reads, and ^ is before what `input` shows."""
    texts = [text.replace("|", "\x1e").replace("^", "\x1d") for text in (expected, actual)]
    assert same_printed(*texts, Compare(), "apple pear", {"too high", "right", "ok", "add", "quit"}) == is_same


def test_files_in_and_out(tmp_path, pool):
    solution = "open('total.txt', 'w').write(str(sum(map(int, open('numbers.txt')))))\nprint('Done')"
    generator = "def generate(rng):\n    return {'numbers.txt': f'{rng.randint(0, 99)}\\n{rng.randint(0, 999)}\\n'}"
    make(tmp_path, "program", {"s.py": solution, "e/one/numbers.txt": "1\r\n2\r\n", "g.py": generator})
    grader = Grader(open_assignment(tmp_path / "hw"), pool)
    asks = """import java.io.*; import java.util.*; class A { public static void main(String[] a) throws Exception {
        System.out.print("File? "); Scanner in = new Scanner(new File(new Scanner(System.in).next()));
        try (Writer out = new FileWriter("C:\\\\me\\\\Total.txt", true)) { out.write(in.nextInt() + in.nextInt() + "\\n"); } } }"""
    assert points(grader({"A.java": asks})) == 100
    grade = grader({"a.py": "print(sum(map(int, open('numbers.txt'))))", "total.txt": "3"})
    assert points(grade) == 0
    assert "total.txt is not written" in everything_said(grade)


def test_a_picture_is_compared_with_its_spaces(tmp_path, pool):
    picture = "n = int(input())\nfor i in range(n):\n    print(' ' * (n - i) + '#' * i)"
    make(tmp_path, "program", {"s.py": picture, "e/1.in": "3", "e/2.in": "5"})
    grader = Grader(open_assignment(tmp_path / "hw"), pool)
    assert (
        points(grader({"a.py": picture.replace("input()", "input('Size ')").replace("* i)", "* i, end=' \\n')")}))
        == 100
    )
    assert points(grader({"a.py": picture.replace("' ' * (n - i) + ", "")})) < 100


@pytest.mark.parametrize(
    "path",
    [p for name in built_in_names() for p in sorted(samples(name).iterdir())],
    ids=lambda p: f"{p.parent.name}-{p.name}",
)
def test_a_shared_process_gives_the_answers_that_fresh_ones_do(path, request, pool):
    shape, handin = request.getfixturevalue(path.parent.name).assignment.shape, unpack(uploads_at(path))
    sources = read_sources(handin)
    with pool.runner() as runner:
        plan = shape.plan(shape.candidates(sources)[0], handin, sources, runner)
        if any(build.problems for build in plan.builds):
            assert path.name == "missing-semicolon-java"
            return
        shared = plan.answer(shape.cases)
        for index in {len(shared) // 3, 2 * len(shared) // 3, len(shared) - 1}:
            assert plan.answer([shape.cases[index]])[0]._replace(line="") == shared[index]._replace(line="")
