"""What modders and tests run: checks, scenarios, bots, packing and captures."""
