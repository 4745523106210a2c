"""YAML as people type it, with the position of every value."""
