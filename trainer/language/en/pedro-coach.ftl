## Names of the questions and themes

ask-pedro-bid = What should I bid?
ask-pedro-rule-of-thumb = What does the rule of thumb bid?
ask-pedro-name-suit = Which suit should I name?
ask-pedro-best-card = Which card is best?
ask-pedro-endgame = Which card is best, with all cards open?

theme-pedro-rule-of-thumb = The rule of thumb
theme-pedro-rule-of-thumb-about = Count your best suit to find your limit.
theme-pedro-bid-or-pass = Bid or pass
theme-pedro-bid-or-pass-about = Is this hand worth a bid?
theme-pedro-how-high = How high to bid
theme-pedro-how-high-about = High enough to keep the bid, and low enough to make it.
theme-pedro-dealer-bids = Bidding as dealer
theme-pedro-dealer-bids-about = You speak last, so bid no more than you need.
theme-pedro-partners-bid = When partner has bid
theme-pedro-partners-bid-about = Leave partner’s bid, or take it over?
theme-pedro-bid-by-score = Bidding by the score
theme-pedro-bid-by-score-about = Near the end, bid to win the match.
theme-pedro-naming-trumps = Naming trumps
theme-pedro-naming-trumps-about = The longest suit is not always the best.
theme-pedro-card-play = The best card
theme-pedro-card-play-about = Choose well without seeing the other hands.
theme-pedro-fives-home = Bringing fives home
theme-pedro-fives-home-about = Find the moment to play your five.
theme-pedro-guarding-fives = Guarding fives
theme-pedro-guarding-fives-about = Keep your side’s fives out of their reach.
theme-pedro-catching-fives = Catching fives
theme-pedro-catching-fives-about = Use your high trumps to stop theirs.
theme-pedro-leading = What to lead
theme-pedro-leading-about = Draw trumps, or lead a side suit?
theme-pedro-endgame = Open endings
theme-pedro-endgame-about = The last few tricks, with every card in sight.
theme-pedro-long-endings = Long endings
theme-pedro-long-endings-about = Open cards, and four or five tricks to work out.

## The table

slot-pedro-our-score = Our score
slot-pedro-their-score = Their score
slot-pedro-left-hand = Left’s hand
slot-pedro-partner-hand = Partner’s hand
slot-pedro-right-hand = Right’s hand
pedro-bid-prompt = { $dealing ->
    [true] You are the dealer, and speak last. What is your call?
   *[false] It is your turn to speak. What is your call?
}
pedro-suit-prompt = You won the bidding with { $bid }. Which suit do you name as trumps?
pedro-suit-button = { CAP($suit) }
pedro-card-prompt = { $leading ->
    [true] Your lead. Tap your best card.
   *[false] Your turn. Tap your best card.
}
pedro-ending-prompt = All cards are open. Tap the card that wins your side the most points.
pedro-seat-bid = bid { $bid }
pedro-seat-no-trumps = no trumps left
pedro-seat-trumps-played = { $count ->
    [one] played 1 trump
   *[other] played { $count } trumps
}
pedro-taken-so-far = Taken this hand: us { $us }, them { $them }

## Verdicts of any kind

# These three name a move inside the sentences below.
pedro-move-call = { $call ->
    [pass] a pass
   *[other] a bid of { $call }
}
pedro-move-pick = { $cards_n ->
    [0] choosing no card
   *[other] choosing { $cards }
}
pedro-move-play = { $buried_n ->
    [0] { $card }
   *[other] { $card } with { $buried } under it
}
pedro-better-is = The coach prefers { $move }.
pedro-as-good = The coach’s own choice is { $move }, but yours is about as good.
pedro-no-choice = You have no other choice here.
pedro-all-close = Your choices come to about the same here.
pedro-costs-points = On average this costs about { $points } { $points ->
    [1] point
   *[other] points
}.
pedro-costs-with-bid = With its effect on the bid, this costs about { $points } { $points ->
    [1] point
   *[other] points
} on average.
pedro-costs-chances = The match can end on this hand, and your choice cuts the chance to win it from { $before }% to { $after }%.

## Calls and trump suits

# Follows "you make it".
pedro-how-often = { $tenths ->
    [0] almost never
    [1] about once in 10
    [10] almost always
   *[other] about { $tenths } times in 10
}
pedro-good-call = { $case ->
    [pass] Pass. Even in { $suit }, your best suit, you would make { $bid } { $often }.
    [pass-anyway] Pass. In { $suit } you would make { $bid } { $often }, but a failed bid costs more than a made one gains.
    [partner] Pass, and let partner play the bid. In { $suit } you would make { $bid } { $often }.
    [forced] You must bid, so bid the least: { $bid } in { $suit }. You make it { $often }.
    [shut-out] Bid { $bid } in { $suit }. You make it { $often }, and it is harder to outbid than a lower bid.
    [risk] Bid { $bid } in { $suit }. You make it { $often }, but letting them name trumps is no cheaper.
   *[bid] Bid { $bid } in { $suit }. You make it { $often }.
}
pedro-only-pass = No higher bid is left, so you pass.
pedro-top-trumps = { $cards_n ->
    [one] Your { $cards } is the top trump: a sure trick{ $fives ->
        [0] .
       *[other] , and it can catch a five.
    }
   *[other] Your { $cards } are the top trumps{ $fives ->
        [0] : sure tricks.
        [1] , and can catch the five that you lack.
       *[other] , and they catch fives.
    }
}
pedro-no-ace = Your { $cards } can catch a five, but you lack the ace of { $suit }.
pedro-lacks-ace = You lack the ace of { $suit }.
pedro-no-top-trumps = You have no ace, king or queen of { $suit } to catch a five with.
pedro-fives-guarded = { $fives_n ->
    [one] Your { $fives } is worth 5, with { $guards } other trumps to guard it.
   *[other] Your { $fives } are worth 10, with { $guards } other trumps to guard them.
}
pedro-fives-bare = { $guards ->
    [0] No other trump guards your { $fives }.
   *[other] Only one other trump guards your { $fives }.
}
pedro-bid-needs = { $what ->
    [all] A bid of { $bid } needs every point.
    [five] A bid of { $bid } cannot be made without the five.
   *[fives] A bid of { $bid } cannot be made without both fives.
}
pedro-long-suit = With { $count } trumps you can outlast the others.
pedro-partner-holds-bid = That takes the bid from partner’s { $bid }{ $best ->
    [true] , and this hand is worth it.
   *[false] , which is a close decision.
}
pedro-dealer-robs = As dealer you also get the trumps left in the stock.
pedro-match-at-stake = At { $us } to { $them } the match can end on this hand, so calls are ranked by your chance to win it: at best about { $percent }%.
pedro-going-out = At { $us } to { $them }, whoever makes a bid wins the match. So calls are ranked by your chance to win it: at best about { $percent }%.
pedro-match-over = But check the score: the side with { $score } has already won a match to { $target }.

missed-bid = { $case ->
    [strong] This hand is too good to pass. Look again at your { $suit }.
    [out] If they make a bid now, they win the match. Your { $suit } give you a better chance than defending.
   *[risky] A bid in { $suit } is risky, but letting the others name trumps costs even more.
}
underbid = { $last ->
    [true] { $bid } is too modest. With this hand, a higher bid’s bonus is worth the risk.
   *[false] { $bid } is too easy to outbid, and then they name trumps. This hand can bear a higher bid.
}
overbid = { $bid } is more than this hand should bid. In { $suit } you make it { $often }, and a bid that fails is costly.
needless-raise = You speak last, so nobody can outbid you. Going up to { $bid } only adds risk: in { $suit } you make it { $often }.
bid-over-partner = Partner already holds the bid at { $theirs }. Your { $bid } in { $suit } is made { $often }, which is not enough to take it away.
bid-too-weak = This hand is not worth { $bid }. Even in { $suit }, your best suit, you make it { $often }, and a bid that fails is costly.
bid-against-score = That would do for points, but look at the score. { $case ->
    [out] Whoever makes a bid now wins the match, and a pass leaves that chance to the others.
    [bolder] To win the match you must be bolder.
   *[safer] To win the match you need not risk so much.
}
pedro-bid-hint = { $case ->
    [score] Look at the score: who could win the match on this hand? Your best suit is { $suit }.
    [partner] Your best suit is { $suit }. Is it clearly better than a hand that partner chose to bid on?
    [last] Your best suit is { $suit }. Nobody speaks after you, so what is the least that takes the bid?
   *[hand] Your best suit is { $suit }. Count its top trumps and fives, and think who may still outbid you.
}

pedro-good-suit = Name { $suit }. With them you make { $bid } { $often }.
weaker-suit = Another suit is stronger. With { $suit } you make { $bid } { $often }.
pedro-suit-hint = { $off_five ->
    [true] Top trumps and fives count for more than length. Each five is a trump in both suits of its colour.
   *[false] Top trumps and the five count for more than length.
}

## The rule of thumb

thumb-prompt = { $form ->
    [count] By the rule of thumb, what does your best suit count?
   *[call] What is your call, by the rule of thumb?
}
thumb-hint = { $top ->
    [9] In your best suit, count the ace 3, the king and the five 2 each, and every other trump 1.
   *[other] In your best suit, count the ace 5, the king 3, the queen, jack and two 2 each, and every other trump 1.
}{ $form ->
    [count] {""}
   *[call] {" "}Then see who deals, and who holds the bid.
}
thumb-counted = Your best suit is { $suit }: { $cards }. That counts { $count }.
thumb-dealer = As dealer you rob the pack, so add { $more }.
thumb-partner = Partner holds the bid, so take off { $less }.
thumb-says = { $case ->
    [pass] Your limit is { $limit }, and the lowest bid is { $lowest }. So pass.
    [forced] All three passed, so you must bid whatever your limit. Bid the least: { $lowest }.
   *[bid] Your limit is { $limit }, so make the lowest bid: { $lowest }.
}
thumb-miscounted = It is not { $said }. { $why }
thumb-over-limit = { $why } In this seat your limit is { $limit }, and { $bid } is above it.
thumb-within-limit = { $why } In this seat your limit is { $limit }, which is enough for a bid.
thumb-lowest-bid = The rule of thumb makes the lowest bid that is allowed, and { $bid } is more than that.

## Discarding, robbing and burying

pedro-good-pick = Trumps matter most here, and side cards very little.
pedro-pick-hint = { $phase ->
    [discard] Keep your trumps. Each other card that you discard is a chance to draw one.
    [trim] Keep your point cards and your highest trumps.
   *[other] Take every trump that you can. The side cards matter very little.
}
pedro-trump-let-go = That lets { $cards } go. Even a low trump guards a five or wins a trick.
pedro-side-cards-kept = Keeping { $cards } means drawing fewer cards, and each card drawn may be a trump.
pedro-void-missed = That leaves you with { $suit }, so you must follow when they are led. With none, you could trump them.
pedro-poor-pick = { $cards } would serve you better in the play.
pedro-poor-burial = The card on top is right, but { $cards } would be more use in your hand than buried.

## Ideas in the play. Each has the card that misses it, the card that sees it, and a hint.

pedro-best-card = { $others_n ->
    [0] No other card is as good as { $card }.
    [one] { $others } is about as good.
   *[other] { $others } are about as good.
}
pedro-five-home = With { $card } you pass up a safe moment for your five. Later it may be caught.
pedro-five-home-seen = { $last ->
    [true] You play last, so { $card } wins the trick and brings 5 points home.
   *[false] No opponent can beat { $card } now, so it brings 5 points home.
}
pedro-five-home-hint = Can any opponent still beat a five in this trick?
pedro-feed-five = Partner’s { $top } is sure to win this trick, and { $card } misses the chance to put 5 points on it.
pedro-feed-five-seen = Partner’s { $top } is sure to win the trick, so feed it your { $card }: 5 safe points.
pedro-feed-five-hint = Who is winning this trick, and can anyone still beat that card?
pedro-protect-five = Partner’s { $five } is in this trick, and { $card } does too little to keep it from them.
pedro-protect-five-seen = Partner’s { $five } is in this trick, so { $card } goes high to protect it.
pedro-protect-five-hint = Look at what partner has put in this trick.
pedro-catch-five = { $five } makes this trick worth fighting for, and { $card } does too little to win it.
pedro-catch-five-seen = { $card } goes after their { $five }, which is worth 5 points.
pedro-catch-five-hint = How many points are already in this trick?
pedro-cinch = { $open ->
    [true] After { $card }, Left wins the trick with { $fives } and scores 5.
   *[false] After { $card }, Left could win the trick with { $fives } and score 5.
}
pedro-cinch-seen = { $card } cinches the trick: Left cannot win it with { $fives }.
pedro-cinch-hint = Left plays after you. Could a five win this trick?
pedro-stop-feed = After { $card } their { $top } is still winning, and Left could feed it { $fives }.
pedro-stop-feed-seen = { $card } beats their { $top }, so Left cannot safely feed it { $fives }.
pedro-stop-feed-hint = Right is winning this trick. What would Left love to add to it?
pedro-draw-trumps = They may win a lead of { $card }. You have a trump that they cannot beat, and it would draw theirs safely.
pedro-draw-trumps-seen = They cannot beat { $card }, and must follow with a trump if they have one.{ $fives ->
    [0] {""}
   *[other] {" "}A five that is their last trump falls to you.
}
pedro-draw-trumps-hint = Everyone must follow a trump lead. Do you have one that they cannot beat?
pedro-hold-five = { $case ->
    [lost] Their { $by } wins this trick, so { $card } hands them 5 points.
    [beaten] Their { $by } already beats { $card }, so this risks handing them 5 points.
   *[open] { $card } is not safe yet: { $by } can still take this trick, and 5 points with it.
}
pedro-hold-five-seen = { $wins ->
    [true] { $card } wins this trick for sure, which your { $five } would not. The five stays back for a safer moment.
   *[false] { $card } keeps your { $five } back. This trick is not safe for it.
}
pedro-hold-five-hint = Is your side sure to win this trick?
pedro-risk-five = After { $card } you still hold a five, and it may never get a better chance than this trick.
pedro-risk-five-seen = { $open ->
    [true] This trick is the best moment for { $card }. Holding it back costs more.
   *[false] { $card } is not sure to come home, but this trick is its best chance.
}
pedro-risk-five-hint = Will your five get a better chance than this trick?
pedro-bank-point = This trick can be yours for sure, and { $card } misses the chance to bring a point card home in it.
pedro-bank-point-seen = Your side is sure of this trick, so { $card } scores safely now.
pedro-bank-point-hint = Which of your point cards could be caught later?
pedro-take-points = { $card } leaves { $points } to them, and you could have fought for the trick.
pedro-take-points-seen = { $card } fights for this trick, which has { $points } in it.
pedro-take-points-hint = Is there a point in this trick, and who is winning it?
pedro-hold-point = { $card } is worth a point, and this trick is not safe for it.
pedro-hold-point-seen = { $card } keeps your { $point } out of a trick that they may win.
pedro-hold-point-hint = Which of your cards would cost nothing if they win this trick?
pedro-keep-top-trump = { $card } is spent too soon. You need a high trump later, to catch { $fives }.
pedro-keep-top-trump-seen = { $card } saves your { $top } for later, when it may catch { $fives }.
pedro-keep-top-trump-hint = A five is still out. What will you catch it with?
pedro-keep-guard = { $card } was guarding your { $five }. Without it, trump leads force the five out sooner.
pedro-keep-guard-seen = { $card } keeps your { $guard } as a guard for { $five }.
pedro-keep-guard-hint = When they lead trumps, what will you play to keep your five back?
pedro-lead-side = Leading { $card } spends a trump, and pulls partner’s too. Here your side needs them more than they do.
pedro-lead-side-seen = Leading { $card } keeps your trumps for the tricks that hold points.
pedro-lead-side-hint = Which side gains if everyone must play a trump now?
pedro-lead-trump = Leading { $card } lets them keep their trumps, and choose when to use them.
pedro-lead-trump-seen = Leading { $card } makes them follow with a trump, whether it suits them or not.
pedro-lead-trump-hint = Which side gains if everyone must play a trump now?
pedro-keep-trump = { $card } is a trump, and it is worth more later than in this trick.
pedro-keep-trump-seen = { $card } keeps your trumps for a trick that matters more.
pedro-keep-trump-hint = Is this trick worth a trump?
pedro-take-lead = { $card } lets this trick go, and here it pays to try for it.
pedro-take-lead-seen = { $card } tries for the trick, and with it the next lead.
pedro-take-lead-hint = Who do you want to lead to the next trick?
pedro-give-lead = If { $card } wins, you must lead next, and here it is better to play after the others.
pedro-give-lead-seen = { $card } stays out of the lead, so you play after the others in the next trick.
pedro-give-lead-hint = Who do you want to lead to the next trick?
pedro-play-high = { $card } is too low. It lets them win the trick cheaply.
pedro-play-high-seen = { $card } is high enough that they cannot win the trick cheaply.
pedro-play-high-hint = What is the cheapest card that would beat yours?
pedro-play-low = { $card } is more than this trick needs. It would do more for you later.
pedro-play-low-seen = { $card } is enough for now, and keeps your { $top } for later.
pedro-play-low-hint = Which of your trumps will you need most later?
pedro-long-run = Over the ways that the hidden cards may lie, { $card } does worse than another card.
pedro-long-run-seen = Over the ways that the hidden cards may lie, { $card } does well.
pedro-long-run-hint = Count the trumps still out, and think who may hold them.

## Open endings, and lines of play

pedro-ending-takes = With { $cards } your side takes { $points } of the { $left } points left, against the best defence.
pedro-ending-costs = After { $card } your side takes { $points }, and it could take { $best }.
pedro-ending-hint = Find the point cards in every hand. Then follow each of your cards to the last trick.
pedro-count-it-out = Played out to the last trick, { $card } gives points away.
pedro-step-suppose = Suppose the hidden cards lie like this. It fits all that you have seen.
pedro-step = { $seat ->
    [you] You play { $card }.
    [left] Left plays { $card }.
    [partner] Partner plays { $card }.
   *[right] Right plays { $card }.
}
pedro-step-won = { $step } { $seat ->
    [you] You win the trick.
    [left] Left wins the trick.
    [partner] Partner wins the trick.
   *[right] Right wins the trick.
} { $all ->
    [0] {""}
   *[other] Points: us { $us }, them { $them }.
}

## Figures

pedro-figures-make = Your chance to make each bid, if everyone after you passes
pedro-figures-suits = Your chance to make { $bid } in each suit
pedro-figures-worth = What each choice is worth
pedro-figures-changed = With one card changed
pedro-figures-ending = What each card takes against the best defence
pedro-column = { $column ->
    [move] Choice
    [value] Our score less theirs
    [win] Wins the match
    [grade] Grade
    [bid] Bid
    [trump] Trumps
    [make] Made
    [hand] Hand
    [best] Best call
    [card] Card
   *[points] Our points
}
pedro-column-make-bid = Makes { $bid } in { $suit }
pedro-percent = { $percent }%
pedro-as-dealt = As dealt
pedro-card-changed = { $new } in place of { $old }

## Positions that cannot be

pedro-needs-our-bid = To name trumps you must have won the bidding. Give a bid above the calls before yours.
pedro-no-endgame = In Catch Five, high, low and game depend on the earlier tricks, so an ending alone cannot be solved.
pedro-four-hands = This needs four hands, yours first and then clockwise, and has { $count }.
pedro-hand-size = The hand marked “{ $seat }” should hold { $due }, and holds { $count }. All hold the same, less any card played to this trick.
pedro-extra-not-trumps = A hand of more than { $size } cards holds only trumps.
pedro-tricks-missing = A hand has { $size } tricks, so your cards and the tricks in “earlier” must add up to { $size }. Here they are { $held } and { $tricks }.
pedro-auction-misfits = The bidder leads to the first trick. The bid, the calls and the dealer do not fit the player who led it.
pedro-earlier-card-illegal = The player marked “{ $seat }” could not have played { $card }: they still held a card that the rules made them play.
pedro-drew-too-few = That draw means you kept { $kept } trumps, but you have had only { $held }.
pedro-no-layout-fits = No deal fits this position. The missing trumps cannot be shared out to match the draws and the cards played.
