"""Names a wrong program's mistake and finds its line. Never changes points."""
