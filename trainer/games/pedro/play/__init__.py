"""Whole deals on the card table."""
