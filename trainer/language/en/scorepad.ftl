## The scorepad

page-scorepad = Scorepad
page-scorepad-about = Keep the score of a match with real cards.
pad-setup = Names are optional. List the players clockwise, starting with the first dealer.{ $teams ->
    [true] { " " }Partners do not sit side by side, so players 1 and 3 are together.
   *[false] { "" }
}
pad-player = Player { $number }
pad-team = { $count ->
    [1] { $first }
    [2] { $first } and { $second }
   *[other] { $first }’s team
}
pad-start = Start the match
pad-change-rules = The score follows these rules. Tap to change them.
pad-past = Your matches
pad-unfinished = Not finished
pad-has = { $side }: { $score }.
pad-race = { $score } of { $target }
pad-deals = { $name } deals.
pad-target = The match goes to { $target }.
pad-won = { $side } won the match!
pad-line = { $number }. { $deal }
pad-after-the-end = After a correction, the match was over before this line. It does not count.
pad-correct = Correct this line
pad-remove = Remove it
pad-insert = Add a line before it
pad-inserting = Before line { $number }. { $question }
pad-put-back = Put the removed line back
pad-own = Bonus or penalty
pad-own-whose = Who gets what?
pad-own-for = { $bonus ->
    [true] Bonus for { $side }
   *[false] Penalty for { $side }
}
pad-own-told = { $what }, by your own rule. Points: { $points }.
pad-own-points = How many points?
pad-own-note = What for? (optional)
pad-own-range = Type a number from 1 to { $most }. To take points away, go back and choose a penalty.
pad-own-wins = If this deal is not over, score it below, and it will decide.
pad-next-match = Next match, same players
pad-tally = Matches won: { $count }
pad-too-many-in-a-row = One tally holds { $most } matches. Begin again under “New and past matches”.
pad-correcting = Correcting line { $number }. { $question }
pad-by-cards = { $on ->
    [true] Tap a number instead
   *[false] Tap the point cards instead
}
pad-added-up = { $points ->
    [one] They took 1 point
   *[other] They took { $points } points
}
pad-others = New and past matches
pad-reminder = Reminder card
pad-adopt = Score it by my rules instead
pad-players = Names and dealer
pad-who-deals = Who deals next?
pad-delete = Delete this match
pad-delete-yes = Yes, delete it for good
pad-share = Let others watch
pad-share-about = Anyone with the link sees the names and the score, and can change nothing.
pad-share-make = Make a link
pad-share-end = Withdraw the link
pad-share-qr = QR code that opens this score
pad-watching = { $game }: the score
pad-link-gone = This link shows no score. It was withdrawn, or its match was deleted.
pad-gone = That match is not among yours. To watch someone else’s, ask them for its link under “Let others watch”.
pad-changed = The score was changed in another tab, so nothing was done. Here it is as it stands.
pad-full = A match holds at most { $most } lines. Start a new one.
pad-too-many = You have { $most } matches, which is the most. Delete one first.
pad-other-players = These rules are for { $count } players, and this match has another number.
pad-at-line = Line { $line } cannot be. { $cause }
pad-pedro-bidder = Who won the bidding?
pad-pedro-bid = What did { $name } bid?
pad-pedro-taken = How many points did { $side } take?
pad-pedro-card = { $card ->
    [A] Ace
    [K] King
    [J] Jack
    [ten] Ten
    [five] Five
    [off-five] Off-five
    [high] High
    [low] Low
    [game] Game
   *[two] Two
}
pad-pedro-line = { $name } bid { $bid }, took { $taken }{ $made ->
    [true] { "" }
   *[false] : set
}
pad-pedro-bidders = The bidders are { $side }.
pad-pedro-can-go-out = The bidder can go out: whichever team wins the bidding and makes its bid wins the match.
pad-pedro-no-such-split = The teams cannot have taken { $ours } and { $theirs }. There is one five, and there are { $ones } single points.
pad-zandari-name = { $prize ->
    [cards] the most cards
    [clubs] the most clubs
   *[other] the { $card }
}
pad-zandari-who = Who has { $prize }?
pad-zandari-tie = A tie
pad-zandari-tied = Nobody has { $prize }, so that scores nothing.
pad-zandari-prize = { CAP($prize) }: { $points } for { $side }.
pad-zandari-line = Deal
