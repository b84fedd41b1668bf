## The first deal. A screen has one line, of at most 25 words.

first-title = { $game }: vaše prvo dijeljenje
first-about = Naučite pravila dok igrate.
first-continue = Završi prvo dijeljenje
first-try-again = Probajte ponovo
first-habits = Tri dobre navike
first-for-real = Igraj zaozbiljno
first-again = Ponovi prvo dijeljenje
first-together = { $first } { $then }
read-aloud = Čitaj naglas

## Žandari

first-zandari-match = Nosite karte s talona. Dodirnite { FORM($card, "your-acc") }: nosi kartu iste vrijednosti, { $match }.
first-zandari-stays = { $card } ne nosi ništa, pa se spušta na talon.
first-zandari-sum = Nosi se i zbir{ $ace ->
    [true] , a as vrijedi 1
   *[false] {""}
}. Dodirnite { $card }, zatim { $takes }, pa „Odigraj“.
first-zandari-one-capture = { $card } nosi { $one } ili { $other }, nikad oboje. Vi birate.
first-zandari-several = Za ovim stolom { $card } može odjednom odnijeti { $takes }.
first-zandari-ace-eleven = Za ovim stolom as može vrijediti i 11.
first-zandari-picture = Kralj i dama nemaju broj. Kralj nosi samo kralja, a dama damu.
first-zandari-jack = { $card } je žandar: nosi cijeli talon.{ $to_play ->
    [true] {" "}Dodirnite ga, pa „Odigraj“.
   *[false] {""}
}
first-zandari-leftovers = Poslije zadnje karte, ostatak talona kupi onaj ko je zadnji nosio.
first-zandari-dealing = Sada cijelo dijeljenje. Špil se presiječe: { $table } karte idu na talon, i svakom igraču po { $hand }.
first-zandari-teams = Svaki drugi igrač je vaš partner. Imate zajedničku hrpu.
first-zandari-most-cards = Nosite šta možete: najviše karata u dijeljenju donosi 2 boda.
first-zandari-lay = { $card } ne nosi ništa. Za spuštanje dodirnite samo tu kartu, pa „Odigraj“.
first-zandari-must = Igrajte koju kartu želite. Ali ako ta karta može nositi, mora.
first-zandari-most-clubs = Odnosi se i { $club }. Najviše odnesenih trefova (♣) donosi 1 bod.
first-zandari-point-cards = { $cards } donose po 1 bod.{ $takes_n ->
    [0] {""}
   *[other] {" "}Probajte odnijeti { $takes } sa { $card }.
}
first-zandari-new-hands = Svako dobija još { $count } iz špila, dok se špil ne potroši. Talon ostaje.
first-zandari-target = Dijeljenja se sabiraju: partiju dobija ko prvi skupi { $target }.
first-zandari-habit-keep-the-jack = Jedinog žandara čuvajte za pun talon.
first-zandari-habit-hold-the-point-card = Ne spuštajte { $big }, ni žandara na prazan talon.

## Pedro

first-pedro-trick = Svako igra po jednu kartu: to je štih. Prva je { $lead }, pa uzima najjača karta te boje. As je najjači: dodirnite { $card }.
first-pedro-team = Vaš tim uzima štih! Partner sjedi preko puta vas.
first-pedro-lead = Ko uzme štih, otvara sljedeći: igra prvi. Probajte { $card }.
first-pedro-trumps = Ovaj put adut je { $suit }. Adut je jači od svih drugih boja, pa štih uzima { $card }.
first-pedro-trump-led = Kad se štih otvori adutom, morate igrati adut ako ga imate. Uzima najjači adut.
first-pedro-follow = { $follow ->
    [strict] Kad prva karta nije adut, pratite njenu boju. Ako je nemate, igrajte bilo šta.
    [free] Kad prva karta nije adut, smijete igrati bilo koju kartu.
   *[or-trump] Kad prva karta nije adut, pratite njenu boju ili igrajte adut. Ako te boje nemate, igrajte bilo šta.
}
first-pedro-off-five = Adut je i druga petica, crvena ili crna kao adutska: { $five }, odmah ispod { $own }.
first-pedro-new-off-five = Adut je { $suit }, pa je adut i { $five }.
first-pedro-points = Bodove donose samo aduti. { $fives }: { $fives_n ->
    [1] {""}
   *[other] po{" "}
}5 bodova. { $ones }: po 1. Najviše { $total } po dijeljenju.
first-pedro-high-low = { $fives } donosi 5 bodova. Adutski žandar, najviši i najniži odigrani adut donose po 1.
first-pedro-game = Još jedan bod, „gejm“, dobija tim s većim zbirom osvojenih desetki, asova i slika.
first-pedro-dealing = Sada cijelo dijeljenje, sa skrivenim kartama. Svako dobija po { $count }.
first-pedro-bids = Prvo ide licitacija. Ponudom obećavate koliko će bodova vaš tim uzeti.
first-pedro-equals = Za ovim stolom djelitelj dobija licitaciju i kad ponudi jednako koliko je najviše ponuđeno.
first-pedro-call = Svako govori jednom: „dalje“, ili veća ponuda, od { $least } naviše. { $call ->
    [pass] Ovdje recite „dalje“.
   *[other] Imate jake karte u jednoj boji: probajte { $call }.
}
first-pedro-name = Ko ponudi najviše, bira adut. { $you ->
    [true] Izaberite svoju najjaču boju: { $suit }.
   *[false] Ovaj put: { $suit }.
}
first-pedro-discard = { $kept ->
    [any] Odbacite karte koje ne želite, ali nikad onu koja donosi bodove.
    [some] Zadržite adute. Ostale odbacite, ili neke zadržite, do ukupno { $size } karata.
   *[none] Svi odbacuju sve karte koje nisu aduti.
}
first-pedro-draw = Svi dobijaju nove karte, dok ih ne bude { $size }.{ $robbing ->
    [true] {" "}Djelitelj „prebire špil“: bira iz onoga što ostane.
   *[false] {""}
}
first-pedro-first-lead = Prvi štih otvara onaj ko je ponudio najviše{ $first ->
    [trump] , adutom ako ga ima
   *[any] {""}
}.{ $you ->
    [true] {" "}Probajte { $card }.
   *[false] {""}
}
first-pedro-five = Igrajte { $card } kad štih treba pripasti vašem timu: 5 bodova!
first-pedro-two = Adutska dvojka, { $card }, posebna je. Bod dobija tim koji je odigra, čak i kad izgubi štih.
first-pedro-set = { $scoring ->
    [difference] Da su izvođači uzeli manje od { $need }, protivnici bi upisali i njihovu ponudu.
   *[standard] Da su uzeli manje od { $need }, izvođači bi „pali“ i upisali minus { $need }.
}
first-pedro-target = Dijeljenja se sabiraju. { $ending ->
    [must-bid] Za pobjedu treba proći sa svojom ponudom i imati { $target }.
   *[other] Partiju dobija ko prvi skupi { $target }.
}
first-pedro-habit-bid-limit = Nudite samo ono što vaša najbolja boja može uzeti.
first-pedro-habit-name-count = Za adut zovite dugu i jaku boju.
first-pedro-habit-five-home = Peticu igrajte kad je štih sigurno vaš.

## Rare rules, each told once. Their ids are stored.

rare-dried-jack = { $jack } je pao na prazan talon, pa ostaje „osušen“. Nosi ga samo drugi žandar, ili odlazi s ostatkom talona.
rare-cut-jack = Žandar ne smije biti na početnom talonu. Ide { $goes ->
    [bottom] pod špil.
   *[cutter] onome ko je sjekao špil.
}
rare-stuck-dealer = Kad ostala tri igrača kažu „dalje“, djelitelj je na musu i mora ponuditi najmanje { $least }.
rare-burying = Ko ima više od { $size } karata, višak zakopava ispod svoje prve karte. Bodovne karte se ne smiju zakopati.
rare-going-out = Oba tima su počela ovo dijeljenje { $close }. Zato ko prođe sa svojom ponudom, izlazi i dobija partiju.
