"""What goes into a container and what comes out, each as one line of JSON. No folder is shared with it."""

from pydantic import ConfigDict

from nngrade.intake.handin import HandIn
from nngrade.model.base import Model
from nngrade.model.record import Record


class Message(Model):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    def line(self) -> bytes:
        return self.model_dump_json(exclude_defaults=True).encode() + b"\n"


class Order(Message):
    """The first one gives the assignment, if there is one. Each of the others gives a hand-in or a document."""

    assignment: dict[str, bytes] = {}
    handin: HandIn | None = None
    document: bytes = b""
    suffix: str = ""
    needs_office: bool = False


class Reply(Message):
    problem: str = ""
    confinement: str = ""
    toolchains: dict[str, str] = {}
    record: Record | None = None
    written: dict[str, bytes] = {}
    pictures: list[bytes] = []
    pages: int = 0
