import os

import pytest


def do_without(reason):
    """For a server that only hosting needs: CI must have it, and anyone else is told."""
    (pytest.fail if os.environ.get("CI", "").lower() == "true" else pytest.skip)(reason)
