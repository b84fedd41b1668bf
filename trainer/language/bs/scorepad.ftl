## The scorepad

page-scorepad = Blok za bodove
page-scorepad-about = Pišite rezultat partije s pravim kartama.
pad-setup = Imena nisu obavezna. Navedite igrače u smjeru kazaljke na satu, počevši od prvog djelitelja.{ $teams ->
    [true] {" "}Partneri ne sjede jedan do drugog, pa su igrači 1 i 3 zajedno.
   *[false] {""}
}
pad-player = Igrač { $number }
pad-team = { $count ->
    [1] { $first }
    [2] { $first } i { $second }
   *[other] Tim { $first }
}
pad-start = Počni partiju
pad-change-rules = Boduje se po ovim pravilima. Dodirnite da ih promijenite.
pad-past = Vaše partije
pad-unfinished = Nije završena
pad-has = { $side }: { $score }.
pad-race = { $score } od { $target }
pad-deals = Dijeli { $name }.
pad-target = Partija se igra do { $target }.
pad-won = Pobjeda u partiji: { $side }!
pad-line = { $number }. { $deal }
pad-after-the-end = Poslije ispravke, partija je završena prije ovog reda. On se ne računa.
pad-correct = Ispravi ovaj red
pad-remove = Ukloni ga
pad-insert = Dodaj red prije njega
pad-inserting = Prije reda { $number }. { $question }
pad-put-back = Vrati uklonjeni red
pad-own = Nagrada ili kazna
pad-own-whose = Ko šta dobija?
pad-own-for = { $bonus ->
    [true] Nagrada: { $side }
   *[false] Kazna: { $side }
}
pad-own-told = { $what }, po vašem pravilu. Bodova: { $points }.
pad-own-points = Koliko bodova?
pad-own-note = Za šta? (nije obavezno)
pad-own-range = Upišite broj od 1 do { $most }. Da oduzmete bodove, vratite se i izaberite kaznu.
pad-own-wins = Ako ovo dijeljenje nije gotovo, upišite ga ispod i ono će odlučiti.
pad-next-match = Sljedeća partija, isti igrači
pad-tally = Dobijene partije: { $count }
pad-too-many-in-a-row = Jedan zbir prima { $most } partija. Počnite novu partiju ispočetka.
pad-correcting = Ispravljate red { $number }. { $question }
pad-by-cards = { $on ->
    [true] Radije izaberi broj
   *[false] Radije izaberi bodovne karte
}
pad-added-up = Uzeli su { $points } { PLURAL($points, "bod", "boda", "bodova") }
pad-others = Nove i ranije partije
pad-reminder = Podsjetnik
pad-adopt = Boduj po mojim pravilima
pad-players = Imena i djelitelj
pad-who-deals = Ko sljedeći dijeli?
pad-delete = Izbriši ovu partiju
pad-delete-yes = Da, trajno izbriši
pad-share = Neka i drugi prate
pad-share-about = Svako ko ima link vidi imena i rezultat, a ne može ništa mijenjati.
pad-share-make = Napravi link
pad-share-end = Povuci link
pad-share-qr = QR kod koji otvara ovaj rezultat
pad-watching = { $game }: rezultat
pad-link-gone = Ovaj link ne prikazuje nikakav rezultat. Povučen je ili je partija izbrisana.
pad-gone = Ta partija nije među vašima. Da pratite tuđu, zatražite link koji se pravi pod „Neka i drugi prate“.
pad-changed = Rezultat je promijenjen u drugoj kartici, pa ništa nije urađeno. Evo novog stanja.
pad-full = Partija može imati najviše { $most } { PLURAL($most, "red", "reda", "redova") }. Počnite novu.
pad-too-many = Imate { $most } { PLURAL($most, "partiju", "partije", "partija") }, a više ne može. Prvo izbrišite jednu.
pad-other-players = Ova pravila su za { $count } igrača, a u ovoj partiji ih nije toliko.
pad-at-line = Red { $line } nije moguć. { $cause }
pad-pedro-bidder = Ko je dobio licitaciju?
pad-pedro-bid = Koliko nudi { $name }?
pad-pedro-taken = { $side }: koliko su bodova uzeli?
pad-pedro-card = { $card ->
    [A] As
    [K] Kralj
    [J] Žandar
    [ten] Desetka
    [five] Petica
    [off-five] Lijeva petica
    [high] Najviši
    [low] Najniži
    [game] Gejm
   *[two] Dvojka
}
pad-pedro-line = { $name }: ponuda { $bid }, uzeto { $taken }{ $made ->
    [true] {""}
   *[false] , pad
}
pad-pedro-bidders = Izvođači su { $side }.
pad-pedro-can-go-out = Izvođač može izaći: partiju dobija tim koji dobije licitaciju i prođe.
pad-pedro-no-such-split = Timovi nisu mogli uzeti { $ours } i { $theirs }. Petica je jedna, a pojedinačnih bodova ima { $ones }.
pad-zandari-name = { $prize ->
    [cards] najviše karata
    [clubs] najviše trefova
   *[other] { $card }
}
pad-zandari-who = Ko ima { $prize }?
pad-zandari-tie = Izjednačeno
pad-zandari-tied = Niko nema { $prize }, pa se za to ništa ne piše.
pad-zandari-prize = { CAP($prize) } ({ $points } { PLURAL($points, "bod", "boda", "bodova") }): { $side }.
pad-zandari-line = Dijeljenje
