"""Pads and buttons on an Arduino. docs/protocol.md explains the link and the signal processing."""
