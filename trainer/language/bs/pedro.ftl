## The table

pedro-seat = { $seat ->
    [you] Vi
    [left] Lijevi
    [partner] Partner
   *[right] Desni
}
    .person = { $seat }
pedro-side = { $side ->
    [us] Mi
    [them] Oni
   *[nobody] Niko
}
pedro-role = { $role ->
    [bidders] Izvođači
   *[defenders] Odbrana
}
pedro-points = Mi { $us }, oni { $them }
call = { $call ->
    [pass] Dalje
    [raise] Više
   *[other] { $call }
}
seat-led = otvara
seat-took = uzeto: { $points }
seat-had = ranije: { $points }
seat-drew = izvučeno: { $count }
fact-bid = Ponuda je bila { $bid }
fact-stock-left = { $count ->
    [0] Špil je prazan
   *[other] U špilu { PLURAL($count, "je", "su", "je") } još { $count } { PLURAL($count, "karta", "karte", "karata") }
}
row-stock = Špil
row-discards = Karte koje su drugi odbacili
row-trumps-gone = Već odigrani aduti
row-won = { $side ->
    [us] Karte našeg tima
   *[them] Karte njihovog tima
}
card-worth = { $card }{"\u00a0"}({ $points })
wrong-phase = { $phase ->
    [bid] Sada treba licitirati ili reći dalje.
    [name] Sada treba izabrati adut.
    [play] Sada treba odigrati kartu.
    [over] Ovo dijeljenje je završeno.
   *[other] Sada treba izabrati karte, prije igre.
}

## Trumps and points

ask-trumps = Adut je { $trump }. Dodirnite sve svoje adute.
your-trumps = { $cards_n ->
    [0] Nemate nijedan adut.
    [1] Vaš jedini adut je { $cards }.
   *[other] Vaši aduti su { $cards }.
}
off-five-counts = { $five } je lijeva petica: adut je { $trump }, pa je adut i druga { FORM($trump, "color") } petica.
hint-trumps = { $off_five ->
    [true] Tražite karte u { FORM($trump, "loc") } i još jednu: adut je i druga { FORM($trump, "color") } petica.
   *[false] Tražite karte u { FORM($trump, "loc") }. U ovoj igri nijedna druga karta nije adut.
}
off-five-missed = Izostavili ste { $five }. Kad je adut { $trump }, adut je i druga { FORM($trump, "color") } petica: to je lijeva petica.
five-of-other-colour = { $card } nije adut. Kad je adut { $trump }, pridružuje mu se samo druga { FORM($trump, "color") } petica.
no-off-five = U ovoj igri nema lijeve petice, pa je { $five } obična karta svoje boje.
not-a-trump = Adut je { $trump }, pa { $cards } { $cards_n ->
    [1] nije adut.
   *[other] nisu aduti.
}
trump-missed = Izostavili ste { $cards }. Sve karte u { FORM($trump, "loc") } su aduti, čak i male.

ask-point-cards = Adut je { $trump }. Dodirnite svaku kartu koja { $counting ->
    [high-low] uvijek donosi bodove.
   *[other] donosi bodove.
}
your-point-cards = { $cards_n ->
    [0] Nemate nijednu bodovnu kartu.
    [1] Vaša jedina bodovna karta je { $cards }.
   *[other] Vaše bodovne karte su { $cards }: ukupno { $total } { PLURAL($total, "bod", "boda", "bodova") }.
}
hint-point-cards = { $counting ->
    [honours] Bodove donose samo aduti: as, kralj, žandar i desetka po 1, a petica 5.
    [high-low] Četiri aduta uvijek donose bodove: as (najviši), dvojka (najniži) i žandar po 1, a petica 5.
   *[pedro] Bodove donose samo aduti: as, žandar, desetka i dvojka po 1, a obje petice po 5.
}
only-trumps-score = { $card } ne donosi ništa. Bodove donose samo aduti, a adut je { $trump }.
trump-without-points = { $card } je adut i može uzeti štih, ali nema svojih bodova.
point-card-missed = Izostavili ste { $card }. { $off ->
    [true] To je lijeva petica, adut koji vrijedi { $points }.
   *[false] Vrijedi { $points } { PLURAL($points, "bod", "boda", "bodova") }.
}

## The auction

ask-legal-bids = { $dealing ->
    [true] Vi dijelite, pa govorite zadnji.
   *[false] Vaš je red da licitirate ili kažete dalje.
} { $form ->
    [which] Šta od ovoga smijete reći?
   *[any] Recite bilo šta što je dozvoljeno.
}
calls-allowed = { $case ->
    [forced] Sve troje je reklo dalje, pa kao djelitelj morate licitirati. Najmanje je { $least }, a najviše { $top }.
    [open] Niko nije licitirao. Možete reći dalje ili ponuditi od { $least } do { $top }.
    [equal] Kao djelitelj smijete preuzeti igru istom ponudom. Zato recite dalje ili ponudite { $least } ili više.
    [equal-top] Kao djelitelj smijete preuzeti igru istom ponudom, čak i najvišom. Zato recite dalje ili ponudite { $least }.
   *[over] Ponuda je sada { $last }. Možete reći dalje ili ponuditi { $least ->
        [14] 14.
       *[other] od { $least } do { $top }.
    }
}
no-bid-left = Ponuda je sada { $last }, a većeg broja nema. Možete reći dalje.
slam-allowed = Kao djelitelj, s ovim kartama u { FORM($suits, "loc") }, smijete ponuditi i 28-56.
hint-legal-bids = Ponude idu od { $least } do { $top }{ $slam ->
    [true] , a djelitelj ima i 28-56.
   *[false] .
} Pogledajte šta su drugi rekli i ko dijeli.
hint-stuck-dealer = Ponude obično počinju od { $usual }, ali djelitelj na musu počinje od { $least }. Pogledajte šta su drugi rekli.
dealer-must-bid = Ostalo troje je reklo dalje, pa vi kao djelitelj ne smijete. Morate ponuditi najmanje { $least }.
bid-too-high = U dijeljenju ima najviše { $top } { PLURAL($top, "bod", "boda", "bodova") }, pa niko ne može ponuditi { $bid }.
bid-too-low = { $way ->
    [top] Neko je ponudio { $last }, a većeg broja nema. Ne možete ponuditi { $bid }.
    [equal] Neko je ponudio { $last }. Kao djelitelj smijete ponuditi isto, ali { $bid } je premalo.
   *[higher] Neko je ponudio { $last }, a nova ponuda mora biti viša. { $bid } nije dovoljno: ponudite { $least } ili više, ili recite dalje.
}
bid-below-minimum = { $forced ->
    [true] Djelitelj na musu počinje od { $least }, pa je { $bid } premalo.
   *[false] Najniža ponuda je { $least }, pa je { $bid } premalo.
}
no-slam-here = Za ovim stolom nema ponude 28-56. Najviša ponuda je { $top }.
slam-dealer-only = Samo djelitelj smije ponuditi 28-56.
slam-needs-cards = Za ponudu 28-56 morate imati { $needs ->
    [ace-king-two] asa, kralja i dvojku
   *[ace-king] asa i kralja
} iste boje.
slam-suit = Poslije 28-56 morate zvati boju u kojoj imate te karte. Za { $suit } biste morali imati { $cards }.
not-a-call = „{ $text }“ nije izjava. Napišite „pass“, broj ili 28-56.
too-many-calls = Prije vas govore najviše tri igrača, a ovdje ima { $count } { PLURAL($count, "izjava", "izjave", "izjava") }.
needs-four-calls = Potrebne su sve četiri izjave, a ovdje ih ima { $count }.
earlier-call-illegal = Izjava broj { $place } nije bila dozvoljena. { $why }

ask-pedro-seat = { $who ->
    [first-call] Ko prvi govori u licitaciji?
    [next-dealer] Ko sljedeći dijeli?
    [bidder] Licitacija je završena. Ko zove adut?
   *[first-lead] Ko otvara prvi štih?
}
pedro-seat-here = Ovdje { $seat ->
    [you] ste to vi
    [left] je to Lijevi
    [partner] je to vaš partner
   *[right] je to Desni
}.
hint-pedro-seats = { $auction ->
    [true] Potražite ponudu koja je pobijedila.
   *[false] Nađite djelitelja, pa idite jedno mjesto u smjeru kazaljke na satu.
}
left-of-dealer-speaks = Prvi govori igrač lijevo od djelitelja, sljedeći u smjeru kazaljke na satu. { $here }
pedro-deal-passes-left = Sljedeći dijeli igrač lijevo od djelitelja, prvi u smjeru kazaljke na satu. { $here }
highest-bidder-names = Adut zove onaj ko je dobio licitaciju. { $here }
bidder-leads = Prvi štih otvara onaj ko je dobio licitaciju, gdje god da sjedi djelitelj. { $here }

## Discarding, drawing and robbing

ask-discard = Adut je { $trump }. Dodirnite karte koje odbacujete.
choice-discard = Odbaci
choice-keep-all = Zadrži sve
discard-non-trumps = { $kept_n ->
    [0] Nemate nijedan adut, pa odbacujete sve karte.
   *[other] Zadržavate { $kept }. Odbacuje se svaka karta koja nije adut, čak i as.
}
discard-some = { $kept_n ->
    [0] Nemate nijedan adut.
   *[other] Morate zadržati { $kept }.
} Ovdje smijete zadržati i druge karte{ $least ->
    [0] , ili ih odbaciti.
   *[other] , ali morate odbaciti najmanje { $least }.
}
discard-freely = Ovdje odbacujete šta god želite, osim bodovnih karata{ $kept_n ->
    [0] , a njih nemate.
   *[other] . Zato morate zadržati { $kept }.
}
kept-non-trump = { $cards } { $cards_n ->
    [1] nije adut, pa se mora odbaciti.
   *[other] nisu aduti, pa se moraju odbaciti.
}
discarded-trump = { $cards } { $cards_n ->
    [1] je adut
   *[other] su aduti
}, a adut ne smijete odbaciti.
extra-trumps-go-later = Zasad zadržite { $cards }. Višak aduta odbacujete poslije izvlačenja, pred samu igru.
discarded-point-card = { $cards } { $cards_n ->
    [1] je bodovna karta
   *[other] su bodovne karte
}, a bodovna karta se nikad ne smije odbaciti.
off-five-thrown-away = { $five } ostaje kod vas. Adut je { $trump }, pa je druga { FORM($trump, "color") } petica lijeva petica: adut koji vrijedi 5.
discard-count = Izabrali ste { $chosen } { PLURAL($chosen, "kartu", "karte", "karata") }. Da vam ostane { $size }, odbacite { $due }.
not-as-dealt = Ova ruka ima { $count } { PLURAL($count, "kartu", "karte", "karata") }, a svaki igrač dobija po { $dealt }.
not-on-offer = { $cards } { $cards_n ->
    [1] nije
   *[other] nisu
} među kartama koje smijete birati.
take-back-count = Izabrali ste { $chosen } { PLURAL($chosen, "kartu", "karte", "karata") }. Da biste imali { $size }, uzmite nazad { $due }.

ask-draw = Adut je { $trump }, a vi zadržavate samo adute. Koliko karata vučete?
hint-draw = Pažljivo izbrojte adute. Djelitelj vam dopunjava ruku do { $size }, dok ima karata u špilu.
draw-to-full-hand = { $kept_n ->
    [0] Nemate nijedan adut, pa vučete svih { $size }.
   *[other] Zadržavate { $kept }. { $draw ->
        [0] To je već puna ruka, pa ne vučete ništa.
       *[other] Vučete još { $draw }, da ih bude { $size }.
    }
}
stock-runs-short = Treba vam još { $wanted }, a iz špila možete izvući samo { $stock }. Od svojih odbačenih karata uzimate nazad { $short }, što se ne računa kao izvlačenje.

ask-read-draw = { $seat } { $drew ->
    [0] ne vuče nijednu kartu
    [1] vuče jednu kartu
   *[other] vuče { $drew } { PLURAL($drew, "kartu", "karte", "karata") }
}. Koliko je aduta taj igrač zadržao?
choice-cannot-tell = Ne može se znati
choice-or-more = { $count } ili više
hint-read-draw = Svi dopunjavaju do { $size }. Kakve karte smiju zadržati?
kept-cards-are-trumps = { $drew ->
    [0] Ko ne vuče ništa, već ima punu ruku, dakle najmanje { $size } { PLURAL($size, "adut", "aduta", "aduta") }.
   *[other] Ruke se dopunjavaju do { $size }. Ko vuče { $drew }, { $kept ->
        [0] nije zadržao ništa, pa ni adut.
       *[other] zadržao je { $kept }, a zadržati se smiju samo aduti.
    }
}
draw-tells-nothing = Taj igrač je zadržao { $kept } { PLURAL($kept, "kartu", "karte", "karata") }, ali za ovim stolom to ne moraju biti aduti. Zato se ne može znati.

ask-rob = Adut je { $trump }, a vi dijelite. Preberite špil: dodirnite karte koje uzimate.
choice-rob = Uzmi
choice-rob-nothing = Ne uzimam ništa
hint-rob = { $free ->
    [true] Morate uzeti svaku bodovnu kartu. Ostalo birate sami.
   *[false] Prvo uzmite sve adute. Zatim brojte: morate imati najmanje { $size } { PLURAL($size, "kartu", "karte", "karata") }.
}
rob-trumps = { $must_n ->
    [0] U špilu nema aduta.
   *[other] Morate uzeti sve adute iz špila: { $must }.
}
rob-fills = { $case ->
    [over] Tako imate { $held } { PLURAL($held, "kartu", "karte", "karata") }, što je dozvoljeno.
    [cut] Tako imate { $held } { PLURAL($held, "kartu", "karte", "karata") }, pa zatim odbacujete { $extra }: prvo sporedne karte, a bodovne nikad.
    [short] I kad uzmete sve, imate samo { $held }, pa do { $size } dopunjavate svojim odbačenim kartama.
    [fill] Zatim uzmite još { $fill } po izboru, da dopunite ruku do { $size }.
   *[full] Ruka vam je tada puna.
}
rob-freely = { $must_n ->
    [0] U špilu nema bodovnih karata.
   *[other] Morate uzeti sve bodovne karte iz špila: { $must }.
} Od ostalih uzmite koje želite, pa odbacite višak da vam ostane { $size }.
left-trump = Ostavili ste { $cards } u špilu. Djelitelj mora uzeti sve adute, čak i preko pune ruke.
left-point-card = Ostavili ste { $cards } u špilu. Djelitelj mora uzeti sve bodovne karte.
rob-count = Izabrali ste { $chosen } { PLURAL($chosen, "kartu", "karte", "karata") }, a morate uzeti { $due }: sve adute, a druge karte samo da dopunite ruku do { $size }.
rob-most = Izabrali ste { $chosen } { PLURAL($chosen, "kartu", "karte", "karata") }, ali ih ne biste mogli sve zadržati. Uz vaše bodovne karte, za ruku od { $size } treba još { $due }.
no-robbing = U igri „{ $game }“ djelitelj ne prebire špil.

ask-bury = Imate { $held } { PLURAL($held, "adut", "aduta", "aduta") }. Dodirnite svaki koji smijete { $way ->
    [discard] odbaciti.
   *[bury] zakopati.
}
may-bury = Sa { $held } { PLURAL($held, "karte", "karte", "karata") } zakopavate { $extra } ispod prve karte koju odigrate. Zakopati se smije samo adut bez bodova: { $cards }.
may-trim = Sa { $held } { PLURAL($held, "karte", "karte", "karata") } odbacujete { $extra } prije igre. Odbaciti se smije samo adut bez bodova: { $cards }.
buried-point-card = { $cards } { $cards_n ->
    [1] je bodovna karta
   *[other] su bodovne karte
}, a bodovna karta se nikad ne smije zakopati.
buriable-missed = { $cards } { $cards_n ->
    [1] nema bodova, pa smije
   *[other] nemaju bodova, pa smiju
} otići. Jačina nije bitna.
bury-count = { $bury ->
    [0] Nemate viška karata, pa nemate šta zakopati.
   *[other] Imate { $held } { PLURAL($held, "kartu", "karte", "karata") }. Zakopajte { $bury } ispod karte koju igrate, da vam ostane { $left }.
}
stack-needs-point-card = Morate zakopati { $blanks }, jer sve vaše ostale karte imaju bodove. Zato { $card } ne može na vrh: odigrajte bodovnu kartu.
no-legal-stack = S ovim kartama višak se ne može zakopati po pravilima.
no-burying = U igri „{ $game }“ niko nikad nema viška aduta.
nothing-to-bury = Zakopava se samo kad u ruci ima više od { $size } { PLURAL($size, "karte", "karte", "karata") } i sve su aduti.

## The play

ask-legal-cards = { $stack ->
    [true] { $form ->
        [all] Imate višak karata. Dodirnite svaku koja smije na vrh, preko zakopanih.
       *[play] Imate višak karata. Dodirnite jednu koja smije na vrh, preko zakopanih.
    }
   *[false] { $form ->
        [all] Vi ste na redu. Dodirnite svaku kartu koju smijete odigrati.
       *[play] Vi ste na redu. Dodirnite kartu koju smijete odigrati.
    }
}
duty-lead = { $trump_first ->
    [true] Za ovim stolom izvođač mora otvoriti adutom.
   *[false] Ko otvara štih, bira slobodno.
}
duty-void = Štih je otvoren sa { $lead }, pa se traži { $led }, a vi ga nemate.
duty-trump = { $lead } je adut, pa morate odigrati adut.
duty-follow = { $follow ->
    [strict] Traži se { $led } i vi ga imate, pa morate pratiti boju.
    [free] Traži se { $led }, a za ovim stolom sporednu boju ne morate pratiti.
   *[or-trump] Traži se { $led } i vi ga imate, pa pratite boju ili siječete adutom.
}
duty-stack = Sa { $held } { PLURAL($held, "karte", "karte", "karata") } još i zakopavate { $bury }, ali nikad bodovnu kartu.
may-play = { $any ->
    [true] Smijete odigrati bilo koju kartu.
   *[false] { $cards_n ->
        [1] Smijete odigrati samo { $cards }.
       *[other] Smijete odigrati { $cards }.
    }
}
hint-legal-cards = Prvo odredite je li { $lead } adut. Zatim tu boju potražite kod sebe{ $off_five ->
    [true] , i ne zaboravite da je lijeva petica adut.
   *[false] .
}
must-follow-trump = { $lead } je adut, a { $card } nije. Dok imate adut, morate ga odigrati: { $held }.
off-five-is-trump = Adut je { $trump }, pa je adut i { FORM($five, "your") }: lijeva petica. Traži se adut, a ona vam je jedini.
off-five-led = { $lead } je lijeva petica, pa se traži adut: ona se računa kao { $trump }. Odigrajte { $held }, a ne { $card }.
off-five-left-its-suit = { CAP(FORM($five, "your")) } je sada adut i više nije { $led }. Boju morate pratiti sa { $held }.
must-follow-suit = Traži se { $led }, a za ovim stolom morate pratiti boju ako možete. Odigrajte { $held }, a ne { $card }.
follow-or-trump = Traži se { $led }, a { $card } nije ni ta boja ni adut. Pratite boju sa { $held }{ $ruffs_n ->
    [0] .
   *[other] , ili presijecite sa { $ruffs }.
}
must-open-with-trump = Za ovim stolom izvođač otvara adutom, a { $card } to nije. Otvorite sa { $held }.
legal-card-missed = Smijete odigrati i { $cards }. { $why }
trick-is-full = Prije vaše dolaze najviše tri karte, a u ovom štihu ih ima { $count }.
no-deal-gives-hand = Ovakva ruka nije moguća. Više od { $size } { PLURAL($size, "karte", "karte", "karata") } u igri može imati samo igrač koji ima same adute, a među ovih { $held } ima i drugih: { $cards }.

ask-trick = { $form ->
    [points] Koliko bodova koji tim dobija iz ovog štiha?
   *[winner] Dodirnite kartu koja uzima ovaj štih.
}
hint-trick = Ima li u štihu aduta? { $off_five ->
    [true] I lijeva petica je adut, odmah ispod adutske petice.
   *[false] Ako ima, štih uzima najjači.
} Ako ga nema, štih može uzeti samo tražena boja.
hint-ranks = Sve četiri su u { FORM($led, "loc") }. Od najjače, redom idu as, kralj, dama, žandar, desetka i tako naniže.
wins-in-suit = Niko nije sjekao, a traži se { $led }, pa štih uzima najjača karta u toj boji: { $card }.
wins-by-rank = Sve četiri su u { FORM($led, "loc") }, pa štih uzima najjača: { $card }.
wins-as-trump = Štih uzima { $card }{ $off ->
    [true] . To je lijeva petica i
   *[false] : to je
} { $alone ->
    [true] jedini
   *[false] najjači
} adut u štihu.
trick-scores = { $cards_n ->
    [0] U štihu nema bodovnih karata, pa niko ne dobija bodove.
   *[other] Bodovi u ovom štihu: { $cards }. Tim koji je otvorio štih dobija { $us }, a drugi tim { $them }.
}
not-in-trick = { $card } nije u ovom štihu.
trump-beats-suit = { $card } nije adut, a { $winner } jeste. Svaki adut je jači od svake druge karte.
off-suit-cannot-win = { $card } nije ni adut ni tražena boja, { $led }. Takva karta ne može uzeti štih, ma koliko bila jaka.
higher-card-wins = { $winner } je { GENDER($winner) ->
    [m] jači
   *[other] jača
} od { $card } u istoj boji. As je najjači, a dvojka najslabija.
off-five-wins-as-trump = Adut je { $trump }, pa je adut i druga { FORM($trump, "color") } petica, { $five }: to je lijeva petica. Jača je od { $card }.
off-five-rank = Lijeva petica, { $five }, po jačini je odmah ispod adutske petice i odmah iznad četvorke. Zato je { $winner } { GENDER($winner) ->
    [m] jači
   *[other] jača
} od { $card }.
two-stays-home = { $card } donosi bod timu koji ju je odigrao, čak i kad taj tim izgubi štih.
two-goes-with-trick = Za ovim stolom { $card } ide sa štihom, kao i svaka druga bodovna karta, a štih uzima { $winner }.
off-five-scores = Izostavili ste { $five }. Adut je { $trump }, pa je druga { FORM($trump, "color") } petica lijeva petica i vrijedi 5.
points-go-to-winner = Bodovne karte idu timu koji uzme štih. { $why }
trick-miscounted = { $cards_n ->
    [0] U ovom štihu nema nijedne bodovne karte.
   *[other] Bodovi u ovom štihu: { $cards }. Štih uzima { $winner }.
}
trick-needs-four = Cijeli štih ima četiri karte, a ovaj ih ima { $count }.
no-points-by-trick = U ovoj igri bodovi se broje tek na kraju dijeljenja.

ask-cinch = Lijevi igra poslije vas i možda ima adutsku peticu. Dodirnite kartu poslije koje ta petica ne može uzeti štih.
hint-cinch = Adutska petica je jača od svih sporednih karata i najmanjih aduta. Šta je jače od petice?
cinches = { $cards } zaključava štih: Lijevi ga ne može uzeti sa { $fives }.
trick-not-cinched = { $low ->
    [true] { $card } je preslab adut.
   *[false] { $card } nije adut.
} Lijevi bi mogao odigrati { $five }, uzeti štih i dobiti 5 bodova.
cinch-needs-side-suit = Štih zaključava treći igrač, poslije dvije karte koje nisu aduti.
no-cinch = S ovim kartama štih se ne može zaključati.

ask-safe-five = Recimo da sada odigrate { $five }. Hoće li je vaš tim sigurno osvojiti?
ask-play-five = Vi ste na redu. Dodirnite { $five } ako će je vaš tim sigurno osvojiti. Ako neće, dodirnite drugu kartu.
choice-five = { $safe ->
    [true] Da, sigurna je
   *[false] Ne, nije sigurna
}
hint-safe-five = Ko zasad drži štih? Igra li protivnik poslije vas i ima li jači adut koji još nije izašao?
five-already-beaten = Štih drži protivnik sa { $best }, a { $five } je slabija{ $last ->
    [true] . Vaša petica bi otišla njima.
   *[false] . Vaša petica bi vjerovatno otišla njima.
}
five-can-be-caught = Lijevi tek treba igrati i možda prebije { $best } sa { $threats }. Tada je vaša petica izgubljena.
five-safe-with-partner = Štih drži partner sa { $best }, a { $last ->
    [true] vi igrate zadnji
   *[false] niko drugi ne može imati jači adut
}. Zato je { $five } tu sigurna.
five-wins-itself = { $five } je jača od svih karata u štihu, a { $last ->
    [true] vi igrate zadnji
   *[false] niko drugi ne može imati jači adut
}. Zato su njeni bodovi vaši.
no-five-to-play = Za ovo treba započet štih i adutska petica koju smijete odigrati u njega.
five-needs-choice = Za ovo treba tačno jedna adutska petica koju smijete odigrati i još jedna karta koju smijete odigrati umjesto nje.
five-kept-back = { $card } čuva { FORM($five, "your-acc") } za sigurniji štih.

## Counting and scoring

ask-count = Štihovi su odigrani. { $form ->
    [high] Ko dobija bod za najviši?
    [low] Ko dobija bod za najniži?
    [game] Ko dobija bod za gejm?
   *[points] Koliko je bodova uzeo koji tim?
}
hint-high-low = { $form ->
    [high] Najviši je najjači odigrani adut. To ne mora biti as.
    [low] Najniži ide timu koji je osvojio najslabiji odigrani adut.
    [game] Brojte sve boje: desetka 10, as 4, kralj 3, dama 2, žandar 1.
   *[points] Brojte najviši, najniži, adutskog žandara i gejm po 1, a adutsku peticu 5.
}
point-name = { $name ->
    [high] najviši (1)
    [low] najniži (1)
   *[game] gejm (1)
}
award-goes-to = { $name ->
    [high] Najviši je { $card }:
    [low] Najniži je { $card }:
   *[other] { $card } donosi
} { $points } { PLURAL($points, "bod", "boda", "bodova") } za { $side ->
    [us] nas
   *[them] njih
}.
game-goes-to = Za gejm mi imamo { $ours }, a oni { $theirs }: { $side ->
    [us] 1 bod za nas.
    [them] 1 bod za njih.
   *[nobody] izjednačeno je, pa ga ne dobija niko.
}
side-counts = { $won_n ->
    [0] { $side ->
        [us] Mi nemamo
       *[them] Oni nemaju
    } bodova.
   *[other] { $side ->
        [us] Mi imamo
       *[them] Oni imaju
    } { $won }: ukupno { $total }.
}
count-total = { $points }.
award-misplaced = Tako bod ide pogrešnom timu. { $why }
award-missed = Nešto ste izostavili. { $why }
hand-miscounted = Ponovo izbrojte bodove tog tima. { $why }
two-piles = Moraju biti dvije hrpe, a ne { $count }.
two-assumed = Pretpostavka je da { $side ->
    [us] smo { $card } odigrali mi. Ona donosi bod timu koji ju je odigrao, pa ako su to bili oni, premjestite je u njihove karte.
   *[them] su { $card } odigrali oni. Ona donosi bod timu koji ju je odigrao, pa ako smo to bili mi, premjestite je u naše karte.
}
points-in-neither-pile = Ovdje nijedan tim nema { $cards }. Sve bodovne karte budu odigrane, pa { $cards_n ->
    [1] tu kartu dodajte timu koji ju je uzeo.
   *[other] svaku dodajte timu koji ju je uzeo.
}
no-such-point = Ovdje niko ne dobija „{ $point }“. To postoji u igri Catch Five, a za najviši i najniži mora biti odigran neki adut.

ask-score-hand = Dijeljenje je završeno. Koji je sada rezultat?
choice-pedro-score = Izvođači { $bidders }, odbrana { $defenders }{ $ending ->
    [bidders] : pobjeđuju izvođači
    [defenders] : pobjeđuje odbrana
    [nobody] : igra se nastavlja
   *[unsaid] {""}
}
hint-pedro-score = Prvo pogledajte jesu li izvođači uzeli { $need }, koliko im je trebalo.{ $end ->
    [true] {" "}Zatim uporedite cilj s oba rezultata, prije i poslije dijeljenja.
   *[false] {""}
}
made-bid-scores-all = Izvođačima je trebalo { $need }, a uzeli su { $taken }. Prošli su, pa pišu sve što su uzeli: { $taken }.
set-loses-the-bid = Izvođačima je trebalo { $need }, a uzeli su samo { $taken }. Pali su i gube koliko su ponudili: { $need }.
failed-bid-scored = Izvođači su uzeli { $taken }, a ponudili su { $need }. Ti bodovi se ne pišu{ $loss ->
    [0] .
   *[other] , nego gube { $loss }.
}
bid-was-made = Izvođačima je trebalo { $need }, a uzeli su { $taken }. To je dovoljno, pa ne gube ništa.
defenders-always-score = { $taken ->
    [0] Odbrana nije uzela ništa, pa joj rezultat ostaje isti.
   *[other] Odbrana uvijek piše ono što uzme: { $taken }.
}
bonus-bid = { $made ->
    [true] Izvođači su uzeli svih 14, pa im za ovim stolom ponuda { $bid } donosi { $points }.
   *[false] Za ponudu { $bid } treba svih 14, a izvođači su uzeli { $taken }. Gube { $points }.
}
difference-scoring = { $case ->
    [failed] Ponuda { $need } nije prošla. Za ovim stolom izvođači ne gube ništa, a odbrana piše ono što je uzela ({ $theirs }) i još ponudu: ukupno { $points }.
    [level] Ponuda je prošla, ali se za ovim stolom piše razlika, a od { $ours } prema { $theirs } ne ostaje ništa.
   *[made] Ponuda je prošla, { $ours } prema { $theirs }. Za ovim stolom piše se samo razlika: { $points } za { $side ->
        [bidders] izvođače
       *[defenders] odbranu
    }.
}
score-now = Sada izvođači imaju { $bidders }, a odbrana { $defenders }.
close-from = sa { $least } ili više
close-within = na najviše { $margin } { PLURAL($margin, "bod", "boda", "bodova") } od { $target }
match-was-over = Provjerite rezultat: tim koji je prije ovog dijeljenja imao { $score } već je dobio partiju do { $target }.
bidder-goes-out = Oba tima su počela { $close }, a ponuda je prošla. Zato izvođač izlazi i pobjeđuje, bez obzira na zbir.
both-play-on = Oba tima imaju { $target } ili više, ali { $made ->
    [true] nisu oba počela { $close }
   *[false] ponuda nije prošla
}. Izvođač nije izašao, pa se igra još jedno dijeljenje.
bidders-first = Oba tima su stigla do { $target } u istom dijeljenju. Za ovim stolom tada pobjeđuju izvođači.
must-bid-to-win = Za ovim stolom tim pobjeđuje samo ako prođe sa svojom ponudom i tada ima { $target } ili više. { $made ->
    [true] Izvođači još nemaju toliko,
   *[false] Ova ponuda nije prošla,
} pa se partija nastavlja.
won-by-bidding = Izvođači su prošli i imaju { $target } ili više. Za ovim stolom to je pobjeda, koliko god da ima odbrana.
nobody-there = Nijedan tim još nema { $target }, pa se partija nastavlja.
side-reaches-target = Samo { $side ->
    [bidders] izvođači imaju { $target } ili više, pa dobijaju
   *[defenders] odbrana ima { $target } ili više, pa dobija
} partiju.
no-such-bid = „{ $bid }“ ovdje ne može biti pobjednička ponuda. Mora biti { $known }.
taken-total = Timovi su zajedno uzeli { $total }, a u dijeljenju ima { $all ->
    [true] tačno
   *[false] najviše
} { $top } { PLURAL($top, "bod", "boda", "bodova") }.

## Drills of memory

pedro-memory-watch = Adut je { $trump }. Pogledajte { $tricks ->
    [1] jedan štih
   *[other] { $tricks } { PLURAL($tricks, "štih", "štiha", "štihova") }
} i { $about ->
    [count] brojte adute.
    [highest] pamtite jake adute.
   *[void] pazite ko ostaje bez aduta.
}
pedro-memory-plays = { $you ->
    [true] Vi { $leads ->
        [true] otvarate sa
       *[false] igrate
    }
   *[false] { $seat } { $leads ->
        [true] otvara sa
       *[false] igra
    }
} { $card }.
ask-pedro-memory-now = { $about ->
    [count] Koliko aduta još nije izašlo? Svoje ne brojte.
    [highest] Dodirnite najjači adut koji još nije izašao.
   *[void] Ko je pokazao da više nema aduta?
}
row-other-trumps = Odigrani ili još nisu izašli
hint-pedro-memory = Aduta ima { $all }. Oduzmite svoje i one koji su odigrani.{ $tricks ->
    [0] {""}
    [1] {" "}Broj aduta u prvom štihu: { $gone }.
   *[other] {" "}Broj aduta u { PLURAL($tricks, "prvom", "prva", "prvih") } { $tricks } { PLURAL($tricks, "štihu", "štiha", "štihova") }: { $gone }.
}
hint-pedro-memory-highest = Krenite od { $ace } naniže. Stanite kod prvog aduta koji niste vidjeli.
hint-pedro-memory-void = { $leads_n ->
    [0] Ko je odigrao sporednu kartu kad su pravila tražila adut?
   *[other] Adut je tražen sa { $leads }. Ko nije odgovorio adutom?
}
pedro-memory-played = { $seat } { FORM($seat, "person") ->
    [you] ste u { $trick }. štihu odigrali
   *[other] je u { $trick }. štihu odigrao
} { $card }.
pedro-memory-ours = { $card } je kod vas.
pedro-memory-gone = Aduta ima { $all }. { $gone_n ->
    [0] Nijedan nije odigran
    [1] Odigran je samo jedan ({ $gone })
   *[other] { PLURAL($gone_n, "Odigran je", "Odigrana su", "Odigrano je") } { $gone_n } ({ $gone })
}, a vi { $ours_n ->
    [0] nemate nijedan.
   *[other] imate { $ours }.
}
pedro-memory-out = { $out_n ->
    [0] Znači, kod drugih nema više nijednog.
   *[other] Znači, { PLURAL($out_n, "ostao je", "ostala su", "ostalo je") } još { $out_n }: { $out }.
}
pedro-memory-highest = { $card } je najjači adut koji još nije izašao.{ $gone_n ->
    [0] {""}
   *[other] {" "}Već odigrano: { $gone }.
}{ $ours_n ->
    [0] {""}
   *[other] {" "}Vi imate { $ours }.
}
pedro-memory-void = { $play } { $led ->
    [true] Izvođač ovdje mora otvoriti adutom,
   *[false] Prva karta, { $lead }, bila je adut,
} pa ih taj igrač više nema.
pedro-memory-no-void = To još niko nije pokazao. Svi ostali su odigrali adut kad god se tražio.
trumps-miscounted = { $few ->
    [true] Ostalo ih je više.
   *[false] Ostalo ih je manje.
} { $gone } { $out }
own-trumps-counted = Svoje adute ne brojite. { $gone } { $out }
higher-trump-out = { $card } još nije { GENDER($card) ->
    [m] izašao
   *[other] izašla
}, ali nije ni { $higher }, a to je jači adut. Niko ga nije odigrao.
trump-not-out = { $where } { $why }
void-overlooked = { $count ->
    [1] Jedan vam je promakao.
   *[other] Promakla su vam { $count }.
} { $why }
void-not-shown = { $seat } možda još ima adut{ $followed_n ->
    [0] : dosad nije morao odgovarati na adut.
   *[other] : na adut je odgovarao sa { $followed }.
} Sporedna karta na sporednu boju ne dokazuje ništa.
pedro-memory-length = Dijeljenje ima { $size } { PLURAL($size, "štih", "štiha", "štihova") }, pa vaših karata i štihova zajedno mora biti { $size }, i bar po jedno od oboje. Ovdje ih ima { $held } i { $tricks }.
pedro-memory-illegal = { $play } To nije bilo dozvoljeno: igrač je još imao kartu koju su pravila tražila.
pedro-memory-none-out = Svi aduti su izašli, pa se nema šta pitati.
