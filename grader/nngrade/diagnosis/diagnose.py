from collections.abc import Mapping, Sequence

from nngrade.diagnosis.causes import KnownMistake, name_causes
from nngrade.diagnosis.trial import Trial
from nngrade.model.record import Finding


def diagnose(trial: Trial, known: Mapping[str, KnownMistake], constants: Sequence[float]) -> list[Finding]:
    return [*(name_causes(trial.explanations, known) or trial.observations), *trial.mishaps]
