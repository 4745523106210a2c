"""The words of `do`: things that happen once."""
