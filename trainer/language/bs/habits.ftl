## The Practice button

practice-next-up = Vježba: { $kind ->
    [resume] nastavite vježbu navike
    [weakest] vaša najskuplja navika
    [due] ponovite jednu naviku
    [reviews] { $count } { PLURAL($count, "vještina", "vještine", "vještina") } za ponavljanje
    [mistakes] vaše stare greške
    [check-up] provjera od pet minuta
   *[new] nešto novo
}

## The diagnosis

diagnosis-title = { $state ->
    [leak] Šta vas najviše košta
    [mended] Ta navika je popravljena
    [unsure] Još je rano za sud
   *[clear] Ne vidi se nijedna loša navika
}
diagnosis-unsure = Trener je vidio premalo vaših poteza da bi rekao koja vas navika najviše košta.
diagnosis-mended = Ono što ste vježbali sada znate. Treneru treba više vaših poteza da nađe iduću naviku.
diagnosis-clear = Držite se navika koje su važne. Trener i dalje prati vaše zadatke i dijeljenja.
diagnosis-check-up = Uradi provjeru od pet minuta
diagnosis-cost = Tako svaki put izgubite bodova: oko { $points }. U zadnje vrijeme: { $broken } od { $chances } puta.
diagnosis-played = Odigrali ste { $card }.
diagnosis-chose = Vaš izbor: { $choice }.
diagnosis-ask = Šta je bolje?
diagnosis-watch = Pripazite i na ovo
diagnosis-untested = Ovo se u vašoj igri još nije provjerilo.
diagnosis-broken = Propušteno { $broken } { PLURAL($broken, "put", "puta", "puta") }.{ $sure ->
    [true] { "" }
   *[false] { " " }Možda je to samo omaška.
}

## Drills

drill-it = Uvježbaj ovu naviku
drill-about = Zadataka ima { $count }. Gledajte pažljivo: navika vrijedi u većini, ali ne u svima.{ $exceptions ->
    [true] { " " }Sad kad ste je usvojili, pazite i na izuzetke.
   *[false] { "" }
}
drill-start = Počni
drill-not-now = Ne sada
drill-again = Vježbaj ponovo
drill-result = Tačno: { $right } od { $count }
drill-outcome = { $passed ->
    [true] Usvojili ste ovu naviku. Vratit će se na ponavljanje, a Napredak pokazuje kako je se držite u igri.
   *[false] Još ne: dozvoljene su najviše dvije greške. Pročitajte lekciju ili pokušajte ponovo s novim kartama.
}
drilled-title = Navike koje ste uvježbali
drilled-column = { $column ->
    [before] Prije
    [after] Otada
   *[kept] Poštovano
}
drilled-in = { $deals ->
    [true] U igri
   *[false] U zadacima
}
drilled-no-chance = Nije bilo prilike

## The end of a review

takeaway-title = Jedna navika iz ovog dijeljenja
takeaway-cost = Bodovi koje bi ovdje sačuvala: oko { $points }.

## A class's habits

teach-habits = Navike koje razredu najviše trebaju
teach-habits-about = Samo iz vaših zbirki i razrednih stolova. Zbirka ima do deset zadataka, a navika vrijedi u većini njih.
teach-habit-broken = { $game }. Propušteno: { $broken } od { $chances }. Učenika: { $learners } od { $members }.
teach-habit-set = Napravi zbirku
