"""The jobs behind the commands: plain functions that check, build and write, and print nothing."""
