"""What changed between two texts: lines for storage, words and blocks for readers."""
