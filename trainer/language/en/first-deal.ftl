## The first deal. A screen has one line, of at most 25 words.

first-title = Your first deal of { $game }
first-about = Learn the rules as you play.
first-continue = Finish your first deal
first-try-again = Try again
first-habits = Three good habits
first-for-real = Play for real
first-again = Do the first deal again
first-together = { $first } { $then }
read-aloud = Read aloud

## Žandari

first-zandari-match = Win cards from the table. Tap your { $card }: it takes its twin, { $match }.
first-zandari-stays = { $card } takes nothing, so it is laid down on the table.
first-zandari-sum = Sums work too{ $ace ->
    [true] , and an ace is 1
   *[false] {""}
}. Tap { $card }, then { $takes }, then Play.
first-zandari-one-capture = { $card } takes { $one } or { $other }, never both. You choose.
first-zandari-several = At this table { $card } may take { $takes } all at once.
first-zandari-ace-eleven = At this table an ace may also count 11.
first-zandari-picture = Kings and queens have no number. They take only their twin.
first-zandari-jack = { $card } is a jack: it takes the whole table.{ $to_play ->
    [true] {" "}Tap it, then Play.
   *[false] {""}
}
first-zandari-leftovers = After the last card, whoever took last gets the leftovers.
first-zandari-dealing = Now a whole deal. The deck is cut: { $table } cards to the table, { $hand } each.
first-zandari-teams = Every second player is your partner. You share one pile.
first-zandari-most-cards = Take what you can: most cards in a deal scores 2 points.
first-zandari-lay = { $card } takes nothing. To lay it down, tap it, then Play.
first-zandari-must = Play any card you like. But if that card can take, it must.
first-zandari-most-clubs = { $club } is taken. Most clubs (♣) taken scores 1 point.
first-zandari-point-cards = { $cards } score 1 point each.{ $takes_n ->
    [0] {""}
   *[other] {" "}Try taking { $takes } with { $card }.
}
first-zandari-new-hands = Everyone gets { $count } more cards from the stock, until it runs out. The table stays.
first-zandari-target = Deals add up: first to { $target } wins the match.
first-zandari-habit-keep-the-jack = Save your only jack for a crowded table.
first-zandari-habit-hold-the-point-card = Avoid laying { $big }, or jacks on empty tables.

## Pedro

first-pedro-trick = Everyone plays one card: a trick. { $lead } came first, so the highest card of its suit wins. Aces are highest: tap { $card }.
first-pedro-team = Your team wins the trick! Your partner sits opposite you.
first-pedro-lead = The winner leads: plays first to the next trick. Try { $card }.
first-pedro-trumps = { CAP($suit) } are trumps this time. A trump beats every other suit, so { $card } wins.
first-pedro-trump-led = When a trump is led, you must play a trump if you have one. The highest trump wins.
first-pedro-follow = { $follow ->
    [strict] When a non-trump is led, play that suit if you can. If you cannot, play anything.
    [free] When a non-trump is led, you may play any card.
   *[or-trump] When a non-trump is led, play that suit or a trump. Without that suit, play anything.
}
first-pedro-off-five = The other five of the same color, { $five }, is a trump too, just below { $own }.
first-pedro-new-off-five = { CAP($suit) } are trumps, so { $five } is one too.
first-pedro-points = Only trumps score. { $fives }: 5 points{ $fives_n ->
    [one] {""}
   *[other] {" "}each
}. { $ones }: 1 each. Up to { $total } a deal.
first-pedro-high-low = { $fives } scores 5. The jack of trumps, the highest trump played and the lowest score 1 each.
first-pedro-game = One more point, “game”, goes to the team with the better count of tens, aces and face cards.
first-pedro-dealing = Now a whole deal, with hidden cards. Everyone gets { $count }.
first-pedro-bids = First comes bidding. A bid promises how many points your team will take.
first-pedro-equals = At this table the dealer may win the bidding by equaling the highest bid.
first-pedro-call = Everyone gets one turn: pass, or bid higher, from { $least } up. { $call ->
    [pass] Here, pass.
   *[other] High cards in one suit are strong: try { $call }.
}
first-pedro-name = The highest bidder chooses trumps. { $you ->
    [true] Choose your strongest suit: { $suit }.
   *[false] This time: { $suit }.
}
first-pedro-discard = { $kept ->
    [any] Discard the cards that you do not want, but never one that scores.
    [some] Keep your trumps. Discard the rest, or keep some, up to { $size } cards in all.
   *[none] Everyone discards all cards that are not trumps.
}
first-pedro-draw = Everyone is dealt back up to { $size } cards.{ $robbing ->
    [true] {" "}The dealer “robs the pack”: looks through the rest, and picks.
   *[false] {""}
}
first-pedro-first-lead = The highest bidder leads first{ $first ->
    [trump] , with a trump if possible
   *[any] {""}
}.{ $you ->
    [true] {" "}Try { $card }.
   *[false] {""}
}
first-pedro-five = Play { $card } when your team should win the trick: 5 points!
first-pedro-two = The two of trumps, { $card }, is special. It scores for whoever plays it, even in a lost trick.
first-pedro-set = { $scoring ->
    [difference] Had the bidders taken fewer than { $need }, the others would have scored the bid too.
   *[standard] With fewer than { $need }, the bidders would have been “set”, and scored minus { $need }.
}
first-pedro-target = Deals add up. { $ending ->
    [must-bid] To win, make your bid and have { $target }.
   *[other] First to { $target } wins the match.
}
first-pedro-habit-bid-limit = Bid only what your best suit can win.
first-pedro-habit-name-count = Make a long, high suit trumps.
first-pedro-habit-five-home = Play your five when your team is sure to win.

## Rare rules, each told once. Their ids are stored.

rare-dried-jack = { $jack } met an empty table, so it stays, “dried”. Only another jack, or the end of the deal, takes it.
rare-cut-jack = A jack may not start on the table. It goes { $goes ->
    [bottom] under the stock.
   *[cutter] to whoever cut the deck.
}
rare-stuck-dealer = When the other three pass, the dealer is stuck, and must bid at least { $least }.
rare-burying = Whoever holds more than { $size } cards buries the extra ones under their first card. Cards that score cannot be buried.
rare-going-out = Both teams began this hand { $close }. So whoever bids and makes it goes out, and wins the match.
