"""What a student's page and the staff's pages say is true, and can be found. In Chromium."""

import zipfile
from collections import Counter
from statistics import median

import pytest

from program_sets import PROGRAMS, labels_in, program
from support import NET_PYTHON, changed, grades_in, nngrade, set_marks, write

STRICT = changed(NET_PYTHON, ">= 0.5", "> 0.5")
PEOPLE = ["Abbott, Ada", "Díaz, Cy", "Smith, John", "Smith, John", "Ursu, Dee", "Young, Eve", "Zed, Fay", "Zed, Gil"]


def mistaken(name):
    return program(PROGRAMS / "mistakes", name, labels_in(PROGRAMS / "mistakes")[name])


def graded(kind, names, folder):
    for name in names:
        write(folder / "class" / name, mistaken(f"{kind}/{name}"))
    nngrade("grade", kind, folder / "class", "--out", folder / "out")
    return folder / "out"


@pytest.fixture(scope="module")
def nets(tmp_path_factory):
    return graded("neuralnet", ["n04", "n11"], tmp_path_factory.mktemp("nets"))


@pytest.fixture(scope="module")
def hebbs(tmp_path_factory):
    return graded("hebb", ["h02", "h06", "h08", "h12", "h16", "h18"], tmp_path_factory.mktemp("hebbs"))


@pytest.fixture(scope="module")
def mixed(tmp_path_factory):
    """1 is right, 2 and 3 share a mistake, 4 guesses, 5 is pending, 6 settled, 7 excused and 8 absent."""
    folder = tmp_path_factory.mktemp("mixed")
    guess = "class NeuralNet:\n    def testTraining(self, a, b, c):\n        return [int(x + y > 1) for x, y in zip(b, c)]\n"
    work = {
        "abbottada_1_91_n.py": NET_PYTHON,
        "diazcy_LATE_2_92_n.py": STRICT,
        "smithjohn_3_93_n.py": STRICT + "# mine",
    }
    work |= {f"{name}_{id}_9{id}_hw.rar": f"Rar!{id}" for id, name in enumerate(["ursudee", "youngeve", "zedfay"], 5)}
    write(folder / "class", work | {"smithjohn_4_94_n.py": guess})
    rows = "".join(f'"{name}",{id},A,\n' for id, name in enumerate(PEOPLE, 1))
    write(folder, {"roster.csv": "Student,ID,Section,HW (1)\n" + rows})
    command = ("grade", "neuralnet", "class", "--out", "out", "--roster", "roster.csv", "--column", "HW")
    nngrade(*command, cwd=folder)
    set_marks(folder / "out", {"6": {"results": "70", "comment": "Seen on paper."}, "7": {"excused": "yes"}})
    nngrade(*command, cwd=folder)
    return folder / "out"


def visit(page, path):
    page.goto(path.as_uri())
    return page.inner_text("body")


def test_a_student_is_shown_every_line_that_the_fix_touches(nets, page):
    visit(page, nets / "students/n11.html")
    assert [line.get_attribute("id") for line in page.locator(".marked").all()] == ["line-0-20", "line-0-43"]


def test_a_line_that_has_been_put_right_is_not_named_again(nets, neuralnet):
    before = [finding for finding in grades_in(nets)["n04"]["findings"] if finding["line"]]
    assert {18, 20} <= {line for finding in before for line in (finding["line"], *finding["other_lines"])}
    ((path, code),) = mistaken("neuralnet/n04").items()
    lines = code.decode().split("\n")
    lines[17] = changed(lines[17], "+= 0.1", "+= 0.1 * inp[i]")
    assert neuralnet({path: "\n".join(lines)}).findings[0].lines == [20]


def test_every_point_is_accounted_for(nets, hebbs, mixed, page):
    for out, id in [(nets, "n11"), (hebbs, "h18"), (mixed, "2")]:
        visit(page, out / f"students/{id}.html")
        lost = sum(float(text[1:]) for text in page.locator("#losses td.number.failed").all_inner_texts())
        automatic = [c for c in grades_in(out)[id]["criteria"] if not c["by_hand"]]
        assert lost == pytest.approx(sum(c["max_score"] - c["score"] for c in automatic))
        assert lost > 0
    assert "of 4,096 calls right" in page.inner_text(".criteria")


def test_headings_are_true(hebbs, page):
    for id in grades_in(hebbs):
        said = visit(page, hebbs / f"students/{id}.html")
        assert not any(words in said for words in ("every check", "cannot be read", "handed in", "hand-in"))
        assert "y_out.txt: missing" in said


def test_settled_and_excused_work_leads_with_the_outcome(mixed, page):
    for id, lead in [(5, "Could not be opened"), (6, "Your instructor has marked"), (7, "You are excused")]:
        said = visit(page, mixed / f"students/{id}.html")
        assert lead in page.inner_text(".lead")
        assert (".zip" in said) == (id == 5)


@pytest.mark.parametrize(("width", "media"), [(375, "screen"), (700, "print")])
def test_the_worked_training_is_labelled_and_whole(nets, page, width, media):
    page.set_viewport_size({"width": width, "height": 700})
    page.emulate_media(media=media)
    assert "These are the right numbers, not yours" in visit(page, nets / "students/n11.html")
    boxes = [table.bounding_box() for table in page.locator(".nodes table").all()]
    assert [box["x"] + box["width"] <= width for box in boxes] == [True] * 4


def test_findings_come_before_pictures(hebbs, page):
    visit(page, hebbs / "students/h18.html")
    assert page.locator("#findings").bounding_box()["y"] < page.locator("figure").first.bounding_box()["y"]


def test_a_fix_is_one_diff_in_place_or_is_said_to_be_missing(hebbs, mixed, page):
    for id in ("h02", "h06", "h12"):
        visit(page, hebbs / f"staff/{id}.html")
        (diff,) = page.locator("pre.diff").all_inner_texts()
        numbered = [line for line in diff.split("\n") if line[1:5].strip().isdigit()]
        source = page.locator(".code > div").all_text_contents()
        assert all(line[7:].strip() == source[int(line[1:5]) - 1].strip() for line in numbered)
        assert any(line.startswith(" ") for line in numbered)
        assert 'pre class="diff' not in (hebbs / f"students/{id}.html").read_text()
    assert "No small fix was found." in visit(page, mixed / "staff/4.html")


def test_every_count_on_the_class_page_agrees_with_grades_json(mixed, hebbs, page):
    for out in (hebbs, mixed):
        grades = grades_in(out).values()
        said = visit(page, out / "index.html")
        having = Counter(title for grade in grades for title in {finding["title"] for finding in grade["findings"]})
        shown = [
            [part.text_content() for part in s.locator("> *").all()] for s in page.locator(".mistake summary").all()
        ]
        assert len({title for title, *_ in shown}) == len(shown) > 2
        for title, _, number in shown:
            if case := title.partition("Fails on: ")[2]:
                failing = [
                    g for g in grades if any(" ".join(f["detail"].split()).startswith(case) for f in g["findings"])
                ]
                assert 0 < int(number) <= len(failing)
            else:
                assert int(number) == having[title]
        causes = {finding["title"] for grade in grades for finding in grade["findings"] if finding["kind"] == "cause"}
        assert causes <= {title for title, *_ in shown}
        provisional = sum(grade["status"] == "provisional" for grade in grades)
        late = sum(any(loss for c in g["criteria"] if c["id"] == "on_time" for loss in c["losses"]) for g in grades)
        assert f"{len(grades)} students · {provisional} provisional · {late} lost" in said.lower()
        for group in page.locator("#attention .group:has(.soft):has(a:not(.marking))").all():
            open_grades = [grade for grade in grades if not (grade["excused"] or grade["criteria"][0]["marked"])]
            asking = [g for g in open_grades if group.locator("b").inner_text() in [f["title"] for f in g["findings"]]]
            assert group.locator(".soft").inner_text() == f"({len(asking)})"


def test_the_median_and_the_histogram_leave_out_those_with_no_grade(mixed, page):
    visit(page, mixed / "index.html")
    scores = [grades_in(mixed)[id]["score"] for id in "12346"]
    assert float(page.inner_text(".total").split()[0]) == median(scores)
    bars = page.locator("svg").get_attribute("aria-label").partition(": ")[2].split(", ")
    tenths = Counter(min(9, int(score // 10)) for score in scores)
    assert list(map(int, bars)) == [tenths[tenth] for tenth in range(10)]


def test_anyone_can_be_found_and_back_keeps_the_filter(mixed, page):
    def found():
        return page.locator("tbody tr:visible small").all_inner_texts()

    visit(page, mixed / "index.html")
    for typed, ids in {"gil": "8", "Ada Abbott": "1", "Diaz": "2", "late": "2", "zed 7": "7", "john": "34"}.items():
        page.fill("#filter", typed)
        assert found() == list(ids)
    page.locator("tbody tr:visible a").first.click()
    page.go_back()
    assert (page.input_value("#filter"), found()) == ("john", ["3", "4"])


def test_everyone_has_a_staff_view_linked_both_ways(mixed, page):
    visit(page, mixed / "index.html")
    page.get_by_role("link", name="Abbott, Ada").last.click()
    assert page.url.endswith("staff/1.html")
    assert page.get_by_role("link", name="Mark").get_attribute("href").endswith("/?student=1")
    assert page.get_by_role("link", name="Their files").get_attribute("href") == "1.zip"
    page.get_by_role("link", name="imilar work").click()
    page.get_by_role("link", name="Abbott, Ada").first.click()
    page.get_by_role("link", name="Class", exact=True).click()
    assert page.url.endswith("index.html")


def test_the_class_table_prints_whole(hebbs, page):
    page.set_viewport_size({"width": 700, "height": 900})
    page.emulate_media(media="print")
    visit(page, hebbs / "index.html")
    table = page.locator("#students").bounding_box()
    assert table["x"] + table["width"] <= 700


def test_a_moodle_teams_report_is_headed_with_the_teams_name(course):
    worksheet = "Identifier,Full name,Group,Grade,Maximum Grade\nParticipant 8,Bo Sun,Red Team,,20\nParticipant 9,Cy Tan,Red Team,,20\n"
    course.grade({"Red Team_55_assignsubmission_file/net.py": NET_PYTHON}, worksheet)
    with zipfile.ZipFile(course.out / "feedback.zip") as feedback:
        assert [b"<h1>Red Team</h1>" in feedback.read(name) for name in feedback.namelist()] == [True]
