"""What the judge learns from besides the labelled pairs."""
