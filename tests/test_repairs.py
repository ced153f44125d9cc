"""Each rule alone: what it changes, and that no line moves."""

import pytest

from nngrade.languages.java import repairs as java
from nngrade.languages.python import repairs as python
from nngrade.languages.source import Source


def in_method(code):
    return f"class A {{ void f() {{ {code} }} }}"


@pytest.mark.parametrize(
    ("rule", "before", "after"),
    [
        (java.count_loop_steps, "while (a)\n b();", "while (a)\n {nngrade.Guard.step(1);b();}"),
        (java.catch_exits, "System\n.exit(0);", "nngrade.Guard.exit\n(0);"),
        (java.catch_exits, "door.exit(0);", "door.exit(0);"),
        (java.localise_paths, "x = new FileReader(p);", "x = new FileReader(nngrade.Local.of(p));"),
        (java.localise_paths, "x = Paths.get(a, b);", "x = nngrade.Local.of(Paths.get(a, b));"),
        (java.localise_paths, "x = list.get(a);", "x = list.get(a);"),
        (java.read_resources_as_files, "x = getClass().getResource(p);", "x = nngrade.Local.getResource(p);"),
        (java.answer_dialogs, "JOptionPane.showMessageDialog(null, m);", "nngrade.Console.showMessageDialog(null, m);"),
        (java.read_the_terminal, "x = System.console().readLine(p);", "x = nngrade.Console.readLine(p);"),
        (java.skip_pauses, "Thread.sleep(5 * n);", "Thread.sleep(nngrade.Guard.pause(5 * n));"),
        (java.skip_pauses, "cat.sleep(9);", "cat.sleep(9);"),
    ],
)
def test_java_statements(rule, before, after):
    assert repaired(rule, Source("A.java", in_method(before), "java")) == in_method(after)


@pytest.mark.parametrize(
    ("rule", "before", "after"),
    [
        (python.count_loop_steps, "while a or b:\n    c()", "while  __step__() and (a or b):\n    c()"),
        (python.count_loop_steps, "for a in b, c:\n    d()", "for a in  __counted__((b, c), __steps__):\n    d()"),
    ],
)
def test_python_statements(rule, before, after):
    assert repaired(rule, Source("a.py", before, "python")) == after


def test_only_unused_foreign_imports_go():
    kept = "import java.util.List;\nimport hw3.Used;\nclass A { Used u; }"
    assert repaired(java.drop_unused_imports, Source("A.java", "import org.Idle;\n" + kept, "java")) == "\n" + kept


@pytest.mark.parametrize(
    ("rule", "path", "notes"),
    [
        (java.accept_any_file_name, "hw/B.java", 1),
        (java.accept_any_file_name, "A.java", 0),
        (java.accept_any_folder, "A.java", 1),
        (java.accept_any_folder, "src/hw/A.java", 0),
    ],
)
def test_names_and_folders_are_only_remarked_on(rule, path, notes):
    assert len([repair.note for repair in rule(Source(path, "package hw; public class A { }", "java"))]) == notes


def repaired(rule, source):
    return source.edited(edit for repair in rule(source) for edit in repair.edits)
