"""What lives on disk: the hardware config, game files and the database."""
