"""Sound: synthesis from data, and the link from a world's events to the mixer."""
