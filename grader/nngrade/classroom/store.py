"""The results folder. Each file in it is replaced whole, so a run may die at any moment.

    .nngrade/class.json      the assignment's settings, who handed in, and the roster
    .nngrade/records/        the facts about each hand-in
    .nngrade/history.jsonl   every change to a mark; it only grows
    .nngrade/written.txt     the files that we wrote, so that no other is touched
    .nngrade/markers/        who has which hand-in open in `review`
    .nngrade/canvas.json     what Canvas held, and in downloads/ its files
    staff/NAME.zip           a copy of each hand-in, with what a wrong program wrote
    marks.csv                the marks, for the instructor to edit
Everything else is a view, and can be made again from these.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Literal
from zipfile import BadZipFile, ZipFile

from filelock import FileLock, Timeout
from pydantic import ValidationError

from nngrade.basics.disk import digest, file_name, write_whole, zipped
from nngrade.basics.errors import UsageError
from nngrade.classroom.written import WrittenFiles
from nngrade.examiner import Examined
from nngrade.lms.download import FOLDERS
from nngrade.lms.roster import Roster
from nngrade.model.base import Model
from nngrade.model.config import Config
from nngrade.model.record import Record
from nngrade.model.submission import Submission

INTEGRITY = "integrity.html"
HANDED_IN = "handed-in/"
MARKS = "marks.csv"
EXPECTED = "staff/expected.data.zip"
ALWAYS_WRITTEN = ("index.html", "grades.json", "grades.csv", "grades.xlsx", INTEGRITY, EXPECTED)


class ClassList(Model):
    format: Literal[1] = 1
    config: Config
    lms: str = ""
    address: str = ""
    """Set while the class comes straight from Canvas, and so goes back by `publish`."""
    submissions: list[Submission] = []
    roster: Roster | None = None
    unplaced: list[str] = []
    unknown_accommodations: list[str] = []
    """The rows of the accommodations file that fit nobody."""
    faults: dict[str, str] = {}
    """By hand-in: why the last run could not check it again, so that its earlier record stands."""

    @property
    def returns(self) -> list[str]:
        """The files that go back to the LMS."""
        return ["gradebook.csv"] * bool(self.roster) + ["feedback.zip"] * (self.lms != FOLDERS and not self.address)


class Integrity(Model):
    """What the integrity page was made from, and how many groups it shows."""

    facts: str = ""
    groups: int = 0
    handins: dict[str, int] = {}
    """The number of each flagged hand-in's group."""


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.private = folder / ".nngrade"
        self.marks = folder / MARKS
        self.history = self.private / "history.jsonl"

    @property
    def marking_port(self) -> int:
        """Always the same for this folder, so that its pages can link to `review`."""
        return 20_000 + int(digest(str(self.folder.resolve())), 16) % 10_000

    def create(self) -> None:
        if self.folder.exists() and not self.folder.is_dir():
            raise UsageError(f"{self.folder} is a file, not a folder.")
        taken = [name for name in (MARKS, *ALWAYS_WRITTEN) if (self.folder / name).exists()]
        if taken and not self.private.exists():
            raise UsageError(f"{self.folder} is not a results folder, and its {taken[0]} would be overwritten.")
        for folder in (self.private / "records", self.folder / "students", self.folder / "staff"):
            folder.mkdir(parents=True, exist_ok=True)

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Only one nngrade at a time may use `written`."""
        with self.locked():
            self.written = WrittenFiles(self.folder, self.private / "written.txt", self._files_of_format_one)
            yield

    def _files_of_format_one(self) -> list[str]:
        """Format 1 may come without a list of its files."""
        if not (class_list := self.read_class()):
            return []
        ids = [submission.id for submission in class_list.submissions]
        ids += [person.id for person in class_list.roster.people] if class_list.roster else []
        return [
            *ALWAYS_WRITTEN,
            *class_list.returns,
            *(f"{folder}/{file_name(id)}.html" for id in ids for folder in ("students", "staff")),
            *(f"staff/{record.stem}.zip" for record in (self.private / "records").glob("*.json")),
        ]

    @contextmanager
    def locked(self, name: str = "run", wait: float = 5) -> Iterator[None]:
        try:
            with FileLock(self.private / f"{name}.lock", timeout=wait):
                yield
        except Timeout:
            raise UsageError(f"Another nngrade is working in {self.folder}; try again when it has finished.") from None

    def sweep(self) -> None:
        """Removes what a killed run left half-written."""
        for folder in (self.private, self.private / "records", self.folder / "students", self.folder / "staff"):
            for partial in folder.glob(".[0-9]*-[0-9]*.partial"):
                partial.unlink()

    def read_class(self) -> ClassList | None:
        try:
            return ClassList.model_validate_json((self.private / "class.json").read_bytes())
        except (FileNotFoundError, NotADirectoryError):
            return None
        except ValidationError:
            raise UsageError(f"{self.private / 'class.json'} is damaged, or was written by a newer nngrade.") from None

    def write_class(self, class_list: ClassList) -> None:
        write_whole(self.private / "class.json", class_list.model_dump_json(), durable=True)

    def class_stamp(self) -> int:
        """Changes whenever the class is graded again."""
        path = self.private / "class.json"
        return path.stat().st_mtime_ns if path.exists() else 0

    def read_graded(self) -> tuple[ClassList, dict[str, Record]]:
        class_list = self.read_class()
        if not class_list or not class_list.submissions:
            raise UsageError(f"{self.folder} holds no results; make them with `nngrade grade`.")
        handins = dict.fromkeys(submission.handin for submission in class_list.submissions)
        if len(records := self.read_records(handins)) < len(handins):
            raise UsageError(f"Some results in {self.folder} are missing; run `nngrade grade` again.")
        return class_list, records

    def read_integrity(self) -> Integrity:
        with suppress(FileNotFoundError, ValidationError):
            return Integrity.model_validate_json((self.private / "integrity.json").read_bytes())
        return Integrity()

    def write_integrity(self, integrity: Integrity) -> None:
        write_whole(self.private / "integrity.json", integrity.model_dump_json())

    def read_records(self, handins: Iterable[str]) -> dict[str, Record]:
        """A damaged record is as good as none: its hand-in is simply run again."""
        records = {}
        for handin in handins:
            with suppress(FileNotFoundError, ValidationError):
                records[handin] = Record.model_validate_json(self._record(handin).read_bytes())
        return records

    def write_record(self, handin: str, examined: Examined) -> None:
        files = [(HANDED_IN + path, data) for path, data in examined.handed_in.items()]
        files += [(f"written/{path}", data[:1_000_000]) for path, data in examined.written.items()]
        self.written.write(archive_of(handin), zipped(files, compress=False))
        write_whole(self._record(handin), examined.record.model_dump_json(exclude_defaults=True))

    def handed_in(self, handin: str) -> dict[str, bytes]:
        """Our copy of its files; nothing if that has been removed or damaged."""
        with suppress(FileNotFoundError, BadZipFile), ZipFile(self.folder / archive_of(handin)) as archive:
            names = [name for name in archive.namelist() if name.startswith(HANDED_IN)]
            return {name.removeprefix(HANDED_IN): archive.read(name) for name in names}
        return {}

    def _record(self, handin: str) -> Path:
        return self.private / "records" / f"{file_name(handin)}.json"


def archive_of(handin: str) -> str:
    return f"staff/{file_name(handin)}.zip"
