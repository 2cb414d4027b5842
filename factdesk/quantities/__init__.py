"""Numbers, measures and dates in running text, read exactly."""
