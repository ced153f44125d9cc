"""Unpacks a hand-in into memory, within bounds. No name in it ever becomes a path on disk."""

import bz2
import gzip
import io
import lzma
import re
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from nngrade.basics.disk import digest
from nngrade.intake.uploads import clean_path, is_junk, uploads_in_zip
from nngrade.languages.source import COPY_SUFFIX
from nngrade.model.submission import Upload

MOST_BYTES = 100_000_000
MOST_FILES = 10_000
DEEPEST_ARCHIVE = 5

DOCUMENTS = tuple(
    f".{extension}"
    for extension in """pdf doc docx odt odg odp ods rtf pages key ppt pptx xls xlsx vsd vsdx drawio fprg rap dia
    png jpg jpeg gif bmp tif tiff webp heic svg html htm xps graphml excalidraw
    heif avif jfif emf wmf eps ps psd xcf djvu one wps epub fodt fodg dio vsdm numbers""".split()  # noqa: SIM905
)
ARCHIVES = (".zip", ".zipx", ".tar", ".tgz", ".gz", ".bz2", ".xz", ".rar", ".7z", ".zst", ".dmg", ".sitx")
COMPRESSED: dict[bytes, Callable[[Any], Any]] = {b"\x1f\x8b": gzip.open, b"BZh": bz2.open, b"\xfd7zXZ": lzma.open}
NOT_FILES = {"link.html": "a link", "text.html": "typed text"}  # Canvas's other ways to hand in
NOT_FETCHED = "not-fetched.txt"
"""Stands for files that the LMS would not give us."""
IN_A_KIT = "checker/lib/nngrade/pipeline.py"
"""Students who work inside the kit hand in our checker too."""
DAMAGE = (
    zipfile.BadZipFile,
    tarfile.TarError,
    zlib.error,
    lzma.LZMAError,
    EOFError,
    OSError,
    RuntimeError,
    ValueError,
    OverflowError,
)


@dataclass
class HandIn:
    files: dict[str, bytes] = field(default_factory=dict)
    unopened: list[str] = field(default_factory=list)
    """A sentence for each part that we could not read."""
    has_class_files: bool = False

    def named(self, name: str) -> list[bytes]:
        return [data for path, data in self.files.items() if plain_name(path) == name]


def plain_name(path: str) -> str:
    """`out.txt` for `hw/OUT-1.txt.txt`."""
    stem, dot, extension = re.sub(r"(\.txt)+$", ".txt", path.rpartition("/")[2].lower()).partition(".")
    return COPY_SUFFIX.sub("", stem).strip() + dot + extension


def fingerprint(uploads: Sequence[Upload]) -> str:
    too_large = len(uploads) > MOST_FILES or sum(upload.size for upload in uploads) > MOST_BYTES
    return digest(*(digest(upload.path, str(upload.size) if too_large else upload.read()) for upload in uploads))


def unpack(uploads: Iterable[Upload]) -> HandIn:
    unpacker = _Unpacker()
    try:
        unpacker.add(uploads, "", depth=0)
    except _TooLarge as limit:
        return HandIn(unopened=[f"What you sent holds more than {limit}."])
    files = unpacker.handin.files
    kits = tuple(path.removesuffix(IN_A_KIT) + "checker/" for path in files if path.endswith(IN_A_KIT))
    return replace(unpacker.handin, files={path: data for path, data in files.items() if not path.startswith(kits)})


class _TooLarge(Exception):
    pass


class _Unpacker:
    def __init__(self) -> None:
        self.handin = HandIn()
        self._bytes_left, self._files_left = MOST_BYTES, MOST_FILES

    def add(self, uploads: Iterable[Upload], prefix: str, depth: int) -> None:
        for upload in uploads:
            if upload.path.lower().endswith((".class", ".pyc")):
                self.handin.has_class_files = True
                continue
            if not prefix and upload.path in NOT_FILES:
                self.handin.unopened.append(f"You sent {NOT_FILES[upload.path]}, not a file.")
            if not prefix and upload.path == NOT_FETCHED:
                self.handin.unopened.append("Canvas would not give us your files.")
            self._spend(upload.size)
            path, data = prefix + upload.path, upload.read()
            try:
                if (inside := self._contents(path, data)) is None:
                    self.handin.files[path] = data
                elif depth < DEEPEST_ARCHIVE:
                    self.add(inside, f"{path}/", depth + 1)
                else:
                    raise _TooLarge(f"{DEEPEST_ARCHIVE} archives inside one another")
            except DAMAGE:
                self.handin.files[path] = data
                self.handin.unopened.append(
                    f"{path} is damaged, has a password, or is a kind of archive that we cannot open."
                )

    def _contents(self, path: str, data: bytes) -> Iterable[Upload] | None:
        """None for an ordinary file. An archive is known by its first bytes, whatever it is called."""
        if path.lower().endswith(DOCUMENTS):
            return None
        if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
            if data.count(b"PK\x01\x02") > 20 * MOST_FILES:
                raise _TooLarge(f"{MOST_FILES:,} files")
            return uploads_in_zip(zipfile.ZipFile(io.BytesIO(data)))
        if data[257:262] == b"ustar":
            return _uploads_in_tar(data)
        for magic, opener in COMPRESSED.items():
            if data.startswith(magic):
                plain = opener(io.BytesIO(data)).read(self._bytes_left + 1)
                if len(plain) > self._bytes_left or plain[257:262] != b"ustar":
                    return [Upload.of(path.rpartition("/")[2].rpartition(".")[0], plain)]
                return _uploads_in_tar(plain)
        if path.lower().endswith(ARCHIVES) or data.startswith((b"Rar!", b"7z\xbc\xaf")):
            raise ValueError
        return None

    def _spend(self, size: int) -> None:
        self._bytes_left -= size
        self._files_left -= 1
        if self._bytes_left < 0 or self._files_left < 0:
            raise _TooLarge(f"{MOST_FILES:,} files" if self._files_left < 0 else f"{MOST_BYTES // 10**6} MB")


def _uploads_in_tar(data: bytes) -> Iterator[Upload]:
    with tarfile.open(fileobj=io.BytesIO(data), mode="r:") as archive:
        for member in archive:
            path = clean_path(member.name)
            if member.isreg() and path and not is_junk(path) and (file := archive.extractfile(member)):
                yield Upload(path, member.size, file.read)
