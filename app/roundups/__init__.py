"""Several stories against one page."""
