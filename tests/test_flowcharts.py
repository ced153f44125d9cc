"""Flowcharts as students send them. The office files are saved by LibreOffice itself."""

import base64
import io
import socket
import subprocess
import zlib
from urllib.parse import quote
from xml.etree.ElementTree import fromstring

import pillow_heif
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from playwright.sync_api import expect

from marking_page import on, serving
from nngrade.drawing import converting
from nngrade.drawing.converting import CannotDraw, Converter, find_libreoffice
from nngrade.drawing.drawio import drawio_pages
from nngrade.drawing.pages import Pages
from support import NET_PYTHON, as_zip, require, write

SCRIPT = "<script>top.document.title = 'ran'; window.ran = true</script>"
SPACES = " ".join(
    f'xmlns:{short}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
    for short, name in {
        "office": "office",
        "draw": "drawing",
        "text": "text",
        "style": "style",
        "svg": "svg-compatible",
    }.items()
)
SHAPE = """<draw:custom-shape draw:style-name="red" text:anchor-type="paragraph" svg:x="2cm" svg:y="2cm" svg:width="9cm" svg:height="5cm">
    <text:p>Read data</text:p><draw:enhanced-geometry draw:type="rectangle"/></draw:custom-shape>"""
MODEL = """<mxGraphModel><root><mxCell id="0"/><mxCell id="1" parent="0"/>
    <mxCell id="a" value="Start" style="ellipse;whiteSpace=wrap" vertex="1" parent="1"><mxGeometry x="40" width="120" height="40" as="geometry"/></mxCell>
    <object id="b" label="net &amp;gt;= 0?&lt;br&gt;&lt;img src=x onerror=alert(1)&gt;"><mxCell style="rhombus;html=1" vertex="1" parent="1"><mxGeometry x="40" y="100" width="120" height="80" as="geometry"/></mxCell></object>
    <mxCell id="c" value="yes" style="edgeStyle=orthogonalEdgeStyle" edge="1" source="a" target="b" parent="1"><mxGeometry relative="1" as="geometry"/></mxCell>
</root></mxGraphModel>"""


def office_file(kind, body):
    red = '<style:style style:name="red" style:family="graphic"><style:graphic-properties draw:fill="solid" draw:fill-color="#ff0000"/></style:style>'
    return f"""<?xml version="1.0" encoding="UTF-8"?>
        <office:document {SPACES} xmlns:xlink="http://www.w3.org/1999/xlink" office:mimetype="application/vnd.oasis.opendocument.{kind}">
        <office:automatic-styles>{red}</office:automatic-styles><office:body><office:{kind}>{body}</office:{kind}></office:body></office:document>"""


def photo(format, size):
    pillow_heif.register_heif_opener()
    Image.new("RGB", size, "red").save(file := io.BytesIO(), format)
    return file.getvalue()


def has_red(picture):
    return any(r > 200 > 80 > g for r, g, _ in Image.open(io.BytesIO(picture)).resize((30, 30)).get_flattened_data())


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    require(find_libreoffice(), "LibreOffice")
    slides = office_file("presentation", f"<draw:page>{SHAPE}</draw:page>" * 4)
    folder = write(
        tmp_path_factory.mktemp("office"),
        {"flow.fodt": office_file("text", f"<text:p>{SHAPE}</text:p>"), "flow.fodp": slides},
    )
    for source, format in [("fodt", "docx"), ("fodt", "rtf"), ("fodp", "pptx"), ("fodp", "pdf")]:
        command = ["soffice", f"-env:UserInstallation={folder.as_uri()}/p", "--convert-to", format, f"flow.{source}"]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return {path.name: path.read_bytes() for path in folder.glob("flow.*")}


@pytest.fixture(scope="module")
def pages_of(pool):
    converter = Converter([])
    yield lambda name, data: Pages(converter).of({name: data}, [])
    converter.close()


@pytest.mark.parametrize(("name", "count"), [("flow.docx", 1), ("flow.rtf", 1), ("flow.pptx", 4)])
def test_shapes_in_an_office_file_are_drawn(name, count, saved, pages_of):
    pages = pages_of(name, saved[name])
    assert [(page.problem, has_red(page.picture)) for page in pages] == [("", True)] * count


def test_a_heic_photo_is_drawn_whatever_its_name(pages_of):
    for name in ("IMG_1.HEIC", "flow.jpg"):
        (page,) = pages_of(name, photo("HEIF", (64, 48)))
        assert (page.media_type, page.picture[:2], has_red(page.picture)) == ("image/jpeg", b"\xff\xd8", True)


def test_without_libreoffice_each_label_shows_once_and_the_drawing_is_said_to_be_missing(saved, monkeypatch):
    monkeypatch.setattr(converting, "find_libreoffice", lambda: None)
    (page,) = Pages(Converter([])).of({"flow.docx": saved["flow.docx"]}, [])
    assert page.text == "Read data"
    assert all(words in page.problem for words in ("LibreOffice is not installed", "shapes and arrows are missing"))


def test_a_document_reaches_no_file_and_no_network(pages_of, tmp_path):
    write(tmp_path, {"private.png": photo("PNG", (50, 50))})
    with socket.create_server(("127.0.0.1", 0)) as listener:
        links = [(tmp_path / "private.png").as_uri(), f"http://127.0.0.1:{listener.getsockname()[1]}/a.png"]
        frames = [
            f'<draw:frame svg:width="7cm" svg:height="7cm" text:anchor-type="as-char"><draw:image xlink:href="{link}"/></draw:frame>'
            for link in links
        ]
        (page,) = pages_of("flow.fodt", office_file("text", f"<text:p>Text{''.join(frames)}</text:p>").encode())
        assert not has_red(page.picture)
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()


@pytest.mark.parametrize("name", ["flow.heic", "flow.drawio", "flow.rap"])
def test_what_cannot_be_drawn_says_so(name, pages_of):
    (page,) = pages_of(name, b"<mxfile> this is cut short"[name != "flow.drawio" :])
    assert page.problem.startswith("This could not be drawn:")


def test_drawio_gives_its_shapes_arrows_and_labels_on_every_page():
    packed = base64.b64encode(zlib.compress(quote(MODEL).encode())[2:-4]).decode()
    plain, unpacked = drawio_pages(f"<mxfile><diagram>{MODEL}</diagram><diagram>{packed}</diagram></mxfile>".encode())
    drawing = fromstring(plain)
    assert plain == unpacked
    assert [span.text for span in drawing.iterfind(".//{*}span")] == ["Start", "net >= 0?", "yes"]
    assert [len(drawing.findall(f"{{*}}{shape}")) for shape in ("rect", "polygon")] == [1, 1]
    route = drawing.find("{*}polyline").get("points").split()
    assert (route[0], route[-1]) == ("100.0,40.0", "100.0,100.0")


@given(
    st.integers(0, len(MODEL)), st.integers(0, 12), st.sampled_from(["", '"', "nan", "-1e999", "c", "<", '" parent="a'])
)
def test_a_damaged_drawio_file_is_drawn_or_refused(place, length, text):
    try:
        assert all(
            fromstring(page).tag.endswith("svg")
            for page in drawio_pages((MODEL[:place] + text + MODEL[place + length :]).encode())
        )
    except CannotDraw as reason:
        assert "damaged" in str(reason)


def test_pages_are_turned_zoomed_and_read_by_keyboard(course, page, saved):
    documents = {
        "ada": {"flow.pdf": saved["flow.pdf"]},
        "ben": {"flow.heic": photo("HEIF", (1600, 200))},
        "cy": {"flow.drawio": MODEL},
    }
    course.grade({f"{name}.zip": as_zip({"net.py": NET_PYTHON, **files}) for name, files in documents.items()})

    def frame():
        page.wait_for_function("() => document.querySelector('.frame')?.style.width")
        return page.locator(".frame").bounding_box()

    with serving(course.out) as url:
        page.goto(url)
        for number in range(1, 5):
            expect(page.locator("#page-number")).to_have_text(f"{number} of 4")
            page.click("#page")
            page.keyboard.press("PageDown")
        page.keyboard.press("ArrowRight")
        on(page, "ben")
        wide = frame()
        page.keyboard.type("++")
        assert frame()["width"] > 1.9 * wide["width"]
        page.keyboard.press("t")
        page.keyboard.press("ArrowDown")
        assert frame()["height"] > frame()["width"]
        assert page.locator("#page").evaluate("pane => pane.scrollTop")
        page.keyboard.press("ArrowRight")
        on(page, "cy")
        assert frame()["height"] > 300


def test_a_students_file_can_run_nothing(course, page):
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">{SCRIPT}</svg>'
    files = {"flow.svg": svg, "flow2.html": SCRIPT, "flow3.pdf": SCRIPT, "pseudocode.txt": "Read the data. " + SCRIPT}
    course.grade({"ada.zip": as_zip({"net.py": NET_PYTHON, **files})})
    with serving(course.out) as url:
        page.goto(url)
        for number in range(1, 5):
            expect(page.locator("#page-number")).to_have_text(f"{number} of 4")
            page.keyboard.press("PageDown")
        expect(page.locator("#page")).to_contain_text("<script>")
        assert page.title() != "ran"
        headers = page.request.get(url.replace("/?", "/pages/1/original?student=ada&")).headers
        assert (headers["content-type"], headers["content-disposition"]) == ("application/octet-stream", "attachment")
        page.goto(url.replace("/?", "/pages/0?student=ada&"))
        assert page.evaluate("[document.querySelectorAll('script').length, window.ran]") == [1, None]
