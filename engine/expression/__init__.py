"""The expression language: a small, bounded part of Python's syntax, checked at load."""
