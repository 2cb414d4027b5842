"""Reading a wiki: its pages, their revisions and what each revision changed."""
