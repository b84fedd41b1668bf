## Values that cannot be read

not-a-card = „{ $text }“ nije karta. Napišite vrijednost i boju, na primjer „10 karo“, „as pik“ ili 10D.
card-has-two-readings = { $name ->
    [k] „K“ iza vrijednosti može biti kralj ili karo. Napišite „karo“ ili D, i svakoj karti navedite boju.
    [t] „T“ iza vrijednosti može biti desetka ili tref. Napišite „tref“ ili C, i svakoj karti navedite boju.
    [as] „AS“ ovdje može biti bilo koji as ili as pik. Napišite boju odmah iza njega.
   *[d] „D“ ovdje može biti dama ili karo. Za damu pišite Q, kao u QH, a za peticu karo 5D.
}
not-a-suit = „{ $text }“ nije boja. Napišite tref, karo, herc ili pik (C, D, H ili S).
not-a-number = „{ $text }“ nije cijeli broj.
not-a-list = „{ $text }“ treba biti spisak.
not-card-groups = „{ $text }“ treba biti spisak s po jednom stavkom za svaku ruku ili hrpu, na primjer ["AS 2C", "9H"].
not-a-mapping = „{ $text }“ trebaju biti imenovane vrijednosti, u obliku naziv: vrijednost.
number-too-large = Broj ne smije biti veći od { $most }.
list-too-long = Ovaj spisak je mnogo duži nego što ijedna pozicija traži.
wrong-number-count = Ovdje treba navesti { $wanted } { PLURAL($wanted, "broj", "broja", "brojeva") }, a ima ih { $found }.
card-twice = { $card } se pojavljuje dvaput, a u špilu je samo jedna takva karta.
unknown-value = „{ $text }“ ovdje nije poznato. { $near ->
    [nothing] Upotrijebite { $known }.
   *[other] Jeste li mislili „{ $near }“?
}
unknown-field = Nema polja „{ $name }“. { $near ->
    [nothing] Polja su { $known }.
   *[other] Jeste li mislili „{ $near }“?
}
field-twice = Polje „{ $name }“ je navedeno dvaput.
missing-field = Nedostaje polje „{ $name }“.
bad-value = „{ $text }“ se ovdje ne može upotrijebiti.
target-not-positive = Cilj mora biti 1 ili više.
not-in-hand = { $cards } { $cards_n ->
    [1] nije
   *[other] nisu
} među vašim kartama.
not-unicode = Red { $line } nije Unicode tekst. Sačuvajte datoteku kao običan tekst, u UTF-8.
too-many-cards = Ovdje ima { $count } { PLURAL($count, "karta", "karte", "karata") }, a može ih biti najviše { $most }.
no-cards = Ovdje treba bar jedna karta.
out-of-range = Ovo mora biti od { $least } do { $most }, a iznosi { $value }.

## The library

api-not-a-puzzle = Zadatak mora biti tekst ili dict s običnim vrijednostima.
api-one-puzzle = Ovdje ima više zadataka. Navedite jedan po jedan.
api-over = Dijeljenje je završeno.
api-not-over = Dijeljenje još nije završeno.
api-no-coach = Ova igra nema trenera.
