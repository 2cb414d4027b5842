"""How the facts of a page changed, worked out from its classified revisions."""
