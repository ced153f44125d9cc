"""nngrade against the usual recipes, in one run, with 2 workers each.

python benchmarks/speed.py [--scale 0.2] [--junit CLASSPATH]

nngrade is confined, starts from an empty results folder, and writes every report. The baselines are
unconfined, and must pass their own tests. JUnit 4 comes from Debian's junit4 package by default.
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

from classes import correct, realistic, write_class
from nngrade.assignments.registry import open_assignment, samples
from nngrade.model.disk import write_files

BASELINES = Path(__file__).with_name("baselines").resolve()
NNGRADE = [str(Path(sys.executable).with_name("nngrade"))]
NAMES = {"hebb": "Hebb", "neuralnet": "NeuralNet"}
WORKERS = 2


def seconds(action, *arguments):
    started = time.perf_counter()
    action(*arguments)
    return time.perf_counter() - started


def recipes(kind, language):
    name = NAMES[kind]
    found = {"gradescope-utils": shlex.join([sys.executable, str(BASELINES / "run_tests.py"), name])}
    if language == "java":
        path = shlex.quote(f".:{options.junit}")
        test = shlex.quote(str(BASELINES / f"{name}Test.java"))
        found["JUnit"] = f"javac -d . -cp {path} *.java {test} && java -cp {path} org.junit.runner.JUnitCore {name}Test"
    return found


def run_baseline(command, kind, folders):
    def one(folder):
        variables = os.environ | {"EXPECTED": str(scratch / kind)}
        subprocess.run(command, shell=True, cwd=folder, env=variables, check=True, stdout=subprocess.DEVNULL)

    with ThreadPoolExecutor(WORKERS) as pool:
        list(pool.map(one, folders))


def time_baseline(command, kind, folders):
    with tempfile.TemporaryDirectory() as copy:
        return seconds(run_baseline, command, kind, [shutil.copytree(f, Path(copy, f.name)) for f in folders])


def nngrade(*arguments):
    subprocess.run([*NNGRADE, *map(str, arguments)], check=True, stdout=subprocess.DEVNULL)


def time_grade(kind, folder, *, all_right=True):
    took = seconds(nngrade, "grade", kind, folder, "--out", f"{folder}-out", "--jobs", WORKERS)
    grades = json.loads(Path(f"{folder}-out/grades.json").read_text())["grades"]
    results = [criterion for grade in grades for criterion in grade["criteria"] if criterion["id"] == "results"]
    assert not all_right or all(criterion["score"] == criterion["max_score"] for criterion in results)
    return took


def row(work, ours, baselines, target):
    others = ", ".join(f"{name} {took:.2f} s" for name, took in baselines.items())
    print(f"| {work} | {ours:.2f} s | {others} | {min(baselines.values()) / ours:.1f}x | {target} |", flush=True)


def sized(size):
    return max(2, round(size * options.scale))


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--scale", type=float, default=1, help="multiplies the size of every class")
parser.add_argument("--junit", default="/usr/share/java/junit4.jar:/usr/share/java/hamcrest.jar")
options = parser.parse_args()

with tempfile.TemporaryDirectory() as temporary:
    scratch = Path(temporary)
    for kind in NAMES:
        expected = open_assignment(kind).shape.appeal_files()
        write_files(scratch / kind, {name: text.encode() for name, text in expected.items()})
    nngrade("doctor")  # builds the drivers, as the first use on a machine does

    print("| Work | nngrade | Baselines | Against the faster | Target |\n|---|---|---|---|---|")
    for kind, language, size, target in [
        ("neuralnet", "java", 100, "8x"),
        ("hebb", "java", 100, "3x"),
        ("neuralnet", "python", 200, "2x"),
        ("hebb", "python", 200, "2x"),
    ]:
        folder = write_class(scratch / f"{kind}-{language}", correct(kind, language), sized(size))
        students = sorted(folder.iterdir())
        baselines = {name: time_baseline(command, kind, students) for name, command in recipes(kind, language).items()}
        ours = time_grade(kind, folder)
        row(f"{len(students)} correct {language.title()}, {kind}", ours, baselines, target)
        if (kind, language) == ("neuralnet", "java"):
            bare = f"javac -d . *.java {shlex.quote(str(BASELINES / 'Answers.java'))} && java Answers"
            row("the same", ours, {"one stock javac and java each": time_baseline(bare, kind, students)}, "")

    for kind in NAMES:
        one = shutil.copytree(samples(kind) / "right-java", scratch / f"one-{kind}")
        commands = recipes(kind, "java")
        turns = [
            [
                seconds(nngrade, "check", kind, one),
                *(time_baseline(command, kind, [one]) for command in commands.values()),
            ]
            for _ in range(9)
        ]
        ours, *others = map(statistics.median, zip(*turns, strict=True))
        row(f"one `check` of Java, {kind}", ours, dict(zip(commands, others, strict=True)), "1x")

    folder = write_class(scratch / "regrade", correct("neuralnet", "java"), sized(500))
    first = time_grade("neuralnet", folder)
    row(
        f"regrade of {sized(500)} Java, nothing changed",
        time_grade("neuralnet", folder),
        {"the first run": first},
        "20x",
    )

    for kind in NAMES:
        folder = write_class(scratch / f"realistic-{kind}", realistic(kind, sized(100)), sized(100))
        took = time_grade(kind, folder, all_right=False)
        print(f"| {sized(100)} mixed, a third wrong, {kind} | {took:.2f} s | | | |", flush=True)
