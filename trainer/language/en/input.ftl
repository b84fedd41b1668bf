## Values that cannot be read

not-a-card = “{ $text }” is not a card. Write a rank and a suit, such as 10D or AS.
card-has-two-readings = { $name ->
    [k] “K” after a rank could be a king, or karo. Write D for diamonds, and give every card its suit.
    [t] “T” after a rank could be a ten, or tref. Write C for clubs, and give every card its suit.
    [as] “AS” here could be an ace, or the ace of spades. Put its suit right after it.
   *[d] “D” here could be a queen (dama), or diamonds. Write Q for a queen, as in QH, and 5D for a diamond.
}
not-a-suit = “{ $text }” is not a suit. Write C, D, H or S.
not-a-number = “{ $text }” is not a whole number.
not-a-list = “{ $text }” should be a list.
not-card-groups = “{ $text }” should be a list with one item for each hand or pile, such as ["AS 2C", "9H"].
not-a-mapping = “{ $text }” should be named values, written as name: value.
number-too-large = A number may not be above { $most }.
list-too-long = This list is far longer than any position needs.
wrong-number-count = This needs { $wanted } numbers, and has { $found }.
card-twice = { $card } appears twice, and a deck has only one.
unknown-value = “{ $text }” is not known here. { $near ->
    [nothing] Use { $known }.
   *[other] Did you mean “{ $near }”?
}
unknown-field = There is no field “{ $name }”. { $near ->
    [nothing] The fields are { $known }.
   *[other] Did you mean “{ $near }”?
}
field-twice = The field “{ $name }” is given twice.
missing-field = The field “{ $name }” is missing.
bad-value = “{ $text }” cannot be used here.
target-not-positive = The target must be 1 or more.
not-in-hand = { $cards } { $cards_n ->
    [one] is
   *[other] are
} not in your hand.
not-unicode = Line { $line } is not Unicode text. Save the file as plain text, in UTF-8.
too-many-cards = This has { $count } cards, and can have at most { $most }.
no-cards = This needs at least one card.
out-of-range = This must be from { $least } to { $most }, and is { $value }.

## The library

api-not-a-puzzle = A puzzle must be text, or a dict of plain values.
api-one-puzzle = This holds several puzzles. Give one at a time.
api-over = The deal is over.
api-not-over = The deal is not over yet.
api-no-coach = This game has no coach.
