"""What happens in a game: who may do what, deadlines and results. No Discord here."""
