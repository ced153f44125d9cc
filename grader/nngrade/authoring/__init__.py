"""`init` and `validate`: from a solution and a few examples to an assignment's folder."""
