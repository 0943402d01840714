"""Makes a program that needs no Python, for the kind of system that this runs on."""
