"""A page's history, with every edit classified."""
