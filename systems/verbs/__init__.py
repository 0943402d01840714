"""What rules and buttons can do."""
