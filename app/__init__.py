"""The ways in: pages, the JSON API and the command line."""
