"""The database: its tables, opening it, and getting through its outages."""
