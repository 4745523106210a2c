"""Choosing, grading and encoding a table, and the page that shows it."""
