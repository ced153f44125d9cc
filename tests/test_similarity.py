import json
import re

from nngrade.assignments.registry import built_in
from nngrade.model.disk import files_under
from nngrade.similarity.comparison import Comparison
from nngrade.similarity.explanation import citations, explain, groups
from nngrade.similarity.work import Work
from support import HEBB_PYTHON, NET_JAVA, NET_PYTHON, ROOT, changed, nngrade, sample, write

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
        assert all(pair["flagged"] for pair in pairs[:4])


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
    other = changed(
        NET_JAVA,
        "in[0] + in[1] + in[2] + in[3] > 0",
        "java.util.Arrays.stream(in).sum() != 0",
        "w[i] += step * in[i];",
        "if (in[i] == 1) w[i] += step;",
    )
    assert (
        compare({"a": NET_JAVA, "b": other, "c": sample("neuralnet", "right-java")["NeuralNet.java"].decode()})[2] == []
    )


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
