"""The highway CNN that finds the facts in a news story."""
