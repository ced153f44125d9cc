"""Both networks in numpy, and the known mistakes as variants of them."""
