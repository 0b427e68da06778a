"""SQL scripts, applied in the order of their numbers. A released one is never edited."""
