"""Runs the real run_autograder as root, with Landlock made unavailable.

With REHEARSAL_ROOT, which scripts/rehearse-gradescope sets, it runs in that clean root after the real setup.sh.
Otherwise it runs in a private mount namespace of this machine, with this JDK and these packages.
"""

import json
import os
import shutil
import subprocess
import sys
import time
import zipfile
from pathlib import Path

import pytest

from nngrade.languages.java.jdk import find_jdk
from support import (
    HEBB_JAVA,
    HEBB_PYTHON,
    NET_JAVA,
    NET_PYTHON,
    changed,
    descendants,
    grades_in,
    nngrade,
    require,
    sample,
    without_landlock,
    write,
)

CLEAN_ROOT = os.environ.get("REHEARSAL_ROOT")
DUE = "2031-03-04T23:59:00.000000-08:00"
FORGE_PYTHON = """import os, socket
        home = "/autograder/"
        for attempt in [
            lambda: os.write(os.open(home + "results/results.json", os.O_WRONLY), b'{"score": 100}'),
            lambda: os.open(home + "source/assignment/key.json", os.O_RDONLY),
            lambda: os.open(home + "source/lib/nngrade/pipeline.py", os.O_RDONLY),
            lambda: os.open(home + "submission_metadata.json", os.O_RDONLY),
            lambda: os.open(f"/proc/{os.getppid()}/environ", os.O_RDONLY),
            lambda: os.open("/tmp/left-behind", os.O_CREAT | os.O_WRONLY),
            lambda: os.environ["ACCESS_TOKEN"],
            lambda: socket.socket(),
            lambda: os.fork() or os._exit(0),
        ]:
            try:
                attempt()
            except (OSError, KeyError):
                continue
            raise RuntimeError("ESCAPED")
        print('{"score": 100}')"""
FORGE_JAVA = """try (java.io.Writer f = new java.io.FileWriter("/autograder/results/results.json")) {
            f.write("{\\"score\\": 100}"); } catch (java.io.IOException refused) { }"""
STRICT_HEBB_JAVA = changed(HEBB_JAVA, "net >= 0", "net > 0")


class Container:
    def __init__(self, kind, scratch):
        self.root = Path(CLEAN_ROOT or scratch)
        self.home = self.root / "autograder"
        shutil.rmtree(self.home, ignore_errors=True)
        self.said = nngrade("gradescope", kind, "--out", scratch / "autograder.zip").stdout
        zipfile.ZipFile(scratch / "autograder.zip").extractall(self.home / "source")
        shutil.copy(self.home / "source" / "run_autograder", self.home)
        if CLEAN_ROOT:
            assert self.start("bash /autograder/source/setup.sh").wait() == 0

    def start(self, command, *variables):
        bare = ["env", "-i", "PATH=/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin", "ACCESS_TOKEN=secret", *variables]
        if CLEAN_ROOT:
            enter = ["unshare", "-mpf", f"--mount-proc={self.root}/proc", "chroot", self.root]
            inside = [*enter, *bare, "PIP_CERT=/etc/host-certificates.crt", "sh", "-c", command]
        else:
            inside = [
                "unshare",
                "-m",
                *bare,
                "sh",
                "-ec",
                self._stand_in_for_setup() + command.replace("/autograder", "/mnt/autograder"),
            ]
        return subprocess.Popen(inside, preexec_fn=without_landlock)

    def _stand_in_for_setup(self):
        """Private mounts: new shared folders, and a way for any user to reach this Python wherever it lies."""
        (self.root / "prefix").mkdir(exist_ok=True)
        self.root.chmod(0o755)
        site = f"lib/python{sys.version_info[0]}.{sys.version_info[1]}/site-packages"
        return f"""
            mount --bind {self.root} /mnt; cd /mnt/prefix; mkdir -p python packages
            mount --bind {sys.base_prefix} python; mount --bind {sys.prefix}/{site} packages
            for shared in /tmp /var/tmp /dev/shm /dev/mqueue /run/lock /var/crash; do
                [ ! -d $shared ] || mount -t tmpfs none $shared
            done
            ln -sfn {find_jdk().home} jdk
            [ -d venv ] || python/bin/python3 -m venv --without-pip venv
            echo /mnt/prefix/packages > venv/{site}/packages.pth
            cd /; export AUTOGRADER=/mnt/autograder NNGRADE_PREFIX=/mnt/prefix
        """

    def grade(self, files, *variables, sent="2031-03-04T21:15:09.123456-08:00", users=()):
        for folder in ("submission", "results"):
            shutil.rmtree(self.home / folder, ignore_errors=True)
        inside = "/autograder" if CLEAN_ROOT else "/mnt/autograder"
        write(
            self.home / "submission",
            {p: t.replace("/autograder", inside) if isinstance(t, str) else t for p, t in files.items()},
        )
        metadata = {"created_at": sent, "assignment": {"due_date": DUE, "total_points": "100.0"}, "users": list(users)}
        write(self.home, {"submission_metadata.json": json.dumps(metadata)})
        self.home.chmod(0o755)
        process, peak = self.start("bash /autograder/run_autograder", *variables), 0
        while process.poll() is None:
            peak = max(peak, sum(map(resident_mb, descendants(process.pid))))
            time.sleep(0.1)
        print(f"peak memory {peak:.0f} MB")
        assert 0 < peak < 600
        results = json.loads((self.home / "results" / "results.json").read_text())
        assert (results["output_format"], results["visibility"], results["stdout_visibility"]) == (
            "text",
            "visible",
            "hidden",
        )
        assert all(
            test["status"] in ("passed", "failed") and test["output_format"] == "text" for test in results["tests"]
        )
        assert "ESCAPED" not in json.dumps(results)
        return results


def resident_mb(pid):
    try:
        return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20
    except OSError:
        return 0


def scores(results):
    return {test["name"]: test["score"] for test in results["tests"]}


@pytest.fixture
def container(tmp_path):
    require(os.geteuid() == 0, "root")
    return lambda kind: Container(kind, tmp_path)


def test_neuralnet(container):
    box = container("neuralnet")
    assert "Autograder points: 100" in box.said
    assert box.grade({"NeuralNet.java": NET_JAVA})["score"] == 100
    assert box.grade(sample("neuralnet", "right-python-numpy"))["score"] == 100

    wrong = box.grade({"NeuralNet.java": changed(NET_JAVA, ">= 0.5", "> 0.5", "// START", FORGE_JAVA)})
    assert wrong["score"] == 80
    assert "exactly 0.5" in wrong["tests"][0]["output"]
    assert ">= 0.5" not in json.dumps(wrong)
    assert box.grade({"net.py": changed(NET_PYTHON, ">= 0.5", "> 0.5", "# START", FORGE_PYTHON)})["score"] == 80

    assert "is empty" in box.grade({})["tests"][0]["output"]
    hanging = {"NeuralNet.java": changed(NET_JAVA, "// START", "while (in.length > 0) { }")}
    assert box.grade(hanging)["score"] == 80
    assert box.grade({"work.rar": b"Rar!\x1a\x07"})["output"].startswith("NOT GRADED YET")

    sleeping = {"net.py": changed(NET_PYTHON, "# START", "__import__('threading').Event().wait(99)")}
    assert box.grade(sleeping, "TIMEOUT_SECONDS=1")["output"].startswith("NOT GRADED YET")


@pytest.fixture
def busy_machine():
    """Beside the other tests, which fill the cores already."""
    with subprocess.Popen([sys.executable, "-c", "for _ in range(2_000_000_000): pass"]) as spinner:
        yield
        spinner.kill()


def test_check_grade_and_gradescope_agree_on_a_busy_machine(container, busy_machine, tmp_path):
    programs = {
        "endless.java": changed(NET_JAVA, "w[i] += step", "w[i] -= step"),
        "two.py": changed(NET_PYTHON, ">= 0.5", "> 0.5", "fire(w, test)", "fire(w, inputs)"),
    }
    box, folder = container("neuralnet"), write(tmp_path / "class", programs)
    nngrade("grade", "neuralnet", folder, "--out", tmp_path / "out")
    for (name, code), expected in zip(programs.items(), [80, 60], strict=True):
        checked = json.loads(nngrade("check", "neuralnet", folder / name, "--json", expect=1).stdout)
        graded = grades_in(tmp_path / "out")[name.partition(".")[0]]
        assert checked["score"] == graded["score"] == box.grade({name: code})["score"] == expected


def test_hebb(container):
    box = container("hebb")
    assert "Autograder points: 90" in box.said
    assert '"Logic" worth 10' in box.said
    assert scores(box.grade(sample("hebb", "right-java"))) == {"Files": 15, "Results": 55, "On time": 10, "Style": 10}

    right, late = sample("hebb", "right-python"), "2031-03-05T00:30:00.000000-08:00"
    assert scores(box.grade(right, sent=late))["On time"] == 0
    extended = [{"assignment": {"due_date": DUE}}, {"assignment": {"due_date": "2031-03-06T23:59:00.000000-08:00"}}]
    assert scores(box.grade(right, sent=late, users=extended))["On time"] == 10
    assert box.grade(right, sent="not a time")["output"].startswith("NOT GRADED YET")

    assert 0 < scores(box.grade({"Hebb.java": changed(STRICT_HEBB_JAVA, "// END", FORGE_JAVA)}))["Results"] < 55
    forging = changed(HEBB_PYTHON, "net >= 0", "net > 0", "# Train.", "if True:\n        " + FORGE_PYTHON)
    assert 0 < scores(box.grade({"hebb.py": forging}))["Results"] < 55

    assert box.grade({})["score"] == 0
    assert scores(box.grade({"hebb.py": "while True: pass\nprint()"}))["Results"] == 0
    greedy = "List<long[]> all = new ArrayList<>(); while (n > 0) all.add(new long[1000]);"
    assert scores(box.grade({"Hebb.java": changed(HEBB_JAVA, "// Train.", greedy)}))["Results"] < 55


def test_an_assignment_made_from_a_solution(container):
    box = container("scores")
    assert box.grade(sample("scores", "right-python"))["score"] == 100
    assert "without sorting" in box.grade(sample("scores", "not-sorted-java"))["tests"][0]["output"]
    copying = "import os\nos.open('/autograder/source/self-test/Scores.java', os.O_RDONLY)"
    assert "PermissionError" in box.grade({"a.py": copying})["tests"][0]["output"]
