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
pedro-as-good = Slightly better: { $move }.
pedro-no-choice = You have no other choice here.
pedro-all-close = It hardly matters what you play here.
pedro-no-points-left = Every point has already been won.

## Calls: the fact that decides

pedro-call-count = Your best suit, { $cards }, counts for { $count }{ $case ->
    [partner] , but only { $limit } against partner’s, which may be better
    [dealer] , or { $limit } as dealer
    [compete] , or { $limit } to compete
   *[plain] {""}
}.
pedro-call-limit = Your { $suit } count for { $limit }{ $case ->
    [partner] {" "}over partner
    [dealer] , robbing the pack
    [compete] {" "}against their { $theirs }
   *[plain] {""}
}.
pedro-call-worth = Your { $suit } count for { $limit }, so bid { $better }.
pedro-call-nudge = { $both ->
    [true] { $bid } already needs both fives, so { $better } is
   *[false] With { $length } trumps, led by { $card }, { $better } is
} nearly as safe, and blocks their { $over }.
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
    [a-five] a five and { $more } more points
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
    [1] one trump lead leaves your { $fives } bare
   *[other] { $guards } trump leads leave your { $fives } bare
}
pedro-lacks-length = with only { $count } { $count ->
    [1] trump
   *[other] trumps
} you may run out first
pedro-lacks-points = you do not hold { $cards }
pedro-has-guards = { $guards } guards protect { $fives }
pedro-has-catchers = { $cards } { $scores ->
    [true] scores and can
   *[false] can
} win a five
pedro-has-low = { $cards } can score only as trumps
pedro-has = { $five }{ $case ->
    [length] ; length wins small points
    [points] ; { $cards } { $cards_n ->
        [1] adds a point
       *[other] add points
    }
    [some] ; { $cards } and partner add more
    [itself] ; { $robs ->
        [true] robbing adds trumps
       *[false] passing lets others choose trumps
    }
   *[none] {""}
}
pedro-call-other-suit = Your { $suit } are { $fives ->
    [0] longer, but lack { $cards }.
    [1] no better: { $cards } can catch the five.
   *[other] no better: { $cards } can catch both fives.
}
pedro-call-no-gain = In { $suit }, { $better } is enough for now, and { $bid } scores no more.
pedro-call-needless = You speak last, so { $better } takes the bid. { $needs }, and scores no more.
pedro-call-partners = Partner already has the bid at { $theirs }, so you only raise your own target: { $needs }.
pedro-call-helps = Partner already holds the bid at { $theirs }{ $cards_n ->
    [0] , and you would only raise it
   *[other] , and your { $cards } may help there
}.
pedro-call-stuck = Your best suit is { $suit }, but { $lack }. Pass, and the dealer must bid { $least }, however weak{ $cards_n ->
    [0] {""}
   *[other] ; your { $cards } may help set it
}.
pedro-call-partner-deals = Your best suit is { $suit }, but { $lack }. Partner { $robs ->
    [true] robs the pack, so should do better
   *[false] speaks last, and can still bid
}{ $cards_n ->
    [0] {""}
   *[other] , helped by your { $cards }
}.
pedro-call-must-bid = Pass, and their { $theirs } may end it. Your best hope is to make { $cards } trumps.
pedro-call-wins-match = Making { $better } wins it now, before they can. { CAP($asset) }.
pedro-call-defends = Your best suit is { $suit }, but { $lack }. Your { $cards } may well score in another’s suit, with no risk of losing { $bid }.
pedro-call-bonus = With { $cards } you can take every point, and { $bid } earns no bonus for it.
pedro-call-outbid = They can top { $bid } with { $over }. { $cards } should bring home { $both ->
    [true] both fives
   *[false] the five
}, so { $better } is fairly safe, and shuts them out.
pedro-call-own-suit = { CAP($asset) }. Partner’s { $theirs } may be thinner than that, and in a suit where you are little help.
pedro-call-sold = { CAP($asset) }.
pedro-call-shut-out = { $cards } should bring home { $both ->
    [true] both fives
   *[false] the five
}, so shut them out with { $better }.
pedro-call-even = Even { $bid } in { $suit }, your best suit, is too much{ $again ->
    [true] .
   *[false] : { $lack }.
}
pedro-call-stretch = In { $suit }, { $asset }. { $case ->
    [robs] Robbing adds trumps, so that is worth { $better }.
    [theirs] That is worth { $better }, rather than leave them their { $theirs }.
   *[open] That is just worth { $better }, before they choose trumps.
}
pedro-call-pass = { $close ->
    [true] That allows a bid, but { $needs }, so a pass is sound too.
   *[false] That is too little: { $needs }.
}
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
    [one] In { $suit }, { $cards } counts for { $count }.
   *[other] In { $suit }, { $cards } count for { $count }.
}
pedro-suit-exposed = { $guards ->
    [0] No trump guards
    [1] One trump cannot guard
   *[other] Only { $guards } trumps guard
} { $fives } there.
pedro-suit-other = In { $suit }, { $cards } { $cards_n ->
    [one] counts
   *[other] count
} { $count }{ $case ->
    [ace] : the ace is a sure point and a safe trick for a five, which beats length
    [tops] , with a higher top card to win a five
    [length] , with more trumps to outlast them
    [points] , with points in hand: { $points }
    [safer] , with fewer points at risk
    [backing] , with higher cards behind the top one, to win more rounds
   *[level] , and does a shade better in trial deals
}{ $longer ->
    [more] , and more trumps
    [fewer] . That outweighs an extra small trump
   *[same] {""}
}.

## The play: the fact that decides

pedro-place = { pedro-seat }
pedro-any-from = { $top ->
    [true] { $low } or higher
   *[false] anything from { $low } to { $high }
}
pedro-your-point = { $rank ->
    [5] your five
    [11] your jack
    [10] your ten
    [13] your king
   *[2] your two
}
pedro-fact-lengths = Known trumps: us { $ours }, them { $theirs }.
pedro-fact-held = You hold { $held } of the trumps, with { $out } still out.
pedro-fact-few-out = { $out } trumps are out{ $partner ->
    [0] {""}
   *[other] , { $partner } surely partner’s
}.
pedro-fact-void = { $seat } has no trumps.
pedro-fact-known = { $seat } has { $known ->
    [0] no known trump
    [1] one known trump
   *[other] { $known } known trumps
}.
pedro-fact-guarded = { $seat }’s { $known } known trumps can guard { $prize }.
pedro-fact-higher = { $count ->
    [1] One trump still out beats
   *[other] { $count } trumps still out beat
} { $point }.
pedro-fact-winning = { $seat }’s { $top } { $sure ->
    [true] is sure to win
   *[false] is winning
}.
pedro-fact-last = You play last, and can win.
pedro-fact-best-out = The best trump that { $seat } can have is { $top }.
pedro-fact-no-trumps-behind = { $both ->
    [true] Both opponents are out of trumps.
   *[false] Left has no trumps.
}
pedro-fact-danger = { $seat } still plays{ $known ->
    [0] , and may have
    [1] , and may have
   *[other] , with { $known } known trumps, and may have
} { $cards }.
pedro-fact-in-trick = { $seat }’s { $card } puts { $points } { $points ->
    [1] point
   *[other] points
} at stake.
pedro-fact-out = { $cards } { $cards_n ->
    [one] is
   *[other] are
} still out.
pedro-fact-top-held = { $count ->
    [1] You hold the top trump.
   *[other] You hold the top { $count } trumps.
}
pedro-fact-near-top = Your best trump loses only to { $cards }.
pedro-fact-partner-bid = Partner’s bid suggests high trumps.
pedro-fact-partner-may-hold = Partner plays last, and may hold { $prizes }.
pedro-fact-right-last = Right plays last to your lead.
pedro-fact-longest = Known trumps: you { $held }, Left { $left }, Right { $right }.
pedro-fact-doomed = { $case ->
    [both] With { $guards ->
        [0] no guard
        [1] one guard
       *[other] { $guards } guards
    }, you are unlikely to save both fives.
    [bare] Kept, your five would be bare, and a trump lead could take it.
    [outlasted] { $seat }’s { $known } known trumps will likely force your five out anyway.
   *[high] With { $cards } out, your five is unlikely to get home.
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

## The play: what is wrong with the poor $card

pedro-so-leaves = { $card } leaves their { $top } winning{ $adds ->
    [0] {""}
   *[other] , and adds { $adds } more
}.
pedro-so-too-low = After { $card }, Left can { $last ->
    [true] win
   *[false] get ahead
} with { $cards }.
pedro-so-gives = { $card } hands them { $points } { $points ->
    [1] point
   *[other] points
}{ $lost ->
    [true] {""}
   *[false] , unless partner wins
}.
pedro-so-risks = That could capture { $card }, worth { $points }.
pedro-so-caught = Kept, it may fall to { $catchers }.
pedro-so-unsettled = { $card } does not secure that.
pedro-so-last-trick = After { $card }, { $point } must go on the last trick, where Right{ $known ->
    [0] {""}
   *[other] , who still has a trump,
} may beat it too.
pedro-so-outlasted = { $guards ->
    [0] After { $card }, { $point } is bare against { $seat }’s { $known ->
        [1] known trump
       *[other] { $known } known trumps
    }.
    [1] After { $card }, { $seat }’s { $known } known trumps outlast { $point }’s one guard.
   *[other] After { $card }, { $seat }’s { $known } known trumps outlast { $point }’s { $guards } guards.
}
pedro-so-both-wait = After { $card }, your two fives have { $guards ->
    [0] no guard
    [1] one guard
   *[other] { $guards } guards
}{ $known ->
    [0] , and each needs a safe trick
    [1] , and each needs a safe trick
   *[other] {" "}against { $seat }’s { $known } known trumps
}.
pedro-so-no-safer = After { $card }, trump leads can force your five out, under { $count ->
    [1] the one higher trump
   *[other] any of { $count } higher trumps
}.
pedro-so-best-chance = Kept, { $point } can be caught later by { $cards }.
pedro-so-guard = { $card } leaves your { $prize } { $guards ->
    [0] with no guard
    [1] just one guard
   *[other] just { $guards } guards
} against trump leads.
pedro-so-escort = { $role ->
    [best] Kept, { $card } can win their next trump lead, before your { $prize } is forced out.
   *[second] Keep { $card } to win a later round, before your { $prize } is forced out.
}
pedro-so-small-catch = Led now, { $card } likely draws only small trumps, leaving { $boss } top.
pedro-so-cannot-draw = That is too many to draw with { $card }.
pedro-so-chased = { $card } can leave them the lead, to chase your { $prize }.
pedro-so-overtaken = After { $card }, Left may win with { $cards }, and chase your { $prize }.
pedro-so-stop-feed = { $card } lets Left feed { $prizes } to their winning { $top }.
pedro-so-cinch = After { $card }, Left can { $last ->
    [true] win with { $prizes }.
   *[false] play { $prizes }, and partner may not beat it.
}
pedro-so-partner-leads = After { $card } partner leads next, and Left, playing last, can trump safely with { $prizes }.
pedro-so-no-feed = { $beaten ->
    [true] { $card } leaves their { $cards } winning.
   *[false] { $card } can lose to { $cards }.
}
pedro-so-no-lead = { $theirs ->
    [true] { $card } leaves them the lead.
   *[false] { $sure ->
        [true] { $card } leaves partner to lead.
       *[false] { $card } may lose the lead.
    }
}
pedro-so-free-trick = { $card } lets them win without spending a high trump.
pedro-so-no-fight = { $ours ->
    [true] After { $card }, partner may win and lead, so Left would play after partner.
   *[false] { $card } lets their { $top } keep the lead for free.
}
pedro-so-keep = { $role ->
    [only] Only { $card } can catch { $prizes } later.
    [best] Kept, { $card } is your best chance to catch { $prizes }.
    [sure] Kept, { $card } wins one more round in the hunt for { $prizes }.
    [many] They may hold { $prizes } back past your { $others }; then only { $card } can catch it.
   *[more] You may need both { $other } and { $card } to force out and catch { $prizes }.
}
pedro-so-keep-best = Keep { $card } for { $prizes }: unlike { $other }, it cannot lose to { $cards }.
pedro-so-backs = { $card } guards your { $best }: without it, { $known ->
    [0] their trump leads
    [1] their trump leads
   *[other] { $seat }’s { $known } known trumps
} can pull { $best } before { $prizes } appears.
pedro-so-outlast = With { $known } known trumps, { $seat } can hold { $prizes } back past your { $others }; then only { $card } can catch it.
pedro-so-on-lead = { $leading ->
    [true] { $card } may win, and then you must lead again, with Right last and free to trump with { $prizes }.
   *[false] Winning with { $card } puts you on lead, and then Right plays last, free to trump with { $prizes }.
}
pedro-so-undrawn = { $card } leaves { $cards_n ->
    [0] them trumps
   *[other] { $cards } out,
} to catch { $prize }.
pedro-so-ruff = { $card } lets { $last ->
    [true] Right trump last
   *[false] Left trump
} with { $prizes }.
pedro-so-same-height = { $card } wins the same tricks as { $other }, which may be caught later.
pedro-so-free-discard = { $card } lets opponents wait for a safe trick for { $prizes }.
pedro-so-spare-trump = { $card } wins no point here, and kept, it can still trump a side suit.
pedro-so-partner-must-trump = { $card } makes partner trump, while they can keep { $prizes }.
pedro-so-loses-to = { CAP($cards) } can beat { $card }.
pedro-so-two-for-one = So { $card } pulls partner’s trumps as well, which your team needs to win { $prizes }.
pedro-so-too-soon = Led now, { $card } is spent before it falls.
pedro-so-lone-top = { $card }, your only top trump, likely misses { $prize } now, leaving { $boss } top.
pedro-so-only-bare = Led now, { $card } forces { $count ->
    [1] it
   *[other] one
} out only if unguarded.
pedro-so-drains = { $guards ->
    [true] You cannot outlast them, and need { $card } to guard { $best } for { $prizes }.
   *[false] { $card } pulls partner’s trumps, which must catch { $prizes }.
}
pedro-so-outranked = Led now, { $card } can fall to { $cards }; kept, it may catch { $prizes }.
pedro-so-under = { $card } cannot beat { $count ->
    [1] it
   *[other] them
}, and uses up your team’s trumps.

## The play: what the good $card does instead

pedro-but-wins = { $card } wins for sure.
pedro-but-forces = { $card } wins unless they spend { $cards }.
pedro-but-left-first = Win with { $card }, and Left must play before partner.
pedro-but-waits = { $home ->
    [true] { $card } scores for you anyway.
   *[false] { $points ->
        [0] { $card } { $side_lead ->
            [true] keeps it for a safer trick.
           *[false] costs no point.
        }
       *[other] { $card } risks only { $points }.
    }
}
pedro-but-banks = So try to bank { $card } now.
pedro-but-scores = { $card } scores { $points } safely now.
pedro-but-settles = { $card } does, in this trick.
pedro-but-beaten = Here it cannot beat { $top }; play { $card }.
pedro-but-wins-too = { $card } wins this trick too{ $scores ->
    [true] , and banks its points
   *[false] { $risks ->
        [true] , though { $poor }’s point must wait
       *[false] {""}
    }
}.
pedro-but-partner-wins = Partner’s { $top } wins anyway, so play { $card }{ $banks ->
    [later] ; { $poor } should score later
    [outweighed] , though it risks { $poor }’s point
   *[none] {""}
}.
pedro-but-as-good = Here { $card } does as well: either way, you lose only to { $cards }.
pedro-but-nearly = { $case ->
    [five] Here { $card } also beats { $fives }
    [ahead] Here { $card } also puts you ahead
   *[partner] Play { $card }: partner’s { $top } is ahead
}{ $comfort ->
    [spent] , and Left has no known trump.
    [partner] , and partner still plays last, with trumps.
    [narrow] , and { $poor } gains only if Left has { $more }.
   *[few] .
}
pedro-but-sacrifice = That is worth { $lost ->
    [true] giving up
   *[false] risking
} { $points } here with { $card }.
pedro-but-lets-go = { $sure ->
    [true] { $five ->
        [true] A five is worth more than { $points } here; play { $card }.
       *[false] That outweighs the { $points } at stake here; play { $card }.
    }
   *[false] Left could still beat it here, so play { $card } and let { $cards } go.
}
pedro-but-partner-last = { $known ->
    [0] Partner plays last
    [1] Partner plays last, with a trump
   *[other] Partner plays last, with { $known } trumps
}, so { $card } will do.
pedro-but-no-cinch = { $case ->
    [right] { $card } risks a five from Left, but Right, with more known trumps, likelier holds it.
    [partner] Partner has more known trumps than Left, and may need your winner for a five: play { $card }.
    [spent] { $card } risks little: Left has no known trump.
    [gamble] { $card } gambles that Left has no five.
   *[other] If Left has a five, stopping it now likely just delays it: play { $card }.
}
pedro-but-ahead = { $mine ->
    [true] Here { $card } also puts you ahead.
   *[false] Partner’s { $top } is ahead, so play { $card }.
}
pedro-but-too-low = Here it cannot stop { $fives }; play { $card }.
pedro-but-equals = { $poor } is as high as { $card } now, but partner cannot know that, so { $card } shows the trick’s strength.
pedro-but-empty = { $banks ->
    [later] { $poor } should score later anyway; play { $card }.
    [outweighed] That is worth more than banking 1 now; play { $card }.
   *[none] { $last ->
        [true] Here it wins only the lead; play { $card }.
       *[false] This trick holds no points; play { $card }.
    }
}
pedro-but-partner-covers = { $case ->
    [bid] Lead { $card } now: partner bid, and probably has a top trump to win it.
    [known] Lead { $card } now, before they draw partner’s { $known ->
        [1] last known trump
       *[other] { $known } known trumps
    }, which may win it.
   *[drawn] Its best chance is that partner drew a high trump: lead { $card } now.
}
pedro-but-same-height = { $card } costs no point, and { $poor } is just as high now.
pedro-but-adds-none = { $card } beats { $top } too, and { $more_n ->
    [0] adds no point to a trick you may lose.
   *[other] { $poor } does better only against { $more }.
}
pedro-but-partner-saves = { $chance ->
    [slim] { $card } is likely lost anyway; its best chance is now, if partner has { $cards }.
    [fair] Play { $card } now: partner plays last, and may well have { $cards }.
   *[good] Play { $card } now: partner plays last, and probably has { $cards }.
}
pedro-but-left-spent = Play { $card } now: Right has played, and Left has no known trump.
pedro-but-gives-up = { $chance ->
    [none] Give up { $card } now,
    [partner] Risk { $card } now, while partner may still win it,
   *[left] Risk { $card } now, while your team is ahead,
} and keep { $poor } { $case ->
    [guard] to guard { $prize }.
    [catch] to win a later trick with { $prize } in it.
    [score] to score later.
    [exit] for later.
   *[win] to win a later trick.
}
pedro-but-partner-over-left = { $slim ->
    [true] It is likely lost either way; its best chance is now, with partner playing after Left: play { $card }.
   *[false] Play { $card } now: Right has played, and if Left beats it, partner{ $bid ->
        [true] , who bid,
       *[false] {""}
    } may top that.
}
pedro-but-only-left = { $slim ->
    [true] { $card } is likely lost anyway, but now only Left can beat it, with { $cards }.
   *[false] Play { $card } now: only Left can beat it, with { $cards }.
}
pedro-but-draws-next = Win with { $card }, and you can draw the trumps that can catch your { $prize }.
pedro-but-shuts-out = { $card } shuts { $count ->
    [1] it
   *[other] both
} out{ $scores ->
    [true] , and may bank its own point
   *[false] {""}
}.
pedro-but-feeds = { $sure ->
    [true] { $card } wins for sure, so
   *[false] If { $card } holds,
} partner, last, can add { $prizes }.
pedro-but-takes-lead = { $card } { $banks ->
    [true] banks its point and wins the lead
   *[false] wins the lead
}, so { $case ->
    [draw] you can lead trumps to hunt { $prizes }
    [through] you can lead a trump for partner to catch { $prizes }
    [partner] Left cannot trump last with { $prizes } next trick
   *[choose] partner plays after Left next trick
}.
pedro-but-spare = { $card } can never catch { $prizes }, so use it to { $ours ->
    [true] take the lead: then partner plays after Left, and can catch or save it
   *[false] take the lead, or cost Left a trump
}.
pedro-but-spare-to-lead = You can spare { $card }: if it wins, you can hunt { $prizes } with { $best }.
pedro-but-ducks = { $case ->
    [left-out] { $card } lets partner lead, so Left, who has no trumps, plays last.
    [partner] { $card } lets partner lead, so you play after Right.
   *[them] { $card } should pass the lead on, so that your team can play last.
}
pedro-so-side-loses = { $card } { $last ->
    [true] gives
   *[false] is likelier to give
} them the lead, and they can then draw trumps.
pedro-but-side-wins = { $last ->
    [true] { $card } wins, and you choose the next suit.
   *[false] { $card } may win, or cost them a trump.
}
pedro-but-draws-first = { $card } draws their trumps first.
pedro-but-conceals = { $card } wins just as surely as { $poor }, and does not show them where the higher one is.
pedro-but-clears = { $case ->
    [sure] { $card } draws them, and keeps the lead.
    [few] { $card } may force that out first.
    [outlast] { $card } draws them; you have spare guards.
    [partner] { $card } draws them while partner can help.
    [both] { $card } draws one from each opponent.
   *[some] { $card } starts drawing them.
}
pedro-but-drives-out = { $drives ->
    [true] Drive it out with { $card } first, and keep { $poor } to stop them chasing your { $prize }.
   *[false] Lose a round first with { $card }, and keep { $poor } to stop them chasing your { $prize }.
}
pedro-but-keeps-control = Lead { $card }, and keep { $poor } to stop their trump leads.
pedro-but-sure-lead = { $case ->
    [partner] { $card } wins for sure, so partner can add { $prizes }.
    [drops] { $card } wins for sure, and may pick up { $prizes }.
   *[draws] { $card } draws a round, and keeps the lead.
}
pedro-but-outranks = { $card } outranks { $count ->
    [1] it
   *[other] both
}, { $tops_n ->
    [0] drawing trumps
   *[other] and wins or drives out { $tops }
}.
pedro-but-strips = { $card } makes them follow, { $case ->
    [own] and may bare a point card for your { $best } to catch.
    [partner] stripping their guards for partner, who bid.
    [shared] so partner does not spend trumps alone.
   *[long] and can cost them a guard.
}
pedro-but-flushes = { $card } makes them follow, so partner’s higher trump may catch a bare { $prize }.
pedro-but-leads-on = { $sure ->
    [true] { $card } keeps the lead, to draw trumps for your { $prize }.
   *[false] { $card } wins or forces a higher one out, clearing the way for your { $prize }.
}
pedro-but-promotes = { $card } wins, or forces out a higher trump that could bring { $prizes } home.
pedro-but-draws-too = { $card } draws a round just as well{ $home ->
    [true] , and scores even if it loses
   *[false] {""}
}.
pedro-but-strips-first = { $over ->
    [true] Lead { $card }, and keep { $poor } over it.
   *[false] { $card } strips guards first.
}
pedro-but-side-lead = { $case ->
    [own] { $card } keeps every guard.
    [right-out] After { $card }, only Left can trump, and partner plays after Left.
    [cinch] Lead { $card }; partner can cinch.
    [wait] Lead { $card }, and wait.
   *[keep] { $card } saves your trumps.
}
pedro-but-sheds-two = { $card } scores whenever you play it, so it costs nothing; keeping { $poor } leaves you more choice later.
pedro-but-game = { $ours ->
    [true] { $card } adds { $count } more than { $poor } to your count for game.
   *[false] { $card } gives them { $count } less than { $poor } toward game.
}
pedro-but-long-run = No one fact decides, but in trial deals { $card } did better than { $poor }.
pedro-but-no-safer-later = { $play ->
    [true] Play { $card }, which would be no safer later.
   *[false] { $card } is no safer later.
}
pedro-but-worth-the-risk = { $five ->
    [true] A five
   *[false] That
} is worth { $lost ->
    [true] giving up
   *[false] risking
} { $card }.
pedro-five-can-wait = Your { $five } should get home later anyway.
pedro-bid-needs-five = { $ours ->
    [true] You cannot make { $bid } without a five.
   *[false] You cannot set their { $bid } without a five.
}

## Burials and endings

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
