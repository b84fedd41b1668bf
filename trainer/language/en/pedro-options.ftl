## House rules: a phrase for the setting, a name for the switch, and an example

rule-variant = { $value ->
    [nicaragua] Nicaraguan Pedro
    [pitch] Pedro Pitch
    [catch-five] Catch Five
   *[standard] standard Pedro
}
rule-min-bid = the lowest bid is { $value }
rule-forced-bid = a stuck dealer bids at least { $value }
rule-ending = { $value ->
    [bidders-first] the bidders win if both teams reach the target
    [must-bid] a team must make its own bid to win
   *[bidder-goes-out] the bidder goes out when both teams are close
}
rule-follow = { $value ->
    [strict] you must follow suit if you can
    [free] you need not follow a side suit
   *[or-trump] you follow suit or trump
}
rule-first-lead = { $value ->
    [trump] the first lead is a trump
   *[any] the first lead is any card
}
rule-double-fourteen = { $value ->
    [true] a made bid of 14 scores 28
   *[false] a made bid of 14 scores 14
}
rule-dealer-slam = { $value ->
    [ace-king] the dealer may bid 28-56 with ace and king
    [ace-king-two] the dealer may bid 28-56 with ace, king and two
   *[none] there is no 28-56 bid
}
rule-keep-non-trumps = { $value ->
    [true] you may keep non-trumps
   *[false] non-trumps are not kept
}
rule-rob-discards = { $value ->
    [true] the dealer may rob the discards too
   *[false] the dealer robs only the stock
}
rule-extra-trumps = { $value ->
    [discard] extra trumps are discarded
   *[bury] extra trumps are buried
}
rule-scoring = { $value ->
    [difference] only the difference is scored
   *[standard] each team scores what it takes
}
rule-two-scores-for = { $value ->
    [winner] the two scores for the winner of the trick
   *[holder] the two scores for whoever plays it
}
rule-dealer-equals = { $value ->
    [true] the dealer may equal the bid
   *[false] the dealer must bid higher
}

bid-option-out-of-range = In this game a bid must be from 1 to { $top }, so set “{ $switch }” to one of those.
needs-fourteen-points = “{ CAP($rule) }” needs a game of 14 points, and { $game } has 9.{ $fixes_n ->
    [0] {""}
   *[other] {" "}For that game, { $fixes }.
}
needs-scoring = “{ CAP($rule) }” needs standard scoring. It has no meaning when only the difference is scored.{ $fixes_n ->
    [0] {""}
   *[other] {" "}To score that way, { $fixes }.
}
keeps-any-cards = “{ CAP($rule) }” has no meaning in { $game }, where you already keep whatever you like.{ $fixes_n ->
    [0] {""}
   *[other] {" "}For that game, { $fixes }.
}
never-extra = “{ CAP($rule) }” has no meaning in { $game }, where nobody holds more than a full hand.{ $fixes_n ->
    [0] {""}
   *[other] {" "}For that game, { $fixes }.
}
nobody-robs = “{ CAP($rule) }” has no meaning in { $game }, where the dealer does not rob.{ $fixes_n ->
    [0] {""}
   *[other] {" "}For that game, { $fixes }.
}
switch-off = turn off “{ $switch }”
switch-to = set “{ $switch }” to “{ CAP($setting) }”

option-variant = Game
option-min-bid = Lowest bid
option-forced-bid = Lowest bid for a stuck dealer
option-ending = How the match ends
option-follow = When a side suit is led
option-first-lead = The bidder’s first lead
option-double-fourteen = A bid of 14 scores double
option-dealer-slam = The dealer’s 28-56 bid
option-keep-non-trumps = Keep non-trumps
option-rob-discards = Rob the discards too
option-extra-trumps = More than six trumps
option-scoring = Scoring
option-two-scores-for = The two of trumps
option-dealer-equals = The dealer may equal the bid
example-pedro-forced-bid = Three players pass. What must the dealer bid?
example-pedro-ending = Both teams pass the target on one hand, or the defenders get there first. Who wins?
example-pedro-follow = K♣ is led and you hold 4♣. May you trump, or even throw 8♠?
example-pedro-first-lead = Hearts are trumps. May the bidder open with A♠?
example-pedro-double-fourteen = Bid 14 and take them all: 28 points. Fail, and you lose 14.
example-pedro-dealer-slam = A dealer with A♠ K♠ promises all 14, to win 56 or lose 28.
example-pedro-keep-non-trumps = Hearts are trumps, and you hold on to A♠.
example-pedro-rob-discards = The dealer picks up an A♠ that someone threw away.
example-pedro-extra-trumps = With seven trumps, one goes under your first card, or away before the play.
example-pedro-scoring = You take 9 and they take 5. Do both score, or do you score 4?
example-pedro-two-scores-for = Hearts are trumps, and your 2♥ falls under their A♥. Whose point is it?
example-pedro-dealer-equals = Someone has bid 8, and the dealer takes it by saying 8 too.
house-ask-pedro-variant = How many cards is each player dealt?
house-answer-pedro-variant = { $value ->
    [nicaragua] Seven
    [pitch] Six, and the king scores
    [catch-five] Six, and we count high, low, jack, game
   *[standard] Nine
}
house-ask-pedro-min-bid = What is the lowest bid?
house-ask-pedro-target = How many points win the match?

## Questions and themes

ask-pedro-trumps = Which cards are trumps?
ask-pedro-point-cards = Which cards score?
ask-pedro-legal-bids = Which bids are allowed?
ask-pedro-legal-cards = May I play this?
ask-pedro-trick = Who won the trick?
ask-pedro-score = What is the score?
ask-pedro-discard = What may I discard?
ask-pedro-rob = What does the dealer take?
ask-pedro-draw = How many do I draw?
ask-pedro-read-draw = What does the draw tell?
ask-pedro-bury = What may I bury?
ask-pedro-count = How many points did we take?
ask-pedro-seats = Who speaks, leads or deals?
ask-pedro-cinch = Which card cinches?
ask-pedro-safe-five = Is my five safe?
ask-pedro-memory = Which trumps are still out?

slot-trump = Trumps
slot-trick = The trick, lead first
slot-bids = Bids and passes before you
slot-bid = The bid
slot-bidders-took = Bidders took
slot-defenders-took = Defenders took
slot-bidders-had = Bidders had
slot-defenders-had = Defenders had
slot-won-us = Our cards
slot-won-them = Their cards

theme-pedro-trumps = Finding trumps
theme-pedro-trumps-about = Which of your cards are trumps?
theme-pedro-point-cards = Point cards
theme-pedro-point-cards-about = The few trumps that score.
theme-pedro-tricks = Who wins the trick
theme-pedro-tricks-about = The highest card is not always the winner.
theme-pedro-trump-lead = A trump is led
theme-pedro-trump-lead-about = What you must play to it.
theme-pedro-following = A side suit is led
theme-pedro-following-about = Following, trumping and throwing away.
theme-pedro-trick-points = Points in a trick
theme-pedro-trick-points-about = Who scores what.
theme-pedro-auction = Legal bids
theme-pedro-auction-about = What you may say, and when you must.
theme-pedro-scoring = Scoring a hand
theme-pedro-scoring-about = Bids made and bids lost.
theme-pedro-off-five = The off-five
theme-pedro-off-five-about = A trump that looks like another suit.
theme-pedro-discarding = Discarding
theme-pedro-discarding-about = What goes once trumps are named.
theme-pedro-drawing = Drawing
theme-pedro-drawing-about = Filling your hand again.
theme-pedro-robbing = Robbing the pack
theme-pedro-robbing-about = What the dealer takes from the stock.
theme-pedro-burying = Extra trumps
theme-pedro-burying-about = When you hold more than six.
theme-pedro-counting = Counting points
theme-pedro-counting-about = What each team took in a hand.
theme-pedro-going-out = Winning the match
theme-pedro-going-out-about = When both teams are near the target.
theme-pedro-seats = Seats
theme-pedro-seats-about = Who speaks, leads and deals.
theme-pedro-reading-the-draw = Reading the draw
theme-pedro-reading-the-draw-about = What the number of new cards gives away.
theme-pedro-safe-fives = Safe fives
theme-pedro-safe-fives-about = When a five is sure to score for you.
theme-pedro-cinching = Cinching
theme-pedro-cinching-about = Stop the last player from winning with a five.
theme-pedro-trumps-left = Memory: trumps left
theme-pedro-trumps-left-about = Watch the tricks, then say how many are still out.
theme-pedro-highest-out = Memory: the top trump
theme-pedro-highest-out-about = Watch the tricks, then find the highest still out.
theme-pedro-who-has-none = Memory: who has none
theme-pedro-who-has-none-about = Watch the tricks, then say who is out of trumps.
