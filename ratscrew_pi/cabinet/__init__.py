"""The loop, and the screens that a player moves through."""
