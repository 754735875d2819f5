"""The screens that a cabinet can have."""
