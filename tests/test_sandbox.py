"""Each escape is tried twice: it must work with confinement off, and fail with it on."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from escapes import ESCAPES, confined_and_bare, escapes, targets
from nngrade.intake.uploads import uploads_at
from nngrade.languages.pool import RunnerPool
from nngrade.model.config import Limits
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

pytestmark = pytest.mark.usefixtures("short_search")


@pytest.fixture
def target():
    with targets() as made:
        yield made


@pytest.fixture(scope="module")
def pools(pool):
    with confined_and_bare() as both:
        yield both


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
