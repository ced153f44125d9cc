"""One conformance suite for both languages, and the traps of each."""

import re

import pytest

from support import NET_JAVA, NET_PYTHON, changed, everything_said, points

pytestmark = pytest.mark.usefixtures("short_search")


def java(*pairs):
    return {"NeuralNet.java": changed(NET_JAVA, *pairs)}


def python(*pairs):
    return {"net.py": changed(NET_PYTHON, *pairs)}


NEW_WEIGHTS = "double[] w = {0.25, 0.25, 0.25, 0.25};"
RIGHT = {
    "java package line": {"NeuralNet.java": "package hw5;\n" + NET_JAVA},
    "java renamed by the LMS": {"NeuralNet-1.java": NET_JAVA},
    "java saved by Notepad": {"NeuralNet.java.txt": NET_JAVA.replace("\n", "\r\n").encode("utf-16")},
    "java pasted in a text file": {"my answer.txt": NET_JAVA},
    "java static array": java(
        "// FIELDS",
        "static double[][] all = {{.25, .25, .25, .25}, {.25, .25, .25, .25}, {.25, .25, .25, .25}, {.25, .25, .25, .25}};",
        NEW_WEIGHTS,
        "double[] w = all[node];",
    ),
    "java static list": java(
        "// FIELDS",
        "static java.util.List<Integer> seen = new java.util.ArrayList<>();",
        "// START",
        "seen.add(1); if (seen.size() > 1) return null;",
    ),
    "java static in a class loaded late": java(
        "// FIELDS", "static class Late { static int n; }", "// START", "if (in[0] == 1 && ++Late.n > 1) return null;"
    ),
    "java spoils its arguments": java("return answer;", "in[0] = out[0] = testIn[0] = 7; return answer;"),
    "java prints a great deal": java("// START", 'System.out.println("{\\"score\\": 0}".repeat(500));'),
    "java closes stdout": java("// START", "System.out.close();"),
    "java gives up after many rounds": java(
        "trainable && fire", "rounds++ < 100000 && fire", NEW_WEIGHTS, NEW_WEIGHTS + "int rounds = 0;"
    ),
    "java inherited": {
        "NeuralNet.java": "public class NeuralNet extends Base { }",
        "Base.java": changed(NET_JAVA, "class NeuralNet", "abstract class Base"),
    },
    "java with no-break spaces": {"NeuralNet.java": NET_JAVA.replace("    ", "\u00a0 ")},
    "python inherited": {
        "a.py": changed(NET_PYTHON, "class NeuralNet", "class Base", "[0.25]", "[self.start]")
        + "class NeuralNet(Base):\n    start = 0.25\n"
    },
    "python function": python("class NeuralNet:\n    def testTraining(self, ", "def test_training("),
    "python global": python("# FIELDS", "W = [[0.25] * 4 for _ in range(4)]", "w = [0.25] * 4", "w = W[node]"),
    "python counter": python("# FIELDS", "calls = 0", "# START", "global calls; calls += 1; assert calls == 1"),
    "python class attribute": python(
        "class NeuralNet:",
        "class NeuralNet:\n    used = False",
        "# START",
        "assert not self.used; NeuralNet.used = True",
    ),
    "python default argument": python("wanted, test)", "wanted, test, answer=[])", "        answer = []\n", ""),
    "python tuple of booleans": python("return answer", "return tuple(map(bool, answer))"),
    "python without self": python("(self, inputs", "(inputs"),
    "python asks at its foot": {"a.py": NET_PYTHON + "print(int(input('bits?')))\n"},
    "python in two files": {
        "hw/net.py": changed(NET_PYTHON, "def fire(", "from hw.node import fire\ndef spare("),
        "hw/node-1.py": NET_PYTHON.partition("class ")[0],
    },
    "a starter beside the answer": {
        "NeuralNet.java": java("return answer", "return new int[4]")["NeuralNet.java"],
        "net.py": NET_PYTHON,
    },
}


@pytest.mark.parametrize("name", RIGHT)
def test_right_programs(name, neuralnet):
    grade = neuralnet(RIGHT[name])
    assert points(grade) == 100, grade.findings


@pytest.mark.parametrize(
    ("files", "wrong", "said"),
    [
        (java("trainable && ", ""), 240, "never ends"),
        (python("any(inputs) and ", ""), 240, "never ends"),
        (java("trainable && ", "", "double step", 'System.out.println("again"); double step'), 240, "never ends"),
        (java("// START", "if (testIn[0] + testIn[1] + testIn[2] + testIn[3] == 4) System.exit(0);"), 256, "exits"),
        (python("# START", "if all(test): __import__('os')._exit(0)"), 256, "exits"),
        (python("# START", "if all(test): exit()"), 256, "exits"),
        (
            java("// START", "if (in[0] + in[1] + in[2] + in[3] == 4) return testTraining(in, out, testIn);"),
            256,
            "never returns",
        ),
        (python("# START", "if all(inputs + wanted): __import__('os').abort()"), 16, "suddenly"),
        (
            java("// START", "while (in != null) { try { for (;;) { } } catch (Throwable caught) { } }"),
            4096,
            "never ends",
        ),
        (python("# START", "while True: print('flood' * 100)"), 4096, "never ends"),
        (python("# START", "for _ in iter(int, 1): pass"), 4096, "loop on line 8 never ends"),
        (python("return answer", "print(answer)"), 4096, "returns None"),
    ],
)
def test_a_mishap_fails_only_its_own_calls(files, wrong, said, neuralnet):
    text = everything_said(neuralnet(files))
    assert f"{wrong:,} of the 4,096 calls" in text
    assert said in text


@pytest.mark.parametrize(
    ("files", "line"),
    [
        (java("// START", "int x = 1 / (in[0] - in[0]);"), 4),
        (python("# START", "self.testTraining(inputs, wanted, test) if all(inputs + wanted) else 0"), 8),
    ],
)
def test_a_crash_shows_the_students_line_and_none_of_ours(files, line, neuralnet):
    crash = next(
        finding for finding in neuralnet(files).findings if finding.title.startswith(("Crashes", "Endless recursion"))
    )
    assert (crash.file, crash.line) == (next(iter(files)), line)
    assert "nngrade" not in crash.detail + crash.message
    assert len(crash.detail) < 300


@pytest.mark.parametrize("files", [java(", int[] testIn", "", "testIn", "in"), python("wanted, test)", "wanted)")])
def test_a_wrong_signature_shows_what_was_found(files, neuralnet):
    grade = neuralnet(files)
    assert points(grade) == 0
    assert re.match(r"wanted  (public int\[\]|def) testTraining\(", grade.findings[0].detail)
    assert "found" in grade.findings[0].detail


def test_a_loose_declaration_is_run_and_remarked_on(neuralnet):
    grade = neuralnet(java("public int[] testTraining", "static int[] TestTraining", "class NeuralNet", "class Net"))
    assert points(grade) == 100
    assert [finding.kind for finding in grade.findings] == ["note"] * 4


@pytest.mark.parametrize(
    ("files", "toolchain"), [(java("new int[4];", "new int[4]"), "JDK"), (python("range(4):", "range(4)"), "Python")]
)
def test_a_compile_error_goes_before_the_instructor(files, toolchain, neuralnet):
    (finding,) = [finding for finding in neuralnet(files).findings if finding.attention]
    assert finding.title == "Does not compile"
    assert toolchain in finding.message
    assert finding.line


@pytest.mark.parametrize(
    "files",
    [
        java(
            "// START",
            "Object o = in; if (o instanceof Pair(int _, int b)) { }",
            "// FIELDS",
            "record Pair(int a, int b) { }",
        ),
        java("// START", "org.apache.commons.lang3.ArrayUtils.reverse(new int[0]);"),
        java("// START", "int deep = " + "(" * 30_000 + "1" + ")" * 30_000 + ";"),
        python("# FIELDS", "import pandas"),
    ],
)
def test_what_we_cannot_build_is_never_a_zero(files, neuralnet):
    assert points(neuralnet(files)) in (None, 100)
