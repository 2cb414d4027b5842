"""What a Wikipedia page says about the facts of a story."""
