"""Searching counts and numbers for a win rate."""
