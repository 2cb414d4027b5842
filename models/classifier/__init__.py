"""The LSTM that gives a changed block one of the eleven categories."""
