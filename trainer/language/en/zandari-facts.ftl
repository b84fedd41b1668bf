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
zandari-part-nearly-lost = They have { $count } of the { $needed } { $race ->
    [clubs] clubs
   *[cards] cards
} they need.

## The 2♣ and the 10♦

zandari-fact-point-on-table = Your { $card } can take { $prize } now, a sure point. After { $poor }, { $count ->
    [0] it still lies on the table.
   *[other] { zandari-part-unseen } could take it.
}
zandari-fact-point-home = Your { $prize } can take { $takes } now, a sure point. If it waits, { $count ->
    [0] it is not yet in your pile.
   *[other] { zandari-part-unseen } could spoil that.
}
zandari-fact-point-home-or-never = Your { $prize } can take { $takes } now, a sure point. After { $poor }, that capture is gone.
zandari-fact-point-laid = Laid now, { $prize } loses its point to any { $ranks }: { zandari-part-unseen }. { CAP($instead) } first.
zandari-fact-point-held = Laid now, { $prize } falls to any { $ranks } ({ $count } unseen). { CAP($instead) }: then any { $others } laid lets { $prize } score.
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
zandari-fact-point-out = { $prize } is still out. After { $poor }, it can take { $takes } and score; after { $good }, nothing.
zandari-fact-point-exposed = { $prize } lies on the table. After { $poor }, { $more } of the unseen cards can take it; after { $good }, { $fewer }.
zandari-fact-point-for-partner = { $known ->
    [true] Your partner holds { $prize }.
   *[false] The next player passed up a capture for { $prize }, so your partner may hold it.
} After { $good }, it can take { $takes }; after { $poor }, nothing.
zandari-fact-cover-spent = You may have to lay { $prize }, and need { $card } to recapture it. { CAP($instead) } instead.
zandari-fact-jack-for-point = { $jack } takes just { $haul }, and may catch { $prize } later. { CAP($instead) } first.
zandari-fact-catcher-spent = { $prize } is still out, and your { $card } could catch it. { CAP($instead) }, and wait.

## Most cards and most clubs

zandari-fact-jack-dried = The table is empty, so { $jack } takes nothing. Lay { $card }, and sweep it later.
zandari-fact-jack-not-needed = { $card } can take { $takes }, which saves { $jack } for a second capture.
zandari-fact-jack-early = { $jack } takes just { $haul }. Lay { $card } first, aiming to sweep more.
zandari-fact-jack-at-risk = { $jack } takes just { $haul }. Another jack may sweep first, but waiting is worth it: lay { $card }.
zandari-fact-jack-can-wait = { $count ->
    [0] No other jack is out to clear this table
    [one] Only one unseen jack could clear this table
   *[other] Only { $count } unseen jacks could clear this table
}. { $card } must go anyway: lay it first, and { $jack } may sweep it.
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
zandari-fact-pair = You hold a pair: lay { $laid }, and { $card } can take it. After { $poor }, no such capture is ready.
zandari-fact-set-up = After { $good }, your { $card } can take { $takes } next. After { $poor }, no match or sum is ready.
zandari-fact-capture-waits = No unseen card can spoil your capture of { $takes }, and { $last ->
    [true] the last capture wins the leftovers
   *[false] another may come meanwhile
}. { CAP($instead) } first.
zandari-fact-capture-first = Only a jack can take { $takes } now, but any { $ranks } can take { $card }. { CAP($instead) } first.
zandari-fact-ranks-let-in = After { $poor }, any { $ranks } can capture. In all { $more } unseen cards can, against { $fewer } after { $good }.
zandari-fact-more-takers = After { $poor }, { $more } unseen cards can capture; after { $good }, only { $fewer }.
zandari-fact-dead-rank = Lay { $card }: no other { $ranks } is out, but { $poor } has { $count ->
    [one] one unseen match
   *[other] { $count } unseen matches
} to catch.
zandari-fact-dead-pair = Only your own { $twin } can match { $card }, and take it back. But { $count ->
    [one] one unseen card matches
   *[other] { $count } unseen cards match
} { $poor }.
zandari-fact-fed-by-ranks = Keep { $keep }: any { $ranks } laid gives it a capture ({ $more } unseen). Lay { $card }, which has { $fewer ->
    [0] no such card.
    [one] one such card.
   *[other] { $fewer } such cards.
}
zandari-fact-laid-exposed = Laid now, { $poor } falls to { $other } of the unseen cards, and { $card } to { $count ->
    [0] none.
   *[other] only { $count }.
}
zandari-fact-lose-early = { $card } falls to { $count } of the unseen cards, and { $poor } to { $other ->
    [0] none
   *[other] only { $other }
}. Lose { $card } early, or it may give them the last capture and the leftovers.
zandari-fact-catch-in-sum = { $held ->
    [true] You may have to lay { $prize }.
   *[false] { $prize } is still out, and may be laid.
} { CAP($instead) }, and your { $card } could then take { $takes }.
zandari-fact-last-card = The last capture wins the leftovers. After { $good }, your last card, { $card }, has a capture ready; after { $poor }, it has none.
zandari-fact-none = No single card decides it, but the fight for { $prize } goes better after { $good } than after { $poor }.
zandari-fact-fate = { $told ->
    [worse] { $worse }. { CAP($instead) } instead.
    [better] { $better }. { $likelier ->
        [true] After { $poor }, you are less likely to win { $card }.
       *[false] After { $poor }, it goes worse for you.
    }
   *[both] { $worse }. { $better }.
}
zandari-part-may-take = After { $move }, { $whose ->
    [us] your { $card }
    [partner] partner’s { $card }
   *[them] their { $card }
} may later take { $takes }{ $rest ->
    [card] , and win { $left } with the leftovers
    [leftovers] {" "}and the leftovers
   *[none] {""}
}

## Asides, which follow another fact

zandari-fact-also-point-laid = And { $prize }, laid, offers its point to { zandari-part-unseen }.
zandari-fact-also-point-out = { $card } also lets the unseen { $prize } take { $takes }.
zandari-fact-also-point-exposed = { $card } also lets any { $ranks } take { $prize }.
zandari-fact-also-cover = And you may need the jack to take { $prize } back.
zandari-fact-also-club = It also gives away a club, which laying { $card } would not.
zandari-fact-also-ranks = It also lets any { $ranks } capture, which laying { $card } would not.
zandari-part-point-must-go = { $prize } must go down in this hand anyway.
zandari-part-point-waits = After { $good }, { $prize } can wait for your { $card }: { $count ->
    [0] no unseen card
   *[other] { $count } of { $unseen } unseen cards
} could take it as the table stands.
zandari-part-point-still-scores = { $prize } still has a capture for next turn.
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
