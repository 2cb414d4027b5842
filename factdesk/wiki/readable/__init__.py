"""Wikitext as a reader sees it: statements, each with its section and its sources."""
