"""Labelling from the queue, and corrections and flags on results."""
