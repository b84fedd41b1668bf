## Verdicts of any kind

# These three name a move inside the sentences below.
pedro-move-call = { $call ->
    [pass] „dalje“
   *[other] ponuda { $call }
}
    .acc = { $call ->
        [pass] „dalje“
       *[other] ponudu { $call }
    }
pedro-move-pick = { $cards_n ->
    [0] potez bez ijedne karte
   *[other] potez sa { $cards }
}
pedro-move-play = { $buried_n ->
    [0] { $card }
   *[other] { $card } (ispod: { $buried })
}
pedro-better-is = Bolje: { $move }.
pedro-as-good = Malo bolje: { $move }.
pedro-no-choice = Ovdje nemate drugog izbora.
pedro-all-close = Ovdje je skoro svejedno šta ćete odigrati.
pedro-no-points-left = Svi bodovi su već osvojeni.

## Calls: the fact that decides

pedro-call-count = U najboljoj boji, sa { $cards }, račun daje { $count }{ $case ->
    [partner] , a samo { $limit } protiv partnerove, koja može biti bolja
    [dealer] , a djelitelju { $limit }
    [compete] , a za nadmetanje { $limit }
   *[plain] {""}
}.
pedro-call-limit = U { FORM($suit, "loc") } vam račun daje { $limit }{ $case ->
    [partner] {" "}preko partnera
    [dealer] , jer prebirate špil
    [compete] {" "}protiv njihovih { $theirs }
   *[plain] {""}
}.
pedro-call-worth = U { FORM($suit, "loc") } vam račun daje { $limit }, pa ponudite { $better }.
pedro-call-nudge = { $both ->
    [true] Već { $bid } traži obje petice, pa je { $better }
   *[false] Uz { $card } i ukupno { $length } { PLURAL($length, "adut", "aduta", "aduta") }, { $better } je
} skoro jednako sigurno, a sprečava njihovih { $over }.
pedro-call-score = { $case ->
    [going-out] Pri { $us } prema { $them } partiju dobija onaj čija ponuda prođe.
    [must-bid] Pri { $us } prema { $them } partija je pri kraju, a dobija je samo ponuda koja prođe.
    [past] Pri { $us } prema { $them } jedan tim je već stigao do cilja.
    [us] Pri { $us } prema { $them } vama za partiju treba još samo { $short }.
   *[them] Pri { $us } prema { $them } njima za partiju treba još samo { $short }.
}

## Calls: what follows

pedro-call-needs = { $bid } traži { $case ->
    [all] svaki bod
    [all-but-one] sve bodove osim jednog
    [both] obje petice
    [the-five] peticu
    [a-five] peticu i još { $more }
   *[few] peticu, ili { $bid } u sitnim bodovima
}
pedro-call-too-high = Ponuda { $needs }, a { $lack }.
pedro-lacks-tops = { $fives ->
    [0] nemate { $cards } za hvatanje petica
    [1] vašu peticu mogu uhvatiti sa { $cards }
   *[other] vaše petice mogu uhvatiti sa { $cards }
}
pedro-lacks-guards = { $guards ->
    [0] nijedan adut ne čuva { $fives }
    [1] poslije jednog kruga aduta nemate čuvara za { $fives }
   *[other] poslije { $guards } kruga aduta nemate čuvara za { $fives }
}
pedro-lacks-length = sa samo { $count } { PLURAL($count, "adutom", "aduta", "aduta") } možete prvi ostati bez njih
pedro-lacks-points = nemate { $cards }
pedro-has-guards = uz { $fives } imate { $guards } čuvara
pedro-has-catchers = sa { $cards } { $scores ->
    [true] bodujete i možete
   *[false] možete
} uzeti peticu
pedro-has-low = sa { $cards } možete bodovati samo ako je to adut
pedro-has = { $five }{ $case ->
    [length] , a dužina donosi sitne bodove
    [points] , a sa { $cards } i još ponešto
    [some] , a ostalo dodaju { $cards } i partner
    [itself] , a { $robs ->
        [true] prebiranjem dobijate još aduta
       *[false] uz „dalje“ adut biraju drugi
    }
   *[none] {""}
}
pedro-call-other-suit = U { FORM($suit, "loc") } { $fives ->
    [0] imate više karata, ali nemate { $cards }.
    [1] nije bolje: peticu mogu uhvatiti sa { $cards }.
   *[other] nije bolje: obje petice mogu uhvatiti sa { $cards }.
}
pedro-call-no-gain = U { FORM($suit, "loc") } je zasad dovoljno { $better }, a { $bid } ne donosi ništa više.
pedro-call-needless = Govorite zadnji, pa je dovoljno { $better }. Ponuda { $needs }, a ne donosi ništa više.
pedro-call-partners = Partner već drži ponudu { $theirs }, pa samo dižete vlastiti cilj: ponuda { $needs }.
pedro-call-helps = Partner već drži ponudu { $theirs }{ $cards_n ->
    [0] , pa biste je samo podigli
   *[other] , a možete mu pomoći sa { $cards }
}.
pedro-call-stuck = Najbolji ste u { FORM($suit, "loc") }, ali { $lack }. Ako kažete dalje, djelitelj je na musu sa { $least }, ma kako slab bio{ $cards_n ->
    [0] {""}
   *[other] , a sa { $cards } ga možete oboriti
}.
pedro-call-partner-deals = Najbolji ste u { FORM($suit, "loc") }, ali { $lack }. Partner { $robs ->
    [true] prebira špil, pa bi trebalo da prođe bolje
   *[false] govori zadnji i još može ponuditi
}{ $cards_n ->
    [0] {""}
   *[other] , a vi mu pomažete sa { $cards }
}.
pedro-call-must-bid = Ako kažete dalje, njihova ponuda { $theirs } može je završiti. Najviše se možete nadati ako vam adut bude boja u kojoj imate { $cards }.
pedro-call-wins-match = Ako prođe { $better }, dobijate je odmah, prije njih. { CAP($asset) }.
pedro-call-defends = Najbolji ste u { FORM($suit, "loc") }, ali { $lack }. Sa { $cards } možete bodovati i kad drugi zove, bez rizika da izgubite { $bid }.
pedro-call-bonus = Sa { $cards } možete uzeti sve bodove, a { $bid } za to ne donosi nagradu.
pedro-call-outbid = Uz { $bid } oni ulaze sa { $over }. Sa { $cards } bi trebalo da osigurate { $both ->
    [true] obje petice
   *[false] peticu
}, pa je { $better } prilično sigurno, a njih zaustavlja.
pedro-call-own-suit = { CAP($asset) }. Partnerovih { $theirs } može biti slabije od toga, i u boji u kojoj malo pomažete.
pedro-call-sold = { CAP($asset) }.
pedro-call-shut-out = Sa { $cards } bi trebalo da osigurate { $both ->
    [true] obje petice
   *[false] peticu
}, pa ih zaustavite sa { $better }.
pedro-call-even = I { $bid } u { FORM($suit, "loc") }, vašoj najboljoj boji, previše je{ $again ->
    [true] .
   *[false] : { $lack }.
}
pedro-call-stretch = U { FORM($suit, "loc") } { $asset }. { $case ->
    [robs] Prebiranjem dobijate još aduta, pa to vrijedi { $better }.
    [theirs] To vrijedi { $better }, da im ne ostane njihovih { $theirs }.
   *[open] To taman vrijedi { $better }, da adut ne biraju oni.
}
pedro-call-pass = { $close ->
    [true] To dopušta ponudu, ali ponuda { $needs }, pa je dobro i „dalje“.
   *[false] To je premalo: ponuda { $needs }.
}
pedro-call-good = { $case ->
    [stuck] Na musu ste, pa ponudite najmanje: { $bid } u { FORM($suit, "loc") }.
    [last] Govorite zadnji, pa je { $bid } u { FORM($suit, "loc") } sve što vam treba.
    [thin] { $bid } u { FORM($suit, "loc") } je nategnuto, ali inače adut zovu drugi.
    [jump] { $bid } u { FORM($suit, "loc") } je teško nadlicitirati, pa boja ostaje vaša.
    [bonus] { $bid } u { FORM($suit, "loc") } igra za nagradu.
   *[bid] To je dovoljno za { $bid } u { FORM($suit, "loc") }.
}
pedro-only-pass = Više ponude nema, pa kažete dalje.

## Naming trumps

pedro-suit-count = { $cards_n ->
    [0] U { FORM($suit, "loc") } nemate nijedan adut.
   *[other] U { FORM($suit, "loc") } sa { $cards } račun daje ponudu { $count }.
}
pedro-suit-exposed = Tu { $guards ->
    [0] nijedan adut ne čuva
    [1] jedan adut ne može sačuvati
   *[other] samo { $guards } aduta čuvaju
} { $fives }.
pedro-suit-other = U { FORM($suit, "loc") } sa { $cards } daje { $count }{ $case ->
    [ace] : as je siguran bod i siguran štih za peticu, a to je više od dužine
    [tops] , a tu imate jaču prvu kartu za borbu oko petice
    [length] , a tu imate više aduta, pa duže trajete
    [points] , a tu već imate bodove: { $points }
    [safer] , a tu rizikujete manje bodova
    [backing] , a tu imate jače karte iza najjače, za više štihova
   *[level] , a u probnim dijeljenjima prolazi malo bolje
}{ $longer ->
    [more] {" "}i više aduta
    [fewer] . To vrijedi više od još jednog malog aduta
   *[same] {""}
}.

## The play: the fact that decides

pedro-place = { pedro-seat }
pedro-any-from = { $top ->
    [true] { $low } ili jače
   *[false] bilo šta od { $low } do { $high }
}
pedro-your-point = { $rank ->
    [5] vaša petica
    [11] vaš žandar
    [10] vaša desetka
    [13] vaš kralj
   *[2] vaša dvojka
}
pedro-fact-lengths = Poznati aduti: mi { $ours }, oni { $theirs }.
pedro-fact-held = Aduta kod vas: { $held }. Još nije izašlo: { $out }.
pedro-fact-few-out = Nije izašlo još { $out } aduta{ $partner ->
    [0] {""}
   *[other] , a partner ima bar { $partner }
}.
pedro-fact-void = { $seat } više nema aduta.
pedro-fact-known = { $seat } { $known ->
    [0] nema nijedan poznat adut
   *[other] ima { $known } { PLURAL($known, "poznat adut", "poznata aduta", "poznatih aduta") }
}.
pedro-fact-guarded = { $seat } ima { $known } { PLURAL($known, "poznat adut", "poznata aduta", "poznatih aduta") }, pa može čuvati { $prize }.
pedro-fact-higher = { CAP($point) } može pasti: jačih aduta ima još { $count }.
pedro-fact-winning = { $seat } sa { $top } { $sure ->
    [true] sigurno uzima štih
   *[false] zasad uzima štih
}.
pedro-fact-last = Igrate zadnji i možete uzeti štih.
pedro-fact-best-out = { $seat } ne može imati jači adut od { $top }.
pedro-fact-no-trumps-behind = { $both ->
    [true] Oba protivnika su ostala bez aduta.
   *[false] Lijevi više nema aduta.
}
pedro-fact-danger = { $seat } tek igra{ $known ->
    [0] , a može imati
    [1] , a može imati
   *[other] , a uz { $known } { PLURAL($known, "poznat adut", "poznata aduta", "poznatih aduta") } lahko može imati
} { $cards }.
pedro-fact-in-trick = { $seat } je sa { $card } u štih stavio { $points } { PLURAL($points, "bod", "boda", "bodova") }.
pedro-fact-out = U igri { $cards_n ->
    [1] je
   *[other] su
} još { $cards }.
pedro-fact-top-held = { $count ->
    [1] Imate najjači adut.
   *[other] Imate { $count } { PLURAL($count, "najjači adut", "najjača aduta", "najjačih aduta") }.
}
pedro-fact-near-top = Od vašeg najboljeg aduta jače je samo { $cards }.
pedro-fact-partner-bid = Partner je izvođač, pa vjerovatno ima jake adute.
pedro-fact-partner-may-hold = Partner igra zadnji, a možda ima { $prizes }.
pedro-fact-right-last = Kad vi otvarate, Desni igra zadnji.
pedro-fact-longest = Poznati aduti: vi { $held }, Lijevi { $left }, Desni { $right }.
pedro-fact-doomed = { $case ->
    [both] { $guards ->
        [0] Bez čuvara
        [1] S jednim čuvarom
       *[other] Sa { $guards } čuvara
    } teško ćete spasiti obje petice.
    [bare] Ako je zadržite, petica ostaje bez čuvara, pa može pasti čim se otvori adutom.
    [outlasted] { $seat } ima { $known } { PLURAL($known, "poznat adut", "poznata aduta", "poznatih aduta") }, pa će vam peticu vjerovatno ionako istjerati.
   *[high] Peticu ćete teško spasiti, jer je još mogu uhvatiti sa { $cards }.
}
pedro-fact-short = { $ours ->
    [true] Za vašu ponudu { $bid } treba još samo { $short }.
   *[false] Još samo { $short } i njihova ponuda { $bid } pada.
}
pedro-fact-game = Ovaj štih za gejm vrijedi { $count }.
pedro-fact-side-ahead = { $ours ->
    [true] Vaš tim može uzeti ovaj štih.
   *[false] Ovaj štih uzimaju oni.
}

## The play: what is wrong with the poor $card

pedro-so-leaves = Uz { $card } oni i dalje vode sa { $top }{ $adds ->
    [0] {""}
   *[other] , a dodajete im još { $adds }
}.
pedro-so-too-low = Poslije { $card } Lijevi { $last ->
    [true] uzima štih
   *[false] vodi
} ako ima { $cards }.
pedro-so-gives = Sa { $card } im dajete { $points } { PLURAL($points, "bod", "boda", "bodova") }{ $lost ->
    [true] {""}
   *[false] , osim ako partner uzme štih
}.
pedro-so-risks = Time može uhvatiti { $card }, a to nosi { $points } { PLURAL($points, "bod", "boda", "bodova") }.
pedro-so-caught = Ako ostane, može je uhvatiti { $catchers }.
pedro-so-unsettled = Sa { $card } to nije sigurno.
pedro-so-last-trick = Poslije { $card } { $point } mora u zadnji štih, gdje i Desni{ $known ->
    [0] {""}
   *[other] , koji još ima adut,
} može biti jači.
pedro-so-outlasted = Poslije { $card } { $point } { $guards ->
    [0] ostaje bez čuvara
    [1] ima samo jednog čuvara
   *[other] ima samo { $guards } čuvara
}, a { $seat } ima { $known } { PLURAL($known, "poznat adut", "poznata aduta", "poznatih aduta") }.
pedro-so-both-wait = Poslije { $card } vaše dvije petice { $guards ->
    [0] nemaju čuvara
    [1] imaju jednog čuvara
   *[other] imaju { $guards } čuvara
}, a { $known ->
    [0] svaka traži siguran štih
    [1] svaka traži siguran štih
   *[other] { $seat } ima { $known } { PLURAL($known, "poznat adut", "poznata aduta", "poznatih aduta") }
}.
pedro-so-no-safer = Poslije { $card } mogu vam adutima istjerati peticu, a jačih aduta ima još { $count }.
pedro-so-best-chance = Ako ostane, { $point } kasnije može pasti: jače je { $cards }.
pedro-so-guard = Poslije { $card } za { $prize } vam { $guards ->
    [0] ne ostaje nijedan čuvar
    [1] ostaje samo jedan čuvar
   *[other] ostaje malo čuvara ({ $guards })
} kad otvore adutom.
pedro-so-escort = { $role ->
    [best] Ako ostane, { $card } može uzeti njihov idući adutski štih, prije nego što istjeraju { $prize }.
   *[second] Sačuvajte { $card } za kasniji štih, prije nego što istjeraju { $prize }.
}
pedro-so-small-catch = Ako sada otvorite sa { $card }, vjerovatno padaju samo mali aduti, a najjači ostaje { $boss }.
pedro-so-cannot-draw = To je previše da ih izbijete sa { $card }.
pedro-so-chased = Poslije { $card } mogu otvarati oni, i loviti { $prize }.
pedro-so-overtaken = Poslije { $card } Lijevi uzima štih ako ima { $cards }, pa lovi { $prize }.
pedro-so-stop-feed = Poslije { $card } oni vode sa { $top }, pa Lijevi može dodati { $prizes }.
pedro-so-cinch = Poslije { $card } Lijevi može { $last ->
    [true] uzeti štih sa { $prizes }.
   *[false] odigrati { $prizes }, a partner možda nema jače.
}
pedro-so-partner-leads = Poslije { $card } otvara partner, pa Lijevi igra zadnji i mirno siječe sa { $prizes }.
pedro-so-no-feed = { $beaten ->
    [true] Uz { $card } oni i dalje vode sa { $cards }.
   *[false] Od { $card } je jače { $cards }.
}
pedro-so-no-lead = { $theirs ->
    [true] Poslije { $card } otvaraju oni.
   *[false] { $sure ->
        [true] Poslije { $card } otvara partner.
       *[false] Sa { $card } možete izgubiti štih.
    }
}
pedro-so-free-trick = Uz { $card } oni uzimaju štih bez jakog aduta.
pedro-so-no-fight = { $ours ->
    [true] Poslije { $card } možda otvara partner, pa bi Lijevi igrao poslije njega.
   *[false] Uz { $card } oni sa { $top } besplatno zadržavaju prvu kartu.
}
pedro-so-keep = { $role ->
    [only] Samo sa { $card } kasnije možete uhvatiti { $prizes }.
    [best] Ako ostane, { $card } vam je najbolja prilika da uhvatite { $prizes }.
    [sure] Ako ostane, { $card } uzima još jedan štih u lovu na { $prizes }.
    [many] Mogu čuvati { $prizes } dok ne potrošite { $others }; tada je hvata samo { $card }.
   *[more] Možda vam trebaju i { $other } i { $card } da istjerate i uhvatite { $prizes }.
}
pedro-so-keep-best = Sačuvajte { $card } za { $prizes }: od { $other } je jače { $cards }, a od te karte nije.
pedro-so-backs = { $card } vam čuva { $best }: inače { $known ->
    [0] vam adutima mogu
    [1] vam adutima mogu
   *[other] vam { $seat }, koji ima { $known } { PLURAL($known, "poznat adut", "poznata aduta", "poznatih aduta") }, može
} izbiti { $best } prije nego što padne { $prizes }.
pedro-so-outlast = { $seat } ima { $known } { PLURAL($known, "poznat adut", "poznata aduta", "poznatih aduta") } i može čuvati { $prizes } dok ne potrošite { $others }; tada je hvata samo { $card }.
pedro-so-on-lead = { $leading ->
    [true] { $card } može uzeti štih, pa opet otvarate vi, a Desni igra zadnji i mirno siječe sa { $prizes }.
   *[false] Ako uzmete sa { $card }, otvarate vi, pa Desni igra zadnji i mirno siječe sa { $prizes }.
}
pedro-so-undrawn = Uz { $card } { $cards_n ->
    [0] im ostaju aduti da uhvate
   *[other] u igri ostaje { $cards }, da uhvati
} { $prize }.
pedro-so-ruff = Na { $card } { $last ->
    [true] Desni može zadnji
   *[false] Lijevi može
} sjeći sa { $prizes }.
pedro-so-same-height = { $card } uzima iste štihove kao { $other }, a tu kartu kasnije mogu uhvatiti.
pedro-so-free-discard = Uz { $card } protivnici mogu čekati siguran štih za { $prizes }.
pedro-so-spare-trump = { $card } ovdje ne donosi bod, a kasnije još može sjeći.
pedro-so-partner-must-trump = Na { $card } partner mora sjeći, a oni mogu zadržati { $prizes }.
pedro-so-loses-to = Od { $card } je jače { $cards }.
pedro-so-two-for-one = Zato sa { $card } izbijate i partnerove adute, a oni vam trebaju za { $prizes }.
pedro-so-too-soon = Ako sada otvorite sa { $card }, potrošili ste taj adut prije nego što ona padne.
pedro-so-lone-top = { $card } vam je jedini siguran adut. Ako njime otvorite, { $prize } vjerovatno ne pada, a najjači ostaje { $boss }.
pedro-so-only-bare = Ako sada otvorite sa { $card }, { $count ->
    [1] ta karta pada
   *[other] jedna od njih pada
} samo ako nema čuvara.
pedro-so-drains = { $guards ->
    [true] Ne možete ih nadjačati dužinom, a { $card } vam čuva { $best } za { $prizes }.
   *[false] Sa { $card } izbijate partnerove adute, a oni treba da uhvate { $prizes }.
}
pedro-so-outranked = Ako sada otvorite sa { $card }, jače je { $cards }; kasnije tom kartom možete uhvatiti { $prizes }.
pedro-so-under = Sa { $card } ne možete uhvatiti { $count ->
    [1] tu kartu
   *[other] nijednu
}, a trošite adute svog tima.

## The play: what the good $card does instead

pedro-but-wins = { $card } sigurno uzima štih.
pedro-but-forces = { $card } uzima štih, osim ako potroše { $cards }.
pedro-but-left-first = Uzmite sa { $card }, pa Lijevi mora igrati prije partnera.
pedro-but-waits = { $home ->
    [true] { $card } ionako boduje za vas.
   *[false] { $points ->
        [0] { $side_lead ->
            [true] Uz { $card } je čuvate za sigurniji štih.
           *[false] Sa { $card } ne dajete nijedan bod.
        }
       *[other] Sa { $card } rizikujete samo { $points } { PLURAL($points, "bod", "boda", "bodova") }.
    }
}
pedro-but-banks = Zato odigrajte { $card } sada: ako prođe, bod je vaš.
pedro-but-scores = { $card } sada sigurno donosi { $points } { PLURAL($points, "bod", "boda", "bodova") }.
pedro-but-settles = Sa { $card } jeste, već u ovom štihu.
pedro-but-beaten = Ovdje ne može nadjačati { $top }, pa odigrajte { $card }.
pedro-but-wins-too = Ovaj štih uzima i { $card }{ $scores ->
    [true] , i odmah boduje
   *[false] { $risks ->
        [true] , iako { $poor } onda mora čekati svoj bod
       *[false] {""}
    }
}.
pedro-but-partner-wins = Partner sa { $top } ionako uzima štih, pa odigrajte { $card }{ $banks ->
    [later] ; { $poor } bi trebalo da boduje kasnije
    [outweighed] , iako { $poor } kasnije može pasti
   *[none] {""}
}.
pedro-but-as-good = Ovdje { $card } vrijedi isto: u oba slučaja jače je samo { $cards }.
pedro-but-nearly = { $case ->
    [five] Ovdje i { $card } nadjačava { $fives }
    [ahead] Ovdje vodite i sa { $card }
   *[partner] Odigrajte { $card }, jer partner vodi sa { $top }
}{ $comfort ->
    [spent] , a Lijevi nema poznatih aduta.
    [partner] , a partner igra zadnji i ima aduta.
    [narrow] , a { $poor } pomaže samo ako Lijevi ima { $more }.
   *[few] .
}
pedro-but-sacrifice = Za to ovdje vrijedi sa { $card } { $lost ->
    [true] dati
   *[false] rizikovati
} { $points } { PLURAL($points, "bod", "boda", "bodova") }.
pedro-but-lets-go = { $sure ->
    [true] { $five ->
        [true] Petica
       *[false] To
    } vrijedi više nego { $points } { PLURAL($points, "bod", "boda", "bodova") } u ovom štihu, pa odigrajte { $card }.
   *[false] Lijevi bi ovdje ionako mogao biti jači, pa odigrajte { $card } i pustite { $cards }.
}
pedro-but-partner-last = Ovdje partner igra zadnji{ $known ->
    [0] {""}
   *[other] {" "}i ima { $known } { PLURAL($known, "adut", "aduta", "aduta") }
}, pa je dovoljno { $card }.
pedro-but-no-cinch = { $case ->
    [right] Uz { $card } Lijevi može proći s peticom, ali ona je prije kod Desnog, koji ima više poznatih aduta.
    [partner] Partner ima više poznatih aduta od Lijevog, i za peticu mu može zatrebati vaš štih: odigrajte { $card }.
    [spent] Sa { $card } malo rizikujete: Lijevi nema poznatih aduta.
    [gamble] Sa { $card } računate na to da Lijevi nema peticu.
   *[other] Ako Lijevi ima peticu, sada je vjerovatno samo odgađate: odigrajte { $card }.
}
pedro-but-ahead = { $mine ->
    [true] Ovdje vodite i sa { $card }.
   *[false] Partner vodi sa { $top }, pa odigrajte { $card }.
}
pedro-but-too-low = Ovdje ne može zaustaviti { $fives }; odigrajte { $card }.
pedro-but-equals = { $poor } sada vrijedi koliko i { $card }, ali partner to ne zna, pa mu { $card } pokazuje koliko je štih jak.
pedro-but-empty = { $banks ->
    [later] { $poor } bi ionako trebalo da boduje kasnije, pa odigrajte { $card }.
    [outweighed] To vrijedi više od jednog boda sada, pa odigrajte { $card }.
   *[none] { $last ->
        [true] Ovim štihom dobijate samo prvu kartu, pa odigrajte { $card }.
       *[false] U ovom štihu nema bodova, pa odigrajte { $card }.
    }
}
pedro-but-partner-covers = { $case ->
    [bid] Otvorite sada sa { $card }: partner je izvođač, pa vjerovatno ima jak adut da uzme štih.
    [known] Otvorite sada sa { $card }, dok partner još ima { $known } { PLURAL($known, "poznat adut", "poznata aduta", "poznatih aduta") }, pa možda uzme štih.
   *[drawn] Najveća šansa je da je partner izvukao jak adut: otvorite sada sa { $card }.
}
pedro-but-same-height = { $card } ne daje bod, a { $poor } sada vrijedi isto toliko u borbi za štih.
pedro-but-adds-none = I { $card } nadjačava { $top }, a { $more_n ->
    [0] ne dodaje bod u štih koji možete izgubiti.
   *[other] { $poor } pomaže samo protiv { $more }.
}
pedro-but-partner-saves = { $chance ->
    [slim] { $card } vjerovatno ionako gubite; najveća šansa je sada, ako partner ima { $cards }.
    [fair] Odigrajte { $card } sada: partner igra zadnji, a lahko može imati { $cards }.
   *[good] Odigrajte { $card } sada: partner igra zadnji, a vjerovatno ima { $cards }.
}
pedro-but-left-spent = Odigrajte { $card } sada: Desni je odigrao, a Lijevi nema poznatih aduta.
pedro-but-gives-up = { $chance ->
    [none] Zato { $card } dajte sada,
    [partner] Rizikujte { $card } sada, dok partner još može uzeti štih,
   *[left] Rizikujte { $card } sada, dok vaš tim vodi,
} a { $poor } sačuvajte { $case ->
    [guard] kao čuvara za { $prize }.
    [catch] za štih u koji padne { $prize }.
    [score] da boduje kasnije.
    [exit] za kasnije.
   *[win] za kasniji štih.
}
pedro-but-partner-over-left = { $slim ->
    [true] Vjerovatno je gubite svakako; najveća šansa je sada, kad partner igra poslije Lijevog: odigrajte { $card }.
   *[false] Odigrajte { $card } sada: Desni je odigrao, a ako Lijevi bude jači, partner{ $bid ->
        [true] , koji je izvođač,
       *[false] {""}
    } možda nadjača njega.
}
pedro-but-only-left = { $slim ->
    [true] { $card } vjerovatno ionako gubite, ali sada prijeti samo Lijevi, ako ima { $cards }.
   *[false] Odigrajte { $card } sada: prijeti samo Lijevi, ako ima { $cards }.
}
pedro-but-draws-next = Uzmite štih sa { $card }, pa izbijte adute koji mogu uhvatiti { $prize }.
pedro-but-shuts-out = Sa { $card } zaustavljate { $count ->
    [1] tu kartu
   *[other] obje
}{ $scores ->
    [true] , a možete i dobiti bod
   *[false] {""}
}.
pedro-but-feeds = { $sure ->
    [true] { $card } sigurno uzima štih, pa
   *[false] Ako { $card } prođe,
} partner, koji igra zadnji, može dodati { $prizes }.
pedro-but-takes-lead = { $card } { $banks ->
    [true] boduje i uzima štih
   *[false] uzima štih
}, pa { $case ->
    [draw] možete otvoriti adutom i loviti { $prizes }
    [through] možete otvoriti adutom, da partner uhvati { $prizes }
    [partner] u idućem Lijevi ne može zadnji sjeći sa { $prizes }
   *[choose] u idućem partner igra poslije Lijevog
}.
pedro-but-spare = Sa { $card } ionako ne možete uhvatiti { $prizes }, pa tim adutom { $ours ->
    [true] uzmite štih: tada partner igra poslije Lijevog, i može je uhvatiti ili spasiti
   *[false] uzmite štih, ili Lijevom izvucite adut
}.
pedro-but-spare-to-lead = { $card } možete potrošiti: ako uzme štih, sa { $best } lovite { $prizes }.
pedro-but-ducks = { $case ->
    [left-out] Uz { $card } otvara partner, pa zadnji igra Lijevi, koji nema aduta.
    [partner] Uz { $card } otvara partner, pa vi igrate poslije Desnog.
   *[them] Uz { $card } bi trebalo da otvara drugi, pa vaš tim može igrati zadnji.
}
pedro-so-side-loses = Poslije { $card } { $last ->
    [true] otvaraju
   *[false] vjerovatnije otvaraju
} oni, pa mogu izbijati adute.
pedro-but-side-wins = { $last ->
    [true] { $card } uzima štih, pa vi birate iduću boju.
   *[false] { $card } može uzeti štih, ili ih koštati aduta.
}
pedro-but-draws-first = Sa { $card } im prvo izbijate adute.
pedro-but-conceals = { $card } uzima štih jednako sigurno kao { $poor }, a ne otkriva im gdje je jači adut.
pedro-but-clears = { $case ->
    [sure] Sa { $card } ih izbijate i opet otvarate.
    [few] Sa { $card } taj adut možda prvo istjerate.
    [outlast] Sa { $card } ih izbijate, a čuvara imate dovoljno.
    [partner] Sa { $card } ih izbijate dok partner može pomoći.
    [both] Sa { $card } svakom protivniku izbijate po jedan.
   *[some] Sa { $card } ih počinjete izbijati.
}
pedro-but-drives-out = { $drives ->
    [true] Prvo ga istjerajte sa { $card }
   *[false] Prvo dajte jedan krug sa { $card }
}, a { $poor } sačuvajte da ih zaustavite kad krenu loviti { $prize }.
pedro-but-keeps-control = Otvorite sa { $card }, a { $poor } sačuvajte da zaustavite njihovo izbijanje aduta.
pedro-but-sure-lead = { $case ->
    [partner] { $card } sigurno uzima štih, pa partner može dodati { $prizes }.
    [drops] { $card } sigurno uzima štih, a može pokupiti { $prizes }.
   *[draws] Sa { $card } im izbijate adute i opet otvarate.
}
pedro-but-outranks = { $card } nadjačava { $count ->
    [1] tu kartu
   *[other] obje
} i { $tops_n ->
    [0] izbija adute
   *[other] uzima štih ili istjeruje { $tops }
}.
pedro-but-strips = Na { $card } moraju pratiti, { $case ->
    [own] pa bodovna karta može ostati bez čuvara, da je uhvatite sa { $best }.
    [partner] pa gube čuvare, a to pomaže partneru, koji je izvođač.
    [shared] pa partner ne troši adute sam.
   *[long] pa mogu izgubiti čuvara.
}
pedro-but-flushes = Na { $card } moraju pratiti, pa partner jačim adutom može uhvatiti { $prize }, ako je bez čuvara.
pedro-but-leads-on = { $sure ->
    [true] Sa { $card } opet otvarate, pa izbijate adute koji love { $prize }.
   *[false] { $card } uzima štih ili istjeruje jači adut, i čisti put za { $prize }.
}
pedro-but-promotes = { $card } uzima štih ili istjeruje jači adut, koji bi mogao spasiti { $prizes }.
pedro-but-draws-too = I sa { $card } izbijate jedan krug aduta{ $home ->
    [true] , a boduje i kad izgubi
   *[false] {""}
}.
pedro-but-strips-first = { $over ->
    [true] Otvorite sa { $card }, a { $poor } sačuvajte za nju.
   *[false] Sa { $card } prvo izbijate čuvare.
}
pedro-but-side-lead = { $case ->
    [own] Uz { $card } ostaju vam svi čuvari.
    [right-out] Na { $card } može sjeći samo Lijevi, a partner igra poslije njega.
    [cinch] Otvorite sa { $card }; partner može zaključati.
    [wait] Otvorite sa { $card } i čekajte.
   *[keep] Sa { $card } štedite adute.
}
pedro-but-sheds-two = { $card } boduje kad god je odigrate, pa ništa ne košta; ako zadržite { $poor }, kasnije imate više izbora.
pedro-but-game = { $ours ->
    [true] { $card } vam za gejm donosi { $count } više nego { $poor }.
   *[false] { $card } im za gejm daje { $count } manje nego { $poor }.
}
pedro-but-long-run = Ovdje ne odlučuje jedna činjenica, ali u probnim dijeljenjima { $card } prolazi bolje nego { $poor }.
pedro-but-no-safer-later = { $play ->
    [true] Odigrajte { $card }, jer ni kasnije ne prolazi lakše.
   *[false] Ni kasnije { $card } ne prolazi lakše.
}
pedro-but-worth-the-risk = Za { $five ->
    [true] peticu
   *[false] to
} vrijedi { $lost ->
    [true] dati
   *[false] rizikovati
} { $card }.
pedro-five-can-wait = { $five } bi ionako trebalo da prođe kasnije.
pedro-bid-needs-five = { $ours ->
    [true] Bez petice vaša ponuda { $bid } ne prolazi.
   *[false] Bez petice ne možete oboriti njihovu ponudu { $bid }.
}

## Burials and endings

pedro-poor-burial = Karta na vrhu je dobra, ali zakopavate { $cards }, a zadržavate { $kept }.
pedro-line-trick = { $place ->
    [0] Igrate { $card }
    [1] Zatim se otvara sa { $card }
   *[other] Kasnije se otvara sa { $card }
}{ $rest_n ->
    [0] {""}
   *[other] , pa redom { $rest }
}: { $winner ->
    [you] štih uzimate vi
    [left] štih uzima Lijevi
    [partner] štih uzima partner
   *[right] štih uzima Desni
}.

## The odds behind a verdict

pedro-odds-match = Dobijate partiju
pedro-odds-we-make = Vaš tim zove adut i prolazi
pedro-odds-we-fail = Vaš tim zove adut i pada
pedro-odds-they-name = Oni zovu adut
pedro-odds-bid = { $ours ->
    [true] Vaša ponuda prolazi
   *[false] Obarate njihovu ponudu
}
pedro-odds-point = Vašem timu pripada { $point }
