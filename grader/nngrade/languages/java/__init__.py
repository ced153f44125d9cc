"""Java: a warm compile server, and a fresh JVM for every run."""
