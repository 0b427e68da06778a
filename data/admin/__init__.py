"""Settings, the arbiter and the help."""
