from collections.abc import Sequence
from functools import partial

from nngrade.assignments.assignment import Assignment
from nngrade.assignments.neuralnet import key
from nngrade.assignments.neuralnet.calling import call_all, call_batches, step_budget
from nngrade.assignments.neuralnet.judging import TITLE, Judgement, refusal
from nngrade.assignments.neuralnet.key import BATCH, CALLS, PATTERNS, NeuralNetKey, spaced
from nngrade.checks.failures import not_built
from nngrade.diagnosis.trial import Trial
from nngrade.intake.handin import HandIn
from nngrade.intake.sources import by_preference
from nngrade.languages.bench import Bench
from nngrade.languages.language import Program
from nngrade.languages.registry import LANGUAGES
from nngrade.languages.source import Source
from nngrade.model.record import Finding, Outcome

ANSWERS = "answers.csv"
SEARCH_THRIFT = 10


class NeuralNet(Assignment[NeuralNetKey]):
    key_type = NeuralNetKey
    constants = (0.25, 0.5, 0.1, 0, 1, 4)
    wanted = "a class NeuralNet with the method `public int[] testTraining(int[] in, int[] out, int[] testIn)`"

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

    def try_out(self, program: Program, handin: HandIn, sources: Sequence[Source], bench: Bench) -> Trial:
        build = bench.build(program)
        if build.problems:
            return Trial([program], self.unrun(handin, not_built(program, build.problems)), build.repairs)
        answers = call_all(build, bench)
        remarks = tuple(_remark(program, remark) for remark in program.remarks)
        if answers.lines == self.key.answers:
            return Trial([program], [Outcome.passed("results", TITLE)], build.repairs, remarks)
        if failure := refusal(program, answers, self.wanted):
            return Trial([program], self.unrun(handin, failure), build.repairs)
        judgement = Judgement(program, answers, self.key, bench.limits)
        return Trial(
            [program],
            [judgement.outcome()],
            build.repairs,
            remarks,
            exhibit=judgement.exhibit(),
            written={ANSWERS: _table(answers.lines).encode()},
            explanations=self.key.explanations.get(judgement.signature, []),
            observations=judgement.observations(),
            wrong_output=judgement.signature if judgement.uses_every_input else None,
            passes_with=None if answers.stop else partial(self._passes, program, judgement.telling_batches(), bench),
        )

    def _passes(self, program: Program, batches: list[int], bench: Bench, old: Source, new: Source) -> bool:
        build = bench.build(program.replacing(old, new))
        expected = [line for batch in batches for line in self.key.answers[batch * BATCH : (batch + 1) * BATCH]]
        if build.problems or call_batches(build, bench, batches, step_budget(program) // SEARCH_THRIFT)[0] != expected:
            return False
        return call_all(build, bench).lines == self.key.answers


def _table(answers: Sequence[str]) -> str:
    spelt = {bits: spaced(bits) for bits in PATTERNS}
    rows = sorted(
        f"{spelt[pattern]},{spelt[wanted]},{spelt[test]},{answer if answer in spelt.values() else 'other'}\n"
        for (pattern, wanted, test), answer in zip(CALLS, answers, strict=True)
    )
    return "in,out,testIn,answer\n" + "".join(rows)


def _remark(program: Program, message: str) -> Finding:
    return Finding(
        criterion="results",
        kind="note",
        title="Declared differently from the statement",
        message=f"{message} It was run all the same.",
        file=program.entry.path,
        line=program.line,
    )


ASSIGNMENT = NeuralNet
