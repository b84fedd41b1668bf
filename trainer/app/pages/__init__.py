"""One folder for each entry of the menu. Its `page.py` has `view(visit)`, which draws it."""
