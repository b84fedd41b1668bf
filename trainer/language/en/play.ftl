## Before a game

play-title = Play { $game }
play-waiting = The coach is getting ready. The first time after installing, this can take a minute or two.
play-length = How long?
play-length-is = { $value ->
    [match] A whole match
   *[deal] One deal
}
play-level = The other players
play-level-is = { $value ->
    [expert] Expert
    [club] Club
   *[beginner] Beginner
}
play-coach = The coach
play-coach-is = { $value ->
    [off] Off
    [talk] Talk me through
   *[warn] Warn me
}
play-speed = Speed
play-speed-is = { $value ->
    [slow] Slow
    [fast] Fast
    [instant] At once
   *[normal] Normal
}
play-players = { $count } players
play-change-rules = { $rules }. Tap to change.
play-start = Deal the cards
play-replaces = You have a game in progress. A new one takes its place.
play-resume = Back to my game
play-first-title = Your first deal
play-first-start = Start the first deal
play-saved-newer = Your saved game comes from another version of Card Trainer, and this one cannot read it. A new game takes its place.
play-saved-damaged = Your saved game is damaged and cannot go on. A new game takes its place.
play-moved-on = This game has moved on in another window. Here is where it stands now.

## At the table

play-score = Score: us { $us }, them { $them } · to { $target }
play-deals = { $you ->
    [true] You deal { $count } cards each.
   *[false] { $who } deals { $count } cards each.
}
play-skip = Skip ahead
play-go-on = Next
play-hint = Hint
play-show-me = Show me
play-look-back = Last cards won
play-earlier = Earlier: { $event }
play-return = Back to the game
play-settings = Settings
play-new = Set up another game
play-rules-later = A game keeps the rules that it began with. The rules at the top apply to your next one.
play-not-allowed = The rules do not allow that
play-warning = Are you sure?
play-take-back = Take it back
play-play-anyway = Keep my move
play-remark = { $grade ->
    [best] Well played.
   *[fine] That is a good move too.
}

## The end of a deal

play-deal-over = { $result ->
    [won] You win this deal!
    [lost] You lose this deal.
   *[level] This deal is a tie.
}
play-match-over = { $won ->
    [true] You win the match!
   *[false] You lose the match.
}
play-deal-total = { $points } on this deal.
play-match-score = { $others_n ->
    [one] In the match we now have { $us }, and they have { $others }.
   *[other] In the match you now have { $us }, and the others have { $others }.
}
play-next-deal = Next deal
play-again = Play again
play-review = Review this deal

## The review

play-review-title = Review of the deal
play-review-tally = { $errors ->
    [0] The coach finds no mistake in your play.
    [one] The coach would change one of your { $decisions } decisions.
   *[other] The coach would change { $errors } of your { $decisions } decisions.
} Each move is judged only by what you could know then.
play-review-errors = The costliest first
play-review-move = Move { $number }: { $move }
play-review-unlucky = Bad luck, not bad play
play-review-points = { $points ->
    [1] one point
   *[other] { $points } points
}
play-review-costs = { $grade }. On average it costs about { play-review-points }.
play-review-bad-luck = { $good ->
    [true] Your move was good, but what the others held and did next cost you about { play-review-points }. That is bad luck.
   *[false] You were unlucky as well: what came next cost you about { play-review-points }.
}
play-review-good-luck = { $good ->
    [true] Luck helped too: what came next gave you about { play-review-points }.
   *[false] Luck was on your side: what came next gave you back about { play-review-points }.
}
play-review-balance = Skill or luck?
play-review-cause = Where it came from
play-review-lead = Our points less theirs
play-review-expected = What your dealt cards were worth
play-review-cost = Your decisions
play-review-luck = All luck, good and bad, and the others’ play
play-review-result = The result
play-review-count = How it was scored
play-review-step = Step through it with all cards open
play-review-summary = Summary
play-review-back = Move before
play-review-on = Next move
play-review-mine = My next move
play-to-table = Back to the table
play-puzzle = Make it a puzzle
play-puzzle-saved = It is now among your mistakes to replay.
play-puzzle-added = Replay it in Puzzles

## Records

play-record = The record of this deal
play-record-save = Save it as a file
play-record-open = Replay a deal from its record
play-record-paste = Paste the record
play-record-replay = Replay it
play-record-file = Open a file
play-record-line = Line { $line }: { $cause }
play-record-too-large = A record may be at most { $kilobytes } KB, and holds one deal.
play-record-no-colon = “{ $text }” is not a line of a record. Each line has a name, a colon and a value.
play-record-version = This record has version { $version }, which this Card Trainer cannot read. A newer release may.
play-record-pack = The pack has { $count } cards, and needs all 52. Among those missing: { $missing }.
play-record-turn = It is the turn of seat { $due }, not seat { $seat }.
play-record-over = The deal is already over before this move.
play-record-unfinished = This record stops before the end of the deal. Moves found: { $moves }.

## Žandari. `$who` is a seat's name, and `$you` is true for the learner.

play-zandari-seat = { $number ->
    [0] Partner
   *[other] { $ours ->
        [true] Partner { $number }
       *[false] Rival { $number }
    }
}
play-zandari-holds = has { $cards }
play-zandari-score = Score: you { $you }, left { $left }, right { $right } · to { $target }
play-zandari-stock = { $count ->
    [0] Last hand
   *[other] Stock: { $count }
}
play-zandari-pile = { $side }: { $cards ->
    [one] { $cards } card
   *[other] { $cards } cards
}, { $clubs ->
    [one] { $clubs } club
   *[other] { $clubs } clubs
}{ $held_n ->
    [0] {""}
   *[other] , { $held }
}
play-zandari-cuts = { $you ->
    [true] You cut, and turn up the table.
   *[false] { $who } cuts, and turns up the table.
}
play-zandari-jacks-cutter = { $you ->
    [true] You cut, so your hand gets { $jacks }.
   *[false] { $who } cut, and so keeps { $jacks }.
}
play-zandari-jacks-bottom = { $jacks_n ->
    [one] { $jacks } goes under the stock.
   *[other] { $jacks } go under the stock.
}
play-zandari-deals-last = { $you ->
    [true] You deal the last { $count } cards each.
   *[false] { $who } deals the last { $count } cards each.
}
play-zandari-lays = { $you ->
    [true] You lay down { $card }.
   *[false] { $who } lays down { $card }.
}
play-zandari-takes = { $you ->
    [true] You take { $takes } with { $card }.
   *[false] { $who } takes { $takes } with { $card }.
}
play-zandari-clears = { $you ->
    [true] You clear the table with { $card }.
   *[false] { $who } clears the table with { $card }.
}
play-zandari-dries = { $you ->
    [true] You lay { $card } on the empty table.
   *[false] { $who } lays { $card } on the empty table.
}
play-zandari-leftovers = { $you ->
    [true] You captured last, so you take the rest.
   *[false] { $who } captured last, and takes the rest.
}
play-zandari-prompt = Tap your card and any cards that it takes.
play-zandari-proposal = { $takes_n ->
    [0] Try laying down { $card }.
   *[other] Try taking { $takes } with { $card }.
}
play-zandari-propose-jack = Try { $card }. Just tap it: a jack takes the whole table.
play-zandari-counted = The piles, showing the clubs and { $big }
play-zandari-target-reached = The match goes to { $target }, and { $most } wins it.
play-zandari-about-cut = Every deal starts with a cut. It puts four cards on the table, for anyone to capture.
play-zandari-about-cut-jacks = A jack may not start on the table, so another card takes its place.
play-zandari-about-deal = A turn is one card: it captures, or it stays on the table. Points go to most cards, most clubs, { $small } and { $big }.
play-zandari-about-last-hand = The stock is gone. Whoever captures last also takes what is left on the table.

## Pedro

play-pedro-contract = { $ours ->
    [true] We bid { $bid }
   *[false] They bid { $bid }
}
play-pedro-taken = Taken: us { $us }, them { $them }
play-pedro-robbed = robbed { $count }
play-pedro-buried = buried { $cards }
play-pedro-calls = { $call ->
    [pass] { $you ->
        [true] You pass.
       *[false] { $who } passes.
    }
   *[other] { $you ->
        [true] You bid { $call }.
       *[false] { $who } bids { $call }.
    }
}
play-pedro-names = { $you ->
    [true] You name { $suit } as trumps.
   *[false] { $who } wins the bid, and names { $suit }.
}
play-pedro-cards = { $count ->
    [0] no card
    [one] one card
   *[other] { $count } cards
}
play-pedro-discard = { $you ->
    [true] You discard { play-pedro-cards }.
   *[false] { $who } discards { play-pedro-cards }.
}
play-pedro-rob = { $you ->
    [true] You rob the pack, and take { play-pedro-cards }.
   *[false] { $who } robs the pack, and takes { play-pedro-cards }.
}
play-pedro-take-back = { $you ->
    [true] You take back { play-pedro-cards }.
   *[false] { $who } takes back { play-pedro-cards }.
}
play-pedro-draws = The hands are filled. You draw { play-pedro-cards }.
play-pedro-others-draw = You fill the other three hands.
play-pedro-plays = { $buried_n ->
    [0] { $you ->
        [true] You play { $card }.
       *[false] { $who } plays { $card }.
    }
   *[other] { $you ->
        [true] You play { $card }, and bury { $buried }.
       *[false] { $who } plays { $card }, and buries { $buried }.
    }
}
play-pedro-wins = { $you ->
    [true] You win the trick with { $card }
   *[false] { $who } wins the trick with { $card }
}{ $points ->
    [0] .
    [one] : { $points } point.
   *[other] : { $points } points.
}
play-pedro-bid-prompt = Your call: bid or pass.
play-pedro-name-prompt = You won the bid. Name trumps.
play-pedro-card-prompt = { $extra ->
    [0] { $leading ->
        [true] Your lead. Tap a card.
       *[false] Your turn. Tap a card.
    }
   *[other] You hold extra cards. First tap the one that you play.
}
play-pedro-bury-prompt = Now tap { play-pedro-cards } to bury under { $card }.
play-pedro-bury = Bury
play-pedro-other-card = Play another card
play-pedro-discard-prompt = { $free ->
    [true] Tap any cards that you want to change.
   *[false] Tap the cards that you discard.
}
play-pedro-trim-prompt = Your hand is too large. Discard { play-pedro-cards }.
play-pedro-rob-prompt = { $free ->
    [true] Rob the pack: take every point card, and any others you want.
   *[false] { $count ->
        [0] Your hand is full, and there is no trump to rob.
       *[other] Rob the pack: take { play-pedro-cards }{ $must ->
            [0] {" "}of your choice.
           *[other] , with every trump.
        }
    }
}
play-pedro-take-back-prompt = The stock ran short. Take back { play-pedro-cards }.
play-pedro-non-trumps = Keep only trumps
play-pedro-own-discards = Your discards
play-pedro-on-offer = The cards to choose from
play-pedro-propose-take = { $cards_n ->
    [0] Take nothing.
   *[other] Take { $cards }.
}
play-pedro-propose-discard = { $cards_n ->
    [0] Keep all your cards.
   *[other] Discard { $cards }.
}
play-pedro-propose-card = { $buried_n ->
    [0] Try { $card } here.
   *[other] Try { $card }, with { $buried } under it.
}
play-pedro-counted = The cards that score
play-pedro-took = { $ours ->
    [true] We took { $points }
   *[false] They took { $points }
}
play-pedro-about-bidding = Everyone speaks once. A bid, from { $least } to { $top }, promises that you and your partner will take that many points. The highest bidder names trumps.
play-pedro-about-draw = { $robbing ->
    [true] Everyone draws up to { $size } cards. The dealer goes last, and picks from the rest of the pack.
   *[false] Everyone draws up to { $size } cards.
} Then the bidder leads.
play-pedro-about-lead = The winner of a trick leads to the next.
play-pedro-about-high-low = The five of trumps scores 5. One point each goes to the highest trump played, the lowest, the jack of trumps, and “game”: the better count of tens, aces and pictures won.
