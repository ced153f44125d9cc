from collections.abc import Sequence
from functools import partial
from itertools import zip_longest

from nngrade.assignments.assignment import Assignment
from nngrade.assignments.neuralnet import key
from nngrade.assignments.neuralnet.calling import FIRST_STEPS, call_all, call_once
from nngrade.assignments.neuralnet.declaration import WANTED, notes, remarks
from nngrade.assignments.neuralnet.judging import TITLE, Judgement, refusal
from nngrade.assignments.neuralnet.key import BATCH, CALLS, PATTERNS, NeuralNetKey, spaced
from nngrade.checks.failures import habits_met, not_built
from nngrade.diagnosis.trial import Trial
from nngrade.intake.handin import HandIn
from nngrade.intake.sources import by_preference
from nngrade.languages.language import Program
from nngrade.languages.loops import may_only_be_slow
from nngrade.languages.registry import LANGUAGES
from nngrade.languages.runner import Job, Runner, read_problem
from nngrade.languages.source import Source
from nngrade.model.record import Outcome

ANSWERS = "answers.csv"
SEARCH_THRIFT = 10


class NeuralNet(Assignment[NeuralNetKey]):
    key_type = NeuralNetKey
    constants = (0.25, 0.5, 0.1, 0, 1, 4)
    wanted = f"a class NeuralNet with the method `{WANTED['java']}`"

    def build_key(self, inputs: str) -> NeuralNetKey:
        return key.build(inputs)

    def golden_files(self) -> dict[str, str]:
        return {ANSWERS: _table(self.key.answers)}

    def appeal_files(self) -> dict[str, str]:
        return self.golden_files()

    def candidates(self, sources: Sequence[Source]) -> list[Program]:
        found = [
            program
            for name, language in LANGUAGES.items()
            for program in language.functions_of(
                [s for s in sources if s.language == name], "NeuralNet", "testTraining"
            )
        ]
        return sorted(found, key=lambda program: (program.signature.count(",") < 2, *by_preference(program)))

    def try_out(self, program: Program, handin: HandIn, sources: Sequence[Source], runner: Runner) -> Trial:
        build = runner.build(program)
        if build.problems:
            return Trial([program], self.unrun(handin, not_built(program, build.problems)), build.repairs)
        answers = call_all(build, runner)
        repairs = [*build.repairs, *habits_met(answers.events)]
        if answers.lines == self.key.answers:
            return Trial([program], [Outcome.passed("results", TITLE)], repairs, list(notes(program, answers.events)))
        if failure := refusal(program, answers):
            return Trial([program], self.unrun(handin, failure), repairs)
        judgement = Judgement(program, answers, self.key, runner.limits)
        return Trial(
            [program],
            [judgement.outcome()],
            repairs,
            remarks(program),
            exhibit=judgement.exhibit(),
            written={ANSWERS: _table(answers.lines).encode()},
            mishaps=judgement.mishaps,
            explanations=self.key.explanations.get(judgement.signature, []),
            observations=judgement.observations(),
            wrong_output=judgement.signature if judgement.uses_every_input else None,
            passes_with=None if answers.stop else partial(self._passes, program, judgement.telling_batches(), runner),
        )

    def _passes(self, program: Program, batches: list[int], runner: Runner, old: Source, new: Source) -> bool:
        build = runner.build(program.replacing(old, new))
        expected = [line for batch in batches for line in self.key.answers[batch * BATCH : (batch + 1) * BATCH]]
        if build.problems:
            return False
        lines = call_once(build, runner, batches, Job(FIRST_STEPS // SEARCH_THRIFT)).lines
        wrong = {line for line, right in zip_longest(lines, expected, fillvalue="") if line != right}
        is_promising = all(may_only_be_slow(build.program, read_problem(line)) for line in wrong)
        return is_promising and call_all(build, runner).lines == self.key.answers


def _table(answers: Sequence[str]) -> str:
    spelt = {bits: spaced(bits) for bits in PATTERNS}
    rows = sorted(
        f"{spelt[pattern]},{spelt[wanted]},{spelt[test]},{answer if answer in spelt.values() else 'other'}\n"
        for (pattern, wanted, test), answer in zip(CALLS, answers, strict=True)
    )
    return "in,out,testIn,answer\n" + "".join(rows)


ASSIGNMENT = NeuralNet
