"""A real site on loopback, and the invented world around it, for the fault and load tests."""
