"""Scenarios: a starting state, a player's steps, and what to expect."""
