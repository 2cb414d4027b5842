"""Stored histories: fetching or importing revisions, classifying them, and browsing them."""
