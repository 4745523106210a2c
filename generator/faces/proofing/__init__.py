"""Finding what would spoil a face before it is printed."""
