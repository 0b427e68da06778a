"""Portable Draughts Notation. docs/pdn.md says what is read and written."""
