"""A message says what the run showed, and where."""

import pytest

from support import HEBB_JAVA, HEBB_PYTHON, NET_JAVA, NET_PYTHON, changed, points

pytestmark = pytest.mark.usefixtures("short_search")


def net_java(*pairs):
    return "neuralnet", {"NeuralNet.java": changed(NET_JAVA, *pairs)}


def net_python(*pairs):
    return "neuralnet", {"net.py": changed(NET_PYTHON, *pairs)}


def hebb_java(*pairs):
    return "hebb", {"Hebb.java": changed(HEBB_JAVA, *pairs)}


def hebb_python(*pairs):
    return "hebb", {"hebb.py": changed(HEBB_PYTHON, *pairs)}


def in_a_function(name, before=""):
    return "hebb", {
        "hebb.py": f"{before}def {name}():\n" + "".join(f"    {line}\n" for line in HEBB_PYTHON.splitlines())
    }


CASES = {
    "python prints": (hebb_python(", file=out", "", 'out = open("y_out.txt", "w")', "", "out.close()", ""), "Prints instead of writing", None, "printed the rows"),
    "java prints": (hebb_java('new FileWriter("y_out.txt")', "System.out"), "Prints instead of writing", None, "printed the rows"),
    "another name": (hebb_python("y_out.txt", "answers.txt"), "y_out.txt was not written", None, "to answers.txt"),
    "first row missing": (hebb_python("    print(k, *y", "    k > 1 and print(k, *y"), "Rows are missing from y_out.txt", None, "pattern 1."),
    "last rows missing": (hebb_java("k < tests.length", "k < 14"), "Rows are missing from y_out.txt", None, "patterns 15 and 16"),
    "java wrong counter": (net_java("i < 4; i++) {\n            sum", "i < 4; sum++) {\n            sum"), "Endless loop", 22, "line 22"),
    "java outer loop": (net_java("trainable && ", ""), "Endless loop", 9, "with in 0 0 0 0"),
    "python outer loop": (net_python("any(inputs) and ", ""), "Endless loop", 12, "with in 0 0 0 0"),
    "hebb outer loop": (hebb_java("k < tests.length; k++", "k < tests.length; k = 0"), "Endless loop", 36, "course's data"),
    "never reads on": (hebb_java("// Train.", "while (in.hasNext()) n++;"), "Endless loop", 15, "line 15"),
    "main without brackets": (("hebb", {"a.py": "def main():\n    print(1)\nif __name__ == '__main__':\n    main\n"}), "main() is never called", 1, "calls it"),
    "misspelt guard": (("hebb", {"a.py": "def main():\n    print(sum(int(x) for x in open('test_data.txt').read().split()))\nif __name__ == '_main_':\n    main()\n"}), "main() is never called", 1, "calls it"),
    "only the heading is written": (hebb_java('out.println(line + " " + name)', 'System.out.println(line + " " + name)'), "Prints instead of writing", None, "printed the rows"),
    "catches its crash": (hebb_java("int[] y =", "try { n = t[9][0]; } catch (Exception e) { System.out.println(e); return; } int[] y ="), "Prints an error", None, "Index 9"),
    "java recursion": (net_java("return answer;", "return testTraining(in, out, answer);"), "Endless recursion", 17, "line 17"),
    "python recursion": (net_python("return answer", "return self.testTraining(inputs, wanted, answer)"), "Endless recursion", 17, "line 17"),
    "java returns text": (net_java("public int[] test", "public String test", "return answer", 'return "" + answer[0]'), "Returns the wrong kind of value", 3, "found   String testTraining"),
    "python returns text": (net_python("return answer", "return str(answer)"), "Returns the wrong kind of value", 7, "returns '[0, 0, 0, 0]'"),
    "java returns doubles": (net_java("int[] testTraining", "double[] testTraining", "int[] answer = new int", "double[] answer = new double"), "Declared differently from the statement", 3, "found   double[]"),
    "java constructor": (net_java("// FIELDS", "NeuralNet(int nodes) { }"), "Wrong constructor", 2, "found   NeuralNet(int nodes)"),
    "python constructor": (net_python("class NeuralNet:", "class NeuralNet:\n    def __init__(self, rate): pass"), "Wrong constructor", 7, "found   __init__(self, rate)"),
    "main never called": (in_a_function("main"), "main() is never called", 1, "calls it"),
    "run never called": (in_a_function("run", "print('Homework 5')\n"), "run() is never called", 2, "calls it"),
    "java static weights": (net_java("// FIELDS", "static double[][] all = {{.25, .25, .25, .25}, {.25, .25, .25, .25}, {.25, .25, .25, .25}, {.25, .25, .25, .25}};", "{0.25, 0.25, 0.25, 0.25}", "all[node]"), "A second call would differ", 2, "all keeps its value"),
    "python global weights": (net_python("# FIELDS", "W = [[0.25] * 4 for _ in range(4)]", "w = [0.25] * 4", "w = W[node]"), "A second call would differ", 1, "W keeps its value"),
}  # fmt: skip


@pytest.mark.parametrize("name", CASES)
def test_what_is_said(name, request):
    (kind, files), title, line, words = CASES[name]
    findings = {finding.title: finding for finding in request.getfixturevalue(kind)(files).findings}
    assert title in findings, list(findings)
    assert findings[title].line == line
    assert words in findings[title].message + findings[title].detail


@pytest.mark.parametrize(
    ("program", "where"),
    [
        (hebb_java("out.close();", "out.println(t[99][0]); out.close();"), "on the course's data"),
        (hebb_java("// Test.", 'new Scanner(new File("swing.txt"));'), "on the course's data"),
        (hebb_java("// Train.", "if (n < 0) new javax.swing.JFrame(); n /= 0;"), "on the course's data"),
        (hebb_python("# Train.", "import subprocess, multiprocessing; s[99]"), "on the course's data"),
        (net_python("# START", "if test == [0, 1, 1, 0]: open('java.awt.swing.txt')"), "testIn 0 1 1 0"),
    ],
    ids=["before close", "swing.txt", "a window never opened", "unused subprocess", "one input"],
)
def test_a_crash_is_told_alone_with_its_input(program, where, request):
    grade = request.getfixturevalue(program[0])(program[1])
    told = [finding for finding in grade.findings if finding.criterion == "results" and finding.kind == "failure"]
    assert (points(grade) is not None, told[0].title[:12], told[0].detail.endswith(where)) == (
        True,
        "Crashes with",
        True,
    )
    assert all(finding.title.startswith(("Wrong answers", "Wrong only when")) for finding in told[1:])
    assert not any("closed" in finding.message + finding.hint for finding in grade.findings)


@pytest.mark.parametrize(
    "program",
    [
        hebb_java("// Train.", "try { new javax.swing.JFrame(); } catch (Throwable caught) { return; }"),
        hebb_python("# Test.", "tests = tests[: int(input('How many test patterns? '))]"),
        hebb_python("# Train.", "import os; os.system('python train.py'); open('trained.txt')"),
    ],
)
def test_what_we_refused_is_not_the_students_crash(program, hebb):
    assert points(hebb(program[1])) is None


@pytest.mark.parametrize("program", [net_java("// FIELDS", "static int calls;", "// START", "calls++;"), net_python()])
def test_state_that_changes_no_answer_gets_no_note(program, neuralnet):
    assert neuralnet(program[1]).findings == ()
