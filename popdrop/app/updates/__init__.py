"""Brings a save up to a game that has changed since it was written."""
