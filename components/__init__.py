"""Plain data: components, events and the sections of a definition, one topic a file."""
