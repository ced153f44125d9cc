"""Cases, a program's answers to them, and how answers are got and compared."""
