"""Tables at which several people play together. Nothing here knows a game. See docs/tables.md."""
