"""The parts of Canvas's replies that we use."""

from datetime import datetime

from pydantic import BaseModel, ConfigDict

from nngrade.model.grade import points

EXCUSED = "EX"


class CanvasReply(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)


class CanvasAssignment(CanvasReply):
    id: int
    name: str
    points_possible: float | None = None
    grading_type: str = "points"
    post_manually: bool = False
    anonymous_grading: bool | None = None
    anonymize_students: bool | None = None
    moderated_grading: bool | None = None
    group_category_id: int | None = None
    grade_group_students_individually: bool | None = None


class User(CanvasReply):
    id: int
    name: str = ""
    sortable_name: str | None = None
    sis_user_id: str | None = None
    login_id: str | None = None


class Section(CanvasReply):
    name: str
    students: list[User] | None = None


class CanvasGroup(CanvasReply):
    id: int | None = None
    name: str | None = None
    group_category_id: int | None = None
    users: list[User] | None = None


class Attachment(CanvasReply):
    id: int
    display_name: str | None = None
    filename: str | None = None
    size: int | None = None
    url: str | None = None


class Comment(CanvasReply):
    attachments: list[Attachment] | None = None


class CanvasAttempt(CanvasReply):
    attempt: int | None = None
    submitted_at: datetime | None = None
    submission_type: str | None = None
    attachments: list[Attachment] | None = None


class CanvasSubmission(CanvasAttempt):
    """Every student has one, even if they have sent nothing."""

    user_id: int
    user: User | None = None
    group: CanvasGroup | None = None
    cached_due_date: datetime | None = None
    late: bool | None = None
    seconds_late: float | None = None
    late_policy_status: str | None = None
    excused: bool | None = None
    score: float | None = None
    entered_score: float | None = None
    """Before Canvas's own deduction for lateness."""
    submission_history: list[CanvasAttempt] | None = None
    submission_comments: list[Comment] | None = None

    @property
    def id(self) -> str:
        return str(self.user_id)

    @property
    def cell(self) -> str:
        """Their grade, as a gradebook has it."""
        score = self.score if self.entered_score is None else self.entered_score
        return EXCUSED if self.excused else "" if score is None else points(score)

    def has_attached(self, name: str) -> bool:
        files = (file for comment in self.submission_comments or () for file in comment.attachments or ())
        # Canvas adds a number to a name that is taken.
        return any((file.display_name or file.filename or "").startswith(name) for file in files)


class LatePolicy(CanvasReply):
    late_submission_deduction_enabled: bool = False


class Policies(CanvasReply):
    late_policy: LatePolicy


class UploadPlace(CanvasReply):
    upload_url: str
    upload_params: dict[str, str | int | bool | None] = {}


class Uploaded(CanvasReply):
    id: int | None = None
