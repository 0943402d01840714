"""What a pointer, keys or a gamepad do to the board, and the moves offered to bots."""
