"""Lists a file, a folder or a zip as uploads, without following a link or reading anything yet."""

import os
import re
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from nngrade.basics.text import printable
from nngrade.model.submission import Upload

JUNK_FOLDERS = {"__macosx", "__pycache__", "node_modules", "site-packages", "nbproject", "meta-inf", "venv"}
JUNK_FILES = {"thumbs.db", "desktop.ini", "module-info.java", "package-info.java"}
DEEPEST_FOLDER = 100
UTF8_FLAG = 0x800


def is_junk(path: str) -> bool:
    """Hidden files, and what an operating system or an IDE adds by itself."""
    *folders, name = path.lower().split("/")
    hidden = any(part.startswith((".", "~$")) for part in (*folders, name))
    return hidden or name in JUNK_FILES or not JUNK_FOLDERS.isdisjoint(folders)


def clean_path(name: str) -> str:
    """Relative, with forward slashes, and unable to climb."""
    steps = re.split(r"[/\\]", printable(name).replace("\n", " ").replace("\t", " "))
    return "/".join(step for step in steps if step not in ("", ".", ".."))


def uploads_at(path: Path) -> list[Upload]:
    if path.is_dir():
        return sorted(_walk(path, ""), key=lambda upload: upload.path)
    return [Upload(clean_path(path.name), path.stat().st_size, path.read_bytes)] if path.is_file() else []


def _walk(folder: Path, prefix: str) -> Iterator[Upload]:
    for entry in os.scandir(folder):
        path = clean_path(prefix + entry.name)
        if entry.is_dir(follow_symlinks=False):
            if not is_junk(f"{path}/") and path.count("/") < DEEPEST_FOLDER:
                yield from _walk(Path(entry.path), f"{path}/")
        elif entry.is_file(follow_symlinks=False) and not is_junk(path):
            yield Upload(path, entry.stat().st_size, Path(entry.path).read_bytes)


def uploads_in_zip(archive: zipfile.ZipFile) -> Iterator[Upload]:
    for entry in archive.infolist():
        is_link = entry.external_attr >> 28 == 0xA
        path = clean_path(name_in_zip(entry))
        if path and not (entry.filename.endswith(("/", "\\")) or is_link or is_junk(path)):
            yield Upload(path, entry.file_size, partial(_read_entry, archive, entry))


def name_in_zip(entry: zipfile.ZipInfo) -> str:
    """macOS writes names in UTF-8 without the flag that says so."""
    with suppress(UnicodeError):
        return entry.filename if entry.flag_bits & UTF8_FLAG else entry.filename.encode("cp437").decode()
    return entry.filename


def _read_entry(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    # The library inflates the other methods without a bound, whatever size the entry claims.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise NotImplementedError("unusual compression")
    with archive.open(entry) as file:
        return file.read(entry.file_size + 1)
