"""The local page on which a person marks what the grader cannot."""
