"""Boards of cells: their geometry, what is where, and what moves over them."""
