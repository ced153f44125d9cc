package lab7;

import static org.junit.jupiter.api.Assertions.*;
import org.junit.jupiter.api.Test;

class NeuralNetTest {
	@Test
	void allOff() {
		assertArrayEquals(new int[4], new NeuralNet().testTraining(new int[4], new int[4], new int[4]));
	}
}
