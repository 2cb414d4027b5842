"""The SQL database: a module for each kind of record."""
