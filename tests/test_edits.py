"""Each rule alone: from a wrong piece of code, it offers the right one."""

from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nngrade.edits import expressions, idioms, results, scopes, spelling, statements, syntax, values, variables
from nngrade.edits.knowledge import Knowledge
from nngrade.edits.rules import ADVICE, RULES, mutations_of
from nngrade.languages.patches import difference
from nngrade.languages.source import Edit, Source, line_of
from support import HEBB_JAVA, HEBB_PYTHON, NET_JAVA, NET_PYTHON


def py(body):
    return "def f(xs, n):\n" + "".join(f"    {line}\n" for line in body.split("\n"))


def java(body):
    return f"class A {{ int total; int f(int[] xs, int n) {{ {body} }} }}"


EXAMPLES = [
    (expressions.operators, py("return 0 < n < 9"), "0 < n <= 9"),
    (expressions.operators, java("return n / 5;"), "n % 5"),
    (expressions.operators, java("for (int i = n; i > 0; i++) { }"), "i--"),
    (expressions.operators, py("if n: xs[0] -= 1\nelse: xs[0] += 1"), "xs[0] += 1\n    else: xs[0] -= 1"),
    (expressions.flags, py("return True"), "return False"),
    (expressions.flags, java("if (n > 1) n++;"), "(!(n > 1))"),
    (expressions.bounds, py("for i in range(1, n): pass"), "range(0, n)"),
    (expressions.bounds, java("for (int i = 0; i <= n; i++) { }"), "i < n"),
    (expressions.indices, java("return xs[n];"), "xs[n - 1]"),
    (partial(expressions.constants, expected=[0.25]), py("return 0.5"), "0.25"),
    (expressions.forcings, py("return 1 if n else 2"), "1 if True else"),
    (values.offsets, py("print(n)"), "print(n + 1)"),
    (values.offsets, java("return xs.length;"), "xs.length - 1"),
    (values.numberings, java('for (int i = 0; ; ) for (int j = 0; ; ) p.println(i + " " + j);'), '(i + 1) + " " + (j + 1)'),
    (values.numberings, py("for k in xs: open(f's{k}.txt', \"w\")"), "{(k + 1)}"),
    (values.functions, py("return min(xs)"), "max(xs)"),
    (values.functions, java("out.print(n);"), "println"),
    (values.conversions, java("System.out.println(Math.pow(2, n));"), "(int) (Math.pow"),
    (values.conversions, py("return xs[0] == 0"), "== '0'"),
    (values.regroupings, py("return xs[0] + n / 2"), "(xs[0] + n) / 2"),
    (values.regroupings, py("return n == 1 or 2"), "or n == 2"),
    (variables.variables, py("return sum(x * x for x, w in xs)"), "x * w"),
    (variables.variables, java("int m = 2; return n;"), "return m"),
    (variables.swaps, java("return w[i][j];"), "w[j][i]"),
    (results.returns, py("for x in xs:\n    if x: return x"), "\n    return len(xs)"),
    (results.returns, py("print(n)"), "return (n)"),
    (results.empty_cases, py("if xs[0]: return 1"), "len(xs) == 0 or xs[0]"),
    (results.empty_cases, java("return xs[0];"), "if (xs.length == 0) return 0;"),
    (results.emptiness_tests, py("if xs == (): return xs[0]"), "if not xs:"),
    (statements.repeats, java("if (n > 0) n--;"), "while (n > 0)"),
    (statements.deletions, java("if (n > 0); n--;"), "if (n > 0) n--"),
    (statements.resets, py("t = 0\nfor a in xs:\n    for b in a:\n        t += b"), "    t = 0\n        for b"),
    (statements.closes, java('Writer w = new FileWriter("a"); w.write(n);'), "w.close();"),
    (statements.copies, py("w = [[0] * n] * n"), "for _ in range(n)]"),
    (statements.moves, py("for x in xs:\n    n += x\n    return n"), "\n    return n"),
    (statements.exits, py("for x in xs:\n    if x:\n        n = x"), "break"),
    (statements.exits, java("switch (n) { case 1: n++; default: n--; }"), "n++; break;"),
    (statements.flag_settings, java("while (!done) { done = true; if (n > 0) { n--; } }"), "done = false; n--"),
    (idioms.declarations, java("int total = n;"), "{ total = n;"),
    (idioms.declarations, java("int[] w = new int[n];"), "double[] w = new double"),
    (idioms.java_traps, java("return xs == ys;"), "deepEquals(xs, ys)"),
    (idioms.python_traps, py("return enumerate(xs)"), "enumerate(xs, 1)"),
    (idioms.omissions, py("w = 1\nf(w, n)\nreturn w"), "w = f(w, n)"),
    (spelling.names, py("total = 1\nreturn totl"), "return total"),
    (statements.counters, py("i = 0\nwhile i < n:\n    print(i)"), "print(i)\n        i += 1"),
    (statements.counters, java("while (n > 0) { total += n; }"), "n -= 1;"),
    (scopes.loop_copies, py("for x in xs:\n    x += n"), "enumerate(xs):\n        xs[at] += n"),
    (scopes.loop_copies, py("for i, x in enumerate(xs):\n    x += n"), "xs[i] += n"),
    (scopes.loop_copies, java("for (int x : xs) { x = n; }"), "at++) { xs[at] = n; }"),
    (scopes.owners, "total = 0\n" + py("total += n"), "global total"),
    (scopes.owners, "\nclass A:\n  def g(n): pass\n  def f(self): g(1)", "self.g(1)"),
    (scopes.owners, "\nclass A:\n  def g(n): pass", "g(self, n)"),
    (partial(scopes.out_of_reach, line=1), java("do { int d = n; } while (d > 0);"), "int d = 0; do {  d = n;"),
    (partial(scopes.out_of_reach, line=1), java("return total;"), "static int total"),
    (partial(scopes.keywords_as_names, line=1), "def f(in):\n  return [x for x in in]", "(in_):\n  return [x for x in in_]"),
    (spelling.imports, py("return math.pi"), "import math"),
    (spelling.line_ends, py("out.write(n)"), 'n + "\\n"'),
    (partial(spelling.texts, wanted=["Yes", "out.txt"]), py("print('YES')"), "'Yes'"),
    (partial(spelling.texts, wanted=["Yes", "out.txt"]), java('new File("output.txt");'), '"out.txt"'),
    (partial(spelling.entry_points, wanted=["f2"]), py("return f(xs, n)"), "return f2("),
    (partial(syntax.punctuation, line=2), py("if n return 1"), "if n: return"),
    (partial(syntax.punctuation, line=1), java("return n"), "return n;"),
    (partial(syntax.declarations, line=1), java("return xs.length();"), "xs.length;"),
]  # fmt: skip


@pytest.mark.parametrize(("rule", "wrong", "right"), EXAMPLES)
def test_a_rule_offers_the_right_code(rule, wrong, right):
    source = Source("a", wrong, "java" if wrong.startswith("class") else "python")
    assert right not in wrong
    assert any(right in source.edited(mutation.edits) for mutation in rule(source))


def test_every_rule_has_an_example_and_every_kind_has_advice():
    assert set(RULES) <= {rule for rule, _, _ in EXAMPLES}
    for text in (HEBB_JAVA, NET_JAVA, HEBB_PYTHON, NET_PYTHON):
        source = Source("a", text, "java" if ";" in text else "python")
        assert {mutation.kind for mutation in mutations_of(source, Knowledge())} <= ADVICE.keys()


@given(st.text("aé😀"), st.text("aé😀"))
def test_a_patch_turns_one_text_into_the_other(old, new):
    start, end, text = difference(old.encode(), new.encode())
    assert old.encode()[:start].decode() + text + old.encode()[end:].decode() == new


@pytest.mark.parametrize("text", [HEBB_JAVA, NET_JAVA, HEBB_PYTHON, NET_PYTHON])
def test_spacing_and_comments_do_not_change_the_edits_or_their_order(text):
    plain = Source("a", text, "java" if ";" in text else "python")
    remark = ("//" if plain.language == "java" else "#") + ' return x[i] += f("print"); out.close() = true'
    gaps = [Edit(t.start, t.end, f" {t.text}  ") for t in plain.code if t.text in ("=", "+", "+=", "-", "*", "]")]
    ends = {token.line: token.end for token in plain.code}
    spaced = plain.with_text(plain.edited([*gaps, *(Edit(end, end, remark) for end in ends.values())]))

    def offered(source):
        return [(m.kind, line_of(m.node), m.oddity) for m in mutations_of(source, Knowledge())]

    assert offered(spaced) == offered(plain)
