"""Zips that carry the checker to a machine without nngrade: Gradescope's, or a student's."""
