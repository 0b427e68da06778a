"""A game's state and steps, clocks, offers, and the computer's side."""
