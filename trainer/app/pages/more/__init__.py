"""The More page: the rest of the menu, and how the app looks."""
