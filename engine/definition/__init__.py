"""What definitions are made of: YAML that keeps its places, the merge rule, and typed fields."""
