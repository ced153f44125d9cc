"""The types that every layer shares, and how they reach the disk."""
