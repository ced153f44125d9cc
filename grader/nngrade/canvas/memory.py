"""What a results folder remembers of Canvas, so that `publish` can tell what has changed there. Never the token."""

from pydantic import BaseModel, ValidationError

from nngrade.basics.disk import write_whole
from nngrade.basics.errors import UsageError
from nngrade.classroom.store import Store

FILE = "canvas.json"
LOCK = "canvas"


class Memory(BaseModel):
    address: str
    attempts: dict[str, int] = {}
    """By student: the last attempt that was graded."""
    known: dict[str, list[str]] = {}
    """By student: the grades in Canvas that we may replace. Any other is someone's later change."""
    excused: set[str] = set()
    """In Canvas, at the last `grade`."""

    def save(self, store: Store) -> None:
        write_whole(store.private / FILE, self.model_dump_json(), durable=True)


def read_memory(store: Store) -> Memory | None:
    try:
        return Memory.model_validate_json((store.private / FILE).read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return None
    except ValidationError:
        raise UsageError(f"{store.private / FILE} is damaged; delete it, and grade again.") from None
