"""Looking ahead, for bots, hints and `solve`. It knows no game."""
