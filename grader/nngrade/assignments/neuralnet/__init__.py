"""The `NeuralNet.testTraining` problem."""
