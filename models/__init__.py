"""The networks: how they are trained, measured, stored and run."""
