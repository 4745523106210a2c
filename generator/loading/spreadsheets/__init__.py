"""Spreadsheets as rows of cards."""
