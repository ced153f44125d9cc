import base64
import http.client
import shutil
import subprocess
import time
from contextlib import contextmanager
from urllib.parse import urlsplit

import openpyxl
import pytest
from playwright.sync_api import expect

from support import NET_PYTHON, NNGRADE, STORED, as_zip, grades_in, nngrade, rows_in, sample, set_marks, write

PNG = base64.b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="
)
SCRIPT = "<script>top.document.title = 'ran'; window.ran = true</script>"
DOCUMENTS = [
    {"flow.svg": f'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">{SCRIPT}</svg>'},
    {
        "flow.docx": as_zip(
            {"word/document.xml": "<w:p><w:t>Read &amp; train</w:t></w:p>", "word/media/image1.png": PNG}
        )
    },
    {"flow.html": SCRIPT, "flow.pdf": SCRIPT, "pseudocode.txt": "Read the data. " + SCRIPT},
    {"flow.pdf": b"%PDF-1.4\n%%EOF\n"},
    {"flow.png": PNG},
]


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("graded")
    work = {path: data for path, data in sample("hebb", "right-python").items() if path != "pseudocode.txt"}
    files = {f"s_{id}_90{id}_hw.zip": as_zip(work | documents) for id, documents in enumerate(DOCUMENTS, 1)}
    write(folder / "class", files | {"s_6_906_hw.rar": b"Rar!"})
    write(folder, {"roster.csv": "Student,ID,Section,HW (1)\n" + "".join(f"Name {id},{id},A,\n" for id in range(1, 7))})
    nngrade(
        "grade", "hebb", folder / "class", "--out", folder / "out", "--roster", folder / "roster.csv", "--column", "HW"
    )
    return folder / "out"


@pytest.fixture
def out(graded, tmp_path):
    return shutil.copytree(graded, tmp_path / "out")


@contextmanager
def serving(out):
    """Ends with a kill, so nothing can rely on a tidy exit."""
    with subprocess.Popen([*NNGRADE, "review", out, "--no-browser"], stdout=subprocess.PIPE, text=True) as server:
        try:
            yield server.stdout.readline().strip()
        finally:
            server.kill()


def on(page, name, progress):
    expect(page.locator("h1 .name")).to_have_text(name)
    expect(page.locator("#progress")).to_have_text(progress)


def marks(out, column="logic"):
    return [row[column] for row in rows_in(out / "marks.csv")]


def test_a_class_is_marked_by_keyboard_and_survives_a_kill(out, page):
    keys = page.keyboard
    with serving(out) as url:
        page.goto(url)
        on(page, "Name 1", "6 of 6 to mark")
        keys.press("c")
        expect(page.locator("textarea")).to_be_focused()
        keys.type("Show the loops.\n3")
        on(page, "Name 2", "5 of 6 to mark")
        assert "Read & train" in page.inner_text(".documents")
        keys.type("r10u")
        expect(page.locator("[aria-pressed=true]")).to_have_count(0)
        keys.type("2")
        on(page, "Name 3", "4 of 6 to mark")
        keys.type("h")
        expect(page.locator("h1")).not_to_contain_text("Name", use_inner_text=True)
    assert marks(out, "comment")[:2] == ["Show the loops."] * 2

    with serving(out) as url:
        page.goto(url)
        on(page, "Name 3", "4 of 6 to mark")
        keys.type("a4")
        on(page, "Name 3", "1 of 6 to mark")
        keys.type("4")
        on(page, "Name 6", "1 of 6 to mark")
        keys.press("o")
        expect(page.locator("[name=files]")).to_be_focused()
        for points in ("15", "50", "10", "10"):
            keys.type(points)
            keys.press("Tab")
        keys.type("9\n")
        expect(page.locator("#message")).to_contain_text("reason")
        keys.type("Opened it by hand.\n")
        on(page, "Name 6", "All marked")
        wait_until(lambda: grades_in(out)["6"]["status"] == "final")

    scores = [97.5, 95, 100, 100, 100, 94]
    assert [float(row["HW (1)"]) for row in rows_in(out / "gradebook.csv")] == scores
    assert [
        cell.value for cell in openpyxl.load_workbook(out / "grades.xlsx", data_only=True)["Grades"]["H"][1:]
    ] == scores
    assert all(text in (out / "students" / "1.html").read_text() for text in ("97.5", "Show the loops."))


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.1)


def test_an_edit_made_elsewhere_is_never_overwritten(out, page):
    with serving(out) as url:
        page.goto(url)
        on(page, "Name 1", "6 of 6 to mark")
        set_marks(out, {"1": {"logic": "6"}, "5": {"logic": "1"}})
        page.keyboard.press("4")
        expect(page.locator("#message")).to_contain_text("changed elsewhere")
        assert marks(out) == ["6", "", "", "", "1", ""]

        page.keyboard.press("4")
        on(page, "Name 2", "4 of 6 to mark")
        set_marks(out, {"1": {"logic": "3"}})
        page.keyboard.press("u")
        expect(page.locator("#message")).to_contain_text("changed elsewhere")

        page.fill("[name=logic]", "11")
        page.keyboard.press("Enter")
        expect(page.locator("#message")).to_contain_text("from 0 to 10")
        assert marks(out) == ["3", "", "", "", "1", ""]


def test_an_override_of_an_earlier_hand_in_waits_until_it_is_kept(course, page):
    course.grade({"ada.py": "x ="})
    set_marks(course.out, {"ada": {"results": "30", "logic": "5"}})
    course.grade({"ada.py": NET_PYTHON})
    with serving(course.out) as url:
        page.goto(url)
        expect(page.locator(".panel")).to_contain_text("30 for Results, 5 for Logic.")
        page.keyboard.press("4")
        expect(page.locator(".panel")).to_contain_text("given 30 for Results.")
        on(page, "ada", "1 of 1 to mark")
        page.check("[name=confirm]")
        page.click("#save")
        on(page, "ada", "All marked")
        wait_until(lambda: grades_in(course.out)["ada"]["score"] == 50)


def test_a_conflict_is_shown_and_settled(course, page):
    course.grade({"ada.py": NET_PYTHON})
    opened = (course.out / "marks.csv").read_bytes()
    with serving(course.out) as url:
        page.goto(url)
        page.keyboard.press("2")
        on(page, "ada", "All marked")
        write(course.folder, {"marks.csv": opened})
        set_marks(course.folder, {"ada": {"logic": "9"}})
        (course.folder / "marks.csv").replace(course.out / "marks.csv")
        page.reload()
        expect(page.locator(".panel")).to_contain_text("Two values were given for logic: 5 | 9")
        page.keyboard.press("4")
        on(page, "ada", "All marked")
    assert marks(course.out) == ["10"]


def test_what_the_released_version_stored_can_be_marked_without_grading_again(tmp_path, page):
    shutil.unpack_archive(STORED, tmp_path)
    out, before = tmp_path / "results", grades_in(tmp_path / "results")
    with serving(out) as url:
        page.goto(url)
        on(page, "Example, Dee", "1 of 4 to mark")
        expect(page.locator(".documents h3")).to_have_count(1)
        page.keyboard.press("4")
        wait_until(lambda: grades_in(out)["104"]["status"] == "final")
    after = grades_in(out)
    assert (after.pop("104")["score"], before.pop("104")["score"]) == (100, 85)
    assert {id: g["score"] for id, g in after.items()} == {id: g["score"] for id, g in before.items()}


def fetch(url, path, method="GET", **headers):
    connection = http.client.HTTPConnection(urlsplit(url).netloc)
    connection.request(method, path, headers=headers)
    return connection.getresponse()


def test_the_guards(out):
    with serving(out) as url:
        address, token = urlsplit(url), "?" + urlsplit(url).query
        assert fetch(url, "/" + token).status == 200
        assert {
            fetch(url, path).status
            for path in ("/", "/?token=guess", "/?token=%C3%A9", "/students/0", "/students/0/documents/0")
        } == {403}
        assert fetch(url, "/" + token, Host=f"elsewhere.example:{address.port}").status == 403
        assert {
            fetch(url, "/students/0/rest/10" + token, "POST", Origin=origin).status
            for origin in ("http://elsewhere.example", "null")
        } == {403}
        outside = (
            "/marks.csv",
            "/../roster.csv",
            "/students/0/documents/..%2f..%2fmarks.csv",
            "/students/0/documents/9",
            "/students/99",
        )
        assert {fetch(url, path + token).status for path in outside} == {404}
        with open("/proc/net/tcp") as table:
            assert [line.split()[1] for line in table if f":{address.port:04X} 00000000:" in line] == [
                f"0100007F:{address.port:04X}"
            ]
    assert set(marks(out)) == {""}


def test_a_students_file_can_run_nothing(out, page):
    with serving(out) as url:
        token = "?" + urlsplit(url).query
        page.goto(url)
        for name in ("Name 1", "Name 2", "Name 3", "Name 4"):
            on(page, name, "6 of 6 to mark")
            page.wait_for_function("() => [...document.images].every(image => image.naturalWidth)")
            assert page.title() != "ran"
            page.keyboard.press("ArrowRight")
        page.goto(url.replace("/?", "/students/0/documents/0?"))
        assert page.evaluate("[document.querySelectorAll('script').length, window.ran]") == [1, None]
        served = [fetch(url, f"/students/2/documents/{number}{token}").headers for number in range(3)]
        assert {(headers["Content-Type"], headers["Content-Disposition"]) for headers in served} == {
            ("application/octet-stream", "attachment")
        }
        assert "default-src 'none'" in fetch(url, "/students/3/documents/0" + token).headers["Content-Security-Policy"]
