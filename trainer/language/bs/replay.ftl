## Entering a deal from memory. `$who` is a seat's name, and `$you` is true for the learner.

notes-title = Unesite dijeljenje po sjećanju
notes-tile = Igrali ste s pravim kartama? Pogledajte šta je trebalo odigrati.
notes-resume = Nastavite gdje ste stali
notes-replaces = Vaš prošli unos je sačuvan. Novi će ga zamijeniti.
notes-another = Unesite drugo
notes-about = Navedite svoje karte i šta je odigrano. Možete stati kad god želite.
notes-ask-dealer = Ko je dijelio?
notes-ask-hand = Dodirnite { $count } { PLURAL($count, "kartu koju", "karte koje", "karata koje") } ste dobili.
notes-ask-table = Dodirnite četiri karte s početnog talona.
notes-ask-jacks = Je li pri sječenju okrenut žandar?
notes-no-jack = Nije
notes-ask-bottom = Koja je karta pokazana na dnu špila?
notes-ask-card = { $you ->
    [true] Koju ste kartu odigrali?
   *[false] Koju kartu igra { $who }?
}
notes-ask-capture = Dodirnite karte koje nosi { $card }.
notes-ask-call = { $you ->
    [true] Šta ste licitirali?
   *[false] Šta licitira { $who }?
}
notes-or-trumps = { $question } Ako niko nije dao više, dodirnite adut.
notes-ask-suit = { $you ->
    [true] Koju ste boju zvali?
   *[false] Koju boju zove { $who }?
}
notes-our-cards = { $what ->
    [discarded] karte koje ste odbacili
    [took_back] odbačene karte koje ste uzeli nazad
    [trimmed] karte koje ste odložili kao višak
   *[drew] karte koje ste izvukli ili uzeli iz špila
}
notes-ask-ours = Dodirnite { notes-our-cards }.
notes-ask-count = Koliko karata { $robbed ->
    [true] iz špila uzima
   *[false] vuče
} { $who }?
notes-ask-stock = Koje ste karte ostavili u špilu?
notes-ask-burial = Dodirnite odigranu kartu, pa one zakopane ispod nje.
notes-buried-too = I zakopane karte
notes-forgot = Ne sjećam se
notes-mark = { $mark ->
    [low_trump] Mali adut
    [no_trump] Nije adut
   *[any] Ne zna se
}
notes-some-card = (?)
notes-ask-winner = Ko nosi taj štih?
notes-ask-its-capture = Dodirnite karte koje je odnijela.
notes-ask-what-it-took = Šta je odnijela?
notes-took-nothing = Ništa nije odnijela
notes-took-forgotten = { $count ->
    [1] Odnijela je zaboravljenu kartu
   *[other] Odnijela je { $count } zaboravljene karte
}
notes-forced = Niste imali izbora.
notes-enough = Dovoljno za analizu. Ostalo je po želji.
notes-so-far = Dosad
notes-so-far-about = Dodirnite ono što želite ispraviti.
notes-part = { $name ->
    [hand] Dobijene karte
    [discarded] Odbačeno
    [took_back] Uzeto nazad
    [trimmed] Odloženo
    [drew] Izvučene karte
    [stock] Ostalo u špilu
    [table] Početni talon
    [jacks] Žandari pri sječenju
    [bottom] Donja karta
    [draws] Koliko su izvukli
   *[bids] Licitacija
}
notes-part-trick = { $number }. štih
notes-part-round = Igra u { $number }. ruci
notes-ask-instead = Koja je karta bila umjesto { $card }?
notes-correcting = Ispravljate: { $was } ({ $part }).
notes-keep = Ostavi kako je bilo
notes-corrected = Ispravljeno.
notes-swapped = Ispravljeno: { $cards } su zamijenile mjesta.
notes-cuts = Uz tu izmjenu „{ $part }“ se više ne uklapa, pa biste odatle unosili ponovo.
notes-cut = Izmijeni i nastavi odatle
notes-these = { $count ->
    [0] Nijedna karta
    [1] Samo ova karta
   *[other] { PLURAL($count, "Ova", "Ove", "Ovih") } { $count } { PLURAL($count, "karta", "karte", "karata") }
}
notes-undo = Poništi
notes-review = { $over ->
    [true] Analiziraj
   *[false] Analiziraj dovde
}
notes-all-there = Zapis je spreman za analizu.
notes-score = Raniji rezultat, prvo naš
notes-as-text = Upišite ili ispravite kao tekst
notes-text = Zapis, svaki podatak u svom redu
notes-check = Provjeri
notes-example = Primjer u obliku teksta
notes-example-about = Vi ste na mjestu 1, a mjesta se broje u smjeru kazaljke na satu. { $game ->
    [pedro] Svaki štih počinje kartom kojom je otvoren. Ako se ne sjećate koliko su drugi izvukli, izostavite to.
   *[other] Svaku svoju novu ruku navedite kad je dobijete. „takes“ pišite samo ako je karta mogla nositi na više načina.
}
notes-example-use = Probaj ovaj primjer
notes-back = Nazad na moj unos
notes-step = Potez po potez
notes-no-hindsight = Nisu poznate sve karte, pa tuđe ostaju zatvorene, a sreća se ne mjeri.
notes-no-decisions = Zapis se prekida prije nego što ste imali o čemu odlučivati.
notes-without-draws = Trener ne uzima u obzir izvlačenje, jer nije poznato za svakog igrača.
notes-without-stock = Vaše prebiranje špila se ne ocjenjuje, jer se ne zna između kojih ste karata birali.
notes-left-out = Bez ocjene
notes-grade-depends = Zavisi od onoga čega se ne sjećate: uz neke karte „{ $one }“, a uz druge „{ $other }“.
notes-too-close = Toliko je blizu druge ocjene da bi je zaboravljena karta mogla promijeniti.
notes-too-many-ways = Zaboravljeno je previše karata prije ovog poteza.
notes-maybe-forced = Uz neke od karata kojih se ne sjećate ne biste imali izbora.
notes-stand-ins = Umjesto onoga čega se ne sjećate ovdje stoji { $cards }. Ocjena je ista i uz druge karte.

## A record that cannot be true

notes-cannot-open = Datoteka se ne može otvoriti: { $cause }.
notes-whose = U ovom redu treba navesti mjesto, kao u „{ $example }“.
notes-which-seat = „{ $name }“ može biti mjesto { $seats }. Umjesto imena navedite mjesto, kao u „{ $example }“.
notes-trick-size = Ovaj štih ima { $count } { PLURAL($count, "kartu", "karte", "karata") }, a treba ih { $size } prije nego što počne sljedeći.
notes-pack-or-hands = Red „pack“ već određuje svaku kartu. Navedite ili špil ili ruke.
notes-hand-size = Ruka ovdje ima { $size } { PLURAL($size, "kartu", "karte", "karata") }, a ova ih ima { $count }.
notes-hand-lacks = U ovoj ruci mora biti { $card }, zbog reda { $line }.
notes-no-more-hands = Ovo mjesto je već dobilo sve svoje ruke.
notes-table = Početni talon ima { $count } { PLURAL($count, "kartu", "karte", "karata") } i nijedna nije žandar. Žandari okrenuti pri sječenju idu u red „jacks“.
notes-not-jacks = Ovdje idu samo žandari, a ne { $cards }.
notes-bottom-is-jack = { $card } je pri sječenju otišao pod špil, pa je on donja karta.
notes-elsewhere = { $card } ne može biti ovdje: prema redu { $line } nalazi se drugdje.
notes-played-before = Karta { $card } je već odigrana, u redu { $line }.
notes-holder = { $seat ->
    [1] imali ste
   *[other] igrač na mjestu { $seat } imao je
}
    .lacked = { $seat ->
        [1] Niste imali
       *[other] Igrač na mjestu { $seat } nije imao
    }
    .keeps = { $seat ->
        [1] Zadržavate
       *[other] Igrač na mjestu { $seat } zadržava
    }
    .draws = { $seat ->
        [1] vučete
       *[other] vuče
    }
    .cannot = { $seat ->
        [1] ne možete
       *[other] igrač na mjestu { $seat } ne može
    }
notes-not-held = { notes-holder.lacked } { $card }.
notes-need-hand = Ovdje se ne znaju vaše karte. Navedite ih prije ovog reda: „hand 1:“, pa karte.
notes-need-ours = Za analizu trebaju { notes-our-cards }. Navedite ih ovako: „{ $example }“, pa karte.
notes-which-capture = { $card } može odnijeti { $ways }. Navedite šta nosi, kao u „{ $example }“.
notes-disagrees = Ovo se ne slaže s redom { $line }.
notes-draw-size = { notes-holder.keeps } { $kept } { PLURAL($kept, "kartu", "karte", "karata") }, pa { notes-holder.draws } { $due }, a ne { $drew }.
notes-no-burial = Karte se zakopavaju samo u prvom štihu, i samo ako pravila imaju zakopavanje.
notes-revoke = To je renons: { notes-holder } { $held } kad je štih otvoren sa { $lead }, a odigrana je karta { $card } (red { $line }).
notes-wrong-lead = Prvi štih se ovdje mora otvoriti adutom: { notes-holder } { $held }, a štih je otvoren sa { $card } (red { $line }).
notes-draws-misfit = Nijedno dijeljenje ne odgovara ovim rukama i izvlačenju. Provjerite zadržane karte i koliko je ko izvukao.
notes-nothing-fits = Ni u jednom dijeljenju { notes-holder.cannot } ovdje odigrati { $card }. Provjerite izvlačenje i ranije karte.{ $out_n ->
    [0] {""}
   *[other] {" "}Aduti koji još nisu viđeni: { $out }.{ $buries ->
        [true] {" "}Je li neki zakopan u prvom štihu? To napišite kao „AS over 4S“.
       *[false] {""}
    }
}
notes-own-card = Kao zaboravljena može ostati samo tuđa karta.
notes-doubtful-card = „{ $text }“ može biti jedna nesigurna karta, ili karta i uz nju zaboravljena. Napišite kartu ili „?“, s razmakom između dvije karte.
notes-who-won = Zadnji štih može nositi mjesto { $seats }. Navedite koje, u redu poslije njega, kao u „{ $example }“.
notes-winner-too-soon = Ko nosi štih navodi se poslije njegove četvrte karte.
notes-say-what-it-took = Na talonu je zaboravljena karta, pa navedite šta nosi { $card }, kao u „{ $none }“ ili „{ $one }“.
notes-most-lying = Broj zaboravljenih karata na talonu može biti najviše { $most }.
notes-blanks-misfit = To nije moguće, koje god da su zaboravljene karte.
notes-blanks-too-many = Zaboravljeno je previše karata da bi se našlo dijeljenje koje odgovara. Navedite jednu ili dvije od njih.
notes-misfit = To se ne slaže s ostalim što ste unijeli.
notes-table-tapped = Žandar ne može biti u početnom talonu. O žandaru pri sječenju je sljedeće pitanje.
notes-elsewhere-tapped = Kartu { $card } ste već unijeli, pod „{ $part }“.
notes-played-before-tapped = Karta { $card } je već odigrana: pogledajte „{ $part }“.
notes-hand-lacks-tapped = U ovoj ruci mora biti { $card }: pogledajte „{ $part }“.
notes-not-held-tapped = { $you ->
    [true] Nemate
   *[false] { $who } nema
} { $card }.
notes-draw-size-tapped = { $you ->
    [true] Zadržavate { $kept }, pa vučete
   *[false] { $who } zadržava { $kept }, pa vuče
} { $due }, a ne { $drew }.
notes-revoke-tapped = To je renons: { $you ->
    [true] imate
   *[false] { $who } ima
} { $held } kad je štih otvoren sa { $lead }, a odigrana je karta { $card }.
notes-wrong-lead-tapped = Prvi štih se ovdje mora otvoriti adutom: { $you ->
    [true] imate
   *[false] { $who } ima
} { $held }, a štih je otvoren sa { $card }.
notes-nothing-fits-tapped = Ni u jednom dijeljenju { $you ->
    [true] ne možete
   *[false] { $who } ne može
} ovdje odigrati { $card }. Provjerite izvlačenje i ranije karte.{ $out_n ->
    [0] {""}
   *[other] {" "}Aduti koji još nisu viđeni: { $out }.{ $buries ->
        [true] {" "}Ako je neki zakopan, ispravite kartu iznad njega u prvom štihu.
       *[false] {""}
    }
}

## What if?

what-if = A šta ako?
what-if-try = Probaj drugi potez
what-if-on = Nastavi igru odavde
what-if-on-short = Nastavi igru
what-if-expert = Kako igra majstor
what-if-expert-deal = Pogledaj šta majstor radi s mojim kartama
what-if-again = Ponovo odigraj iste karte
what-if-challenge = Kopiraj izazov za prijatelja
what-if-challenge-note = Preko linka prijatelj dobija ove karte, ali ih ne vidi unaprijed.
what-if-made-up = Karte koje niste unijeli su izmišljene, tako da se slažu s onim što ste vidjeli.
what-if-back = Nazad na analizu
what-if-try-about = Odigrano je ovako: { $move }{ $ours ->
    [true] {""}
   *[false] {" "}Sada ste vi na tom mjestu.
}
what-if-another = Probaj drugi
what-if-value = S ovim potezom vaši bodovi minus njihovi u prosjeku iznose { $tried }{ $same ->
    [true] . To je potez koji je i odigran.
   *[false] , a s odigranim { $made }.
}
what-if-chance = Poslije ovog poteza izgledi za pobjedu u partiji su { $tried }%{ $same ->
    [true] . To je potez koji je i odigran.
   *[false] , a poslije odigranog { $made }%.
}
what-if-on-about = Nastavljate protiv botova, od trenutka prije poteza { $number }.
what-if-on-after = Nastavljate protiv botova, poslije ovog poteza: { $move }
what-if-seat = Čije karte uzimate?
what-if-own-seat = Svoje
what-if-start = { $replacing ->
    [true] Prekini moju igru i igraj ovo
   *[false] Počni igru
}
what-if-result = { $others_n ->
    [1] mi { $us }, oni { $others }
   *[other] vi { $us }, ostali { $others }
}
what-if-compared = Rezultat koji treba nadmašiti: { $before }. Vaš sada: { $now }.
what-if-challenge-title = Izazov: odigrajte ovo dijeljenje
what-if-challenge-about = Dobijate karte koje je imao vaš prijatelj i igrate ih protiv botova.
what-if-same-bots = I botovi su istog nivoa kao kod prijatelja: { $level }.
what-if-to-beat = Rezultat koji treba nadmašiti: { $result }.
what-if-who = Ko igra
what-if-points = Bodovi
what-if-by-you = Vi
what-if-by-expert = Majstor
what-if-same-moves = Majstor igra iste poteze kao i vi.
what-if-first-change = Prva razlika je u potezu { $number }. Odigrano: { $ours } Kako igra majstor: { $its }
what-if-expert-about = Majstor sjeda na vaše mjesto u potezu { $number } i vidi samo vaše karte. Čim prvi put odigra drukčije, na ostalim mjestima igraju botovi. U jednom dijeljenju i bolja igra može donijeti manje bodova.
what-if-expert-steps = Majstorova igra, potez po potez

## Ask: which card is best?

slot-trick-1 = Završeni štih 1, od prve karte
slot-trick-2 = Završeni štih 2
slot-trick-3 = Završeni štih 3
slot-trick-4 = Završeni štih 4
slot-trick-5 = Završeni štih 5
slot-trick-6 = Završeni štih 6
slot-dealer = Djelitelj
slot-drew = Izvučene karte, ako se zna: vi, Lijevi, Partner, Desni
value-you = Vi
value-left = Lijevi
value-partner = Partner
value-right = Desni
