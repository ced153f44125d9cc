"""Run by scripts/rehearse-container, with a real Podman and the real Dockerfile."""

import json
import subprocess
from pathlib import Path

import pyseccomp  # noqa: F401  (it starts a process as it loads, so it must load before Popen is changed)
import pytest

import escapes
from nngrade.assignments.registry import built_in_names
from nngrade.container.client import Worker
from nngrade.container.engine import FOR_DOCUMENTS, FOR_PROGRAMS, find_engine
from nngrade.container.messages import Order
from support import grades_in, nngrade, without_landlock

KERNELS = pytest.mark.parametrize("kernel", [None, without_landlock], ids=["Landlock", "no Landlock"])
SURROUNDINGS = """
import json, os, stat
folders = [os.path.join(parent, name) for top in os.listdir("/") if top not in ("proc", "sys")
           for parent, names, _ in os.walk("/" + top) for name in [".", *names]]
open_to_all = [path for path in folders if os.lstat(path).st_mode & (stat.S_IFLNK | 2) == 2 and os.access(path, os.W_OK)]
print(json.dumps([open_to_all, os.listdir("/sys/class/net"), "CANVAS_TOKEN" in os.environ]))
"""


def in_the_container(code, kernel):
    engine = find_engine()
    command = [*engine.run_command(engine.image(FOR_PROGRAMS, print)), "-c", code]
    return json.loads(subprocess.check_output(command, input=b"", preexec_fn=kernel))


def scores(folder):
    return {id: (grade["score"], grade["status"]) for id, grade in grades_in(folder).items()}


@pytest.fixture(scope="module")
def direct(tmp_path_factory):
    nngrade("demo", "--out", out := tmp_path_factory.mktemp("direct"))
    return out


@KERNELS
def test_no_escape_works(kernel):
    confinement, confined, bare = in_the_container(Path(escapes.__file__).read_text(), kernel)
    assert ("Landlock" in confinement, confined, bare) == (kernel is None, [], list(escapes.ESCAPES))


def test_it_has_no_open_folder_no_network_and_no_token(monkeypatch):
    monkeypatch.setenv("CANVAS_TOKEN", "secret")
    assert in_the_container(SURROUNDINGS, None) == [[], ["lo"], False]


@KERNELS
def test_the_demo_gets_the_same_grades(kernel, direct, tmp_path):
    nngrade("demo", "--container", "--out", tmp_path / "mes résultats", preexec_fn=kernel)
    for kind in built_in_names():
        assert scores(tmp_path / "mes résultats" / kind) == scores(direct / kind)


def test_without_landlock_it_is_used_unasked():
    assert "a Podman container, and in it a throwaway user" in nngrade("doctor", preexec_fn=without_landlock).stdout


@KERNELS
def test_an_office_document_is_drawn(kernel, monkeypatch):
    engine, start = find_engine(), subprocess.Popen
    image = engine.image(FOR_DOCUMENTS, print)
    monkeypatch.setattr(subprocess, "Popen", lambda *given, **options: start(*given, **options, preexec_fn=kernel))
    worker = Worker(engine, image, "draw", Order())
    reply = worker.ask(Order(document=rb"{\rtf1 Start, train, test.}", suffix=".rtf", needs_office=True))
    worker.close()
    assert (reply.problem, reply.pages) == ("", 1)
