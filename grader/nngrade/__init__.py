"""An autograder for any assignment that is made from a model solution."""
