"""Lessons: what one is, its Markdown file, and where they are found."""
