"""Finds copied work. Never changes points, and never reaches a student."""
