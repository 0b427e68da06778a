"""Puzzles: which one comes next, attempts at it, the daily one, and those from a player's games."""
