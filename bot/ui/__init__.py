"""Messages, buttons and menus."""
