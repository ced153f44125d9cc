"""The command line. Each command imports what it needs when it runs, so that every one starts quickly."""

import gc
import io
import signal
import sys
from pathlib import Path

from nngrade.basics.errors import GraderFault, NngradeError, UsageError
from nngrade.languages.java.server import start_early

PATH_ERRORS = (FileNotFoundError, FileExistsError, IsADirectoryError, NotADirectoryError, PermissionError)


def main() -> None:
    gc.set_threshold(50_000)  # we make many small objects and few cycles, so frequent collections only cost time
    match sys.argv[1:4]:
        case ["check" | "grade", _, handin]:
            start_early(Path(handin))
    from nngrade.cli.commands import app
    from nngrade.cli.terminal import complain

    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a student's name need not fit the console's code page
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # tidy up as for Ctrl-C
    sys.setswitchinterval(0.0005)  # so that a thread whose program has ended soon starts the next
    try:
        app(prog_name="nngrade")
    except NngradeError as error:
        complain(str(error))
        sys.exit(error.exit_status)
    except OSError as error:
        complain(f"{error.filename}: {error.strerror}." if error.filename else f"{error}.")
        sys.exit(UsageError.exit_status if isinstance(error, PATH_ERRORS) else GraderFault.exit_status)
    finally:
        gc.freeze()  # or Python would look through every object once more as it ends
