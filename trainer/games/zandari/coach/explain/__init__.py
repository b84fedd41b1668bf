"""Puts the coach's verdicts into words."""
