RELEASED = "014d881"
"""The commit of the first release."""
