"""Draws worlds. It only reads them."""
