"""What leads to a game: challenges, seeks, rematches and blocks."""
