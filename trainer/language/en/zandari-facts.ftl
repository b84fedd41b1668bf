## The facts that decide between two moves. Each serves as praise and as a correction.
## $good and $poor are the two moves, and always follow the word "after".

zandari-part-capture = { $card } takes { $takes }
zandari-part-order = { $lays ->
    [true] lay { $card }
   *[false] take { $takes } with { $card }
}
zandari-part-count = { $cards ->
    [one] one card
   *[other] { $cards } cards
}{ $clubs ->
    [0] {""}
    [one] {" "}(one club)
   *[other] {" "}({ $clubs } clubs)
}
zandari-part-unseen = { $count ->
    [0] no unseen card
    [one] one unseen card
   *[other] { $count } unseen cards
}
zandari-part-settled = { $race ->
    [clubs] Most clubs
   *[cards] Most cards
} is already decided.

## The 2♣ and the 10♦

zandari-fact-point-on-table = Your { $card } can take { $prize } now, a sure point. After { $poor }, { $count ->
    [0] the next card laid may give them a sum for it.
   *[other] { zandari-part-unseen } could take it.
}
zandari-fact-point-home = Your { $prize } can take { $takes } now, a sure point. If it waits, { $count ->
    [0] that chance may pass.
   *[other] { zandari-part-unseen } could spoil that.
}
zandari-fact-point-home-or-never = Your { $prize } can take { $takes } now, a sure point. After { $poor }, that capture is gone.
zandari-fact-point-laid = Laid now, { $prize } loses its point to any { $ranks }: { zandari-part-unseen }. { CAP($instead) } first.
zandari-fact-point-held = Laid now, { $prize } falls to any { $ranks } ({ $count } unseen). { CAP($instead) }: then any { $others } laid lets it score.
zandari-fact-point-covered = { $prize } must go down in this hand. Lay it now, while your { $card } can take it back.
zandari-fact-point-fed = After { $good }, your { $prize } can take { $takes } next turn, and score. After { $poor }, it cannot.
zandari-fact-point-fed-not-laid = After { $good }, your { $prize } can take { $takes } next turn, and score. Laid now, { $count ->
    [0] it is left to chance.
   *[other] { zandari-part-unseen } can take it.
}
zandari-fact-point-reached = After { $good }, your { $card } can win { $prize } next turn, taking { $takes }. After { $poor }, no card of yours reaches it.
zandari-fact-point-alone = { $prize } must go down in this hand. Alone on the table it makes no sum: { $count ->
    [0] no unseen card
    [one] just one unseen card
   *[other] just { $count } unseen cards
} can take it.
zandari-fact-point-must-go = { $prize } has no capture, and must go down in this hand. Now { $count ->
    [0] no unseen card
    [one] one unseen card
   *[other] { $count } unseen cards
} can take it; later the table may offer more sums.
zandari-fact-point-out = { $prize } is still out. After { $poor }, it can take { $takes } and score; after { $good }, nothing.
zandari-fact-point-exposed = { $prize } lies on the table. After { $poor }, { $more } unseen cards can take it; after { $good }, { $fewer }.
zandari-fact-point-for-partner = { $known ->
    [true] Your partner holds { $prize }.
   *[false] The next player passed up a capture for { $prize }, so your partner may hold it.
} After { $good }, it can take { $takes }; after { $poor }, nothing.
zandari-fact-cover-spent = You may have to lay { $prize }, and need { $card } to take it back. { CAP($instead) } instead.
zandari-fact-jack-for-point = { $jack } takes just { $haul }. { CAP($instead) } first, and sweep a new table, perhaps with the unseen { $prize }.
zandari-fact-catcher-spent = { $prize } is still out, and your { $card } could catch it. { CAP($instead) }, and wait.
zandari-fact-point-hopes = Your { $prize } needs a capture. After { $good }, { $more } unseen cards would give it one if laid; after { $poor }, { $fewer }.

## Most cards and most clubs

zandari-fact-jack-dried = The table is empty, so { $jack } takes nothing. Lay { $card }, and sweep it later.
zandari-fact-jack-not-needed = { $card } can take { $takes }, which saves { $jack } for a second capture.
zandari-fact-jack-early = { $jack } takes just { $haul }. Lay { $card } first, and sweep that too, with whatever they add.
zandari-fact-jack-at-risk = { $jack } takes just { $haul }. Another jack may sweep first, but that is little to lose: lay { $card }.
zandari-fact-jack-last = { $jack } takes just { $haul }, and no other jack threatens. Lay { $card }, and sweep that too.
zandari-fact-jack-can-wait = { $count ->
    [0] No other jack is out to clear this table
    [one] Only one unseen jack could clear this table
   *[other] Only { $count } unseen jacks could clear this table
}. { $card } must be played anyway: lay it first, and { $jack } sweeps that too.
zandari-fact-two-jacks = You hold { $jacks } jacks for { $turns } turns, and each needs a table. { $jack } takes { $haul } now.
zandari-fact-their-jack = An opponent holds { $theirs }, and can sweep whatever you leave. { $jack } takes { $haul } first.
zandari-fact-jack-due = { $jack } sweeps { $haul } now. After { $poor }, { $count } of { $unseen } unseen cards could capture first: any { $ranks } takes { $takes }.
zandari-fact-jack-first = { $jack } sweeps { $haul } now. After { $poor }, { $jacks ->
    [one] the unseen jack
   *[other] one of { $jacks } unseen jacks
} may get there first.
zandari-fact-capture-missed = { $card } takes { $takes }, winning { $haul }. { $poor } takes nothing.
zandari-fact-more-cards = { $card } with { $takes } wins { $haul }; { $same ->
    [true] its other capture
   *[false] { $poor }
} wins only { $less }.
zandari-fact-more-clubs = { $card } with { $takes } wins { $haul }; { $same ->
    [true] its other capture
   *[false] { $poor }
} wins { $less }. Most clubs scores a point.
zandari-fact-club-laid = Laying { $club } offers a club to { $count ->
    [one] one unseen card
   *[other] { $count } unseen cards
}. Lay { $card }, and the club may capture later.
zandari-fact-club-covered = Lay { $club } while your { $jack } can still sweep it back. Later, that club may go down unguarded.
zandari-fact-capture-grows = After { $good }, your { $card } can take { $takes } next turn: { $haul }, against { $less } now.
zandari-fact-pair = You hold a pair: lay { $laid }, and { $card } can take it. After { $poor }, no such capture is ready.
zandari-fact-better-set-up = After { $good }, your { $card } can take { $takes } next turn. After { $poor }, { $other } gets only { $less }.
zandari-fact-set-up = After { $good }, your { $card } can take { $takes } next turn. After { $poor }, you have no capture ready.
zandari-fact-set-up-beside-jack = After { $good }, your { $card } can take { $takes } next turn. After { $poor }, only your jack can capture.
zandari-fact-capture-waits = Your { $later } can still take { $takes } next turn: { $fewer ->
    [0] no unseen card spoils that
    [one] only one unseen card spoils that
   *[other] only { $fewer } unseen cards spoil that
}. { $card } must be played anyway: lay it now, and keep a capture in hand.
zandari-fact-capture-urgent = Take { $urgent } with { $card } first: { $more } unseen cards threaten that capture, and { $fewer ->
    [0] none
   *[other] only { $fewer }
} the capture of { $takes }.
zandari-fact-ranks-let-in = After { $poor }, any { $ranks } can capture. In all { $more } unseen cards can, against { $fewer } after { $good }.
zandari-fact-more-takers = After { $poor }, { $more } unseen cards can capture; after { $good }, only { $fewer }.
zandari-fact-passed-up = The next player passed up a capture, so probably holds no { $ranks }. That makes it safer after { $good }; after { $poor }, any { $others } captures.
zandari-fact-rich-reply = After { $poor }, any { $ranks } takes { $takes }. After { $good }, it gets { $less_n ->
    [0] nothing
   *[other] only { $less }
}.
zandari-fact-dead-rank = No other { $ranks } is out, so lay { $card }. { $poor } has { $count ->
    [one] one unseen match: keep it, and it may catch that.
   *[other] { $count } unseen matches: keep it, and it may catch one.
}
zandari-fact-dead-pair = Only your own { $twin } can match { $card }, and take it back. But { $count ->
    [one] one unseen card matches
   *[other] { $count } unseen cards match
} { $poor }.
zandari-fact-fed-by-ranks = Lay { $card }: then any { $ranks } laid gives { $keep } a capture ({ $more } unseen). { $fewer ->
    [0] Kept instead, { $card } has no such card.
   *[other] Kept instead, { $card } needs any { $others } ({ $fewer }).
}
zandari-fact-more-sums = Neither card captures now, but more sums make { $keep } than { $card }, so { $keep } is the one to keep.
zandari-fact-catch-in-sum = { $held ->
    [true] You may have to lay { $prize }.
   *[false] { $prize } is still out, and may be laid.
} { CAP($instead) }, and your { $card } could then take { $takes }.
zandari-fact-hand-hopes = After { $good }, { $more } of the unseen cards, if laid, give your other cards a capture without a jack; after { $poor }, { $fewer }.
zandari-fact-last-card = The last capture wins the leftovers. After { $good }, your last card, { $card }, has a capture ready; after { $poor }, it has none.
zandari-fact-none = No single card decides it, but the fight for { $prize } goes better after { $good } than after { $poor }.

## Asides, which follow another fact

zandari-fact-also-point-laid = And { $prize }, laid, offers its point to { zandari-part-unseen }.
zandari-fact-also-point-out = { $card } also lets the unseen { $prize } take { $takes }.
zandari-fact-also-cover = And you may need the jack to take { $prize } back.
zandari-fact-also-likelier = If you lay one, lay { $card }: { $keep } is likelier to capture later.
zandari-fact-also-club = It also gives away a club, which laying { $card } would not.
zandari-fact-also-ranks = It also lets any { $ranks } capture, which laying { $card } would not.
zandari-part-point-must-go = { $prize } must go down anyway, and { $count ->
    [0] no unseen card
    [one] one unseen card
   *[other] { $count } unseen cards
} can take it now.
zandari-part-table-waits = { $count ->
    [0] No jack is out to clear the rest first.
    [one] Only one unseen jack could clear the rest first.
   *[other] Only { $count } unseen jacks could clear the rest first.
}
zandari-part-no-way-back = You hold no jack or two to win it back.
zandari-part-worth-the-risk = Playing { $card } leaves { $prize } a capture, but it is one of { $count } unseen cards.

## An ending, with best play on both sides

zandari-fact-ending = { $worse }. { $better }: { $result }.
zandari-part-ending-won = { $better }: { $result }. { $worse }.
zandari-part-line = After { $move }{ $steps_n ->
    [0] {""}
   *[other] , { $steps }
}
zandari-part-no-more = you never get those cards
zandari-part-lays = { $whose ->
    [us] you lay
    [left] Left lays
    [right] Right lays
    [partner] partner lays
    [teammate] a partner lays
    [opponent] an opponent lays
   *[them] they lay
} { $card }
zandari-part-takes = { $whose ->
    [us] your
    [left] Left’s
    [right] Right’s
    [partner] partner’s
    [teammate] a partner’s
   *[them] their
} { $card } { $later ->
    [true] later takes
   *[false] takes
} { $takes }
zandari-part-leftovers = { $quiet ->
    [true] nobody captures again, so{" "}
   *[false] {""}
}{ $whose ->
    [us] you
   *[them] they
} get { $count ->
    [one] the leftover
   *[other] { $count } leftovers
}
zandari-part-with-leftovers = { $step }, plus { $count ->
    [one] the leftover
   *[other] { $count } leftovers
}
zandari-part-point-won = { $prize } is yours
zandari-part-race-won = { $more } { $race ->
    [clubs] clubs
   *[cards] cards
}{ $tied ->
    [true] {" "}(a tie)
   *[false] {""}
}, not { $fewer }
zandari-part-race-of-three = { $race ->
    [clubs] clubs
   *[cards] cards
} end { $more } to { $rival }, not { $fewer } to { $other }
