"""What happens each tick, and, in `render` and `audio`, how it looks and sounds."""
