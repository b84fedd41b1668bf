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
    [3] These are the last cards. Assume that both others play against you.
    [4] These are the last cards. Play goes left, partner, right.
   *[other] These are the last cards.
} Find your best move: tap your card and any cards that it takes.
zandari-coach-their-hand = { $count ->
    [0] They have no cards left
   *[other] Their hand
}
zandari-coach-hand-of = { $whose ->
    [left] Hand on your left
    [partner] Your partner’s hand
   *[right] Hand on your right
}
zandari-coach-pile = { $whose ->
    [us] Your pile
    [left] Pile on your left
    [right] Pile on your right
   *[them] Their pile
}: { $cards ->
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
zandari-coach-costs = On average this leaves you { $points ->
    [one] { $points } point
   *[other] { $points } points
} worse off.
zandari-coach-score = { $theirs_n ->
    [one] { $ours } for you and { $theirs } for them
   *[other] { $ours } for you, against { $theirs } for the others
}
zandari-coach-deal-ends = With best play the deal ends { $score }.
zandari-coach-or-else = If you { $move }, it ends { $score }.
zandari-coach-deal-ends-worse = With best play the deal now ends { $score }. It could be { $best }.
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
zandari-coach-any = any { $ranks }
zandari-coach-with-best = with the best move
zandari-coach-with-move = if you { $move }
zandari-coach-odds = { $this }% of the time, against { $that }% { $other }
zandari-coach-average = { $this } { $unit ->
    [clubs] { $this ->
        [one] club
       *[other] clubs
    }
   *[cards] { $this ->
        [one] card
       *[other] cards
    }
} on average, against { $that } { $other }
zandari-coach-chance = { $whose ->
    [team] Your side wins
    [them] They win
   *[us] You win
} { $prize } { $figure }.
zandari-coach-chances = { $whose ->
    [team] Your side wins
    [them] They win
   *[us] You win
} { $prize } { $figure }, and { $second } { $this }% against { $that }%.
zandari-coach-they-capture = The next player captures { $figure }.
zandari-coach-they-win-next = The next player wins { $figure }.
zandari-coach-they-win-it = They win { $card } { $figure }.
zandari-coach-they-win-it-next = They win it before your next turn { $figure }.
zandari-coach-they-win-in-hand = In the rest of this hand they win { $figure }.
zandari-coach-card-captures = Your { $card } captures { $figure }.
zandari-coach-next-captures = Your next card captures { $figure }.
zandari-coach-card-wins = Your { $card } wins { $figure }.
zandari-coach-we-win-in-hand = In the rest of this hand you win { $figure }.
zandari-coach-card-wins-it = Your { $card } wins { $prize } { $figure }.
zandari-coach-partner-wins-next = Your partner’s next card wins { $figure }.
zandari-coach-partner-wins-it = Your partner wins it { $figure }.
zandari-coach-capture-last = You capture last { $figure }.
zandari-coach-read = The next player passed up a capture earlier in this hand, so probably holds no { $ranks }.
zandari-coach-not-enough = It does help you win { $prize }, but not enough.
zandari-coach-race-settled = { $unit ->
    [clubs] Extra clubs
   *[cards] Extra cards
} { $won ->
    [true] are no help now: that race is already decided.
   *[false] hardly help now: that race is all but decided.
}
zandari-coach-goes-to-them = They end up with { $prize }.
zandari-coach-final-count = { $unit ->
    [clubs] The clubs
   *[cards] The cards
} end { $ours } for you against { $theirs }, instead of { $best } against { $others }.
zandari-coach-habit = A good habit: { $habit ->
    [points] put a point card in your pile as soon as you can.
    [jack] when it is close, keep the jack for a richer table.
    [hold] hold a point card back while it may still capture.
    [capture] when it is close, take what is there.
    [cards] when it is close, take more cards.
    [clubs] pick the capture with more clubs.
    [guard] leave nothing for a point card that is still out.
    [pair] lay one of a pair, so that the other can take it back.
    [chances] leave a table that few unseen cards can take from.
    [spare] when you must lay a card, keep your clubs.
    [keep] keep a card that is likely to capture later.
   *[prepare] leave something that your next card can take.
}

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

## Ideas. Each is told three ways: missed, seen, and as a hint.

take-the-point-card = You leave { $prize } on the table. It is worth a point, and you can take it now.
take-the-point-card-seen = That takes { $prize }, which is worth a point by itself.
take-the-point-card-hint = One card on the table is worth a point by itself.

bring-the-point-card-home = Your { $prize } scores only from your pile, and it can capture now. That chance may not come again.
bring-the-point-card-home-seen = That brings { $prize } home to your pile, where its point is safe.
bring-the-point-card-home-hint = One of your cards is worth a point. Can it reach your pile now?

small-one-to-empty-table = The table is empty, so this is the moment for { $prize }. Alone there, only a two or a jack can take it at once.
small-one-to-empty-table-seen = Alone on the table, { $prize } can be taken at once only by a two or a jack. Anyone else must add a card, which may let your side take it back.
small-one-to-empty-table-hint = The table is empty. Which of your cards is safest when it lies alone?

hold-the-point-card = { $prize } takes nothing, so it stays on the table for them to win. It is worth a point: hold it back for now.
hold-the-point-card-seen = You hold { $prize } back. Laid down now, it could give them a point.
hold-the-point-card-hint = One of your cards is worth a point. What happens to it if it takes nothing?
lay-the-point-card = Your { $prize } must be played in this hand, and it is not likely to find a safer moment than this one.
lay-the-point-card-seen = Your { $prize } must be played in this hand, and this is the safer moment.
lay-the-point-card-hint = Your point card must be played in this hand. Will a later turn be any safer?

guard-the-big-one = You leave { $bait } on the table while { $prize } is still out. It can capture there and score its point.
guard-the-big-one-seen = { $prize } is still out, and you leave it nothing to take: no ten, and no cards that add up to ten.
guard-the-big-one-hint = { $prize } is still out. What could it take after your move?

leave-no-two = You leave { $bait } on the table while { $prize } is still out. It can capture there and score its point.
leave-no-two-seen = { $prize } is still out, and you leave it nothing to take.
leave-no-two-hint = { $prize } is still out. What could it take after your move?

shield-the-point-card = That makes { $prize } easier for them to take: { $taker } could take { $takes }.
shield-the-point-card-seen = { $prize } stays on the table, and you leave them few ways to take it.
shield-the-point-card-hint = Which cards could take { $prize } after your move?

set-up-the-point-card = { $why ->
    [plan] That passes up a way to win { $prize }. Another move leaves your { $taker } a capture that wins it.
    [keep] That spends { $taker }, which would catch { $prize } later in this hand{ $often ->
        [100] .
       *[other] {" "}{ $often }% of the time.
    }
   *[later] That leaves your { $prize } less chance to capture later in this hand.
}
set-up-the-point-card-seen = { $why ->
    [plan] That prepares a point. If the cards stay there, your { $taker } can take { $takes }.
    [keep] You keep { $taker }, which may still catch { $prize } in this hand.
   *[later] That gives your { $prize } a better chance to capture later in this hand.
}
set-up-the-point-card-hint = Think one turn ahead. How could { $prize } reach your pile?

win-the-last-capture = { $rest_n ->
    [0] That makes it easier for them to capture last, and so to get what is left on the table.
   *[other] That lets them capture last, so they also get { $rest } from the table.
}
win-the-last-capture-seen = { $rest_n ->
    [0] That plays for the last capture, which also wins what is left on the table.
   *[other] This way your side captures last, so what is left on the table cannot go to them.
}
win-the-last-capture-hint = Whoever captures last gets the rest of the table. Who will that be?

jack-needs-a-table = On an empty table { $jack } takes nothing. Keep it until there are cards to take.
jack-needs-a-table-seen = You keep { $jack }. On an empty table it would take nothing.
jack-needs-a-table-hint = What does a jack take from an empty table?

keep-the-jack = { $count ->
    [0] You spend { $jack } on an empty table.
    [one] You spend { $jack } on a single card.
   *[other] You spend { $jack } on { $count } cards.
} { $why ->
    [prize] Kept, it catches { $prize } later in this hand{ $often ->
        [100] .
       *[other] {" "}{ $often }% of the time.
    }
    [spare] Another of your cards can capture now, which saves the jack for a second capture.
    [sure] Kept, it takes { $later } later in this hand.
   *[more] Kept, it takes { $later } on average later in this hand.
}
keep-the-jack-seen = { $why ->
    [prize] You keep { $jack }, which can catch { $prize } later in this hand.
    [spare] You capture without { $jack }, which saves it for a second capture.
    [sure] You keep { $jack }, which takes { $later } cards later in this hand instead of { $count } now.
   *[more] You keep { $jack }, which takes { $later } cards on average later in this hand, instead of { $count } now.
}
keep-the-jack-hint = A jack can capture on any turn. Does it have to be this one?

use-the-jack = This is the moment for { $jack }: it takes { $count ->
    [one] a card
   *[other] { $count } cards
} now. If you wait, they pick first, and it takes { $sure ->
    [true] { $later }.
   *[false] only { $later } on average.
}
use-the-jack-seen = { $jack } clears the table before they can take from it.
use-the-jack-hint = What could they take if you leave these cards on the table?

take-the-clubs = { $ours ->
    [0] That wins no club, and another move wins { $extra }.
    [one] That wins one club, and another move wins { $more }, with { $extra }.
   *[other] That wins { $ours } clubs, and another move wins { $more }, with { $extra }.
}
take-the-clubs-seen = { $more ->
    [one] That wins a club,
   *[other] That wins { $more } clubs,
} and most clubs is worth a point.
take-the-clubs-hint = Most clubs is worth a point. Count the clubs that each move wins.

take-what-is-there = { $card } takes nothing, and you could take { $takes } now. If you wait, they { $takes_n ->
    [one] take it
   *[other] take from those cards
} first{ $gone ->
    [100] .
   *[other] {" "}{ $gone }% of the time.
}
take-what-is-there-seen = That puts { $more } cards in your pile while they are there to take.
take-what-is-there-hint = Try each of your cards against the table. Which can capture?

take-more-cards = That puts { $ours } cards in your pile, and another move puts { $more } there.
take-more-cards-seen = That puts { $more } cards in your pile, and most cards is worth 2 points.
take-more-cards-hint = Most cards is worth 2 points. Look for a bigger capture.

hold-your-clubs = You lay a club, { $card }, where they can win it.
hold-your-clubs-seen = You keep { $card } off the table for now. Most clubs is worth a point.
hold-your-clubs-hint = Most clubs is worth a point. Which card can you best spare?

leave-them-little = That leaves more for the next player: { $taker } takes { $takes }.
leave-them-little-seen = That leaves less on the table that the next player can take.
leave-them-little-hint = Look at what each move leaves. What could the next player take?

leave-fewer-chances = That lets the next player capture with { $takers }.
leave-fewer-chances-seen = { $fewer ->
    [0] Now only a jack could capture: no other card that they may hold fits the table.
   *[other] That leaves the next player fewer chances: it gives nothing to { $takers }.
}
leave-fewer-chances-hint = Which ranks are still out? Leave a table that few of them can take from.

set-up-a-capture = { $why ->
    [keep] You give up { $taker }, which would capture later in this hand { $often }% of the time. { $seldom ->
        [0] Lay a card that never would.
       *[other] Lay a card that would do so only { $seldom }% of the time.
    }
    [sure] You give up { $taker }, which would capture later in this hand. Lay a card that would not.
    [spent] You play { $taker } too soon. Another card, played first, leaves it a better capture.
    [needed] That takes { $needed }, which your { $taker } needs for a capture of its own.
    [order] That leaves nothing for your next card. Another move captures now and leaves you a second capture.
   *[plan] That leaves less for your own next turn. Another move has a capture ready for your { $taker }.
}
set-up-a-capture-seen = { $why ->
    [keep] You keep { $taker }, which captures later in this hand { $often }% of the time. { $seldom ->
        [0] The card that you lay never would.
       *[other] The card that you lay would do so only { $seldom }% of the time.
    }
    [sure] You keep { $taker }, which captures later in this hand.
   *[plan] That prepares your next turn. If the cards stay there, your { $taker } can take { $takes }.
}
set-up-a-capture-hint = Think one turn ahead. What could your other cards take then?

let-the-capture-wait = There is no hurry to take { $takes }: your { $card } { $still ->
    [100] can do that later.
   *[other] still gets that capture later { $still }% of the time.
} { $urgent_n ->
    [0] Play another card first.
   *[other] It is more urgent to take { $urgent }, { $gone ->
        [100] or they will.
       *[other] or they get there first { $gone }% of the time.
    }
}
let-the-capture-wait-seen = { $urgent_n ->
    [0] There is no hurry to take { $takes }. You save that capture for a later turn.
   *[other] You take { $urgent } before they can. Taking { $takes } is the capture that can wait.
}
let-the-capture-wait-hint = You can capture now. Could they spoil that capture if you waited?
play-for-partner = { $why ->
    [prize] That gives your partner less chance to win { $prize }.
    [plan] That leaves your partner less chance to win { $prize }. Another move sets up a capture for { $taker }.
   *[capture] That leaves less for your partner. After another move, your partner can capture with { $taker }.
}
play-for-partner-seen = { $why ->
    [prize] That gives your partner a chance to win { $prize }.
    [plan] That sets up your partner to win { $prize }: { $taker } takes { $takes }.
   *[capture] That leaves something for your partner: { $taker } takes { $takes }.
}
play-for-partner-hint = Your partner plays right after the next opponent. What could be left for your partner?

count-it-out = { $lost_n ->
    [0] Played out to the end, that move lets another player get ahead in the race for { $prize }.
   *[other] Played out to the end, that move loses { $lost }, which the best move wins.
}
count-it-out-seen = { $lost_n ->
    [0] Played out to the end, this move does best in the race for { $prize }.
   *[other] Played out to the end, this move wins { $lost }, and that decides who gets { $prize }.
}
count-it-out-hint = The fight is for { $prize }. Follow each move to the last card.

better-in-the-long-run = No single capture shows it, but that move hurts your chances for { $prize }.
better-in-the-long-run-seen = No single capture shows it, but this move helps your chances for { $prize }.
better-in-the-long-run-hint = What matters most here is the fight for { $prize }.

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
