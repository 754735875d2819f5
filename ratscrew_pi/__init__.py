"""A card cabinet where the first hand wins. The public Python API is `ratscrew_pi.testing`."""

__version__ = "0.1.0"
