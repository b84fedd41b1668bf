## The half of a fact that names no better move. Each serves as a hint, and before another try.
## $poor is the learner’s move, or in a hint the tempting one.

zandari-clue-point-on-table = { $prize } is worth a point, and after { $poor } it still lies on the table.
zandari-clue-point-not-home = You hold a card that is worth a point, and only your pile is safe.
zandari-clue-point-laid = Laid now, { $prize } { $count ->
    [0] is left to chance.
   *[other] offers its point to { zandari-part-unseen }.
}
zandari-clue-point-must-go = Your point card has no capture, and must go down in this hand. One turn is safer than the others.
zandari-clue-point-not-ready = After { $poor }, you have no way ready to win { $prize } next turn.
zandari-clue-point-out = { $prize } is still out. After { $poor }, it can take { $takes } and score.
zandari-clue-point-exposed = { $prize } lies on the table. After { $poor }, { $more } of the unseen cards can take it.
zandari-clue-point-for-partner = { $known ->
    [true] Your partner holds { $prize }.
   *[false] Your partner may hold { $prize }.
} After { $poor }, it has nothing to take.
zandari-clue-point-to-come = { $prize } may yet be laid on the table, and you will want a way to win it.
zandari-clue-jack-dried = The table is empty, so { $jack } takes nothing.
zandari-clue-jack-not-needed = { $jack } is not your only card that can capture.
zandari-clue-jack-early = { $jack } takes { $table } now, and the table may still grow.
zandari-clue-table-left = The table holds { $table }, and after { $poor } the others get at it first.
zandari-clue-two-jacks = You hold { $jacks } jacks for { $turns } turns, and each needs a table.
zandari-clue-their-jack = An opponent holds { $theirs }, and can sweep whatever you leave.
zandari-clue-capture-missed = { $poor } takes nothing, but another of your cards can capture.
zandari-clue-more-cards = After { $poor }, you win only { $less }. There is a bigger capture.
zandari-clue-more-clubs = After { $poor }, you win { $less }. Another capture has more clubs.
zandari-clue-club-laid = Laying { $club } offers a club to { $count ->
    [one] one unseen card
   *[other] { $count } unseen cards
}.
zandari-clue-nothing-ready = After { $poor }, you have no match or sum ready for next turn.
zandari-clue-bigger-set-up = After { $poor }, you miss a better capture that you could set up.
zandari-clue-capture-waits = Your capture of { $takes } is in little danger, so it can wait.
zandari-clue-takers = After { $poor }, { $more } unseen cards can capture.
zandari-clue-card-may-capture = { $played } could make a capture later, if you kept it.
zandari-clue-last-capture = The last capture wins the leftovers, and a card that you lay late may give it to them.
zandari-clue-line = The fight is for { $prize }. { $worse }.
zandari-clue-prize = The fight is for { $prize }, and it goes worse after { $poor }.
