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
slot-zandari-coach-our-pile = Your pile
slot-zandari-coach-their-pile = Their pile
slot-zandari-coach-left-pile = Pile on your left
slot-zandari-coach-right-pile = Pile on your right
slot-zandari-coach-last-capture = Who captured last

## On the table

zandari-coach-best-capture-prompt = What is your best move? Tap your card and any cards that it takes.
zandari-coach-endgame-prompt = These are the last cards. Find your best move: tap your card and any cards that it takes.
zandari-coach-their-hand = { $count ->
    [0] They have no cards left
   *[other] Their hand
}
zandari-coach-their-card = Their card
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
zandari-coach-as-good = It is about as good to { $move }.
zandari-coach-only-move = This is your only move.
zandari-coach-all-close = There is little to choose between your moves here.
zandari-coach-all-equal = Every move here leads to the same score.
zandari-coach-costs = { $points ->
    [one] On average it costs you about { $points } point.
   *[other] On average it costs you about { $points } points.
}
zandari-coach-score = { $theirs_n ->
    [one] { $ours } for you and { $theirs } for them
   *[other] { $ours } for you, against { $theirs } for the others
}
zandari-coach-deal-ends = With best play the deal ends { $score }.
zandari-coach-deal-ends-worse = With best play the deal now ends { $score }. It could be { $best }.
zandari-coach-prize = { $prize ->
    [cards] most cards
    [clubs] most clubs
    [small] the 2♣
   *[big] the 10♦
}

zandari-coach-figures = { $deals ->
    [0] Each move, with best play to the end
   *[other] Each move, tried on { $deals } deals of the unseen cards
}
zandari-coach-column-move = Move
zandari-coach-column-lead = Your points less theirs
zandari-coach-column-grade = Grade

## The line that punishes a move

zandari-coach-step-takes = { $whose ->
    [us] You take { $takes } with { $card }.
   *[them] They take { $takes } with { $card }.
}
zandari-coach-step-stays = { $whose ->
    [us] You lay down { $card }.
   *[them] They lay down { $card }.
}
zandari-coach-step-suppose = If the next player holds { $card }, it takes { $takes }.
zandari-coach-step-leftovers = { $whose ->
    [us] You captured last, so you get { $rest }.
   *[them] They captured last, so they get { $rest }.
} The deal ends { $score }.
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

guard-the-big-one = You leave { $bait } on the table while { $prize } is still out. It can capture there and score its point.
guard-the-big-one-seen = { $prize } is still out, and you leave it nothing to take: no ten, and no cards that add up to ten.
guard-the-big-one-hint = { $prize } is still out. What could it take after your move?

leave-no-two = You leave { $bait } on the table while { $prize } is still out. It can capture there and score its point.
leave-no-two-seen = { $prize } is still out, and you leave it nothing to take.
leave-no-two-hint = { $prize } is still out. What could it take after your move?

shield-the-point-card = That makes { $prize } easier for them to take: { $taker } could take { $takes }.
shield-the-point-card-seen = { $prize } stays on the table, and you leave them few ways to take it.
shield-the-point-card-hint = Which cards could take { $prize } after your move?

set-up-the-point-card = That gives you no way to win { $prize } on your next turn. Another move prepares one.
set-up-the-point-card-seen = That prepares a point. If the cards stay there, your { $taker } can take { $takes }.
set-up-the-point-card-hint = Think one turn ahead. How could { $prize } reach your pile?

win-the-last-capture = That lets them capture last, so they also get { $rest } from the table.
win-the-last-capture-seen = This way you capture last, so what is left on the table cannot go to them.
win-the-last-capture-hint = Whoever captures last gets the rest of the table. Who will that be?

jack-needs-a-table = On an empty table { $jack } takes nothing. Keep it until there are cards to take.
jack-needs-a-table-seen = You keep { $jack }. On an empty table it would take nothing.
jack-needs-a-table-hint = What does a jack take from an empty table?

keep-the-jack = { $count ->
    [one] You spend { $jack } on a single card.
   *[other] You spend { $jack } on { $count } cards.
} Keep the jack: it can do more for you later in this hand.
keep-the-jack-seen = You keep { $jack }, which can do more for you later in this hand.
keep-the-jack-hint = A jack can capture on any turn. Does it have to be this one?

use-the-jack = This is the moment for { $jack }. If you wait, they get the first pick of this table.
use-the-jack-seen = { $jack } clears the table before they can take from it.
use-the-jack-hint = What could they take if you leave these cards on the table?

take-the-clubs = { $ours ->
    [0] That wins no club, and another move wins { $more }.
    [one] That wins one club, and another move wins { $more }.
   *[other] That wins { $ours } clubs, and another move wins { $more }.
} Most clubs is worth a point.
take-the-clubs-seen = { $more ->
    [one] That wins a club,
   *[other] That wins { $more } clubs,
} and most clubs is worth a point.
take-the-clubs-hint = Most clubs is worth a point. Count the clubs that each move wins.

take-what-is-there = { $card } takes nothing, and another of your cards can capture now. That capture may be gone by your next turn.
take-what-is-there-seen = That puts { $more } cards in your pile while they are there to take.
take-what-is-there-hint = Try each of your cards against the table. Which can capture?

take-more-cards = That puts { $ours } cards in your pile, and another move puts { $more } there. Most cards is worth 2 points.
take-more-cards-seen = That puts { $more } cards in your pile, and most cards is worth 2 points.
take-more-cards-hint = Most cards is worth 2 points. Look for a bigger capture.

hold-your-clubs = { $card } is a club, and you lay it where they can win it. Most clubs is worth a point.
hold-your-clubs-seen = You keep { $card } off the table for now. Most clubs is worth a point.
hold-your-clubs-hint = Most clubs is worth a point. Which card can you best spare?

leave-them-little = That leaves too much for the next player, who could take { $takes } with { $taker }.
leave-them-little-seen = That leaves less on the table that the next player can take.
leave-them-little-hint = Look at what each move leaves. What could the next player take?

leave-fewer-chances = Jacks aside, { $count } of the cards you have not seen could capture after that. { $fewer ->
    [0] A better move leaves them nothing.
   *[other] With a better move, only { $fewer } could.
}
leave-fewer-chances-seen = { $fewer ->
    [0] Now only a jack can capture: no other card that is still out fits the table.
   *[other] That gives them few chances. Jacks aside, only { $fewer } of the cards you have not seen can capture.
}
leave-fewer-chances-hint = Which ranks are still out? Leave a table that few of them can take from.

set-up-a-capture = That leaves little for your own next card. Another move prepares a capture.
set-up-a-capture-seen = That prepares your next turn. If the cards stay there, your { $taker } can take { $takes }.
set-up-a-capture-hint = Think one turn ahead. What could your other cards take then?

let-the-capture-wait = There is no hurry to take { $takes }. Your { $card } can do that later, so play another card first.
let-the-capture-wait-seen = There is no hurry to take { $takes }. You save that capture for a later turn.
let-the-capture-wait-hint = You can capture now. Could they spoil that capture if you waited?

count-it-out = Played out to the end, that move does worse in the fight for { $prize }.
count-it-out-seen = Played out to the end, this move does best in the fight for { $prize }.
count-it-out-hint = The fight is for { $prize }. Follow each move to the last card.

better-in-the-long-run = Over many deals of the unseen cards, that move does worse in the fight for { $prize }.
better-in-the-long-run-seen = Over many deals of the unseen cards, this move does well in the fight for { $prize }.
better-in-the-long-run-hint = What matters most here is the fight for { $prize }.

## Positions that cannot be

zandari-coach-not-a-move = Write a move as its card and what it takes, such as {"{"}card: 7H, takes: 3S 4D{"}"}.
zandari-coach-two-of-each = “{ $name }” needs exactly two items: yours, then theirs.
zandari-coach-uneven-hands = On your turn they hold as many cards as you, or one fewer. Here you hold { $ours } and they hold { $theirs }.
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
