## The table

pedro-seat = { $seat ->
    [you] You
    [left] Left
    [partner] Partner
   *[right] Right
}
pedro-side = { $side ->
    [us] Us
    [them] Them
   *[nobody] Nobody
}
pedro-role = { $role ->
    [bidders] Bidders
   *[defenders] Defenders
}
pedro-points = Us { $us }, them { $them }
call = { $call ->
    [pass] Pass
    [raise] Raise
   *[other] { $call }
}
seat-led = led
seat-took = took { $points }
seat-had = score before: { $points }
seat-drew = drew { $count }
fact-bid = The bid was { $bid }
fact-stock-left = { $count ->
    [0] The stock is empty
    [one] One card is left in the stock
   *[other] { $count } cards are left in the stock
}
row-stock = The stock
row-discards = The others’ discards
row-trumps-gone = Trumps already played
row-won = { $side ->
    [us] Our team’s cards
   *[them] Their team’s cards
}
card-worth = { $card }{"\u00a0"}({ $points })
wrong-phase = { $phase ->
    [bid] It is time to bid or pass.
    [name] It is time to name trumps.
    [play] It is time to play a card.
    [over] This hand is over.
   *[other] It is time to choose your cards, before the play.
}

## Trumps and points

ask-trumps = { CAP($trump) } are trumps. Tap every trump in your hand.
your-trumps = { $cards_n ->
    [0] You hold no trump.
    [one] Your only trump is { $cards }.
   *[other] Your trumps are { $cards }.
}
off-five-counts = { $five } is the off-five: it is the five of the same color as { $trump }, so it is a trump.
hint-trumps = { $off_five ->
    [true] Look for { $trump }, and for one more card: the other five of the same color.
   *[false] Look for { $trump }. In this game no other card is a trump.
}
off-five-missed = You left out { $five }. It is the other five of the same color as { $trump }, so it is a trump: the off-five.
five-of-other-colour = { $card } is not a trump. Only the five of the same color as { $trump } joins them.
no-off-five = This game has no off-five, so { $five } is an ordinary card of its own suit.
not-a-trump = { CAP($trump) } are trumps, so { $cards } { $cards_n ->
    [one] is not a trump.
   *[other] are not trumps.
}
trump-missed = You left out { $cards }. All { $trump } are trumps, even the low ones.

ask-point-cards = { CAP($trump) } are trumps. Tap every card that is { $counting ->
    [high-low] always worth points.
   *[other] worth points.
}
your-point-cards = { $cards_n ->
    [0] You hold no point card.
    [one] Your only point card is { $cards }.
   *[other] Your point cards are { $cards }: { $total } points in all.
}
hint-point-cards = { $counting ->
    [honours] Only trumps score: the ace, king, jack and ten 1 each, and the five 5.
    [high-low] Four trumps always score: the ace (high), the two (low) and the jack 1 each, and the five 5.
   *[pedro] Only trumps score: the ace, jack, ten and two 1 each, and both fives 5 each.
}
only-trumps-score = { $card } scores nothing. Only trumps do, and { $trump } are trumps.
trump-without-points = { $card } is a trump and can win a trick, but it has no points of its own.
point-card-missed = You left out { $card }. { $off ->
    [true] It is the off-five, a trump worth { $points }.
   *[false] It is worth { $points }.
}

## The auction

ask-legal-bids = { $dealing ->
    [true] You are the dealer, and speak last.
   *[false] It is your turn to bid or pass.
} { $form ->
    [which] Which of these may you say?
   *[any] Say anything that is allowed.
}
calls-allowed = { $case ->
    [forced] All three passed, so as dealer you must bid. The least is { $least }, and the most is { $top }.
    [open] Nobody has bid. You may pass, or bid from { $least } to { $top }.
    [equal] As dealer you may take the bid by equaling it. So pass, or bid { $least } or more.
    [equal-top] As dealer you may take the bid by equaling it, even the top bid. So pass, or bid { $least }.
   *[over] The bid stands at { $last }. You may pass, or bid { $least ->
        [14] 14.
       *[other] { $least } or more, up to { $top }.
    }
}
no-bid-left = The bid stands at { $last }, the highest number there is. You may pass.
slam-allowed = As dealer, with your cards in { $suits }, you may also bid 28-56.
hint-legal-bids = Bids run from { $least } to { $top }{ $slam ->
    [true] , and the dealer has 28-56 too.
   *[false] .
} Look at what the others said, and at who deals.
hint-stuck-dealer = Bids usually start at { $usual }, but a dealer who is stuck starts at { $least }. Look at what the others said.
dealer-must-bid = The other three passed, so as dealer you may not. You must bid at least { $least }.
bid-too-high = A hand holds at most { $top } points, so nobody can bid { $bid }.
bid-too-low = { $way ->
    [top] Someone has bid { $last }, and no number is higher. You cannot bid { $bid }.
    [equal] Someone has bid { $last }. As dealer you may equal that, but { $bid } is too low.
   *[higher] Someone has bid { $last }, and a new bid must be higher. { $bid } will not do: bid { $least } or more, or pass.
}
bid-below-minimum = { $forced ->
    [true] A dealer who is stuck starts at { $least }, so { $bid } is too low.
   *[false] The lowest bid is { $least }, so { $bid } is too low.
}
no-slam-here = This table does not play the 28-56 bid. The highest bid is { $top }.
slam-dealer-only = Only the dealer may bid 28-56.
slam-needs-cards = To bid 28-56 you must hold the { $needs ->
    [ace-king-two] ace, king and two
   *[ace-king] ace and king
} of one suit.
slam-suit = After 28-56 you must name a suit in which you hold those cards. For { $suit } you would need { $cards }.
not-a-call = “{ $text }” is not a call. Write pass, a number or 28-56.
too-many-calls = At most three players speak before you, and this has { $count } calls.
needs-four-calls = This needs all four calls, and has { $count }.
earlier-call-illegal = Call number { $place } was not allowed. { $why }

ask-pedro-seat = { $who ->
    [first-call] Who speaks first in the bidding?
    [next-dealer] Who deals the next hand?
    [bidder] The bidding is over. Who names trumps?
   *[first-lead] Who leads to the first trick?
}
pedro-seat-here = Here that is { $seat ->
    [you] you
    [left] Left
    [partner] your partner
   *[right] Right
}.
hint-pedro-seats = { $auction ->
    [true] Look for the bid that won.
   *[false] Find the dealer, then go one seat on, clockwise.
}
left-of-dealer-speaks = The player on the dealer’s left speaks first: the next seat clockwise. { $here }
pedro-deal-passes-left = The deal passes to the dealer’s left: the next seat clockwise. { $here }
highest-bidder-names = Whoever won the bidding names trumps. { $here }
bidder-leads = Whoever won the bidding leads first, wherever the dealer sits. { $here }

## Discarding, drawing and robbing

ask-discard = { CAP($trump) } are trumps. Tap the cards that you discard.
choice-discard = Discard
choice-keep-all = Keep them all
discard-non-trumps = { $kept_n ->
    [0] You hold no trump, so your whole hand goes.
   *[other] You keep { $kept }. Every card that is not a trump goes, even an ace.
}
discard-some = { $kept_n ->
    [0] You hold no trump.
   *[other] You must keep { $kept }.
} Here you may keep other cards too{ $least ->
    [0] , or discard them.
   *[other] , but at least { $least } must go.
}
discard-freely = Here you discard whatever you like, except point cards{ $kept_n ->
    [0] , and you hold none.
   *[other] . So you must keep { $kept }.
}
kept-non-trump = { $cards } { $cards_n ->
    [one] is not a trump, so it must go.
   *[other] are not trumps, so they must go.
}
discarded-trump = { $cards } { $cards_n ->
    [one] is a trump
   *[other] are trumps
}, and you may not discard a trump.
extra-trumps-go-later = Keep { $cards } for now. Your extra trumps go after the draw, just before the play.
discarded-point-card = { $cards } { $cards_n ->
    [one] is a point card
   *[other] are point cards
}, and a point card may never be discarded.
off-five-thrown-away = { $five } belongs in your hand. It is the five of the same color as { $trump }, so it is the off-five: a trump worth 5.
discard-count = You chose { $chosen }. For a hand of { $size }, discard { $due }.
not-as-dealt = This hand has { $count } { $count ->
    [one] card
   *[other] cards
}, and each player is dealt { $dealt }.
not-on-offer = { $cards } { $cards_n ->
    [one] is
   *[other] are
} not among the cards that you may choose from.
take-back-count = You chose { $chosen }. For a hand of { $size }, take back { $due }.

ask-draw = { CAP($trump) } are trumps, and you keep only your trumps. How many cards do you draw?
hint-draw = Count your trumps with care. The dealer fills your hand to { $size }, as far as the stock goes.
draw-to-full-hand = { $kept_n ->
    [0] You hold no trump, so you draw all { $size }.
   *[other] You keep { $kept }. { $draw ->
        [0] That is already a full hand, so you draw nothing.
       *[other] You draw { $draw } to make { $size }.
    }
}
stock-runs-short = You need { $wanted }, but the stock has only { $stock } to draw. You take back { $short } of your own discards, which does not count as drawing.

ask-read-draw = { $seat } drew { $drew ->
    [0] no cards
    [one] one card
   *[other] { $drew } cards
}. How many trumps did that player keep?
choice-cannot-tell = You cannot tell
choice-or-more = { $count } or more
hint-read-draw = Everyone fills up to { $size }. What kind of cards may they keep?
kept-cards-are-trumps = { $drew ->
    [0] Someone who draws nothing already has a full hand, so at least { $size } trumps.
   *[other] Hands are filled to { $size }. Drawing { $drew } means that they kept { $kept ->
        [0] nothing, so no trump.
       *[other] { $kept }, and only trumps may be kept.
    }
}
draw-tells-nothing = They kept { $kept }, but at this table those need not be trumps. So you cannot tell.

ask-rob = { CAP($trump) } are trumps, and you are the dealer. Rob the pack: tap the cards that you take.
choice-rob = Take
choice-rob-nothing = Take nothing
hint-rob = { $free ->
    [true] You must take every point card. Anything else is up to you.
   *[false] First take every trump. Then count: you need at least { $size } cards.
}
rob-trumps = { $must_n ->
    [0] The stock holds no trump.
   *[other] You must take every trump in the stock: { $must }.
}
rob-fills = { $case ->
    [over] That gives you { $held } cards, which is allowed.
    [cut] That gives you { $held } cards, so you then discard { $extra }: side cards first, and never a point card.
    [short] Taking all there is gives you only { $held }, so you then take back your own discards to reach { $size }.
    [fill] Then take { $fill } more, of your choice, to fill your hand to { $size }.
   *[full] Your hand is then full.
}
rob-freely = { $must_n ->
    [0] The stock holds no point card.
   *[other] You must take every point card in the stock: { $must }.
} Take any others you like, then discard down to { $size }.
left-trump = You left { $cards } in the stock. The dealer must take every trump, even beyond a full hand.
left-point-card = You left { $cards } in the stock. The dealer must take every point card.
rob-count = You chose { $chosen }, and must take { $due }: every trump, and other cards only to fill your hand to { $size }.
rob-most = You chose { $chosen }, but could not keep them all. With your point cards, { $due } will fill a hand of { $size }.
no-robbing = In { $game } the dealer does not rob the pack.

ask-bury = You hold { $held } trumps. Tap every one that you are allowed to { $way ->
    [discard] discard.
   *[bury] bury.
}
may-bury = With { $held } cards you bury { $extra } under your first play. Only a trump without points may be buried: { $cards }.
may-trim = With { $held } cards you discard { $extra } before the play. Only a trump without points may go: { $cards }.
buried-point-card = { $cards } { $cards_n ->
    [one] is a point card
   *[other] are point cards
}, and a point card may never be buried.
buriable-missed = { $cards } { $cards_n ->
    [one] has no points, so it
   *[other] have no points, so they
} may go. Rank does not matter.
bury-count = { $bury ->
    [0] You hold no extra card, so there is nothing to bury.
   *[other] You hold { $held } cards. Bury { $bury } under the card that you play, so that { $left } remain.
}
stack-needs-point-card = You need { $blanks } for burying, since your other cards all have points. So { $card } cannot go on top: play a point card.
no-legal-stack = This hand has no legal way to bury its extra cards.
no-burying = In { $game } nobody ever holds extra trumps.
nothing-to-bury = Burying needs a hand of more than { $size } cards, all trumps.

## The play

ask-legal-cards = { $stack ->
    [true] { $form ->
        [all] You hold extra cards. Tap every card that may go on top of your stack.
       *[play] You hold extra cards. Tap one that may go on top of your stack.
    }
   *[false] { $form ->
        [all] Your turn. Tap every card that you are allowed to play.
       *[play] Your turn. Tap a card that you are allowed to play.
    }
}
duty-lead = { $trump_first ->
    [true] At this table the bidder must open with a trump.
   *[false] The leader is free to choose.
}
duty-void = { CAP($led) } were led with { $lead }, and you have none.
duty-trump = { $lead } is a trump, so you must play a trump.
duty-follow = { $follow ->
    [strict] { CAP($led) } were led and you have some, so you must follow.
    [free] { CAP($led) } were led, and at this table you need not follow a side suit.
   *[or-trump] { CAP($led) } were led and you have some, so you follow or trump.
}
duty-stack = With { $held } cards you also bury { $bury }, and never a point card.
may-play = { $any ->
    [true] You may play any card.
   *[false] { $cards_n ->
        [one] The only card you may play is { $cards }.
       *[other] You may play { $cards }.
    }
}
hint-legal-cards = First decide whether { $lead } is a trump. Then look for that suit in your hand{ $off_five ->
    [true] , and remember that the off-five is a trump.
   *[false] .
}
must-follow-trump = { $lead } is a trump, and { $card } is not. While you hold a trump you must play one: { $held }.
off-five-is-trump = { CAP($trump) } are trumps, so your { $five } is a trump too: the off-five. A trump was led, and it is your only one.
off-five-led = { $lead } is the off-five, so a trump was led: it counts as one of the { $trump }. Play { $held }, not { $card }.
off-five-left-its-suit = Your { $five } is a trump now, no longer one of the { $led }. You must follow with { $held }.
must-follow-suit = { CAP($led) } were led, and at this table you must follow if you can. Play { $held }, not { $card }.
follow-or-trump = { CAP($led) } were led, and { $card } neither follows nor trumps. Follow with { $held }{ $ruffs_n ->
    [0] .
   *[other] , or trump with { $ruffs }.
}
must-open-with-trump = At this table the bidder opens with a trump, and { $card } is not one. Lead { $held }.
legal-card-missed = You may also play { $cards }. { $why }
trick-is-full = At most three cards come before yours, and this trick has { $count }.
no-deal-gives-hand = No deal gives this hand. Only a player with nothing but trumps can hold more than { $size } cards in the play, and these { $held } include { $cards }.

ask-trick = { $form ->
    [points] What does each team score from this trick?
   *[winner] Tap the card that wins this trick.
}
hint-trick = Is there a trump in the trick? { $off_five ->
    [true] The off-five is one, just below the five of trumps.
   *[false] If so, the highest one wins.
} If there is none, only the suit led can win.
hint-ranks = All four are { $led }. From the top, the order is ace, king, queen, jack, ten, and on down.
wins-in-suit = Nobody trumped, so the highest of the { $led }, the suit led, wins: { $card }.
wins-by-rank = All four are { $led }, so the highest wins: { $card }.
wins-as-trump = { $card } wins{ $off ->
    [true] . It is the off-five, and
   *[false] : it is
} the { $alone ->
    [true] only
   *[false] highest
} trump in the trick.
trick-scores = { $cards_n ->
    [0] The trick holds no point card, so nobody scores.
   *[other] The points here are { $cards }. The leader’s team scores { $us }, and the other team { $them }.
}
not-in-trick = { $card } is not in this trick.
trump-beats-suit = { $card } is not a trump, and { $winner } is. Any trump beats any other card.
off-suit-cannot-win = { $card } is neither a trump nor one of the { $led }, the suit led. It cannot win, however high.
higher-card-wins = { $winner } ranks above { $card } in the same suit. The ace is highest, and the two lowest.
off-five-wins-as-trump = { $five } is the five of the same color as { $trump }, so it is a trump: the off-five. It beats { $card }.
off-five-rank = The off-five, { $five }, ranks just below the five of trumps and just above the four. So { $winner } beats { $card }.
two-stays-home = { $card } scores for the team that played it, even when that team loses the trick.
two-goes-with-trick = At this table { $card } goes with its trick, like any other point card, and { $winner } wins the trick.
off-five-scores = You left out { $five }. It is the five of the same color as { $trump }, so it is the off-five, worth 5.
points-go-to-winner = Point cards go to the team that wins the trick. { $why }
trick-miscounted = { $cards_n ->
    [0] This trick holds no point card at all.
   *[other] The points here are { $cards }, and { $winner } wins the trick.
}
trick-needs-four = A whole trick has four cards, and this has { $count }.
no-points-by-trick = In this game the points are counted only when the hand is over.

ask-cinch = Left plays after you, and may hold a five of trumps. Tap a card that stops it from winning.
hint-cinch = A five of trumps beats every side card and the lowest trumps. What beats a five?
cinches = { $cards } cinches the trick: { $fives } cannot beat it.
trick-not-cinched = { $low ->
    [true] { $card } is too low a trump.
   *[false] { $card } is not a trump.
} Left could play { $five }, win the trick and score 5.
cinch-needs-side-suit = Cinching is for the third player, after two cards that are not trumps.
no-cinch = This hand has no cinch to make.

ask-safe-five = Suppose you play { $five } now. Is your team sure to win it?
ask-play-five = Your turn. Tap { $five } if your team is sure to win it. If not, tap another card.
choice-five = { $safe ->
    [true] Yes, it is safe
   *[false] No, it is not
}
hint-safe-five = Who is winning the trick? Does an opponent play after you, and is a higher trump still out?
five-already-beaten = An opponent’s { $best } is winning, and { $five } cannot beat it{ $last ->
    [true] . They would score your five.
   *[false] . They would likely score your five.
}
five-can-be-caught = Left still has to play, and may beat { $best } with { $threats }. Then your five is lost.
five-safe-with-partner = Partner’s { $best } is winning, and { $last ->
    [true] you play last
   *[false] nobody else can hold a higher trump
}. So { $five } is safe with it.
five-wins-itself = { $five } beats every card here, and { $last ->
    [true] you play last
   *[false] nobody else can hold a higher trump
}. So it scores for you.
no-five-to-play = This needs a trick under way, and a five of trumps that you may play to it.
five-needs-choice = This needs just one five of trumps that you may play, and another card that you may play instead.
five-kept-back = { $card } keeps your { $five } for a safer trick.

## Counting and scoring

ask-count = { $form ->
    [high] The tricks are over. Who scores high?
    [low] The tricks are over. Who scores low?
    [game] The tricks are over. Who scores game?
   *[points] The tricks are over. How many points did each team take?
}
hint-high-low = { $form ->
    [high] High is the highest trump that was played. It need not be the ace.
    [low] Low goes to the team that won the lowest trump played.
    [game] Count all suits: a ten 10, an ace 4, a king 3, a queen 2, a jack 1.
   *[points] Count high, low, the jack of trumps and game, 1 each, and the five of trumps, 5.
}
point-name = { $name ->
    [high] high (1)
    [low] low (1)
   *[game] game (1)
}
award-goes-to = { $name ->
    [high] High is { $card }:
    [low] Low is { $card }:
   *[other] { $card } is worth
} { $points } for { $side ->
    [us] us
   *[them] them
}.
game-goes-to = For game we count { $ours } and they count { $theirs }: { $side ->
    [us] 1 for us.
    [them] 1 for them.
   *[nobody] a tie, so nobody scores it.
}
side-counts = { $side ->
    [us] We
   *[them] They
} have { $won_n ->
    [0] no points.
   *[other] { $won }: { $total } in all.
}
count-total = { $points }.
award-misplaced = That gives a point to the wrong team. { $why }
award-missed = You left something out. { $why }
hand-miscounted = Count that team again. { $why }
two-piles = There must be two piles, not { $count }.
two-assumed = This assumes that { $side ->
    [us] we played { $card }. It scores for the team that played it, so if they did, move it to their cards.
   *[them] they played { $card }. It scores for the team that played it, so if we did, move it to our cards.
}
points-in-neither-pile = Neither team has { $cards } here. Every point card gets played, so { $cards_n ->
    [one] add it to the team that took it.
   *[other] add each one to the team that took it.
}
no-such-point = Nobody scores “{ $point }” here. It belongs to Catch Five, and high and low need a trump in play.

ask-score-hand = The hand is over. What is the score now?
choice-pedro-score = Bidders { $bidders }, defenders { $defenders }{ $ending ->
    [bidders] : bidders win
    [defenders] : defenders win
    [nobody] : play on
   *[unsaid] {""}
}
hint-pedro-score = First ask whether the bidders took the { $need } that they needed.{ $end ->
    [true] {" "}Then compare the target with both scores, before the hand and after it.
   *[false] {""}
}
made-bid-scores-all = The bidders needed { $need } and took { $taken }. The bid is made, so they add all { $taken }.
set-loses-the-bid = The bidders needed { $need } and took only { $taken }. They are set, and lose the amount of the bid: { $need }.
failed-bid-scored = The bidders took { $taken }, short of the { $need } that they bid. Those points do not count{ $loss ->
    [0] .
   *[other] , and they lose { $loss } instead.
}
bid-was-made = The bidders needed { $need } and took { $taken }. That is enough, so they lose nothing.
defenders-always-score = { $taken ->
    [0] The defenders took nothing, so their score stays.
   *[other] The defenders always add what they took: { $taken }.
}
bonus-bid = { $made ->
    [true] The bidders took all 14, so at this table their bid of { $bid } scores { $points }.
   *[false] A bid of { $bid } needs all 14, and the bidders took { $taken }. They lose { $points }.
}
difference-scoring = { $case ->
    [failed] The bid of { $need } failed. At this table the bidders lose nothing, and the defenders score their { $theirs } plus the bid: { $points }.
    [level] The bid is made, but this table scores the difference, and { $ours } to { $theirs } leaves nothing.
   *[made] The bid is made, { $ours } to { $theirs }. This table scores only the difference: { $points } for the { $side ->
        [bidders] bidders
       *[defenders] defenders
    }.
}
score-now = Now the bidders have { $bidders } and the defenders { $defenders }.
close-from = with { $least } or more
close-within = within { $margin } points of { $target }
match-was-over = Check the scores: a team that had { $score } before this hand had already won a match to { $target }.
bidder-goes-out = Both teams began { $close }, and the bid was made. So the bidder goes out and wins, whatever the totals.
both-play-on = Both teams have { $target } or more, but { $made ->
    [true] they did not both begin { $close }
   *[false] the bid failed
}. No bidder went out, so they play another hand.
bidders-first = Both teams reached { $target } on one hand. At this table the bidders then win.
must-bid-to-win = At this table a team wins only by making its own bid and then having { $target } or more. { $made ->
    [true] The bidders are still short,
   *[false] This bid failed,
} so the match goes on.
won-by-bidding = The bidders made their bid and have { $target } or more. At this table that wins, whatever the defenders have.
nobody-there = Neither team has { $target } yet, so the match goes on.
side-reaches-target = Only the { $side ->
    [bidders] bidders
   *[defenders] defenders
} have { $target } or more, so they win the match.
no-such-bid = “{ $bid }” cannot be the winning bid here. It must be { $known }.
taken-total = The two teams took { $total } between them, but a hand holds { $all ->
    [true] exactly
   *[false] at most
} { $top } points.

## Drills of memory

pedro-memory-watch = { CAP($trump) } are trumps. Watch { $tricks ->
    [one] one trick
   *[other] { $tricks } tricks
}, and { $about ->
    [count] count the trumps.
    [highest] keep track of the high trumps.
   *[void] notice who runs out of trumps.
}
pedro-memory-plays = { $you ->
    [true] You { $leads ->
        [true] lead
       *[false] play
    }
   *[false] { $seat } { $leads ->
        [true] leads
       *[false] plays
    }
} { $card }.
ask-pedro-memory-now = { $about ->
    [count] How many trumps are still out? Do not count your own.
    [highest] Tap the highest trump that is still out.
   *[void] Who has shown that they have no trumps left?
}
row-other-trumps = Played, or still out
hint-pedro-memory = There are { $all } trumps. Take off your own, and those that were played.{ $tricks ->
    [0] {""}
    [one] {" "}The first trick had { $gone }.
   *[other] {" "}The first { $tricks } tricks had { $gone }.
}
hint-pedro-memory-highest = Start at { $ace } and go down. Stop at the first trump that you have not seen.
hint-pedro-memory-void = { $leads_n ->
    [0] Who played a side card when the rules asked for a trump?
   *[other] Trumps were led with { $leads }. Who did not follow with a trump?
}
pedro-memory-played = { $seat } played { $card } to trick { $trick }.
pedro-memory-ours = { $card } is in your own hand.
pedro-memory-gone = There are { $all } trumps. { $gone_n ->
    [0] None has been played
    [one] Only { $gone } has been played
   *[other] { $gone_n } have been played ({ $gone })
}, and you hold { $ours_n ->
    [0] none.
   *[other] { $ours }.
}
pedro-memory-out = { $out_n ->
    [0] So none is still out.
   *[other] That leaves { $out_n } still out: { $out }.
}
pedro-memory-highest = { $card } is the highest trump still out.{ $gone_n ->
    [0] {""}
    [one] {" "}{ $gone } has been played.
   *[other] {" "}{ $gone } have been played.
}{ $ours_n ->
    [0] {""}
   *[other] {" "}You hold { $ours }.
}
pedro-memory-void = { $play } { $led ->
    [true] The bidder must open with a trump here,
   *[false] The lead, { $lead }, was a trump,
} so that player has none.
pedro-memory-no-void = Nobody has shown that yet. No other player has failed to play a trump when one was due.
trumps-miscounted = { $few ->
    [true] More are out than that.
   *[false] Fewer are out than that.
} { $gone } { $out }
own-trumps-counted = Your own trumps are not out. { $gone } { $out }
higher-trump-out = { $card } is still out, but so is { $higher }, which is higher. Nobody has played it.
trump-not-out = { $where } { $why }
void-overlooked = You missed { $count ->
    [1] one
   *[other] { $count }
}. { $why }
void-not-shown = { $seat } may still hold a trump, { $followed_n ->
    [0] and has not had to follow a trump lead yet.
   *[other] having followed trump leads with { $followed }.
} A side card on a side-suit lead proves nothing.
pedro-memory-length = A hand has { $size } tricks, so your cards and the tricks must add up to { $size }, with at least one of each. Here they are { $held } and { $tricks }.
pedro-memory-illegal = { $play } That was not allowed: the player still held a card that the rules asked for.
pedro-memory-none-out = No trump is still out, so there is nothing to ask about.
