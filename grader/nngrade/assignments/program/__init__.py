"""Assignments in which a whole program is run."""
