"""What the product knows about news, wikis and its own records."""
