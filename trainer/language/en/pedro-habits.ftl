## The playbook. Each habit has at most 15 words, and ends a verdict.
## Of a habit with two sentences, a verdict tells the `part` that was broken.

pedro-habit-bid-limit = { $part ->
    [first] Never bid past your limit.
    [second] Bid no higher than you need.
   *[all] Never bid past your limit. Unless you earn a jump, bid the minimum.
}
pedro-habit-name-count = Name the suit that counts most.
pedro-habit-five-home = { $part ->
    [first] When the trick is safe, play your five.
    [second] Short of guards? Take a fair chance.
   *[all] Play your five on a safe trick; short of guards, on a nearly safe one.
}
pedro-habit-lead-top = { $part ->
    [first] With enough top trumps, lead them.
   *[all] Lead top trumps if they match each opponent’s length, or you hold only trumps.
}
pedro-habit-bid-up = { $part ->
    [first] Within your limit, bid.
    [second] With a strong suit, jump.
   *[all] Within your limit, bid. With a strong suit, jump.
}
pedro-habit-keep-top = { $part ->
    [first] Save your top trump for fives.
   *[all] Unless partner bid, save a lone top trump for fives, except on later leads.
}
pedro-habit-take-points = { $part ->
    [first] Take points when it is safe.
    [second] Fight for a five with a high trump.
    [third] Win as cheaply as you can.
    [fourth] Fight for a five without adding points.
   *[all] Take points safely and cheaply. Fight for a five with your best non-scoring trump.
}
pedro-habit-risk-five = { $part ->
    [first] With partner last, risk a poorly guarded five.
   *[all] With partner last, risk a poorly guarded five, unless a top-two trump is led.
}
pedro-habit-draw-trumps = { $part ->
    [first] More trumps? Lead them.
    [second] Not outnumbered? Lead trumps.
    [third] When in doubt, lead trumps.
    [fourth] Draw with a higher trump.
    [fifth] Don’t lead points into danger.
    [sixth] Don’t open with your best trump.
   *[all] Otherwise lead a top-three trump, or any without points. Never open with your best.
}
pedro-habit-lead-side = { $part ->
    [first] Without more trumps, lead side suits.
    [second] When Right has no trumps, lead side suits.
   *[all] Lead side suits if Right lacks trumps, or an opponent matches you and outlasts partner.
}
pedro-habit-cinch = { $part ->
    [first] Third to play, beat the five.
    [second] Cinch with a jack or ten, to bank it.
    [third] Cinch as low as you can.
   *[all] Cinch unless Right bid or outlasts partner. Use a jack or ten, else cinch low.
}
pedro-habit-cover = { $part ->
    [first] Beat their trump high.
   *[all] On trump leads, beat their card high while Left may still play a trump.
}
pedro-habit-cash-points = { $part ->
    [first] Bank small points when you can.
   *[all] Bank jacks and tens on safe trump leads, when forced to trump, or after fives.
}
pedro-habit-hold-points = Keep points out of unsafe tricks.
pedro-habit-play-low = { $part ->
    [first] Win as cheaply as you can.
    [second] Don’t waste trumps.
    [third] Trick already yours? Play low.
    [fourth] Nothing to win? Play low.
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
