"""Grades a whole class into a results folder, and keeps that folder whole."""
