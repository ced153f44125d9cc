import pytest

from support import HEBB_PYTHON, changed, nngrade, write


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    out = tmp_path_factory.mktemp("demo")
    nngrade("demo", "--out", out)
    return out


def test_every_page_stands_alone_fits_a_phone_and_has_no_dead_link(demo, page):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.set_viewport_size({"width": 375, "height": 700})
    files = sorted(demo.rglob("*.html"))
    for file in files:
        page.goto(file.as_uri())
        assert page.evaluate("document.documentElement.scrollWidth") <= 375, file
        for link in page.eval_on_selector_all("a:not(.marking)", "links => links.map(a => a.getAttribute('href'))"):
            name, _, place = link.partition("#")
            assert f'id="{place}"'.encode() * bool(place) in (file.parent / (name or file.name)).read_bytes(), link
    assert requests == [file.as_uri() for file in files]


def test_a_students_page_leads_with_the_fix_and_keeps_the_edit_for_staff(demo, page):
    page.goto((demo / "neuralnet/students/one-round-java.html").as_uri())
    assert "Only one round" in page.inner_text(".lead")
    assert "Round\xa03" in page.inner_text("body")
    assert "if (" in page.inner_text(".code .marked")
    assert "while (" not in page.inner_text("body")
    page.goto((demo / "neuralnet/staff/one-round-java.html").as_uri())
    assert "while (" in page.inner_text("#fix .passed")


def test_wrong_patterns_and_weights_are_drawn(tmp_path, page):
    write(
        tmp_path,
        {
            "hebb.py": changed(HEBB_PYTHON, "for k in range(len(s))) for", "for k in range(1, len(s))) for")
            + "# </div><b id='x'>"
        },
    )
    nngrade("check", "hebb", tmp_path / "hebb.py", "--html", tmp_path / "page.html", expect=1)
    page.goto((tmp_path / "page.html").as_uri())
    assert page.locator("figure.pattern svg").count() > 1
    assert page.locator("rect.wrong").count() == 63 * 11
    assert page.locator("#x").count() == 0


def test_dark_and_print(demo, page):
    page.goto((demo / "hebb/index.html").as_uri())
    inks = []
    for media, scheme in [("screen", "light"), ("screen", "dark"), ("print", "dark")]:
        page.emulate_media(media=media, color_scheme=scheme)
        inks.append(page.evaluate("getComputedStyle(document.body).color"))
    assert inks[0] == inks[2] != inks[1]


def test_the_class_table_sorts_and_filters(demo, page):
    page.goto((demo / "neuralnet/index.html").as_uri())
    assert "no fix found" in page.inner_text("#attention")
    page.get_by_role("button", name="Score").click()
    scores = [float(text) for text in page.locator("tbody tr td:nth-child(2)").all_inner_texts()]
    assert (len(scores), scores) == (12, sorted(scores))
    page.fill("#filter", "one round")
    assert page.locator("tbody tr:visible td:first-child a").all_inner_texts() == ["one-round-java"]


def test_similar_work_is_shown_to_staff_only(demo, page):
    page.goto((demo / "hebb/integrity.html").as_uri())
    assert page.locator(".pair h2").all_inner_texts() == ["right-java and right-java-copied"]
    assert page.locator(".match").count() > 40
    assert "right-java-copied" not in (demo / "hebb/students/right-java.html").read_text()
