## The questions and their themes

ask-zandari-best-capture = Koji mi je potez najbolji?
ask-zandari-endgame = Kako da odigram zadnje karte?

theme-zandari-best-capture = Najbolji potez
theme-zandari-best-capture-about = Dozvoljeno je više poteza. Nađite onaj koji donosi najviše.
theme-zandari-point-cards = Osvajanje bodovnih karata
theme-zandari-point-cards-about = Sklonite 2♣ i 10♦ na sigurno, u svoju hrpu.
theme-zandari-jack-timing = Kada odigrati žandara
theme-zandari-jack-timing-about = Čuvajte ga za bogat talon, ali ne čekajte predugo.
theme-zandari-guard-the-points = Ne poklanjajte bodove
theme-zandari-guard-the-points-about = Odmjerite opasnost dok 10♦ i 2♣ još nisu izašle.
theme-zandari-look-ahead = Šta ostavljate iza sebe
theme-zandari-look-ahead-about = Njima ostavite malo, a nešto za svoju sljedeću kartu.
theme-zandari-endgame = Zadnja ruka
theme-zandari-endgame-about = Sve karte se znaju. Izračunajte do kraja.
theme-zandari-last-capture = Zadnje nošenje
theme-zandari-last-capture-about = Nosite zadnji i ostatak talona je vaš.

slot-zandari-coach-their-hand = Karte protivnika
slot-zandari-coach-left-hand = Karte Lijevog
slot-zandari-coach-partner-hand = Partnerove karte
slot-zandari-coach-right-hand = Karte Desnog
slot-zandari-coach-our-pile = Vaša hrpa
slot-zandari-coach-their-pile = Njihova hrpa
slot-zandari-coach-left-pile = Hrpa Lijevog
slot-zandari-coach-right-pile = Hrpa Desnog
slot-zandari-coach-last-capture = Ko je zadnji nosio

## On the table

zandari-coach-best-capture-prompt = Koji vam je potez najbolji? Dodirnite svoju kartu i karte koje ona nosi.
zandari-coach-endgame-prompt = { $players ->
    [3] Zadnje karte. Oba protivnika igraju protiv vas.
    [4] Ovo su zadnje karte. Poslije vas igraju Lijevi, partner, pa Desni.
   *[other] Ovo su zadnje karte.
} Nađite najbolji potez: dodirnite svoju kartu i karte koje ona nosi.
zandari-coach-whose-pile = { $whose ->
    [us] Vaša hrpa
    [left] Hrpa Lijevog
    [right] Hrpa Desnog
   *[them] Njihova hrpa
}
zandari-coach-pile = { zandari-coach-whose-pile }: { $cards } { PLURAL($cards, "karta", "karte", "karata") }, { $clubs } { PLURAL($clubs, "tref", "trefa", "trefova") }
zandari-coach-pile-with = { zandari-coach-pile }; tu { $held_n ->
    [1] je
   *[other] su
} i { $held }
zandari-coach-last-capture = { $whose ->
    [us] Zadnji ste nosili vi
    [left] Zadnji je nosio Lijevi
    [right] Zadnji je nosio Desni
   *[them] Zadnji su nosili oni
}
zandari-coach-you-dealt = Vi ste dijelili
zandari-coach-your-place = Igrate { $place }. po redu od { $players }; djelitelj je zadnji
zandari-coach-earlier = Ranije u ovoj ruci: { $moves }
zandari-coach-then = { $first } { $then }
zandari-coach-holds = { $whose ->
    [next] Sljedeći igrač ima { $cards }
    [partner] Partner ima { $cards }
   *[opponent] Protivnik ima { $cards }
}
zandari-coach-bottom = Na dnu špila: { $cards }

## Verdicts

zandari-coach-move = { $count ->
    [0] spustite { $card }
   *[other] odnesete { $takes } sa { $card }
}
zandari-coach-move-short = { $count ->
    [0] { $card } ostaje
   *[other] { $card } nosi { $takes }
}
zandari-coach-best-is = Najbolje je da { $move }.
zandari-coach-better-is = Bolje je da { $move }.
zandari-coach-as-good = Razlika je neznatna, ali je za nijansu bolje da { $move }.
zandari-coach-only-move = Ovo vam je jedini potez.
zandari-coach-all-close = Ovdje su vam potezi približno jednaki.
zandari-coach-all-equal = Ovdje svaki potez vodi do istog rezultata.
zandari-coach-score = { $theirs_n ->
    [1] { $ours } za vas i { $theirs } za njih
   *[other] { $ours } za vas, a { $theirs } za ostale
}
zandari-coach-prize = { $prize ->
    [cards] najviše karata
   *[clubs] najviše trefova
}
zandari-coach-rank = { $rank ->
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
    .acc = { $rank ->
        [2] dvojku
        [3] trojku
        [4] četvorku
        [5] peticu
        [6] šesticu
        [7] sedmicu
        [8] osmicu
        [9] devetku
        [10] desetku
        [11] žandara
        [12] damu
        [13] kralja
       *[14] asa
    }

zandari-coach-we-win = { $team ->
    [true] Vaša strana osvaja
   *[false] Osvajate
} { $prize }
zandari-coach-figures = { $deals ->
    [0] Svaki potez, uz najbolju igru do kraja
   *[other] Svaki potez, isproban na { $deals } { PLURAL($deals, "rasporedu", "rasporeda", "rasporeda") } neviđenih karata
}
zandari-coach-column-move = Potez
zandari-coach-column-lead = { $sides ->
    [3] Vaši bodovi minus prosjek ostalih
   *[other] Vaši bodovi minus njihovi
}
zandari-coach-column-grade = Ocjena

## Show me: one deal after each of two moves

zandari-coach-step-takes = { $whose ->
    [us] Vi nosite
    [left] Lijevi nosi
    [right] Desni nosi
    [partner] Vaš partner nosi
    [teammate] Partner nosi
    [opponent] Protivnik nosi
   *[them] Protivnik nosi
} { $takes } sa { $card }.
zandari-coach-step-stays = { $whose ->
    [us] Vi spuštate
    [left] Lijevi spušta
    [right] Desni spušta
    [partner] Vaš partner spušta
    [teammate] Partner spušta
    [opponent] Protivnik spušta
   *[them] Protivnik spušta
} { $card }.
zandari-coach-show-suppose = Evo kako to obično pođe po zlu. Recimo da karte stoje ovako. { $step }
zandari-coach-show-best = A sada najbolji potez, s istim kartama. { $step }
zandari-coach-show-dealt = Dijele se nove karte. { $step }
zandari-coach-show-leftovers = { $whose ->
    [us] Vaša strana je zadnja nosila, pa dobijate { $rest }.
    [left] Lijevi je zadnji nosio, pa dobija { $rest }.
    [right] Desni je zadnji nosio, pa dobija { $rest }.
   *[them] Oni su zadnji nosili, pa dobijaju { $rest }.
} { $end }
zandari-coach-show-tally = Šta je ko osvojio u ovim potezima? Vaša strana: { $ours }. Oni: { $theirs }.
zandari-coach-haul = { $cards ->
    [0] ništa
   *[other] { $cards } { PLURAL($cards, "karta", "karte", "karata") } ({ $clubs ->
        [0] bez trefova
       *[other] { $clubs } { PLURAL($clubs, "tref", "trefa", "trefova") }
    })
}{ $held_n ->
    [0] {""}
   *[other] , među njima i { $held }
}
zandari-coach-step-end = Na kraju dijeljenja je { $score }.

## Positions that cannot be

zandari-coach-not-a-move = Potez napišite kao kartu i ono što ona nosi, na primjer {"{"}card: 7H, takes: 3S 4D{"}"}.
zandari-coach-two-of-each = { $name ->
    [hands] „hands“ traži dvije, tri ili četiri stavke: vaše karte, pa karte ostalih, u smjeru kazaljke na satu.
   *[piles] „piles“ traži po jednu stavku za svaku stranu, prvo vašu: tri kad su tri igrača, a inače dvije.
}
zandari-coach-uneven-hands = Kad ste na potezu, ostali imaju karata koliko i vi, ili jednu manje ako su već igrali u ovom krugu. Ovdje vi imate { $ours }, a oni { $theirs }.
zandari-coach-cards-missing = Na talonu, u rukama i u hrpama moraju biti sve 52 karte. { $count ->
    [1] Nedostaje { $some }.
   *[other] Nedostaje ih { $count }, među njima { $some }.
}
zandari-coach-too-many-piles = Svaka strana ima jednu hrpu, pa ih može biti najviše { $most }.
zandari-coach-no-third-side = „right“ važi samo za tri igrača. Napišite „us“ ili „them“.
zandari-coach-no-such-seat = Sa { $players } igrača, mjesto je broj od 1 (igra prvi) do { $players } (djelitelj).
zandari-coach-no-such-stock = Sa { $players } igrača, broj karata u špilu može biti { $known }.
zandari-coach-no-such-turn = Ovi brojevi ne odgovaraju nijednom potezu u dijeljenju: { $held } u vašoj ruci, a { $played } na talonu i u hrpama. Provjerite karte, kao i mjesto i špil ako ste ih naveli.
zandari-coach-bottom-too-many = Špil ima { $stock } { PLURAL($stock, "kartu", "karte", "karata") }, a to je manje nego što ste naveli na njegovom dnu.
zandari-coach-shown-too-many = „shown“ navodi više karata ili više ruku nego što ostali igrači imaju.
zandari-coach-not-moves = Ranije poteze, najviše { $most }, napišite kao spisak, na primjer [8S, 7H takes 3S 4D].
zandari-coach-earlier-too-many = „earlier“ navodi više poteza nego što ih je odigrano u ovoj ruci. Izostavite one iz prethodnih ruku.
zandari-coach-earlier-astray = { $count ->
    [0] Raniji potez spušta { $cards }, pa ta karta mora biti na talonu ili odnesena nekim kasnijim potezom.
   *[other] Raniji potez osvaja { $cards }, pa svaka od tih karata mora biti jednom navedena u hrpi te strane.
} Zadnji navedeni potez je potez igrača desno od vas.
