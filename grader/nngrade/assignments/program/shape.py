"""Runs a whole program, on standard input or on files. All its cases share one process."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice, permutations

from nngrade.assignments.attempt import Attempt, confirmed
from nngrade.assignments.program.plans import RunPlan, bundled, find_mains, takes_arguments
from nngrade.assignments.program.run_failures import needs_a_person, repairs_made
from nngrade.assignments.shape import Shape
from nngrade.basics.text import decode
from nngrade.cases.case import SLOW, STOPPED, Answer, Case
from nngrade.cases.outputs import PRINTED, Output, Printed, Written
from nngrade.cases.plan import Plan
from nngrade.cases.prompts import pattern_of, without_prompts
from nngrade.cases.showing import labelled, show_text
from nngrade.checks.failures import Failure
from nngrade.checks.presence import never_called
from nngrade.intake.handin import HandIn, plain_name
from nngrade.intake.sources import by_preference, looks_old
from nngrade.languages.language import Program
from nngrade.languages.runner import Runner
from nngrade.languages.source import Source

PROMPTS = {
    r"again|another|\b(quit|exit)\b.*\?": "n",
    r"yes ?(/|or) ?no": "yes",
    r"\by ?(/|or) ?n\b": "y",
    r"(press|hit) (enter|any|return)|default|leave blank": "",
    r"^(?!.*(name|path) of).*(folder|director)|(name|path) of the \w* ?(folder|director)": ".",
}
MOST_ORDERS = 6
LONGEST_EXAMPLE = 80


class ProgramShape(Shape):
    noun = "run"
    wanted = "a program that can be run (a `main` method in Java, or a line that calls your code in Python)"
    stages: Sequence[str] = ()
    """Where earlier homeworks' programs may have to run first: a pattern for the files of each, this one's last."""

    @cached_property
    def all_outputs(self) -> Sequence[Output]:
        compare = self.config.compare
        printed = {case.answer.printed for case in self.cases if case.expected}
        known = frozenset(pattern_of(line) for text in printed for line in without_prompts(text).splitlines())
        return [Printed(compare, known) if name == PRINTED else Written(name, compare) for name in self.key.outputs]

    @cached_property
    def input_files(self) -> list[str]:
        return list(dict.fromkeys(name for case in self._examples for name in case.files))

    @cached_property
    def output_files(self) -> list[str]:
        """The last is the one that a program asks about."""
        return list(dict.fromkeys(name for case in self._examples if case.expected for name in case.answer.files))

    @cached_property
    def _examples(self) -> list[Case]:
        return [case for case in self.cases if case.access == "example"]

    def file_prompts(self) -> dict[str, str]:
        """The file to name when a question matches a pattern."""
        named = {re.escape(name.partition(".")[0]): name for name in self.input_files if len(self.input_files) > 1}
        return named | ({"output|result|save|write": self.output_files[-1]} if self.output_files else {})

    def candidates(self, sources: Sequence[Source]) -> list[Program]:
        """Those that name the last stage's file. If none does, its name may come from the keyboard."""
        mains = find_mains(sources)
        if finals := [program for program in mains if self.stages and self._stage(program) == len(self.stages) - 1]:
            # One that runs the others comes before the parts that it runs.
            return sorted(
                finals, key=lambda program: (looks_old(program), -len(program.sources), *by_preference(program))
            )
        return sorted(mains, key=lambda p: (looks_old(p), -sum(len(s.tokens) for s in p.sources), *by_preference(p)))

    def _stage(self, program: Program) -> int:
        """The last whose files its strings name; -1 for none."""
        tokens = (token for source in program.sources for token in source.tokens)
        strings = " ".join(token.text for token in tokens if token.kind == "string" and len(token.text) < 250).lower()
        return max((index for index, sign in enumerate(self.stages) if re.search(sign, strings)), default=-1)

    def plan(self, program: Program, handin: HandIn, sources: Sequence[Source], runner: Runner) -> RunPlan:
        names = [*self.input_files, *self.output_files]
        aliases, side_files = bundled(handin, self.cases[0].files, self.output_files) if names else ({}, {})
        prompts = self._prompts([*self.input_files, *self.output_files[-1:]]) if self.input_files else []
        return RunPlan(
            runner=runner,
            builds=(runner.build(program),),
            job=replace(self.job(program.entry.language), file_names=names, prompts=prompts, careful=True),
            aliases=aliases,
            side_files=side_files,
            is_complete=self.is_complete,
        )

    def _prompts(self, guesses: Sequence[str]) -> list[tuple[str, str]]:
        """The guesses are for questions that do not say what they want, in order."""
        return [*PROMPTS.items(), *self.file_prompts().items(), *(("", name) for name in guesses)]

    def is_complete(self, answer: Answer) -> bool:
        return False

    def progress(self, answer: Answer) -> tuple[float, ...]:
        """How far it got with the first case, in measures that are all 1 if it got to the end."""
        written = {plain_name(name) for name, data in answer.files.items() if data}
        wanted = [plain_name(name) in written for name in self.cases[0].answer.files]
        return (not answer.failure, sum(wanted) / len(wanted) if wanted else 1)

    def attempt(self, plan: Plan, handin: HandIn, sources: Sequence[Source]) -> Attempt:
        assert isinstance(plan, RunPlan)
        answers = plan.answer(self.cases)
        if (best := self._best_plan(plan, answers[0], handin, sources)) is not plan:
            plan, answers = best, best.answer(self.cases)
        attempt = confirmed(self, plan, handin, answers)
        # The report may quote this run, which must then not have held a secret case.
        if 0 not in attempt.alone and (answers[0].failure or answers[0].events or len(attempt.wrong) == len(answers)):
            first = self._first_alone(plan, answers[0])
            answers[0] = answers[0]._replace(console=first.console, events=first.events, failure=first.failure)
        return attempt

    def _first_alone(self, plan: Plan, before: Answer) -> Answer:
        """What has been found to be slow, or endless, need not be found so again."""
        if before.failed(SLOW):
            return before
        if before.failure and before.failed("endless"):
            return replace(plan, hasty=True).answer(self.cases[:1])[0].failing(before.failure)
        return plan.answer(self.cases[:1])[0]

    def _best_plan(self, plainest: RunPlan, first: Answer, handin: HandIn, sources: Sequence[Source]) -> RunPlan:
        """The first way to run it that gets to the end of the first case, or else the one that gets furthest."""
        tried, answer = [(self.progress(first), plainest)], first
        others = self.other_plans(plainest, first, handin, sources) if self.input_files else iter(())
        while min(tried[-1][0]) < 1 and not answer.failed(SLOW, STOPPED, "endless") and (plan := next(others, None)):
            answer = plan.answer(self.cases[:1])[0]
            tried.append((self.progress(answer), plan))
        return max(tried, key=lambda pair: pair[0])[1]

    def other_plans(self, plan: RunPlan, first: Answer, handin: HandIn, sources: Sequence[Source]) -> Iterator[RunPlan]:
        """Ways to try when the plainest one, which gave this answer, does not get to the end."""
        program = plan.programs[-1]
        earlier = [plan.runner.build(other) for other in self._earlier_programs(program, sources)]
        if earlier := [build for build in earlier if not build.problems]:
            yield (plan := replace(plan, builds=(*earlier, *plan.builds)))
        inputs = list(islice(permutations(self.input_files), MOST_ORDERS))
        orders = [(*order, *self.output_files[-1:]) for order in inputs]
        if first.event("guess"):
            yield from (replace(plan, job=replace(plan.job, prompts=self._prompts(order))) for order in orders[1:])
        if takes_arguments(program):
            for order in dict.fromkeys([*orders, *inputs, (".",)]):
                yield replace(plan, job=replace(plan.job, arguments=order))
        # It may insist that its output files exist. Any mention of one is worth a run, which counts only if it helps.
        said = [first.console, *(f"{event.text} {event.file}" for event in (first.failure, *first.events) if event)]
        if any(name in text for name in self.output_files for text in said):
            yield replace(plan, side_files={**plan.side_files, **dict.fromkeys(self.output_files, b"")})
        yield from self.other_layouts(plan, handin)

    def other_layouts(self, plan: RunPlan, handin: HandIn) -> Iterator[RunPlan]:
        theirs = [data for name in self.input_files for data in handin.named(name.lower())]
        if any(b"\r\n" in data for data in theirs) and not any(b"\r" in data for data in self.cases[0].files.values()):
            yield replace(plan, layout="Windows", laid_out=lambda name, data: data.replace(b"\n", b"\r\n"))

    def _earlier_programs(self, final: Program, sources: Sequence[Source]) -> list[Program]:
        chosen: dict[int, Program] = {}
        for program in sorted(find_mains(sources), key=by_preference):
            if 0 <= self._stage(program) < len(self.stages) - 1 and program.entry is not final.entry:
                chosen.setdefault(self._stage(program), program)
        return [chosen[stage] for stage in sorted(chosen)]

    def refusal(self, attempt: Attempt, output: Output) -> Failure | None:
        answer, program = attempt.answers[0], attempt.plan.program_for(self.cases[0])
        if len(attempt.wrong) < len(self.cases) or (
            answer.printed.strip() and not answer.failure and not self.input_files
        ):
            return None
        opened = [name in answer.files for name in self.output_files] or [False]
        if failure := needs_a_person(program, answer, got_far=any(opened), got_to_the_end=all(opened)):
            return failure
        is_silent = not any(answer.failure or answer.files or answer.printed for answer in attempt.answers)
        return never_called(program.sources) if is_silent else None

    def spelt_texts(self) -> list[str]:
        printed = " ".join(without_prompts(case.answer.printed) for case in self._examples)
        return [*self.input_files, *self.output_files, *list(dict.fromkeys(re.findall(r"[^\W\d]\w+", printed)))[:50]]

    def nothing_found(self, sources: Sequence[Source]) -> Failure | None:
        return never_called(sources)

    def repairs(self, attempt: Attempt) -> list[str]:
        assert isinstance(attempt.plan, RunPlan)
        return repairs_made(attempt.plan, attempt.answers[0])

    def show_case(self, case: Case, language: str) -> str:
        typed = [labelled("input", show_text(case.typed))] if case.typed or not case.files else []
        return "\n".join(typed + [labelled(name, show_text(decode(data))) for name, data in case.files.items()])

    def show_example(self, case: Case) -> str:
        answer, graded = case.answer, [output.name for output in self.outputs]
        texts = {"input": case.typed} if case.typed else {}
        texts |= {f"reads {name}": decode(data) for name, data in case.files.items()}
        texts |= {"prints": without_prompts(answer.printed)} if PRINTED in graded else {}
        texts |= {f"writes {name}": decode(data) for name, data in answer.files.items() if {name, "*"} & {*graded}}
        return "\n".join(labelled(label, show_text(text, most=LONGEST_EXAMPLE)) for label, text in texts.items())

    def example_files(self) -> dict[str, bytes]:
        files = self.golden_files().items()
        return {path.removeprefix("example/"): text.encode() for path, text in files if path.startswith("example/")}

    def golden_files(self) -> dict[str, str]:
        files: dict[str, str] = {}
        for number, case in enumerate(self.cases, 1):
            name, answer = f"{case.access}/{number:03}", case.answer
            files |= {f"{name}.in": case.typed} if case.typed else {}
            files |= {f"{name}.out": without_prompts(answer.printed)} if PRINTED in self.key.outputs else {}
            files |= {f"{name}/{file}": decode(data) for file, data in case.files.items()}
            files |= {f"{name}.written/{file}": decode(data) for file, data in answer.files.items()}
        return files
