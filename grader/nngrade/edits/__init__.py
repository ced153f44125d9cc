"""Small edits to a syntax tree, as rules that serve both languages. They fix programs, and make mutants."""
