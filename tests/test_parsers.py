"""Properties of the parsers that we wrote. HYPOTHESIS_PROFILE=fuzz runs them for longer, on new inputs."""

import tempfile
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from damage import damaged
from nngrade.assignments.making.calls import BadCall, read_call
from nngrade.assignments.registry import built_in
from nngrade.authoring.guessing import guess_generator
from nngrade.basics.errors import UsageError
from nngrade.basics.table import as_text, as_typed
from nngrade.cases.case import Case, read_answer
from nngrade.cases.comparing import plain_form, same_value
from nngrade.cases.showing import literal
from nngrade.classroom.marks import Marks
from nngrade.classroom.store import Store
from nngrade.intake.handin import unpack
from nngrade.lms import names
from nngrade.lms.entries import Entry
from nngrade.lms.gradebooks import Wanted, read_roster
from nngrade.model.config import Compare, read_config
from nngrade_builtins.hebb.data import FILES, read_sheets
from nngrade_builtins.hebb.outputs import Row, Unreadable, read_table, read_values
from support import as_uploads, as_zip

DATA = {name: (built_in("hebb") / "data" / name).read_text() for name in FILES}
CONFIG = read_config(built_in("hebb") / "assignment.toml")
ROWS = st.lists(
    st.tuples(st.lists(st.sampled_from([1, -1]), min_size=11, max_size=11), st.sampled_from("ABCD*")),
    min_size=1,
    max_size=16,
)


def read_file(text, reader):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "marks.csv").write_bytes(text.encode())
        return reader(Path(folder, "marks.csv"))


@given(
    ROWS,
    st.sampled_from(
        [
            "",
            "Data output\n\nk  Bipolar Output  String\n--  -----  ---\n",
            "k 1 2 3 4 5 6 7 8 9 10 11 name\n",
            "Homework 5, 16 patterns, y1 to y11\n",
        ]
    ),
    st.sampled_from(
        ["{k} {y} {name}", "Pattern {k}: [{y}] -> letter {name}", "{k}.\t{y}\t| '{name}' ", "k={k} y={y} y_out={name}"]
    ),
    st.sampled_from([" ", "\t", ", ", ","]),
    st.sampled_from(["{}", "{:+}", "{:4}", "{:.1f}"]),
    st.sampled_from(["\n", "\r\n", " \n\n"]),
)
def test_a_table_reads_the_same_in_any_layout(rows, heading, line, gap, number, end):
    text = heading + end.join(
        line.format(k=k, y=gap.join(map(number.format, y)), name=name) for k, (y, name) in enumerate(rows, 1)
    )
    table = read_table(text, len(rows), 11)
    assert (table.flaw, table.rows) == ("", {k: Row(*row) for k, row in enumerate(rows, 1)})


@given(ROWS)
def test_a_second_answer_cancels_the_first(rows):
    lines = [f"{k} {' '.join(map(str, y))} {name}" for k, (y, name) in enumerate(rows, 1)]
    table = read_table("\n".join([*lines, lines[0][:-1] + "Z"]), len(rows), 11)
    assert 1 not in table.rows
    assert f"line {len(rows) + 1}" in table.flaw


LAYOUTS = [
    lambda w: [f"{i} {j} {v}" for i, row in enumerate(w, 1) for j, v in enumerate(row, 1)],
    lambda w: [f"w[{i}][{j + 1}] = {row[j]}" for j in range(len(w[0])) for i, row in enumerate(w, 1)],
    lambda w: [f"{v}" for row in w for v in row],
    lambda w: [",".join(map(str, row)) for row in w],
    lambda w: [f"{i}: " + " ".join(f"{v:.18e}" for v in row) for i, row in enumerate(w, 1)],
]


@given(
    st.lists(st.lists(st.integers(-4, 4), min_size=5, max_size=5), min_size=12, max_size=12),
    st.sampled_from(LAYOUTS),
    st.sampled_from(["", "i j w\n", "Weights, 12 by 5\n"]),
)
def test_weights_read_the_same_in_any_layout(w, layout, heading):
    assert read_values(heading + "\n".join(layout(w)), (12, 5)) == [v for row in w for v in row]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("1 1\n2 -1\n3\n4 1", "line 3"),
        ("0 1\n1 1\n2 1\n3 1", "from 0"),
        ("1 1\n2 1\n3 1", "should have 4 values, but has 3 lines"),
        ("1 1\n2 1\n2 1\n4 1", "line 3"),
    ],
)
def test_an_unreadable_file_names_its_line(text, said):
    with pytest.raises(Unreadable, match=said):
        read_values(text, (4,))


@given(damaged("1 1 -1 1 A\n2 -1 -1 1 *\n3 1 1 1 B\n"), st.sampled_from([(3,), (1,), (3, 4), (2, 2)]))
def test_damaged_output_is_read_or_refused(text, shape):
    assert set(read_table(text, 3, 3).rows) <= {1, 2, 3}
    with suppress(Unreadable):
        assert len(read_values(text, shape)) == shape[0] * (shape[1] if shape[1:] else 1)


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.replace(" ", "\t").encode("utf-16"),
        lambda text: ("Letters for homework 5\n\n" + text.replace("\n", ",,\n").replace(" ", ",")).encode(),
        lambda text: text.replace("\n", " \n\n").rstrip().encode(),
        lambda text: text.replace("\n2\n", "\nB\n").encode(),
    ],
)
def test_data_as_people_save_it(saved):
    clean, sheets = (read_sheets({name: save(text) for name, text in DATA.items()}) for save in (str.encode, saved))
    assert [sheet.bits for sheet in sheets] == [sheet.bits for sheet in clean]
    inverted = sheets[2].with_bits([[1 - bit for bit in row] for row in sheets[2].bits])
    assert sum(a != b for a, b in zip(inverted, sheets[2].text, strict=True)) == 16 * 63


@given(st.sampled_from(FILES).flatmap(lambda name: st.tuples(st.just(name), damaged(DATA[name]))))
def test_damaged_data_is_read_or_refused_by_name(change):
    try:
        sheets = read_sheets({name: text.encode() for name, text in (DATA | dict([change])).items()})
    except UsageError as error:
        assert change[0] in str(error)
    else:
        assert {bit for sheet in sheets for row in sheet.bits for bit in row} <= {0, 1}


@given(
    st.sampled_from(
        [
            "ada_LATE_41_8800_Net-2.java",
            "Ada B_31_assignsubmission_file_Net.java",
            "HW_ada_attempt_2031-03-04-21-15-09_Net.java",
            "52-73 - Ada - Mar 4, 2031 915 PM - Net.java",
        ]
    ).flatmap(damaged)
)
def test_any_name_is_placed_or_passed_over(name):
    entry = Entry(name, False, as_uploads({name: ""}))
    for reader in (names.canvas, names.moodle, names.blackboard, names.brightspace):
        assert (part := reader(entry)) is None or part.submission.id


@given(damaged('id,name,logic,comment,excused\n007,Ada,7.5,"good, clear",\nb,Bo,,,yes\n'))
def test_damaged_marks_are_read_or_refused(text):
    with suppress(UsageError):
        marks = read_file(text, lambda path: Marks(Store(path.parent), CONFIG, {"007": "Ada", "b": "Bo"}, {}))
        assert all(0 <= value <= 10 for id in marks.marked() for value in marks.mark(id).points.values())


@given(
    damaged('Student,ID,Section,HW (1)\n    Points Possible,,,10\n"B, Ada",41,A,7\n')
    | damaged("Identifier,Full name,Grade,Maximum Grade\nParticipant 3,Ada,,10\n")
    | damaged("OrgDefinedId,Last Name,HW Points Grade <Numeric MaxPoints:10>,End-of-Line Indicator\n#1,Ada,,#\n")
    | damaged('a,b,c,d,e,f,g,h\nTeil 5,Ada,Ab - 2 Tage,,"10,00",Ja,"Freitag, 5. Mai 2027, 21:00",-\n')
)
def test_a_damaged_roster_is_read_or_refused(text):
    with suppress(UsageError):
        assert all(person.id for person in read_file(text, lambda path: read_roster(path, Wanted(["HW"]))).people)


@given(damaged((built_in("hebb") / "assignment.toml").read_text()))
def test_a_damaged_config_is_read_or_refused(text):
    with suppress(UsageError):
        assert read_file(text, read_config).rubric


@given(st.lists(st.tuples(st.integers(0, 300), st.integers(0, 255)), max_size=4))
def test_a_damaged_zip_is_opened_or_reported(changes):
    data = bytearray(as_zip({"../../a/Hebb.java": "class A { }" * 9, "b.zip": as_zip({"c.txt": "x"})}))
    for place, byte in changes:
        data[place % len(data)] = byte
    handin = unpack(as_uploads({"work.zip": bytes(data)}))
    assert all(path.startswith("work.zip") and ".." not in path.split("/") for path in handin.files)


@given(st.text("=+-@'1a( ", min_size=1).map(str.strip))
def test_a_cell_is_never_a_formula(text):
    cell = as_text(text)
    assert not cell.startswith(("=", "@", "+a", "-a", "+1+", "-("))
    assert as_typed(cell) == text or text.startswith("'")


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text(),
    lambda inner: (
        st.lists(inner) | st.lists(inner).map(tuple) | st.sets(st.integers()) | st.dictionaries(st.text(), inner)
    ),
    max_leaves=12,
)


@given(st.lists(VALUES, max_size=3))
def test_a_call_keeps_its_values_from_its_text_to_the_driver(arguments):
    call = read_call(f"f({', '.join(map(literal, arguments))})")
    assert Case.of_call(call.name, call.arguments).arguments == arguments
    assert same_value(arguments, call.arguments, Compare())


@given(damaged('f(1, [2.5, "a"], {1: null}, k=(-3,)) == {4}'))
def test_a_damaged_call_is_read_or_refused(text):
    try:
        assert read_call(text).name.isidentifier()
    except BadCall as reason:
        assert str(reason)


@given(damaged('{"failure":["crash","a","b",1],"value":{"map":[[1,{"set":[2]}]]},"files":[["a","b"]]}'))
def test_whatever_a_program_writes_in_a_drivers_place_is_an_answer(line):
    assert plain_form(read_answer(line).value)


@given(st.lists(st.lists(VALUES, min_size=2, max_size=2), min_size=1, max_size=4), st.randoms(use_true_random=True))
def test_a_guessed_generator_draws_calls_that_can_be_read(calls, chance):
    names = {}
    exec(guess_generator([("f", ["list", "b"], calls)], []), names)
    assert len(read_call(names["generate"](chance)).arguments) == 2
