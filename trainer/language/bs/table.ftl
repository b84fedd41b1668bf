## The way in

page-table = Igraj s drugima
page-table-about = Svako igra na svom telefonu, a prazna mjesta popunjavaju botovi.
table-open-title = Otvorite sto za { FORM($game, "acc") }
table-open = Otvori sto
table-open-own = Otvori svoj sto
table-join-title = Sjednite za sto
table-join = Pridruži se
table-code = Kod stola
table-nickname = Vaš nadimak
table-privacy = Drugi vide vaš nadimak i vaše poteze. Sto se briše { $days } { PLURAL($days, "dan", "dana", "dana") } nakon zadnje upotrebe.
table-yours = { $due ->
    [true] Vi ste na redu u { FORM($game, "loc") }
   *[false] Vaš sto za { FORM($game, "acc") }
}
table-with = { $names_n ->
    [0] Još nema nikog drugog
   *[other] S vama: { $names }
}
table-wrong-code = Nijedan sto nema taj kod. Provjerite ga kod domaćina.
table-locked = Ovaj sto je zaključan, pa se niko novi ne može pridružiti.
table-full = Ovaj sto je pun. Prima { $most } { PLURAL($most, "osobu", "osobe", "osoba") }, računajući i gledaoce.
table-too-many = Već ste za { $most } { PLURAL($most, "stolom", "stola", "stolova") }. Prvo napustite jedan.
table-name-reserved = Ime „{ $name }“ zbunilo bi ostale igrače. Izaberite drugo.
table-name-taken = „{ $name }“ je već za ovim stolom. Ako ste to vi na novom telefonu, dodajte 2 uz ime, pa vam domaćin može dati mjesto.
table-gone = Taj sto je zatvoren.
table-not-yours = Više niste za tim stolom.
table-unreadable = Ovaj sto se ne može otvoriti. Oštećen je ili je iz druge verzije aplikacije.

## Who is there

table-title = { $number ->
    [0] Sto za { FORM($game, "acc") }
   *[other] { $game }, sto { $number }
}
table-you = Vi
table-team = Tim { $name }
table-team-number = Tim { $number }
table-seats = Igrači
table-here = Za stolom: { $names }.
table-watchers = Gledaoci: { $names }
table-note-bot = Bot
table-note-host = domaćin
table-note-away = nije tu
table-note-bot-plays = igra bot
table-note-help = { $help ->
    [off] bez pomoći
    [talk] uz trenera
   *[warn] upozorenja
}
table-sit = { $taken ->
    [true] Zamijeni
   *[false] Sjedni ovdje
}
table-sit-label = { $taken ->
    [true] Zamijeni mjesta: { $name }
   *[false] Sjedni ovdje, gdje je sada { $name }
}
table-stand-up = Samo gledaj
table-take-seat = Preuzmi mjesto gdje igra { $bot }
table-ask-for-seat = Vi gledate. Domaćin vam može dati mjesto.
table-seat-taken = Neko je upravo zauzeo to mjesto.
table-seats-fixed = Karte su podijeljene, pa svi ostaju na svojim mjestima.
table-player-left = Taj igrač je otišao.

## The host

table-invite = Pozovite ostale
table-qr = QR kod za pridruživanje ovom stolu
table-bots = Botovi
table-help-for = Pomoć: { $name }
table-help-is = { $help ->
    [off] Bez pomoći
    [talk] Uz trenera
   *[warn] Upozorenja
}
table-face-up = Otvorene karte
table-face-up-about = U prvom dijeljenju svi vide karte svih igrača.
table-settings-are = { $match ->
    [true] Za ovim stolom igra se cijela partija.
   *[false] Za ovim stolom igra se po jedno dijeljenje.
}{ $face_up ->
    [true] {" "}Počinje se s otvorenim kartama.
   *[false] {""}
}
table-waiting-to-start = Čeka se da { $name } pokrene igru.
table-nobody-seated = Prvo neko mora sjesti.
table-more = Postavke stola
table-lock = Zaključaj sto
table-to-bot = { $name }: neka igra bot
table-from-bot = Neka opet igra { $name }
table-give-seat = Neka { $name } sjedne gdje je { $bot }
table-remove = Ukloni: { $name }
table-remove-warning = { $name } napušta sto, a na prazno mjesto sjeda bot.
table-remove-yes = Da, ukloni: { $name }
table-have-left = Neko je napustio sto.
table-latecomer = Sada gleda i { $name }. Mjesto možete dati u meniju, u postavkama stola.
table-game-ended = Domaćin je završio tu igru. Ponovo izaberite mjesta.
table-new-host = { $own ->
    [true] Sada ste vi domaćin.
   *[false] Domaćin je sada { $name }.
}
table-not-host = To može samo domaćin.
table-back-again = Taj igrač se vratio, pa nema potrebe.
table-pause = Neka bot igra umjesto mene
table-resume = Vrati mi moje mjesto
table-end = Promijeni partnere ili završi igru
table-end-warning = Svi ponovo biraju mjesta, a rezultat se gubi.
table-end-yes = Da, prekini
table-leave = Napusti sto
table-leave-warning = { $last ->
    [true] Osim vas ovdje nema nikoga, pa će se sto zatvoriti.
   *[false] Ostali nastavljaju, a na svako prazno mjesto sjeda bot.
}
table-leave-yes = Da, napusti
table-to-class = Nazad u moj razred

## One device, passed around

device-title = Igra na jednom uređaju
device-about = Dodajete ga jedni drugima. Svako vidi samo svoje karte.
device-open-about = Svako ime na ovom uređaju ima svoj napredak.{ $bots ->
    [true] { " " }Na prazno mjesto sjeda bot.
   *[false] { "" }
}{ $teams ->
    [true] { " " }Igrači 1 i 3 su partneri.
   *[false] { "" }
}
device-your-name = Igrač 1 (vi)
device-their-name = Ime
device-needs-two = Upišite bar dva imena. Za igru protiv botova otvorite Igru.
device-add = Dodaj igrača na ovom uređaju
device-add-about = Uređaj onda dodajete jedni drugima. Ako se nekome ugasio telefon, domaćin ovdje upiše taj nadimak i igra se nastavlja.
device-only-host = Samo uređaj domaćina može preuzeti mjesto koje drži { $name }. Domaćin je { $host }.
device-note = { $own ->
    [true] ovaj uređaj
   *[false] dijeli uređaj
}
device-sit = { $taken ->
    [true] Zamjena: { $name }
   *[false] { $name } ovdje
}
device-pass-to = Na redu je { $name }. Dodajte uređaj, pa dodirnite.
device-show = Ja sam { $name }
device-hide = Sakrij
device-undo = Vrati potez: { $name }
device-review = Analiza: { $name }

## The shared screen

table-screen = Zajednički ekran
table-screen-about = Televizor ili tablet može prikazivati sto, bez ičijih karata. Ako ovo isključite, link trajno prestaje raditi.
table-screen-open = Otvori ekran
table-screen-copy = Kopiraj njegov link
table-screen-qr = QR kod za zajednički ekran
table-screen-waiting = Igra će se pojaviti ovdje čim se podijele karte.
table-screen-withdrawn = Ovaj link ne prikazuje nijedan sto. Možda ga je domaćin isključio ili je sto zatvoren.

## In play

table-your-turn = Vi ste na redu
table-turn = Na redu je { $name }.
table-turn-away = Na redu je { $name }, ali trenutno nije tu.
table-open-hand = Karte drugog igrača
table-stopped = Nastavnik je završio ovo kolo.
table-on-break = Svi su na pauzi, pa sto čeka.
table-round-over = Ovo kolo je završeno, pa mu se ne može dodati sto.
table-moved-on = Stanje se promijenilo tik prije vašeg dodira, pa se dodir ne računa. Evo novog stanja.
table-ask-back = Zatraži vraćanje poteza
table-asks-back = { $own ->
    [true] Zatražili ste da vratite svoj zadnji potez.
   *[false] { $name } traži da vrati svoj zadnji potez i sve poslije njega.
}
table-agree = Dozvoli
table-disagree = Nastavi igru
table-never-mind = Povuci zahtjev
table-waiting-for = { $names_n ->
    [1] Čeka se
   *[other] Čekaju se
} { $names }.
table-take-back-first = Neko traži da vrati potez. Prvo odgovorite na to.
table-too-late-to-ask = Taj potez se više ne može vratiti.
table-taken-back = Potez je vraćen.
table-not-taken-back = Potez ostaje, jer se nisu svi složili.

## After a deal

table-deal-now = Dijeli bez čekanja
table-change-seats = Promijeni mjesta ili postavke
table-review-held = Ostali stolovi imaju iste karte, pa se vaša analiza otvara kad svi završe.
table-no-review = To dijeljenje niste igrali, pa nemate njegovu analizu.
table-play-goes-on = { $due ->
    [true] Vi ste na redu. Nazad za sto
   *[false] Karte su podijeljene. Nazad za sto
}

## Twins of other messages, with names in place of "left", "we" and "you". See matches/names.py.

watched-play-score = { $side0 } { $us }, { $side1 } { $them } · do { $target }
watched-play-deal-over = { $winner ->
    [0] { $side0 } dobija ovo dijeljenje!
    [1] { $side1 } dobija ovo dijeljenje!
    [2] { $side2 } dobija ovo dijeljenje!
   *[nobody] Ovo dijeljenje je neriješeno.
}
watched-play-match-over = { $winner ->
    [0] { $side0 }
    [1] { $side1 }
   *[2] { $side2 }
} dobija partiju!
named-play-match-over = { $won ->
    [true] Dobili ste partiju!
   *[false] { watched-play-match-over }
}
watched-play-match-score = { $others_n ->
    [1] U partiji { $side0 } sada ima { $us }, a { $side1 } { $others }.
   *[other] U partiji { $side0 } sada ima { $us }, a { $side1 } i { $side2 } imaju { $others }.
}

named-play-zandari-score = Rezultat: vi { $you }, { $side1 } { $left }, { $side2 } { $right } · do { $target }
watched-play-zandari-score = { $side0 } { $you }, { $side1 } { $left }, { $side2 } { $right } · do { $target }
named-points-three-sides = Vi { $you }, { $side1 } { $left }, { $side2 } { $right }
watched-points-three-sides = { $side0 } { $you }, { $side1 } { $left }, { $side2 } { $right }
watched-points-two-sides = { $side0 } { $us }, { $side1 } { $them }
named-zandari-side = { $side ->
    [us] Mi
    [them] Oni
    [you] Vi
    [left] { $side1 }
   *[right] { $side2 }
}
named-zandari-for-side = { $side ->
    [us] dobijamo mi
    [them] dobijaju oni
    [you] dobijate vi
    [left] dobija { $side1 }
   *[right] dobija { $side2 }
}
watched-zandari-side = { $side ->
    [us] { $side0 }
    [you] { $side0 }
    [them] { $side1 }
    [left] { $side1 }
   *[right] { $side2 }
}
watched-zandari-for-side = dobija { watched-zandari-side }

watched-play-pedro-contract = { $team } igra { $bid }
watched-play-pedro-taken = Uzeto: { $side0 } { $us }, { $side1 } { $them }
watched-play-pedro-draws = Ruke se dopunjavaju.
watched-play-pedro-others-draw = Ruke se dopunjavaju.
watched-play-pedro-two-stays = Bod za { $card } dobija { $team }: adutska dvojka se piše timu koji je odigra.
watched-play-pedro-took = { $team } uzima { $points }
watched-play-pedro-headline = { $made ->
    [true] { $team } prolazi!
   *[false] { $team } pada.
}
watched-play-pedro-points = { $cards_n ->
    [1] { $team } ima { $cards }.
   *[other] { $team } ima { $cards }: ukupno { $total }.
}
watched-play-pedro-made = { $team } uz ponudu { $need } uzima { $taken }, pa piše sve: { $taken }.
watched-play-pedro-set = { $team } uz ponudu { $need } uzima samo { $taken }, pa pada i gubi { $points }.
watched-play-pedro-bonus = { $team } uzima sve bodove, a za ovim stolom ponuda { $bid } tada donosi { $points }.
watched-play-pedro-defended = { $team } je u odbrani, pa piše ono što uzme: { $points }.
watched-play-pedro-set-difference = { $team } pada s ponudom { $need }. Za ovim stolom { $rivals } to dodaje svojim bodovima i piše { $points }.
watched-play-pedro-made-difference = Ponuda { $need } je prošla. Za ovim stolom piše se samo razlika, pa { $points ->
    [0] niko ne piše ništa.
   *[other] { $team } piše { $points }.
}
watched-play-pedro-total = Ovo dijeljenje: { $side0 } { $us }, { $side1 } { $them }.
watched-play-pedro-went-out = Oba tima su počela { $close }, a { $team } prolazi, pa izlazi i pobjeđuje.
watched-play-pedro-won-by-bidding = { $team } prolazi i ima { $target } ili više, pa pobjeđuje.
watched-play-pedro-target-reached = { $both ->
    [true] Oba tima su stigla do { $target }, a licitaciju je dobio { $team }, pa on pobjeđuje.
   *[false] { $team } stiže do { $target } i pobjeđuje.
}
watched-game-goes-to = Za gejm { $side0 } ima { $ours }, a { $side1 } { $theirs }: { $side ->
    [us] bod dobija { $side0 }.
    [them] bod dobija { $side1 }.
   *[nobody] izjednačeno je, pa ga ne dobija niko.
}
watched-award-goes-to = { $name ->
    [high] Najviši je { $card }:
    [low] Najniži je { $card }:
   *[other] Za { $card }
} { $side ->
    [us] { $side0 }
   *[them] { $side1 }
} dobija { $points } { PLURAL($points, "bod", "boda", "bodova") }.
