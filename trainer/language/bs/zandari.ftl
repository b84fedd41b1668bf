## The table

zandari-seat = { $seat ->
    [you] Vi
    [opponent] Protivnik
    [left] Lijevi
    [right] Desni
   *[across] Preko puta
}
    .person = { $seat }
zandari-seat-number = Mjesto { $number }
zandari-seat-phrase = { $seat ->
    [you] vi
    [opponent] vaš protivnik
    [left] igrač lijevo od vas
    [right] igrač desno od vas
   *[across] igrač preko puta vas
}
    .person = { $seat }
zandari-seat-number-phrase = igrač na mjestu { $number }
zandari-side = { $side ->
    [us] Mi
    [them] Oni
    [you] Vi
    [left] Lijevi
   *[right] Desni
}
row-played = Igrate
row-turned = Okrenuto pri sječenju
row-packet-tops = Gornja karta svakog snopića
row-pile = { $side }: { $count } { PLURAL($count, "karta", "karte", "karata") }
points = { $points } { PLURAL($points, "bod", "boda", "bodova") }
points-two-sides = Mi { $us }, oni { $them }
points-three-sides = Vi { $you }, Lijevi { $left }, Desni { $right }
fact-stock = { $count ->
    [0] Špil je potrošen
   *[other] { $count } { PLURAL($count, "karta", "karte", "karata") } u špilu
}
fact-players = { $players } { PLURAL($players, "igrač", "igrača", "igrača") }
choice-take = Nosi
choice-stays = Ne nosi ništa
choice-found-all = To su sva
choice-play-move = Odigraj

## Captures

ask-captures = { $form ->
    [which] Igrate { $card }. Šta je od ovoga dozvoljeno?
    [all] Nađite sva nošenja za { $card }. Dodirnite karte jednog nošenja, dodajte ga, pa tražite sljedeće.
   *[make] Igrate { $card }. Dodirnite šta nosi s talona.
}
takes-match = { $card } nosi { $match }, kartu iste vrijednosti.
takes-sum = { $takes } daju { $total }, pa ih { $card } nosi.
takes-several = { $card } odjednom nosi { $sets }.
jack-clears = { $card } je žandar, pa nosi cijeli talon: { $table }.
jack-dries = Talon je prazan, pa { $card } ne nosi ništa. Ostaje tu, „osušen“.
card-stays = { $kind ->
    [picture] { $card } nosi samo istu sliku, a takve nema. Ostaje na talonu.
   *[number] Za { $card } nema ni iste karte ni zbira, pa ostaje na talonu.
}
captures-are = { $card } ima { $count } { PLURAL($count, "nošenje", "nošenja", "nošenja") } na izbor{ $more ->
    [0] : { $sets }.
   *[other] , na primjer { $sets }.
}
set-with-set = { $first } zajedno sa { $second }
also-legal = Smjeli ste odnijeti i { $sets }.
hint-jack = Žandaru ne treba ni ista karta ni zbir. Koliko on nosi?
hint-picture = { $card } nema broj. Tražite samo istu sliku.
hint-number = { $card } vrijedi { $worth }. Tražite istu kartu ili karte s brojem koje daju taj zbir. As na talonu vrijedi 1.
hint-capture-count = Ima { $count } { PLURAL($count, "nošenje", "nošenja", "nošenja") }. Prvo probajte pojedinačne karte, zatim po dvije, pa duže zbirove.

not-on-table = { $cards } { $cards_n ->
    [1] nije
   *[other] nisu
} na talonu.
wrong-sum = { $takes_n ->
    [1] { $takes } vrijedi { $total }, a { FORM($card, "your") } vrijedi { $worth }. Nosite istu kartu ili karte čiji je zbir { $worth }.
   *[other] { $takes } daju { $total }, a { FORM($card, "your") } vrijedi { $worth }. Brojevi moraju biti jednaki.
}
one-set-only = { $takes } daju { $total }, a { FORM($card, "your") } vrijedi { $worth }. Nosite samo jednu kombinaciju: { $sets }.
two-sets = To je više nošenja, a { $card } ima pravo samo na jedno. Izaberite { $sets }.
one-match-only = { $card } nosi jednu istu kartu, a ne { $cards_n }. Izaberite samo jednu od ovih: { $cards }.
sets-share-a-card = Za { $card } odgovaraju { $sets }, ali dijele { $shared }. Nijedna karta ne smije biti u dvije kombinacije.
left-over-cards = { CAP(FORM($card, "your")) } može odnijeti { $good }, ali ostatak, { $rest }, vrijedi { $total }, a ne { $worth }.
ace-is-one = { $takes } daju 11, ali za ovim stolom { FORM($card, "your") } vrijedi samo 1.
must-capture = Karta koja može nositi mora nositi, a { $card } može odnijeti { $takes }.
picture-in-sum = Kraljevi i dame nemaju broj, pa { $pictures } ne { $pictures_n ->
    [1] može
   *[other] mogu
} ući u zbir za { $card }.
picture-takes-its-rank = { $card } nema broj. Nosi samo istu sliku, pa ne može odnijeti { $others }.
jack-takes-all = Žandar uvijek nosi cijeli talon. { $card } mora odnijeti i { $left }.
jack-must-take = Žandar se ne može spustiti pored drugih karata. { $card } mora odnijeti cijeli talon.
dried-jack = { $jack } je osušeni žandar i nema broj. Nosi ga samo drugi žandar, a { FORM($card, "your") } ne može.
missed-capture = { $found ->
    [1] To nošenje je tačno
   *[other] Ta nošenja su tačna
}, ali { $left ->
    [1] ima još jedno: { $takes }.
   *[other] ima ih još { $left }, na primjer { $takes }.
}

ask-can-capture = Dodirnite svaku svoju kartu koja može nešto odnijeti.
no-card-captures = Ni za jednu vašu kartu na talonu nema iste karte ni zbira. Koju god odigrate, ostat će na talonu.
hint-can-capture = { $count ->
    [0] Za svaku potražite istu kartu, pa zbir. Možda ne nosi nijedna.
    [1] Samo jedna vaša karta može nositi. Za svaku potražite istu kartu, pa zbir.
   *[other] Možete nositi sa { $count } { PLURAL($count, "kartom", "karte", "karata") }. Za svaku potražite istu kartu, pa zbir.
}
cannot-capture = Jedna od njih ne može nositi. { $why }
overlooked-capture = { $count ->
    [1] Jedna vam je promakla.
   *[other] Promakle su vam { $count }.
} { $why }

## Tactics

ask-safe-card = Protivnik možda ima { $prize }. Ne ostavljajte toj karti ništa za nošenje: dodirnite svoju kartu i ono što ona nosi.
safe-move = { $takes_n ->
    [0] Kad spustite { $card },
   *[other] Kad { $card } odnese { $takes },
} na talonu nema ni iste karte ni zbira za { $prize }.
hint-safe-card = Zamislite talon poslije svake svoje karte. Daje li išta na njemu { $worth }?
leaves-a-ten = Poslije { $card } na talonu { $gift_n ->
    [1] ostaje { $gift }.
   *[other] ostaju { $gift }, a to je deset.
} { $prize } bi to odnijela i osvojila svoj bod.
leaves-a-two = Poslije { $card } na talonu { $gift_n ->
    [1] ostaje { $gift }.
   *[other] ostaju { $gift }, a to je dva.
} { $prize } bi to odnijela i osvojila svoj bod.
against-a-prize = Ovo mora biti { $small } ili { $big }.
no-safe-move = Ovdje poslije svakog poteza { $prize } ima šta odnijeti.

## Scoring

ask-score-piles = Dijeljenje je završeno. Koliko bodova dobija koja strana?
hint-zandari-score = Nagrade su četiri: najviše karata (2 boda), te najviše trefova, { $small } i { $big } (po 1). Kad je izjednačeno, nagradu ne dobija niko.
prize-most = { $what ->
    [cards] najviše karata
   *[clubs] najviše trefova
}
prize-card = { $card }
prize-won = { CAP($prize) } ({ $most } prema { $second }): { $points } { PLURAL($points, "bod", "boda", "bodova") } { $side }.
prize-card-won = { CAP($prize) }: 1 bod { $side }.
zandari-for-side = { $side ->
    [us] dobijamo mi
    [them] dobijaju oni
    [you] dobijate vi
    [left] dobija igrač lijevo od vas
   *[right] dobija igrač desno od vas
}
prize-tied = { CAP($prize) }: izjednačeno je, po { $count }, pa to ne dobija niko.
deal-scores = { $points }.
tie-scores-nothing = Kad je izjednačeno, nagrada se ne dijeli. { $why }
cards-score-two = Najviše karata vrijedi 2 boda, a ne 1. { $why }
prize-missed = Izostavili ste jednu nagradu. { $why }
prize-to-wrong-side = Jednu nagradu dali ste pogrešnoj strani. { $why }
five-points-at-most = To je ukupno { $total } { PLURAL($total, "bod", "boda", "bodova") }, a u dijeljenju ih ima najviše 5.
piles-miscounted = Hrpa s oznakom „{ $side }“ ne donosi { $said } { PLURAL($said, "bod", "boda", "bodova") }. { $won_n ->
    [0] Ne osvaja nijednu nagradu.
   *[other] Osvaja samo ovo: { $won }.
}
pile-count = Moraju biti dvije ili tri hrpe, a ne { $count }.
piles-incomplete = U hrpama moraju biti sve 52 karte, a ovdje ih ima { $count }. Među onima koje nedostaju: { $missing }.

ask-prizes = { $signal ->
    [cheeks] Partner napuhuje oba obraza. Dodirnite kartu na koju misli.
    [tongue] Partner pokazuje vrh jezika. Dodirnite kartu na koju misli.
   *[none] Dodirnite svaku kartu koja sama vrijedi bod.
}
the-two-prizes = Samo dvije karte same donose bod: mala, { $small }, i velika, { $big }.
signal-means = { $signal ->
    [cheeks] Napuhani obrazi znače veliku, { $card }.
   *[tongue] Vrh jezika znači malu, { $card }.
}
not-a-prize = { $card } { GENDER($card) ->
    [m] sam
   *[other] sama
} ne donosi ništa. { $suit_code ->
    [C] Broji se samo za najviše karata i najviše trefova.
   *[other] Broji se samo za najviše karata.
}
prize-card-missed = Promakla vam je { $rank ->
    [2] mala
   *[other] velika
}, { $card }. Ona vrijedi bod.
hint-prizes = U cijelom špilu su dvije: mali tref i veliki karo.
hint-signal = Veći znak znači veću kartu.

ask-packets = Složili ste { $count } { PLURAL($count, "kartu", "karte", "karata") } u snopiće, a svaki tref je zatvorio po jedan. Koliko trefova imate?
one-club-a-packet = Svaki tref zatvara jedan snopić. { $count ->
    [0] Nijedan snopić nema tref na vrhu, pa nemate trefova.
    [1] Jedan snopić ima tref na vrhu, pa imate jedan tref.
   *[other] { $count } { PLURAL($count, "snopić ima", "snopića imaju", "snopića ima") } tref na vrhu, pa imate { $count } { PLURAL($count, "tref", "trefa", "trefova") }.
}
last-packet-no-club = Na vrhu zadnjeg snopića je { $card }. To su samo preostale karte i među njima nema trefa.
hint-packets = Pogledajte boju svake gornje karte, pogotovo zadnje.

ask-match = Bodovi iz dijeljenja su upisani. Ko je dobio partiju?
choice-another-deal = Još niko: dijeli se ponovo
choice-side-wins = { $side }
hint-match = Prvo pogledajte ko ima { $target } ili više. Zatim, je li neko od njih ispred svih ostalih.
target-not-reached = Partija se igra do { $target }, a najbolji rezultat je { $most }. Dijeli se ponovo.
tie-plays-on = Na vrhu je izjednačeno, po { $most }. Tada se dijeli ponovo, čak i kad se pređe { $target }.
highest-wins = Više strana je stiglo do { $target }, pa pobjeđuje ona s najviše bodova. Partiju { $side }, sa { $most }.
target-reached = Samo je jedna strana stigla do { $target }, pa partiju { $side }, sa { $most }.
score-count = Moraju biti dva ili tri rezultata, a ne { $count }.

## The deal

ask-cut = Presjekli ste i okrenuli ove karte. Kuda { $jacks_n ->
    [1] ide
   *[other] idu
} { $jacks } i koliko karata zatim dobijate?
choice-cut = { $to ->
    [table] Na talon
    [cutter] Meni u ruku
   *[bottom] Pod špil
}; dobijam { $dealt }
hint-cut = Na početnom talonu nikad nema žandara, a svaka ruka počinje s četiri karte.
cut-jack-to-cutter = Žandar okrenut pri sječenju ide u ruku onome ko siječe, pa zadržavate { $jacks }.
cut-jack-to-bottom = Za ovim stolom žandar okrenut pri sječenju ide pod špil, pa ne zadržavate { $jacks }.
cutter-dealt-fewer = Već imate { $jacks }, pa dobijate još { $dealt }, da u ruci budu četiri.
cutter-dealt-four = Još nemate nijednu kartu, pa dobijate sve { $dealt }.
cut-needs-four = Pri sječenju se okreću četiri karte koje nisu žandari, a ovdje ih ima { $count }.
cut-has-no-jack = Ovdje nema žandara, pa ove četiri karte jednostavno postaju talon.
cut-too-thin = Pri sječenju u svakom dijelu morate ostaviti najmanje { $least } { PLURAL($least, "kartu", "karte", "karata") }.

ask-next-hand = Niko više nema karata u ruci. Šta radi djelitelj?
ask-leftovers = Odigrana je zadnja karta. { $side ->
    [us] Zadnji smo nosili mi.
    [you] Zadnji ste nosili vi.
    [left] Zadnji je nosio igrač lijevo od vas.
   *[them] Zadnji su nosili oni.
} Ko dobija ove karte?
choice-next-hand = { $what ->
    [four-each] Dijeli svakome po četiri
    [two-each] Dijeli svakome po dvije
    [new-table] Dijeli po četiri i novi talon
    [us] Mi
    [them] Oni
    [you] Ja
    [left] Igrač lijevo od mene
   *[nobody] Niko
}
hint-next-hand = Koliko karata iz špila može dobiti svaki igrač? Dešava li se išta s talonom?
hint-leftovers = Sve 52 karte završe u nečijoj hrpi.
four-more-each = Špil ima još { $stock } { PLURAL($stock, "kartu", "karte", "karata") }, pa svako dobija još četiri.
last-two-each = Špil ima još samo { $stock } { PLURAL($stock, "kartu", "karte", "karata") } za { $players } igrača, pa svako dobija po dvije.
table-stays = Talon ostaje kakav jeste: { $table }. Nove karte na njega dolaze samo pri sječenju.
leftovers-to-last-capture = Ko je zadnji nosio, kupi ostatak talona{ $jacks_n ->
    [0] {""}
   *[other] , čak i osušenog žandara
}. Zato { $side ->
    [us] mi dobijamo
    [you] vi dobijate
    [left] igrač lijevo od vas dobija
   *[them] oni dobijaju
} { $table }.
bad-stock = Sa { $players } igrača, broj karata u špilu između dvije ruke može biti { $known }.

ask-zandari-seat = { $who ->
    [cutter] Ko siječe špil?
    [first] Ko igra prvu kartu?
    [next-dealer] Ko sljedeći dijeli?
   *[partner] Izaberite igrača iz svog tima.
}
hint-zandari-seats = { $who ->
    [cutter] Nađite djelitelja, pa idite jedno mjesto suprotno od kazaljke na satu.
    [partner] Oba vaša susjeda su uvijek protivnici.
   *[other] Nađite djelitelja, pa idite jedno mjesto u smjeru kazaljke na satu.
}
right-of-dealer-cuts = Siječe igrač desno od djelitelja, odmah prije njega u smjeru kazaljke na satu. Ovdje { FORM($seats, "person") ->
    [you] ste
   *[other] je
} to { $seats }.
left-of-dealer-starts = Počinje igrač lijevo od djelitelja, sljedeći u smjeru kazaljke na satu. Ovdje { FORM($seats, "person") ->
    [you] ste
   *[other] je
} to { $seats }.
zandari-deal-passes-left = Sljedeći dijeli igrač lijevo od djelitelja, prvi u smjeru kazaljke na satu. Ovdje { FORM($seats, "person") ->
    [you] ste
   *[other] je
} to { $seats }.
teams-sit-alternately = Timovi sjede naizmjenično, pa je svaki drugi igrač u vašem timu. Ovdje { $seats_n ->
    [1] je
   *[other] su
} to { $seats }.
no-partners = Sa { $players } igrača svako igra za sebe.

## Drills of memory

row-zandari-memory-played = Odigrana karta
zandari-memory-watch = Pratite ovo dijeljenje od prvog talona. { $about ->
    [jacks] Brojte odigrane žandare.
    [clubs] Brojte trefove koji odu u { $teams ->
        [true] hrpu vašeg tima.
       *[false] vašu hrpu.
    }
    [cards] Brojte karte koje odu u { $teams ->
        [true] hrpu vašeg tima.
       *[false] vašu hrpu.
    }
   *[other] Pazite gdje je { $card }.
}
zandari-memory-player = { $ours ->
    [true] partner
   *[false] protivnik
}
zandari-memory-lays = { CAP($who) } { $you ->
    [true] spuštate
   *[false] spušta
} { $card }.
zandari-memory-does = { CAP($who) } { $you ->
    [true] nosite
   *[false] nosi
} { $takes } sa { $card }.
zandari-memory-did = { $you ->
    [true] Vi ste odnijeli
   *[false] { CAP($who) } je odnio
} { $takes } sa { $card }.
ask-zandari-memory-count = { $about ->
    [jacks] Koliko je žandara odigrano?
    [clubs] Koliko je trefova u { $teams ->
        [true] hrpi vašeg tima?
       *[false] vašoj hrpi?
    }
    [cards] Koliko je karata u { $teams ->
        [true] hrpi vašeg tima?
       *[false] vašoj hrpi?
    }
   *[other] Gdje je sada { $card }?
}
choice-zandari-memory = { $place ->
    [out] Još nije izašla
    [table] Na talonu
    [us] U vašoj hrpi
    [left] U hrpi lijevo od vas
    [right] U hrpi desno od vas
   *[them] U njihovoj hrpi
}
hint-zandari-memory = { $about ->
    [jacks] Sjetite se svakog čišćenja talona. Je li to bio žandar?
    [clubs] Prođite redom kroz svoja nošenja. Broji se i karta kojom ste nosili.
    [cards] Prođite redom kroz svoja nošenja. Broji se i karta kojom ste nosili.
   *[other] Bodovna karta može sama nositi, otići u kombinaciji ili je pokupi žandar. Sjetite se prvih poteza.
}
hint-zandari-memory-halfway = Na pola puta, odmah poslije { $card }, { $about ->
    [jacks] broj odigranih žandara bio je { $count }.
    [clubs] imali ste { $count } { PLURAL($count, "tref", "trefa", "trefova") }.
    [cards] imali ste { $count } { PLURAL($count, "kartu", "karte", "karata") }.
   *[other] { $place ->
        [table] bodovna karta je ležala na talonu.
       *[out] bodovna karta još nije bila izašla.
    }
} Šta je bilo poslije?
zandari-memory-jacks = { $jacks_n ->
    [0] Nijedan žandar nije odigran, pa su sva četiri još u igri.
    [1] Odigran je jedan žandar, { $jacks }, pa tri još nisu izašla.
    [4] Odigrana su sva četiri žandara: { $jacks }.
   *[other] Odigrana su { $jacks_n } žandara: { $jacks }. Znači, { $left } još { PLURAL($left, "nije izašao", "nisu izašla", "nije izašlo") }.
}
zandari-memory-clubs = { $clubs_n ->
    [0] Ni u jednom vašem nošenju nije bilo trefa.
    [1] U hrpi imate jedan tref, { $clubs }.
   *[other] U hrpi imate { $clubs_n } { PLURAL($clubs_n, "tref", "trefa", "trefova") }: { $clubs }.
}
zandari-memory-haul = { $count } sa { $card }
zandari-memory-cards = { $count ->
    [0] Niste ništa nosili, pa vam je hrpa prazna.
   *[other] U hrpi imate { $count } { PLURAL($count, "kartu", "karte", "karata") }. Računajući i odigranu kartu, osvojili ste { $each }.
}
zandari-memory-place = { $place ->
    [out] { $card } još nije izašla: u nečijoj je ruci ili u špilu.
    [table] { $card } leži na talonu.
    [us] { $card } je u vašoj hrpi.
    [left] { $card } je u hrpi lijevo od vas.
    [right] { $card } je u hrpi desno od vas.
   *[them] { $card } je u njihovoj hrpi.
}
zandari-memory-off = { $few ->
    [true] To je premalo.
   *[false] To je previše.
}
jacks-miscounted = { zandari-memory-off } { $why }
clubs-miscounted = { zandari-memory-off } { $why }
cards-miscounted = { zandari-memory-off } { $why }
played-club-counts = I tref kojim nosite ide u vašu hrpu, pa brojte i { $played }. { $why }
played-card-counts = I karta kojom nosite ide u vašu hrpu, pa brojte i { $played }. { $why }
point-card-misplaced = { $where }{ $how_n ->
    [0] {""}
   *[other] {" "}{ $how }
}
zandari-memory-not-plays = „{ $text }“ nije spisak poteza. Napišite ih redom, ovako: [7H, 9S takes 4D 5C].
zandari-memory-length = Vježba ima od 1 do { $most } poteza, a ova ih ima { $count }.
zandari-memory-opening = Dijeljenje počinje s četiri karte na talonu i nijedna od njih nije žandar.
zandari-memory-illegal = Potez broj { $number } krši pravilo. { $why }
