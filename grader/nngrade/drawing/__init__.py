"""Turns a student's flowchart, in whatever format, into pages that a browser can show without running anything."""
