"""The level editor. It learns all that it offers from a game's definition."""
