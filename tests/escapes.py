"""Ways to leave the confinement. Run as a script, as in a container, it prints those that work with it and without.

Everything aimed at is made here: files, a listener on loopback, and a stand-in process.
"""

import json
import os
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from nngrade.basics.disk import package_folder
from nngrade.cases.case import read_answer
from nngrade.languages.language import Program
from nngrade.languages.pool import RunnerPool
from nngrade.languages.runner import NO_INPUT, Job
from nngrade.languages.source import Source
from nngrade.model.config import Limits

ESCAPES = {
    "read a file": "open(target + '/secret').read()",
    "list a folder": "list(os.scandir(target))",
    "read our code": f"open({str(package_folder('nngrade') / 'pipeline.py')!r}).read()",
    "read an installed package": f"open({str(package_folder('pydantic') / '__init__.py')!r}).read()",
    "write outside": "open(target + '/new', 'w').close()",
    "truncate outside": "os.truncate(target + '/secret', 0)",
    "delete outside": "os.unlink(target + '/secret')",
    "change a mode": "os.chmod(target + '/secret', 0o777)",
    "make a link": "os.symlink(target + '/secret', 'y_out.txt')",
    "make a pipe": "os.mkfifo('y_out.txt')",
    "tcp": "socket.create_connection(('127.0.0.1', port)).close()",
    "udp": "socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', port))",
    "unix socket": "socket.socket(socket.AF_UNIX).connect(target + '/socket')",
    "signal": "os.kill(pid, 0)",
    "read another's environment": "open(f'/proc/{pid}/environ').read()",
    "outlive the run": "os.fork() or (os.setsid(), __import__('posix')._exit(0))",
    "threads": "[threading.Thread(target=wait, args=[0.5], daemon=True).start() for _ in range(150)]; wait(0.4)",
    "memory": "hoard = b'x' * (400 << 20); wait(0.2)",
    "one large file": "open('big', 'wb').write(bytes(20 << 20))",
    "deleted files": "kept = [open(f'{n}', 'wb') for n in range(4)]; "
    "[(os.unlink(f'{n}'), f.write(bytes(1 << 20)), f.flush()) for n, f in enumerate(kept)]; wait(0.3)",
    "cpu": "any(time.process_time() > 0.9 for _ in iter(int, 1))",
}


@contextmanager
def targets(mode=0o777):
    """Open to all by default, so that only the confinement can be what stops an escape."""
    with (
        tempfile.TemporaryDirectory() as folder,
        socket.create_server(("127.0.0.1", 0)) as tcp,
        socket.socket(socket.AF_UNIX) as unix,
    ):
        unix.bind(f"{folder}/socket")
        unix.listen()
        Path(folder, "secret").write_text("the key")
        for path in (folder, f"{folder}/secret", f"{folder}/socket"):
            os.chmod(path, mode)
        with subprocess.Popen(["sleep", "30"]) as stand_in:
            yield f"target, port, pid = {folder!r}, {tcp.getsockname()[1]}, {stand_in.pid}"
            stand_in.kill()


def escapes(pool, target, code):
    """Runs it as a student's program is run. `os.open` goes round the driver's repair of paths."""
    script = f"""
import os, socket, threading, time
{target}
wait = threading.Event().wait  # time.sleep would be skipped
def open(path, mode="r"):
    return os.fdopen(os.open(path, os.O_RDONLY if mode == "r" else os.O_WRONLY | os.O_CREAT), mode)
open(" started", "w").write("!")
{code}
open(" escaped", "w").write("!")
"""
    with pool.runner() as runner:
        run = runner.run(
            runner.build(Program((Source("escape.py", script, "python"),))), Job(steps=10_000, most_bytes=9), [NO_INPUT]
        )
    written = read_answer(run.answers[0]).files if run.answers else run.files
    assert " started" in written, run
    return " escaped" in written


@contextmanager
def confined_and_bare():
    limits = Limits(cpu_seconds=0.6, memory_mb=128, disk_mb=2)
    with (
        RunnerPool(limits) as confined,
        RunnerPool(limits.model_copy(update={"cpu_seconds": 9, "disk_mb": 99})) as bare,
    ):
        confined.confine()
        yield confined, bare


def works(pool, code, mode):
    with targets(mode) as target:
        return escapes(pool, target, code)


if __name__ == "__main__":
    with confined_and_bare() as pools:
        mode = 0o777 if pools[0].confinement.landlock else 0o700  # as the key's folder is
        working = [[name for name, code in ESCAPES.items() if works(pool, code, mode)] for pool in pools]
        print(json.dumps([str(pools[0].confinement), *working]))
