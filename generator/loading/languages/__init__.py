"""Translations: overlays by id, which change what is printed and nothing else."""
