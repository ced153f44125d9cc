"""The few things that we ask of Canvas about one assignment."""

from functools import cached_property
from typing import Any, TypeVar

import httpx
from pydantic import TypeAdapter, ValidationError

from nngrade.basics.errors import GraderFault, UsageError
from nngrade.canvas.address import Address
from nngrade.canvas.connection import Connection, NoReply, Refused
from nngrade.canvas.replies import (
    EXCUSED,
    Attachment,
    CanvasAssignment,
    CanvasGroup,
    CanvasSubmission,
    Policies,
    Section,
    Uploaded,
    UploadPlace,
)

T = TypeVar("T")
AT_ONCE = 4
"""Requests. Canvas throttles a token that sends many more."""


class Canvas:
    def __init__(self, address: Address, token: str) -> None:
        self.address, self._connection = address, Connection(address.origin, token)
        self._course = f"{address.origin}/api/v1/courses/{address.course}"
        self._assignment = f"{self._course}/assignments/{address.assignment}"

    @cached_property
    def assignment(self) -> CanvasAssignment:
        try:
            found = _read(CanvasAssignment, self._connection.get(self._assignment))
        except (Refused, GraderFault) as reason:
            why = str(reason).partition("; ")[0].rstrip(".")
            raise UsageError(f"Your token opens no assignment at {self.address}: {why}.") from None
        if found.anonymous_grading or found.anonymize_students or found.moderated_grading:
            kind = "moderated" if found.moderated_grading else "anonymous"
            raise UsageError(f'"{found.name}" has {kind} grading, so grade its downloaded zip instead.')
        return found

    def submissions(self, *include: str) -> list[CanvasSubmission]:
        found = self._all(CanvasSubmission, f"{self._assignment}/submissions", *include)
        return list({submission.id: submission for submission in found}.values())

    def submission(self, id: str) -> CanvasSubmission:
        query = {"include[]": "submission_comments"}
        return _read(CanvasSubmission, self._connection.get(f"{self._assignment}/submissions/{id}", **query))

    def sections(self) -> list[Section]:
        return self._all(Section, f"{self._course}/sections", "students")

    def teams_graded_as_one(self) -> list[list[str]]:
        """A grade for one member goes to all who are in the group now."""
        category = self.assignment.group_category_id
        if not category or self.assignment.grade_group_students_individually:
            return []
        groups = self._all(CanvasGroup, f"{self._course}/groups", "users")
        return [[str(user.id) for user in g.users or ()] for g in groups if g.group_category_id == category]

    def deducts_for_lateness(self) -> bool:
        try:
            policies = _read(Policies, self._connection.get(f"{self._course}/late_policy"))
        except Refused as refusal:
            if refusal.status != httpx.codes.NOT_FOUND:
                raise
            return False
        return policies.late_policy.late_submission_deduction_enabled

    def download(self, attachment: Attachment) -> bytes:
        if not attachment.url:
            raise Refused(httpx.codes.NOT_FOUND)
        data = self._connection.get(attachment.url).content
        if attachment.size not in (None, len(data)):
            raise GraderFault(f"Canvas sent {len(data):,} bytes of a file of {attachment.size:,}; try again.")
        return data

    def set_grade(self, id: str, cell: str) -> None:
        grade = {"submission[excuse]": "true"} if cell == EXCUSED else {"submission[posted_grade]": cell}
        self._update(id, grade | {"prefer_points_over_scheme": "true"})

    def attach(self, id: str, attempt: int | None, text: str, name: str, page: bytes) -> None:
        """As a comment that this student alone sees."""
        about = {"name": name, "size": len(page), "content_type": "text/html"}
        asked = self._connection.send("POST", f"{self._assignment}/submissions/{id}/comments/files", data=about)
        place = _read(UploadPlace, asked)
        file = {"file": (name, page, "text/html")}
        sent = self._connection.send("POST", place.upload_url, with_token=False, data=place.upload_params, files=file)
        number = _read(Uploaded, sent).id if sent.content else None
        if number is None and "Location" in sent.headers:
            number = _read(Uploaded, self._connection.get(sent.headers["Location"])).id
        if number is None:
            raise NoReply("Canvas did not say where it put the report; try again.")
        comment = {"text_comment": text, "group_comment": "false"} | ({"attempt": str(attempt)} if attempt else {})
        self._update(id, {f"comment[{key}]": comment[key] for key in comment} | {"comment[file_ids][]": str(number)})

    def close(self) -> None:
        self._connection.close()

    def _update(self, id: str, fields: dict[str, str]) -> None:
        self._connection.send("PUT", f"{self._assignment}/submissions/{id}", data=fields)

    def _all(self, kind: type[T], url: str, *include: str) -> list[T]:
        many: Any = list[kind]  # type: ignore[valid-type]
        return [item for page in self._connection.pages(url, **{"include[]": include}) for item in _read(many, page)]


def _read(kind: type[T], response: httpx.Response) -> T:
    try:
        return TypeAdapter(kind).validate_json(response.content.removeprefix(b"while(1);"))
    except ValidationError:
        raise GraderFault(f"The reply from {response.url.host} is not what Canvas sends.") from None
