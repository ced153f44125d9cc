"""Reads a learning management system's downloads and writes its uploads."""
