"""Runs beside the student's code, so it imports only the standard library."""
