"""The commands. Each imports only what it needs, to start quickly."""
