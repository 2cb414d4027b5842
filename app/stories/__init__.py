"""A news story with its facts highlighted."""
