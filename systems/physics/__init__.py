"""Rigid bodies, and what is noticed about where they are."""
