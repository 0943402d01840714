"""Where pieces come from, how they group, and what becomes of a group."""
