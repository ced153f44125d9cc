import io
import zipfile
from datetime import datetime, timezone

import pytest

from nngrade.basics.errors import UsageError
from nngrade.lms.download import read_download
from nngrade.lms.returns import feedback_file
from support import NET_JAVA, NET_PYTHON, as_zip, grades_in, nngrade, rows_in, set_marks, write


@pytest.fixture(params=["zip", "folder"])
def read(request, tmp_path):
    def reader(files):
        path = (
            write(tmp_path, {"all.zip": as_zip(files)}) / "all.zip"
            if request.param == "zip"
            else write(tmp_path, files)
        )
        download = read_download(path)
        found = {s.id: sorted(upload.path for upload in download.uploads[s.handin]) for s in download.submissions}
        return download, found, {submission.id: submission for submission in download.submissions}

    return reader


def test_canvas(read):
    names = [
        "exampleada_LATE_4101_880377_Net-2.java",
        "exampleada_LATE_4101_880378_flow chart.pdf",
        "de_la_rey_4102_880021_5_hw.zip",
        "Team_3_4103_880022_my_linkedlist.py",
        "other_4104_text.html",
        "LATE_anon_q7RtZ_880023_Net.java",
        "notes.txt",
    ]
    download, files, students = read(dict.fromkeys(names, ""))
    assert (download.lms, download.unplaced) == ("Canvas", ["notes.txt"])
    assert files == {
        "4101": ["Net-2.java", "flow chart.pdf"],
        "4102": ["5_hw.zip"],
        "4103": ["my_linkedlist.py"],
        "4104": ["text.html"],
        "q7RtZ": ["Net.java"],
    }
    assert [id for id in students if students[id].flagged_late] == ["4101", "q7RtZ"]
    assert [students[id].return_as for id in ("4101", "4103", "4104")] == [
        names[0],
        "Team_3_4103_880022_my_Linkedlist.py",
        None,
    ]


def test_moodle(read):
    download, files, students = read(
        {
            "Ada Example_31007_assignsubmission_file/src/Net.java": "",
            "Ada Example_31007_assignsubmission_onlinetext/onlinetext.html": "",
            "Bo Example_31008_assignsubmission_file_/Net.java": "",
            "Participant_31009_assignsubmission_file_my_net.py": "",
        }
    )
    assert (download.lms, files) == (
        "Moodle",
        {"31007": ["src/Net.java"], "31008": ["Net.java"], "31009": ["my_net.py"]},
    )
    assert students["31007"].name == "Ada Example"
    assert students["31009"].return_as == "Participant_31009_assignsubmission_file_feedback.html"


def test_blackboard(read):
    download, files, students = read(
        {
            "Homework_5_a_example_attempt_2031-03-04-21-15-09_Net.java": "",
            "Homework_5_a_example_attempt_2031-03-04-21-15-09.txt": "Name: Ada Example (a_example)\r\nAssignment: Homework_5",
            "Homework_5_a_example_attempt_2031-03-03-09-00-00_First.java": "",
            "Homework_5_bo_attempt_2031-03-01-10-00-00_net.py": "",
            "Homework_5_bo_attempt_2031-03-02-10-00-00_flow.pdf": "",
        }
    )
    assert (download.lms, files) == ("Blackboard", {"a_example": ["Net.java"], "bo": ["flow.pdf", "net.py"]})
    assert (students["a_example"].name, students["a_example"].submitted_at) == (
        "Ada Example",
        datetime(2031, 3, 4, 21, 15, 9),
    )


def test_brightspace(read):
    download, files, students = read(
        {
            "52001-73002 - Ada Example-Smith - Mar 4, 2031 915 PM/Net.java": "",
            "52001-73002 - Ada Example-Smith - Mar 4, 2031 1105 AM/First.java": "",
            "index.html": "",
        }
    )
    assert (download.lms, files, download.unplaced) == ("Brightspace", {"52001": ["Net.java"]}, [])
    assert (students["52001"].name, students["52001"].submitted_at) == (
        "Ada Example-Smith",
        datetime(2031, 3, 4, 21, 15),
    )


METADATA = """---
submission_7002:
  :submitters:
  - :name: Ada Example
    :sid: '00123'
    :email: ada@example.edu
  - :name: Bo Example
    :email: bo@example.edu
  :created_at: 2031-03-05 05:15:09.123456000 Z
  :results:
    output: !binary |-
      //4=
  :history:
  - :submitters: []
    :created_at: 2031-03-06 01:00:00.000001000 Z
...
submission_7003:
  :submitters:
  - :name: Cy Example
    :sid: '9'
  :created_at: 2031-03-01 05:15:09.000000000 Z
"""


def test_gradescope(read):
    inside = {
        "submission_metadata.yml": METADATA,
        "submission_7002/Net.java": "",
        "submission_7003/a.py": "",
        "submission_1/b.py": "",
    }
    download, files, students = read({f"assignment_555_export/{path}": data for path, data in inside.items()})
    assert (download.lms, download.unplaced) == ("Gradescope", ["submission_1"])
    assert files == {"00123": ["Net.java"], "bo@example.edu": ["Net.java"], "9": ["a.py"]}
    assert students["00123"].submitted_at == datetime(2031, 3, 5, 5, 15, 9, 123456, timezone.utc)


def test_gradescope_students_who_share_an_id_stay_apart(read):
    metadata = METADATA.replace("'00123'", "N/A").replace("'9'", "N/A")
    _, files, _ = read({"submission_metadata.yml": metadata, "submission_7002/a.py": "", "submission_7003/b.py": ""})
    assert files == {"ada@example.edu": ["a.py"], "bo@example.edu": ["a.py"], "submission_7003-1": ["b.py"]}


def test_absence_is_never_a_zero_and_an_excusal_stands(tmp_path):
    roster = "ID,Student,Section,HW (1)\n,Points Possible,,50\n1.0,Ada,A,\n2.0,Bo,A,EX\n3.0,Cy,A,7\n"
    write(tmp_path, {"roster.csv": roster, **{f"class/lab_7_8_{n}_88_hw.py": NET_PYTHON for n in (1, 2, 3)}})
    nngrade("init", "neuralnet", tmp_path / "course")
    config = tmp_path / "course" / "assignment.toml"
    config.write_text(config.read_text().replace("results = 100", "results = 90\nlogic = 10"))
    grade = ("grade", config.parent, tmp_path / "class", "--out", tmp_path / "out", "--roster", tmp_path / "roster.csv")
    nngrade(*grade, "--column", "HW")
    set_marks(tmp_path / "out", {id: {"logic": "10"} for id in "123"})
    (tmp_path / "class" / "lab_7_8_3_88_hw.py").unlink()
    assert "hand-in was dropped" in nngrade(*grade, "--drop", "3").stdout
    assert [row["HW (1)"] for row in rows_in(tmp_path / "out" / "gradebook.csv")] == ["50", "50", "EX", "7"]


def test_plain_folders(read):
    download, files, _ = read(
        dict.fromkeys(["a.b/src/Net.java", "bo.tar.gz", "cy.java", "cy.pdf", "roster.csv", ".DS_Store"], "")
    )
    assert files == {"a.b": ["src/Net.java"], "bo": ["bo.tar.gz"], "cy": ["cy.java", "cy.pdf"]}
    assert download.unplaced == ["roster.csv"]


def test_an_empty_download_is_refused(tmp_path):
    with pytest.raises(UsageError, match="no submissions"):
        read_download(tmp_path)


def test_feedback_is_of_the_kind_that_its_name_says():
    assert zipfile.ZipFile(io.BytesIO(feedback_file("a_1_2_HW.ZIP", b"<p>", ""))).read("feedback.html") == b"<p>"
    assert feedback_file("a_1_2_Net.java", b"<p>", "one\n\ntwo") == b"// one\n//\n// two\n"


def test_moodles_worksheet_gives_names_times_groups_and_its_own_scale(tmp_path):
    nngrade("init", "neuralnet", tmp_path / "course")
    config = tmp_path / "course" / "assignment.toml"
    due = 'due = 2031-03-04 21:00:00\ntimezone = "Europe/Berlin"\ngrace_minutes'
    config.write_text(
        config.read_text().replace("results = 100", "results = 90\non_time = 10").replace("grace_minutes", due)
    )
    write(
        tmp_path / "class",
        {"Ada Example_7_assignsubmission_file/N.java": NET_JAVA, "Team 1_55_assignsubmission_file/n.py": NET_PYTHON},
    )
    worksheet = """Identifier,Full name,Group,Grade,Maximum Grade,Last modified (submission),Feedback comments
Participant 7,Ada Example,,,"20,00","Tuesday, 4 March 2031, 9:15 PM",Keep this
Participant 8,Bo Example,Team 1,,"20,00","Tuesday, 4 March 2031, 8:15 PM",
Participant 9,Cy Example,Team 1,,"20,00","Tuesday, 4 March 2031, 8:15 PM",
Participant 10,Dee Example,,"5,00","20,00",-,
"""
    write(tmp_path, {"worksheet.csv": worksheet})
    nngrade(
        "grade", config.parent, tmp_path / "class", "--out", tmp_path / "out", "--roster", tmp_path / "worksheet.csv"
    )
    assert {id: grade["score"] for id, grade in grades_in(tmp_path / "out").items()} == {"7": 90, "8": 100, "9": 100}
    rows = rows_in(tmp_path / "out" / "gradebook.csv")
    assert ([row["Grade"] for row in rows], rows[0]["Feedback comments"]) == (["18", "20", "20", "5,00"], "Keep this")
    returned = ["Ada Example_7_assignsubmission_file/feedback.html", "Team 1_55_assignsubmission_file/feedback.html"]
    assert zipfile.ZipFile(tmp_path / "out" / "feedback.zip").namelist() == returned

    set_marks(tmp_path / "out", {"8": {"comment": "For Bo alone"}})
    assert (
        "only for Bo Example;" in nngrade("grade", config.parent, tmp_path / "class", "--out", tmp_path / "out").stdout
    )
    assert b"For Bo alone" not in zipfile.ZipFile(tmp_path / "out" / "feedback.zip").read(returned[1])
