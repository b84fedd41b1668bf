"""Deals and matches, whoever holds the seats: playing, saving, recording and reviewing them.

A game draws and judges a deal from seat 0 only, so `DealRecord.seen_from` turns it for each seat.
"""
