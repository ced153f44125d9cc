"""How late a submission is. A file's own date is never used."""

from datetime import timedelta, timezone
from fractions import Fraction
from math import ceil

from nngrade.model.config import Deadline
from nngrade.model.record import Finding, Outcome
from nngrade.model.submission import Submission
from nngrade.model.text import count

TITLE = "On time"
DAY = timedelta(days=1)


def days_late(submission: Submission, deadline: Deadline, extension_days: float = 0) -> int:
    """Each day ends at the due time on the local clock, so a clock change costs nobody a day."""
    if deadline.left_to_lms:
        return 0
    if not (deadline.due and submission.submitted_at):
        return int(submission.flagged_late and not extension_days)
    zone = deadline.zone() or deadline.due.tzinfo
    due, sent = (
        time.astimezone(zone) if time.tzinfo else time.replace(tzinfo=zone)
        for time in (deadline.due, submission.submitted_at)
    )
    sent = sent.replace(microsecond=0)
    due += timedelta(days=extension_days)
    grace = timedelta(minutes=deadline.grace_minutes)
    if sent.astimezone(timezone.utc) <= due.astimezone(timezone.utc) + grace:
        return 0
    return max(1, ceil((sent - due - grace) / DAY))


def check_lateness(submission: Submission, deadline: Deadline, days: int) -> Outcome:
    if not days:
        return Outcome.passed("on_time", TITLE)
    timed = deadline.due and submission.submitted_at
    message = f"Handed in {count(days, 'day')} late." if timed else "The LMS marked this hand-in as late."
    credit = max(Fraction(0), 1 - days * Fraction(str(deadline.penalty_per_day)))
    return Outcome.of(TITLE, Finding(criterion="on_time", title="Late", message=message), credit=credit)
