"""One module a command. Only this layer builds real devices."""
