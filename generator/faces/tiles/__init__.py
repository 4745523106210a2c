"""The tiles of the map."""
