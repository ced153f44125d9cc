"""How late a submission is. A file's own date is never used."""

from datetime import timedelta, timezone
from fractions import Fraction
from math import ceil

from nngrade.model.config import Deadline
from nngrade.model.record import Finding, Outcome, Status
from nngrade.model.submission import Submission
from nngrade.model.text import count

TITLE = "On time"
DAY = timedelta(days=1)


def days_late(submission: Submission, deadline: Deadline, extension_days: float = 0) -> int | None:
    """None if it cannot be told. The student's own due date comes first, then the assignment's, then the LMS's word."""
    due, grace = submission.due or deadline.due, timedelta(minutes=deadline.grace_minutes)
    if deadline.left_to_lms:
        return 0
    if (due and submission.time_unknown) or (submission.late_by_unknown and not due):
        return None
    if due and submission.submitted_at:
        zone = deadline.zone() or due.tzinfo or timezone.utc
        due, sent = (
            time.astimezone(zone) if time.tzinfo else time.replace(tzinfo=zone)
            for time in (due, submission.submitted_at.replace(microsecond=0))
        )
        # Each day ends at the due time on the local clock, so a clock change costs nobody a day.
        due += timedelta(days=extension_days)
        in_time = sent.astimezone(timezone.utc) <= due.astimezone(timezone.utc) + grace
        return 0 if in_time else max(1, ceil((sent - due - grace) / DAY))
    if submission.late_by:
        return max(0, ceil((submission.late_by - grace) / DAY - extension_days))
    return int(submission.flagged_late and not extension_days)


def check_lateness(submission: Submission, deadline: Deadline, days: int | None) -> Outcome:
    if days is None:
        message = "The LMS's worksheet does not tell us how late this is, if at all. It needs a newer one, or a mark."
        finding = Finding(criterion="on_time", title="Lateness is not known", message=message, attention=True)
        return Outcome.of(TITLE, finding, Status.PENDING)
    if not days:
        return Outcome.passed("on_time", TITLE)
    timed = submission.late_by or ((submission.due or deadline.due) and submission.submitted_at)
    message = f"Handed in {count(days, 'day')} late." if timed else "The LMS marked this hand-in as late."
    credit = max(Fraction(0), 1 - days * Fraction(str(deadline.penalty_per_day)))
    return Outcome.of(TITLE, Finding(criterion="on_time", title="Late", message=message), credit=credit)
