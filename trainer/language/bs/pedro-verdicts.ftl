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

pedro-call-count = Sa { $cards } račun daje ponudu { $count }{ $case ->
    [partner] , a samo { $limit } kad partner već ima boju
    [dealer] , a djelitelju { $limit }
    [compete] , a za nadmetanje { $limit }
   *[plain] {""}
}.
pedro-call-limit = U { FORM($suit, "loc") } vam račun daje ponudu { $limit }{ $case ->
    [partner] {" "}preko partnera
    [dealer] , jer prebirate špil
    [compete] , protiv njihovih jeftinih { $theirs }
   *[plain] {""}
}.
pedro-call-exception = Zato se obično kaže { $call ->
    [pass] „dalje“
   *[other] { $call }
}, ali ne ovdje.
pedro-call-nudge = { $both ->
    [true] Već { $bid } traži obje petice
   *[false] { CAP($asset) }
}, pa je { $better } skoro jednako sigurno, a sprečava njihovih { $over }.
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
    [1] samo jedan adut čuva { $fives }
   *[other] uz samo { $guards } čuvara mogu vam istjerati { $fives }
}
pedro-lacks-length = sa samo { $count } { PLURAL($count, "adutom", "aduta", "aduta") } možete prvi ostati bez njih
pedro-lacks-points = nemate { $cards }
pedro-has-guards = uz { $fives } imate { $guards } čuvara
pedro-has-catchers = sa { $cards } možete uzeti peticu
pedro-has-low = sa { $cards } možete bodovati samo ako je to adut
pedro-has = { $five }{ $case ->
    [length] , a dužina donosi sitne bodove
    [points] , a sa { $cards } i još ponešto
    [itself] , { $cards } i boduje, a izvlačenje dodaje adute
   *[none] {""}
}
pedro-call-other-suit = U { FORM($suit, "loc") } imate više karata, ali nemate { $cards }.
pedro-call-no-gain = Zasad je dovoljno { $better }, a { $bid } ne donosi ništa više.
pedro-call-needless = Govorite zadnji, pa je dovoljno { $better }. Ponuda { $needs }, a ne donosi ništa više.
pedro-call-partners = Vaša ponuda { $needs }, a partneru treba samo { $theirs } u boji koju sam bira.
pedro-call-helps = Partner već drži ponudu { $theirs }{ $cards_n ->
    [0] , pa biste je samo podigli
   *[other] , a možete mu pomoći sa { $cards }
}.
pedro-call-stuck = { CAP($lack) }. Ako kažete dalje, djelitelj je na musu sa { $least }, ma kako slab bio{ $cards_n ->
    [0] {""}
   *[other] , a sa { $cards } ga možete oboriti
}.
pedro-call-partner-deals = { CAP($lack) }. Ako kažete dalje, partner, koji { $robs ->
    [true] prebira špil
   *[false] govori zadnji
}, može jeftinije dobiti igru{ $cards_n ->
    [0] {""}
   *[other] , a vi mu pomažete sa { $cards }
}.
pedro-call-must-bid = Ako kažete dalje, njihova ponuda { $theirs } može je završiti. Najviše se možete nadati ako vam adut bude boja u kojoj imate { $cards }.
pedro-call-wins-match = Ako prođe { $better }, dobijate je odmah, prije njih. { CAP($asset) }.
pedro-call-defends = { CAP($lack) }, a pad košta { $bid }. U odbrani sa { $cards } ipak možete bodovati.
pedro-call-bonus = Sa { $cards } možete uzeti sve bodove, a { $bid } za to ne donosi nagradu.
pedro-call-outbid = Uz { $bid } oni ulaze sa { $over }. Sa { $cards } možete osigurati { $both ->
    [true] obje petice
   *[false] peticu
}, pa ih zaustavite sa { $better }.
pedro-call-own-suit = { CAP($asset) }. To je vjerovatno bolje od boje u kojoj partner nudi { $theirs }.
pedro-call-sold = { CAP($asset) }.
pedro-call-stretch = { CAP($asset) }. Uz „dalje“ njima ostaje jeftinih { $theirs }{ $aceless ->
    [true] , a vi imate malo za odbranu
   *[false] {""}
}.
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
pedro-suit-other = U { FORM($suit, "loc") } sa { $cards } daje { $count }, a tu imate { $case ->
    [tops] jaču prvu kartu za borbu oko petice
    [length] više aduta, pa duže trajete
    [points] više bodova već u ruci
   *[backing] bolje karte iza najjače
}{ $longer ->
    [true] {" "}i više aduta
   *[false] {""}
}.

## The play: the fact that decides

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
pedro-fact-partner-long = Partner { $bid ->
    [true] je izvođač, pa vjerovatno ima najjače adute. Ima
   *[false] ima
} { $known } { PLURAL($known, "poznat adut", "poznata aduta", "poznatih aduta") }, a oni { $theirs }.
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
pedro-so-caught = Poslije { $card } tu kartu kasnije može uhvatiti { $catchers }.
pedro-so-unsettled = Poslije { $card } to je još neizvjesno.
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
pedro-so-no-safer = Poslije { $card } { $point } { $guards ->
    [0] ostaje bez čuvara
    [1] ima jednog čuvara
   *[other] ima { $guards } čuvara
}, a jačih aduta ima još { $count }.
pedro-so-best-chance = Poslije { $card } { $point } možda više ne dobije ovako dobru priliku.
pedro-so-partner-spends = Uz { $card } partner može potrošiti najjači adut dok { $point } još čeka.
pedro-so-guard = Poslije { $card } za { $prize } vam { $guards ->
    [0] ne ostaje nijedan čuvar
    [1] ostaje samo jedan čuvar
   *[other] ostaje malo čuvara ({ $guards })
} kad otvore adutom.
pedro-so-escort = { $role ->
    [lead] { $card } vam treba kasnije, da uzmete štih i izbijete adute koji love { $prize }.
    [best] Ako ostane, { $card } može uzeti njihov idući adutski štih, prije nego što istjeraju { $prize }.
   *[second] Za { $prize } vam trebaju svi jači aduti, pa i { $card }, da potraju duže od njihovih.
}
pedro-so-chased = Poslije { $card } mogu otvarati oni, i loviti { $prize }.
pedro-so-overtaken = Poslije { $card } Lijevi uzima štih ako ima { $cards }, pa lovi { $prize }.
pedro-so-stop-feed = Poslije { $card } oni vode sa { $top }, pa Lijevi može dodati { $prizes }.
pedro-so-cinch = Poslije { $card } Lijevi može { $last ->
    [true] uzeti štih
   *[false] povesti
} sa { $prizes }.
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
pedro-so-free-trick = Uz { $card } oni uzimaju štih bez jakog aduta, koji im treba da spase { $count ->
    [1] tu kartu
   *[other] jednu od njih
}.
pedro-so-cheap = Poslije { $card } Lijevom je dovoljno { $cards }, pa jake adute čuvaju da spase { $count ->
    [1] tu kartu
   *[other] jednu od njih
}.
pedro-so-no-fight = { $ours ->
    [true] Poslije { $card } partner može uzeti štih sa { $top }, a onda mora igrati prvi.
   *[false] Uz { $card } oni sa { $top } besplatno zadržavaju prvu kartu.
}
pedro-so-keep = { $role ->
    [only] Samo sa { $card } kasnije možete uhvatiti { $prizes }.
    [sure] Ako ostane, { $card } je još jedan siguran štih, u koji može pasti { $prizes }.
   *[more] Ako ostane, { $card } vam daje još jednu priliku da uhvatite { $prizes }.
}
pedro-so-keep-best = Sačuvajte { $card } za { $prizes }: od { $other } je jače { $cards }, a od te karte nije.
pedro-so-backs = { $known ->
    [0] {""}
    [1] {""}
   *[other] { $seat } ima { $known } { PLURAL($known, "poznat adut", "poznata aduta", "poznatih aduta") }.{" "}
}Neka { $card } ostane kao čuvar, da sa { $best } možete dočekati { $prizes }.
pedro-so-on-lead = Poslije { $card } možda otvarate vi, pa Desni igra zadnji i mirno siječe bodovnom kartom.
pedro-so-undrawn = Uz { $card } protivnicima ostaju aduti da uhvate { $prize }.
pedro-so-ruff = Na { $card } { $last ->
    [true] Desni može zadnji
   *[false] Lijevi može
} sjeći sa { $prizes }.
pedro-so-partner-must-trump = Na { $card } partner mora sjeći, a oni mogu zadržati { $prizes }.
pedro-so-loses-to = Od { $card } je jače { $cards }.
pedro-so-two-for-one = Zato sa { $card } izbijate i partnerove adute, a oni vam trebaju za { $prizes }.
pedro-so-too-soon = Sa { $card } je vjerovatno nećete uhvatiti{ $lone ->
    [true] , a najjači adut je onda { $boss }
   *[false] {""}
}.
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
pedro-but-waits = { $home ->
    [true] { $card } ionako boduje za vas.
   *[false] { $points ->
        [0] Sa { $card } ne rizikujete ništa.
       *[other] Sa { $card } rizikujete samo { $points } { PLURAL($points, "bod", "boda", "bodova") }.
    }
}
pedro-but-scores = { $card } sada sigurno donosi { $points } { PLURAL($points, "bod", "boda", "bodova") }.
pedro-but-settles = Sa { $card } je to sigurno već u ovom štihu.
pedro-but-beaten = Ovdje ne može nadjačati { $top }, pa odigrajte { $card }.
pedro-but-wins-too = Ovaj štih uzima i { $card }{ $scores ->
    [true] , i odmah boduje
   *[false] {""}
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
   *[few] ; { $poor } zaustavlja još samo { $more }.
}
pedro-but-sacrifice = Za to ovdje vrijedi sa { $card } { $lost ->
    [true] dati
   *[false] rizikovati
} { $points } { PLURAL($points, "bod", "boda", "bodova") }.
pedro-but-lets-go = { $sure ->
    [true] To vrijedi više nego { $points } { PLURAL($points, "bod", "boda", "bodova") } u ovom štihu, pa odigrajte { $card }.
   *[false] Lijevi bi ovdje ionako mogao biti jači, pa odigrajte { $card } i pustite { $cards }.
}
pedro-but-partner-last = Ovdje partner igra zadnji{ $known ->
    [0] {""}
   *[other] {" "}i ima { $known } { PLURAL($known, "adut", "aduta", "aduta") }
}, pa je dovoljno { $card }.
pedro-but-no-cinch = { $case ->
    [unlikely] Lijevi { $known ->
        [0] nema nijedan
       *[other] ima samo jedan
    } poznat adut, pa vjerovatno nema { $fives }: odigrajte { $card }.
    [long] Sa { $known } aduta Lijevi bi ionako kasnije mogao spasiti { $fives }; odigrajte { $card }.
   *[delays] Ako Lijevi ima { $fives }, jakim adutom to samo odgađate; odigrajte { $card }.
}
pedro-but-ahead = { $mine ->
    [true] Ovdje vodite i sa { $card }.
   *[false] Partner vodi sa { $top }, pa odigrajte { $card }.
}
pedro-but-too-low = Ovdje ne može zaustaviti { $fives }; odigrajte { $card }.
pedro-but-equals = { $poor } sada vrijedi koliko i { $card }, ali partner to ne zna, pa mu { $card } pokazuje koliko je štih jak.
pedro-but-empty = { $banks ->
    [later] { $poor } bi ionako trebalo da boduje kasnije, pa odigrajte { $card }.
    [outweighed] To vrijedi više nego da { $poor } boduje sada, pa odigrajte { $card }.
   *[none] { $last ->
        [true] Ovim štihom dobijate samo prvu kartu, pa odigrajte { $card }.
       *[false] U ovom štihu nema bodova, pa odigrajte { $card }.
    }
}
pedro-but-partner-covers = Otvorite sada sa { $card }, da štih uzme partner.
pedro-but-adds-none = I { $card } nadjačava { $top }, a ne dodaje bod u štih koji možete izgubiti.
pedro-but-partner-saves = { $slim ->
    [true] { $card } vjerovatno ionako gubite; najveća šansa je sada, ako partner ima { $cards }.
   *[false] Odigrajte { $card } sada: partner igra zadnji, a možda ima { $cards }.
}
pedro-but-left-spent = Odigrajte { $card } sada: Desni je odigrao, a Lijevi nema poznatih aduta.
pedro-but-gives-up = Zato { $card } dajte sada, a { $poor } sačuvajte za kasnije bodove.
pedro-but-partner-over-left = { $slim ->
    [true] Za { $card } je najveća šansa sada: partner možda nadjača Lijevog.
   *[false] Odigrajte { $card } sada: ako Lijevi bude jači, partner možda nadjača njega.
}
pedro-but-only-left = { $slim ->
    [true] { $card } vjerovatno ionako gubite; najveća šansa je sada, ako Lijevi nema { $cards }.
   *[false] Odigrajte { $card } sada: boduje, osim ako Lijevi ima { $cards }.
}
pedro-but-draws-next = Uzmite štih sa { $card }, pa izbijte adute koji mogu uhvatiti { $prize }.
pedro-but-shuts-out = Sa { $card } zaustavljate { $count ->
    [1] tu kartu
   *[other] obje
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
    [partner] u idućem Lijevi ne može zadnji sjeći sa { $prizes }
   *[choose] vi birate iduću boju
}.
pedro-but-spare = Sa { $card } ionako ne možete uhvatiti { $prizes }, pa tim adutom { $ours ->
    [true] uzmite štih, da partner zatim igra poslije Lijevog
   *[false] uzmite štih, ili Lijevom izvucite adut
}.
pedro-but-spare-to-lead = { $card } možete potrošiti: ako uzme štih, sa { $best } lovite { $prizes }.
pedro-but-ducks = { $case ->
    [left-out] Uz { $card } otvara partner, pa zadnji igra Lijevi, koji nema aduta.
    [partner] Uz { $card } otvara partner, pa vi igrate poslije Desnog.
   *[them] Sa { $card } ne uzimate štih, pa vaš tim može igrati zadnji.
}
pedro-so-side-loses = Poslije { $card } vjerovatnije otvaraju oni.
pedro-but-side-wins = { $card } može uzeti štih, ili ih koštati aduta.
pedro-but-draws-first = Sa { $card } im prvo izbijate adute, a ne rizikujete ništa.
pedro-but-clears = { $many ->
    [true] Sa { $card } ih počinjete izbijati.
   *[false] Sa { $card } ih prvo izbijate.
}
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
pedro-but-strips = Na { $card } moraju pratiti, pa gube čuvare.
pedro-but-flushes = Sa { $card } možda istjerate { $count ->
    [1] tu kartu
   *[other] jednu
} pod partnerov jači adut.
pedro-but-leads-on = { $sure ->
    [true] Sa { $card } opet otvarate, pa izbijate adute koji love { $prize }.
   *[false] { $card } uzima štih ili istjeruje jači adut, i čisti put za { $prize }.
}
pedro-but-promotes = { $card } uzima štih ili istjeruje najjači adut, koji onda ne može uzeti { $prizes }.
pedro-but-draws-too = I sa { $card } izbijate jedan krug aduta.
pedro-but-strips-first = Sa { $card } prvo izbijate čuvare.
pedro-but-side-lead = { $case ->
    [own] Uz { $card } ostaju vam svi čuvari.
    [right-out] Na { $card } može sjeći samo Lijevi, a partner igra poslije njega.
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
pedro-but-worth-the-risk = Za to vrijedi { $lost ->
    [true] dati
   *[false] rizikovati
} { $card }.
pedro-five-helped = Time štitite i { $fives }.
pedro-fives-alike = { $ours ->
    [true] Vaš tim bi u oba slučaja trebao uzeti { $fives }.
   *[false] Za { $fives } je svejedno.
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
