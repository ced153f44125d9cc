"""Builds the Landlock rule set: which files a program may read, and the one folder that it may write."""

import ctypes
import os
import struct
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

CREATE_RULESET, ADD_RULE = 444, 445
EXECUTE, WRITE_FILE, READ_FILE, READ_DIR = 1, 2, 4, 8
REMOVE_DIR, REMOVE_FILE, MAKE_DIR, MAKE_REGULAR, REFER, TRUNCATE = (1 << bit for bit in (4, 5, 7, 8, 13, 14))
FILE_RIGHTS = EXECUTE | WRITE_FILE | READ_FILE | TRUNCATE


def make_ruleset(readable: Iterable[Path], listable: Iterable[Path], writable: Path, *, folders: bool = False) -> int:
    """A file descriptor. Raises OSError where the kernel has no Landlock."""
    version = _call(CREATE_RULESET, None, 0, 1)
    known = (1 << {1: 13, 2: 14}.get(version, 15)) - 1
    ruleset = _call(CREATE_RULESET, struct.pack("Q", known), 8, 0)

    def allow(path: Path, rights: int) -> None:
        opened = os.open(path, os.O_PATH)
        try:
            rights &= known if path.is_dir() else known & FILE_RIGHTS
            _call(ADD_RULE, ruleset, 1, struct.pack("=Qi", rights, opened), 0)
        finally:
            os.close(opened)

    for path in readable:
        allow(path, EXECUTE | READ_FILE | READ_DIR)
    for path in listable:
        allow(path, READ_DIR)
    allow(Path(os.devnull), READ_FILE | WRITE_FILE | TRUNCATE)
    allow(writable, READ_FILE | READ_DIR | WRITE_FILE | REMOVE_FILE | MAKE_REGULAR | TRUNCATE)
    if folders:
        allow(writable, MAKE_DIR | REMOVE_DIR | REFER)
    return ruleset


def all_but(roots: Iterable[Path], hidden: Collection[Path]) -> Iterator[Path]:
    """Landlock can only allow whole trees, so a tree that holds something hidden is allowed piece by piece."""
    for root in roots:
        if root in hidden or root.is_symlink() or not root.exists():
            continue
        if any(str(path).startswith(f"{root}/") for path in hidden):
            yield from all_but(root.iterdir(), hidden)
        else:
            yield root


def _call(number: int, *arguments: int | bytes | None) -> int:
    words = [ctypes.c_long(argument) if isinstance(argument, int) else argument for argument in arguments]
    result: int = ctypes.CDLL(None, use_errno=True).syscall(ctypes.c_long(number), *words)
    if result < 0:
        raise OSError(ctypes.get_errno(), "this kernel offers no Landlock")
    return result
