## The first deal. A screen has one line, of at most 25 words.

first-title = { $game }: vaše prvo dijeljenje
first-about = Naučite pravila dok igrate.
first-continue = Završi prvo dijeljenje
first-try-again = Probajte ponovo
first-habits = Tri dobre navike
first-for-real = Igraj zaozbiljno
first-again = Ponovi prvo dijeljenje
read-aloud = Čitaj naglas

## Žandari

first-zandari-match = Nosite karte s talona. Dodirnite { FORM($card, "your-acc") }: nosi kartu iste vrijednosti, { $match }.
first-zandari-stays = { $card } ne nosi ništa, pa ostaje na talonu. Karta koja može nositi, mora.
first-zandari-sum = Nosi se i zbir{ $ace ->
    [true] , a as vrijedi 1
   *[false] {""}
}. Dodirnite { $card }, zatim { $takes }, pa „Odigraj“.
first-zandari-one-capture = { $card } nosi { $one } ili { $other }, nikad oboje. Vi birate.
first-zandari-several = Za ovim stolom { $card } može odjednom odnijeti { $takes }.
first-zandari-ace-eleven = Za ovim stolom as može vrijediti i 11.
first-zandari-picture = Kralj i dama nemaju broj. Kralj nosi samo kralja, a dama damu.
first-zandari-jack = { $card } je žandar: nosi cijeli talon. Za to nema dodatnih bodova.
first-zandari-leftovers = Poslije zadnje karte, ostatak talona kupi onaj ko je zadnji nosio.
first-zandari-dealing = Sada cijelo dijeljenje: { $table } karte na talon i svakom igraču po { $hand }.
first-zandari-teams = Svaki drugi igrač je vaš partner. Imate zajedničku hrpu.
first-zandari-most-cards = Hrpa s najviše karata donosi 2 boda. Nosite šta možete.
first-zandari-lay = Nemate šta nositi? Dodirnite samo jednu kartu, recimo { $card }, pa „Odigraj“.
first-zandari-most-clubs = Hrpa s najviše trefova (♣) donosi 1 bod.
first-zandari-point-cards = { $small } i { $big } donose po 1 bod.
first-zandari-new-hands = Kad se ruke isprazne, svako dobija još { $count }, dok ima špila. Talon ostaje.
first-zandari-target = Bodovi se sabiraju iz dijeljenja u dijeljenje. Partiju dobija ko prvi skupi { $target }.

## Pedro

first-pedro-trick = Svako igra po jednu kartu: to je štih. Uzima ga najjača karta u boji prve karte. As je najjači: dodirnite { $card }.
first-pedro-team = Vaš tim uzima štih! Partner sjedi preko puta vas.
first-pedro-lead = Ko uzme štih, otvara sljedeći: igra prvi. Probajte { $card }.
first-pedro-trumps = Ovaj put adut je { $suit }. Adut je jači od svih drugih boja, pa štih uzima { $card }.
first-pedro-trump-led = Kad se štih otvori adutom, morate igrati adut ako ga imate. Uzima najjači adut.
first-pedro-follow = { $follow ->
    [strict] Kad prva karta nije adut, pratite njenu boju. Ako je nemate, igrajte bilo šta.
    [free] Kad prva karta nije adut, smijete igrati bilo koju kartu.
   *[or-trump] Kad prva karta nije adut, pratite njenu boju ili igrajte adut. Ako te boje nemate, igrajte bilo šta.
}
first-pedro-off-five = Iznenađenje: i { $five } je adut, odmah ispod { $own }. Obje crvene, ili obje crne, petice uvijek su aduti zajedno.
first-pedro-new-off-five = Adut je { $suit }, pa je adut i { $five }.
first-pedro-points = Bodove donose samo ovi aduti. { $fives }: { $fives_n ->
    [1] {""}
   *[other] po{" "}
}5 bodova. { $ones }: po 1. Ukupno { $total }.
first-pedro-high-low = { $fives } donosi 5 bodova. Adutski žandar, najviši i najniži odigrani adut donose po 1.
first-pedro-game = Još jedan bod, „gejm“, dobija tim s većim zbirom osvojenih desetki, asova i slika.
first-pedro-dealing = Sada cijelo dijeljenje, sa skrivenim kartama. Svako dobija po { $count }.
first-pedro-bids = Prvo ide licitacija. Ponudom obećavate koliko će bodova vaš tim uzeti.
first-pedro-equals = Za ovim stolom djelitelj dobija licitaciju i kad ponudi jednako koliko je najviše ponuđeno.
first-pedro-call = Svako govori jednom: kaže „dalje“ ili nudi više. Počinje se od { $least }. { $call ->
    [pass] Ovdje recite „dalje“.
   *[other] Karte su vam jake: probajte { $call }.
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
    [true] {" "}Djelitelj svoje bira iz ostatka špila.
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
   *[standard] Da su izvođači uzeli manje od { $need }, ne bi upisali ništa, a ponuda bi im se oduzela.
}
first-pedro-target = Bodovi se sabiraju iz dijeljenja u dijeljenje. { $ending ->
    [must-bid] Za pobjedu treba proći sa svojom ponudom i imati { $target }.
   *[other] Partiju dobija ko prvi skupi { $target }.
}

## Rare rules, each told once. Their ids are stored.

rare-dried-jack = { $jack } je pao na prazan talon, pa ostaje „osušen“. Nosi ga samo drugi žandar, ili odlazi s ostatkom talona.
rare-stuck-dealer = Kad ostala tri igrača kažu „dalje“, djelitelj je na musu i mora ponuditi najmanje { $least }.
rare-burying = Ko ima više od { $size } karata, višak zakopava ispod svoje prve karte. Bodovne karte se ne smiju zakopati.
rare-going-out = Oba tima su počela ovo dijeljenje { $close }. Zato ko prođe sa svojom ponudom, izlazi i dobija partiju.
