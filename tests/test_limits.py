"""Input past each stated limit is refused, by a process that has little memory to do it in."""

import gzip
import resource

import pytest

from nngrade.assignments.registry import built_in
from nngrade.basics.disk import files_under
from support import NET_PYTHON, as_zip, nngrade, write


def capped(*arguments, expect):
    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (500 << 20, 500 << 20))

    done = nngrade(*arguments, expect=expect, preexec_fn=cap, timeout=60)
    return " ".join((done.stdout + done.stderr).split())


def sparse(path, size):
    with path.open("wb") as file:
        file.truncate(size)
    return path


@pytest.mark.parametrize(
    ("make", "said"),
    [
        (lambda: {"a.tar.gz": gzip.compress(bytes(10**7)) * 500}, "100 MB"),
        (lambda: {f"{n}.zip": as_zip({"a.txt": bytes(40_000_000)}) for n in range(3)}, "100 MB"),
        (lambda: {"a.zip": as_zip({f"{n}.txt": "" for n in range(10_001)})}, "10,000 files"),
        (lambda: {f"{n}.py": "x = 1" for n in range(301)}, "300 source files"),
        (lambda: {"a.py": NET_PYTHON + "#" * 2_000_000}, "2 MB of source"),
    ],
    ids=["gzip bomb", "zips together", "files", "sources", "source size"],
)
def test_a_hand_in(make, said, tmp_path):
    assert said in capped("check", "neuralnet", write(tmp_path, make()), expect=1)


def test_a_huge_file_is_not_read(tmp_path):
    assert "100 MB" in capped("check", "neuralnet", sparse(tmp_path / "a.zip", 10**10), expect=1)


@pytest.mark.parametrize("name", ["course/assignment.toml", "course/data/test_data.txt", "roster.csv", "out/marks.csv"])
def test_an_instructors_file(name, tmp_path):
    write(tmp_path / "course", files_under(built_in("hebb")))
    write(tmp_path, {"class/a.py": "", "roster.csv": "Student,ID,Section,Hebb net (1)", "out/.nngrade/a": ""})
    sparse(tmp_path / name, 10**10)
    course, submissions, out, roster = (tmp_path / part for part in ("course", "class", "out", "roster.csv"))
    assert "is larger than" in capped("grade", course, submissions, "--out", out, "--roster", roster, expect=2)
