"""The top level of a download, whether it is a zip or a folder."""

import zipfile
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from nngrade.basics.errors import UsageError
from nngrade.intake.handin import ARCHIVES
from nngrade.intake.uploads import clean_path, is_junk, name_in_zip, uploads_at, uploads_in_zip
from nngrade.languages.registry import language_of
from nngrade.model.submission import Upload

MOST_ENTRIES = 100_000
RESULTS = ("/grades.json", "/index.html", "/staff/expected.data.zip")


@dataclass(frozen=True)
class Entry:
    name: str
    is_folder: bool
    uploads: list[Upload]
    """For a folder, with paths inside it. Empty for a link."""

    @property
    def is_results(self) -> bool:
        """Whether it is a folder that nngrade wrote, or holds only such folders."""
        paths = {f"/{upload.path}" for upload in self.uploads}
        folders = [path.removesuffix(RESULTS[0]) for path in paths if path.endswith(RESULTS[0])]
        ours = tuple(f"{folder}/" for folder in folders if all(folder + name in paths for name in RESULTS))
        return bool(ours) and all(path.startswith(ours) for path in paths)

    def renamed(self, name: str) -> list[Upload]:
        """Without what the LMS put in front of a file's name."""
        return self.uploads if self.is_folder else [replace(upload, path=name) for upload in self.uploads]

    def opened(self) -> list["Entry"]:
        return _grouped(self.uploads)


def may_hold_code(name: str) -> bool:
    return bool(language_of(name)) or name.lower().endswith((*ARCHIVES, ".jar"))


def read_entries(path: Path, ignore: Path | None = None) -> list[Entry]:
    if path.is_dir():
        children = sorted(child for child in path.iterdir() if not is_junk(child.name + "/" * child.is_dir()))
        entries = [_entry(child) for child in children if not (ignore and ignore.is_relative_to(child.resolve()))]
    elif not path.is_file():
        raise UsageError(f"{path} does not exist.")
    else:
        try:
            archive = zipfile.ZipFile(path)
        except zipfile.BadZipFile:
            raise UsageError(
                f"{path} is not a folder or a whole zip. To grade one hand-in, use `nngrade check`."
            ) from None
        folders = {clean_path(name_in_zip(entry)).partition("/")[0] for entry in archive.infolist() if entry.is_dir()}
        entries = _grouped(uploads_in_zip(archive), {name for name in folders if name and not is_junk(f"{name}/")})
    if len(entries) > MOST_ENTRIES:
        raise UsageError(f"{path} holds more than {MOST_ENTRIES:,} entries.")
    return entries


def _entry(path: Path) -> Entry:
    is_link = path.is_symlink()
    return Entry(clean_path(path.name), path.is_dir() and not is_link, [] if is_link else uploads_at(path))


def _grouped(uploads: Iterable[Upload], folders: Iterable[str] = ()) -> list[Entry]:
    entries = {name: Entry(name, True, []) for name in folders}
    for upload in uploads:
        name, slash, inside = upload.path.partition("/")
        entries.setdefault(name, Entry(name, bool(slash), [])).uploads.append(replace(upload, path=inside or name))
    return sorted(entries.values(), key=lambda entry: entry.name)
