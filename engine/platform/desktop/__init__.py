"""The desktop: pyglet, moderngl, resvg, Pillow, PortAudio and threads."""
