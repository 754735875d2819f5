"""Everything that is drawn rather than typeset, as vector shapes painted at the size wanted."""
