"""Answers one case after another in `.answers`, a line for each."""

import json
from collections.abc import Callable
from typing import Any

from nngrade.languages.python.driver.steps import Steps

ANSWERS = ".answers"
MOST_BYTES = 4 << 20
"""When the answers fill this much, the run ends, and the grader starts another for the rest."""
RUNAWAYS = tuple(f'{{"failure":["{kind}"' for kind in ("endless", "recursion", "memory"))
MOST_OVERFLOWS = {'{"failure":["memory"': 10, '{"failure":["recursion","R': 300}
FLUSH_EVERY = MANY_RUNAWAYS = 64

plain_open = open
"""As it is before paths.py replaces it."""
as_line = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def answer_all(cases: list[Any], answer: Callable[[Any], str], steps: Steps, job: Any) -> None:
    most_steps, spare_steps, size, runaways = 0, job.spare_steps, 0, 0
    with plain_open(ANSWERS, "w", encoding="utf-8", newline="\n") as out:
        for number, case in enumerate(cases, 1):
            steps.start()
            line = answer(case)
            size += out.write(line + "\n")
            if line.startswith(RUNAWAYS):
                # Filling the stack or the memory takes long, and few steps.
                share = next((share for sign, share in MOST_OVERFLOWS.items() if line.startswith(sign)), None)
                spare_steps -= job.spare_steps // share + 1 if share else steps.budget
                # Many more may follow, so from now on they are cut short sooner. The grader looks at them again.
                runaways += not job.edited
                short_steps = job.short_steps if runaways < MANY_RUNAWAYS else job.short_steps // 8
                steps.allow(min(steps.budget, max(short_steps, 4 * most_steps)))
            elif (used := steps.used()) > most_steps:
                most_steps = used
            if spare_steps < 0 or size >= MOST_BYTES:
                break
            if job.careful or number % FLUSH_EVERY == 1:
                out.flush()
    with plain_open(".summary", "w", encoding="utf-8") as out:
        out.write(as_line({"most_steps": most_steps, "gave_up": spare_steps < 0}))
