"""The cabinet's activities. Each opens others and hears how they ended, but not who opened it."""
