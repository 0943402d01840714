"""Moves that are made one at a time, and taken back."""
