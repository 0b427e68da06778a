"""A loopback stand-in for Discord, and a page that shows it. None of it knows about draughts."""
