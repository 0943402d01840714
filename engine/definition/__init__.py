"""From YAML files to a validated `Definition`, keeping the place of every value."""
