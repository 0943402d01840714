"""Widgets without their pixels: where they are, and what a pointer does to them."""
