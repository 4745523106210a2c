"""The words of `if`."""
