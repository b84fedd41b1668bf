## The Ask page

ask-title = Ask about any position
ask-about = Pick a question, set up the cards from your table, and get the answer with its reasons.
ask-other = Another question
ask-answer = The answer
ask-impossible = This position is impossible
ask-not-offered = This kind of position cannot be edited under your current rules.
ask-open-pack = Change
ask-close-pack = Done
ask-type-cards = Or type them, as in 10D AS
ask-clear = Clear
ask-slot-full = { $most ->
    [one] There is room for only one card here.
   *[other] There is room for only { $most } cards here. Take one out first.
}
ask-card-count = { $count ->
    [one] One card
   *[other] { $count } cards
}
ask-remove = Remove { $what }
ask-add-next = Add the next
ask-none-yet = None yet
ask-use = Use this position
ask-try = Try a move
ask-download = Download
value-pass = Pass
value-us = Us
value-them = Them
