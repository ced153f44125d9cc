"""Any damage to a file gives a result or a clear refusal. HYPOTHESIS_PROFILE=fuzz runs these for longer."""

import json
import tempfile
from contextlib import suppress
from pathlib import Path
from xml.etree.ElementTree import fromstring

import yaml
from hypothesis import given
from hypothesis import strategies as st

from damage import damaged
from nngrade.basics.errors import UsageError
from nngrade.canvas.address import read_address
from nngrade.drawing.converting import CannotDraw
from nngrade.drawing.drawio import drawio_pages
from nngrade.edits.rules import ADVICE, mutations_of
from nngrade.intake.documents import find_documents
from nngrade.languages.registry import source_of
from nngrade.lms.gradescope_export import _read_metadata
from nngrade.model.accommodations import read_accommodations
from nngrade.model.config import Config
from nngrade.similarity.comparison import Comparison
from nngrade.similarity.work import Work
from support import NET_JAVA, NET_PYTHON

METADATA = "submission_1:\n  :submitters:\n  - :name: &a Ada\n    :sid: *a\n  :created_at: 2031-03-04\n  :results: {tests: [1]}\n"
DRAWIO = """<mxfile><diagram><mxGraphModel><root><mxCell id="1"/>
<mxCell id="2" parent="1" vertex="1" value="&lt;b&gt;Go" style="rhombus;html=1"><mxGeometry x="1" y="2" width="80" height="40"/></mxCell>
<mxCell id="3" parent="1" edge="1" source="2" target="2"><mxGeometry><Array><mxPoint x="5" y="9"/></Array></mxGeometry></mxCell>
</root></mxGraphModel></diagram></mxfile>"""


@given(damaged(METADATA))
def test_gradescopes_metadata(text):
    with suppress(UsageError):
        assert all(isinstance(sent.created_at, str) for sent in _read_metadata(text).values())


@given(
    st.lists(st.text(st.characters(categories=["L", "P", "N"])), min_size=1, max_size=3),
    st.sampled_from([None, True, False]),
)
def test_gradescopes_names_are_read_in_any_style_of_yaml(names, flow):
    about = {":history": [{":submitters": [{":name": "old"}]}], ":submitters": [{":name": name} for name in names]}
    for text in (
        yaml.dump({"submission_1": about}, default_flow_style=flow),
        json.dumps({"submission_1": about}, ensure_ascii=False),
    ):
        assert [person[":name"] for person in _read_metadata(text)["submission_1"].submitters.values()] == names


@given(damaged(DRAWIO))
def test_a_drawing(text):
    assert find_documents({"a.drawio": text.encode()}) in ([], ["a.drawio"])
    with suppress(CannotDraw):
        assert all(fromstring(page).tag.endswith("svg") for page in drawio_pages(text.encode()))


@given(damaged("https://canvas.example.edu:8443/courses/1/assignments/2?module=3"))
def test_a_canvas_address(text):
    with suppress(UsageError):
        address = read_address(text)
        assert address.origin.startswith("https://")
        assert read_address(str(address)) == address


@given(damaged("id,name,extension_days\n7,Ada Ray,2\n,Bo Sun,1.5\n"))
def test_accommodations(text):
    config = Config(kind="neuralnet", title="", rubric={"results": 1}, deadline={"accommodations": "days.csv"})
    with tempfile.TemporaryDirectory() as folder, suppress(UsageError):
        Path(folder, "days.csv").write_text(text, "utf-8")
        assert all(each.days >= 0 for each in read_accommodations(Path(folder), config))


@given(damaged(NET_JAVA), damaged(NET_PYTHON))
def test_code_that_is_compared(java, python):
    works = [Work("a", {"A.java": java, "a.py": python}), Work("b", {"A.java": NET_JAVA})]
    assert [0 <= pair.score <= 1 for pair in Comparison(works).pairs()] == [True]


@given(st.tuples(st.just("A.java"), damaged(NET_JAVA)) | st.tuples(st.just("a.py"), damaged(NET_PYTHON)))
def test_code_that_is_edited(neuralnet, file):
    knowledge = neuralnet.assignment.knowledge
    assert {m.kind for m in mutations_of(source_of(*file), knowledge)} <= {*ADVICE, *knowledge.advice}
