"""Stored timelines: their tables, how they grow, and what is asked of them."""
