"""Popdrop beside bare pymunk and Arcade. `scripts/bench.py` runs it."""
