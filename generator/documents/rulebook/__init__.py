"""The rulebook: one book, made from the content, in an edition for paper and one for a screen."""
