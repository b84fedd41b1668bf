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
} je { $aim ->
    [clubs] odlučena, pa igrajte za trefove.
   *[other] već odlučena.
}
zandari-part-clinched = { $anyway ->
    [true] Najviše { $race ->
        [clubs] trefova
       *[cards] karata
    } ćete ionako vjerovatno imati{ $aim ->
        [clubs] , pa igrajte za trefove.
       *[other] {"."}
    }
   *[false] Vaš potez osigurava najviše { $race ->
        [clubs] trefova
       *[cards] karata
    }, ali više gubi u borbi za { $prize }.
}
zandari-part-nearly-lost = Oni već imaju { $count } od potrebnih { $needed } { $race ->
    [clubs] trefova
   *[cards] karata
}.
zandari-part-point-left-over = { $prize } lako može otići sa zadnjim nošenjem.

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
zandari-fact-point-covered = { $prize } morate odigrati u ovoj ruci. Spustite je sada, dok { $form ->
    [sum] { FORM($card, "your") } s ovog talona može odnijeti { $takes }.
    [turns] { FORM($card, "your") } još ima { $turns } poteza da je vrati.
   *[now] je { FORM($card, "your") } može vratiti.
}
zandari-fact-point-fed = Poslije { $good } vaša { $prize } u sljedećem potezu može odnijeti { $takes } i donijeti bod. Poslije { $poor } nema spremno nošenje.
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
zandari-fact-cover-spent = { $twin ->
    [true] Ako sada spustite { $card }, neviđenih karata koje je nose ima { $count }, a bez nje { $prize } nema para. Zadržite par i { $instead }.
   *[false] Možda ćete morati spustiti { $prize }, a tada vam treba { $card } da je vratite. Zato { $instead }.
}
zandari-fact-jack-for-point = { $jack } sada nosi samo { FORM($haul, "acc") }, a kasnije možda uhvati { $prize }. Prvo { $instead }.
zandari-fact-catcher-spent = { $prize } još nije izašla, a { FORM($card, "your") } je može uhvatiti. { CAP($instead) } i čekajte.
zandari-fact-catch-in-sum = { $held ->
    [true] Možda ćete morati spustiti { $prize }.
   *[false] { $prize } još nije izašla, pa može pasti na talon.
} { CAP($instead) }, pa { FORM($card, "your") } tada može odnijeti { $takes }.

## Most cards and most clubs

zandari-fact-jack-dried = Talon je prazan, pa { $jack } ne nosi ništa. Spustite { $card }, a počistite kasnije.
zandari-fact-jack-not-needed = { $rest ->
    [true] { $card } sada nosi { FORM($takes, "acc") }, a { $jack } može počistiti kasnije: dva nošenja. Ako prvo počistite, { $card } nema šta nositi.
   *[false] { $card } može odnijeti { FORM($takes, "acc") }, pa { $jack } ostaje za još jedno nošenje.
}
zandari-fact-jack-early = { $rich ->
    [true] Ako sada počistite, { FORM($card, "acc") } spuštate bez zaštite. Prvo spustite tu kartu, pa { $jack } može odnijeti i nju.
   *[false] { $jack } sada nosi samo { FORM($haul, "acc") }. { CAP(FORM($card, "acc")) } ionako morate odigrati: prvo spustite, pa počistite.
}
zandari-fact-jack-small = { $jack } sada nosi samo { FORM($haul, "acc") }. Spustite { $card }, a žandara čuvajte za karte koje oni moraju spustiti.
zandari-fact-jack-last = { $rich ->
    [true] {""}
   *[false] { $jack } sada nosi samo { FORM($haul, "acc") }.{" "}
}Spustite { $card }, a { $jack } neka { $rival ->
    [true] čeka: ako poslije njega nema žandara, može nositi zadnji i dobiti ostatak talona.
   *[false] čeka zadnje nošenje, koje donosi ostatak talona.
}
zandari-fact-jack-for-clubs = { $jack } sada { $clubs ->
    [0] ne nosi nijedan tref
   *[other] nosi samo { $clubs } { PLURAL($clubs, "tref", "trefa", "trefova") }
}. Spustite { $card }, a žandara čuvajte za neviđene trefove ({ $count }).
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
} { FORM($less, "acc") }. { $fewer ->
    [true] Trefova je samo 13, pa jedan vrijedi više od obične karte.
   *[false] Najviše trefova vrijedi bod.
}
zandari-fact-club-laid = Ako spustite { $club }, taj tref { PLURAL($count, "može", "mogu", "može") } odnijeti { zandari-part-unseen }. Spustite { $card }: tref možda kasnije nosi.
zandari-fact-pair = Imate par: spustite { $laid }, pa { $card } može odnijeti tu kartu. Poslije { $poor } nemate takvo nošenje.
zandari-fact-set-up = Poslije { $good } { FORM($card, "your") } u sljedećem potezu može odnijeti { FORM($takes, "acc") }{ $risky ->
    [true] , ako to ne pokvare
   *[false] {""}
}. Poslije { $poor } nemate spreman ni par ni zbir.
zandari-fact-two-captures = Poslije { $good } { FORM($card, "your") } i dalje može odnijeti { FORM($takes, "acc") }: dva nošenja. Poslije { $poor } { $first } nema šta nositi.
zandari-fact-bigger-set-up = Poslije { $good } { FORM($card, "your") } može odnijeti { FORM($takes, "acc") } i donijeti { FORM($haul, "acc") }. { $now ->
    [true] Sada donosi samo { FORM($less, "acc") }.
   *[false] Poslije { $poor } vaš najbolji par ili zbir donosi { FORM($less, "acc") }.
}
zandari-fact-own-sum = Zadržite { $keep }: sada spustite { $card }, zatim { $next }, pa može odnijeti { $takes }.
zandari-fact-sum-begun = Poslije { $good } { FORM($card, "your") } dobija zbir ako padne { $ranks }. Poslije { $poor } ne dobija.
zandari-fact-kept-for = { $played ->
    [true] Zadržite { $keep }: uz karte koje dolaze može odnijeti { FORM($takes, "acc") }{ $last ->
        [true] , a kasno nošenje može donijeti ostatak talona
       *[false] {""}
    }. { CAP($instead) }.
   *[false] { CAP($instead) }: tada { FORM($keep, "your") } možda nosi { FORM($takes, "acc") }. Poslije { $poor } izgledi su manji.
}
zandari-part-spoilers = nošenje { $takes } odmah { $count ->
    [0] ne može pokvariti nijedna neviđena karta
   *[other] može pokvariti samo { $count } od { $unseen } neviđenih karata
}
zandari-part-can-wait = Možete čekati: { zandari-part-spoilers }.
zandari-fact-capture-waits = Prvo { $instead }: tada { zandari-part-spoilers }, a ako padne { $ranks }, { $card } dobija još jedno nošenje.
zandari-fact-capture-last = Zadnje nošenje donosi ostatak talona, pa svoje sačuvajte. { CAP($instead) }: tada { $count ->
    [0] { zandari-part-spoilers }.
   *[other] { FORM($takes, "acc") } odmah može odnijeti samo žandar.
}
zandari-fact-capture-first = Ako ostavite { FORM($first, "acc") }, neviđenih karata koje kvare to nošenje ima { $more }; ako ostavite { FORM($takes, "acc") }, { $fewer ->
    [0] nema ih
   *[other] ima ih samo { $fewer }
}, ne računajući žandare. Zato prvo igrajte { FORM($card, "acc") }.
zandari-fact-ranks-let-in = { $form ->
    [counts] Neviđenih karata koje nose poslije { $poor } ima { $more }, a poslije { $good } samo { $fewer }.
    [ranks] Poslije { $poor } može nositi { $ranks }, a poslije { $good } nijedna neviđena karta.
   *[both] Poslije { $poor } može nositi { $ranks }. Neviđenih karata koje nose tada ima { $more }, a poslije { $good } { $fewer }.
}
zandari-fact-dead-rank = Niko više nema { FORM($ranks, "acc") } da odnese { $card }. Ali uz { $poor } { PLURAL($count, "ide", "idu", "ide") } { zandari-part-unseen }, pa ta karta kasnije može nositi.
zandari-fact-fed-by-ranks = Zadržite { $keep }: nosi ako padne { $ranks } (neviđenih: { $more }). { CAP($instead) }; za tu kartu takvih { $fewer ->
    [0] nema.
   *[other] ima samo { $fewer }.
}
zandari-fact-lose-early = Ako { FORM($card, "acc") } spustite kasno, { $ranks } im može donijeti zadnje nošenje i ostatak talona. Spustite tu kartu sada{ $lays ->
    [false] , a { FORM($poor, "acc") } čuvajte za kraj.
   *[true] , a zadržite { FORM($poor, "acc") }: tu kartu nosi manje karata.
}
zandari-fact-last-pair = Zadržite { FORM($pair, "acc") } za kraj: jedna karta nosi drugu, a zadnje nošenje donosi ostatak talona. Sada { $instead }.
zandari-fact-none = Ne odlučuje jedna karta, ali ishod za { $prize } vam više odgovara poslije { $good } nego poslije { $poor }.

## Asides, which follow another fact

zandari-fact-also-point-laid = Uz to, { $prize } vrijedi bod, i izlažete je opasnosti: { zandari-part-unseen }.
zandari-fact-also-point-out = Uz to, poslije { $card } neviđena { $prize } može odnijeti { $takes }.
zandari-fact-also-cover = Uz to, žandar vam može zatrebati da vratite { $prize }.
zandari-fact-also-club = Uz to poklanjate tref, a spuštanjem { $card } ne biste.
zandari-part-point-must-go = { $prize } ionako morate odigrati u ovoj ruci{ $costs ->
    [true] {"."}
   *[false] , a čekanje joj ne pomaže.
}
zandari-part-point-waits = { $prize } može čekati: tada je { $count ->
    [0] nijedna neviđena karta ne može odmah odnijeti.
   *[other] može odnijeti { $count } od { $unseen } neviđenih karata, a taj rizik se isplati.
}
zandari-part-point-still-scores = { $prize } i u sljedećem potezu ima šta nositi.
zandari-part-table-waits = { $odds ->
    [0] Drugih žandara više nema.
   *[other] Izgledi da imaju žandara su oko 1 od { $odds }.
}
zandari-part-their-jack-first = Protivnik ima { $theirs }: neka on prvi počisti, pa vaš žandar poslije njega.
zandari-part-no-way-back = Prazan talon je ne spašava: nemate ni žandara ni dvojku da je vratite.
zandari-part-plan-spoilt = { CAP(FORM($card, "your")) } čeka { FORM($takes, "acc") }, ali to { PLURAL($count, "može", "mogu", "može") } pokvariti { zandari-part-unseen }.
zandari-part-point-risked = { $prize } bi mogla nositi, ali taj rizik je samo oko 1 od { $odds }.
zandari-part-must-go = { $prize } bi mogla nositi, ali { FORM($card, "acc") } ionako morate odigrati u ovoj ruci.
zandari-part-jack-dries = Tako { $jack } ostaje na talonu, ali ovdje bi ionako malo odnio.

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
