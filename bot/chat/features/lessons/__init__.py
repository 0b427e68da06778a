"""The rules, by doing."""
