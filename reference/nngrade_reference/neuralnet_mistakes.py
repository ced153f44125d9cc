"""Known ways to get `NeuralNet.testTraining` wrong. A variant fills in each {{ name }}."""

from collections.abc import Iterator

import numpy as np

from nngrade_reference.catalogue import Catalogue
from nngrade_reference.neuralnet import Array, NeuralNet

CATALOGUE = Catalogue[NeuralNet]()
mistake = CATALOGUE.add


def all_but(place: int, like: Array) -> Array:
    ones = np.ones(like.shape[-1], int)
    ones[place] = 0
    return ones


@mistake(
    "strict-threshold",
    "A sum of exactly {{ threshold }} gives 0",
    "gives 0 when a node's sum is exactly {{ threshold }}",
    "A node fires when its sum reaches the threshold, not only when it passes it.",
    "comparison",
)
class StrictThreshold(NeuralNet):
    def output(self, weights: Array, pattern: Array) -> Array:
        return np.where(self.net_input(weights, pattern) > self.threshold, 1, 0)


@mistake(
    "strict-threshold-in-test",
    "A sum of exactly {{ threshold }} gives 0 in the test",
    "gives 0 for the test input when a sum is exactly {{ threshold }}",
    "Testing must use the same rule as training: a sum that reaches the threshold fires.",
    "comparison",
)
class StrictInTest(NeuralNet):
    def answer(self, weights: Array, pattern: Array, wanted: Array, test: Array) -> Array:
        return np.where(self.net_input(weights, test) > self.threshold, 1, 0)


@mistake(
    "strict-threshold-in-training",
    "A sum of exactly {{ threshold }} gives 0 in training",
    "counts a sum of exactly {{ threshold }} as an output of 0 while it trains",
    "Training must use the same rule as testing: a sum that reaches the threshold fires.",
    "comparison",
)
class StrictInTraining(NeuralNet):
    def error(self, weights: Array, pattern: Array, wanted: Array) -> Array:
        return np.asarray(wanted - (self.net_input(weights, pattern) > self.threshold))


@mistake(
    "weights-start-at-half",
    "Weights start at {{ threshold }}",
    "starts every weight at {{ threshold }}",
    "Weights start at {{ weight }}. The number {{ threshold }} is the threshold.",
    "constant variable",
)
class StartsAtHalf(NeuralNet):
    initial_weight = NeuralNet.threshold

    def __init__(self) -> None:
        self.initial_weight = self.threshold  # a variant has its own


@mistake(
    "weights-start-at-zero",
    "Weights start at 0",
    "starts every weight at 0",
    "Every weight of every node must be {{ weight }} before training begins.",
    "constant",
)
class StartsAtZero(NeuralNet):
    initial_weight = 0.0


@mistake(
    "step-too-large",
    "Weights move too far",
    "moves its weights much too far in each round",
    "A weight moves by {{ step }} at a time.",
    "constant accumulate",
)
class StepOfOne(NeuralNet):
    delta = 1.0


@mistake(
    "one-round",
    "Only one round of training",
    "stops training after one round",
    "Keep adjusting until all the outputs are right. That can take several rounds.",
    "repeat flag",
)
class OneRound(NeuralNet):
    patience = 1
    gives_up = True


@mistake(
    "never-trains",
    "Training has no effect",
    "answers with the starting weights, so that training has no effect",
    "Check that the training loop runs, that it changes the weights, and that the test uses those weights.",
    "keep negation flag constant",
)
class NeverTrains(NeuralNet):
    def trainable(self, pattern: Array, wanted: Array) -> Array:
        return np.array(False)


@mistake(
    "lone-input-not-learnt",
    "A node never learns to fire",
    "never gets a node that gives 0 to give 1 by training it",
    "That can take several rounds. Are its weights never raised, or does training stop early, or get skipped?",
    "comparison operator constant bound",
)
class NeverRaises(NeuralNet):
    def error(self, weights: Array, pattern: Array, wanted: Array) -> Array:
        return np.minimum(super().error(weights, pattern, wanted), 0)


@mistake(
    "never-lowers",
    "Weights are never lowered",
    "raises weights but never lowers them",
    "A node that gives 1 and should give 0 needs {{ step }} taken from the weights of its active inputs.",
    "comparison operator",
)
class NeverLowers(NeuralNet):
    def error(self, weights: Array, pattern: Array, wanted: Array) -> Array:
        return np.maximum(super().error(weights, pattern, wanted), 0)


@mistake(
    "adjusts-every-weight",
    "Every weight is adjusted",
    "adjusts all of a wrong node's weights, even those whose input is 0",
    "Only a weight whose input is 1 took part in the sum, so only such a weight may change.",
    "comparison factor",
)
class AdjustsEveryWeight(NeuralNet):
    def adjust(self, weights: Array, pattern: Array, wanted: Array) -> Array:
        return np.asarray(weights + self.delta * self.error(weights, pattern, wanted)[..., None])


@mistake(
    "never-converges",
    "Training never ends once a node is wrong",
    "never finishes training once any node is wrong",
    "Check that each round moves the weights the right way, and then computes the outputs again.",
    "swap keep comparison operator",
)
class NeverConverges(NeuralNet):
    delta = -0.10


@mistake(
    "adjusts-right-nodes",
    "Nodes that are right are adjusted",
    "adjusts every node while any is wrong, even a node that is already right",
    "Leave a node alone when its output matches.",
    "comparison",
)
class AdjustsRightNodes(NeuralNet):
    def adjust(self, weights: Array, pattern: Array, wanted: Array) -> Array:
        return np.asarray(weights + self.delta * (2 * wanted - 1)[..., None] * pattern[..., None, :])


@mistake(
    "shared-weights",
    "The nodes share their weights",
    "trains one set of weights for all the nodes, one node after another",
    "Each node needs an array of its own. Several references to one array are still one array.",
    "copy",
)
class SharedWeights(NeuralNet):
    gives_up = True

    def rounds(self, pattern: Array, wanted: Array) -> Iterator[Array]:
        weights = np.full((*pattern.shape, pattern.shape[-1]), self.initial_weight)
        for node in range(wanted.shape[-1]):
            everyone_wants = wanted[..., [node] * wanted.shape[-1]]
            for _ in range(self.patience):
                if not self.unfinished(weights, pattern, everyone_wants).any():
                    break
                weights = self.adjust(weights, pattern, everyone_wants)
        yield weights


@mistake(
    "no-untrainable-guard",
    "Training never ends on an all-zero input",
    "keeps training when the input is all zeros, where no weight can move",
    "Check for an all-zero input before the training loop, and skip the training.",
    "guard flag comparison",
)
class NoGuard(NeuralNet):
    def trainable(self, pattern: Array, wanted: Array) -> Array:
        return np.array(True)


@mistake(
    "zeros-when-untrainable",
    "Zeros are returned when the net cannot be trained",
    "returns only zeros when the net cannot be trained",
    "Skip only the training. The test input must still go through the untrained net.",
    "delete",
)
class ZerosWhenUntrainable(NeuralNet):
    def answer(self, weights: Array, pattern: Array, wanted: Array, test: Array) -> Array:
        return np.where(pattern.any(axis=-1, keepdims=True), self.output(weights, test), 0)


@mistake(
    "zeros-when-out-unreachable",
    "Zeros are returned when `out` cannot be reached",
    "returns only zeros when `in` is all zeros and `out` is not",
    "Skip only the training. The test input must still go through the untrained net.",
    "delete",
)
class ZerosWhenUnreachable(NeuralNet):
    def answer(self, weights: Array, pattern: Array, wanted: Array, test: Array) -> Array:
        unreachable = ~pattern.any(axis=-1, keepdims=True) & wanted.any(axis=-1, keepdims=True)
        return np.where(unreachable, 0, self.output(weights, test))


@mistake(
    "guard-looks-at-out",
    "Training is skipped when `out` is all zeros",
    "also skips the training when the wanted outputs are all zeros",
    "Only an all-zero input is untrainable. A net can learn to give only zeros.",
    "variable logic",
)
class GuardLooksAtOut(NeuralNet):
    def trainable(self, pattern: Array, wanted: Array) -> Array:
        return np.asarray(pattern.any(axis=-1, keepdims=True) & wanted.any(axis=-1, keepdims=True))


@mistake(
    "stops-at-first-right-node",
    "Training stops when any one node is right",
    "stops training as soon as any one node is right",
    "Training goes on until all the nodes are right.",
    "logic flag function",
)
class StopsAtFirstRightNode(NeuralNet):
    def unfinished(self, weights: Array, pattern: Array, wanted: Array) -> Array:
        all_wrong = self.error(weights, pattern, wanted).all(axis=-1, keepdims=True)
        return np.asarray(all_wrong & self.trainable(pattern, wanted))


@mistake(
    "last-node-untrained",
    "The last node is never trained",
    "never trains the last node",
    "Check the bounds of the loop over the nodes.",
    "bound",
)
class LastNodeUntrained(NeuralNet):
    def error(self, weights: Array, pattern: Array, wanted: Array) -> Array:
        return np.asarray(super().error(weights, pattern, wanted) * all_but(-1, pattern))


@mistake(
    "first-node-untrained",
    "The first node is never trained",
    "never trains the first node",
    "Arrays begin at index 0. Check where the loop over the nodes starts.",
    "bound",
)
class FirstNodeUntrained(NeuralNet):
    def error(self, weights: Array, pattern: Array, wanted: Array) -> Array:
        return np.asarray(super().error(weights, pattern, wanted) * all_but(0, pattern))


@mistake(
    "last-input-skipped",
    "The sum leaves out the last input",
    "leaves the last input out of each node's sum",
    "Check the bounds of the loop that adds up inputs times weights.",
    "bound",
)
class LastInputSkipped(NeuralNet):
    def net_input(self, weights: Array, pattern: Array) -> Array:
        return super().net_input(weights, pattern * all_but(-1, pattern))


@mistake(
    "sum-not-reset",
    "The sum is not reset between nodes",
    "carries one node's sum over into the next when it tests",
    "Each node's sum must start from 0.",
    "reset move",
)
class SumNotReset(NeuralNet):
    def answer(self, weights: Array, pattern: Array, wanted: Array, test: Array) -> Array:
        return np.where(self.net_input(weights, test).cumsum(axis=-1) >= self.threshold, 1, 0)


@mistake(
    "tests-training-input",
    "The test input is ignored",
    "returns the trained net's outputs for `in`, not for `testIn`",
    "After training, send `testIn` through the net and return those outputs.",
    "variable",
)
class TestsTrainingInput(NeuralNet):
    def answer(self, weights: Array, pattern: Array, wanted: Array, test: Array) -> Array:
        return np.asarray(self.output(weights, pattern) + 0 * test)


@CATALOGUE.also("shared-weights")
class SharedWeightsTakingTurns(NeuralNet):
    """Trained in rounds, nodes that want different outputs undo each other's work for ever."""

    def adjust(self, weights: Array, pattern: Array, wanted: Array) -> Array:
        for node in range(wanted.shape[-1]):
            weights = super().adjust(weights, pattern, wanted[..., [node] * wanted.shape[-1]])
        return weights


@CATALOGUE.also("shared-weights")
class SharedWeightsAllAtOnce(NeuralNet):
    def adjust(self, weights: Array, pattern: Array, wanted: Array) -> Array:
        total = self.error(weights, pattern, wanted).sum(axis=-1)
        return np.asarray(weights + self.delta * total[..., None, None] * pattern[..., None, :])


@CATALOGUE.also("guard-looks-at-out")
class GuardLooksOnlyAtOut(NeuralNet):
    def trainable(self, pattern: Array, wanted: Array) -> Array:
        return np.asarray(wanted.any(axis=-1, keepdims=True))


@mistake(
    "guard-wants-all-ones",
    "Training is skipped when any input is 0",
    "trains only when all the inputs are 1",
    "The net is untrainable only when every input is 0.",
    "logic flag comparison",
)
class GuardWantsAllOnes(NeuralNet):
    def trainable(self, pattern: Array, wanted: Array) -> Array:
        return np.asarray(pattern.all(axis=-1, keepdims=True))


@mistake(
    "guard-sees-first-input",
    "Only the first input decides whether to train",
    "trains only when the first input is 1",
    "Look at all the inputs before deciding that the net is untrainable.",
    "delete move",
)
class GuardSeesFirstInput(NeuralNet):
    def trainable(self, pattern: Array, wanted: Array) -> Array:
        return np.asarray(pattern[..., :1] == 1)


@mistake(
    "guard-sees-last-input",
    "Only the last input decides whether to train",
    "trains only when the last input is 1",
    "Look at all the inputs before deciding that the net is untrainable.",
    "flag accumulate delete",
)
class GuardSeesLastInput(NeuralNet):
    def trainable(self, pattern: Array, wanted: Array) -> Array:
        return np.asarray(pattern[..., -1:] == 1)


@mistake(
    "only-last-node-checked",
    "Only the last node decides when training stops",
    "stops training as soon as the last node is right",
    "A later node's verdict must not overwrite an earlier one's. Training goes on until all are right.",
    "flag delete move",
)
class OnlyLastNodeChecked(NeuralNet):
    def unfinished(self, weights: Array, pattern: Array, wanted: Array) -> Array:
        return np.asarray((self.error(weights, pattern, wanted)[..., -1:] != 0) & self.trainable(pattern, wanted))


@mistake(
    "first-input-skipped",
    "The sum leaves out the first input",
    "leaves the first input out of each node's sum",
    "Arrays begin at index 0. Check where the loop that adds up inputs times weights starts.",
    "bound",
)
class FirstInputSkipped(NeuralNet):
    def net_input(self, weights: Array, pattern: Array) -> Array:
        return super().net_input(weights, pattern * all_but(0, pattern))


@mistake(
    "last-weight-not-adjusted",
    "The last weight is never adjusted",
    "never adjusts the last weight of a node",
    "Check the bounds of the loop that adjusts the weights.",
    "bound constant",
)
class LastWeightNotAdjusted(NeuralNet):
    def adjust(self, weights: Array, pattern: Array, wanted: Array) -> Array:
        return np.where(all_but(-1, pattern), super().adjust(weights, pattern, wanted), weights)


@mistake(
    "returns-out-when-untrainable",
    "`out` is returned when the net cannot be trained",
    "returns `out` when the net cannot be trained",
    "Skip only the training. The test input must still go through the untrained net.",
    "delete",
)
class ReturnsOutWhenUntrainable(NeuralNet):
    def answer(self, weights: Array, pattern: Array, wanted: Array, test: Array) -> Array:
        return np.where(pattern.any(axis=-1, keepdims=True), self.output(weights, test), wanted)


@CATALOGUE.also("only-last-node-checked")
class LastNodeCheckedBeforeAdjusting(NeuralNet):
    """The verdict comes from before the round's adjustments, so there is always one more round."""

    gives_up = True

    def rounds(self, pattern: Array, wanted: Array) -> Iterator[Array]:
        weights, going = (
            np.full((*pattern.shape, pattern.shape[-1]), self.initial_weight),
            self.trainable(pattern, wanted),
        )
        for _ in range(self.patience):
            last_was_wrong = self.error(weights, pattern, wanted)[..., -1:] != 0
            weights = np.where(going[..., None], self.adjust(weights, pattern, wanted), weights)
            going = going & last_was_wrong
        yield weights


@mistake(
    "always-raises",
    "Training cannot bring an output down",
    "trains for ever when a node gives 1 and should give 0",
    "Such a node needs {{ step }} taken from the weights of its active inputs.",
    "operator comparison negation",
)
class AlwaysRaises(NeuralNet):
    def adjust(self, weights: Array, pattern: Array, wanted: Array) -> Array:
        return np.maximum(super().adjust(weights, pattern, wanted), weights)


@mistake(
    "always-lowers",
    "Training cannot bring an output up",
    "trains for ever when a node gives 0 and should give 1",
    "Such a node needs {{ step }} added to the weights of its active inputs.",
    "operator comparison negation",
)
class AlwaysLowers(NeuralNet):
    def adjust(self, weights: Array, pattern: Array, wanted: Array) -> Array:
        return np.minimum(super().adjust(weights, pattern, wanted), weights)


@mistake(
    "weights-transposed",
    "The test swaps nodes and inputs",
    "tests with the rows and columns of its weights swapped",
    "Use the weights the same way round in testing as in training.",
    "variable",
)
class WeightsTransposed(NeuralNet):
    def answer(self, weights: Array, pattern: Array, wanted: Array, test: Array) -> Array:
        return self.output(weights.swapaxes(-1, -2), test)
