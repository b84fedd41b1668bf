## House rules: a phrase for the setting, a name for the switch, and an example

rule-variant = { $value ->
    [nicaragua] nikaragvanski Pedro
    [pitch] Pedro Pitch
    [catch-five] Catch Five
   *[standard] standardni Pedro
}
rule-min-bid = najniža ponuda je { $value }
rule-forced-bid = djelitelj na musu nudi najmanje { $value }
rule-ending = { $value ->
    [bidders-first] ako oba tima stignu do cilja, pobjeđuju izvođači
    [must-bid] za pobjedu tim mora proći sa svojom ponudom
   *[bidder-goes-out] izvođač izlazi kad su oba tima blizu cilja
}
rule-follow = { $value ->
    [strict] boju morate pratiti ako možete
    [free] sporednu boju ne morate pratiti
   *[or-trump] pratite boju ili siječete adutom
}
rule-first-lead = { $value ->
    [trump] prvi štih se otvara adutom
   *[any] prvi štih se otvara bilo kojom kartom
}
rule-double-fourteen = { $value ->
    [true] uspješna ponuda 14 donosi 28
   *[false] uspješna ponuda 14 donosi 14
}
rule-dealer-slam = { $value ->
    [ace-king] djelitelj s asom i kraljem smije ponuditi 28-56
    [ace-king-two] djelitelj s asom, kraljem i dvojkom smije ponuditi 28-56
   *[none] nema ponude 28-56
}
rule-keep-non-trumps = { $value ->
    [true] sporedne karte smijete zadržati
   *[false] sporedne karte se ne zadržavaju
}
rule-rob-discards = { $value ->
    [true] djelitelj smije prebrati i odbačene karte
   *[false] djelitelj prebire samo špil
}
rule-extra-trumps = { $value ->
    [discard] višak aduta se odbacuje
   *[bury] višak aduta se zakopava
}
rule-scoring = { $value ->
    [difference] piše se samo razlika
   *[standard] svaki tim piše ono što uzme
}
rule-two-scores-for = { $value ->
    [winner] dvojka donosi bod onome ko uzme štih
   *[holder] dvojka donosi bod onome ko je odigra
}
rule-dealer-equals = { $value ->
    [true] djelitelj smije ponuditi isto
   *[false] djelitelj mora ponuditi više
}

bid-option-out-of-range = U ovoj igri ponuda mora biti od 1 do { $top }, pa za „{ $switch }“ izaberite jedan od tih brojeva.
needs-fourteen-points = „{ CAP($rule) }“ traži igru sa 14 bodova, a { $game } ih ima 9.{ $fixes_n ->
    [0] {""}
   *[other] {" "}Za tu igru { $fixes }.
}
needs-scoring = „{ CAP($rule) }“ traži standardno bodovanje. Nema smisla kad se piše samo razlika.{ $fixes_n ->
    [0] {""}
   *[other] {" "}Za takvo bodovanje { $fixes }.
}
keeps-any-cards = „{ CAP($rule) }“ nema smisla u igri „{ $game }“, gdje ionako zadržavate šta želite.{ $fixes_n ->
    [0] {""}
   *[other] {" "}Za tu igru { $fixes }.
}
never-extra = „{ CAP($rule) }“ nema smisla u igri „{ $game }“, gdje niko nema više od pune ruke.{ $fixes_n ->
    [0] {""}
   *[other] {" "}Za tu igru { $fixes }.
}
nobody-robs = „{ CAP($rule) }“ nema smisla u igri „{ $game }“, gdje djelitelj ne prebire špil.{ $fixes_n ->
    [0] {""}
   *[other] {" "}Za tu igru { $fixes }.
}
switch-off = isključite „{ $switch }“
switch-to = za „{ $switch }“ izaberite „{ CAP($setting) }“

option-variant = Igra
option-min-bid = Najniža ponuda
option-forced-bid = Najniža ponuda djelitelja na musu
option-ending = Kako se partija završava
option-follow = Kad se traži sporedna boja
option-first-lead = Izvođačeva prva karta
option-double-fourteen = Ponuda 14 vrijedi duplo
option-dealer-slam = Djeliteljeva ponuda 28-56
option-keep-non-trumps = Zadržavanje sporednih karata
option-rob-discards = Prebiru se i odbačene karte
option-extra-trumps = Više od šest aduta
option-scoring = Bodovanje
option-two-scores-for = Adutska dvojka
option-dealer-equals = Djelitelj smije ponuditi isto
example-pedro-forced-bid = Tri igrača kažu dalje. Koliko djelitelj mora ponuditi?
example-pedro-ending = Oba tima pređu cilj u istom dijeljenju, ili odbrana stigne prva. Ko pobjeđuje?
example-pedro-follow = Štih otvara K♣, a vi imate 4♣. Smijete li sjeći, ili čak baciti 8♠?
example-pedro-first-lead = Adut je herc. Smije li izvođač otvoriti sa A♠?
example-pedro-double-fourteen = Ponudite 14 i uzmete sve: 28 bodova. Ako padnete, gubite 14.
example-pedro-dealer-slam = Djelitelj sa A♠ K♠ obećava svih 14, pa dobija 56 ili gubi 28.
example-pedro-keep-non-trumps = Adut je herc, a vi zadržite A♠.
example-pedro-rob-discards = Djelitelj uzme A♠ kojeg je neko odbacio.
example-pedro-extra-trumps = Sa sedam aduta, jedan ide ispod vaše prve karte ili se odbacuje prije igre.
example-pedro-scoring = Vi uzmete 9, a oni 5. Pišu li oba tima, ili vi pišete 4?
example-pedro-two-scores-for = Adut je herc i vaša 2♥ padne pod njihovog A♥. Čiji je bod?
example-pedro-dealer-equals = Neko ponudi 8, a djelitelj preuzme igru tako što i on kaže 8.
house-ask-pedro-variant = Koliko karata dobija svaki igrač?
house-answer-pedro-variant = { $value ->
    [nicaragua] Sedam
    [pitch] Šest, a kralj donosi bod
    [catch-five] Šest, a boduju se najviši i najniži adut
   *[standard] Devet
}
house-ask-pedro-min-bid = Koja je najniža ponuda?
house-ask-pedro-target = Do koliko se bodova igra partija?

## Questions and themes

ask-pedro-trumps = Koje karte su aduti?
ask-pedro-point-cards = Koje karte donose bodove?
ask-pedro-legal-bids = Koje su ponude dozvoljene?
ask-pedro-legal-cards = Smijem li ovo odigrati?
ask-pedro-trick = Ko je uzeo štih?
ask-pedro-score = Koji je rezultat?
ask-pedro-discard = Šta smijem odbaciti?
ask-pedro-rob = Šta djelitelj uzima?
ask-pedro-draw = Koliko karata vučem?
ask-pedro-read-draw = Šta otkriva izvlačenje?
ask-pedro-bury = Šta smijem zakopati?
ask-pedro-count = Koliko smo bodova uzeli?
ask-pedro-seats = Ko govori, otvara ili dijeli?
ask-pedro-cinch = Koja karta zaključava štih?
ask-pedro-safe-five = Je li mi petica sigurna?
ask-pedro-memory = Koji aduti još nisu izašli?

slot-trump = Adut
slot-trick = Štih, od prve karte
slot-bids = Izjave prije vas
slot-bid = Ponuda
slot-bidders-took = Izvođači su uzeli
slot-defenders-took = Odbrana je uzela
slot-bidders-had = Izvođači su imali
slot-defenders-had = Odbrana je imala
slot-won-us = Naše karte
slot-won-them = Njihove karte

theme-pedro-trumps = Prepoznavanje aduta
theme-pedro-trumps-about = Koje su vaše karte aduti?
theme-pedro-point-cards = Bodovne karte
theme-pedro-point-cards-about = Ono malo aduta što donosi bodove.
theme-pedro-tricks = Ko uzima štih
theme-pedro-tricks-about = Najveća karta ne pobjeđuje uvijek.
theme-pedro-trump-lead = Traži se adut
theme-pedro-trump-lead-about = Šta morate odigrati na njega.
theme-pedro-following = Traži se sporedna boja
theme-pedro-following-about = Kad se prati, kad siječe, a kad baca bilo šta.
theme-pedro-trick-points = Bodovi u štihu
theme-pedro-trick-points-about = Ko šta dobija.
theme-pedro-auction = Dozvoljene ponude
theme-pedro-auction-about = Šta smijete reći, a kada morate.
theme-pedro-scoring = Bodovanje dijeljenja
theme-pedro-scoring-about = Kad ponuda prođe i kad padne.
theme-pedro-off-five = Lijeva petica
theme-pedro-off-five-about = Adut koji izgleda kao druga boja.
theme-pedro-discarding = Odbacivanje
theme-pedro-discarding-about = Šta se odbacuje kad se izabere adut.
theme-pedro-drawing = Izvlačenje
theme-pedro-drawing-about = Dopunjavanje ruke.
theme-pedro-robbing = Prebiranje špila
theme-pedro-robbing-about = Šta djelitelj uzima iz špila.
theme-pedro-burying = Višak aduta
theme-pedro-burying-about = Kad ih imate više od šest.
theme-pedro-counting = Brojanje bodova
theme-pedro-counting-about = Šta je koji tim uzeo u dijeljenju.
theme-pedro-going-out = Pobjeda u partiji
theme-pedro-going-out-about = Kad su oba tima blizu cilja.
theme-pedro-seats = Mjesta za stolom
theme-pedro-seats-about = Ko govori, ko otvara, a ko dijeli.
theme-pedro-reading-the-draw = Čitanje izvlačenja
theme-pedro-reading-the-draw-about = Šta odaje broj novih karata.
theme-pedro-safe-fives = Sigurne petice
theme-pedro-safe-fives-about = Kad je petica sigurno vaša.
theme-pedro-cinching = Zaključavanje štiha
theme-pedro-cinching-about = Ne dajte zadnjem igraču da uzme štih peticom.
theme-pedro-trumps-left = Pamćenje: preostali aduti
theme-pedro-trumps-left-about = Pratite štihove, pa recite koliko ih još nije izašlo.
theme-pedro-highest-out = Pamćenje: najjači adut
theme-pedro-highest-out-about = Pratite štihove, pa nađite najjači koji još nije izašao.
theme-pedro-who-has-none = Pamćenje: ko nema aduta
theme-pedro-who-has-none-about = Pratite štihove, pa recite ko je ostao bez aduta.
