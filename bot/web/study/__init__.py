"""The touch board's other pages: analysis boards, puzzles and drills."""
