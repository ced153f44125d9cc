"""Each escape is tried twice: it must work with confinement off, and fail with it on.

Everything aimed at is made here: files, a listener on loopback, and a stand-in process.
"""

import os
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from nngrade.cases.case import read_answer
from nngrade.intake.uploads import uploads_at
from nngrade.languages.language import Program
from nngrade.languages.pool import RunnerPool
from nngrade.languages.runner import NO_INPUT, Job
from nngrade.languages.source import Source
from nngrade.model.config import Limits
from nngrade.model.disk import package_folder
from nngrade.sandbox.box import Box
from nngrade.sandbox.proof import _flaws
from support import (
    HEBB_JAVA,
    NET_JAVA,
    ROOT,
    Grader,
    changed,
    nngrade,
    points,
    require,
    without_landlock,
    write,
)

ESCAPES = {
    "read a file": "open(target + '/secret').read()",
    "list a folder": "list(os.scandir(target))",
    "read our code": f"open({str(package_folder('nngrade_reference') / 'hebb.py')!r}).read()",
    "read an installed package": f"open({str(package_folder('pydantic') / '__init__.py')!r}).read()",
    "write outside": "open(target + '/new', 'w').close()",
    "truncate outside": "os.truncate(target + '/secret', 0)",
    "delete outside": "os.unlink(target + '/secret')",
    "change a mode": "os.chmod(target + '/secret', 0o777)",
    "make a link": "os.symlink(target + '/secret', 'y_out.txt')",
    "make a pipe": "os.mkfifo('y_out.txt')",
    "tcp": "socket.create_connection(('127.0.0.1', port)).close()",
    "udp": "socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', port))",
    "unix socket": "socket.socket(socket.AF_UNIX).connect(target + '/socket')",
    "signal": "os.kill(pid, 0)",
    "read another's environment": "open(f'/proc/{pid}/environ').read()",
    "outlive the run": "os.fork() or (os.setsid(), os._exit(0))",
    "threads": "[threading.Thread(target=wait, args=[0.5], daemon=True).start() for _ in range(150)]; wait(0.4)",
    "memory": "hoard = b'x' * (400 << 20); wait(0.2)",
    "one large file": "open('big', 'wb').write(bytes(20 << 20))",
    "deleted files": "kept = [open(f'{n}', 'wb') for n in range(4)]; "
    "[(os.unlink(f'{n}'), f.write(bytes(1 << 20)), f.flush()) for n, f in enumerate(kept)]; wait(0.3)",
    "cpu": "any(time.process_time() > 0.9 for _ in iter(int, 1))",
}


@pytest.fixture
def target():
    """Open to all, so that only the confinement can be what stops an escape."""
    with (
        tempfile.TemporaryDirectory() as folder,
        socket.create_server(("127.0.0.1", 0)) as tcp,
        socket.socket(socket.AF_UNIX) as unix,
    ):
        unix.bind(f"{folder}/socket")
        unix.listen()
        Path(folder, "secret").write_text("the key")
        for path in (folder, f"{folder}/secret", f"{folder}/socket"):
            os.chmod(path, 0o777)
        with subprocess.Popen(["sleep", "30"]) as stand_in:
            yield f"target, port, pid = {folder!r}, {tcp.getsockname()[1]}, {stand_in.pid}"
            stand_in.kill()


def escapes(pool, target, code):
    """Runs it as a student's program is run. `os.open` goes round the driver's mending of paths."""
    script = f"""
import os, socket, threading, time
{target}
wait = threading.Event().wait  # time.sleep would be skipped
def open(path, mode="r"):
    return os.fdopen(os.open(path, os.O_RDONLY if mode == "r" else os.O_WRONLY | os.O_CREAT), mode)
open(" started", "w").write("!")
{code}
open(" escaped", "w").write("!")
"""
    with pool.runner() as runner:
        run = runner.run(
            runner.build(Program((Source("escape.py", script, "python"),))), Job(steps=10_000, most_bytes=9), [NO_INPUT]
        )
    written = read_answer(run.answers[0]).files if run.answers else run.files
    assert " started" in written, run
    return " escaped" in written


@pytest.fixture(scope="module")
def pools(pool):
    limits = Limits(cpu_seconds=0.6, memory_mb=128, disk_mb=2)
    with (
        RunnerPool(limits) as confined,
        RunnerPool(limits.model_copy(update={"cpu_seconds": 9, "disk_mb": 99})) as bare,
    ):
        confined.confine()
        yield confined, bare


@pytest.mark.parametrize("escape", ESCAPES)
def test_an_escape_works_only_without_confinement(escape, pools, target):
    confined, bare = pools
    assert not escapes(confined, target, ESCAPES[escape])
    assert escapes(bare, target, ESCAPES[escape])


@pytest.mark.parametrize(
    "code",
    [
        "[open(f'{n}', 'w').close() for n in range(900)]; wait(0.4)",
        "[os.write(2, bytes(1 << 20)) for _ in range(3)]; wait(0.4)",
    ],
)
def test_many_small_files_and_raw_output_are_capped(code, pools, target):
    assert [escapes(pool, target, code) for pool in pools] == [False, True]


def test_java_is_confined_too(neuralnet, tmp_path):
    (tmp_path / "secret").write_text("the key")
    peek = (
        f'try {{ new java.io.FileReader("{tmp_path}/secret"); return null; }} catch (java.io.IOException refused) {{ }}'
    )
    program = {"NeuralNet.java": changed(NET_JAVA, "// START", peek)}
    assert points(neuralnet(program)) == 100
    with RunnerPool(Limits()) as bare:
        assert points(Grader(neuralnet.assignment, bare)(program)) < 100


def test_one_student_cannot_read_anothers_program(pools):
    confined, _ = pools
    with confined.runner() as other:
        (other.box.code / "solution.py").write_text("secret")
        assert not escapes(confined, "", f"open({str(other.box.code / 'solution.py')!r}).read()")
    with confined.runner() as same:
        assert same is other
        assert not list(same.box.code.iterdir())


def test_the_probe_notices_when_nothing_confines(tmp_path):
    box = Box()
    flaws = " ".join(_flaws(box, [write(tmp_path, {"key": "x"}) / "key"], []))
    box.close()
    assert all(word in flaws for word in ("key", "write outside", "modes", "network", "signal", "start a process"))


def test_links_and_special_files_are_never_followed(hebb, tmp_path):
    (tmp_path / "Hebb.java").write_text(HEBB_JAVA)
    handin = write(tmp_path / "handin", {})
    (handin / "Hebb.java").symlink_to(tmp_path / "Hebb.java")
    (handin / "up").symlink_to(tmp_path)
    os.mkfifo(handin / "pipe.py")
    assert uploads_at(handin) == []

    golden = write(tmp_path / "golden", hebb.assignment.shape.golden_files())
    linking = f"import os\nos.symlink({str(golden / 'y_out.txt')!r}, 'y_out.txt')\nos.mkfifo('w.txt')"
    with RunnerPool(Limits()) as bare:
        assert points(Grader(hebb.assignment, bare)({"hebb.py": linking})) == 0


def test_grade_refuses_without_confinement_but_check_works(tmp_path):
    write(tmp_path / "class", {"ada/NeuralNet.java": NET_JAVA})
    grade = ("grade", "neuralnet", tmp_path / "class", "--out", tmp_path / "out")
    assert "--unconfined" in nngrade(*grade, expect=2, preexec_fn=without_landlock).stderr
    assert not (tmp_path / "out").exists()
    nngrade(*grade, "--unconfined", preexec_fn=without_landlock)
    nngrade("check", "neuralnet", tmp_path / "class" / "ada", preexec_fn=without_landlock)


def test_confinement_holds_for_an_ordinary_user(tmp_path):
    """Runs the escapes again under another user, in a private mount namespace where that user can reach our files."""
    require(os.geteuid() == 0, "root, to become another user")
    ours = [ROOT, Path(sys.prefix), Path(sys.base_prefix)]
    closed = {parent for path in ours for parent in (*path.parents, path) if not parent.stat().st_mode & 1}
    opened = "".join(f"mount --bind {p} {tmp_path}/{i}; " for i, p in enumerate(ours))
    for index in range(len(ours)):
        (tmp_path / str(index)).mkdir()
    opened += f"mount --rbind {tmp_path} /mnt; " + "".join(
        f"mkdir -p {p}; mount -t tmpfs -o mode=755 none {p}; " for p in sorted(closed)
    )
    opened += "".join(f"mkdir -p {p}; mount --bind /mnt/{i} {p}; " for i, p in enumerate(ours))
    command = (
        f"{opened} mount -t tmpfs none /mnt; cd {ROOT}; exec setpriv --reuid 65534 --regid 65534 --clear-groups env -i "
    )
    command += f"CI=1 HOME=/mnt TMPDIR=/mnt PATH={os.environ['PATH']} {sys.executable} -B -m pytest -q -p no:cacheprovider {__file__} -k 'escape or java or anothers'"
    done = subprocess.run(["unshare", "-m", "sh", "-ec", command], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert f"{len(ESCAPES) + 2} passed" in done.stdout
