"""Tables at which several people play together: a Match and a lobby. Nothing here knows a game.

- A page is drawn from its seat's view, and the bots' seed never leaves the server.
- Each change runs under the lock of the table's row. A move names the step that it was made at,
  so of two at once one stands and the other player is told.
- Bots think outside the lock, and their moves are dropped if the table has changed meanwhile.
- The change that ends a deal also files it, for everyone who made a move in it.
"""
