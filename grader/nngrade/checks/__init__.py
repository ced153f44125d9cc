"""Judgements that every assignment shares."""
