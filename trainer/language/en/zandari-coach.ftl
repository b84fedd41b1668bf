## The questions and their themes

ask-zandari-best-capture = What is my best move?
ask-zandari-endgame = How do I play the last cards?

theme-zandari-best-capture = The best move
theme-zandari-best-capture-about = Several moves are legal. Find the one that wins most.
theme-zandari-point-cards = Winning the point cards
theme-zandari-point-cards-about = Get the 2♣ and the 10♦ safely into your pile.
theme-zandari-jack-timing = When to play the jack
theme-zandari-jack-timing-about = Keep it for a rich table, but do not wait too long.
theme-zandari-guard-the-points = Give no point away
theme-zandari-guard-the-points-about = Weigh the danger of the 10♦ and the 2♣ while they are out.
theme-zandari-look-ahead = What you leave behind
theme-zandari-look-ahead-about = Leave little for them, and something for your next card.
theme-zandari-endgame = The last hand
theme-zandari-endgame-about = Every card is known. Count it out to the end.
theme-zandari-last-capture = The last capture
theme-zandari-last-capture-about = Capture last, and the rest of the table is yours.

slot-zandari-coach-their-hand = Their hand
slot-zandari-coach-left-hand = Hand on your left
slot-zandari-coach-partner-hand = Your partner’s hand
slot-zandari-coach-right-hand = Hand on your right
slot-zandari-coach-our-pile = Your pile
slot-zandari-coach-their-pile = Their pile
slot-zandari-coach-left-pile = Pile on your left
slot-zandari-coach-right-pile = Pile on your right
slot-zandari-coach-last-capture = Who captured last

## On the table

zandari-coach-best-capture-prompt = What is your best move? Tap your card and any cards that it takes.
zandari-coach-endgame-prompt = { $players ->
    [3] The last cards. Both others play against you.
    [4] These are the last cards. Play goes left, partner, right.
   *[other] These are the last cards.
} Find your best move: tap your card and any cards that it takes.
zandari-coach-whose-pile = { $whose ->
    [us] Your pile
    [left] Pile on your left
    [right] Pile on your right
   *[them] Their pile
}
zandari-coach-pile = { zandari-coach-whose-pile }: { $cards ->
    [one] { $cards } card
   *[other] { $cards } cards
}, { $clubs ->
    [one] { $clubs } club
   *[other] { $clubs } clubs
}
zandari-coach-pile-with = { zandari-coach-pile }, with { $held }
zandari-coach-last-capture = { $whose ->
    [us] You captured last
    [left] The player on your left captured last
    [right] The player on your right captured last
   *[them] They captured last
}
zandari-coach-you-dealt = You dealt
zandari-coach-your-place = You are player { $place } of { $players }; the dealer is last
zandari-coach-earlier = Earlier in this hand: { $moves }
zandari-coach-then = { $first } { $then }
zandari-coach-holds = { $whose ->
    [next] The next player holds { $cards }
    [partner] A partner holds { $cards }
   *[opponent] An opponent holds { $cards }
}
zandari-coach-bottom = Bottom of the stock: { $cards }

## Verdicts

zandari-coach-move = { $count ->
    [0] lay down { $card }
   *[other] take { $takes } with { $card }
}
zandari-coach-move-short = { $count ->
    [0] { $card } stays
   *[other] { $card } takes { $takes }
}
zandari-coach-best-is = The best move is to { $move }.
zandari-coach-better-is = It is better to { $move }.
zandari-coach-as-good = It is a close call, with a slight edge if you { $move }.
zandari-coach-only-move = This is your only move.
zandari-coach-all-close = Your moves are close here.
zandari-coach-all-equal = Every move here leads to the same score.
zandari-coach-score = { $theirs_n ->
    [one] { $ours } for you and { $theirs } for them
   *[other] { $ours } for you, against { $theirs } for the others
}
zandari-coach-prize = { $prize ->
    [cards] most cards
   *[clubs] most clubs
}
zandari-coach-rank = { $rank ->
    [14] ace
    [11] jack
    [12] queen
    [13] king
   *[other] { $rank }
}

zandari-coach-we-win = { $team ->
    [true] Your side wins
   *[false] You win
} { $prize }
zandari-coach-figures = { $deals ->
    [0] Each move, with best play to the end
   *[other] Each move, tried on { $deals } deals of the unseen cards
}
zandari-coach-column-move = Move
zandari-coach-column-lead = { $sides ->
    [3] Your points minus the others’ average
   *[other] Your points minus theirs
}
zandari-coach-column-grade = Grade

## Show me: one deal after each of two moves

zandari-coach-step-takes = { $whose ->
    [us] You take
    [left] Left takes
    [right] Right takes
    [partner] Your partner takes
    [teammate] A partner takes
    [opponent] An opponent takes
   *[them] They take
} { $takes } with { $card }.
zandari-coach-step-stays = { $whose ->
    [us] You lay
    [left] Left lays
    [right] Right lays
    [partner] Your partner lays
    [teammate] A partner lays
    [opponent] An opponent lays
   *[them] They lay
} down { $card }.
zandari-coach-show-suppose = Here is one typical way that it goes wrong. Suppose the cards lie like this. { $step }
zandari-coach-show-best = Now the best move, with the same cards. { $step }
zandari-coach-show-dealt = New cards are dealt. { $step }
zandari-coach-show-leftovers = { $whose ->
    [us] Your side captured last, so you get { $rest }.
    [left] Left captured last, and gets { $rest }.
    [right] Right captured last, and gets { $rest }.
   *[them] They captured last, so they get { $rest }.
} { $end }
zandari-coach-show-tally = In these moves your side won { $ours }. They won { $theirs }.
zandari-coach-haul = { $cards ->
    [0] nothing
   *[other] { $cards } cards ({ $clubs ->
        [0] no clubs
        [one] one club
       *[other] { $clubs } clubs
    })
}{ $held_n ->
    [0] {""}
   *[other] , including { $held }
}
zandari-coach-step-end = The deal ends { $score }.

## Positions that cannot be

zandari-coach-not-a-move = Write a move as its card and what it takes, such as {"{"}card: 7H, takes: 3S 4D{"}"}.
zandari-coach-two-of-each = { $name ->
    [hands] “hands” needs two, three or four items: yours, then the others’, clockwise.
   *[piles] “piles” needs one item for each side, yours first: three with three hands, and otherwise two.
}
zandari-coach-uneven-hands = On your turn the others hold as many cards as you, or one fewer if they have already played in this round. Here you hold { $ours } and they hold { $theirs }.
zandari-coach-cards-missing = The table, the hands and the piles must hold all 52 cards. { $count ->
    [one] { $some } is missing.
   *[other] { $count } are missing, including { $some }.
}
zandari-coach-too-many-piles = There is one pile for each side, so there can be at most { $most }.
zandari-coach-no-third-side = “right” is only for three players. Write “us” or “them”.
zandari-coach-no-such-seat = With { $players } players, the seat is a number from 1 (first to play) to { $players } (the dealer).
zandari-coach-no-such-stock = With { $players } players, the stock holds { $known } cards.
zandari-coach-no-such-turn = No turn of a deal fits these counts: { $held } in your hand, and { $played } on the table and in the piles. Check the cards, and the seat and the stock if you gave them.
zandari-coach-bottom-too-many = The stock has { $stock } cards, which is fewer than you list at its bottom.
zandari-coach-shown-too-many = “shown” lists more cards or more hands than the other players hold.
zandari-coach-not-moves = Write the earlier moves as a list of at most { $most }, such as [8S, 7H takes 3S 4D].
zandari-coach-earlier-too-many = “earlier” lists more moves than were made in this hand. Leave out those from before the cards were last dealt.
zandari-coach-earlier-astray = { $count ->
    [0] An earlier move lays down { $cards }, so it must be on the table, or be taken by a later move.
   *[other] An earlier move wins { $cards }, so each must be listed once in that side’s pile.
} The last move listed is that of the player on your right.
