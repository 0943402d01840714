"""From a game's folder to a validated `Definition` of each level."""
