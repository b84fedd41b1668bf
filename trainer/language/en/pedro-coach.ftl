## Names of the questions and themes

ask-pedro-bid = What should I bid?
ask-pedro-rule-of-thumb = What does the rule of thumb bid?
ask-pedro-name-suit = Which suit should I name?
ask-pedro-best-card = Which card is best?
ask-pedro-endgame = Which card is best, with all cards face up?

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
theme-pedro-guarding-fives-about = Keep your team’s fives out of their reach.
theme-pedro-catching-fives = Catching fives
theme-pedro-catching-fives-about = Use your high trumps to stop theirs.
theme-pedro-leading = What to lead
theme-pedro-leading-about = Draw trumps, or lead a side suit?
theme-pedro-endgame = Face-up endings
theme-pedro-endgame-about = The last few tricks, with every card in sight.
theme-pedro-long-endings = Long endings
theme-pedro-long-endings-about = Cards face up, and four or five tricks to work out.

## The table

slot-pedro-our-score = Our score
slot-pedro-their-score = Their score
slot-pedro-opponents = How the others bid
value-cautious = Cautious
value-usual = Usual
value-bold = Bold
pedro-opponents-title = How the others bid
pedro-opponents = { $style ->
    [cautious] Cautious
    [bold] Bold
   *[usual] Usual
}
pedro-opponents-about = { $style ->
    [cautious] They bid only with an ace, and never more than they must.
    [bold] They compete on thin hands, but bid just enough to top the last bid.
   *[usual] They bid on any fair hand, and jump with a strong one.
}
pedro-table-fact = { $style ->
    [cautious] Cautious table: they bid only with an ace
    [bold] Bold table: they compete on thin hands
   *[usual] Usual table: they bid on any fair hand
}
slot-pedro-left-hand = Left’s hand
slot-pedro-partner-hand = Partner’s hand
slot-pedro-right-hand = Right’s hand
pedro-bid-prompt = { $dealing ->
    [true] You are the dealer, and speak last. What do you bid?
   *[false] It is your turn to speak. Do you pass, or what do you bid?
}
pedro-suit-prompt = You won the bidding with { $bid }. Which suit do you name as trumps?
pedro-suit-button = { CAP($suit) }
pedro-card-prompt = { $leading ->
    [true] Your lead. Tap your best card.
   *[false] Your turn. Tap your best card.
}
pedro-ending-prompt = All cards are face up. Tap the card that wins your team the most points.
pedro-seat-bid = bid { $bid }
pedro-seat-no-trumps = no trumps left
pedro-seat-trumps-played = { $count ->
    [one] played 1 trump
   *[other] played { $count } trumps
}
pedro-taken-so-far = Taken this hand: us { $us }, them { $them }

## Other kinds of table, and trump suits

pedro-call-word = { $call ->
    [pass] a pass
   *[other] { $call }
}
pedro-table = { $style ->
    [cautious] a cautious table, where the others bid only with an ace
    [bold] a bold table, where the others compete on thin hands
   *[usual] the usual table
}
pedro-table-right = { $call ->
    [pass] A pass
   *[other] { $call }
} is right at { $table }.
pedro-table-usual = At the usual table, { $call ->
    [pass] a pass
   *[other] { $call }
} is better.
pedro-table-prefers = At { $table }, { $calls } is better.
pedro-table-allows = At { $table }, { $calls } is right too.
pedro-table-kinder = It costs less at { $table }.
pedro-suit-hint = { $off_five ->
    [true] Top trumps and fives count for more than length. Each five is a trump in both suits of its color.
   *[false] Top trumps and the five count for more than length.
}

## The rule of thumb

thumb-prompt = { $form ->
    [count] By the rule of thumb, what does your best suit count?
    [jump] By the rule of thumb with its second step, do you pass, or what do you bid?
   *[call] By the rule of thumb, do you pass, or what do you bid?
}
thumb-jump-hint = Find your limit. Before the dealer, add 1 for an ace with no five if someone has bid. Then a limit of { $limit } bids at least { $bid }, and a limit of { $high } with ace, king and queen bids { $top }.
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
thumb-compete = Someone has bid, and your suit has the ace but no five, so add { $more } to compete.
thumb-says = { $case ->
    [pass] Your limit is { $limit }, and the lowest bid is { $lowest }. So pass.
    [forced] All three passed, so you must bid whatever your limit. Bid the least: { $lowest }.
    [dealer] Your limit is { $limit }. Nobody bids after you, so bid the minimum: { $lowest }.
    [jump] Your limit is { $limit }, and others still speak, so jump to { $lowest }.
    [top] Your limit is { $limit }, with the ace, king and queen. Shut the others out: jump to { $lowest }.
   *[bid] Your limit is { $limit }, so bid the minimum: { $lowest }.
}
thumb-jump = { $why } In this seat your limit is { $limit }, and { $low ->
    [true] the hand has earned a jump past { $bid }.
   *[false] the rule does not jump to { $bid }.
}
thumb-miscounted = It is not { $said }. { $why }
thumb-over-limit = { $why } In this seat your limit is { $limit }, and { $bid } is above it.
thumb-within-limit = { $why } In this seat your limit is { $limit }, which is enough for a bid.
thumb-lowest-bid = The rule of thumb bids the minimum, and { $bid } is more than that.

## Discarding and robbing, and the names of points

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
pedro-best-card = { $others_n ->
    [one] { $others } is about as good.
   *[other] { $others } are about as good.
}
pedro-point = { $point ->
    [five] the five
    [off-five] the off-five
    [ace] the ace
    [king] the king
    [jack] the jack
    [ten] the ten
    [two] the two
    [high] the point for high
    [low] the point for low
   *[game] the point for game
}

## Face-up endings, and lines of play

pedro-ending-takes = With { $cards } your team takes { $points } of the { $left ->
    [1] 1 point
   *[other] { $left } points
} left, against the best defense.
pedro-show-start = { $best ->
    [true] Now the same deal with { $move }.
   *[false] Here is a typical way for the other cards to lie. First, with { $move }.
}
pedro-show-contract = { $seat ->
    [you] You win the bidding with { $bid } and name
    [left] Left wins the bidding with { $bid } and names
    [partner] Partner wins the bidding with { $bid } and names
   *[right] Right wins the bidding with { $bid } and names
} { $suit }. These are the hands after the draw.
pedro-show-bid = { $ours ->
    [true] We bid { $bid }
   *[false] They bid { $bid }
}
pedro-show-result = { $ours ->
    [true] Your team takes { $taken } and { $made ->
        [true] makes
       *[false] is set at
    }
   *[false] They take { $taken } and { $made ->
        [true] make
       *[false] are set at
    }
} { $bid }. The score: us { $us }, them { $them }.{ $match ->
    [won] {" "}You win the match.
    [lost] {" "}They win the match.
   *[on] {""}
}
pedro-step-led = { $seat ->
    [you] You lead { $card }.
    [left] Left leads { $card }.
    [partner] Partner leads { $card }.
   *[right] Right leads { $card }.
}
pedro-ending-costs = They get { $cards }, so your team takes { $points } in place of { $best }.
pedro-ending-hint = { $cards_n ->
    [0] Follow each of your cards to the last trick.
   *[other] It all turns on { $cards }. Which trick will it fall in?
}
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
pedro-figures-ending = What each card takes against the best defense
pedro-figures-tables = What each call is worth at each kind of table
pedro-column = { $column ->
    [move] Choice
    [value] Our score minus theirs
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
# The bidding chart.
pedro-chart-seat = { $dealing ->
    [true] As dealer
   *[false] Before the dealer
}
pedro-chart-higher = Over any higher bid
pedro-chart-spot = { $case ->
    [open] No bid yet
    [third] Two passes
    [stuck] Stuck
    [partner] Partner bid up to { $bid }
   *[other] They bid { $bid }
}
pedro-chart-holding = { $holding ->
    [ace-king-queen] Ace, king, queen and more
    [ace-king-long] Ace, king and two or more
    [ace-king] Ace, king and at most one more
    [ace-long] Ace and three or more
    [ace-third] Ace and two more
    [ace-short] Ace and at most one more
    [king-long] King and three or more
    [king-short] King and at most two more
    [long] Four or more, no ace or king
   *[weak] Anything less
}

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
