"""What every game's coach does."""
