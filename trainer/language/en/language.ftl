language-name = English
# ltr or rtl
language-direction = ltr
# The ten digits, the decimal sign and the minus sign.
language-numerals = 0123456789.−
# The regular endings with which a glossary's term is still recognized in a text.
language-word-endings = s es ed ing
# The codes of other languages whose readers are given this one.
language-also-for = {""}
language-menu = Language: { $name }

list-and = { $first } and { $last }
list-or = { $first } or { $last }
list-comma = { $first }, { $next }
list-empty = none
# Any fact as it stands, such as a number on a button.
just = { $fact }

suit = { $suit ->
    [C] clubs
    [D] diamonds
    [H] hearts
   *[S] spades
}
rank = { $rank ->
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
    [9] nine
    [10] ten
    [11] jack
    [12] queen
    [13] king
   *[14] ace
}
# A card in a sentence. A language may give it forms, chosen by its rank, $card_code.
card-symbol = { $card }
card-name = { $rank } of { $suit }

game-zandari = Žandari
game-pedro = Pedro

grade = { $grade ->
    [best] Best
    [fine] Fine
    [doubtful] Doubtful
    [mistake] Mistake
   *[blunder] Blunder
}
house-rule-decided = { $rules_n ->
    [one] A house rule decides
   *[other] House rules decide
} here: { $rules }.

## Words that both games use on the table

row-table = Table
row-hand = Your hand
row-cards = Cards
choice-these = Check
choice-none = None of them
choice-yes = Yes
choice-no = No
seat-dealer = dealer
fact-target = Playing to { $target }
rule-target = the match goes to { $value }
option-target = Points to win the match
slot-table = Table
slot-hand = Your hand
