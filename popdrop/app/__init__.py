"""What a player runs: sessions, saves, recordings, the menus and the main loop."""
