"""Mixing, and the sound device."""
