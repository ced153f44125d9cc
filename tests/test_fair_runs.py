"""A program that is right at home is right here, or waits for a person. A wrong one keeps nothing by accident."""

import io
import json
import zipfile

import pytest

from nngrade.assignments.registry import built_in
from nngrade.basics.disk import files_under, package_folder
from support import HEBB_JAVA, HEBB_PYTHON, NET_JAVA, NET_PYTHON, PSEUDOCODE, as_zip, changed, everything_said, points

pytestmark = pytest.mark.usefixtures("short_search")

STARTERS = {kind: files_under(built_in(kind) / "starter") for kind in ("hebb", "neuralnet")}
FIRE, _, NET = NET_PYTHON.partition("class ")
NET = "class " + NET
NEW_WEIGHTS = "double[] w = {0.25, 0.25, 0.25, 0.25};"
HEBB_CODE = HEBB_PYTHON.rpartition('"""')[2]


def java(*pairs):
    return {"NeuralNet.java": changed(NET_JAVA, *pairs)}


def python(*pairs):
    return {"net.py": changed(NET_PYTHON, *pairs)}


def hebb_python(*pairs):
    return {"hebb.py": changed(HEBB_PYTHON, *pairs)}


def notebook(*cells, text=""):
    cells = [{"cell_type": "markdown", "source": text}, *({"cell_type": "code", "source": cell} for cell in cells)]
    return {"work.ipynb": json.dumps({"cells": cells})}


def capped_python(rounds):
    loop = "while any(inputs) and fire(w, inputs) != wanted[node]:"
    return python(loop, f"for _ in range({rounds}):\n                if fire(w, inputs) == wanted[node]: break")


def zipped_on_a_mac(files):
    """UTF-8 names, with no flag to say so."""
    stand_ins = {name: "x" * len(name.encode()) for name in files if not name.isascii()}
    data = as_zip({stand_ins.get(name, name): text for name, text in files.items()})
    for name, stand_in in stand_ins.items():
        data = data.replace(stand_in.encode(), name.encode())
    assert not any(entry.flag_bits & 0x800 for entry in zipfile.ZipFile(io.BytesIO(data)).infolist())
    return data


RIGHT_NETS = {
    "copy beside the starter": {"net copy 2.py": NET_PYTHON, **STARTERS["neuralnet"]},
    "draft beside a wrong one": {"drafts/old/NeuralNet.java": NET_JAVA, **java(">= 0.5", "> 0.5")},
    "java computed cap": java("trainable && fire", "n++ < 1 << 15 && fire", NEW_WEIGHTS, NEW_WEIGHTS + "int n = 0;"),
    "java cap in a method": java(
        "trainable && fire", "more() && fire", NEW_WEIGHTS, NEW_WEIGHTS + "n = 0;", "// FIELDS",
        "int n; boolean more() { return n++ < 200 * 200; }",
    ),
    "python computed cap": capped_python("2 * 80 ** 2"),
    "java computed pause": java("// START", "try { Thread.sleep(60 * in.length); } catch (Exception e) { }"),
    "java pause in units": java("// START", "try { java.util.concurrent.TimeUnit.MINUTES.sleep(1); } catch (Exception e) { }"),
    "python computed pause": python("# FIELDS", "from time import sleep as nap", "# START", "nap(len(test) * 20)"),
    "bare magics": notebook("pip install -q tqdm", "cd ..", "ls", NET_PYTHON),
    "shell and help": notebook("!ls \\\n  -l\nif True:\n    !echo hi\nlen?", "%%html\n<b>hi</b>", NET_PYTHON),
    "timed cell": notebook("%%time\n" + FIRE, "%time START = 0.25", "  display(START)", NET.replace("0.25", "START")),
    "writes its helper": notebook("%%writefile node.py\n" + FIRE, "found = !ls\nfrom node import fire", NET),
    "in Colab": notebook("from google.colab import drive\ndrive.mount('/content/drive')", NET_PYTHON),
    "one class name in two packages": {
        **java("0.25, 0.25}", "a.Value.IS, b.Value.IS}"),
        **{f"{home}/Value.java": f"package {home}; public class Value {{ public static double IS = .25; }}" for home in "ab"},
    },
    "exported cell magic": {"a.py": f"get_ipython().run_cell_magic('time', '', {NET_PYTHON!r})\n"},
    "saved from Colab": {"a.py": "!pip install numpy\nfrom IPython.display import HTML\n" + NET_PYTHON},
    "annotation that 3.14 allows": python("    def testTraining", "    def copy(self) -> NeuralNet: ...\n    def testTraining"),
    "java in GBK": {"NeuralNet.java": changed(NET_JAVA, "// START", 'String s = "训练结束，网络的权重已经更新"; // 输出结果').encode("gbk")},
    "java in Shift-JIS": {"NeuralNet.java": changed(NET_JAVA, "// START", 'String s = "これは学習の性能"; // 出力を計算します').encode("cp932")},
    "coding line": {"a.py": ("# coding: cp1250\n" + NET_PYTHON.replace("step", "změna")).encode("cp1250")},
    "zipped on a Mac": {"a.zip": zipped_on_a_mac({"a.py": "from nœud import fire\n" + NET, "nœud.py": FIRE})},
    "decomposed name": {"a.py": "from r\u00e9seau import fire\n" + NET, "re\u0301seau.py": FIRE},
    "unused library": python("# FIELDS", "import math, scipy.stats as stats"),
    "unused name from a library": python("# FIELDS", "from sklearn.linear_model import Perceptron"),
    **{
        f"helper named {name}": {"a.py": f"from {name} import fire\n" + NET, f"{name}.py": FIRE}
        for name in ("signal", "resource", "json", "matplotlib_extras", "_node")
    },
    "package": {"a.py": "from lib import fire\n" + NET, "lib/__init__.py": "from .core import *", "lib/core.py": FIRE},
    "one name in two packages": {
        "a.py": "import start.util\nfrom node.util import fire\n" + NET.replace("0.25", "start.util.WEIGHT"),
        "start/util.py": "WEIGHT = 0.25",
        "node/util.py": FIRE,
    },
    "a parent's helper": {"hw/src/a.py": "from ..node import fire\n" + NET, "hw/node.py": FIRE},
    "a library's name elsewhere": {"a.py": "import random; random.seed(1)\n" + NET_PYTHON, "old/random.py": "1 / 0"},
}  # fmt: skip


@pytest.mark.parametrize("name", RIGHT_NETS)
def test_a_right_net(name, neuralnet):
    grade = neuralnet(RIGHT_NETS[name])
    assert points(grade) == 100, grade.findings


RIGHT_HEBBS = {
    "from scratch": {"built_from_scratch.py": HEBB_PYTHON, **hebb_python(">= 0", "> 0")},
    "bytes from the keyboard": hebb_python(
        "# Train.", "import sys; print('Output file?')", '"y_out.txt"', "sys.stdin.buffer.readline().decode().strip()"
    ),
    "descriptor 0": hebb_python("# Train.", "print('Output file?')", '"y_out.txt"', "next(open(0)).strip()"),
    "notebook": notebook("%matplotlib inline\ndisplay(1, 2)", HEBB_PYTHON),
    "exported": {"a.py": "get_ipython().system('pip install numpy')\n" + HEBB_PYTHON},
    "many idle rounds": hebb_python("# Train.", "for _ in range(10 ** 7): pass"),
    "long work in an uncounted loop": hebb_python(
        "# Train.", "todo = [0] * 300\nwhile todo:\n    todo.pop()\n    for _ in range(10_000): pass"
    ),
    "waits on the clock": hebb_python("# Train.", "import time; end = time.time() + 1\nwhile time.time() < end: pass"),
    "decimal commas": hebb_python("w[i][j], file", 'f"{w[i][j]:.2f}".replace(".", ","), file'),
    "decimal commas in rows": hebb_python("print(k, *y,", 'print(k, *(f"{v},0;" for v in y),'),
    "commas between values": hebb_python("w[i][j], file", 'w[i][j], sep=",", file'),
}


@pytest.mark.parametrize("name", RIGHT_HEBBS)
def test_a_right_hebb_net(name, hebb):
    grade = hebb(RIGHT_HEBBS[name])
    assert points(grade) == 55, grade.findings


NEWER = {
    "python function": python("# START", "__import__('itertools').batched"),
    "python import": python("# FIELDS", "from typing import override"),
    "python method": python("# START", "(1).is_integer()"),
    "python keyword": python("# START", "'a'.replace('a', 'b', count=1)"),
    "python generics": python("def fire(", "def fire[T]("),
    "python f-string": python("# START", 'f"{", ".join([])}"'),
    "old numpy": python("# FIELDS", "import numpy", "# START", "numpy.float(1)"),
    "java module import": {"NeuralNet.java": "import module java.sql;\n" + NET_JAVA},
    "java method": java("// START", "Math.powExact(2, 2);"),
    "java list method": java("// START", "new java.util.ArrayList<Integer>().reversed();"),
    "java statement before super": java("// FIELDS", "public NeuralNet() { int n = 1; super(); }"),
}


@pytest.mark.parametrize("name", NEWER)
def test_code_for_another_version_is_never_a_zero(name, neuralnet):
    assert points(neuralnet(NEWER[name])) in (None, 100)


@pytest.mark.parametrize(
    "files",
    [python("# START", "__import__('math').squareroot"), java("// START", "Math.power(2, 2);"), java("// START", "in.getFirst();")],
)  # fmt: skip
def test_a_name_that_no_version_has_is_wrong(files, neuralnet):
    assert points(neuralnet(files)) <= 80


@pytest.mark.parametrize(
    ("files", "said"),
    [
        (capped_python("10 ** 6"), "may only be slow"),
        (java("trainable && fire", "n++ < Long.MAX_VALUE && fire", NEW_WEIGHTS, NEW_WEIGHTS + "long n = 0;"), "line 9"),
        ({"net.cpp": "int main() { }"}, "in C++"),
        ({"Net.kt": "fun main() { }", **STARTERS["neuralnet"]}, "in Kotlin"),
        (
            {"NeuralNet.java": changed(NET_JAVA, "answer", "gr\u00f6\u00dfe\u2022").encode("mac_roman")},
            "Save it as UTF-8",
        ),
        (notebook("%run node.py", NET), "runs other code"),
        ({f"try{n}.py": changed(NET_PYTHON, "return answer", f"return {n}") for n in range(13)}, "13 programs"),
    ],
    ids=["slow python", "slow java", "c++", "kotlin", "encoding", "%run", "many versions"],
)
def test_what_we_cannot_judge_waits_for_a_person(files, said, neuralnet):
    grade = neuralnet(files)
    assert (points(grade), grade.findings[0].attention) == (None, True)
    assert said in grade.findings[0].message


@pytest.mark.parametrize("files", [{"a.py": NET_PYTHON}, {"a.c": "int main;"}])
def test_another_language_is_still_on_time(files, course):
    settings = course.folder / "course" / "assignment.toml"
    settings.write_text('languages = ["java"]\n' + settings.read_text())
    assert [criterion.score for criterion in course.grade(files | {"b.zip": as_zip(files)})["b"].criteria] == [
        None,
        10,
        None,
    ]


def test_identical_slow_programs_get_one_grade(course):
    grades = course.grade({f"{name}.py": capped_python(400_000)["net.py"] for name in "abcd"})
    assert [points(grade) for grade in grades.values()] == [None] * 4


@pytest.mark.parametrize(
    "files",
    [java("trainable && ", "", "// FIELDS", "int BIG = 999999999;"), python("any(inputs) and ", "", "# FIELDS", "N = 1e9")],
)  # fmt: skip
def test_a_large_number_does_not_hide_an_endless_loop(files, neuralnet):
    assert "240 of the 4,096" in everything_said(neuralnet(files))


@pytest.mark.parametrize(
    "files",
    [
        {"Hebb.java": changed(HEBB_JAVA, '(i + 1) + " " + (j + 1) + " "', "i + ' ' + j + \" \"")},
        hebb_python("print(i + 1, j + 1,", "print(i * j,"),
        hebb_python("net += test[i]", "net += (i != 40) * test[i]"),
        hebb_python("net += test[i]", "net += (-1 if i == 9 else test[i])"),
    ],
    ids=["indices added", "indices multiplied", "pixel left out", "pixel never on"],
)
def test_a_wrong_hebb_net(files, hebb):
    assert points(hebb(files)) < 55


def test_an_endless_loop_does_not_cost_the_files_written_before_it(hebb):
    assert passes(hebb(hebb_python("# Test.", "while True: pass")), "w.txt")


def passes(grade, title):
    return next(o.status == "passed" for c in grade.criteria for o in c.outcomes if o.title == title)


HANDOUT = (built_in("hebb") / "handout.md").read_bytes()
KIT_README = (package_folder("nngrade_templates") / "bundle" / "kit" / "README.md").read_bytes()


@pytest.mark.parametrize(
    ("files", "counts"),
    [
        ({"plan.txt": PSEUDOCODE}, True),
        ({"βήματα.txt": "Διάβασε τα δεδομένα και εκπαίδευσε το δίκτυο".encode("cp1253")}, True),
        ({"步骤.md": "读取数据，训练网络，输出结果"}, True),
        ({"steps.tex": r"\State add each product to its weight"}, True),
        ({"steps.rst": PSEUDOCODE}, True),
        ({"notes.txt": "x"}, False),
        ({"flowchart.png": "\n"}, False),
        ({"flow.drawio": '<mxfile><root><mxCell id="0"/></root></mxfile>'}, False),
        ({"flow.drawio": '<mxfile><root><mxCell id="2" value="Train" vertex="1"/></root></mxfile>'}, True),
        ({"flowchart.docx": as_zip({"word/document.xml": "<w:body><w:p/></w:body>"})}, False),
        ({"my design.md": HANDOUT.replace(b"\n", b"\r\n")}, False),
        ({"steps.txt": HANDOUT.decode().encode("utf-16")}, False),
        ({"README.md": KIT_README, "checker/lib/nngrade/pipeline.py": "", "checker/a.html": "<p>Our own page"}, False),
    ],
)  # fmt: skip
def test_what_counts_as_a_flowchart(files, counts, hebb):
    assert passes(hebb({"hebb.py": HEBB_PYTHON, **files}), "Flowchart or pseudocode") == counts


GREEK = "Το δίκτυο μαθαίνει τέσσερα γράμματα από τα πρότυπα εκπαίδευσης και μετά διαβάζει νέα πρότυπα για να βρει ποιο γράμμα δείχνει το καθένα"
SPANISH = "Una red de Hebb aprende cuatro letras con los datos del primer archivo, luego lee otras figuras nuevas para decir cuál es cada una de ellas"


@pytest.mark.parametrize(
    ("files", "counts"),
    [
        ({"a.py": f"# {GREEK}\n{HEBB_CODE}"}, True),
        ({"a.py": f"# {SPANISH}\n{HEBB_CODE}"}, True),
        ({"a.py": f"# 本程序用赫布规则训练一个神经网络来识别字母，先读入训练样本和目标向量，计算权重之后再对测试样本分类并写出结果\n{HEBB_CODE}"}, True),
        (notebook(HEBB_CODE, text=HEBB_PYTHON.split('"""')[1]), True),
        (notebook(HEBB_CODE, text="# Homework 5"), False),
        ({"a.py": f"# {'net pattern test letter ' * 9}\n{HEBB_CODE}"}, False),
    ],
)  # fmt: skip
def test_what_counts_as_the_statement(files, counts, hebb):
    assert passes(hebb(files), "Problem statement") == counts


@pytest.mark.parametrize(
    "filler", ["#", "# -----", "# Read the three data files, train the net, test it, and write the output files."]
)
def test_an_empty_comment_or_the_starters_is_no_comment(filler, hebb):
    assert not passes(hebb(hebb_python("# Train.", filler, "# Test.", filler, "# END", filler)), "Comments")


@pytest.mark.parametrize(
    ("kind", "files"),
    [
        *STARTERS.items(),
        ("hebb", {"Mine.java": b"// Ada\n" + STARTERS["hebb"]["Hebb.java"]}),
        ("hebb", {"a.py": "# soon"}),
    ],
)
def test_the_starter_earns_nothing(kind, files, request):
    grade = request.getfixturevalue(kind)(files)
    assert (grade.score, grade.findings[0].title) == (0, "No code of your own")


@pytest.mark.parametrize(
    "leak",
    [
        "raise type(word, (Exception,), {})()",
        "__import__(word)",
        "raise SyntaxError(word, (__file__, 1, 1, word))",
        "open('.events', 'w').write(str(['path', word, word, 0]).replace(chr(39), chr(34))); exit()",
        "open('y_out.txt', 'w').write(''.join(f'{k} {\"7654321 \" * 11} {word}\\n' for k in range(1, 17))); exit()",
    ],
)
def test_nothing_made_from_secret_data_is_shown(leak, hebb):
    course = hebb.assignment.key.sets[0].files["test_data.txt"]
    code = f"word = 'terces'[::-1]\nif open('test_data.txt').read() != {course!r}: {leak}"
    record = hebb.record(hebb_python("# Test.", code))
    assert record.results_problem and not record.faulted
    assert not any(sign in record.model_dump_json() for sign in ("secret", "7.65432", "7654321.0"))
