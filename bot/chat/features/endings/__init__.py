"""Drills of classic endings."""
