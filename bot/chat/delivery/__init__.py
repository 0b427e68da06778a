"""Gets to Discord every message that it is owed, once."""
