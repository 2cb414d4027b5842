"""From a link, a saved page or pasted text to a story's sentences."""
