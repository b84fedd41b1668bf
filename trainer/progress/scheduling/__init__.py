"""Ratings, spaced reviews, and which theme comes next."""
