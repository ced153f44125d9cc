"""How late a submission is. A file's own date is never used."""

from datetime import timedelta, timezone
from fractions import Fraction
from math import ceil

from nngrade.basics.text import count
from nngrade.model.grade import Mark
from nngrade.model.policy import Deadline
from nngrade.model.record import Finding, Outcome, Status
from nngrade.model.submission import Submission

TITLE = "On time"
NOT_KNOWN = "Lateness is not known"
DAY = timedelta(days=1)


def days_late(submission: Submission, deadline: Deadline, mark: Mark) -> int | None:
    """None if it cannot be told. A person's word comes first, then a due date, then the LMS's word."""
    due, grace = submission.due or deadline.due, timedelta(minutes=deadline.grace_minutes)
    extension_days = max(mark.extension_days, submission.extra_days)
    if deadline.left_to_lms:
        return 0
    if "days_late" in mark.held:
        return None
    if mark.days_late is not None:
        return max(0, ceil(mark.days_late - extension_days))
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


def check_lateness(submission: Submission, deadline: Deadline, mark: Mark, days: int | None) -> Outcome:
    if days is None:
        message = "We do not know if this work was late. Your instructor will decide."
        finding = Finding(criterion="on_time", title=NOT_KNOWN, message=message, attention=True)
        return Outcome.of(TITLE, finding, Status.PENDING)
    if not days:
        return Outcome.passed("on_time", TITLE)
    timed = mark.days_late or submission.late_by or ((submission.due or deadline.due) and submission.submitted_at)
    message = f"Handed in {count(days, 'day')} late." if timed else "The course website marked this work as late."
    credit = max(Fraction(0), 1 - days * Fraction(str(deadline.penalty_per_day)))
    return Outcome.of(TITLE, Finding(criterion="on_time", title="Late", message=message), credit=credit)
