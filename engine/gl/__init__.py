"""OpenGL resources: contexts, programs, the picture atlas and the font."""
