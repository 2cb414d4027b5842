"""The timeline of a history: its pages, downloads, feed and API."""
