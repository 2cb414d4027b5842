"""From a page's HTML to its story: the body, and what a citation needs."""
