"""Every command on a small and a large input: seconds, and the peak memory of the largest process.

python benchmarks/scale.py [--large 5000]
"""

import argparse
import http.client
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

from classes import correct, disguised, write_class
from nngrade.assignments.registry import samples
from nngrade.basics.disk import files_under

NNGRADE = str(Path(sys.executable).with_name("nngrade"))


def timed(title, *arguments):
    started = time.perf_counter()
    process = subprocess.Popen([NNGRADE, *map(str, arguments)], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert os.waitstatus_to_exitcode(status) in (0, 1), title
    print(f"| {title} | {time.perf_counter() - started:.2f} s | {usage.ru_maxrss // 1024} MB |", flush=True)


def time_page(title, page):
    with sync_playwright() as playwright:
        tab = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        started = time.perf_counter()
        tab.goto(page.as_uri())
        tab.locator("tbody tr").first.wait_for()
        print(f"| {title} | {time.perf_counter() - started:.2f} s | |", flush=True)


def time_marking(title, out):
    """From the key to the next student's sheet, at a brisk marker's pace, with the exports following behind."""
    with subprocess.Popen([NNGRADE, "review", out, "--no-browser"], stdout=subprocess.PIPE, text=True) as server:
        url = urlsplit(server.stdout.readline().strip())

        def ask(action, **details):
            connection = http.client.HTTPConnection(url.netloc)
            body = json.dumps({"tab": "timing", **details})
            connection.request("POST", f"/do/{action}?{url.query}", body, {"Content-Type": "application/json"})
            return json.load(connection.getresponse())

        sheet, times = ask("show"), []
        for _ in range(15):
            time.sleep(1)
            started = time.perf_counter()
            marking = {"cells": {"logic": "10"}, "seen": sheet["seen"], "is_level": True}
            sheet = ask("mark", id=sheet["id"], marking=marking)
            times.append(time.perf_counter() - started)
        server.terminate()
    print(f"| {title} | {1000 * statistics.median(times):.0f} ms, worst {1000 * max(times):.0f} | |", flush=True)


def time_canvas(size, assignment, files, out):
    """Against the tests' stand-in, which shares these cores, and so with no time on a network."""
    sys.path.append(str(Path(__file__).parent.parent / "tests"))
    from canvas_stand_in import TOKEN, StandIn

    os.environ["CANVAS_TOKEN"] = TOKEN
    with StandIn().serving() as canvas:
        canvas.page_size = 100
        for id in range(1, size + 1):
            canvas.enrol(id, f"Student, {id}")
            canvas.submit(id, {name: data.decode() for name, data in disguised(files, id).items()})
        timed(f"grade from Canvas, {size} in Python", "grade", assignment, canvas.address, "--out", out)
        timed(f"publish, {size}", "publish", out, "--yes")
        assert all(map(canvas.reports, canvas.students))


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--large", type=int, default=5000)
large = parser.parse_args().large

with tempfile.TemporaryDirectory() as temporary:
    scratch = Path(temporary)
    print("| Command | Time | Memory |\n|---|---|---|")
    timed("doctor", "doctor")
    timed("init", "init", "hebb", scratch / "course")
    for command in ("reference", "handout", "gradescope"):
        timed(command, command, scratch / "course", "--out", scratch / command)
    timed("demo", "demo", "--out", scratch / "demo")
    timed("check, Python", "check", "hebb", write_class(scratch / "one", correct("hebb", "python"), 1))
    helpers = (
        f"def helper{n}(a, b):\n    c = a * {n} + b\n    for k in range(3):\n        c += k\n    return c\n\n"
        for n in range(19_000)
    )
    (right,) = files_under(samples("neuralnet") / "right-python").values()
    (scratch / "net.py").write_text(right.decode() + "".join(helpers))
    timed("check, a source of 1.8 MB", "check", "neuralnet", scratch / "net.py")

    for kind in ("perceptron", "scores"):
        timed(f"init, {kind}", "init", kind, scratch / kind)
        timed(f"validate, {kind}", "validate", scratch / kind)
    right = [files_under(samples("perceptron") / f"right-{language}") for language in ("java", "python")]
    for size in (large // 10, large):
        folder = write_class(scratch / f"class{size}", right, size)
        grade = ("grade", scratch / "perceptron", folder, "--out", f"{folder}-out")
        timed(f"grade, {size:,} perceptron in both languages", *grade)
        timed(f"regrade, {size:,}", *grade)
        time_page(f"class page in Chromium, {size:,}", Path(f"{folder}-out", "index.html"))
    for size in (20, 500):
        time_canvas(size, scratch / "perceptron", right[1], scratch / f"canvas{size}")
    for size in (100, 1000):
        timed(
            f"similarity, {size:,} Java",
            "similarity",
            write_class(scratch / f"hebb{size}", correct("hebb", "java"), size),
        )
    for size in (20, 1000):
        folder = write_class(scratch / f"marked{size}", correct("hebb", "python"), size)
        timed(f"grade, {size:,} hebb in Python", "grade", "hebb", folder, "--out", f"{folder}-out")
        time_marking(f"review, one mark in a class of {size:,}", f"{folder}-out")
