"""A folder for each assignment, with all that is particular to it."""
