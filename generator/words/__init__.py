"""The vocabulary. A file in effects/, lasting/ or conditions/ is a word, and is found by itself."""
