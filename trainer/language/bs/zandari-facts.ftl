## The facts that decide between two moves. Each serves as praise and as a correction.
## $good and $poor are the two moves, and always follow the word "poslije".

zandari-part-capture = nošenja { $takes } sa { $card }
zandari-part-order = { $lays ->
    [true] spustite { $card }
   *[false] odnesite { FORM($takes, "acc") } sa { $card }
}
zandari-part-count = { $cards } { PLURAL($cards, "karte", "karte", "karata") }{ $clubs ->
    [0] {""}
   *[other] {" "}({ $clubs } { PLURAL($clubs, "tref", "trefa", "trefova") })
}
    .acc = { $cards } { PLURAL($cards, "kartu", "karte", "karata") }{ $clubs ->
    [0] {""}
   *[other] {" "}({ $clubs } { PLURAL($clubs, "tref", "trefa", "trefova") })
}
zandari-part-unseen = { $count } { PLURAL($count, "neviđena karta", "neviđene karte", "neviđenih karata") }
zandari-part-settled = Nagrada za { $race ->
    [clubs] najviše trefova
   *[cards] najviše karata
} je već odlučena.
zandari-part-nearly-lost = Oni već imaju { $count } od potrebnih { $needed } { $race ->
    [clubs] trefova
   *[cards] karata
}.

## The 2♣ and the 10♦

zandari-fact-point-on-table = { CAP(FORM($card, "your")) } sada nosi { $prize }, siguran bod. Poslije { $poor } { $count ->
    [0] ona i dalje leži na talonu.
   *[other] { PLURAL($count, "može", "mogu", "može") } je odnijeti { zandari-part-unseen }.
}
zandari-fact-point-home = Vaša { $prize } sada nosi { $takes }, i bod je siguran. Ako čeka, { $count ->
    [0] još nije u vašoj hrpi.
   *[other] to { PLURAL($count, "može", "mogu", "može") } pokvariti { zandari-part-unseen }.
}
zandari-fact-point-home-or-never = Vaša { $prize } sada nosi { $takes }, i bod je siguran. Poslije { $poor } tog nošenja više nema.
zandari-fact-point-laid = Ako sada spustite { $prize }, bod odnosi { $ranks }: { zandari-part-unseen }. Prvo { $instead }.
zandari-fact-point-held = Ako sada spustite { $prize }, nosi je { $ranks } (neviđenih: { $count }). { CAP($instead) }: tada { $prize } nosi ako padne { $others }.
zandari-fact-point-covered = { $prize } morate odigrati u ovoj ruci. Spustite je sada, dok je { FORM($card, "your") } može vratiti.
zandari-fact-point-fed = Poslije { $good } vaša { $prize } u sljedećem potezu može odnijeti { $takes } i donijeti bod. Poslije { $poor } ne može.
zandari-fact-point-fed-not-laid = Poslije { $good } vaša { $prize } u sljedećem potezu može odnijeti { $takes } i donijeti bod. Ako je sada spustite, { $count ->
    [0] prepuštate je sreći.
   *[other] { PLURAL($count, "može", "mogu", "može") } je odnijeti { zandari-part-unseen }.
}
zandari-fact-point-reached = Poslije { $good } { FORM($card, "your") } može odnijeti { FORM($takes, "acc") } i tako osvojiti { $prize }. Poslije { $poor } ne doseže je nijedna vaša karta.
zandari-fact-point-alone = { $prize } morate odigrati u ovoj ruci. Sama na talonu ne pravi zbir, pa { $count ->
    [0] je ne može odnijeti nijedna neviđena karta.
   *[other] je { PLURAL($count, "može", "mogu", "može") } odnijeti { zandari-part-unseen }.
}
zandari-fact-point-out = { $prize } još nije izašla. Poslije { $poor } može odnijeti { $takes } i donijeti im bod, a poslije { $good } ništa.
zandari-fact-point-exposed = { $prize } leži na talonu. Neviđenih karata koje je nose poslije { $poor } ima { $more }, a poslije { $good } { $fewer }.
zandari-fact-point-for-partner = { $known ->
    [true] Vaš partner ima { $prize }.
   *[false] Sljedeći igrač je propustio nošenje za { $prize }, pa je možda ima vaš partner.
} Poslije { $good } ona može odnijeti { $takes }, a poslije { $poor } ništa.
zandari-fact-cover-spent = Možda ćete morati spustiti { $prize }, a tada vam treba { $card } da je vratite. Zato { $instead }.
zandari-fact-jack-for-point = { $jack } sada nosi samo { FORM($haul, "acc") }, a kasnije možda uhvati { $prize }. Prvo { $instead }.
zandari-fact-catcher-spent = { $prize } još nije izašla, a { FORM($card, "your") } je može uhvatiti. { CAP($instead) } i čekajte.
zandari-fact-catch-in-sum = { $held ->
    [true] Možda ćete morati spustiti { $prize }.
   *[false] { $prize } još nije izašla, pa može pasti na talon.
} { CAP($instead) }, pa { FORM($card, "your") } tada može odnijeti { $takes }.

## Most cards and most clubs

zandari-fact-jack-dried = Talon je prazan, pa { $jack } ne nosi ništa. Spustite { $card }, a počistite kasnije.
zandari-fact-jack-not-needed = { $card } može odnijeti { FORM($takes, "acc") }, pa { $jack } ostaje za još jedno nošenje.
zandari-fact-jack-early = { $jack } sada nosi samo { FORM($haul, "acc") }. Prvo spustite { $card }, pa pokušajte odnijeti više.
zandari-fact-jack-at-risk = { $jack } sada nosi samo { FORM($haul, "acc") }. Drugi žandar vas može preteći, ali vrijedi čekati: spustite { $card }.
zandari-fact-jack-can-wait = { $count ->
    [0] Nema drugog žandara da počisti ovaj talon
    [1] Ovaj talon može počistiti samo jedan neviđeni žandar
   *[other] Ovaj talon mogu počistiti samo { $count } neviđena žandara
}. Prvo spustite { $card }, pa { $jack } može odnijeti i tu kartu.
zandari-fact-two-jacks = Imate { $jacks } žandara za { $turns } poteza, a svakom treba talon. { $jack } sada nosi { FORM($haul, "acc") }.
zandari-fact-their-jack = Protivnik ima { $theirs } i može počistiti sve što ostavite. { $jack } prije toga nosi { FORM($haul, "acc") }.
zandari-fact-jack-due = { $jack } sada nosi { FORM($haul, "acc") }. Poslije { $poor } prije vas može nositi { $count } od { $unseen } neviđenih karata: { $ranks } nosi { FORM($takes, "acc") }.
zandari-fact-jack-first = { $jack } sada nosi { FORM($haul, "acc") }. Poslije { $poor } može vas preteći { $jacks ->
    [1] neviđeni žandar
   *[other] jedan od { $jacks } neviđena žandara
}.
zandari-fact-capture-missed = { $card } nosi { FORM($takes, "acc") }, pa u hrpu stavljate { FORM($haul, "acc") }. { $poor } ne nosi ništa.
zandari-fact-more-cards = { $card } uz { FORM($takes, "acc") } donosi { FORM($haul, "acc") }, a { $same ->
    [true] drugo nošenje
   *[false] { $poor }
} samo { FORM($less, "acc") }.
zandari-fact-more-clubs = { $card } uz { FORM($takes, "acc") } donosi { FORM($haul, "acc") }, a { $same ->
    [true] drugo nošenje
   *[false] { $poor }
} { FORM($less, "acc") }. Najviše trefova vrijedi bod.
zandari-fact-club-laid = Ako spustite { $club }, taj tref { PLURAL($count, "može", "mogu", "može") } odnijeti { zandari-part-unseen }. Spustite { $card }: tref možda kasnije nosi.
zandari-fact-pair = Imate par: spustite { $laid }, pa { $card } može odnijeti tu kartu. Poslije { $poor } nemate takvo nošenje.
zandari-fact-set-up = Poslije { $good } { FORM($card, "your") } u sljedećem potezu može odnijeti { FORM($takes, "acc") }. Poslije { $poor } nemate spreman ni par ni zbir.
zandari-fact-capture-waits = Nijedna neviđena karta ne kvari vaše nošenje { $takes }, a { $last ->
    [true] zadnje nošenje donosi ostatak talona
   *[false] u međuvremenu može doći i drugo
}. Prvo { $instead }.
zandari-fact-capture-first = Sada { FORM($takes, "acc") } može odnijeti samo žandar, a { FORM($card, "acc") } i { $ranks }. Prvo { $instead }.
zandari-fact-ranks-let-in = Poslije { $poor } može nositi { $ranks }. Neviđenih karata koje nose tada ima { $more }, a poslije { $good } { $fewer }.
zandari-fact-more-takers = Neviđenih karata koje nose poslije { $poor } ima { $more }, a poslije { $good } samo { $fewer }.
zandari-fact-dead-rank = Niko više nema { FORM($ranks, "acc") } da odnese { $card }. Ali uz { $poor } { PLURAL($count, "ide", "idu", "ide") } { zandari-part-unseen }, pa ta karta kasnije može nositi.
zandari-fact-dead-pair = Uz { $card } ide samo { FORM($twin, "your") }, pa tu kartu možete vratiti. Uz { $poor } { PLURAL($count, "ide", "idu", "ide") } { zandari-part-unseen }.
zandari-fact-fed-by-ranks = Zadržite { $keep }: nosi ako padne { $ranks } (neviđenih: { $more }). Spustite { $card }, za koju takvih karata { $fewer ->
    [0] nema.
   *[other] ima samo { $fewer }.
}
zandari-fact-laid-exposed = Neviđenih karata koje nose { $poor } ima { $other }, a onih koje nose { $card } { $count ->
    [0] nema.
   *[other] samo { $count }.
}
zandari-fact-lose-early = Neviđenih karata koje nose { $card } ima { $count }, a onih koje nose { $poor } { $other ->
    [0] nema
   *[other] samo { $other }
}. Spustite { $card } odmah, da im kasnije ne donese zadnje nošenje i ostatak talona.
zandari-fact-last-card = Zadnje nošenje donosi i ostatak talona. Poslije { $good } vaša zadnja karta, { $card }, ima spremno nošenje, a poslije { $poor } nema.
zandari-fact-none = Ne odlučuje jedna karta, ali borba za { $prize } ide bolje poslije { $good } nego poslije { $poor }.
zandari-fact-fate = { $told ->
    [worse] { $worse }. Zato { $instead }.
    [better] { $better }. { $likelier ->
        [true] Poslije { $poor } teže ćete osvojiti { $card }.
       *[false] Poslije { $poor } prolazite lošije.
    }
   *[both] { $worse }. { $better }.
}
zandari-part-may-take = Poslije { $move } { $whose ->
    [us] { FORM($card, "your") }
    [partner] partner sa { $card }
   *[them] protivnik sa { $card }
} kasnije možda nosi { FORM($takes, "acc") }{ $rest ->
    [card] , a s ostatkom talona i { $left }
    [leftovers] , uz ostatak talona
   *[none] {""}
}

## Asides, which follow another fact

zandari-fact-also-point-laid = Uz to, { $prize } vrijedi bod, i izlažete je opasnosti: { zandari-part-unseen }.
zandari-fact-also-point-out = Uz to, poslije { $card } neviđena { $prize } može odnijeti { $takes }.
zandari-fact-also-point-exposed = Uz to, poslije { $card } i { $ranks } može odnijeti { $prize }.
zandari-fact-also-cover = Uz to, žandar vam može zatrebati da vratite { $prize }.
zandari-fact-also-club = Uz to poklanjate tref, a spuštanjem { $card } ne biste.
zandari-fact-also-ranks = Uz to tada može nositi { $ranks }, a poslije { $card } ne bi.
zandari-part-point-must-go = { $prize } ionako morate odigrati u ovoj ruci.
zandari-part-point-waits = Poslije { $good } { $prize } može sačekati { $card }: { $count ->
    [0] s ovakvim talonom nijedna neviđena karta vas ne može preteći.
   *[other] preteći vas može { $count } od { $unseen } neviđenih karata.
}
zandari-part-point-still-scores = { $prize } i u sljedećem potezu ima šta nositi.
zandari-part-table-waits = { $count ->
    [0] Nema drugog žandara da prije vas počisti ostalo.
    [1] Ostalo prije vas može počistiti samo jedan neviđeni žandar.
   *[other] Ostalo prije vas mogu počistiti samo { $count } neviđena žandara.
}
zandari-part-no-way-back = Prazan talon je ne spašava: nemate ni žandara ni dvojku da je vratite.
zandari-part-worth-the-risk = Poslije { $card } { $prize } ima šta nositi, ali ona je samo jedna među neviđenim kartama ({ $count }).

## An ending, with best play on both sides

zandari-fact-ending = { $worse }. { $better }: { $result }.
zandari-part-ending-won = { $better }: { $result }. { $worse }.
zandari-part-line = Poslije { $move }{ $steps_n ->
    [0] {""}
   *[other] {" "}{ $steps }
}
zandari-part-no-more = te karte više ne dobijate
zandari-part-lays = { $whose ->
    [us] vi spuštate
    [left] Lijevi spušta
    [right] Desni spušta
    [partner] partner spušta
    [teammate] partner spušta
   *[them] protivnik spušta
} { $card }
zandari-part-takes = { $whose ->
    [us] { FORM($card, "your") }
    [left] Lijevi sa { $card }
    [right] Desni sa { $card }
    [partner] partner sa { $card }
    [teammate] partner sa { $card }
   *[them] protivnik sa { $card }
} { $later ->
    [true] kasnije nosi
   *[false] nosi
} { FORM($takes, "acc") }
zandari-part-leftovers = { $quiet ->
    [true] više niko ne nosi, pa{" "}
   *[false] {""}
}{ $whose ->
    [us] vi dobijate
   *[them] oni dobijaju
} ostatak od { $count } { PLURAL($count, "karte", "karte", "karata") }
zandari-part-with-leftovers = { $step }, uz ostatak od { $count } { PLURAL($count, "karte", "karte", "karata") }
zandari-part-point-won = { $prize } je vaša
zandari-part-race-won = imate { $more } { $race ->
    [clubs] { PLURAL($more, "tref", "trefa", "trefova") }
   *[cards] { PLURAL($more, "kartu", "karte", "karata") }
}{ $tied ->
    [true] {" "}(pat)
   *[false] {""}
}, a ne { $fewer }
zandari-part-race-of-three = u { $race ->
    [clubs] trefovima
   *[cards] kartama
} je { $more } prema { $rival }, a ne { $fewer } prema { $other }
