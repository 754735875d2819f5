"""The keyboard, as SDL hears it through the game's window."""
