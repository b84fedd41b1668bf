## Before a game

play-title = Igrajte { FORM($game, "acc") }
play-deal-word = { $game ->
    [pedro] dijeljenje
   *[other] dijeljenje
}
play-waiting = Trener se sprema. Prvi put poslije instalacije to može potrajati do jedne minute.
play-length = Koliko dugo?
play-length-is = { $value ->
    [match] Cijela partija
   *[deal] Jedno dijeljenje
}
play-level = Ostali igrači
play-level-is = { $value ->
    [expert] Majstor
    [club] Prosječan
   *[beginner] Početnik
}
play-coach = Trener
play-coach-is = { $value ->
    [off] Isključen
    [talk] Vodi me
   *[warn] Upozori me
}
play-speed = Brzina
play-counts = Brojanje tokom igre
play-counts-is = { $value ->
    [hidden] Sakrij i ispituj me
   *[shown] Prikaži
}
play-more-choices = Još mogućnosti
play-speed-is = { $value ->
    [slow] Sporo
    [fast] Brzo
    [instant] Odmah
   *[normal] Normalno
}
play-players = { $count } { PLURAL($count, "igrač", "igrača", "igrača") }
play-change-rules = { $rules }. Dodirnite za promjenu.
play-start = Podijeli karte
play-replaces = Imate započetu igru. Nova će je zamijeniti.
play-resume = Nazad na moju igru
play-side-matches = Ostavljeno napola
play-side-match = Ponovljeno dijeljenje
play-side-progress = Nastavite od poteza { $number }
play-first-title = { $guide ->
    [defender] Dijeljenje u odbrani
    [dealer] Kad vi dijelite
   *[deal] Dijeljenje uz trenera
}
play-guides = Neka vas trener provede kroz jedno dijeljenje
play-guide-next = { $guide ->
    [dealer] Sljedeće: vi dijelite
   *[defender] Sljedeće: odbrana
}
play-saved-newer = Vaša sačuvana igra je iz druge verzije aplikacije i ova je ne može pročitati. Zamijenit će je nova igra.
play-saved-damaged = Vaša sačuvana igra je oštećena i ne može se nastaviti. Zamijenit će je nova igra.
play-moved-on = Ova igra je nastavljena u drugom prozoru. Evo novog stanja.

## At the table

play-score = Rezultat: mi { $us }, oni { $them } · do { $target }
play-deals = { $you ->
    [true] Dijelite
   *[false] { $who } dijeli
} svakome po { $count } { PLURAL($count, "kartu", "karte", "karata") }.
play-skip = Preskoči
play-go-on = Nastavi
play-go-back = Nazad
play-read-again = Pročitaj ponovo
play-hint = Savjet
play-show-me = Pokaži mi
play-look-back = Zadnje osvojene karte
play-earlier = Ranije: { $event }
play-return = Nazad na igru
play-new = Nova igra i drugi načini igranja
play-rules-later = Igra zadržava pravila s kojima je počela. Pravila na vrhu važe za sljedeću.
play-not-allowed = Pravila to ne dozvoljavaju
play-warning = Jeste li sigurni?
play-take-back = Vrati potez
play-play-anyway = Ostavi moj potez
play-demonstration-done = Gotovo
play-demonstration-about = Ovo je primjer. Karte koje niste mogli vidjeti ovdje su podijeljene na jedan vjerovatan način.
play-remark = { $grade ->
    [best] Dobro odigrano.
   *[fine] I to je dobar potez.
}
play-quiz-title = Brzo brojanje
play-quiz-skip = Preskoči pitanje
play-quiz-right = Tačno!
play-quiz-wrong = Nije baš tako

## The end of a deal

play-deal-over = { $result ->
    [won] Dobili ste ovo dijeljenje!
    [lost] Izgubili ste ovo dijeljenje.
   *[level] Ovo dijeljenje je neriješeno.
}
play-match-over = { $won ->
    [true] Dobili ste partiju!
   *[false] Izgubili ste partiju.
}
play-deal-total = { $points } u ovom dijeljenju.
play-match-score = { $others_n ->
    [1] U partiji sada imamo { $us }, a oni { $others }.
   *[other] U partiji sada imate { $us }, a ostali { $others }.
}
play-next-deal = Sljedeće dijeljenje
play-again = Igraj ponovo
play-review = Analiziraj dijeljenje

## The review

play-review-title = Analiza dijeljenja
play-review-tally = { $errors ->
    [0] Trener ne nalazi nijednu grešku u vašoj igri.
   *[other] Trener bi promijenio { $errors } od { $decisions } { PLURAL($decisions, "vaše odluke", "vaše odluke", "vaših odluka") }.
} Svaki potez se ocjenjuje samo po onome što ste tada mogli znati.
play-review-errors = Prvo najskuplje
play-review-move = Potez { $number }: { $move }
play-review-unlucky = Peh, a ne loša igra
play-review-points = { $points } { PLURAL($points, "boda", "boda", "bodova") }
play-review-swing-points = { $lucky ->
    [true] To vam je donijelo
   *[false] To vas je koštalo
} oko { play-review-points }.
play-review-swing-chance = Vaši izgledi za pobjedu u partiji promijenili su se sa { $before }% na { $after }%.
play-review-bad-luck = { $good ->
    [true] Potez je bio dobar, ali niste imali sreće.
   *[false] Uz to niste imali sreće.
} { $what } { $swing }
play-review-good-luck = { $good ->
    [true] Pomogla je i sreća.
   *[false] Ali sreća je bila na vašoj strani.
} { $what } { $swing }
play-review-others-moves = Presudilo je ono što su drugi imali i zatim odigrali.
play-review-balance = Znanje ili sreća?
play-review-cause = Odakle dolazi
play-review-lead = { $sides ->
    [2] Naši bodovi minus njihovi
   *[other] Vaši bodovi minus prosjek ostalih
}
play-review-chance = Izgledi za pobjedu u partiji
play-review-expected-chance = S kartama koje ste dobili
play-review-result-chance = Poslije ovog dijeljenja
play-review-expected = Koliko su vrijedile karte koje ste dobili
play-review-cost = Vaše odluke
play-review-luck = Sreća, peh i igra ostalih
play-review-result = Rezultat
play-review-count = Kako je bodovano
play-review-step = Potez po potez, s otvorenim kartama
play-review-summary = Sažetak
play-review-back = Prethodni potez
play-review-no-coach = Ova igra nema trenera, pa se njena dijeljenja ne mogu analizirati.
play-review-on = Sljedeći potez
play-review-mine = Moj sljedeći potez
play-to-table = Nazad za sto
play-to-progress = Nazad na napredak
play-puzzle = Pretvori u zadatak
play-puzzle-saved = Sada je među vašim greškama za ponavljanje.
play-puzzle-added = Ponovi u Zadacima

## Records

play-record = Zapis ovog dijeljenja
play-record-save = Sačuvaj kao datoteku
play-record-open = Pregledaj dijeljenje iz zapisa
play-record-paste = Zalijepite zapis
play-record-replay = Pregledaj
play-record-file = Otvori datoteku
play-record-line = Red { $line }: { $cause }
play-record-too-large = Zapis može imati najviše { $kilobytes } KB i sadrži jedno dijeljenje.
play-record-no-colon = „{ $text }“ nije red zapisa. Svaki red ima naziv, dvotačku i vrijednost.
play-record-version = Ovaj zapis ima verziju { $version }, koju ova aplikacija ne može pročitati. Novije izdanje možda može.
play-record-pack = Špil ima { $count } { PLURAL($count, "kartu", "karte", "karata") }, a trebaju sve 52. Među onima koje nedostaju: { $missing }.
play-record-turn = Na redu je mjesto { $due }, a ne mjesto { $seat }.
play-record-over = Dijeljenje je završeno prije ovog poteza.
play-record-unfinished = Ovaj zapis se prekida prije kraja dijeljenja. Pronađeno poteza: { $moves }.

## Žandari. `$who` is a seat's name, and `$you` is true for the learner.

play-zandari-seat = { $number ->
    [0] Partner
   *[other] { $ours ->
        [true] Partner { $number }
       *[false] Protivnik { $number }
    }
}
play-zandari-holds = ima { $cards }
play-zandari-score = Rezultat: vi { $you }, Lijevi { $left }, Desni { $right } · do { $target }
play-zandari-stock = { $count ->
    [0] Zadnja ruka
   *[other] Špil: { $count }
}
play-zandari-pile = { $side }: { $cards } { PLURAL($cards, "karta", "karte", "karata") }, { $clubs } { PLURAL($clubs, "tref", "trefa", "trefova") }{ $held_n ->
    [0] {""}
   *[other] , { $held }
}
play-zandari-cuts = { $you ->
    [true] Siječete i okrećete talon.
   *[false] { $who } siječe i okreće talon.
}
play-zandari-jacks-cutter = { $you ->
    [true] Vi ste sjekli, pa u ruku dobijate { $jacks }.
   *[false] { $who } siječe, pa zadržava { $jacks }.
}
play-zandari-jacks-bottom = { $jacks } { $jacks_n ->
    [1] ide
   *[other] idu
} pod špil.
play-zandari-deals-last = { $you ->
    [true] Dijelite
   *[false] { $who } dijeli
} zadnje karte, svakome po { $count }.
play-zandari-lays = { $you ->
    [true] Spuštate
   *[false] { $who } spušta
} { $card }.
play-zandari-takes = { $you ->
    [true] Nosite
   *[false] { $who } nosi
} { $takes } sa { $card }.
play-zandari-clears = { $you ->
    [true] Čistite
   *[false] { $who } čisti
} talon sa { $card }.
play-zandari-dries = { $you ->
    [true] Spuštate
   *[false] { $who } spušta
} { $card } na prazan talon.
play-zandari-leftovers = { $you ->
    [true] Zadnji ste nosili, pa kupite ostatak talona.
   *[false] { $who } ima zadnje nošenje, pa kupi ostatak talona.
}
play-zandari-prompt = Dodirnite svoju kartu i karte koje ona nosi.
play-zandari-proposal = { $takes_n ->
    [0] Probajte spustiti { $card }.
   *[other] Probajte odnijeti { $takes } sa { $card }.
}
play-zandari-propose-jack = Probajte { $card }. Samo ga dodirnite: žandar nosi cijeli talon.
play-zandari-counted = Hrpe, u kojima se vide trefovi i { $big }
play-zandari-target-reached = Partija se igra do { $target }, pa je { $most } dovoljno za pobjedu.
play-zandari-about-cut = Svako dijeljenje počinje sječenjem. Tako na talon dolaze četiri karte, koje svako može nositi.
play-zandari-about-cut-jacks = Žandar ne smije biti na početnom talonu, pa ga mijenja druga karta.
play-zandari-about-deal = Potez je jedna karta: ona nosi ili ostaje na talonu. Bodove donose najviše karata, najviše trefova, { $small } i { $big }.
play-zandari-about-last-hand = Špil je potrošen. Ko zadnji nosi, kupi i ostatak talona.
play-zandari-luck-capture = { $who } { FORM($who, "person") ->
    [you] nosite
   *[other] nosi
} { $all ->
    [true] { $takes } sa { $card }.
   *[false] { $count } { PLURAL($count, "kartu", "karte", "karata") } sa { $card }, među njima i { $takes }.
}
play-zandari-luck-leftovers = { $ours ->
    [true] Vama je pripao ostatak talona, sa { $cards }.
   *[false] Izmakao vam je ostatak talona, sa { $cards }.
}
play-zandari-luck-dealt = Dobili ste { $cards }.
play-zandari-luck-played = { $who } { FORM($who, "person") ->
    [you] igrate
   *[other] igra
} { $card }.
play-zandari-quiz-clubs = Koliko { $side ->
    [us] smo trefova odnijeli mi
    [them] su trefova odnijeli oni
    [you] ste trefova odnijeli vi
    [left] je trefova odnio Lijevi
   *[right] je trefova odnio Desni
}?
play-zandari-quiz-clubs-why = { $count ->
    [0] U toj hrpi još nema trefova.
    [1] Ta hrpa ima jedan tref.
   *[other] Ta hrpa ima { $count } { PLURAL($count, "tref", "trefa", "trefova") }.
} Za siguran bod treba ih { $sure }.
play-zandari-quiz-jacks = Koliko je žandara odigrano?
play-zandari-quiz-jacks-row = Odigrani žandari
play-zandari-quiz-jacks-why = { $cards_n ->
    [0] Još nije odigran nijedan žandar.
    [1] Odigran je jedan žandar: { $cards }.
   *[other] Odigrana su { $cards_n } žandara: { $cards }.
} { $out ->
    [0] Niko drugi ih više nema.
    [1] Jedan je još kod nekoga ili u špilu.
   *[other] Još { $out } su kod drugih ili u špilu.
}
play-zandari-quiz-card = Ko je odnio { $card }?
play-zandari-quiz-out = Još niko
play-zandari-quiz-out-why = { $card } još nije odigrana. Kod nekoga je ili u špilu.
play-zandari-quiz-taken-why = { $card } je otišla u hrpu kad je odigrana karta { $by }. Njen bod { $side }.
play-zandari-quiz-capture = Nošenje

## Pedro

play-pedro-contract = { $ours ->
    [true] Mi igramo { $bid }
   *[false] Oni igraju { $bid }
}
play-pedro-taken = Uzeto: mi { $us }, oni { $them }
play-pedro-robbed = iz špila: { $count }
play-pedro-buried = zakopano: { $cards }
play-pedro-calls = { $call ->
    [pass] { $you ->
        [true] Kažete dalje.
       *[false] { $who } kaže dalje.
    }
   *[other] { $you ->
        [true] Nudite { $call }.
       *[false] { $who } nudi { $call }.
    }
}
play-pedro-names = { $you ->
    [true] Za adut zovete { $suit }.
   *[false] { $who } dobija licitaciju i zove { $suit }.
}
play-pedro-cards = { $count ->
    [1] jednu kartu
   *[other] { $count } { PLURAL($count, "kartu", "karte", "karata") }
}
play-pedro-discard = { $count ->
    [0] { $you ->
        [true] Ne odbacujete
       *[false] { $who } ne odbacuje
    } ništa.
   *[other] { $you ->
        [true] Odbacujete
       *[false] { $who } odbacuje
    } { play-pedro-cards }.
}
play-pedro-rob = { $count ->
    [0] { $you ->
        [true] Prebirete špil i ne uzimate
       *[false] { $who } prebire špil i ne uzima
    } ništa.
   *[other] { $you ->
        [true] Prebirete špil i uzimate
       *[false] { $who } prebire špil i uzima
    } { play-pedro-cards }.
}
play-pedro-take-back = { $you ->
    [true] Uzimate
   *[false] { $who } uzima
} nazad { play-pedro-cards }.
play-pedro-draws = Ruke se dopunjavaju. { $count ->
    [0] Vi ne vučete ništa.
   *[other] Vi vučete { play-pedro-cards }.
}
play-pedro-others-draw = Dopunjavate ostale tri ruke.
play-pedro-plays = { $you ->
    [true] Igrate
   *[false] { $who } igra
} { $card }{ $buried_n ->
    [0] .
   *[other] {" "}i { $you ->
        [true] zakopavate
       *[false] zakopava
    } { $buried }.
}
play-pedro-wins = { $you ->
    [true] Uzimate
   *[false] { $who } uzima
} štih sa { $card }{ $points ->
    [0] .
   *[other] : { $points } { PLURAL($points, "bod", "boda", "bodova") }.
}
play-pedro-two-stays = { $ours ->
    [true] Naša { $card } je pala u njihov štih, ali bod je naš
   *[false] Njihova { $card } je pala u naš štih, ali bod je njihov
}: adutska dvojka se piše timu koji je odigra.
play-pedro-bid-prompt = Vaš je red: ponudite ili recite dalje.
play-pedro-stuck-prompt = Vaš je red: na musu ste, pa morate ponuditi.
play-pedro-name-prompt = Dobili ste licitaciju. Izaberite adut.
play-pedro-card-prompt = { $extra ->
    [0] { $leading ->
        [true] Vi otvarate. Dodirnite kartu.
       *[false] Vi ste na redu. Dodirnite kartu.
    }
   *[other] Imate višak karata. Prvo dodirnite onu koju igrate.
}
play-pedro-bury-prompt = Sada dodirnite { play-pedro-cards } za zakopavanje ispod { $card }.
play-pedro-bury = Zakopaj
play-pedro-other-card = Odigraj drugu kartu
play-pedro-discard-prompt = { $free ->
    [true] Dodirnite karte koje želite zamijeniti.
   *[false] Dodirnite karte koje odbacujete.
}
play-pedro-trim-prompt = Imate previše karata. Odbacite { play-pedro-cards }.
play-pedro-rob-prompt = { $free ->
    [true] Preberite špil: uzmite sve bodovne karte, a od ostalih koje želite.
   *[false] { $count ->
        [0] Ruka vam je puna, a u špilu nema aduta.
       *[other] Preberite špil: uzmite { play-pedro-cards }{ $must ->
            [0] {" "}po izboru.
           *[other] , a obavezno sve adute.
        }
    }
}
play-pedro-take-back-prompt = U špilu nema dovoljno karata. Uzmite nazad { play-pedro-cards }.
play-pedro-non-trumps = Zadrži samo adute
play-pedro-own-discards = Vaše odbačene karte
play-pedro-on-offer = Karte koje možete birati
play-pedro-propose-take = { $cards_n ->
    [0] Ne uzimajte ništa.
   *[other] Uzmite { $cards }.
}
play-pedro-propose-discard = { $cards_n ->
    [0] Zadržite sve karte.
   *[other] Odbacite { $cards }.
}
play-pedro-propose-call = { $call ->
    [pass] Recite „dalje“.
   *[other] Ponudite { $call }.
}
play-pedro-propose-suit = Zovite { $suit }.
play-pedro-propose-card = { $buried_n ->
    [0] Ovdje probajte { $card }.
   *[other] Probajte { $card }, a ispod stavite { $buried }.
}
play-pedro-counted = Karte koje donose bodove
play-pedro-took = { $ours ->
    [true] Mi smo uzeli { $points }
   *[false] Oni su uzeli { $points }
}
play-pedro-headline = { $ours ->
    [true] { $made ->
        [true] Prošli smo!
       *[false] Pali smo.
    }
   *[false] { $made ->
        [true] Oni su prošli.
       *[false] Oni su pali!
    }
}
play-pedro-team = { $ours ->
    [true] mi smo
   *[false] oni su
}
    .asked = { $ours ->
        [true] smo mi
       *[false] su oni
    }
play-pedro-points = { CAP(play-pedro-team) } { $cards_n ->
    [0] još bez bodova.
    [1] uzeli { $cards }.
   *[other] uzeli { $cards }: ukupno { $total }.
}
play-pedro-card-points = { $card } ({ $points })
play-pedro-in-stock = { $cards_n ->
    [1] { $cards } ostaje u špilu, pa te bodove ne dobija niko.
   *[other] { $cards } ostaju u špilu, pa te bodove ne dobija niko.
}
play-pedro-made = { CAP(play-pedro-team) } ponudili { $need } i uzeli { $taken }, pa se piše sve: { $taken }.
play-pedro-set = { CAP(play-pedro-team) } ponudili { $need }, a uzeli samo { $taken }. To je pad, pa se oduzima { $points }.
play-pedro-bonus = { CAP(play-pedro-team) } uzeli sve bodove, a za ovim stolom ponuda { $bid } tada donosi { $points }.
play-pedro-defended = { CAP(play-pedro-team) } bili u odbrani, pa se piše ono što je uzeto: { $points }.
play-pedro-set-difference = { $ours ->
    [true] Pali smo s ponudom { $need }. Za ovim stolom oni je dodaju onome što su uzeli i pišu { $points }.
   *[false] Oni su pali s ponudom { $need }. Za ovim stolom mi je dodajemo onome što smo uzeli i pišemo { $points }.
}
play-pedro-made-difference = Ponuda { $need } je prošla. Za ovim stolom piše se samo razlika, pa { $points ->
    [0] niko ne piše ništa.
   *[other] { $ours ->
        [true] mi pišemo
       *[false] oni pišu
    } { $points }.
}
play-pedro-total = Ovo dijeljenje: mi { $us }, oni { $them }.
play-pedro-went-out = Oba tima su počela { $close }. { CAP(play-pedro-team) } prošli, a time izašli i pobijedili.
play-pedro-must-bid = Za ovim stolom nije dovoljno imati { $target }: tim pobjeđuje samo kad prođe sa svojom ponudom. Zato se partija nastavlja.
play-pedro-won-by-bidding = { $ours ->
    [true] Prošli smo i imamo { $target } ili više, pa pobjeđujemo.
   *[false] Oni su prošli i imaju { $target } ili više, pa pobjeđuju.
}
play-pedro-goes-on = { $both ->
    [true] Oba tima imaju { $target } ili više, ali izvođač nije izašao, pa se partija nastavlja.
   *[false] Nijedan tim još nema { $target }, pa se partija nastavlja.
}
play-pedro-target-reached = { $both ->
    [true] Oba tima su stigla do { $target }. { CAP(play-pedro-team) } dobili licitaciju, a time i partiju.
   *[false] { CAP(play-pedro-team) } stigli do { $target } i pobijedili.
}
play-pedro-about-bidding = Svako licitira samo jednom. Ponudom, od { $least } do { $top }, obećavate da ćete s partnerom uzeti toliko bodova. Ko ponudi najviše, zove adut.
play-pedro-about-dealing = Kao djelitelj licitirate zadnji, pa vam je dovoljna najniža dozvoljena ponuda. Ako svi ostali kažu dalje, na musu ste i morate ponuditi { $forced }.{ $robbing ->
    [true] {" "}Dobijate i adute koji ostanu u špilu, pa su vam karte bolje nego što izgledaju.
   *[false] {""}
}
play-pedro-about-defending = Njima treba { $need }, a mi se branimo. Pišemo svaki bod koji uzmemo, a ako oni ne skupe dovoljno, padaju.
play-pedro-about-draw = Svi odbacuju karte, pa dobijaju nove dok ih ne bude { $size }.{ $robbing ->
    [true] {" "}Djelitelj je zadnji i bira iz ostatka špila.
   *[false] {""}
} Zatim izvođač otvara prvi štih.
play-pedro-about-robbing = Sada prebirete špil: pregledajte ostatak špila i iz njega dopunite ruku do { $size } { PLURAL($size, "karte", "karte", "karata") }. Zatim izvođač otvara prvi štih.
play-pedro-about-lead = Ko uzme štih, otvara sljedeći.
play-pedro-about-high-low = Adutska petica donosi 5 bodova. Po jedan bod donose najviši odigrani adut, najniži, adutski žandar i „gejm“: veći zbir osvojenih desetki, asova i slika.
play-pedro-luck-trick = { $who } { FORM($who, "person") ->
    [you] uzimate
   *[other] uzima
} { $caught_n ->
    [0] štih
   *[other] { $caught }
} sa { $card }.
play-pedro-luck-named = { $who } { FORM($who, "person") ->
    [you] dobijate licitaciju i zovete
   *[other] dobija licitaciju i zove
} { $suit }{ $cards_n ->
    [0] .
   *[other] , sa { $cards }.
}
play-pedro-luck-unopposed = Niko vas nije nadlicitirao.
play-pedro-luck-draw = { $cards_n ->
    [0] Niste izvukli nijedan adut.
   *[other] { $lucky ->
        [true] Izvukli ste { $cards }.
       *[false] Od aduta ste izvukli samo { $cards }.
    }
}
play-pedro-luck-played = Od tada su ostali odigrali { $cards }.
play-pedro-quiz-played = Odigrani aduti
play-pedro-quiz-trumps = Koliko je aduta odigrano{ $buried ->
    [true] {" "}ili zakopano
   *[false] {""}
}{ $led ->
    [true] , računajući i ovaj štih?
   *[false] ?
}
play-pedro-quiz-trumps-why = Od { $all } aduta { PLURAL($count, "izašao je", "izašla su", "izašlo je") } { $count }, a vi imate { $held }. { PLURAL($out, "Ostaje", "Ostaju", "Ostaje") } još { $out }.
play-pedro-quiz-highest = Ne računajući vaše, koji je najjači adut koji još nije izašao?
play-pedro-quiz-highest-why = { $gone_n ->
    [0] { $card } još nije { GENDER($card) ->
        [m] izašao
       *[other] izašla
    }, a jačeg aduta kod drugih nema.
   *[other] Već odigrano: { $gone }. Zato je sada najjači adut { $card }.
}
play-pedro-quiz-points = Koliko { play-pedro-team.asked } bodova uzeli u završenim štihovima?
