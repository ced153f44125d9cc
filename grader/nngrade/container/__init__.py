"""Runs what students sent in Docker or Podman, where this computer cannot confine it."""
