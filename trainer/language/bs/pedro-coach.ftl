## Names of the questions and themes

ask-pedro-bid = Koliko da ponudim?
ask-pedro-rule-of-thumb = Koliko se nudi po brzom računu?
ask-pedro-name-suit = Koju boju da zovem?
ask-pedro-best-card = Koja je karta najbolja?
ask-pedro-endgame = Koja je karta najbolja kad su sve otvorene?

theme-pedro-rule-of-thumb = Brzi račun
theme-pedro-rule-of-thumb-about = Izbrojte najbolju boju i nađite svoju granicu.
theme-pedro-bid-or-pass = Ponuda ili dalje
theme-pedro-bid-or-pass-about = Vrijedi li s ovim kartama licitirati?
theme-pedro-how-high = Koliko ponuditi
theme-pedro-how-high-about = Dovoljno visoko da dobijete licitaciju, a dovoljno nisko da prođete.
theme-pedro-dealer-bids = Licitacija kad dijelite
theme-pedro-dealer-bids-about = Govorite zadnji, pa ne nudite više nego što treba.
theme-pedro-partners-bid = Kad je partner licitirao
theme-pedro-partners-bid-about = Pustiti partnera da igra ili preuzeti?
theme-pedro-bid-by-score = Licitacija prema rezultatu
theme-pedro-bid-by-score-about = Pred kraj licitirajte da dobijete partiju.
theme-pedro-naming-trumps = Izbor aduta
theme-pedro-naming-trumps-about = Najduža boja nije uvijek najbolja.
theme-pedro-card-play = Najbolja karta
theme-pedro-card-play-about = Izaberite dobro, iako ne vidite tuđe karte.
theme-pedro-fives-home = Spašavanje petica
theme-pedro-fives-home-about = Nađite pravi trenutak za svoju peticu.
theme-pedro-guarding-fives = Čuvanje petica
theme-pedro-guarding-fives-about = Ne dajte im da dođu do petica vašeg tima.
theme-pedro-catching-fives = Hvatanje petica
theme-pedro-catching-fives-about = Jakim adutima zaustavite njihove petice.
theme-pedro-leading = Čime otvoriti
theme-pedro-leading-about = Izbijati adute ili otvoriti sporednom bojom?
theme-pedro-endgame = Otvorene završnice
theme-pedro-endgame-about = Zadnjih nekoliko štihova, kad se vide sve karte.
theme-pedro-long-endings = Duge završnice
theme-pedro-long-endings-about = Karte su otvorene, a treba izračunati četiri ili pet štihova.

## The table

slot-pedro-our-score = Naši bodovi
slot-pedro-their-score = Njihovi bodovi
slot-pedro-opponents = Kako drugi licitiraju
value-cautious = Oprezno
value-usual = Obično
value-bold = Hrabro
pedro-opponents-title = Kako drugi licitiraju
pedro-opponents = { $style ->
    [cautious] Oprezno
    [bold] Hrabro
   *[usual] Obično
}
pedro-opponents-about = { $style ->
    [cautious] Licitiraju samo s asom, i nikad više nego što moraju.
    [bold] Nadmeću se i sa slabim kartama, ali nude tek toliko da nadmaše zadnju ponudu.
   *[usual] Licitiraju čim su karte pristojne, a s jakim kartama skaču.
}
pedro-table-fact = { $style ->
    [cautious] Oprezan sto: licitiraju samo s asom
    [bold] Hrabar sto: nadmeću se i sa slabim kartama
   *[usual] Običan sto: licitiraju čim su karte pristojne
}
slot-pedro-left-hand = Karte Lijevog
slot-pedro-partner-hand = Partnerove karte
slot-pedro-right-hand = Karte Desnog
pedro-bid-prompt = { $dealing ->
    [true] Vi dijelite, pa govorite zadnji. Koliko nudite?
   *[false] Vaš je red. Dalje ili ponuda?
}
pedro-suit-prompt = Dobili ste licitaciju sa { $bid }. Koju boju zovete za adut?
pedro-suit-button = { CAP($suit) }
pedro-card-prompt = { $leading ->
    [true] Vi otvarate. Dodirnite najbolju kartu.
   *[false] Vi ste na redu. Dodirnite najbolju kartu.
}
pedro-ending-prompt = Sve karte su otvorene. Dodirnite onu koja vašem timu donosi najviše bodova.
pedro-seat-bid = nudi { $bid }
pedro-seat-no-trumps = nema više aduta
pedro-seat-trumps-played = { $count } { PLURAL($count, "odigran adut", "odigrana aduta", "odigranih aduta") }
pedro-taken-so-far = Dosad uzeto: mi { $us }, oni { $them }

## Other kinds of table, and trump suits

pedro-call-word = { $call ->
    [pass] „dalje“
   *[other] { $call }
}
pedro-table = { $style ->
    [cautious] opreznim stolom (gdje drugi licitiraju samo s asom)
    [bold] hrabrim stolom (gdje se drugi nadmeću i sa slabim kartama)
   *[usual] običnim stolom
}
pedro-table-right = Za { $table } ispravno je reći { $call ->
    [pass] „dalje“
   *[other] { $call }
}.
pedro-table-usual = Za običnim stolom bolje je reći { $call ->
    [pass] „dalje“
   *[other] { $call }
}.
pedro-table-prefers = Za { $table } bolje je reći { $calls }.
pedro-table-allows = Za { $table } ispravno je reći i { $calls }.
pedro-table-kinder = Za { $table } to košta manje.
pedro-suit-hint = { $off_five ->
    [true] Jaki aduti i petice vrijede više od dužine. Crvena petica je adut u obje crvene boje, a crna u obje crne.
   *[false] Jaki aduti i petica vrijede više od dužine.
}

## The rule of thumb

thumb-prompt = { $form ->
    [count] Koliko po brzom računu vrijedi vaša najbolja boja?
    [jump] Nudite li po brzom računu s drugim korakom, i koliko?
   *[call] Nudite li po brzom računu, i koliko?
}
thumb-jump-hint = Nađite svoju granicu. Ako ne dijelite, a neko je već licitirao, dodajte 1 za asa bez petice. Zatim s granicom { $limit } nudite najmanje { $bid }, a s granicom { $high } uz asa, kralja i damu nudite { $top }.
thumb-hint = { $top ->
    [9] U najboljoj boji računajte asa 3, kralja i peticu po 2, a svaki drugi adut 1.
   *[other] U najboljoj boji računajte asa 5, kralja 3, damu, žandara i dvojku po 2, a svaki drugi adut 1.
}{ $form ->
    [count] {""}
   *[call] {" "}Zatim pogledajte ko dijeli i čija je ponuda najviša.
}
thumb-counted = Najbolja boja vam je { $suit }: { $cards }. To je ukupno { $count }.
thumb-dealer = Kao djelitelj prebirete špil, pa dodajte { $more }.
thumb-partner = Najviša ponuda je partnerova, pa oduzmite { $less }.
thumb-compete = Neko je već licitirao, a vi u boji imate asa bez petice, pa dodajte { $more } za nadmetanje.
thumb-says = { $case ->
    [pass] Vaša granica je { $limit }, a najniža ponuda { $lowest }. Zato recite dalje.
    [forced] Sve troje je reklo dalje, pa morate licitirati bez obzira na granicu. Ponudite najmanje: { $lowest }.
    [dealer] Vaša granica je { $limit }. Poslije vas niko ne licitira, pa ponudite najmanje: { $lowest }.
    [jump] Vaša granica je { $limit }, a drugi tek govore, pa skočite na { $lowest }.
    [top] Vaša granica je { $limit }, uz asa, kralja i damu. Ne dajte drugima da uđu: skočite na { $lowest }.
   *[bid] Vaša granica je { $limit }, pa ponudite najmanje: { $lowest }.
}
thumb-jump = { $why } Na ovom mjestu vaša granica je { $limit }, a { $low ->
    [true] ove karte zaslužuju skok preko { $bid }.
   *[false] po brzom računu ne skače se na { $bid }.
}
thumb-miscounted = Nije { $said }. { $why }
thumb-over-limit = { $why } Na ovom mjestu vaša granica je { $limit }, a { $bid } je iznad nje.
thumb-within-limit = { $why } Na ovom mjestu vaša granica je { $limit }, što je dovoljno za ponudu.
thumb-lowest-bid = Po brzom računu nudi se najmanje što se može, a { $bid } je više od toga.

## Discarding and robbing, and the names of points

pedro-good-pick = Ovdje su najvažniji aduti, a sporedne karte znače vrlo malo.
pedro-pick-hint = { $phase ->
    [discard] Zadržite adute. Svaka druga karta koju odbacite prilika je da izvučete adut.
    [trim] Zadržite bodovne karte i najjače adute.
   *[other] Uzmite svaki adut koji možete. Sporedne karte znače vrlo malo.
}
pedro-trump-let-go = Tako ostajete bez { $cards }. Čak i mali adut čuva peticu ili uzima štih.
pedro-side-cards-kept = Ako zadržite { $cards }, vučete manje karata, a svaka izvučena može biti adut.
pedro-void-missed = Tako vam ostaje { $suit }, pa ga morate pratiti kad se traži. Bez njega biste mogli sjeći.
pedro-poor-pick = U igri biste imali više koristi od { $cards }.
pedro-best-card = Otprilike isto { $others_n ->
    [1] vrijedi
   *[other] vrijede
} i { $others }.
pedro-point = { $point ->
    [five] peticu
    [off-five] lijevu peticu
    [ace] asa
    [king] kralja
    [jack] žandara
    [ten] desetku
    [two] dvojku
    [high] bod za najviši
    [low] bod za najniži
   *[game] bod za gejm
}

## Face-up endings, and lines of play

pedro-ending-takes = Sa { $cards } vaš tim protiv najbolje odbrane uzima { $points } od { $left } { PLURAL($left, "preostalog boda", "preostala boda", "preostalih bodova") }.
pedro-show-start = { $best ->
    [true] A sada isto dijeljenje uz { FORM($move, "acc") }.
   *[false] Evo kako ostale karte obično stoje. Prvo uz { FORM($move, "acc") }.
}
pedro-show-contract = { $seat ->
    [you] Vi dobijate licitaciju sa { $bid } i zovete
    [left] Lijevi dobija licitaciju sa { $bid } i zove
    [partner] Partner dobija licitaciju sa { $bid } i zove
   *[right] Desni dobija licitaciju sa { $bid } i zove
} { $suit }. Ovo su karte poslije izvlačenja.
pedro-show-bid = { $ours ->
    [true] Naša ponuda: { $bid }
   *[false] Njihova ponuda: { $bid }
}
pedro-show-result = { $ours ->
    [true] Vaš tim uzima { $taken } i { $made ->
        [true] prolazi
       *[false] pada
    }
   *[false] Oni uzimaju { $taken } i { $made ->
        [true] prolaze
       *[false] padaju
    }
} s ponudom { $bid }. Rezultat: mi { $us }, oni { $them }.{ $match ->
    [won] {" "}Dobijate partiju.
    [lost] {" "}Oni dobijaju partiju.
   *[on] {""}
}
pedro-step-led = { $seat ->
    [you] Vi otvarate
    [left] Lijevi otvara
    [partner] Partner otvara
   *[right] Desni otvara
} sa { $card }.
pedro-ending-costs = Njima odlazi { $cards }, pa vaš tim uzima { $points } umjesto { $best }.
pedro-ending-hint = { $cards_n ->
    [0] Svaku svoju kartu ispratite do zadnjeg štiha.
   *[other] Sve odlučuje { $cards }. U kojem će štihu pasti?
}
pedro-step = { $seat ->
    [you] Vi igrate
    [left] Lijevi igra
    [partner] Partner igra
   *[right] Desni igra
} { $card }.
pedro-step-won = { $step } { $seat ->
    [you] Vi uzimate
    [left] Lijevi uzima
    [partner] Partner uzima
   *[right] Desni uzima
} štih. { $all ->
    [0] {""}
   *[other] Bodovi: mi { $us }, oni { $them }.
}

## Figures

pedro-figures-make = Izgledi da prođete sa svakom ponudom, ako svi poslije vas kažu dalje
pedro-figures-suits = Izgledi da prođete sa { $bid } u svakoj boji
pedro-figures-worth = Koliko vrijedi koji izbor
pedro-figures-changed = Kad se promijeni jedna karta
pedro-figures-ending = Šta koja karta uzima protiv najbolje odbrane
pedro-figures-tables = Koliko koja izjava vrijedi za kakvim stolom
pedro-column = { $column ->
    [move] Izbor
    [value] Naši bodovi minus njihovi
    [win] Pobjeda u partiji
    [grade] Ocjena
    [bid] Ponuda
    [trump] Adut
    [make] Prolazi
    [hand] Karte
    [best] Najbolja izjava
    [card] Karta
   *[points] Naši bodovi
}
pedro-column-make-bid = Prolazi { $bid } u { FORM($suit, "loc") }
pedro-percent = { $percent }%
pedro-as-dealt = Kako je podijeljeno
pedro-card-changed = { $new } umjesto { $old }
pedro-chart-seat = { $dealing ->
    [true] Kao djelitelj
   *[false] Prije djelitelja
}
pedro-chart-higher = Preko svake veće ponude
pedro-chart-spot = { $case ->
    [open] Još bez ponude
    [third] Dvaput dalje
    [stuck] Na musu
    [partner] Partner nudi do { $bid }
   *[other] Oni nude { $bid }
}
pedro-chart-holding = { $holding ->
    [ace-king-queen] As, kralj, dama i još neka
    [ace-king-long] As, kralj i još bar dvije
    [ace-king] As, kralj i još najviše jedna
    [ace-long] As i još bar tri
    [ace-third] As i još dvije
    [ace-short] As i još najviše jedna
    [king-long] Kralj i još bar tri
    [king-short] Kralj i još najviše dvije
    [long] Bar četiri, bez asa i kralja
   *[weak] Sve slabije
}

## Positions that cannot be

pedro-needs-our-bid = Da biste zvali adut, morate dobiti licitaciju. Navedite ponudu višu od izjava prije vaše.
pedro-no-endgame = U igri Catch Five najviši, najniži i gejm zavise od ranijih štihova, pa se sama završnica ne može riješiti.
pedro-four-hands = Potrebne su četiri ruke, prvo vaša pa redom u smjeru kazaljke na satu, a ovdje ih ima { $count }.
pedro-hand-size = Ruka s oznakom „{ $seat }“ treba imati { $due } { PLURAL($due, "kartu", "karte", "karata") }, a ima { $count }. Svi imaju isto, manje kartu odigranu u ovom štihu.
pedro-extra-not-trumps = U ruci s više od { $size } { PLURAL($size, "karte", "karte", "karata") } mogu biti samo aduti.
pedro-tricks-missing = Dijeljenje ima { $size } { PLURAL($size, "štih", "štiha", "štihova") }, pa vaših karata i štihova u „earlier“ zajedno mora biti { $size }. Ovdje ih ima { $held } i { $tricks }.
pedro-auction-misfits = Prvi štih otvara izvođač. Ponuda, izjave i djelitelj ne odgovaraju igraču koji ga je otvorio.
pedro-earlier-card-illegal = Igrač s oznakom „{ $seat }“ nije mogao odigrati { $card }: još je imao kartu koju je po pravilima morao odigrati.
pedro-drew-too-few = To izvlačenje znači da ste zadržali { $kept } { PLURAL($kept, "adut", "aduta", "aduta") }, a imali ste samo { $held }.
pedro-no-layout-fits = Nijedno dijeljenje ne odgovara ovoj poziciji. Aduti koji nedostaju ne mogu se rasporediti tako da se slažu s izvlačenjem i odigranim kartama.
