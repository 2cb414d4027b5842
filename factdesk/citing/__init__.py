"""From a story to a reference that an editor can paste, and what to know before doing so."""
