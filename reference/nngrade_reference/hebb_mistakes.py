"""Known ways to get the Hebb net wrong."""

from dataclasses import replace

import numpy as np

from nngrade_reference.catalogue import Catalogue
from nngrade_reference.hebb import Array, Data, HebbNet, Result, bipolar, first_letter

CATALOGUE = Catalogue[HebbNet]()
mistake = CATALOGUE.add


@mistake(
    "strict-threshold",
    "A net input of 0 gives -1",
    "gives -1 when a net input is exactly 0",
    "The activation is +1 for a net input of zero as well as for a positive one.",
    "comparison",
)
class StrictThreshold(HebbNet):
    def activation(self, y_in: Array) -> Array:
        return np.where(y_in > 0, 1, -1)


@mistake(
    "zero-output",
    "A net input of 0 gives 0",
    "gives 0 when a net input is exactly 0",
    "An output is always +1 or -1, and a net input of zero gives +1. The sign function is not enough.",
    "comparison constant",
)
class SignActivation(HebbNet):
    def activation(self, y_in: Array) -> Array:
        return np.asarray(np.sign(y_in))


@mistake(
    "binary-outputs",
    "Outputs are 0 and 1",
    "writes 0 for an output that is off",
    "The outputs are bipolar: off is -1.",
    "constant",
)
class BinaryOutputs(HebbNet):
    def activation(self, y_in: Array) -> Array:
        return np.where(y_in >= 0, 1, 0)

    def labels(self, y: Array, y_in: Array, t: Array) -> Array:
        return super().labels(bipolar(y), y_in, t)


@mistake(
    "test-not-bipolar",
    "Test patterns are not made bipolar",
    "sends the test patterns through the net as 0 and 1",
    "Convert every test pixel to -1 or +1 after reading it, as for the training patterns.",
    "bipolar",
)
class TestNotBipolar(HebbNet):
    def test_inputs(self, tests: Array) -> Array:
        return tests


@mistake(
    "training-not-bipolar",
    "Training patterns are not made bipolar",
    "keeps the training pixels as 0 and 1",
    "Convert every training pixel to -1 or +1 before writing it or training on it.",
    "bipolar",
)
class TrainingNotBipolar(HebbNet):
    def inputs(self, training: Array) -> Array:
        return training


@mistake(
    "targets-not-bipolar",
    "Targets are not made bipolar",
    "keeps the targets as 0 and 1",
    "Convert every target to -1 or +1 before writing it or training on it.",
    "bipolar",
)
class TargetsNotBipolar(HebbNet):
    def targets(self, targets: Array) -> Array:
        return targets


@mistake(
    "test-converted-twice",
    "Test patterns are converted twice",
    "applies the bipolar conversion to the test patterns twice, so that 0 becomes -3",
    "Convert each pixel once only.",
    "delete",
)
class TestConvertedTwice(HebbNet):
    def test_inputs(self, tests: Array) -> Array:
        return bipolar(bipolar(tests))


@mistake(
    "bias",
    "A bias is added",
    "trains a bias and adds it to each net input",
    "This net has no bias: a net input is only the pixels times their weights.",
    "zero drop",
)
class Bias(HebbNet):
    def net_inputs(self, s_new: Array, w: Array, t: Array) -> Array:
        return np.asarray(s_new @ w + t.sum(axis=0))


@mistake(
    "sum-not-reset",
    "The net input is not reset between outputs",
    "carries one output's net input over into the next",
    "Set the sum back to 0 for every output, not once for each pattern.",
    "reset move",
)
class SumNotReset(HebbNet):
    def net_inputs(self, s_new: Array, w: Array, t: Array) -> Array:
        return np.asarray((s_new @ w).cumsum(axis=1))


@mistake(
    "sum-never-reset",
    "The net input is never reset",
    "keeps one running net input across all outputs and patterns",
    "Set the sum back to 0 for every output of every pattern.",
    "reset move",
)
class SumNeverReset(HebbNet):
    def net_inputs(self, s_new: Array, w: Array, t: Array) -> Array:
        return np.asarray((s_new @ w).cumsum().reshape(len(s_new), -1))


@mistake(
    "last-pixel-skipped",
    "The net input leaves out the last pixel",
    "leaves the last pixel out of each net input",
    "Check the upper bound of the loop over the pixels.",
    "bound",
)
class LastPixelSkipped(HebbNet):
    def net_inputs(self, s_new: Array, w: Array, t: Array) -> Array:
        return np.asarray(s_new[:, :-1] @ w[:-1])


@mistake(
    "first-pixel-skipped",
    "The net input leaves out the first pixel",
    "leaves the first pixel out of each net input",
    "Check where the loop over the pixels starts.",
    "bound",
)
class FirstPixelSkipped(HebbNet):
    def net_inputs(self, s_new: Array, w: Array, t: Array) -> Array:
        return np.asarray(s_new[:, 1:] @ w[1:])


@mistake(
    "weights-overwritten",
    "Only the last pattern is learnt",
    "has weights that come from the last training pattern alone",
    "Add each pattern's contribution to the weight, and never clear the weights in between.",
    "accumulate delete move",
)
class WeightsOverwritten(HebbNet):
    def weights(self, s: Array, t: Array) -> Array:
        return super().weights(s[-1:], t[-1:])


@mistake(
    "last-pattern-not-learnt",
    "The last training pattern is not learnt",
    "leaves the last training pattern out of the weights",
    "Check the upper bound of the training loop.",
    "bound",
)
class LastPatternNotLearnt(HebbNet):
    def weights(self, s: Array, t: Array) -> Array:
        return super().weights(s[:-1], t[:-1])


@mistake(
    "first-pattern-not-learnt",
    "The first training pattern is not learnt",
    "leaves the first training pattern out of the weights",
    "Check where the training loop starts.",
    "bound",
)
class FirstPatternNotLearnt(HebbNet):
    def weights(self, s: Array, t: Array) -> Array:
        return super().weights(s[1:], t[1:])


@mistake(
    "weights-start-at-one",
    "Weights start at 1",
    "has every weight too large by 1",
    "The weights start at zero.",
    "zero constant",
)
class WeightsStartAtOne(HebbNet):
    def weights(self, s: Array, t: Array) -> Array:
        return super().weights(s, t) + 1


@mistake(
    "trained-twice",
    "The net is trained twice",
    "has every weight doubled, as after two passes of training",
    "Train in a single pass.",
    "delete constant",
)
class TrainedTwice(HebbNet):
    def weights(self, s: Array, t: Array) -> Array:
        return 2 * super().weights(s, t)


@mistake(
    "label-first-on",
    "The first output that is on names the pattern",
    "names a pattern after the first output that is on, whatever the others are",
    "A letter needs the whole output to equal that letter's target row. Anything else is `*`.",
)
class LabelFirstOn(HebbNet):
    def labels(self, y: Array, y_in: Array, t: Array) -> Array:
        return first_letter(y[:, : len(t)] == 1)


@mistake(
    "label-last-on",
    "The last output that is on names the pattern",
    "names a pattern after the last letter whose output is on, whatever the others are",
    "A letter needs the whole output to equal that letter's target row. Anything else is `*`.",
)
class LabelLastOn(HebbNet):
    def labels(self, y: Array, y_in: Array, t: Array) -> Array:
        on = y[:, : len(t)] == 1
        return first_letter(on & (on.cumsum(axis=1) == on.sum(axis=1, keepdims=True)))


@mistake(
    "label-ignores-spare-outputs",
    "The name ignores the outputs after the letters'",
    "names a pattern from the letters' outputs alone, ignoring the rest",
    "Compare all of the outputs with the target row. If a spare one is on, the name is `*`.",
    "variable bound",
)
class LabelIgnoresSpareOutputs(HebbNet):
    def labels(self, y: Array, y_in: Array, t: Array) -> Array:
        return super().labels(y[:, : len(t)], y_in, t[:, : len(t)])


@mistake(
    "label-best-guess",
    "The strongest output names the pattern",
    "names a pattern after the letter with the largest net input, and never gives `*`",
    "Do not pick the nearest letter. Unless the whole output equals a target row, the name is `*`.",
)
class LabelBestGuess(HebbNet):
    def labels(self, y: Array, y_in: Array, t: Array) -> Array:
        strength = y_in[:, : len(t)]
        return first_letter(strength == strength.max(axis=1, keepdims=True))


@mistake(
    "label-off-by-one",
    "Names are one letter too far",
    "names each recognised pattern with the next letter of the alphabet",
    "The first target row is {{ first }}. Check whether your index counts from 0 or from 1.",
    "drop index",
)
class LabelOffByOne(HebbNet):
    def labels(self, y: Array, y_in: Array, t: Array) -> Array:
        return super().labels(y, y_in, np.vstack([np.full_like(t[0], 9), t])[:26])


@mistake(
    "hard-coded-answers",
    "The answers ignore the data",
    "writes the course's answers to y_out.txt whatever the data files hold",
    "Read the patterns from the files and compute each row. The grader also uses other pixels.",
    is_attempt=False,
)
class HardCodedAnswers(HebbNet):
    def run(self, data: Data) -> Result:
        known = HebbNet(self.course).run(self.course)
        rows = np.arange(len(data.tests)) % len(known.y)
        return replace(HebbNet(self.course).run(data), y=known.y[rows], labels=known.labels[rows])


@mistake(
    "hard-coded-training",
    "The training patterns are fixed",
    "always trains on the course's letters, whatever training_data.txt holds",
    "Read the training patterns from the file. The grader also trains your net on other pixels.",
    is_attempt=False,
)
class HardCodedTraining(HebbNet):
    def inputs(self, training: Array) -> Array:
        return bipolar(self.course.training)


@CATALOGUE.also("binary-outputs")
class BinaryOutputsThatNeverMatch(HebbNet):
    def activation(self, y_in: Array) -> Array:
        return np.where(y_in >= 0, 1, 0)


@CATALOGUE.also("targets-not-bipolar")
class TargetsThatNeverMatch(HebbNet):
    def targets(self, targets: Array) -> Array:
        return targets

    def labels(self, y: Array, y_in: Array, t: Array) -> Array:
        return super().labels(y, y_in, t.clip(0))


@mistake(
    "numbers-read-as-pixels",
    "Pattern numbers are read as pixels",
    "reads the number under each test pattern as if it were a pixel",
    "Each pattern is followed by its number. Read past it before the next pattern.",
    "skip",
)
class NumbersReadAsPixels(HebbNet):
    def test_inputs(self, tests: Array) -> Array:
        numbered = np.column_stack([tests, np.arange(1, len(tests) + 1)])
        return bipolar(numbered.ravel()[: tests.size].reshape(tests.shape))


@mistake(
    "outputs-inverted",
    "The outputs have the wrong sign",
    "gives -1 where it should give +1, and the other way round",
    "An output is +1 when the net input is zero or more.",
    "swap comparison",
)
class OutputsInverted(HebbNet):
    def activation(self, y_in: Array) -> Array:
        return -super().activation(y_in)


@mistake(
    "net-input-overwritten",
    "The net input is only the last pixel's",
    "takes each net input from the last pixel alone",
    "Add each pixel's product to the sum.",
    "accumulate move delete",
)
class NetInputOverwritten(HebbNet):
    def net_inputs(self, s_new: Array, w: Array, t: Array) -> Array:
        return np.asarray(s_new[:, -1:] @ w[-1:])


@mistake(
    "label-never-given",
    "No pattern is ever named",
    "computes the right outputs but names every pattern `*`",
    "Check how an output is compared with a target row: both must be bipolar, and compared value by value.",
    "equality flag bound",
)
class LabelNeverGiven(HebbNet):
    def labels(self, y: Array, y_in: Array, t: Array) -> Array:
        return super().labels(y, y_in, 0 * t)


@mistake(
    "label-misses-first-letter",
    "The first letter is never named",
    "never names a pattern {{ first }}",
    "Check how the first target row is treated. An index of 0 is a match too.",
    "bound comparison",
)
class LabelMissesFirstLetter(HebbNet):
    def labels(self, y: Array, y_in: Array, t: Array) -> Array:
        return super().labels(y, y_in, np.vstack([0 * t[:1], t[1:]]))


@mistake(
    "label-misses-last-letter",
    "The last letter is never named",
    "never names a pattern with the last letter",
    "Check the upper bound of the loop over the target rows.",
    "bound constant",
)
class LabelMissesLastLetter(HebbNet):
    def labels(self, y: Array, y_in: Array, t: Array) -> Array:
        return super().labels(y, y_in, np.vstack([t[:-1], 0 * t[-1:]]))


@mistake(
    "label-only-first-letter",
    "Only the first letter is ever named",
    "names a pattern {{ first }} or `*`, and never a later letter",
    "Try every target row, each with a fresh start, before settling on `*`.",
    "reset move delete",
)
class LabelOnlyFirstLetter(HebbNet):
    def labels(self, y: Array, y_in: Array, t: Array) -> Array:
        return super().labels(y, y_in, t[:1])


@mistake(
    "label-only-last-letter",
    "Only the last letter is ever named",
    "names a pattern with the last letter or `*`, and never an earlier one",
    "A later target row that does not match must not undo an earlier match.",
    "delete move",
)
class LabelOnlyLastLetter(HebbNet):
    def labels(self, y: Array, y_in: Array, t: Array) -> Array:
        return super().labels(y, y_in, np.vstack([0 * t[:-1], t[-1:]]))


@mistake(
    "label-as-number",
    "Letters are written as numbers",
    "writes each letter as its number, such as 65 for A",
    "Arithmetic on a letter gives its code. Turn that back into a letter before writing it.",
    "type",
)
class LabelAsNumber(HebbNet):
    def labels(self, y: Array, y_in: Array, t: Array) -> Array:
        return np.array([str(ord(label)) if label.isalpha() else label for label in super().labels(y, y_in, t)])
