"""Moodle's grading worksheet gives names, times and dates in any language, or is refused."""

import pytest

from nngrade.basics.errors import UsageError
from support import NET_PYTHON, changed, points, rows_in, set_marks

RIGHT, WRONG = NET_PYTHON, changed(NET_PYTHON, "0.25", "0.5")
AUTOMATIC = "results = 90\non_time = 10"
DUE = 'due = 2031-03-04 21:00:00\ntimezone = "Europe/Berlin"\npenalty_per_day = 0.1'


@pytest.fixture(autouse=True)
def marked_by_the_grader_alone(course):
    course.configure("penalty_per_day = 0.1", AUTOMATIC)


ENGLISH = "Identifier,Full name,Status,{}Grade,Maximum Grade,Grade can be changed,Last modified (submission),Last modified (grade)"
FRENCH = (
    "Identifiant,Nom complet,Statut,{}Note,Note maximale,La note peut être modifiée,Modifié (travail),Modifié (note)"
)
JAPANESE = "ID,フルネーム,ステータス,{}評点,最大評点,評定は変更可能です,最終更新日時 (提出),最終更新日時 (評定)"
ADAS_FOLDER = {"Ada Ray_7_assignsubmission_file/net.py": RIGHT}


def worksheet(header, *people, extra="", prefix="Participant "):
    """Each person is a number, the cells up to the grade, and a time."""
    return "\n".join(
        [header.format(extra), *(f'{prefix}{n},{cells},,"20,00",Yes,"{time}",-' for n, cells, time in people)]
    )


@pytest.mark.parametrize(
    ("header", "group", "folder"), [(ENGLISH, "A_team", "A team"), (FRENCH, "R&D: l'équipe", "RD léquipe")]
)
def test_a_moodle_teams_number_is_not_a_students(header, group, folder, course):
    people = [(7, "Ada Ray,None,Others", "-"), (8, f"Bo Sun,Sent,{group}", "-"), (9, f"Cy Tan,Sent,{group}", "-")]
    grades = course.grade({f"{folder}_7_assignsubmission_file/n.py": RIGHT}, worksheet(header, *people, extra="Group,"))
    assert (list(grades), [student.name for student in course.last.results.absent]) == (["8", "9"], ["Ada Ray"])
    assert [list(row.values())[4] for row in rows_in(course.out / "gradebook.csv")] == ["", "20", "20"]


def test_a_number_whose_name_disagrees_gets_no_grade(course):
    course.configure(DUE, AUTOMATIC)
    grades = course.grade({"Blue_7_assignsubmission_file/n.py": RIGHT}, worksheet(ENGLISH, (7, "Ada Ray,None", "-")))
    assert (course.gradebook("Grade"), points(grades["7"], "on_time")) == ([""], None)


def test_a_maximum_that_cannot_be_read_is_refused(course):
    with pytest.raises(UsageError, match="Maximum Grade"):
        course.grade(ADAS_FOLDER, worksheet(ENGLISH, (7, "Ada Ray,Sent", "-")).replace("20,00", "#VALUE!"))


@pytest.mark.parametrize(
    ("header", "prefix", "time"),
    [(FRENCH, "Participant", "mercredi 5 mars 2031, 20:00"), (JAPANESE, "参加者", "2031年 03月 5日(水曜日) 20:00")],
)
def test_a_worksheet_in_any_language_gives_names_times_and_its_column(header, prefix, time, course):
    course.configure(DUE, AUTOMATIC)
    grade = course.grade(ADAS_FOLDER, worksheet(header, (7, "Ada Ray,Sent", time), prefix=prefix))["7"]
    assert (grade.name, grade.days_late, course.gradebook(header.format("").split(",")[3])) == ("Ada Ray", 1, ["19,8"])


@pytest.mark.parametrize("header", [ENGLISH.replace("Full name,", ""), FRENCH.replace("Nom complet,", "")])
def test_blind_marking(header, course):
    roster = worksheet(header, (7, "Sent for grading", "-"), (8, "Nothing sent", "-"))
    assert course.grade({"Participant_7_assignsubmission_file/n.py": RIGHT}, roster)["7"].name == "Participant 7"
    assert "Participant 7,Sent for grading,20," in (course.out / "gradebook.csv").read_text()


@pytest.mark.parametrize(("header", "said"), [(ENGLISH, "on a scale"), (FRENCH, "with grades in points")])
def test_a_scale_is_refused(header, said, course):
    roster = worksheet(header.replace("Maximum Grade", "Scale"), (7, "Ada Ray,Sent", "-")).replace(
        "20,00", "Poor\nGood"
    )
    with pytest.raises(UsageError, match=said):
        course.grade(ADAS_FOLDER, roster)


SENT = "Friday, 7 March 2031, 8:00 PM"
DATES = "Allow submissions from,Due date,Cut-off date,"


@pytest.mark.parametrize(
    ("header", "extra", "cells", "deadline", "on_time"),
    [
        (ENGLISH, "", '"Sent - Extension granted until: Saturday, 8 March 2031, 9:00 AM"', DUE, 10),
        (ENGLISH, "", '"Sent - Extension granted until: Thursday, 6 March 2031, 9:00 PM"', DUE, 9),
        (ENGLISH, DATES, 'Sent,,"Friday, 7 March 2031, 11:59 PM",', DUE, 10),
        (FRENCH, "Dès,Limite,Fin,", 'Remis,,"mercredi 5 mars 2031, 21:00",', "penalty_per_day = 0.1", 8),
        (FRENCH, "", '"Remis - Prolongation accordée jusqu\'au : samedi 8 mars 2031, 09:00"', DUE, 10),
        (ENGLISH, "", "Sent - 2 days 23 hours late", "penalty_per_day = 0.1", 7),
        (ENGLISH, "", "Sent - 12 mins 5 secs late - Graded", "", 0),
        (ENGLISH, "", "Sent - 12 mins 5 secs late", "grace_minutes = 15", 10),
        (FRENCH, "", "Remis - 2 jours 23 heures en retard", "", None),
        (FRENCH, "", "Remis - 2 jours 23 heures en retard", DUE, 7),
    ],
)
def test_the_worksheets_dates_count(header, extra, cells, deadline, on_time, course):
    course.configure(deadline, AUTOMATIC)
    grade = course.grade(ADAS_FOLDER, worksheet(header, (7, f"Ada Ray,{cells}", SENT), extra=extra))["7"]
    assert points(grade, "on_time") == on_time


def test_a_time_that_is_unclear_or_out_of_date_is_not_on_time(course):
    course.configure(DUE, AUTOMATIC)

    def on_time(time, program=RIGHT):
        roster = time and worksheet(ENGLISH, (7, "Ada Ray,Sent", time))
        return points(course.grade(dict.fromkeys(ADAS_FOLDER, program), roster)["7"], "on_time")

    assert on_time("03/04/2031 20:00") is None
    assert on_time("Monday, 3 March 2031, 8:00 PM") == 10
    assert [on_time(None, RIGHT + "# again"), on_time(None, RIGHT + "# again")] == [None, None]
    assert on_time(SENT, RIGHT + "# again") == 7


def test_an_old_moodle_download_does_not_undo_a_resubmission(course):
    for program in (WRONG, RIGHT, WRONG):
        grades = course.grade(dict.fromkeys(ADAS_FOLDER, program))
    assert [(id, grade.score) for id, grade in grades.items()] == [("7", 100)]


def test_a_teams_marks_go_to_its_members_when_the_worksheet_comes(course):
    download = {"Red_7_assignsubmission_file/n.py": RIGHT, "Blue_8_assignsubmission_file/n.py": RIGHT + "#"}
    course.grade(download)
    set_marks(course.out, {"7": {"results": "5", "comment": "For Red"}})
    people = [(7, "Ada Ray,Sent,Blue", "-"), (8, "Bo Sun,Sent,Red", "-"), (9, "Cy Tan,Sent,Red", "-")]
    for _ in range(2):
        grades = course.grade(download, worksheet(ENGLISH, *people, extra="Group,"))
        assert [(g.score, g.comment) for g in grades.values()] == [(100, ""), (15, "For Red"), (15, "For Red")]
