import pytest
import tomli

from nngrade.assignments.registry import samples
from nngrade.basics.disk import files_under
from program_sets import PROGRAMS, labels_in, program
from support import points, sample

FILED = tomli.loads((samples("hebb").parent / "grades.toml").read_text())
HABITS = labels_in(PROGRAMS / "habits")


@pytest.mark.parametrize(
    ("kind", "name"), [(kind, path.name) for kind in FILED for path in sorted(samples(kind).iterdir())]
)
def test_each_sample_gets_its_filed_grade(kind, name, request):
    grade, filed = request.getfixturevalue(kind)(sample(kind, name)), dict(FILED[kind][name])
    assert next((finding.cause for finding in grade.findings if finding.cause), None) == filed.pop("cause", None)
    assert {criterion: points(grade, criterion) for criterion in filed} == filed


@pytest.mark.usefixtures("short_search")
@pytest.mark.parametrize("name", HABITS)
def test_hand_ins_in_many_styles(name, request):
    grade = request.getfixturevalue(name.partition("/")[0])(program(PROGRAMS / "habits", name, HABITS[name]))
    for criterion in (c for c in grade.criteria if c.id in HABITS[name]):
        assert criterion.score is not None
        assert (criterion.score == criterion.max_score) == (HABITS[name][criterion.id] == "full")


@pytest.mark.parametrize(
    "path", sorted(PROGRAMS.glob("correct/*/*")), ids=lambda path: f"{path.parent.name}-{path.name}"
)
def test_no_correct_program_gets_a_diagnosis(path, request):
    record = request.getfixturevalue(path.parent.name).record(files_under(path))
    assert (record.results_problem, record.diagnosis) == (None, ())
