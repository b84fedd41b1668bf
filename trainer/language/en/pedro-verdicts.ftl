## Verdicts of any kind

# These three name a move inside the sentences below.
pedro-move-call = { $call ->
    [pass] pass
   *[other] { $call }
}
pedro-move-pick = { $cards_n ->
    [0] choosing no card
   *[other] choosing { $cards }
}
pedro-move-play = { $buried_n ->
    [0] { $card }
   *[other] { $card } with { $buried } under it
}
pedro-better-is = Better: { $move }.
pedro-better-and-best = Better: { $move }, or even { $best }.
pedro-as-good = Slightly better: { $move }.
pedro-exception = { $close ->
    [true] Usually right; narrowly not here.
   *[false] Usually right, but not here.
}
pedro-no-choice = You have no other choice here.
pedro-all-close = It hardly matters what you play here.
pedro-no-points-left = Every point has already been won.

## Calls: the fact that decides

pedro-call-count = { $cards } { $cards_n ->
    [one] counts
   *[other] count
} { $count }{ $case ->
    [partner] , so over partner your limit is { $limit }
    [dealer] , so as dealer your limit is { $limit }
    [compete] , or { $limit } to compete
   *[plain] {""}
}.
pedro-call-exception = The rule of thumb says { $call ->
    [pass] pass
   *[other] { $call }
}, but this is { $close ->
    [true] a narrow
   *[false] an
} exception.
pedro-call-stretch = You are only { $short } short, and { $count ->
    [1] a suit
   *[other] { $count } trumps
} headed by { $top } { $count ->
    [1] plays
   *[other] play
} better than that. Passing leaves them an easy { $theirs }.
pedro-call-nudge = Your { $cards } { $points ->
    [true] should bring in small points
   *[false] should win tricks
}, so one more is nearly as safe as { $bid }, and harder to outbid.
pedro-call-score = { $case ->
    [going-out] At { $us } to { $them }, whoever makes a bid wins the match.
    [must-bid] At { $us } to { $them } the match is near its end, and only a made bid can win it.
    [past] At { $us } to { $them }, a team has already reached the target.
    [us] At { $us } to { $them }, you need only { $short } more for the match.
   *[them] At { $us } to { $them }, they need only { $short } more for the match.
}

## Calls: what follows

pedro-call-needs = { $bid } needs { $case ->
    [all] every point
    [all-but-one] all but one point
    [both] both fives
    [the-five] the five
    [a-five] a five and { $more } more
   *[few] a five, or { $bid } in small points
}
pedro-call-too-high = { $needs }, and { $lack }.
pedro-lacks-tops = { $fives ->
    [0] you lack { $cards } to catch fives
    [1] { $cards } can catch your five
   *[other] { $cards } can catch your fives
}
pedro-lacks-guards = { $guards ->
    [0] no trump guards your { $fives }
   *[other] only one trump guards your { $fives }
}
pedro-lacks-length = with only { $count } { $count ->
    [1] trump
   *[other] trumps
} you may run out first
pedro-lacks-points = you do not hold { $cards }
pedro-call-needless = You speak last, so { $least } takes the bid. { $needs }, and scores no more.
pedro-call-partners = Partner needs only { $theirs }, in a chosen suit; your { $needs }.
pedro-call-helps = Partner already holds the bid at { $theirs }{ $cards_n ->
    [0] , and you would only raise it
   *[other] , and your { $cards } may help there
}.
pedro-call-stuck = Pass, and the dealer is stuck with { $least }, however weak. Your { $needs }.
pedro-call-partner-deals = { CAP($lack) }. Pass, and partner, who { $robs ->
    [true] robs the pack
   *[false] speaks last
}, may get it for { $bid }.
pedro-call-must-bid = Pass, and their { $theirs } may end the match; even a thin bid gives you a chance.
pedro-call-defends = Your { $cards } may score in their suit too, while { $needs }.
pedro-call-bonus = With { $cards } you can take every point, and { $bid } earns no bonus for it.
pedro-call-outbid = Their { $over } would top { $bid }, wasting your { $cards }{ $both ->
    [true] , which can win both fives
   *[false] {""}
}.
pedro-call-own-suit = Unless partner names { $suit }, your { $cards } are wasted.
pedro-call-sold = Pass, and they may name trumps for { $theirs }, wasting your { $cards_n ->
    [0] { $count }-card suit
   *[other] { $cards }
}.
pedro-call-sacrifice = Passing leaves them an easy { $theirs }. Bidding pushes them higher, or takes their suit away.
pedro-call-pass = That is too little: { $needs }.
pedro-call-good = { $case ->
    [stuck] You are stuck, so bid the least: { $bid } in { $suit }.
    [last] You speak last, so { $bid } in { $suit } is all that you need.
    [thin] { $bid } in { $suit } is a stretch, but a pass lets others name trumps.
    [jump] { $bid } in { $suit } is hard to outbid, so you keep your suit.
    [bonus] { $bid } in { $suit } plays for the bonus.
   *[bid] That is enough for { $bid } in { $suit }.
}
pedro-only-pass = No higher bid is left, so you pass.

## Naming trumps

pedro-suit-count = { $cards_n ->
    [0] You hold no trump in { $suit }.
    [one] In { $suit }, { $cards } counts { $count }.
   *[other] In { $suit }, { $cards } count { $count }.
}
pedro-suit-other = Another suit counts { $count }, with { $case ->
    [tops] higher trumps to win the fives
    [length] { $more } more to outlast them
    [points] more points already in your hand
   *[backing] better supporting cards
}.

## The play: the fact that decides

pedro-fact-lengths = { $first ->
    [true] Trumps known from the draw
   *[false] Known trumps
}: your team { $ours }, theirs { $theirs }.
pedro-fact-held = You hold { $held } of the trumps, with { $out } still out.
pedro-fact-void = { $seat } is out of trumps.
pedro-fact-kept = { $seat } kept { $kept } { $kept ->
    [1] trump
   *[other] trumps
}{ $spent ->
    [0] {""}
   *[other] {" "}and has played { $spent }
}.
pedro-fact-outlasted = { $guards ->
    [0] { $seat } still has a trump, and you have no guard.
    [1] { $seat }’s { $known } known trumps outlast your one guard.
   *[other] { $seat }’s { $known } known trumps outlast your { $guards } guards.
}
pedro-fact-guards = You have { $guards } { $guards ->
    [1] guard
   *[other] guards
}, against { $higher } higher { $higher ->
    [1] trump
   *[other] trumps
}.
pedro-fact-two-fives = You have two fives to bring home, and just { $guards } { $guards ->
    [1] guard
   *[other] guards
}.
pedro-fact-winning = { $seat }’s { $top } { $sure ->
    [true] is sure to win
   *[false] is winning
}.
pedro-fact-last = You play last, with only { $top } to beat.
pedro-fact-best-out = The best trump that { $seat } can have is { $top }.
pedro-fact-no-trumps-behind = { $both ->
    [true] Both opponents are out of trumps.
   *[false] Left is out of trumps.
}
pedro-fact-danger = { $seat } still plays, with { $cards_n ->
    [0] { $count } higher trumps
   *[other] { $cards }
} out.
pedro-fact-in-trick = { $seat }’s { $card } puts { $points } { $points ->
    [1] point
   *[other] points
} at stake.
pedro-fact-out = { $cards } { $cards_n ->
    [one] is
   *[other] are
} still out.
pedro-fact-late = { $tricks } more { $tricks ->
    [1] trick remains
   *[other] tricks remain
}, with { $higher } higher { $higher ->
    [1] trump
   *[other] trumps
} out.
pedro-fact-empty = This trick holds no points to win.
pedro-fact-top-held = { $count ->
    [1] You hold the top trump.
   *[other] You hold the top { $count } trumps.
}
pedro-fact-near-top = Only { $cards } can beat your best trump.
pedro-fact-partner-bid = Partner bid, so probably holds high trumps.
pedro-fact-partner-robbed = Partner robbed the pack, so may be long in trumps.
pedro-fact-right-last = Right plays last, and can see what is safe.
pedro-fact-none = No one fact decides this, so count the trumps still out.
pedro-fact-lone = Your one trump can draw two of theirs.
pedro-fact-opposing = Known trumps: Left { $left }, Right { $right }, partner { $partner }.
pedro-fact-as-long = You hold { $held } { $held ->
    [1] trump
   *[other] trumps
}, and no opponent is known to have more than { $most }.
pedro-fact-outranks = You can lead a trump above { $cards }.
pedro-fact-equals = Two of your trumps are equals: nothing still out lies between them.
pedro-so-equals = { $good ->
    [true] The others cannot know that, and play on differently after seeing { $card }.
   *[false] So this is a very fine point: the others cannot know it, and play on differently after seeing { $card }.
}
pedro-fact-short = { $ours ->
    [true] Your bid of { $bid } needs just { $short } more.
   *[false] Just { $short } more sets their { $bid }.
}
pedro-fact-game = This trick counts { $count } toward game.
pedro-fact-side-ahead = { $ours ->
    [true] Your team can take this trick.
   *[false] They are winning this trick.
}

## The play: what follows for $card, which is $good or not

pedro-so-leaves = { $good ->
    [true] { $card } beats their { $top }{ $sure ->
        [true] , and makes sure of it
       *[false] {""}
    }.
   *[false] { $card } leaves it to their { $top }.
}
pedro-so-too-low = { $good ->
    [true] { $card } shuts out { $threat }{ $sure ->
        [true] , and makes sure of it
       *[false] {""}
    }.
   *[false] After { $card }, { $threat } can still take it.
}
pedro-so-cash = { $good ->
    [true] So { $card } scores safely now.
   *[false] { $catchers_n ->
        [0] { $card } misses a safe trick for your { $prize }.
       *[other] Later, { $catchers } may catch your { $prize }.
    }
}
pedro-so-risk = { $forced ->
    [true] They can force { $prize } out
   *[false] { $prize } may find no better trick
}; now { $hope }{ $both_n ->
    [0] {""}
   *[other] , and may win { $both } too
}.{ $saved_n ->
    [0] {""}
   *[other] {" "}That also saves { $saved }.
}
pedro-hope-partner-last = partner plays last{ $known ->
    [0] , and may have drawn { $tops }
    [1] , with a trump, perhaps { $tops }
   *[other] , with { $known } trumps, perhaps { $tops }
}
pedro-hope-one-threat = only { $card } can take it
pedro-hope-left-spent = Left has no known trump
pedro-hope-partner-covers = partner may cover it with { $tops }
pedro-granted-wins = { $sure ->
    [true] { $card } wins { $cards }, but more is at stake later.
   *[false] { $card } goes for { $cards }, but Left can still beat it.
}
pedro-granted-banks = Banking one point now is the smaller gain.
pedro-granted-cinch = A cinch only delays Left, who has { $known } known trumps.
pedro-hope-ahead = { $both ->
    [true] you choose its moment
   *[false] only Left can take it
}
pedro-so-hold = { $good ->
    [true] { $card } keeps your { $prize } for a safer trick.
   *[false] { $card } { $lost ->
        [true] hands them
       *[false] risks
    } { $points } { $points ->
        [1] point
       *[other] points
    }{ $instead ->
        [sure] , when you have a sure winner
        [free] {" "}needlessly
       *[other] {""}
    }.
}
pedro-so-guard = { $good ->
    [true] { $card } keeps the guards for your { $prize }.
   *[false] { $card } spends a guard that your { $prize } needs.
}
pedro-so-escort = { $good ->
    [true] { $card } keeps a higher trump, to help your { $prize } home.
   *[false] { $card } could later help your { $prize } home.
}
pedro-so-chased = { $good ->
    [true] { $card } fights for the lead, so they cannot chase your { $prize }.
   *[false] { $longer ->
        [true] { $card } can lose the lead, which you need to draw trumps for your { $prize }.
       *[false] { $card } can leave them the lead, to chase your { $prize }.
    }
}
pedro-so-cinch = { $good ->
    [true] After { $card }, Left cannot win with { $prizes }.
   *[false] After { $card }, Left can win with { $prizes }.
}
pedro-so-stop-feed = { $good ->
    [true] { $card } beats it, so Left cannot safely feed it { $prizes }.
   *[false] After { $card }, Left can feed it { $prizes }.
}
pedro-so-take-lead = { $good ->
    [true] { $card } takes the lead, to go after { $prizes }.
   *[false] { $card } leaves them the lead, which you need to go after { $prizes }.
}
pedro-so-open = { $good ->
    [true] { $card } makes it harder for them to win { $prizes }.
   *[false] { $sure ->
        [true] { $card } can lose, when you could win for sure and close in on { $prizes }.
       *[false] { $card } lets them win cheaply, saving their top trumps for { $prizes }.
    }
}
pedro-so-no-feed = { $good ->
    [true] { $card } gives partner a safe trick for { $prizes }.
   *[false] { $card } can lose, so partner cannot safely feed it { $prizes }.
}
pedro-so-keep = { $good ->
    [true] { $card } keeps a higher trump to catch { $count ->
        [1] it
       *[other] one
    }.
   *[false] { $card } could { $role ->
        [best] catch
       *[second] help catch
    } { $count ->
        [1] it
       *[other] one
    } later; { $here ->
        [beaten] here it cannot win
        [enough] here less wins too
        [ahead] partner is already winning
        [may-do] here less may do
        [cinch] that is worth more than shutting it out now
        [lead] on your lead they can duck
        [small] only small points lie here
        [five] this trick stays unsure
        [partner] here partner can still win
        [quiet] Left has no known trump
       *[empty] this trick is empty
    }.
}
pedro-so-make-pay = { $good ->
    [true] { $card } takes the lead, or makes Left spend a trump that guards { $prizes }.
   *[false] { $card } lets them keep the lead for free. Even a low trump takes it, or costs Left a guard for { $prizes }.
}
pedro-so-outranked = { $good ->
    [true] { $card } keeps your high trump until they are gone, to catch { $prizes }.
   *[false] { $card } may fall to them; kept back, it may catch { $prizes }.
}
pedro-so-led-top = { $good ->
    [true] { $card } { $strips ->
        [true] strips their guards, so that your top trump can catch
       *[false] keeps your top trump for
    } { $prize }.
   *[false] { $strips ->
        [true] Strip their guards first; then { $card } hunts { $prize }.
       *[false] { $card } now likely meets guards; wait for { $prize }.
    }
}
pedro-so-overtake = { $good ->
    [true] So { $card } will do, and you keep a higher trump for { $prizes }.
   *[false] { $card } { $scores ->
        [anyway] scores anyway; keep it
        [now] banks a point, but is worth more kept
       *[none] adds nothing; keep it
    } to catch { $prizes }.
}
pedro-so-force = { $good ->
    [true] { $card } wins or forces that out, and your next trump moves up.
   *[false] { $card } won’t force that out: even { $low } beats it.
}
pedro-so-give-lead = { $good ->
    [true] { $card } stays out of the lead, so they must show { $prizes } first.
   *[false] Winning with { $card } makes you lead, and they play { $prizes } after you.
}
pedro-so-undrawn = { $good ->
    [true] { $card } draws the trumps that could catch your { $prize }.
   *[false] { $card } leaves them trumps to catch your { $prize }.
}
pedro-so-ruff = { $good ->
    [true] { $card } draws theirs before they trump in with { $prizes }.
   *[false] { $card } lets them trump with { $prizes }.
}
pedro-so-unforced = { $good ->
    [true] { $card } helps to force { $prizes } out, where partner can answer.
   *[false] { $card } does nothing to force { $prizes } out.
}
pedro-so-drains = { $good ->
    [true] { $card } saves your team’s trumps for { $prize }.
   *[false] { $card } drains trumps your team needs to { $mine ->
        [true] guard
       *[false] fight for
    } { $prize }.
}
pedro-so-pulls-partner = { $good ->
    [true] { $card } lets partner trump in, perhaps with { $prizes }.
   *[false] { $card } draws trumps from partner, who might trump in with { $prizes }.
}
pedro-so-settles = { $good ->
    [true] { $card } makes sure of that in this trick.
   *[false] This trick can settle it, but not with { $card }.
}
pedro-so-game = { $good ->
    [true] { $card } { $ours ->
        [true] adds { $count } to your count for game
       *[false] gives them less toward game
    }.
   *[false] { $card } { $ours ->
        [true] misses adding { $count } to your count for game
       *[false] gives them { $count } toward game
    }.
}
pedro-so-long-run = { $good ->
    [true] In the coach’s trial deals, { $card } won { $prize } more often.
   *[false] In the coach’s trial deals, { $card } lost { $prize } more often.
}
pedro-so-right-out = { $good ->
    [true] After { $card } only Left can trump, and partner plays after Left, with { $prize } at stake.
   *[false] { $card } pulls partner’s trumps; on a side lead, partner plays after Left in the fight for { $prize }.
}
pedro-so-worse = { $good ->
    [true] In the coach’s trial deals, { $card } did best by the bid.
   *[false] In the coach’s trial deals, the bid went worse after { $card }.
}
pedro-card-hint = { $fact } { $habit }
pedro-poor-burial = The card on top is right, but you bury { $cards } and keep { $kept }.
pedro-line-trick = { $place ->
    [0] You play { $card }
    [1] Then { $card } is led
   *[other] Later { $card } is led
}{ $rest_n ->
    [0] {""}
   *[other] , followed by { $rest }
}: { $winner ->
    [you] you win
    [left] Left wins
    [partner] partner wins
   *[right] Right wins
}.

## The odds behind a verdict

pedro-odds-match = You win the match
pedro-odds-we-make = Your team names trumps, and makes its bid
pedro-odds-we-fail = Your team names trumps, and is set
pedro-odds-they-name = They name trumps
pedro-odds-bid = { $ours ->
    [true] You make your bid
   *[false] You set their bid
}
pedro-odds-point = Your team takes { $point }
