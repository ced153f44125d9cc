"""Gets a class from Canvas, and posts its grades back."""
