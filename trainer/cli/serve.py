"""`card-trainer` with no command: starts the app."""

import typer


def serve(context: typer.Context) -> None:
    """Learn Žandari and Pedro. With no command, starts the app."""
