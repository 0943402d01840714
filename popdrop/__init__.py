"""Popdrop: an entity-component-system engine for portrait puzzle games made of data."""

__version__ = "1.1.0"
