"""Turns scenes into pixels, and pixels into light."""
