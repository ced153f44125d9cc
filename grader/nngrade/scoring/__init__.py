"""Turns outcomes, marks and lateness into points."""
