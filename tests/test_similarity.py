import json
import re

from nngrade.assignments.registry import built_in
from nngrade.basics.disk import files_under
from nngrade.similarity.comparison import Comparison
from nngrade.similarity.explanation import citations, explain, groups
from nngrade.similarity.fragments import distinct_fragments
from nngrade.similarity.work import Work
from support import HEBB_PYTHON, NET_JAVA, NET_PYTHON, ROOT, nngrade, sample, write

STATEMENT = "/*\n" + (built_in("hebb") / "handout.md").read_text().replace("*/", "") + "*/"
CLASS = {
    path.partition("/")[0]: data.decode().replace("// STATEMENT", STATEMENT)
    for path, data in files_under(ROOT / "benchmarks" / "programs" / "copying").items()
}
OWN = {name: text for name, text in CLASS.items() if name.startswith("own")}


def compare(texts):
    comparison = Comparison([Work(name, {"A.java": text}) for name, text in texts.items()])
    pairs, names = comparison.pairs(), list(texts)
    return (
        comparison,
        pairs,
        [sorted(names[work] for work in group) for group in groups([p for p in pairs if p.flagged])],
    )


def renamed(text, suffix):
    return re.sub(r"\b(k|i|j|n|m|w|y|S_new|p_test)\b", rf"\g<1>{suffix}", text)


def test_disguised_copies_rank_first_and_no_independent_pair_is_flagged(tmp_path):
    write(tmp_path, {f"{name}/Hebb.java": text for name, text in CLASS.items()})
    for options in ([], ["--assignment", "hebb"]):
        pairs = json.loads(nngrade("similarity", tmp_path, "--json", *options).stdout)["pairs"]
        related = [len({re.search(r"\d+", pair[side])[0] for side in "ab"}) == 1 for pair in pairs]
        assert related == [True] * 6 + [False] * (17 * 16 // 2 - 6)
        assert not any(pair["flagged"] for pair in pairs[6:])
        assert all(pair["flagged"] for pair in pairs[:6])


def test_even_a_tiny_class_of_independent_programs_is_left_alone():
    names = list(OWN)
    assert not any(
        compare({name: OWN[name] for name in names[start : start + size]})[2] for size in (2, 3) for start in range(11)
    )


def test_a_large_group_with_one_source_is_not_taken_for_given_code():
    ring = {f"ring-{n}": renamed(OWN["own-01"], n) for n in range(10)}
    assert compare(OWN | ring)[2] == [["own-01", *ring]]


def test_identical_files_are_called_identical_even_if_mostly_given():
    brief = STATEMENT + "class A { int f(int a) { return a * a + 1; } }"
    comparison, pairs, _ = compare(OWN | {"a": brief, "b": brief})
    assert (pairs[0].score, pairs[0].flagged, explain(comparison, pairs[0]).reasons) == (
        1,
        True,
        ["The files are identical."],
    )


def test_an_unparsable_file_hides_nobody():
    assert compare(OWN | {"broken": "}}} (( " + renamed(OWN["own-03"], "x").replace(";", "", 2)})[2] == [
        ["broken", "own-03"]
    ]


def test_short_natural_solutions_are_not_evidence():
    found = files_under(ROOT / "benchmarks" / "programs" / "correct" / "neuralnet")
    texts = {path: data.decode() for path, data in found.items() if path.endswith(".java")} | {"ours": NET_JAVA}
    assert len(texts) > 3
    assert compare(texts)[2] == []


def test_in_a_class_of_short_programs_even_the_same_text_is_no_evidence():
    shapes = ["x <= {0}", "x < {0} or x == {0}", "not x > {0}"]
    texts = [
        f"def f(x, s):\n for i in range(len(s)):\n  if {shapes[n % 3].format('s[i]')}:\n   return i\n return len(s)"
        for n in range(30)
    ]
    assert not any(
        pair.flagged for pair in Comparison([Work(str(n), {"a.py": text}) for n, text in enumerate(texts)]).pairs()
    )


def test_a_changed_loop_or_a_moved_statement_leaves_the_phrases_as_they_were():
    def phrases(body):
        return distinct_fragments(Work("", {"A.java": f"class A {{ int f(int[] a) {{ {body} }} }}"}))[
            "phrases"
        ].tolist()

    plain = phrases("int s = 0; for (int i = 0; i < a.length; i++) s += a[i]; return s;")
    assert phrases("int k = 0; long t = 0; while (a.length > k) { t = t + a[k]; k += 1; } return t;") == plain
    assert phrases("int s = 0; for (int i = 0; i < a.length; i++) s *= a[i]; return s;") != plain


def test_teammates_are_never_a_pair():
    works = [Work(name, {"A.java": text}, team="red" * (name == "own-01")) for name, text in OWN.items()]
    for team, pairs in [("red", 0), ("blue", 1)]:
        found = Comparison([*works, Work("mate", works[0].files, team=team)]).pairs()
        assert [pair.flagged for pair in found if (pair.one, pair.other) == (0, len(works))] == [True] * pairs


def test_library_names_short_strings_and_code_are_not_shown_as_evidence():
    extra = 'class B { String one = "1"; java.util.List<Integer> zebra; }'
    comparison, pairs, _ = compare(OWN | {"own-01": OWN["own-01"] + extra, "copy": renamed(OWN["own-01"], "x") + extra})
    assert not re.search(r'\bjava\b|"1"', " ".join(explain(comparison, pairs[0]).reasons))
    assert citations([Work("a", {"a.py": "with open('x') as source:\n    url = 'https://example.org'"})]) == {}


def test_earlier_terms_and_our_samples_are_compared_but_not_with_each_other(tmp_path):
    write(
        tmp_path / "now",
        {
            "ada/Hebb.java": renamed(OWN["own-04"], "2"),
            "bo.py": sample("hebb", "right-python")["hebb.py"],
            "cy.py": HEBB_PYTHON,
        },
    )
    write(tmp_path / "2025", {"x/Hebb.java": OWN["own-04"], "y/Hebb.java": OWN["own-05"], "z/Hebb.java": OWN["own-05"]})
    said = nngrade("similarity", tmp_path / "now", "--assignment", "hebb", "--earlier", tmp_path / "2025").stdout
    assert all(part in said for part in ("2 groups", "ada and x (2025)", "bo and right-python (nngrade's samples)"))


def test_the_same_odd_wrong_output_counts_and_citations_are_listed():
    def works(output):
        return [
            Work(id, {"a.py": f"# Adapted from https://example.org/{id}\n" + NET_PYTHON}, wrong_output=output)
            for id in "ab"
        ]

    assert Comparison(works("odd")).pairs()[0].score > Comparison(works(None)).pairs()[0].score
    assert citations(works(None))["b"] == ["Adapted from https://example.org/b"]
