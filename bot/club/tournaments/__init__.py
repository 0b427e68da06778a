"""Tournaments and matches."""
