## The way in

page-table = Play with others
page-table-about = Everyone uses their own phone, and bots fill the empty seats.
table-open-title = Open a { $game } table
table-open = Open the table
table-open-own = Open a table of my own
table-join-title = Join a table
table-join = Join
table-code = Table code
table-nickname = Your nickname
table-privacy = The others see your nickname and your moves. A table is deleted { $days } days after it was last used.
table-yours = { $due ->
    [true] Your turn at the { $game } table
   *[false] Your { $game } table
}
table-with = { $names_n ->
    [0] No other people yet
   *[other] With { $names }
}
table-wrong-code = No table has that code. Check it with the host.
table-locked = This table is locked, so nobody new can join.
table-full = This table is full. It holds { $most } people, counting those who watch.
table-too-many = You are already at { $most } tables. Leave one of them first.
table-name-reserved = “{ $name }” would confuse the other players. Choose another name.
table-name-taken = “{ $name }” is already at this table. If that is you on a new phone, add a 2 to the name, and the host can give you the seat.
table-gone = That table has been closed.
table-not-yours = You are no longer at that table.
table-unreadable = This table cannot be opened. It is damaged, or comes from another version of Card Trainer.

## Who is there

table-title = { $number ->
    [0] { $game } table
   *[other] { $game }, table { $number }
}
table-you = You
table-team = { $name }’s team
table-team-number = Team { $number }
table-seats = Players
table-here = At the table: { $names }.
table-watchers = Watching: { $names }
table-note-bot = Bot
table-note-host = host
table-note-away = away
table-note-bot-plays = bot plays
table-note-help = { $help ->
    [off] no help
    [talk] full coach
   *[warn] warnings
}
table-sit = { $taken ->
    [true] Swap
   *[false] Sit here
}
table-sit-label = { $taken ->
    [true] Swap with { $name }
   *[false] Sit here, in place of { $name }
}
table-stand-up = Just watch
table-take-seat = Play in place of { $bot }
table-ask-for-seat = You are watching. The host can give you a seat.
table-seat-taken = Someone has just taken that seat.
table-seats-fixed = The cards are dealt, so everyone keeps their seat.
table-player-left = That player has left.

## The host

table-invite = Invite the others
table-qr = QR code to join this table
table-bots = The bots
table-help-for = Help for { $name }
table-help-is = { $help ->
    [off] None
    [talk] Full coach
   *[warn] Warnings
}
table-face-up = Cards face up
table-face-up-about = For the first { play-deal-word }, everyone sees all the players’ cards.
table-settings-are = { $match ->
    [true] This table plays a whole match.
   *[false] This table plays one { play-deal-word } at a time.
}{ $face_up ->
    [true] {" "}It starts with the cards face up.
   *[false] {""}
}
table-waiting-to-start = Waiting for { $name } to start the game.
table-nobody-seated = Someone has to take a seat first.
table-more = Table settings
table-lock = Lock the table
table-to-bot = Let a bot play for { $name }
table-from-bot = Give the seat back to { $name }
table-give-seat = Seat { $name } in place of { $bot }
table-remove = Remove { $name }
table-remove-warning = { $name } leaves the table, and a bot takes any empty seat.
table-remove-yes = Yes, remove { $name }
table-have-left = Someone has left the table.
table-latecomer = { $name } has come, and is watching. Table settings, in the menu, can seat them.
table-game-ended = The host has ended that game. Pick your seats again.
table-new-host = { $own ->
    [true] You are the host now.
   *[false] { $name } is the host now.
}
table-not-host = Only the host can do that.
table-back-again = They are back, so there is no need.
table-pause = Let a bot play for me
table-resume = Take my seat back
table-end = Change partners, or end this game
table-end-warning = Everyone goes back to picking seats, and the score is lost.
table-end-yes = Yes, end it
table-leave = Leave the table
table-leave-warning = { $last ->
    [true] You are the last person here, so the table will close.
   *[false] The others play on, with a bot in any empty seat.
}
table-leave-yes = Yes, leave
table-to-class = Back to my class

## One device, passed around

device-title = Play on one device
device-about = Pass it around. Each hand stays hidden from the others.
device-open-about = Each name keeps its own progress on this device.{ $bots ->
    [true] { " " }A bot takes any empty seat.
   *[false] { "" }
}{ $teams ->
    [true] { " " }Players 1 and 3 are partners.
   *[false] { "" }
}
device-your-name = Player 1 (you)
device-their-name = Their name
device-needs-two = Give at least two names. To play alone, use Play.
device-add = Add a player on this device
device-add-about = You then pass it around. If someone’s phone has died, the host can give their nickname here, and they play on.
device-only-host = Only the host’s device can take over for { $name }. Add them on { $host }’s.
device-note = { $own ->
    [true] this device
   *[false] shares a device
}
device-sit = { $taken ->
    [true] Swap with { $name }
   *[false] Move { $name } here
}
device-pass-to = Pass the device to { $name }, then tap.
device-show = I am { $name }
device-hide = Hide
device-undo = Undo for { $name }
device-review = Review for { $name }

## The shared screen

table-screen = Shared screen
table-screen-about = A TV or tablet can show the table, without anyone’s hand. Turn this off, and its link stops working for good.
table-screen-open = Open the screen
table-screen-copy = Copy its link
table-screen-qr = QR code for the shared screen
table-screen-waiting = The game will appear here once the cards are dealt.
table-screen-withdrawn = This link shows no table. The host may have turned it off, or the table has closed.

## In play

table-your-turn = Your turn
table-turn = It is { $name }’s turn.
table-turn-away = It is { $name }’s turn, but { $name } is away.
table-open-hand = Another player’s hand
table-stopped = Your teacher has ended this round.
table-on-break = Everyone is on a break, so the table waits.
table-round-over = This round is over, so no table can be added to it.
table-moved-on = The table changed just before your tap, so that did not count. Here is how it stands now.
table-ask-back = Ask to undo my move
table-asks-back = { $own ->
    [true] You asked to undo your last move.
   *[false] { $name } asks to undo their last move, and any that came after it.
}
table-agree = Allow it
table-disagree = Play on
table-never-mind = Cancel the request
table-waiting-for = Waiting for { $names }.
table-take-back-first = Someone has asked to undo a move. Answer that first.
table-too-late-to-ask = That move can no longer be undone.
table-taken-back = The move was undone.
table-not-taken-back = The move stands, since not everyone agreed.

## After a deal

table-deal-now = Deal without waiting
table-change-seats = Change seats or settings
table-review-held = The other tables have the same cards, so your review opens when they have all finished.
table-no-review = You did not play that deal, so you have no review of it.
table-play-goes-on = { $due ->
    [true] It is your turn. Back to the table
   *[false] The cards are dealt. Back to the table
}

## Twins of other messages, with names in place of "left", "we" and "you". See matches/names.py.

watched-play-score = { $side0 } { $us }, { $side1 } { $them } · to { $target }
watched-play-deal-over = { $winner ->
    [0] { $side0 } wins this { play-deal-word }!
    [1] { $side1 } wins this { play-deal-word }!
    [2] { $side2 } wins this { play-deal-word }!
   *[nobody] This { play-deal-word } is a tie.
}
watched-play-match-over = { $winner ->
    [0] { $side0 }
    [1] { $side1 }
   *[2] { $side2 }
} wins the match!
named-play-match-over = { $won ->
    [true] You win the match!
   *[false] { watched-play-match-over }
}
watched-play-match-score = { $others_n ->
    [one] In the match { $side0 } now has { $us }, and { $side1 } has { $others }.
   *[other] In the match { $side0 } now has { $us }, and { $side1 } and { $side2 } have { $others }.
}

named-play-zandari-score = Score: you { $you }, { $side1 } { $left }, { $side2 } { $right } · to { $target }
watched-play-zandari-score = { $side0 } { $you }, { $side1 } { $left }, { $side2 } { $right } · to { $target }
named-points-three-sides = You { $you }, { $side1 } { $left }, { $side2 } { $right }
watched-points-three-sides = { $side0 } { $you }, { $side1 } { $left }, { $side2 } { $right }
watched-points-two-sides = { $side0 } { $us }, { $side1 } { $them }
named-zandari-side = { $side ->
    [us] Us
    [them] Them
    [you] You
    [left] { $side1 }
   *[right] { $side2 }
}
named-zandari-for-side = { $side ->
    [us] us
    [them] them
    [you] you
    [left] { $side1 }
   *[right] { $side2 }
}
watched-zandari-side = { $side ->
    [us] { $side0 }
    [you] { $side0 }
    [them] { $side1 }
    [left] { $side1 }
   *[right] { $side2 }
}
watched-zandari-for-side = { watched-zandari-side }

watched-play-pedro-contract = { $team } bid { $bid }
watched-play-pedro-taken = Taken: { $side0 } { $us }, { $side1 } { $them }
watched-play-pedro-draws = The hands are filled.
watched-play-pedro-others-draw = The hands are filled.
watched-play-pedro-two-stays = { $team } scores the point for { $card }: the two of trumps counts for the team that plays it.
watched-play-pedro-took = { $team } took { $points }
watched-play-pedro-headline = { $made ->
    [true] { $team } makes its bid!
   *[false] { $team } misses its bid.
}
watched-play-pedro-points = { $cards_n ->
    [one] { $team } has { $cards }.
   *[other] { $team } has { $cards }: { $total } in all.
}
watched-play-pedro-made = { $team } needed { $need } and took { $taken }, so it scores all { $taken }.
watched-play-pedro-set = { $team } needed { $need } and took only { $taken }, so it is set and loses { $points }.
watched-play-pedro-bonus = { $team } took every point, and at this table a bid of { $bid } then scores { $points }.
watched-play-pedro-defended = { $team } had no bid to make, so it scores what it took: { $points }.
watched-play-pedro-set-difference = { $team } missed its bid of { $need }. At this table { $rivals } adds that to what it took, and scores { $points }.
watched-play-pedro-made-difference = The bid of { $need } is made. This table scores only the difference, so { $points ->
    [0] nobody scores.
   *[other] { $team } scores { $points }.
}
watched-play-pedro-total = This hand: { $side0 } { $us }, { $side1 } { $them }.
watched-play-pedro-went-out = Both teams began { $close }, so { $team } goes out by making the bid, and wins.
watched-play-pedro-won-by-bidding = { $team } made its bid and has { $target } or more, so it wins.
watched-play-pedro-target-reached = { $both ->
    [true] Both teams reached { $target }, and { $team } won the bidding, so it wins.
   *[false] { $team } has reached { $target }, and wins.
}
watched-game-goes-to = For game { $side0 } counts { $ours } and { $side1 } counts { $theirs }: { $side ->
    [us] 1 for { $side0 }.
    [them] 1 for { $side1 }.
   *[nobody] a tie, so nobody scores it.
}
watched-award-goes-to = { $name ->
    [high] High is { $card }:
    [low] Low is { $card }:
   *[other] { $card } is worth
} { $points } for { $side ->
    [us] { $side0 }
   *[them] { $side1 }
}.
