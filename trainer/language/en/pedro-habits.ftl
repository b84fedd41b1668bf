## The playbook. Each habit has at most 15 words, and ends a verdict.
## Of a habit with two sentences, a verdict tells the `part` that was broken.

pedro-habit-bid-limit = { $part ->
    [first] Never bid past your limit.
    [second] Bid no higher than you need.
   *[all] Never bid past your limit. Unless you earn a jump, bid the minimum.
}
pedro-habit-name-count = Name the suit that counts most.
pedro-habit-five-home = When the trick is safe, play your five.
pedro-habit-lead-top = { $part ->
    [first] With enough top trumps, lead them.
    [second] When partner has no trumps, lead your top ones.
   *[all] Lead top trumps if partner has none, or you hold one per two against you.
}
pedro-habit-bid-up = { $part ->
    [first] Within your limit, bid.
    [second] With a strong suit, jump.
   *[all] Within your limit, bid. With a strong suit, jump.
}
pedro-habit-keep-top = { $part ->
    [first] Save your top trump for fives.
    [second] Save your top trump for points.
   *[all] Save your lone top trump for fives, or if none is out, other points.
}
pedro-habit-take-points = { $part ->
    [first] Take points when it is safe.
    [second] Fight for a five with your best non-scoring trump.
   *[all] Take points when it is safe. Fight for a five with your best non-scoring trump.
}
pedro-habit-risk-five = { $part ->
    [first] Short of guards? Risk your five when partner plays last.
    [second] With both fives, risk one when partner plays last.
   *[all] With partner last, risk a five if you hold both, or Right can strip it.
}
pedro-habit-draw-trumps = { $part ->
    [first] More trumps? Lead them.
    [second] Lead a top-three trump, else low, risking no points.
    [third] When partner bid, lead trumps.
   *[all] If longer, or partner bid, lead trumps: a top-three one, else low, risking no points.
}
pedro-habit-lead-side = { $part ->
    [first] Without more trumps, lead side suits.
    [second] When Right has no trumps, lead side suits.
    [third] When Right bid, lead side suits.
   *[all] Lead side suits unless longer or partner bid; always if Right bid or lacks trumps.
}
pedro-habit-cinch = { $part ->
    [first] When partner bid, play above the five in third seat.
    [second] When Right has no trumps, play above the five in third seat.
   *[all] If partner bid or Right has no trumps, cinch low, but keep one guard.
}
pedro-habit-cover = { $part ->
    [first] Unless last, beat trump leads high.
    [second] Win with your last trump before Left pulls it.
   *[all] Unless last, beat trump leads high. Win with your last trump before Left pulls it.
}
pedro-habit-cash-points = { $part ->
    [first] Late, with no five out, cash your points.
   *[all] Last three tricks, no five out: cash points unless a known trump follows you.
}
pedro-habit-hold-points = Keep points out of unsafe tricks.
pedro-habit-play-low = { $part ->
    [first] Win as cheaply as you can.
    [second] Nothing to win? Play low.
    [third] Trick already yours? Play low.
   *[all] Win as cheaply as you can. With nothing to win, play low.
}

## The fault of a learner who often breaks each habit, in at most 12 words.

pedro-habit-bid-limit-slip = { $case ->
    [pass] You bid with hands that are too weak.
    [bid] You bid higher than you need.
   *[all] You bid more than your hand is worth, or than you need.
}
pedro-habit-name-count-slip = You name a weaker suit than your best.
pedro-habit-five-home-slip = You miss safe tricks for your five.
pedro-habit-lead-top-slip = You hold back top trumps that could pull all of theirs.
pedro-habit-bid-up-slip = { $case ->
    [jump] You do not jump with a strong suit.
    [bid] You pass with hands that are worth a bid.
   *[all] You pass, or bid too little, with good hands.
}
pedro-habit-keep-top-slip = You spend your top trump before it can catch a five.
pedro-habit-take-points-slip = You choose the wrong card when points lie in the trick.
pedro-habit-risk-five-slip = You keep a poorly guarded five until it is caught.
pedro-habit-draw-trumps-slip = You miss the right trump lead when your team is strong.
pedro-habit-lead-side-slip = You lead trumps when that helps the other team.
pedro-habit-cinch-slip = You let the last player win with a five.
pedro-habit-cover-slip = You let them win tricks too cheaply.
pedro-habit-cash-points-slip = You hold small point cards until they are caught.
pedro-habit-hold-points-slip = You put point cards into tricks that they can win.
pedro-habit-play-low-slip = You spend good trumps on tricks with nothing to win.
