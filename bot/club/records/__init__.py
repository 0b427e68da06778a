"""Ratings, leaderboards, profiles, exports and erasure."""
