import io
import json
import random
import tarfile

import pytest

from support import HEBB_JAVA, HEBB_PYTHON, PSEUDOCODE, as_bytes, as_zip, changed, everything_said, points, sample

pytestmark = pytest.mark.usefixtures("short_search")


def java(*pairs):
    return {"Hebb.java": changed(HEBB_JAVA, *pairs)}


def python(*pairs):
    return {"hebb.py": changed(HEBB_PYTHON, *pairs)}


def as_tar(files):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        for path, data in as_bytes(files).items():
            member = tarfile.TarInfo(path)
            member.size = len(data)
            archive.addfile(member, io.BytesIO(data))
    return buffer.getvalue()


ASK = "static Scanner keys = new Scanner(System.in); static String ask(String what) { System.out.print(what); return keys.nextLine(); }\n    static void save("
ONLY_HOMEWORK_5 = changed(
    HEBB_JAVA, 'save("s" + (k + 1) + "i.txt", s[k]);', "", 'save("t" + (k + 1) + "j.txt", t[k]);', ""
)
HOMEWORK_3 = changed(HEBB_JAVA, "class Hebb", "class Third", '"y_out.txt"', '"log"', '"w.txt"', '"spare"')
RIGHT = {
    "folder in a constant": java("new File(file)", 'new File("C:\\\\Users\\\\me\\\\hw 5\\\\" + file)'),
    "folder object": java("new File(file)", 'new File(new File("/home/me/data"), file.toUpperCase())'),
    "nio paths": java("new File(file)", 'java.nio.file.Paths.get("src", "data").resolve(file)'),
    "class-path resource": java("new File(file)", 'Hebb.class.getResourceAsStream("/" + file)'),
    "output folder": java(
        "// Train.",
        'java.nio.file.Files.createDirectories(java.nio.file.Paths.get("out"));',
        '"y_out.txt"',
        '"out/Y_OUT.TXT"',
    ),
    "asks for names": java(
        "static void save(",
        ASK,
        '"training_data.txt"',
        'ask("Training file? ")',
        '"test_data.txt"',
        'ask("Test file? ")',
        '"y_out.txt"',
        'ask("Output file: ")',
    ),
    "asks in a dialog": java('"test_data.txt"', 'javax.swing.JOptionPane.showInputDialog(null, "Test file")'),
    "a dialog before the writer closes": java(
        "out.close();", 'javax.swing.JOptionPane.showMessageDialog(null, "Done"); out.close();'
    ),
    "a window at the end": java("// END", "new javax.swing.JFrame().setVisible(true);"),
    "arguments": java('"training_data.txt"', "args[0]", '"target_data.txt"', "args[1]", '"test_data.txt"', "args[2]"),
    "arguments in another order": java(
        '"training_data.txt"', "args[0]", '"test_data.txt"', "args[1]", '"target_data.txt"', "args[2]"
    ),
    "a vague question": python('"test_data.txt"', 'input("File name: ")'),
    "asks leave to save": python("# Test.", 'if input("Save the results? (y/n) ") != "y": exit()'),
    "numbers in its wording": java('"" + (k + 1)', '"Test " + (k + 1) + " of 16: y[" + (k + 1) + "] ="'),
    "needs its output to exist": python('open("y_out.txt", "w")', 'open("y_out.txt", "r+")'),
    "python globs": python('"test_data.txt"', '__import__("glob").glob("data/test*.txt")[0]'),
    "exits": java("// END", "System.exit(1);"),
    "pauses": java("int[] y =", "Thread.sleep(1000); int[] y ="),
    "much debugging": java("net += tests", 'System.out.println("debug ".repeat(300)); net += tests'),
    "instance main": java("public static void main(String[] args)", "void main()"),
    "unused import": java("import java.util.*;", "import java.util.*; import org.junit.Test;"),
    "one program for each homework": {"Hebb.java": ONLY_HOMEWORK_5, "Third.java": HOMEWORK_3},
    "a wrong leftover": {**java(), "Third.java": changed(HOMEWORK_3, "2 * in", "3 * in")},
    "two versions": {"Hebb2.java": changed(HEBB_JAVA, "class Hebb", "class Hebb2"), **java("net >= 0", "net > 0")},
    "python paths": python("open(file).read()", '(__import__("pathlib").Path("/Users/me/hw") / file).read_text()'),
    "python beside the script": python(
        "open(file).read()", 'open(__import__("os").path.dirname(__file__) + "/" + file).read()'
    ),
    "python asks": python('"training_data.txt"', 'input("training data: ")', "# END", 'input("Press Enter to quit")'),
    "python never closes": python("out.close()", ""),
    "python draws": python("# Train.", "import matplotlib.pyplot as plt; figure, axes = plt.subplots(); plt.show()"),
    "python notebook": {"hw.ipynb": json.dumps({"cells": [{"cell_type": "code", "source": ["%time\n", HEBB_PYTHON]}]})},
}


@pytest.mark.parametrize("name", RIGHT)
def test_right_programs(name, hebb):
    grade = hebb(RIGHT[name])
    assert points(grade) == 55, grade.findings


def test_a_renamed_copy_of_the_data_follows_the_data(hebb):
    data = hebb.assignment.key.sets[0].files["test_data.txt"]
    assert points(hebb({**java("test_data.txt", "mine.txt"), "mine.txt": data})) == 55


def test_repairs_are_listed_and_say_which_program_ran(hebb):
    said = "\n".join(hebb(RIGHT["one program for each homework"]).repairs)
    assert "Ran Third.java and Hebb.java, in that order" in said
    said = "\n".join(
        hebb({"Hebb (1).java": RIGHT["folder in a constant"]["Hebb.java"].encode("utf-16"), "Junk.java": "x"}).repairs
    )
    assert all(part in said for part in ("left out Junk.java", "UTF-8", "compiled as Hebb.java", "C:\\Users\\me"))


def in_source(change):
    return lambda files: {path: change(data) if path.endswith("Hebb.java") else data for path, data in files.items()}


CODE_HABITS = [
    in_source(lambda text: "package hw5.net;\n" + text),
    in_source(lambda text: text.replace("public class Hebb", "public class Homework5")),
    in_source(lambda text: text.replace("new File(file)", 'new File("src/" + file)')),
    in_source(lambda text: text.replace('"w.txt"', '"D:\\\\java\\\\W.txt"')),
    in_source(lambda text: text.replace('new FileWriter("y_out.txt")', 'new FileWriter("y_out.txt", true)')),
    in_source(lambda text: text.replace('" " + y[j]', 'String.format("\\t%+d ", y[j])')),
    in_source(lambda text: text.replace("// END", 'javax.swing.JOptionPane.showMessageDialog(null, "Bye");')),
    in_source(lambda text: text.replace("\n", "\r\n")),
]
FOLDER_HABITS = [
    lambda files: files | {"module-info.java": "module hw { }", "bin/Hebb.class": b"\xca\xfe", ".project": "<x/>"},
    lambda files: files | {"Scratch.java": "class Scratch { public static void main(String[] a) { oops"},
    lambda files: files | {"old/Hebb.java": changed(HEBB_JAVA, "+= s[k][i]", "= s[k][i]")},
    lambda files: files | {"Hebb backup.java": changed(HEBB_JAVA, "+= tests", "-= tests")},
    lambda files: (
        files | {"__MACOSX/._Hebb.java": b"\x00\x05", "My HW/flow chärt.pdf": b"%PDF", "y_out.txt.txt": "1 1 A"}
    ),
    lambda files: {path.replace("Hebb.java", "Hebb-2.java"): data for path, data in files.items()},
    lambda files: {f"hw 5/src/{path}": data for path, data in files.items()},
    lambda files: {"inner.zip": as_zip({path.replace("/", "\\"): data for path, data in files.items()})},
    lambda files: {"work.tar.gz": as_tar(files)},
    lambda files: {"../HW5.ZIP": as_zip(files)},
]


@pytest.mark.parametrize("seed", range(16))
def test_habits_never_move_the_results(seed, hebb):
    chance = random.Random(seed)
    files, expected = [(java(), 55), (java("net >= 0", "net > 0"), 44)][seed % 2]
    for habit in CODE_HABITS:
        files = habit(files) if chance.random() < 0.5 else files
    encoding = chance.choice(["utf-8", "utf-8-sig", "cp1252", "utf-16"])
    files = {"Hebb.java": ("// \u201cA\u201d\n" + files["Hebb.java"]).encode(encoding)}
    for habit in FOLDER_HABITS:
        files = habit(files) if chance.random() < 0.5 else files
    assert points(hebb(files)) == expected


@pytest.mark.parametrize(
    "files",
    [
        java('new File("target_data.txt")', "new javax.swing.JFileChooser().getSelectedFile()"),
        java("// Train.", 'System.out.print("1 train, 2 quit: "); new Scanner(System.in).nextInt();'),
        python("# Train.", "__import__('threading').Event().wait()"),
        python("# Train.", "from tkinter import filedialog; filedialog.askopenfilename()"),
        {"work.rar": b"Rar!\x1a\x07\x00"},
        {"work.zip": as_zip(java())[:-40]},
        {"bomb.zip": as_zip({"a.java": bytes(101_000_000)})},
        {
            "deep.zip": as_zip(
                {"a.zip": as_zip({"a.zip": as_zip({"a.zip": as_zip({"a.zip": as_zip({"a.zip": as_zip(java())})})})})}
            )
        },
    ],
    ids=["chooser", "menu", "asleep", "tk", "rar", "corrupt", "bomb", "deep"],
)
def test_what_needs_a_person_is_pending(files, hebb):
    grade = hebb(files)
    assert (points(grade), grade.status, grade.findings[0].attention) == (None, "provisional", True)


@pytest.mark.parametrize(("files", "said"), [({}, "is empty"), ({"Hebb.class": b"\xca\xfe"}, "compiled files")])
def test_no_source_earns_nothing_and_says_what_to_send(files, said, hebb):
    grade = hebb(files)
    assert [points(grade, criterion) for criterion in ("files", "results", "on_time", "style")] == [0] * 4
    assert said in grade.findings[0].message
    assert "Send the Java or Python source" in grade.findings[0].message


def test_a_stale_y_out_earns_no_results(hebb):
    grade = hebb({"hebb.py": "print('done')", "flow.txt": PSEUDOCODE, **hebb.assignment.shape.golden_files()})
    assert (points(grade), points(grade, "files")) == (0, 10)


@pytest.mark.parametrize(
    ("files", "said"),
    [
        (java("out.close();", 'while (n > 0) out.println("flood flood flood");'), "16 MB"),
        (java("// Train.", 'while (n > 0) System.out.println("flood");'), "never ends"),
        (java('"target_data.txt"', '"targets.txt"'), "FileNotFoundException"),
        (java('line += " " + y[j];', 'line += (j == 5 ? "\\n" : " ") + y[j];'), "numbers on line"),
        (java("k < tests.length", "k < tests.length - 1"), "no row for pattern 16"),
        (java('line + " " + name', 'line + " A or B or " + name'), "wrong in"),
    ],
)
def test_a_failure_says_what_happened(files, said, hebb):
    grade = hebb(files)
    assert points(grade) < 45
    assert said in everything_said(grade)


def test_generated_data_stays_out_of_the_students_view(hebb):
    course = hebb.assignment.key.sets[0].files["test_data.txt"]
    leak = f"text = open('test_data.txt').read()\nif text != {course!r}:\n    print('LEAK', text); open('LEAK/w.txt', 'w').write('LEAK'); raise ValueError('LEAK' + text)"
    record = hebb.record(python("# Test.", leak))
    told = record.model_dump_json(exclude={"sources"})
    assert "ValueError" in told
    assert "LEAK0" not in told.replace(" ", "") and "LEAK16" not in told.replace(" ", "")
    assert "LEAK" not in "".join(record.repairs)
    assert len(hebb.record(sample("hebb", "hard-coded-python")).exhibit["patterns"]) == 1


def test_handed_in_outputs_count_under_loose_names_and_by_their_last_run(hebb):
    files = sample("hebb", "right-python")
    outputs = {name: files.pop(name) for name in list(files) if name in ("y_out.txt", "w.txt")}
    files |= {
        "out/Y_OUT.TXT": outputs["y_out.txt"].replace(b"A", b"B") + outputs["y_out.txt"],
        "w.txt.txt": outputs["w.txt"].replace(b"\n", b" \r\n"),
    }
    assert points(hebb(files), "files") == 15


def test_handed_in_outputs_may_come_from_bundled_data(hebb):
    from nngrade_builtins.hebb.outputs import golden

    other = hebb.assignment.key.sets[2]
    files = {**python(), "flow.txt": PSEUDOCODE, **golden(other)}
    assert points(hebb(files), "files") < 15
    assert points(hebb(files | other.files), "files") == 15
