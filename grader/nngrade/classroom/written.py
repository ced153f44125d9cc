"""Remembers what we wrote in a results folder, so that nothing else there is ever replaced or deleted."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import count
from pathlib import Path

from nngrade.basics.disk import digest, write_whole
from nngrade.basics.errors import InUse, UsageError

ANY_CONTENT = "*"


class WrittenFiles:
    def __init__(self, folder: Path, ledger: Path, earlier_files: Callable[[], Iterable[str]]) -> None:
        """`earlier_files` names what is ours in a folder that was written without a ledger."""
        self._folder, self._ledger = folder, ledger
        self._digests: dict[str, list[str]] = defaultdict(list)
        self.set_aside: list[str] = []
        self.in_use: list[str] = []
        if not ledger.exists():
            write_whole(ledger, "".join(f"\n{ANY_CONTENT} {name}" for name in earlier_files()))
        for line in ledger.read_text("utf-8", "replace").split("\n"):
            content, _, name = line.partition(" ")
            if name:
                self._digests[name].append(content)

    def names(self) -> list[str]:
        return list(self._digests)

    def check(self, names: Iterable[str]) -> None:
        for name in names:
            if name not in self._digests and (self._folder / name).exists():
                raise UsageError(f"{self._folder / name} is not nngrade's, and would be overwritten; move it.")

    def write(self, name: str, content: bytes | str) -> None:
        """A file of ours that someone has edited is kept under another name. One that is held open is left."""
        self.check([name])
        path, data = self._folder / name, content if isinstance(content, bytes) else content.encode(errors="replace")
        try:
            self._write(name, path, data)
        except (InUse, PermissionError):
            if not path.exists():
                raise
            self.in_use.append(name)

    def _write(self, name: str, path: Path, data: bytes) -> None:
        if self._is_edited(name):
            others = (path.with_stem(f"{path.stem}.edited-{number}") for number in count(1))
            self.set_aside.append(str(path.rename(next(other for other in others if not other.exists()))))
        with self._ledger.open("a", encoding="utf-8") as ledger:  # first, in case we die just after writing
            ledger.write(f"\n{digest(data)} {name}")
        write_whole(path, data)
        self._digests[name] = [digest(data)]

    def remove(self, name: str) -> None:
        if not self._is_edited(name):
            (self._folder / name).unlink(missing_ok=True)
            del self._digests[name]

    def shorten_ledger(self) -> None:
        lines = (f"\n{content} {name}" for name, contents in self._digests.items() for content in contents[-2:])
        write_whole(self._ledger, "".join(lines))

    def _is_edited(self, name: str) -> bool:
        path, known = self._folder / name, self._digests.get(name, [])
        return path.exists() and ANY_CONTENT not in known and digest(path.read_bytes()) not in known
