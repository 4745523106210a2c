"""The rules. `play` has the protocol of a game, and `view` what each seat may know of it."""
