"""The Discord bot. Nothing here is a Python API; see docs/api.md for what is promised."""
