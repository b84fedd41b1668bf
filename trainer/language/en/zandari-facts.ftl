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
} is { $aim ->
    [clubs] decided, so play for clubs.
   *[other] already decided.
}
zandari-part-clinched = { $anyway ->
    [true] You should win most { $race ->
        [clubs] clubs
       *[cards] cards
    } anyway{ $aim ->
        [clubs] , so play for clubs.
       *[other] {"."}
    }
   *[false] Your move secures most { $race ->
        [clubs] clubs
       *[cards] cards
    }, but gives up more in the fight for { $prize }.
}
zandari-part-nearly-lost = They have { $count } of the { $needed } { $race ->
    [clubs] clubs
   *[cards] cards
} they need.
zandari-part-point-left-over = { $prize } may well go with the last capture.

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
zandari-fact-point-covered = { $prize } must go down in this hand. Lay it now, while your { $card } { $form ->
    [sum] can take { $takes } from this table.
    [turns] still has { $turns } turns to take it back.
   *[now] can take it back.
}
zandari-fact-point-fed = After { $good }, your { $prize } can take { $takes } next turn, and score. After { $poor }, it has nothing ready.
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
zandari-fact-cover-spent = { $twin ->
    [true] Laid now, { $card } is open to { $count } of the unseen cards, and without it { $prize } has no partner. Keep the pair, and { $instead }.
   *[false] You may have to lay { $prize }, and need { $card } to recapture it. { CAP($instead) } instead.
}
zandari-fact-jack-for-point = { $jack } takes just { $haul }, and may catch { $prize } later. { CAP($instead) } first.
zandari-fact-catcher-spent = { $prize } is still out, and your { $card } could catch it. { CAP($instead) }, and wait.

## Most cards and most clubs

zandari-fact-jack-dried = The table is empty, so { $jack } takes nothing. Lay { $card }, and sweep it later.
zandari-fact-jack-not-needed = { $rest ->
    [true] { $card } takes { $takes } now, and { $jack } can sweep later: two captures. Sweeping first leaves { $card } nothing.
   *[false] { $card } can take { $takes }, which saves { $jack } for a second capture.
}
zandari-fact-jack-early = { $rich ->
    [true] Sweep now, and { $card } must go down unguarded. Lay it first, and { $jack } may sweep it too.
   *[false] { $jack } takes just { $haul }. { $card } must go down anyway: lay it first, then sweep.
}
zandari-fact-jack-small = { $jack } takes just { $haul }. Lay { $card }, and keep the jack for what they lay.
zandari-fact-jack-last = { $rich ->
    [true] {""}
   *[false] { $jack } takes just { $haul }.{" "}
}Lay { $card }, and keep { $jack }{ $rival ->
    [true] : if no jack follows it, it may capture last and win the leftovers.
   *[false] {" "}for the last capture, which wins the leftovers.
}
zandari-fact-jack-for-clubs = { $jack } takes { $clubs ->
    [0] no club
    [one] just one club
   *[other] just { $clubs } clubs
}. Lay { $card }, and keep the jack for { $count ->
    [one] the club
   *[other] the { $count } clubs
} still unseen.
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
} wins { $less }. { $fewer ->
    [true] With only 13 clubs, one outweighs a plain card.
   *[false] Most clubs scores a point.
}
zandari-fact-club-laid = Laying { $club } offers a club to { $count ->
    [one] one unseen card
   *[other] { $count } unseen cards
}. Lay { $card }, and the club may capture later.
zandari-fact-pair = You hold a pair: lay { $laid }, and { $card } can take it. After { $poor }, no such capture is ready.
zandari-fact-set-up = After { $good }, your { $card } can take { $takes } next{ $risky ->
    [true] , unless they spoil it. After { $poor }, no match or sum is even ready.
   *[false] . After { $poor }, no match or sum is ready.
}
zandari-fact-two-captures = After { $good }, your { $card } can still take { $takes }: two captures. After { $poor }, { $first } has nothing.
zandari-fact-bigger-set-up = After { $good }, your { $card } can take { $takes } next, winning { $haul }. { $now ->
    [true] Now it wins just { $less }.
   *[false] After { $poor }, your best match or sum wins { $less }.
}
zandari-fact-own-sum = Keep { $keep }: lay { $card } now and { $next } next, and it can take { $takes }.
zandari-fact-sum-begun = After { $good }, any { $ranks } laid gives your { $card } a sum to take. After { $poor }, it does not.
zandari-fact-kept-for = { $played ->
    [true] Keep { $keep }: with the cards to come it can take { $takes }{ $last ->
        [true] , and a late capture may win the leftovers
       *[false] {""}
    }. { CAP($instead) }.
   *[false] { CAP($instead) }: then your { $keep } may take { $takes }. After { $poor }, it has less chance.
}
zandari-part-spoilers = { $count ->
    [0] no unseen card
   *[other] only { $count } of { $unseen } unseen cards
} can { $takes_n ->
    [one] take
   *[other] break up
} { $takes } at once
zandari-part-can-wait = Your capture can wait: { zandari-part-spoilers }.
zandari-fact-capture-waits = { CAP($instead) } first: then { zandari-part-spoilers }, and any { $ranks } laid gives { $card } another capture.
zandari-fact-capture-last = The last capture wins the leftovers, so save yours. { CAP($instead) }: then { $count ->
    [0] { zandari-part-spoilers }.
   *[other] only a jack can take { $takes } at once.
}
zandari-fact-capture-first = Leave { $first }, and { $more ->
    [one] one unseen card
   *[other] { $more } unseen cards
} can spoil that capture; leave { $takes }, and { $fewer ->
    [0] none
   *[other] only { $fewer }
} can, jacks aside. So play { $card } first.
zandari-fact-ranks-let-in = { $form ->
    [counts] After { $poor }, { $more } unseen cards can capture; after { $good }, only { $fewer }.
    [ranks] After { $poor }, any { $ranks } can capture; after { $good }, no unseen card can.
   *[both] After { $poor }, any { $ranks } can capture. In all { $more } unseen cards can, against { $fewer } after { $good }.
}
zandari-fact-dead-rank = Lay { $card }: no other { $ranks } is out, but { $poor } has { $count ->
    [one] one unseen match
   *[other] { $count } unseen matches
} to catch.
zandari-fact-fed-by-ranks = Keep { $keep }: any { $ranks } laid gives it a capture ({ $more } unseen). { CAP($instead) }, which has { $fewer ->
    [0] no such card.
    [one] one such card.
   *[other] { $fewer } such cards.
}
zandari-fact-lose-early = Laid late, { $card } may give an unseen { $ranks } the last capture and the leftovers. Lay it now{ $lays ->
    [false] , and keep { $poor } for the end.
   *[true] , and keep { $poor }, which fewer cards take.
}
zandari-fact-catch-in-sum = { $held ->
    [true] You may have to lay { $prize }.
   *[false] { $prize } is still out, and may be laid.
} { CAP($instead) }, and your { $card } could then take { $takes }.
zandari-fact-last-pair = Keep { $pair } for the end: one can take the other, and the last capture wins the leftovers. { CAP($instead) } now.
zandari-fact-none = No single card decides it, but the way that { $prize } falls suits you better after { $good } than after { $poor }.

## Asides, which follow another fact

zandari-fact-also-point-laid = And { $prize }, laid, offers its point to { zandari-part-unseen }.
zandari-fact-also-point-out = { $card } also lets the unseen { $prize } take { $takes }.
zandari-fact-also-cover = And you may need the jack to take { $prize } back.
zandari-fact-also-club = It also gives away a club, which laying { $card } would not.
zandari-part-point-must-go = { $prize } must go down in this hand{ $costs ->
    [true] {" "}anyway.
   *[false] , and waiting does not help it.
}
zandari-part-point-waits = { $prize } can wait: { $count ->
    [0] no unseen card can then take it at once.
   *[other] { $count } of { $unseen } unseen cards can then take it, a risk worth running.
}
zandari-part-point-still-scores = { $prize } still has a capture for next turn.
zandari-part-table-waits = { $odds ->
    [0] No other jack is out.
   *[other] They hold a jack only about 1 time in { $odds }.
}
zandari-part-their-jack-first = An opponent holds { $theirs }: let it sweep first, so that yours can follow.
zandari-part-no-way-back = You hold no jack or two to win it back.
zandari-part-plan-spoilt = Your { $card } could take { $takes }, but { $count } unseen cards can spoil that.
zandari-part-point-risked = { $prize } could capture, but that risk is only about 1 in { $odds }.
zandari-part-must-go = { $prize } could capture, but { $card } must go down in this hand anyway.
zandari-part-jack-dries = That dries { $jack }, but it had little to sweep here.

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
