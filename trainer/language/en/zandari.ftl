## The table

zandari-seat = { $seat ->
    [you] You
    [opponent] Opponent
    [left] Left
    [right] Right
   *[across] Across
}
zandari-seat-number = Seat { $number }
zandari-seat-phrase = { $seat ->
    [you] you
    [opponent] your opponent
    [left] the player on your left
    [right] the player on your right
   *[across] the player across from you
}
zandari-seat-number-phrase = seat { $number }
zandari-side = { $side ->
    [us] Us
    [them] Them
    [you] You
    [left] Left
   *[right] Right
}
row-played = You play
row-turned = Turned up at the cut
row-packet-tops = The top card of each packet
row-pile = { $side }: { $count ->
    [one] { $count } card
   *[other] { $count } cards
}
points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
points-two-sides = Us { $us }, them { $them }
points-three-sides = You { $you }, left { $left }, right { $right }
fact-stock = { $count ->
    [0] The stock is gone
    [one] { $count } card in the stock
   *[other] { $count } cards in the stock
}
fact-players = { $players } players
choice-take = Take
choice-stays = It takes nothing
choice-found-all = That is all of them
choice-play-move = Play

## Captures

ask-captures = { $form ->
    [which] You play { $card }. Which of these is legal?
    [all] Find every capture for { $card }. Tap the cards of one, add it, then look for the next.
   *[make] You play { $card }. Tap what it takes from the table.
}
takes-match = { $card } takes { $match }, a card of the same rank.
takes-sum = { $takes } make { $total }, so { $card } takes them.
takes-several = { $card } takes { $sets } all at once.
jack-clears = { $card } is a jack, so it takes the whole table: { $table }.
jack-dries = The table is empty, so { $card } takes nothing. It stays there, “dried”.
card-stays = { $kind ->
    [picture] { $card } takes only its own rank, and none is there. It stays on the table.
   *[number] Nothing matches { $card } or adds up to it, so it stays on the table.
}
captures-are = { $card } has { $count } captures to choose from{ $more ->
    [0] : { $sets }.
   *[other] , such as { $sets }.
}
set-with-set = { $first } with { $second }
also-legal = Taking { $sets } would be legal too.
hint-jack = A jack needs no matching card and no sum. How much does it take?
hint-picture = { $card } has no number. Look only for its own rank.
hint-number = { $card } counts { $worth }. Look for the same rank, or for number cards that add up to it. An ace on the table counts 1.
hint-capture-count = There are { $count } captures. Try single cards first, then pairs, then longer sums.

not-on-table = { $cards } { $cards_n ->
    [one] is
   *[other] are
} not on the table.
wrong-sum = { $takes_n ->
    [one] { $takes } counts { $total }, and your { $card } counts { $worth }. Take the same rank, or a sum of { $worth }.
   *[other] { $takes } make { $total }, and your { $card } counts { $worth }. The numbers must be equal.
}
one-set-only = { $takes } make { $total }, and your { $card } counts { $worth }. Take just one set: { $sets }.
two-sets = That is more than one capture, and { $card } makes only one. Choose { $sets }.
one-match-only = { $card } takes one matching card, not { $cards_n }. Choose just one of { $cards }.
sets-share-a-card = { $sets } each fit { $card }, but they share { $shared }. No card may count in two sets.
left-over-cards = { $good } fits your { $card }, but that leaves { $rest }, which counts { $total }, not { $worth }.
ace-is-one = { $takes } make 11, but at this table your { $card } counts only 1.
must-capture = A card that can capture must capture, and { $card } can take { $takes }.
picture-in-sum = Kings and queens have no number, so { $pictures } cannot be part of a sum for { $card }.
picture-takes-its-rank = { $card } has no number. It takes only its own rank, so it cannot take { $others }.
jack-takes-all = A jack takes the whole table, always. { $card } must take { $left } too.
jack-must-take = A jack cannot be laid beside other cards. { $card } must take the whole table.
dried-jack = { $jack } is a dried jack and has no number. Only another jack can take it, so your { $card } cannot.
missed-capture = { $found ->
    [one] That one is right
   *[other] Those { $found } are right
}, but { $left ->
    [one] there is one more: { $takes }.
   *[other] there are { $left } more, such as { $takes }.
}

ask-can-capture = Tap every card in your hand that can capture.
no-card-captures = No card of yours matches a table card or a sum. Whichever you play will stay.
hint-can-capture = { $count ->
    [0] Check each for a matching card, then for a sum. There may be none.
    [one] Just one of your cards can capture. Check each for a matching card, then for a sum.
   *[other] { $count } of your cards can capture. Check each for a matching card, then for a sum.
}
cannot-capture = One of those cannot capture. { $why }
overlooked-capture = You missed { $count ->
    [1] one
   *[other] { $count }
}. { $why }

## Tactics

ask-safe-card = An opponent may hold { $prize }. Leave it nothing to take: tap a card of yours and what it captures.
safe-move = { $takes_n ->
    [0] Lay down { $card }, and
   *[other] When { $card } takes { $takes },
} nothing on the table matches { $prize } or adds up to it.
hint-safe-card = Picture the table after each of your cards. Does anything on it make { $worth }?
leaves-a-ten = After { $card }, the table holds { $gift }{ $gift_n ->
    [one] .
   *[other] , which makes ten.
} { $prize } would take it and score its point.
leaves-a-two = After { $card }, the table holds { $gift }{ $gift_n ->
    [one] .
   *[other] , which makes two.
} { $prize } would take it and score its point.
against-a-prize = This must be { $small } or { $big }.
no-safe-move = Every move here leaves { $prize } something to take.

## Scoring

ask-score-piles = The deal is over. What does each side score?
hint-zandari-score = There are four prizes: most cards (2 points), most clubs, { $small } and { $big } (1 each). A tie wins nothing.
prize-most = { $what ->
    [cards] most cards
   *[clubs] most clubs
}
prize-card = the { $card }
prize-won = { CAP($prize) } ({ $most } to { $second }): { $points } for { $side }.
prize-card-won = { CAP($prize) }: 1 for { $side }.
zandari-for-side = { $side ->
    [us] us
    [them] them
    [you] you
    [left] the player on your left
   *[right] the player on your right
}
prize-tied = { CAP($prize) }: a tie at { $count }, so nobody scores it.
deal-scores = { $points }.
tie-scores-nothing = A tied prize is not split. { $why }
cards-score-two = Most cards is worth 2 points, not 1. { $why }
prize-missed = You left out a prize. { $why }
prize-to-wrong-side = One prize went to the wrong side. { $why }
five-points-at-most = That makes { $total } points, and a deal has at most 5.
piles-miscounted = The pile marked “{ $side }” does not score { $said }. { $won_n ->
    [0] It wins no prize at all.
   *[other] It wins { $won }, and nothing else.
}
pile-count = There must be two or three piles, not { $count }.
piles-incomplete = The piles must hold all 52 cards, and these hold { $count }. Among those missing: { $missing }.

ask-prizes = { $signal ->
    [cheeks] Your partner puffs both cheeks. Tap the card that this means.
    [tongue] Your partner shows the tip of the tongue. Tap the card that this means.
   *[none] Tap every card that is worth a point by itself.
}
the-two-prizes = Only two cards score by themselves: { $small }, the small one, and { $big }, the big one.
signal-means = { $signal ->
    [cheeks] Puffed cheeks mean the big one, { $card }.
   *[tongue] The tip of the tongue means the small one, { $card }.
}
not-a-prize = { $card } scores nothing by itself. { $suit_code ->
    [C] It only counts toward most cards and most clubs.
   *[other] It only counts toward most cards.
}
prize-card-missed = You missed { $card }, { $rank ->
    [2] the small one
   *[other] the big one
}. It is worth a point.
hint-prizes = There are two in the whole deck: a small club and a big diamond.
hint-signal = The bigger gesture means the bigger card.

ask-packets = You counted { $count ->
    [one] { $count } card
   *[other] { $count } cards
} into packets, closing one at each club. How many clubs do you have?
one-club-a-packet = Each club closes one packet. { $count ->
    [0] No packet has a club on top, so you have no clubs.
    [one] One packet has a club on top, so you have one club.
   *[other] { $count } packets have a club on top, so you have { $count } clubs.
}
last-packet-no-club = The last packet has { $card } on top. Those are just the cards left over, with no club among them.
hint-packets = Look at the suit of each top card, especially the last one.

ask-match = The deal has been scored. Who has won the match?
choice-another-deal = Nobody yet: deal again
choice-side-wins = { $side }
hint-match = First ask who has { $target } or more. Then ask whether one of them is ahead of all the others.
target-not-reached = The match goes to { $target }, and the highest score is { $most }. Deal again.
tie-plays-on = The lead is shared at { $most }. A tie for highest means another deal, even past { $target }.
highest-wins = More than one side has reached { $target }, so the highest score wins. The match goes to { $side }, with { $most }.
target-reached = Only one side has reached { $target }, so the match goes to { $side }, with { $most }.
score-count = There must be two or three scores, not { $count }.

## The deal

ask-cut = You cut, and turn up these cards. Where { $jacks_n ->
    [one] does { $jacks } go
   *[other] do { $jacks } go
}, and how many cards are you then dealt?
choice-cut = { $to ->
    [table] On the table
    [cutter] In my hand
   *[bottom] Under the stock
}; I am dealt { $dealt }
hint-cut = The table never starts with a jack, and every hand starts with four cards.
cut-jack-to-cutter = A jack turned up at the cut goes into the cutter’s hand, so you keep { $jacks }.
cut-jack-to-bottom = At this table, a jack turned up at the cut goes under the stock, so you do not keep { $jacks }.
cutter-dealt-fewer = You already hold { $jacks }, so you are dealt { $dealt }, for a hand of four.
cutter-dealt-four = You hold no card yet, so you are dealt all { $dealt }.
cut-needs-four = The cut stops at four cards that are not jacks, and this has { $count }.
cut-has-no-jack = There is no jack here, so these four cards simply become the table.
cut-too-thin = The cut must leave at least { $least } cards in each part.

ask-next-hand = Everyone’s hand is empty. What does the dealer do?
ask-leftovers = The last card has been played. { $side ->
    [us] We
    [you] You
    [left] The player on your left
   *[them] They
} made the last capture. Who gets these cards?
choice-next-hand = { $what ->
    [four-each] Deals four each
    [two-each] Deals two each
    [new-table] Deals four each and a new table
    [us] We do
    [them] They do
    [you] I do
    [left] The player on my left
   *[nobody] Nobody
}
hint-next-hand = How many cards can each player get from the stock? Does anything happen to the table?
hint-leftovers = All 52 cards end in someone’s pile.
four-more-each = The stock still has { $stock } cards, so everyone gets four more.
last-two-each = Only { $stock } cards are left for { $players } players, so everyone gets two.
table-stays = The table stays as it is, with { $table }. Only the cut puts fresh cards on it.
leftovers-to-last-capture = Whoever captured last takes what is left{ $jacks_n ->
    [0] {""}
   *[other] , even a dried jack
}. So { $side ->
    [us] we get
    [you] you get
    [left] the player on your left gets
   *[them] they get
} { $table }.
bad-stock = With { $players } players, the stock between hands has { $known } cards.

ask-zandari-seat = { $who ->
    [cutter] Who cuts the deck?
    [first] Who plays the first card?
    [next-dealer] Who deals next?
   *[partner] Pick a player who is on your team.
}
hint-zandari-seats = { $who ->
    [cutter] Find the dealer, then go one seat counterclockwise.
    [partner] Your two neighbors are always opponents.
   *[other] Find the dealer, then go one seat clockwise.
}
right-of-dealer-cuts = The player on the dealer’s right cuts: the seat just before the dealer, going clockwise. Here that is { $seats }.
left-of-dealer-starts = The player on the dealer’s left starts: the next seat clockwise. Here that is { $seats }.
zandari-deal-passes-left = The deal passes to the dealer’s left: the next seat clockwise. Here that is { $seats }.
teams-sit-alternately = The two teams sit alternately, so every second seat is on your team. Here that is { $seats }.
no-partners = With { $players } players, everyone plays alone.

## Drills of memory

row-zandari-memory-played = Card played
zandari-memory-watch = Watch this deal from its first table. { $about ->
    [jacks] Count the jacks that are played.
    [clubs] Count the clubs that go to { $teams ->
        [true] your team’s pile.
       *[false] your pile.
    }
    [cards] Count the cards that go to { $teams ->
        [true] your team’s pile.
       *[false] your pile.
    }
   *[other] Keep track of { $card }.
}
zandari-memory-player = { $ours ->
    [true] a partner
   *[false] an opponent
}
zandari-memory-lays = { CAP($who) } { $you ->
    [true] lay
   *[false] lays
} down { $card }.
zandari-memory-does = { CAP($who) } { $you ->
    [true] take
   *[false] takes
} { $takes } with { $card }.
zandari-memory-did = { $you ->
    [true] You
   *[false] { CAP($who) }
} took { $takes } with { $card }.
ask-zandari-memory-count = { $about ->
    [jacks] How many jacks have been played?
    [clubs] How many clubs are in { $teams ->
        [true] your team’s pile?
       *[false] your pile?
    }
    [cards] How many cards are in { $teams ->
        [true] your team’s pile?
       *[false] your pile?
    }
   *[other] Where is { $card } now?
}
choice-zandari-memory = { $place ->
    [out] Still out: not played yet
    [table] On the table
    [us] In your pile
    [left] In the pile on your left
    [right] In the pile on your right
   *[them] In their pile
}
hint-zandari-memory = { $about ->
    [jacks] Think back to each time that the table was cleared. Was it a jack?
    [clubs] Go through your captures in order. The card that made each one counts too.
    [cards] Go through your captures in order. The card that made each one counts too.
   *[other] A point card can make a capture, be taken in a set, or go with a jack. Think back to the early plays.
}
hint-zandari-memory-halfway = Halfway through, just after { $card } was played, { $about ->
    [jacks] the count of jacks was { $count }.
    [clubs] your count of clubs was { $count }.
    [cards] your count of cards was { $count }.
   *[other] { $place ->
        [table] the point card lay on the table.
       *[out] the point card was still out.
    }
} What happened after that?
zandari-memory-jacks = { $jacks_n ->
    [0] No jack has been played, so all four are still out.
    [1] One jack has been played, { $jacks }, so three are still out.
    [4] All four jacks have been played: { $jacks }.
   *[other] { $jacks_n } jacks have been played: { $jacks }. That leaves { $left } still out.
}
zandari-memory-clubs = { $clubs_n ->
    [0] None of your captures had a club in it.
    [one] Your pile has one club, { $clubs }.
   *[other] Your pile has { $clubs_n } clubs: { $clubs }.
}
zandari-memory-haul = { $count } with { $card }
zandari-memory-cards = { $count ->
    [0] You have made no capture, so your pile is empty.
   *[other] Your pile has { $count } cards. Counting the card played, you won { $each }.
}
zandari-memory-place = { $place ->
    [out] { $card } has not been played, so it is still out: in a hand or in the stock.
    [table] { $card } is lying on the table.
    [us] { $card } is in your pile.
    [left] { $card } is in the pile on your left.
    [right] { $card } is in the pile on your right.
   *[them] { $card } is in their pile.
}
zandari-memory-off = { $few ->
    [true] That is too few.
   *[false] That is too many.
}
jacks-miscounted = { zandari-memory-off } { $why }
clubs-miscounted = { zandari-memory-off } { $why }
cards-miscounted = { zandari-memory-off } { $why }
played-club-counts = A club that makes a capture goes to your pile too, so count { $played }. { $why }
played-card-counts = The card that makes a capture goes to your pile too, so count { $played }. { $why }
point-card-misplaced = { $where }{ $how_n ->
    [0] {""}
   *[other] {" "}{ $how }
}
zandari-memory-not-plays = “{ $text }” is not a list of plays. Write them in order, like [7H, 9S takes 4D 5C].
zandari-memory-length = A drill has from 1 to { $most } plays, and this has { $count }.
zandari-memory-opening = A deal opens with four cards on the table, and none of them is a jack.
zandari-memory-illegal = Play { $number } breaks a rule. { $why }
