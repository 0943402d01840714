"""The endings of the files that a game is made of.

An ending says only what a file is for. What it holds is for the library that reads it to tell.
"""

PICTURES = (".svg", ".png", ".jpg", ".jpeg", ".jfif", ".webp", ".gif", ".avif", ".bmp")
SOUNDS = (".wav", ".ogg", ".oga", ".opus", ".mp3", ".flac", ".aif", ".aiff")
FONTS = (".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2")
NOTES = (".md", ".txt", "")
"""For people. No game reads them."""

KINDS = (".yaml", ".yml", ".glsl", ".json", *NOTES, *PICTURES, *SOUNDS, *FONTS)
"""No others are packed or unpacked."""
