from neural_net import NeuralNet

# try a few by hand
tries = [
	([1, 1, 1, 1], [0, 0, 1, 1], [0, 1, 1, 0]),
	([0, 0, 0, 0], [1, 1, 1, 1], [0, 0, 1, 1]),
	([0, 0, 1, 0], [1, 0, 0, 1], [0, 0, 1, 0]),
]

for a, b, c in tries:
	print(a, b, c, "=>", NeuralNet().testTraining(a, b, c))
exit()
