"""Digests, the cache folder, and writes that a crash cannot tear."""

import atexit
import hashlib
import io
import os
import re
import shutil
import tempfile
import threading
import time
import zipfile
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from platformdirs import user_cache_path

from nngrade.basics.errors import InUse, in_use

PAUSES = (0.01, 0.05, 0.2, 0)


def digest(*parts: bytes | str) -> str:
    hasher = hashlib.sha256()
    for part in parts:
        data = part if isinstance(part, bytes) else part.encode(errors="replace")
        hasher.update(b"%d:" % len(data))
        hasher.update(data)
    return hasher.hexdigest()[:20]


def package_folder(name: str) -> Path:
    """Where one of our packages is installed, found without importing it."""
    spec = find_spec(name)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(name)
    return Path(spec.origin).parent


def files_under(folder: Path) -> dict[str, bytes]:
    """A folder of our own, by relative path, without compiled Python."""
    found: dict[str, bytes] = {}
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if name != "__pycache__"]
        found |= {path.relative_to(folder).as_posix(): path.read_bytes() for path in map(Path(parent).joinpath, names)}
    return dict(sorted(found.items()))


@cache
def code_version(package: str) -> str:
    return digest(*files_under(package_folder(package)).values())


def cache_folder(name: str, mode: int = 0o700) -> Path:
    folder = _cache_root(os.environ.get("NNGRADE_CACHE")) / name
    folder.mkdir(mode, exist_ok=True)
    return folder


@cache
def _cache_root(chosen: str | None) -> Path:
    """A user with no home to write in, as in many containers, gets one that lasts for this run."""
    root = Path(chosen or user_cache_path("nngrade")).absolute()
    with suppress(OSError):
        root.mkdir(parents=True, exist_ok=True)
    if not os.access(root, os.W_OK):
        root = Path(tempfile.mkdtemp(prefix="nngrade-cache-"))
        atexit.register(shutil.rmtree, root, ignore_errors=True)
    return root


def write_whole(path: Path, data: bytes | str, *, durable: bool = False) -> None:
    """Leaves either the old file or the new one. `durable` also outlasts a power cut."""
    partial = path.with_name(f".{os.getpid()}-{threading.get_ident()}.partial")
    try:
        with partial.open("wb") as file:
            file.write(data if isinstance(data, bytes) else data.encode(errors="replace"))
            if durable:
                file.flush()
                os.fsync(file.fileno())
        _replace(partial, path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        partial.unlink(missing_ok=True)


def _replace(new: Path, path: Path) -> None:
    """A virus scanner or an indexer holds a file only for a moment, so it is worth waiting."""
    for pause in PAUSES:
        with suppress(PermissionError):
            new.replace(path)
            return
        time.sleep(pause)
    raise InUse(in_use([path]))


def zipped(files: Iterable[tuple[str, bytes | str]], *, compress: bool = True) -> bytes:
    """The same files always give the same bytes. A file that begins with #! is executable."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files:
            data = content if isinstance(content, bytes) else content.encode(errors="replace")
            entry = zipfile.ZipInfo(name)
            entry.external_attr = (0o100755 if data.startswith(b"#!") else 0o100644) << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED if compress else zipfile.ZIP_STORED, 3)
    return buffer.getvalue()


def write_files(folder: Path, files: dict[str, bytes]) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def file_name(id: str) -> str:
    """Safe everywhere, and different for ids that differ, even only in letter case."""
    safe = re.sub(r"[^a-z0-9_-]+", "-", id.lower()).strip("-")[:60]
    is_device = re.fullmatch(r"con|prn|aux|nul|com\d|lpt\d", safe)
    return safe if safe == id and not is_device else f"{safe}~{digest(id)[:8]}"
