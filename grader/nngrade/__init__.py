"""An autograder for two neural-network assignments."""
