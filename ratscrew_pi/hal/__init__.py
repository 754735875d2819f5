"""Pads, buttons, lamps and the speaker. This layer knows pads, never cards."""
