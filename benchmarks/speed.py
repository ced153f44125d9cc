"""nngrade against the usual recipes, in one run, with 2 workers each.

python benchmarks/speed.py [CORPUS.zip] [--scale 0.2] [--junit CLASSPATH]

nngrade is confined, starts from an empty results folder, looks for each fix and writes every report. The baselines are
unconfined, write no feedback, and give a program 3 seconds, as nngrade does. corpus.py describes the real classes.
JUnit 4 comes from Debian's junit4 package by default.
"""

import argparse
import json
import os
import shlex
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from classes import a_third_wrong, correct, write_class
from corpus import nngrade, tasks
from nngrade.assignments.registry import open_assignment, samples
from nngrade.basics.disk import write_files

BASELINES = Path(__file__).with_name("baselines").resolve()
NAMES = {"hebb": "Hebb", "neuralnet": "NeuralNet"}
WORKERS = 2
REAL_JAVA, JAVA_CASES = "condefects-java/abc276_a", 100


def python(*arguments):
    return shlex.join([sys.executable, *map(str, arguments)])


def recipes(kind, language):
    name = NAMES[kind]
    found = {"gradescope-utils": python(BASELINES / "run_tests.py", name)}
    if language == "java":
        path = shlex.quote(f".:{options.junit}")
        test = shlex.quote(str(BASELINES / f"{name}Test.java"))
        found["JUnit"] = f"javac -d . -cp {path} *.java {test} && java -cp {path} org.junit.runner.JUnitCore {name}Test"
    return found


def time_baseline(command, expected, folders):
    """The seconds, and how many pass."""

    def passes(folder):
        variables = os.environ | {"EXPECTED": str(expected)}
        return subprocess.run(command, shell=True, cwd=folder, env=variables, capture_output=True).returncode == 0

    with tempfile.TemporaryDirectory() as copy, ThreadPoolExecutor(WORKERS) as pool:
        copies = [shutil.copytree(folder, Path(copy, folder.name)) for folder in folders]
        started, passed = time.perf_counter(), sum(pool.map(passes, copies))
        return time.perf_counter() - started, passed


def time_grade(assignment, folder):
    took = nngrade("grade", assignment, folder, "--out", f"{folder}-out", "--jobs", WORKERS)
    grades = json.loads(Path(f"{folder}-out/grades.json").read_text())["grades"]
    results = [criterion for grade in grades for criterion in grade["criteria"] if criterion["id"] == "results"]
    return took, sum(criterion["score"] == criterion["max_score"] for criterion in results)


def compare(work, assignment, folder, commands, expected, target):
    students = sorted(folder.iterdir())
    baselines = {name: time_baseline(command, expected, students) for name, command in commands.items()}
    row(f"{len(students)} {work}", time_grade(assignment, folder), baselines, target)


def row(work, ours, baselines, target):
    def cell(seconds, passed):
        return f"{seconds:.2f} s ({passed:.0f})"

    others = ", ".join(f"{name} {cell(*result)}" for name, result in baselines.items())
    print(f"| {work} | {cell(*ours)} | {others} | {min(baselines.values())[0] / ours[0]:.1f}x | {target} |", flush=True)


def sized(size):
    return max(3, round(size * options.scale))


def networks(scratch):
    for kind in NAMES:
        expected = open_assignment(kind).shape.appeal_files()
        write_files(scratch / kind, {name: text.encode() for name, text in expected.items()})
    classes = [
        *((f"Java, a third wrong, {k}", k, "java", a_third_wrong(k, "java", sized(100)), 100, "4x") for k in NAMES),
        ("correct Java, hebb", "hebb", "java", correct("hebb", "java"), 100, "6x"),
        ("correct Java, neuralnet", "neuralnet", "java", correct("neuralnet", "java"), 100, "10x"),
        *((f"correct Python, {k}", k, "python", correct(k, "python"), 200, "2x") for k in NAMES),
    ]
    for work, kind, language, programs, size, target in classes:
        folder = write_class(scratch / work, programs, sized(size))
        compare(work, kind, folder, recipes(kind, language), scratch / kind, target)

    for kind in NAMES:
        one, commands = samples(kind) / "right-java", recipes(kind, "java")
        turns = [
            [(nngrade("check", kind, one), 1), *(time_baseline(c, scratch / kind, [one]) for c in commands.values())]
            for _ in range(9)
        ]
        ours, *others = map(statistics.median_low, zip(*turns, strict=True))
        row(f"one `check` of Java, {kind}", ours, dict(zip(commands, others, strict=True)), "1.5x")


def real_classes(corpus):
    """The first students of each, on the cases that nngrade drew."""
    for task in tasks(corpus, [REAL_JAVA, "refactory"]):
        task.init()
        for student in sorted((task.source / "class").iterdir())[sized(100) :]:
            shutil.rmtree(student)
        if task.name == REAL_JAVA:
            settings = task.folder / "assignment.toml"
            settings.write_text(settings.read_text().replace("count = 300", f"count = {JAVA_CASES}"))
        cases, expected = open_assignment(task.folder).key.cases, task.scratch / "expected"
        if task.name == REAL_JAVA:
            expected.write_text(json.dumps([(case.typed, case.answer.printed) for case in cases]))
            commands, target = {"one java for each case": python(BASELINES / "each_case.py")}, "20x"
        else:
            expected.write_text(repr([(case.function, case.arguments, case.answer.value) for case in cases]))
            alone = ("-qx", "-c", os.devnull, "-p", "no:cacheprovider", BASELINES / "each_call.py")
            commands, target = {"pytest": f"PYTEST_DISABLE_PLUGIN_AUTOLOAD=1 {python('-m', 'pytest', *alone)}"}, "3x"
        compare(
            f"real, {task.name}, {len(cases)} cases", task.folder, task.source / "class", commands, expected, target
        )


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("corpus", nargs="?", type=Path)
parser.add_argument("--scale", type=float, default=1, help="multiplies the size of every class")
parser.add_argument("--junit", default="/usr/share/java/junit4.jar:/usr/share/java/hamcrest.jar")
options = parser.parse_args()

nngrade("doctor")  # builds the drivers, as the first use on a machine does
print("| Work | nngrade (how many pass) | Baselines | Against the faster | Target |\n|---|---|---|---|---|")
with tempfile.TemporaryDirectory() as temporary:
    networks(Path(temporary))
if options.corpus:
    real_classes(options.corpus)
