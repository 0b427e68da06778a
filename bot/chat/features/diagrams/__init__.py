"""Positions posted as pictures."""
