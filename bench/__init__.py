"""Benchmarks. Each runs as `python -m bench.<name>`; docs/performance.md has the figures."""
