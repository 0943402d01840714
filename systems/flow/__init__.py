"""The passing of time: timers, tweens and lulls."""
