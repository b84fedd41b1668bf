"""The Learn page: the list of lessons, and one lesson."""
