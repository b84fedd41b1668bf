## Before a game

play-title = Play { $game }
play-deal-word = { $game ->
    [pedro] hand
   *[other] deal
}
play-waiting = The coach is getting ready. The first time after installing, this can take up to a minute.
play-length = How long?
play-length-is = { $value ->
    [match] A whole match
   *[deal] One { play-deal-word }
}
play-level = The other players
play-level-is = { $value ->
    [expert] Expert
    [club] Intermediate
   *[beginner] Beginner
}
play-coach = The coach
play-coach-is = { $value ->
    [off] Off
    [talk] Talk me through
   *[warn] Warn me
}
play-speed = Speed
play-counts = Running counts
play-counts-is = { $value ->
    [hidden] Hide them and quiz me
   *[shown] Show them
}
play-more-choices = More choices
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
play-side-matches = Left halfway
play-side-match = A { play-deal-word } played again
play-side-progress = Go on from move { $number }
play-first-title = { $guide ->
    [defender] A { play-deal-word } as a defender
    [dealer] A { play-deal-word } as the dealer
   *[deal] A { play-deal-word } with the coach
}
play-guides = Let the coach talk you through one
play-guide-next = { $guide ->
    [dealer] Next: be the dealer
   *[defender] Next: defend
}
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
play-go-back = Back
play-read-again = Read that again
play-hint = Hint
play-show-me = Show me
play-look-back = Last cards won
play-earlier = Earlier: { $event }
play-return = Back to the game
play-new = New game, and other ways to play
play-rules-later = A game keeps the rules that it began with. The rules at the top apply to your next one.
play-not-allowed = The rules do not allow that
play-warning = Are you sure?
play-take-back = Take it back
play-play-anyway = Keep my move
play-demonstration-done = Done
play-demonstration-about = An example. The cards that you could not see are dealt here in one likely way.
play-remark = { $grade ->
    [best] Well played.
   *[fine] That is a good move too.
}
play-quiz-title = A quick count
play-quiz-skip = Skip the question
play-quiz-right = Correct!
play-quiz-wrong = Not quite

## The end of a deal

play-deal-over = { $result ->
    [won] You win this { play-deal-word }!
    [lost] You lose this { play-deal-word }.
   *[level] This { play-deal-word } is a tie.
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
play-next-deal = Next { play-deal-word }
play-again = Play again
play-review = Review this { play-deal-word }

## The review

play-review-title = Review of the { play-deal-word }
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
play-review-swing-points = { $lucky ->
    [true] That gave you about { play-review-points }.
   *[false] That cost you about { play-review-points }.
}
play-review-swing-chance = Your chance to win the match went from { $before }% to { $after }%.
play-review-bad-luck = { $good ->
    [true] Your move was good, but you were unlucky.
   *[false] You were unlucky as well.
} { $what } { $swing }
play-review-good-luck = { $good ->
    [true] Luck helped too.
   *[false] But luck was on your side.
} { $what } { $swing }
play-review-others-moves = It lay in what the others held, and did next.
play-review-balance = Skill or luck?
play-review-cause = Where it came from
play-review-lead = { $sides ->
    [2] Our points minus theirs
   *[other] Your points minus the others’ average
}
play-review-chance = Chance to win the match
play-review-expected-chance = With the cards that you were dealt
play-review-result-chance = After this { play-deal-word }
play-review-expected = What your dealt cards were worth
play-review-cost = Your decisions
play-review-luck = All luck, good and bad, and the others’ play
play-review-result = The result
play-review-count = How it was scored
play-review-step = Step through it, cards face up
play-review-summary = Summary
play-review-back = Previous move
play-review-no-coach = This game has no coach, so its deals cannot be reviewed.
play-review-on = Next move
play-review-mine = My next move
play-to-table = Back to the table
play-to-progress = Back to my progress
play-puzzle = Make it a puzzle
play-puzzle-saved = It is now among your mistakes to replay.
play-puzzle-added = Replay it in Puzzles

## Records

play-record = The record of this { play-deal-word }
play-record-save = Save it as a file
play-record-open = Replay a { play-deal-word } from its record
play-record-paste = Paste the record
play-record-replay = Replay it
play-record-file = Open a file
play-record-line = Line { $line }: { $cause }
play-record-too-large = A record may be at most { $kilobytes } KB, and holds one deal.
play-record-no-colon = “{ $text }” is not a line of a record. Each line has a name, a colon and a value.
play-record-version = This record has version { $version }, which this Card Trainer cannot read. A newer release may.
play-record-pack = The deck has { $count } cards, and needs all 52. Among those missing: { $missing }.
play-record-turn = It is the turn of seat { $due }, not seat { $seat }.
play-record-over = The deal is already over before this move.
play-record-unfinished = This record stops before the end of the deal. Moves found: { $moves }.

## Žandari. `$who` is a seat's name, and `$you` is true for the learner.

play-zandari-seat = { $number ->
    [0] Partner
   *[other] { $ours ->
        [true] Partner { $number }
       *[false] Opponent { $number }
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
play-zandari-luck-capture = { $all ->
    [true] { $who } took { $takes } with { $card }.
   *[false] { $who } took { $count } cards with { $card }, including { $takes }.
}
play-zandari-luck-leftovers = { $ours ->
    [true] You got the cards left at the end, with { $cards }.
   *[false] You missed the cards left at the end, with { $cards }.
}
play-zandari-luck-dealt = You were dealt { $cards }.
play-zandari-luck-played = { $who } played { $card }.
play-zandari-quiz-clubs = How many clubs { $side ->
    [us] have we
    [them] have they
    [you] have you
    [left] has Left
   *[right] has Right
} taken?
play-zandari-quiz-clubs-why = { $count ->
    [0] That pile has no clubs yet.
    [one] That pile has one club.
   *[other] That pile has { $count } clubs.
} It takes { $sure } to be sure of the point for clubs.
play-zandari-quiz-jacks = How many jacks have been played?
play-zandari-quiz-jacks-row = Jacks played
play-zandari-quiz-jacks-why = { $cards_n ->
    [0] No jack has been played yet.
    [one] One jack has been played: { $cards }.
   *[other] { $cards_n } jacks have been played: { $cards }.
} { $out ->
    [0] Nobody else has one left.
    [one] One is still in another hand or in the stock.
   *[other] { $out } are still in other hands or in the stock.
}
play-zandari-quiz-card = Who has taken { $card }?
play-zandari-quiz-out = Nobody yet
play-zandari-quiz-out-why = { $card } has not been played. It is in another hand or in the stock.
play-zandari-quiz-taken-why = { $card } was won in a capture with { $by }. Its point goes to { $side }.
play-zandari-quiz-capture = The capture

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
    [0] no cards
    [one] one card
   *[other] { $count } cards
}
play-pedro-discard = { $you ->
    [true] You discard
   *[false] { $who } discards
} { $count ->
    [0] nothing.
   *[other] { play-pedro-cards }.
}
play-pedro-rob = { $you ->
    [true] You rob the pack, and take
   *[false] { $who } robs the pack, and takes
} { $count ->
    [0] nothing.
   *[other] { play-pedro-cards }.
}
play-pedro-take-back = { $you ->
    [true] You take back { play-pedro-cards }.
   *[false] { $who } takes back { play-pedro-cards }.
}
play-pedro-draws = The hands are filled. You draw { $count ->
    [0] no cards.
   *[other] { play-pedro-cards }.
}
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
play-pedro-two-stays = { $ours ->
    [true] Our { $card } fell in their trick, but we score its point
   *[false] Their { $card } fell in our trick, but they score its point
}: the two of trumps counts for the team that plays it.
play-pedro-bid-prompt = Your turn: bid or pass.
play-pedro-stuck-prompt = Your turn: as dealer, you must bid.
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
           *[other] , including every trump.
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
play-pedro-propose-call = { $call ->
    [pass] Pass.
   *[other] Bid { $call }.
}
play-pedro-propose-suit = Name { $suit }.
play-pedro-propose-card = { $buried_n ->
    [0] Try { $card } here.
   *[other] Try { $card }, with { $buried } under it.
}
play-pedro-counted = The cards that score
play-pedro-took = { $ours ->
    [true] We took { $points }
   *[false] They took { $points }
}
play-pedro-headline = { $ours ->
    [true] { $made ->
        [true] We make our bid!
       *[false] We miss our bid.
    }
   *[false] { $made ->
        [true] They make their bid.
       *[false] They miss their bid!
    }
}
play-pedro-team = { $ours ->
    [true] we
   *[false] they
}
play-pedro-points = { CAP(play-pedro-team) } have { $cards_n ->
    [0] no points yet.
    [one] { $cards }.
   *[other] { $cards }: { $total } in all.
}
play-pedro-card-points = { $card } ({ $points })
play-pedro-in-stock = { $cards_n ->
    [one] { $cards } stayed in the stock, so nobody scores it.
   *[other] { $cards } stayed in the stock, so nobody scores them.
}
play-pedro-made = { CAP(play-pedro-team) } needed { $need } and took { $taken }, so { play-pedro-team } score all { $taken }.
play-pedro-set = { CAP(play-pedro-team) } needed { $need } and took only { $taken }, so { play-pedro-team } are set and lose { $points }.
play-pedro-bonus = { CAP(play-pedro-team) } took every point, and at this table a bid of { $bid } then scores { $points }.
play-pedro-defended = { CAP(play-pedro-team) } had no bid to make, so { play-pedro-team } score what { play-pedro-team } took: { $points }.
play-pedro-set-difference = { $ours ->
    [true] We missed our bid of { $need }. At this table they add it to what they took, and score { $points }.
   *[false] They missed their bid of { $need }. At this table we add it to what we took, and score { $points }.
}
play-pedro-made-difference = The bid of { $need } is made. This table scores only the difference, so { $points ->
    [0] nobody scores.
   *[other] { $ours ->
        [true] we
       *[false] they
    } score { $points }.
}
play-pedro-total = This hand: us { $us }, them { $them }.
play-pedro-went-out = Both teams began { $close }, so { play-pedro-team } go out by making the bid, and win.
play-pedro-must-bid = Having { $target } is not enough at this table: a team wins only by making its own bid. So the match goes on.
play-pedro-won-by-bidding = { $ours ->
    [true] We made our bid and have { $target } or more, so we win.
   *[false] They made their bid and have { $target } or more, so they win.
}
play-pedro-goes-on = { $both ->
    [true] Both teams have { $target } or more, but no bidder went out, so the match goes on.
   *[false] Neither team has { $target } yet, so the match goes on.
}
play-pedro-target-reached = { $both ->
    [true] Both teams reached { $target }, and { play-pedro-team } won the bidding, so { play-pedro-team } win.
   *[false] { CAP(play-pedro-team) } have reached { $target }, so { play-pedro-team } win.
}
play-pedro-about-bidding = Everyone gets one turn to bid. A bid, from { $least } to { $top }, promises that you and your partner will take that many points. The highest bidder names trumps.
play-pedro-about-dealing = As the dealer you bid last, so the lowest bid allowed wins it. If the others all pass, you are stuck and must bid { $forced }.{ $robbing ->
    [true] {" "}You also get the trumps left in the deck, so your hand is better than it looks.
   *[false] {""}
}
play-pedro-about-defending = They need { $need }, and we defend. We score every point that we take, and if they fall short, they are set.
play-pedro-about-draw = Everyone discards, and is dealt back up to { $size } cards.{ $robbing ->
    [true] {" "}The dealer goes last, and picks from the rest of the deck.
   *[false] {""}
} Then the bidder leads.
play-pedro-about-robbing = Now you rob the pack: look through the rest of the deck, and fill your hand to { $size } cards from it. Then the bidder leads.
play-pedro-about-lead = The winner of a trick leads to the next.
play-pedro-about-high-low = The five of trumps scores 5. One point each goes to the highest trump played, the lowest, the jack of trumps, and “game”: the better count of tens, aces and face cards won.
play-pedro-luck-trick = { $caught_n ->
    [0] { $who } won a trick with { $card }.
   *[other] { $who } won { $caught } with { $card }.
}
play-pedro-luck-named = { $cards_n ->
    [0] { $who } won the bidding, and named { $suit }.
   *[other] { $who } won the bidding, and named { $suit } with { $cards }.
}
play-pedro-luck-unopposed = Nobody outbid you.
play-pedro-luck-draw = { $cards_n ->
    [0] You drew no trumps.
   *[other] { $lucky ->
        [true] You drew { $cards }.
       *[false] Of the trumps, you drew just { $cards }.
    }
}
play-pedro-luck-played = From then on, the others played { $cards }.
play-pedro-quiz-played = Trumps played
play-pedro-quiz-trumps = How many trumps have been played{ $buried ->
    [true] {" "}or buried
   *[false] {""}
}{ $led ->
    [true] , counting this trick?
   *[false] ?
}
play-pedro-quiz-trumps-why = Of the { $all } trumps, { $count } { $count ->
    [one] is
   *[other] are
} gone and you hold { $held }. That leaves { $out }.
play-pedro-quiz-highest = Not counting your own, what is the highest trump still out?
play-pedro-quiz-highest-why = { $gone_n ->
    [0] { $card } has not been played, and no higher trump is out.
    [one] { $gone } has been played, so { $card } is now the highest.
   *[other] { $gone } have been played, so { $card } is now the highest.
}
play-pedro-quiz-points = How many points have { play-pedro-team } taken in the finished tricks?
