"""When a container is used, and how. A stand-in engine runs the real worker on this machine."""

import json
import os
import signal
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from marking_page import wait_until
from nngrade.container.client import ContainerConverter
from nngrade.drawing.converting import CannotDraw
from support import NET_JAVA, NET_PYTHON, changed, grades_in, nngrade, processes, write

AS_ON_A_MAC = [
    sys.executable,
    "-c",
    "import types, nngrade.cli, nngrade.sandbox.proof as p; p.sys = types.SimpleNamespace(platform='darwin'); nngrade.cli.main()",
]
ENGINE = f"""#!{sys.executable}
import json, os, sys
from pathlib import Path
here, (verb, *rest) = Path(__file__).parent, sys.argv[1:]
with (here / "calls").open("a") as calls:
    print(json.dumps(sys.argv[1:]), file=calls)
if (here / f"no-{{verb}}").exists():
    sys.exit(f"cannot {{verb}}")
if verb == "build":
    files = [path.relative_to(rest[-1]).as_posix() for path in Path(rest[-1]).rglob("*")]
    (here / rest[-2].partition(":")[2]).write_text(json.dumps(files))
if verb == "image":
    sys.exit(not (here / rest[-1].partition(":")[2]).exists())
if verb == "run":
    os.execv(sys.executable, [sys.executable, *rest[rest.index("-m") :]])
"""
CLASS = {"ada/NeuralNet.java": NET_JAVA, "bo/net.py": changed(NET_PYTHON, ">= 0.5", "> 0.5")}


@pytest.fixture
def engine(tmp_path, monkeypatch, pool):
    folder = write(tmp_path / "engine", {"docker": ENGINE})
    (folder / "docker").chmod(0o755)
    monkeypatch.setenv("NNGRADE_ENGINE", str(folder / "docker"))
    monkeypatch.chdir(write(tmp_path, {f"mon café/{path}": text for path, text in CLASS.items()}))
    return folder


def calls(engine, verb):
    made = map(json.loads, (engine / "calls").read_text().splitlines()) if (engine / "calls").exists() else []
    return [call for call in made if call[0] == verb]


def test_a_mac_grades_in_a_container_with_the_same_command_and_results(engine):
    grade = ("grade", "neuralnet", "mon café", "--out")
    direct = nngrade(*grade, "direct").stdout
    assert not calls(engine, "run")
    done = nngrade(*grade, "results", command=AS_ON_A_MAC)
    assert (done.stdout, grades_in(Path("results"))) == (direct.replace("direct", "results"), grades_in(Path("direct")))
    assert "Building nngrade's image with Docker" in done.stderr
    assert "0 run" in nngrade(*grade, "results", command=AS_ON_A_MAC).stdout

    ((*_, image, _),) = calls(engine, "build")
    options = ["run", "--rm", "--interactive", "--pull=never", "--network=none", "--cap-add=SYS_PTRACE", image]
    assert {tuple(call[: call.index("-m")]) for call in calls(engine, "run")} == {tuple(options)}
    held = json.loads((engine / image.partition(":")[2]).read_text())
    assert "Dockerfile" in held
    assert not [path for path in held if "reference" in path or "fixtures" in path]


def test_check_uses_one_for_an_instructors_folder_but_not_for_a_kit(engine):
    write(Path("hw"), {"assignment.toml": 'kind = "neuralnet"\ntitle = "Homework"\n[rubric]\nresults = 100'})
    nngrade("handout", "neuralnet", "--out", "kit.zip")
    zipfile.ZipFile("kit.zip").extractall("kit")
    for assignment in ("kit/checker/assignment", "neuralnet"):
        nngrade("check", assignment, "mon café/bo", command=AS_ON_A_MAC, expect=1)
    nngrade("check", "hw", "mon café/bo", "--unconfined", command=AS_ON_A_MAC, expect=1)
    assert not calls(engine, "run")
    assert (
        json.loads(nngrade("check", "hw", "mon café/bo", "--json", command=AS_ON_A_MAC, expect=1).stdout)["score"] == 80
    )
    nngrade("check", "neuralnet", "mon café/ada", "--container")
    assert len(calls(engine, "run")) == 2


@pytest.mark.parametrize(
    ("broken", "status", "words"),
    [
        ("docker", 2, "install Docker Desktop or Podman, or pass --unconfined"),
        ("no-info", 2, "Docker is installed but does not answer, so start it"),
        ("no-build", 3, "could not build nngrade's image"),
        ("no-run", 3, "The container stopped. cannot run"),
    ],
)
def test_what_is_missing_is_named_and_nothing_is_graded(engine, broken, status, words):
    (engine / broken).unlink() if broken == "docker" else (engine / broken).touch()
    done = nngrade("grade", "neuralnet", "mon café", "--out", "results", command=AS_ON_A_MAC, expect=status)
    assert words in done.stderr
    assert not Path("results").exists()


def test_ctrl_c_keeps_what_is_done_and_leaves_no_container(engine):
    write(Path("class"), {f"s{n}/net.py": f"{NET_PYTHON}# {n}" for n in range(200)})
    command = ["env", "--default-signal", *AS_ON_A_MAC, "grade", "neuralnet", "class", "--out", "out"]
    with subprocess.Popen(command, start_new_session=True) as run:
        wait_until(lambda: any(Path("out/.nngrade/records").glob("*.json")))
        workers = [pid for pid, (parent, _) in processes().items() if parent == run.pid]
        os.killpg(run.pid, signal.SIGINT)
    records = [path.read_text() for path in Path("out/.nngrade/records").glob("*.json")]
    assert (run.returncode, 0 < len(records) < 200, "fault" in "".join(records)) == (130, True, False)
    assert workers
    assert not processes().keys() & workers


def test_a_document_is_drawn_in_one_only_where_it_must_be(engine, monkeypatch):
    from PIL import Image

    Image.new("RGB", (60, 40)).save("a.pdf")
    for platform, runs in [("linux", 0), ("darwin", 1)]:
        monkeypatch.setattr("nngrade.sandbox.proof.sys.platform", platform)
        converter = ContainerConverter([], print)
        assert converter.draw(Path("a.pdf").read_bytes(), ".pdf", needs_office=False).pictures[0][:2] == b"\xff\xd8"
        with pytest.raises(CannotDraw, match="damaged"):
            converter.draw(b"%PDF", ".pdf", needs_office=False)
        converter.close()
        assert len(calls(engine, "run")) == runs
