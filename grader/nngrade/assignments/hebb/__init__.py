"""The Hebb-net homework."""
