"""Fits the evaluation on self-play: `python -m engine.search.training english`."""
