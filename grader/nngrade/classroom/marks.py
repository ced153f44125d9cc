"""A class's marks. The history is the record; marks.csv is a copy to edit, and is merged into it when saved.

Each row of marks.csv names the revision that it was written from. That tells a cell that a person changed from
one that is merely out of date, so an old copy can be saved over the file without undoing anything.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence

from nngrade.basics.errors import InUse, UsageError
from nngrade.basics.text import printable, shorten, unix_lines
from nngrade.classroom.history import HAND_IN, NO_HAND_IN, History, Revision
from nngrade.classroom.mark_cells import as_mark, conflict, is_same, mark_columns, stale_columns, wanted_instead
from nngrade.classroom.marks_sheet import MarksSheet
from nngrade.classroom.store import MARKS, Store
from nngrade.model.config import Config
from nngrade.model.grade import Mark


class Outdated(UsageError):
    """Someone else saved marks since these were read."""


class Marks:
    def __init__(self, store: Store, config: Config, names: Mapping[str, str], handins: Mapping[str, str]) -> None:
        """`names` and the versions in `handins` are by student. Nothing is written until `save`."""
        self._store, self._config, self._columns = store, config, mark_columns(config)
        self.history = History(store.history)
        self.names = dict.fromkeys(self.history.latest, "") | dict(names)
        owners = {name: revision.id for name, revision in self.history.revisions.items()}
        self._sheet = MarksSheet(store.marks, self._columns, self.names, owners)
        self.is_in_use = False
        """Another program holds marks.csv, so it is only an old copy for now."""
        self.kept: list[str] = []
        """Students with marks that the saved file lacked."""
        for id, version in handins.items():
            if self.history.of(id).cell(HAND_IN) != version:
                self.history.add(id, HAND_IN, version, "grade")
        for id in self._sheet.numbers:
            self._merge(id)
        for id in dict.fromkeys([*self._sheet.numbers, *names, *self.marked()]):
            self._show(id, note_kept=True)
            if id in self.history.latest and id not in names:  # dropped, or now known by another id
                self._sheet.remove_if_unused(id)

    def marked(self) -> list[str]:
        """Whether or not they are in the class."""
        return [id for id, revision in self.history.latest.items() if any(map(revision.cell, self._columns))]

    def mark(self, id: str) -> Mark:
        revision = self.history.of(id)
        for column in self._columns:  # the rubric may have shrunk since
            self._check_row(id, column, revision.cell(column))
        return as_mark(revision, self._config)

    def by_student(self) -> dict[str, Mark]:
        return {id: self.mark(id) for id in self.marked()}

    def own_columns(self) -> list[str]:
        return self._sheet.own_columns()

    def set(self, id: str, cells: Mapping[str, str], how: str, versions: Mapping[str, str] | None = None) -> None:
        """Each value judges the present hand-in, unless `versions` says otherwise."""
        for column, cell in cells.items():
            now, cell = self.history.of(id), _tidy(cell)
            version = (versions or {}).get(column, now.handin)
            if column not in self._columns:
                raise UsageError(f"{shorten(column, 40)} is not a mark of this assignment.")
            self.check(column, cell)
            if cell != now.cell(column) or (cell and version != now.versions[column]):
                self.history.add(id, column, cell, how, version)
        self._show(id)

    def put_back(self, earlier: Revision, columns: Iterable[str], how: str) -> None:
        self.set(earlier.id, {column: earlier.cell(column) for column in columns}, how, earlier.versions)

    def hand_over(self, members: Mapping[str, Sequence[str]]) -> None:
        """Moves each id's marks to the students whose work it turned out to be, one of whom may have that id."""
        teams = {id: self.history.of(id) for id in members}
        for id in members:
            self.set(id, dict.fromkeys(self._columns, ""), "grade")
        for id, team in teams.items():
            for member in members[id]:
                columns = [column for column in self._columns if not self.history.of(member).cell(column)]
                self.put_back(team._replace(id=member), columns, "grade")

    def share_points(self, teammates: Mapping[str, Sequence[str]]) -> None:
        """Comments and excusals are personal, and stay."""
        for id, members in teammates.items():
            for member in members:
                columns = [column for column in self._config.rubric if not self.history.of(member).cell(column)]
                self.put_back(self.history.of(id)._replace(id=member), columns, "grade")

    def replaced_versions(self) -> dict[str, Collection[str]]:
        """By student: the hand-ins that a later one has taken the place of."""
        versions = defaultdict(list)
        for change in self.history.changes:
            if change.column == HAND_IN and change.old not in ("", NO_HAND_IN, self.history.of(change.id).handin):
                versions[change.id].append(change.old)
        return dict(versions)

    def is_current(self) -> bool:
        return self.history.is_current() and self._sheet.is_current()

    def save(self) -> None:
        """The history goes first: if we die between the two, marks.csv is only an old copy."""
        if self.history.unsaved or self._sheet.is_changed:
            with self._store.locked("marks"):
                if not self.is_current():
                    raise Outdated(f"{self._store.marks} kept changing while it was being read; try again.")
                self.history.save()
                try:
                    self._sheet.save()
                    self.is_in_use = False
                except InUse:
                    self.is_in_use = True

    def _merge(self, id: str) -> None:
        base = self.history.revisions.get(self._sheet.cell(id, "revision"))
        version = base.handin if base else self._sheet.cell(id, "version") or self.history.of(id).handin
        source = base.name if base else ""
        for column in filter(self._sheet.columns_as_saved.__contains__, self._columns):
            typed, now = _tidy(self._sheet.cell(id, column)), self.history.of(id).cell(column)
            taken = self.history.typed_in(id, source, column)
            # A row of the instructor's own making follows on from the last such row, and its blanks say nothing.
            before, *old_news = [base.cell(column), *taken] if base else [*taken[-1:], ""]
            if not any(is_same(column, typed, known) for known in (now, before, *old_news)):
                self._check_row(id, column, typed)
                new = typed if is_same(column, before, now) else conflict(now, typed)
                self.history.add(id, column, new, MARKS, version, source, typed)
        if base and "version" in self._sheet.columns_as_saved and not self._sheet.cell(id, "version"):
            self._confirm(base)

    def _confirm(self, base: Revision) -> None:
        """Emptying `version` keeps the marks that the row showed, for the hand-in of that time."""
        for column in stale_columns(base, self._config):
            now = self.history.of(base.id)
            if (now.cell(column), now.versions[column]) == (base.cell(column), base.versions[column]):
                self.history.add(base.id, column, base.cell(column), MARKS, base.handin)

    def _show(self, id: str, *, note_kept: bool = False) -> None:
        now = self.history.of(id)
        cells = {column: now.cell(column) for column in self._columns}
        self._sheet.set(id, {})
        if note_kept and not all(is_same(c, _tidy(self._sheet.cell(id, c)), cell) for c, cell in cells.items()):
            self.kept.append(id)
        judged = [now.versions[column] for column in stale_columns(now, self._config)]
        about = {"version": judged[0] if judged else now.cell(HAND_IN), "revision": now.name}
        self._sheet.set(id, {"name": self.names.get(id) or self._sheet.cell(id, "name"), **cells, **about})

    def check(self, column: str, cell: str) -> None:
        if wanted := wanted_instead(column, cell, self._config):
            raise UsageError(f'{column} is "{shorten(cell, 40)}", but should be {wanted}.')

    def _check_row(self, id: str, column: str, cell: str) -> None:
        try:
            self.check(column, cell)
        except UsageError as reason:
            raise self._sheet.refusal(self._sheet.numbers[id], str(reason)) from None


def _tidy(cell: str) -> str:
    """As it will read after a trip through the file."""
    return cell and printable(unix_lines(cell)).strip()
