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
pedro-better-and-best = Bolje: { $move }, a još bolje { $best }.
pedro-as-good = Malo bolje: { $move }.
pedro-exception = { $close ->
    [true] Obično je to tačno, a i ovdje je blizu.
   *[false] Obično je to tačno, ali ne ovdje.
}
pedro-no-choice = Ovdje nemate drugog izbora.
pedro-all-close = Ovdje je skoro svejedno šta ćete odigrati.
pedro-no-points-left = Svi bodovi su već osvojeni.

## Calls: the fact that decides

pedro-call-count = Račun za { $cards } je { $count }{ $case ->
    [partner] , pa vam je preko partnera granica { $limit }
    [dealer] , pa vam je kao djelitelju granica { $limit }
    [compete] , a za nadmetanje { $limit }
   *[plain] {""}
}.
pedro-call-exception = Brzi račun kaže { $call ->
    [pass] „dalje“
   *[other] { $call }
}, ali ovo je { $close ->
    [true] tijesan izuzetak
   *[false] izuzetak
}.
pedro-call-stretch = Fali vam samo { $short }, a { $count } { PLURAL($count, "adut", "aduta", "aduta") } sa { $top } na čelu u igri vrijedi više od toga. Uz „dalje“ njima ostaje lahka ponuda { $theirs }.
pedro-call-nudge = Sa { $cards } vjerovatno uzimate { $points ->
    [true] sitne bodove
   *[false] štihove
}, pa je bod više skoro jednako siguran kao { $bid }, a teže ga je nadlicitirati.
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
   *[other] samo jedan adut čuva { $fives }
}
pedro-lacks-length = sa samo { $count } { PLURAL($count, "adutom", "aduta", "aduta") } možete prvi ostati bez njih
pedro-lacks-points = nemate { $cards }
pedro-call-needless = Govorite zadnji, pa je dovoljno { $least }. Ponuda { $needs }, a ne donosi ništa više.
pedro-call-partners = Vaša ponuda { $needs }, a partneru treba samo { $theirs } u boji koju sam bira.
pedro-call-helps = Partner već drži ponudu { $theirs }{ $cards_n ->
    [0] , pa biste je samo podigli
   *[other] , a možete mu pomoći sa { $cards }
}.
pedro-call-stuck = Ako kažete dalje, djelitelj je na musu sa { $least }, ma kako slab bio. Vaša ponuda { $needs }.
pedro-call-partner-deals = U svojoj boji { $lack }. Ako kažete dalje, partner, koji { $robs ->
    [true] prebira špil
   *[false] govori zadnji
}, može dobiti igru za samo { $bid }.
pedro-call-must-bid = Ako kažete dalje, njihova ponuda { $theirs } može završiti partiju; i tanka ponuda vam daje šansu.
pedro-call-defends = Sa { $cards } možete bodovati i u njihovoj boji, a ponuda { $needs }.
pedro-call-bonus = Sa { $cards } možete uzeti sve bodove, a { $bid } za to ne donosi nagradu.
pedro-call-outbid = Uz { $bid } oni ulaze sa { $over }, pa vjerovatno nemate koristi od { $cards }{ $both ->
    [true] , a s njima možete uzeti obje petice
   *[false] {""}
}.
pedro-call-own-suit = Ako partner ne zove { $suit }, nemate koristi od { $cards }.
pedro-call-sold = Ako kažete dalje, oni mogu zvati adut za { $theirs }, pa nemate koristi od { $cards_n ->
    [0] boje od { $count } { PLURAL($count, "karte", "karte", "karata") }
   *[other] { $cards }
}.
pedro-call-sacrifice = Uz „dalje“ ostaje im lahka ponuda { $theirs }. Vaša ih tjera naviše, ili im oduzima boju.
pedro-call-pass = To je premalo: ponuda { $needs }.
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
   *[other] U { FORM($suit, "loc") } je račun za { $cards } ukupno { $count }.
}
pedro-suit-other = Druga boja vrijedi { $count }, a ima { $case ->
    [tops] jače adute za borbu oko petica
    [length] { $more } { PLURAL($more, "adut", "aduta", "aduta") } više, pa duže traje
    [points] više bodova već u vašoj ruci
   *[backing] bolje karte iza najjače
}.

## The play: the fact that decides

pedro-fact-lengths = { $first ->
    [true] Aduti poznati iz izvlačenja
   *[false] Preostali poznati aduti
}: vaš tim { $ours }, njihov { $theirs }.
pedro-fact-held = Aduta kod vas: { $held }. Još nije izašlo: { $out }.
pedro-fact-void = { $seat } više nema aduta.
pedro-fact-kept = { $seat } je zadržao { $kept } { PLURAL($kept, "adut", "aduta", "aduta") }{ $spent ->
    [0] {""}
   *[other] , a odigrao { $spent }
}.
pedro-fact-outlasted = { $guards ->
    [0] { $seat } još ima adut, a vi nemate čuvara.
   *[other] { $seat } sigurno ima { $known } { PLURAL($known, "adut", "aduta", "aduta") }, a vi samo { $guards } { PLURAL($guards, "čuvar", "čuvara", "čuvara") }.
}
pedro-fact-guards = Vaših čuvara: { $guards }. Jačih aduta koji nisu izašli: { $higher }.
pedro-fact-two-fives = Morate spasiti dvije petice, a čuvara imate samo { $guards }.
pedro-fact-winning = { $seat } sa { $top } { $sure ->
    [true] sigurno uzima štih
   *[false] zasad uzima štih
}.
pedro-fact-last = Igrate zadnji, a nadjačati treba samo { $top }.
pedro-fact-best-out = { $seat } ne može imati jači adut od { $top }.
pedro-fact-no-trumps-behind = { $both ->
    [true] Oba protivnika su ostala bez aduta.
   *[false] Lijevi više nema aduta.
}
pedro-fact-danger = { $seat } tek igra, a može imati { $cards_n ->
    [0] neki od jačih aduta, kojih je još { $count }
   *[other] { $cards }
}.
pedro-fact-in-trick = { $seat } je sa { $card } u štih stavio { $points } { PLURAL($points, "bod", "boda", "bodova") }.
pedro-fact-out = U igri { $cards_n ->
    [1] je
   *[other] su
} još { $cards }.
pedro-fact-late = Preostalih štihova: samo { $tricks }. Jačih aduta koji nisu izašli: { $higher }.
pedro-fact-empty = U ovom štihu nema bodova za uzeti.
pedro-fact-top-held = { $count ->
    [1] Imate najjači adut.
   *[other] Imate { $count } { PLURAL($count, "najjači adut", "najjača aduta", "najjačih aduta") }.
}
pedro-fact-near-top = Od vašeg najboljeg aduta jače je samo { $cards }.
pedro-fact-partner-bid = Partner je izvođač, pa vjerovatno ima jake adute.
pedro-fact-partner-robbed = Partner je prebrao špil, pa možda ima mnogo aduta.
pedro-fact-right-last = Desni igra zadnji i vidi šta je sigurno.
pedro-fact-none = Ovdje ne odlučuje jedna činjenica, pa prebrojte adute koji nisu izašli.
pedro-fact-lone = Vaš jedini adut može izbiti dva njihova.
pedro-fact-opposing = Poznati aduti: Lijevi { $left }, Desni { $right }, partner { $partner }.
pedro-fact-as-long = Imate { $held } { PLURAL($held, "adut", "aduta", "aduta") }, a ni za jednog protivnika se ne zna da ima više od { $most }.
pedro-fact-outranks = Možete otvoriti adutom koji je jači od { $cards }.
pedro-fact-equals = Dva vaša aduta su jednako jaka: između njih nema nijednog koji nije izašao.
pedro-so-equals = { $good ->
    [true] Ostali to ne mogu znati, pa poslije { $card } nastavljaju drugačije.
   *[false] Zato je razlika vrlo sitna: ostali to ne mogu znati, pa poslije { $card } nastavljaju drugačije.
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

## The play: what follows for $card, which is $good or not

pedro-so-leaves = { $good ->
    [true] Sa { $card } ste jači od { $top }{ $sure ->
        [true] , i štih je siguran
       *[false] {""}
    }.
   *[false] Sa { $card } puštate da ga oni uzmu sa { $top }.
}
pedro-so-too-low = { $good ->
    [true] Poslije { $card } ne pomaže im { $threat }{ $sure ->
        [true] , i štih je siguran
       *[false] {""}
    }.
   *[false] Poslije { $card } još ga mogu uzeti sa { $threat }.
}
pedro-so-cash = { $good ->
    [true] Zato { $card } sada sigurno boduje.
   *[false] { $catchers_n ->
        [0] Sa { $card } propuštate siguran štih za { $prize }.
       *[other] Poslije { $card } oni kasnije mogu uhvatiti { $prize } sa { $catchers }.
    }
}
pedro-so-risk = { $forced ->
    [true] Oni ionako mogu istjerati { $prize }
   *[false] Za { $prize } možda neće biti boljeg štiha
}, a sada { $hope }{ $both_n ->
    [0] {""}
   *[other] , i može osvojiti i { $both }
}.{ $saved_n ->
    [0] {""}
   *[other] {" "}Tako čuvate i { $saved }.
}
pedro-hope-partner-last = partner igra zadnji{ $known ->
    [0] {" "}i možda je izvukao { $tops }
   *[other] {" "}i sigurno ima { $known } { PLURAL($known, "adut", "aduta", "aduta") }, možda { $tops }
}
pedro-hope-one-threat = uzeti može samo { $card }
pedro-hope-left-spent = Lijevi nema nijedan poznat adut
pedro-hope-partner-covers = partner možda može pokriti sa { $tops }
pedro-granted-wins = { $sure ->
    [true] Sa { $card } osvajate { $cards }, ali kasnije je u pitanju više.
   *[false] Sa { $card } idete po { $cards }, ali Lijevi još može biti jači.
}
pedro-granted-banks = Jedan siguran bod sada je manji dobitak.
pedro-granted-cinch = Zaključavanjem samo odgađate Lijevog, koji sigurno ima { $known } { PLURAL($known, "adut", "aduta", "aduta") }.
pedro-hope-ahead = { $both ->
    [true] trenutak birate vi
   *[false] uzeti može samo Lijevi
}
pedro-so-hold = { $good ->
    [true] Sa { $card } čuvate { $prize } za sigurniji štih.
   *[false] Sa { $card } { $lost ->
        [true] im poklanjate
       *[false] rizikujete
    } { $points } { PLURAL($points, "bod", "boda", "bodova") }{ $instead ->
        [sure] , a imate kartu koja sigurno nosi
        [free] , a druga karta ne rizikuje ništa
       *[other] {""}
    }.
}
pedro-so-guard = { $good ->
    [true] Sa { $card } ostaju vam čuvari za { $prize }.
   *[false] Sa { $card } trošite čuvara koji vam treba za { $prize }.
}
pedro-so-escort = { $good ->
    [true] Sa { $card } ostaje vam jači adut, da spasite { $prize }.
   *[false] { $card } vam treba kasnije, da spasite { $prize }.
}
pedro-so-chased = { $good ->
    [true] Sa { $card } se borite za štih, da oni ne bi lovili { $prize }.
   *[false] { $longer ->
        [true] Sa { $card } možete izgubiti štih, a treba vam da izbijete adute i spasite { $prize }.
       *[false] Poslije { $card } oni mogu otvarati i loviti { $prize }.
    }
}
pedro-so-cinch = { $good ->
    [true] Poslije { $card } Lijevi ne može uzeti štih sa { $prizes }.
   *[false] Poslije { $card } Lijevi može uzeti štih sa { $prizes }.
}
pedro-so-stop-feed = { $good ->
    [true] Sa { $card } ste jači, pa Lijevi ne može mirno dodati { $prizes }.
   *[false] Poslije { $card } Lijevi može dodati { $prizes }.
}
pedro-so-take-lead = { $good ->
    [true] Sa { $card } uzimate štih, da krenete po { $prizes }.
   *[false] Poslije { $card } otvaraju oni, a to treba vama da krenete po { $prizes }.
}
pedro-so-open = { $good ->
    [true] Uz { $card } im je teže osvojiti { $prizes }.
   *[false] { $sure ->
        [true] { $card } može izgubiti, a mogli biste sigurno uzeti štih i krenuti po { $prizes }.
       *[false] Uz { $card } oni uzimaju jeftino, a jake adute čuvaju za { $prizes }.
    }
}
pedro-so-no-feed = { $good ->
    [true] Sa { $card } partner dobija siguran štih za { $prizes }.
   *[false] { $card } može izgubiti, pa partner ne može mirno dodati { $prizes }.
}
pedro-so-keep = { $good ->
    [true] Sa { $card } ostaje vam jači adut da uhvatite { $count ->
        [1] tu kartu
       *[other] jednu od njih
    }.
   *[false] { $role ->
        [best] Sa
       *[second] I sa
    } { $card } kasnije možete uhvatiti { $count ->
        [1] tu kartu
       *[other] jednu od njih
    }; { $here ->
        [beaten] ovdje ne možete uzeti štih
        [enough] ovdje je dovoljno i manje
        [ahead] partner već uzima štih
        [may-do] ovdje je možda dovoljno i manje
        [cinch] to vrijedi više nego da sada zaključate štih
        [lead] kad otvarate, mogu je skloniti
        [small] ovdje su samo sitni bodovi
        [five] ovaj štih ni tako nije siguran
        [partner] ovdje partner još može uzeti
        [quiet] Lijevi nema nijedan poznat adut
       *[empty] ovaj štih je prazan
    }.
}
pedro-so-make-pay = { $good ->
    [true] Sa { $card } uzimate štih, ili Lijevi troši adut koji čuva { $prizes }.
   *[false] Uz { $card } oni besplatno zadržavaju štih. I mali adut ga uzima, ili Lijevog košta čuvara za { $prizes }.
}
pedro-so-outranked = { $good ->
    [true] Sa { $card } čuvate jak adut dok jači ne izađu, da uhvatite { $prizes }.
   *[false] { $card } sada može pasti pod jači adut, a kasnije može uhvatiti { $prizes }.
}
pedro-so-led-top = { $good ->
    [true] Sa { $card } { $strips ->
        [true] skidate njihove čuvare, da najjačim adutom uhvatite
       *[false] čuvate najjači adut za
    } { $prize }.
   *[false] { $strips ->
        [true] Prvo moraju pasti njihovi čuvari, da sa { $card } uhvatite { $prize }.
       *[false] Sa { $card } sada vjerovatno hvatate samo čuvare; sačekajte { $prize }.
    }
}
pedro-so-overtake = { $good ->
    [true] Zato je dovoljno { $card }, a jači adut čuvate za { $prizes }.
   *[false] { $card } { $scores ->
        [anyway] ionako boduje, pa vam treba
        [now] sada donosi bod, ali vam više treba
       *[none] ovdje ništa ne dodaje, a treba vam
    } da uhvatite { $prizes }.
}
pedro-so-force = { $good ->
    [true] Sa { $card } uzimate štih ili istjerujete jači adut, pa vaš sljedeći jača.
   *[false] Sa { $card } to ne istjerujete: dovoljno im je { $low }.
}
pedro-so-give-lead = { $good ->
    [true] Uz { $card } ne otvarate vi, pa oni prvi moraju pokazati { $prizes }.
   *[false] Ako uzmete sa { $card }, morate otvoriti, a oni igraju { $prizes } poslije vas.
}
pedro-so-undrawn = { $good ->
    [true] Sa { $card } izbijate adute kojima bi uhvatili { $prize }.
   *[false] Uz { $card } im ostaju aduti da uhvate { $prize }.
}
pedro-so-ruff = { $good ->
    [true] Sa { $card } im izbijate adute prije nego što presijeku sa { $prizes }.
   *[false] Uz { $card } oni mogu sjeći sa { $prizes }.
}
pedro-so-unforced = { $good ->
    [true] Sa { $card } pomažete istjerati { $prizes }, a partner može odgovoriti.
   *[false] Sa { $card } ne činite ništa da istjerate { $prizes }.
}
pedro-so-drains = { $good ->
    [true] Sa { $card } čuvate adute svog tima za { $prize }.
   *[false] Sa { $card } trošite adute koji vam trebaju da { $mine ->
        [true] sačuvate
       *[false] osvojite
    } { $prize }.
}
pedro-so-pulls-partner = { $good ->
    [true] Uz { $card } partner može sjeći, možda sa { $prizes }.
   *[false] Sa { $card } izbijate partnerove adute, a on bi možda sjekao sa { $prizes }.
}
pedro-so-settles = { $good ->
    [true] Sa { $card } to osiguravate već u ovom štihu.
   *[false] Ovaj štih to može riješiti, ali ne sa { $card }.
}
pedro-so-game = { $good ->
    [true] Sa { $card } { $ours ->
        [true] dodajete { $count } svom zbiru za gejm
       *[false] im dajete manje za gejm
    }.
   *[false] Sa { $card } { $ours ->
        [true] propuštate dodati { $count } svom zbiru za gejm
       *[false] im dajete { $count } za gejm
    }.
}
pedro-so-long-run = { $good ->
    [true] U trenerovim probnim dijeljenjima uz { $card } češće osvajate { $prize }.
   *[false] U trenerovim probnim dijeljenjima uz { $card } češće gubite { $prize }.
}
pedro-so-right-out = { $good ->
    [true] Poslije { $card } sjeći može samo Lijevi, a partner igra poslije njega, u borbi za { $prize }.
   *[false] Sa { $card } izbijate partnerove adute; na sporednu boju partner igra poslije Lijevog, u borbi za { $prize }.
}
pedro-so-worse = { $good ->
    [true] U trenerovim probnim dijeljenjima borba za ponudu je najbolje prošla uz { $card }.
   *[false] U trenerovim probnim dijeljenjima borba za ponudu je prošla lošije uz { $card }.
}
pedro-card-hint = { $fact } { $habit }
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