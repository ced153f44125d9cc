"""Makes the answer key from the solution. No bundle holds this."""
