"""The words of `while`: rules that last."""
