"""What annotators label, in which order, and what their answers add up to."""
