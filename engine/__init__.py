"""The machine: world, definitions, expressions, rules, and the doors to GL, window and sound."""
