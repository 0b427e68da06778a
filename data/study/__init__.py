"""Analysis boards, exercises, reviews and uploaded files."""
