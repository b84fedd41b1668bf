# Forms: gen, acc and loc are cases. `your` and `their` put the possessive before a card, `color` is
# "red" or "black" as said of a five, and `person` tells the reader's seat from the others.
# `said` is a rank read aloud: a numeral fits any case, as in "sa sedam pik".

language-name = Bosanski
language-direction = ltr
language-numerals = 0123456789,−
language-word-endings = a u e i om em ima ovi ova ove ovima a>e a>i a>u a>om a>ama e>a e>u e>em e>ima o>a o>u o>om
language-also-for = hr sr sh cnr
language-menu = Jezik: { $name }

list-and = { $first } i { $last }
list-or = { $first } ili { $last }
list-comma = { $first }, { $next }
list-empty = ništa
just = { $fact }

suit = { $suit ->
    [C] tref
    [D] karo
    [H] herc
   *[S] pik
}
    .gen = { $suit ->
        [C] trefa
        [D] kara
        [H] herca
       *[S] pika
    }
    .loc = { $suit ->
        [C] trefu
        [D] karu
        [H] hercu
       *[S] piku
    }
    .color = { $suit ->
        [D] crvena
        [H] crvena
       *[other] crna
    }
    .gender = m
rank = { $rank ->
    [2] dvojka
    [3] trojka
    [4] četvorka
    [5] petica
    [6] šestica
    [7] sedmica
    [8] osmica
    [9] devetka
    [10] desetka
    [11] žandar
    [12] dama
    [13] kralj
   *[14] as
}
    .said = { $rank ->
        [2] dva
        [3] tri
        [4] četiri
        [5] pet
        [6] šest
        [7] sedam
        [8] osam
        [9] devet
        [10] deset
        [11] žandar
        [12] dama
        [13] kralj
       *[14] as
    }
card-symbol = { $card }
    .gender = { $card_code ->
        [11] m
        [13] m
        [14] m
       *[other] f
    }
    .your = { $card_code ->
        [11] vaš
        [13] vaš
        [14] vaš
       *[other] vaša
    } { $card }
    .your-acc = { $card_code ->
        [11] vašeg
        [13] vašeg
        [14] vašeg
       *[other] vašu
    } { $card }
    .their = { $card_code ->
        [11] njihov
        [13] njihov
        [14] njihov
       *[other] njihova
    } { $card }
    .their-acc = { $card_code ->
        [11] njihovog
        [13] njihovog
        [14] njihovog
       *[other] njihovu
    } { $card }
card-name = { FORM($rank, "said") } { $suit }

game-zandari = Žandari
    .gen = Žandara
    .acc = Žandare
    .loc = Žandarima
game-pedro = Pedro
    .gen = Pedra
    .loc = Pedru

grade = { $grade ->
    [best] Najbolje
    [fine] Dobro
    [doubtful] Sumnjivo
    [mistake] Greška
   *[blunder] Gruba greška
}
house-rule-decided = Ovdje { $rules_n ->
    [1] odlučuje kućno pravilo
   *[other] odlučuju kućna pravila
}: { $rules }.

## Words that both games use on the table

row-table = Talon
row-hand = Vaše karte
row-cards = Karte
choice-these = Provjeri
choice-none = Nijedna
choice-yes = Da
choice-no = Ne
seat-dealer = djelitelj
fact-target = Igra se do { $target }
rule-target = partija se igra do { $value }
option-target = Bodovi za pobjedu u partiji
slot-table = Talon
slot-hand = Vaše karte
