"""Who is learning: browsers, the names on each, their settings, move codes and handovers.

A feature keeps what belongs to a learner in a `LearnerTable`, or in a table of its own making.
"""
