"""Tables at which several people play together. Nothing here knows a game.

- A game draws and judges a deal from seat 0 only, so `Dealt.seen_from` turns it for each player.
- A page is drawn from its seat's view. Each shuffle comes from the system's random source, so a
  deck seen in a review says nothing of the next, and the bots' seed never leaves the server.
- Each change runs under the lock of the table's row. A move names the step that it was made at,
  so of two at once one stands and the other player is told.
- Bots think outside the lock, and their moves are dropped if the table has changed meanwhile.
- Moves do not wait out a database outage as answers do, since the others could not see them.
"""
