"""USB buttons through Linux's evdev: arcade encoders, gamepads, keyboard encoders and Buzz sets."""
