"""Assignments in which functions are called."""
