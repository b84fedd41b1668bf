## House rules: a phrase for the setting, a name for the switch, and an example

rule-players = { $value } players
rule-show-bottom-card = { $value ->
    [true] the bottom card is shown
   *[false] the bottom card stays hidden
}
rule-opening-jacks = { $value ->
    [bottom] jacks at the cut go under the stock
   *[cutter] jacks at the cut go to the cutter
}
rule-ace-eleven = { $value ->
    [true] an ace counts 1 or 11
   *[false] an ace counts 1
}
rule-multiple-captures = { $value ->
    [true] one card may take several sets
   *[false] one card takes one set
}
bad-player-count = Žandari is for { $known } players, not { $players }.

option-players = Players
option-show-bottom-card = Show the bottom card
option-opening-jacks = Jacks at the cut
option-ace-eleven = An ace can count 11
option-multiple-captures = Take several sets at once
example-zandari-show-bottom-card = After the cut, everyone sees the card that the dealer will get last.
example-zandari-opening-jacks = You cut and turn up J♠. Do you keep it?
example-zandari-ace-eleven = Your A♠ then takes 6♣ + 5♦.
house-ask-zandari-players = How many of you play?
house-ask-zandari-target = How many points win the match?
house-ask-zandari-multiple-captures = May your 8♦ take both 8♣ and 5♠ + 3♥ at once?
preset-zandari-standard = Standard
preset-zandari-partners = Four, in teams
preset-zandari-three = Three players
preset-zandari-big-captures = Big captures

## Questions and themes

ask-zandari-captures = What can this card take?
ask-zandari-can-capture = Which of my cards can capture?
ask-zandari-safe-card = Which move is safe?
ask-zandari-score = What is the score?
ask-zandari-match = Who has won the match?
ask-zandari-cut = What happens to a jack turned up at the cut?
ask-zandari-next-hand = What happens when hands are empty?
ask-zandari-seats = Who cuts, starts or deals?
ask-zandari-prizes = Which cards score?
ask-zandari-packets = How many clubs?
ask-zandari-memory = What has been played?

slot-played = Card played
slot-turned = Cards turned up
slot-pile-1 = Our pile
slot-pile-2 = Left’s pile
slot-pile-rest = All other cards
slot-side-1 = Our score
slot-side-2 = Next side’s score
slot-side-3 = Third side’s score

theme-zandari-sums = Sums
theme-zandari-sums-about = Find the cards that add up to yours.
theme-zandari-matching = Matching cards
theme-zandari-matching-about = Your rank lies on the table more than once.
theme-zandari-pictures = Kings and queens
theme-zandari-pictures-about = They never count in a sum.
theme-zandari-jacks = Jacks
theme-zandari-jacks-about = Clearing the table, and dried jacks.
theme-zandari-one-set = One capture only
theme-zandari-one-set-about = Several sets fit, and you must choose.
theme-zandari-must-capture = Captures you must make
theme-zandari-must-capture-about = Easy to overlook, but not allowed to skip.
theme-zandari-read-the-table = Reading the table
theme-zandari-read-the-table-about = See what each card in your hand can do.
theme-zandari-find-them-all = Find them all
theme-zandari-find-them-all-about = List every capture that one card has.
theme-zandari-ace-eleven = The ace as eleven
theme-zandari-ace-eleven-about = A played ace takes a set worth 11.
theme-zandari-several-sets = Several sets
theme-zandari-several-sets-about = One card takes more than one set.
theme-zandari-scoring = Scoring a deal
theme-zandari-scoring-about = See who gets each of the five points.
theme-zandari-prizes = The small one and the big one
theme-zandari-prizes-about = The two cards that score by themselves.
theme-zandari-seats = Seats
theme-zandari-seats-about = Who cuts, starts and deals.
theme-zandari-cut = The cut
theme-zandari-cut-about = Jacks turned up before the deal.
theme-zandari-next-hand = Later hands and leftovers
theme-zandari-next-hand-about = What happens when the hands are empty.
theme-zandari-match = Winning the match
theme-zandari-match-about = Reaching the target, alone or together.
theme-zandari-packets = Counting a pile
theme-zandari-packets-about = Cards and clubs in one pass.
theme-zandari-leave-no-ten = Leave no ten
theme-zandari-leave-no-ten-about = Give the 10♦ nothing to take.
theme-zandari-leave-no-two = Leave no two
theme-zandari-leave-no-two-about = Give the 2♣ nothing to take.
theme-zandari-jacks-gone = Memory: jacks
theme-zandari-jacks-gone-about = Watch a deal, and count the jacks.
theme-zandari-point-cards-out = Memory: point cards
theme-zandari-point-cards-out-about = Watch a deal, and keep track of the 10♦ or the 2♣.
theme-zandari-clubs-taken = Memory: clubs
theme-zandari-clubs-taken-about = Watch a deal, and count the clubs that you win.
theme-zandari-cards-taken = Memory: cards
theme-zandari-cards-taken-about = Watch a deal, and count the cards that you win.
