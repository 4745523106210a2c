"""Pictures, the text and art that go into them, and the writers that turn them into files."""
