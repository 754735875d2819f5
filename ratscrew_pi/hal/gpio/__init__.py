"""Pads, buttons and lamps on the Pi's own pins. gpiozero is imported only once a pin is wanted."""
