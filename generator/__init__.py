"""A print-and-play generator for Naivigation."""
