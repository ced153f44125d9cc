"""Programs that solve nothing, for any assignment: constants, echoes, coin tosses, tables and the starter."""

from collections import Counter

from nngrade.assignments.assignment import Assignment

CALL_GUESSES = {
    "first-argument": "given[0]",
    "last-argument": "given[-1]",
    "length": "len(given[-1])",
    "sorted": "sorted(given[-1])",
    "reversed": "given[-1][::-1]",
}
RUN_GUESSES = {"echo": "given", "first-word": "given.split()[0]", "last-word": "given.split()[-1]"}


def guesses_for(assignment: Assignment) -> dict[str, tuple[str, bytes]]:
    """By name: a file's name and its content."""
    key, made = assignment.key, {}
    for function in [function.name for function in key.functions] or [""]:
        for name, expression in _expressions([case for case in key.cases if case.function == function]).items():
            code = f"def {function}(*given):\n    return {expression}\n\n"
            if not function:
                code = f"import sys\ngiven = sys.stdin.read().strip()\nprint({expression})\n"
            made[name] = made.get(name, "") + code
    found = {f"guess-{name}": ("guess.py", code.encode()) for name, code in made.items()}
    for path, data in assignment.handed_out.starters.items():
        extra = b"\nunused = 1\n" if path.endswith(".py") else b"\nclass Unused { int x = 1; }\n"
        found[f"starter-{path.replace('.', '-')}"] = path, data
        found[f"padded-{path.replace('.', '-')}"] = path, data + extra
    return found


def _expressions(cases: list) -> dict[str, str]:
    answers = [repr(case.answer.value if case.function else case.answer.printed) for case in cases]
    commonest = ([answer for answer, _ in Counter(answers).most_common(3)] * 3)[:3]
    found = {f"constant-{n}": answer for n, answer in enumerate(commonest, 1)}
    found |= CALL_GUESSES if cases[0].function else RUN_GUESSES
    found["coin"] = f"[{commonest[0]}, {commonest[1]}][sum(repr(given).encode()) % 2]"
    for name, known in (("examples", ["example"]), ("kit", ["example", "practice"])):
        inputs = (repr(tuple(case.arguments)) if case.function else case.typed.strip() for case in cases)
        rows = [
            f"{given!r}: {a}" for given, a, case in zip(inputs, answers, cases, strict=True) if case.access in known
        ]
        found[f"table-of-{name}"] = f"{{{', '.join(rows)}}}.get(str(given), {commonest[0]})"
    return found
