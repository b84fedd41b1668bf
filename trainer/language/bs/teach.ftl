## The teacher's first page

teach-title = Vodite nastavu
teach-about = Krenite od gotovog plana ili napravite svoju zbirku. Aplikacija daje sve odgovore.
teach-back = Nazad
teach-done = Gotovo
teach-save = Sačuvaj
teach-saved = Sačuvano.
teach-rename = Preimenuj
teach-plans = Gotovi planovi
teach-plan-set = Otvori njegovu zbirku
teach-reminders = Podsjetnici: pravila na jednoj stranici
teach-reminder = Podsjetnik za { FORM($game, "acc") }
teach-open-to-print = Preuzeto. Otvorite datoteku da je odštampate.

## The class's rules

teach-rules = Pravila za vaš razred
teach-rules-of = { $game } u vašem razredu
teach-rules-about = Zbirke, radni listovi, podsjetnici i telefoni učenika koriste pravila koja ovdje izaberete.
teach-rules-differ = Vaš razred ne koristi pravila prikazana iznad. Njegova pravila: { $rules }.
teach-rules-adopt = Primijeni gornja pravila na razred

## Sets

teach-sets = Vaše zbirke
teach-sets-about = Zbirku čine lekcije i zadaci koje izaberete, za štampanje, projektor ili zadaću.
teach-new-set = Nova zbirka
teach-load = Učitaj zbirku iz datoteke
teach-set-name = Zbirka { $number }
teach-name = Naziv zbirke
teach-size = { $lessons ->
    [0] { $puzzles ->
        [0] Prazno
       *[other] { $puzzles } { PLURAL($puzzles, "zadatak", "zadatka", "zadataka") }
    }
   *[other] { $lessons } { PLURAL($lessons, "lekcija", "lekcije", "lekcija") }{ $puzzles ->
        [0] {""}
       *[other] {" "}i { $puzzles } { PLURAL($puzzles, "zadatak", "zadatka", "zadataka") }
    }
}
teach-empty = Ova zbirka je prazna. Dodajte nešto: svaka izmjena se odmah čuva.
teach-projector = Projektor
teach-worksheet = Radni list
teach-key = Rješenja
teach-download = Preuzmi zbirku
teach-assign = Zadaj razredu
teach-assigned = Zadano
teach-assign-about = { $open ->
    [true] Učenici zadanu zbirku nalaze na svojim telefonima i rade je svojim tempom.
   *[false] Da ovu zbirku pošaljete na telefone učenika, otvorite razred na stranici Nastava.
}
teach-lessons = Lekcije
teach-puzzles = Zadaci
teach-puzzle = Zadatak { $number }
teach-steps = { $count ->
    [0] Izostavljeno po pravilima vašeg razreda
   *[other] { $count } { PLURAL($count, "korak", "koraka", "koraka") }
}
teach-range = { $first }–{ $last }
teach-edit = Odgovor i napomena
teach-earlier = Pomjeri gore: { $what }
teach-remove = Ukloni: { $what }
teach-put-back = Vrati uklonjeni zadatak
teach-not-under-rules = Ova pozicija nije moguća po pravilima vašeg razreda, pa je izostavljena.
teach-delete-set = Izbriši ovu zbirku
teach-delete-set-warning = Zbirka i rezultati razreda u njoj bit će trajno izbrisani.
teach-delete-set-yes = Da, izbriši zbirku
teach-no-set = U ovom pregledniku nema takve zbirke. Ako je vaša, prvo otvorite svoj nastavnički link.
teach-set-changed = Ova zbirka je promijenjena u drugom prozoru. Ovo je novo stanje: pokušajte ponovo.
teach-no-puzzle = Tog zadatka više nema u ovoj zbirci.
teach-unknown-lesson = Datoteka navodi lekciju „{ $lesson }“, koju ova aplikacija nema. Uklonite taj red ili dodajte lekciju pomoću --content.

## Adding to a set

teach-add-puzzles = Dodaj zadatke
teach-add-lessons = Dodaj lekcije
teach-add-position = Postavi poziciju
teach-choose-theme = O čemu da budu zadaci?
teach-choose-lessons = Izaberite lekcije
teach-own-files = Vaše datoteke
teach-themes = { $tactics ->
    [true] Kako dobro igrati
   *[false] Pravila
}
teach-levels = Nivo
teach-level = { $level ->
    [easy] Lakši
    [medium] Srednji
   *[hard] Teži
}
teach-others = Pokaži druge
teach-add-all = Dodaj sve
teach-added = Dodano u zbirku.
teach-in-set = U zbirci
teach-done-with = Gotovo · { $size }
teach-none-found = Po ovim pravilima trenutno nije nađen nijedan novi zadatak. Pokušajte ponovo ili izaberite drugu temu.
teach-answer = Odgovor
teach-puzzle-title = Naslov (nije obavezan)
teach-note = Napomena za učenike (nije obavezna)
teach-add-to-set = Dodaj u zbirku
teach-change-cards = Promijeni karte

## A deal in a set

teach-add-deal = Postavi dijeljenje
teach-deals = Dijeljenja za igru protiv botova
teach-deal = Dijeljenje { $number }
teach-size-deals = { $alone ->
    [true] {""}
   *[false] { $size } ·{" "}
}{ $deals } { PLURAL($deals, "dijeljenje", "dijeljenja", "dijeljenja") }
teach-deal-about = Izaberite koliko god karata želite. Ostale se dijele nasumično, jednako za sve učenike.
teach-deal-learner = Učenik
teach-deal-rest = Nasumično:
teach-deal-shuffle = Ponovo promiješaj ostale
teach-deal-dealer = Ko dijeli?
teach-deal-score = Dosadašnji rezultat
teach-deal-team = { $ours ->
    [true] Učenikov tim
   *[false] Protivnici
}
teach-bots = Botovi
teach-deal-facts = Dijeli: { $dealer } · Botovi: { $bots }
teach-deal-scores = Dosadašnji rezultat: { $score }
teach-deal-edit = Promijeni
teach-deal-put-back = Vrati uklonjeno dijeljenje
teach-deal-anew = S ovim izmjenama računa se kao novo dijeljenje, pa će ga ponovo dobiti i oni koji su ga već odigrali.
teach-deal-fitted = Pravila vašeg razreda su se promijenila. Ispod je izostavljeno sve što im više ne odgovara.
teach-deal-not-under-rules = Ovo se ne može podijeliti po pravilima vašeg razreda, pa je izostavljeno.
teach-no-deal = Tog dijeljenja više nema u ovoj zbirci.
teach-too-many-deals = Zbirka može imati najviše { $most } { PLURAL($most, "dijeljenje", "dijeljenja", "dijeljenja") }.
teach-deal-seats = Ova pravila su za { $seats } igrača, pa ruke i djelitelj moraju biti na mjestima od 1 do { $seats }.
teach-deal-bad-score = Svaki rezultat mora biti od { $least } do { $most }.
teach-deal-too-many = { $most ->
    [0] Ova igra počinje bez karata na talonu.
   *[other] Nema mjesta za { $cards }: tu se { PLURAL($most, "dijeli", "dijele", "dijeli") } samo { $most } { PLURAL($most, "karta", "karte", "karata") }.
}
teach-deal-moved = Tu ne možete staviti { $cards }. { $cause }
teach-deal-cannot = Po ovim pravilima tu ne možete staviti { $cards }.
teach-deal-bad-shuffle = Ovo moraju biti slova i cifre, najviše { $most }. Izostavite to za novo miješanje.
teach-deal-points = Rezultat { $ours } prema { $others }
teach-deal-mistakes = { $result }, { $mistakes ->
    [0] bez greške
   *[other] { $mistakes } { PLURAL($mistakes, "greška", "greške", "grešaka") }
}
teach-deal-helped = { $result }, uz pomoć
teach-deal-named = { $name }: { $result }

## The class

teach-class = Vaš razred
teach-class-about = Kad imate razred, učenici odgovaraju na telefonima, a vi vidite njihove rezultate. Za štampanje i projektor razred nije potreban.
teach-class-name = Naziv razreda
teach-start = Otvori razred
teach-no-title = Zbirke bez razreda
teach-members = { $count ->
    [0] Još se niko nije pridružio.
   *[other] { PLURAL($count, "Pridružio se", "Pridružila su se", "Pridružilo se") } { $count } { PLURAL($count, "učenik", "učenika", "učenika") }.
}
teach-showing = Telefoni prate projektor.
teach-stop = Zaustavi
teach-results = Rezultati
teach-settings = Pozivanje i upravljanje
teach-join = Kako se učenici pridružuju
teach-join-open = Skenirajte QR kod ili otvorite:
teach-join-code = Kod razreda:
teach-qr = QR kod koji otvara stranicu za ulazak u ovaj razred
teach-link = Sačuvajte svoj nastavnički link
teach-link-about = Ovaj preglednik pamti vaš razred. U svakom drugom otvara ga samo ovaj link. Čuvajte ga za sebe: ko ga ima, može vidjeti rezultate i mijenjati razred.
teach-link-copy = Kopiraj nastavnički link
teach-new-link = Zamijeni nastavnički link
teach-new-link-warning = Uradite ovo ako link možda ima još neko. Stari prestaje raditi, a vašim drugim preglednicima trebat će novi. Učenici neće ništa primijetiti.
teach-new-link-yes = Da, napravi novi link
teach-link-replaced = Stari link više ne radi. Kopirajte novi i dobro ga čuvajte.
teach-another = Otvori još jedan razred
teach-forget = Ukloni razred iz ovog preglednika
teach-forget-warning = Uradite ovo na zajedničkom računaru. Razred ostaje, ali će vam trebati nastavnički link da ga opet otvorite.
teach-forget-yes = Da, link je sačuvan
teach-delete-class = Izbriši ovaj razred
teach-delete-class-warning = Razred, njegove zbirke i rezultati bit će trajno izbrisani. Učenici zadržavaju svoj napredak.
teach-delete-class-yes = Da, izbriši razred
teach-no-class = Ovo može vidjeti samo nastavnik razreda. Ako ste to vi, prvo otvorite svoj nastavnički link.
teach-class-gone = Ovaj preglednik više ne može otvoriti taj razred: izbrisan je, uklonjen ili mu je zamijenjen nastavnički link. Ako je vaš, otvorite važeći nastavnički link.
teach-too-many-classes = Ovaj preglednik već ima { $most } { PLURAL($most, "razred", "razreda", "razreda") }. Prvo jedan uklonite ili izbrišite.

## The projector

teach-keys = Strelicama lijevo i desno idete kroz korake. Strelica dolje pokazuje odgovor.
teach-no-phones = Da bi učenici odgovarali na telefonima, otvorite razred na stranici Nastava.
teach-previous = Nazad
teach-next = Nastavi
teach-reveal = Pokaži odgovor
teach-hide = Sakrij odgovor
teach-show-votes = Pokaži odgovore učenika
teach-finish = Završi
teach-answered = Odgovorilo: { $answered } od { $members }
teach-right = Odgovorilo: { $answered } od { $members } · Tačno: { $right }
teach-other-answer = Dug odgovor
teach-other-answers = Ostali odgovori: { $count }
teach-step-gone = Ovog koraka više nema u lekcijama.

## The class at its tables

teach-tables = Stolovi
teach-table = Sto { $number }
teach-tables-need-class = Da učenike rasporedite za stolove na njihovim telefonima, otvorite razred na stranici Nastava.
teach-seat = Rasporedi sve za stolove
teach-seat-about = { $count ->
    [0] Još nema nikoga za igru.
    [1] Jedan učenik će igrati { FORM($game, "acc") } za stolom za { $seats } igrača. Prazna mjesta popunjavaju botovi.
   *[other] { $count } { PLURAL($count, "učenik", "učenika", "učenika") } će igrati { FORM($game, "acc") }, nasumično po { $seats } za stolom. Prazna mjesta popunjavaju botovi.
}
teach-nobody-to-seat = Još nemate koga rasporediti. Učenici se prvo pridružuju pomoću koda razreda.
teach-cards = Šta igraju?
teach-cards-are = { $cards ->
    [own] Različite karte za svakim stolom
    [match] Cijelu partiju
   *[same] Iste karte za svim stolovima
}
teach-set-deal = { $set }: { $deal }
teach-round-more = Pomoć, botovi i otvorene karte
teach-help = Pomoć trenera
teach-help-for = Pomoć: { $name }
teach-help-is = { $help ->
    [off] Bez pomoći
    [talk] Uz trenera
   *[warn] Upozorenja
}
teach-face-up = Otvorene karte u prvom dijeljenju
teach-present = Ko je danas tu?
teach-round-progress = Stolovi koji su završili: { $finished } od { $tables }.
teach-reviews-wait = Analize se otvaraju kad svi završe ili kad vi završite kolo.
teach-next-round = Novo kolo
teach-not-seated = Još nisu za stolom:
teach-seat-one = Neka sjedne { $name }
teach-seat-is = { $state ->
    [away] nije tu
    [bot] bot
    [stand-in] igra bot
   *[turn] na redu
}
teach-seat-tools = Pomoć i zamjene
teach-bot-plays = { $name }: igra bot
teach-table-over = { $finished ->
    [true] Završeno
   *[false] Zaustavljeno
}
teach-table-moves = { $moves ->
    [0] Još nema poteza
   *[other] Dosad { $moves } { PLURAL($moves, "potez", "poteza", "poteza") }
}
teach-table-match = Dijeljenje { $number } · { $moves }
teach-side-points = { $side }: { $points }
teach-end-round = Završi kolo
teach-end-round-warning = Stolovi koji još igraju trajno se zaustavljaju. Oni koji su završili dobijaju svoje analize.
teach-end-round-yes = Da, zaustavi stolove
teach-play-on = Ne, neka igraju
teach-close-round = Ukloni stolove
teach-close-round-warning = Stolovi i njihove analize bit će trajno izbrisani, kao i kad počnete novo kolo.
teach-close-round-yes = Da, ukloni stolove
teach-wall-about = Telefon vam pokazuje vaš sto.{ $same ->
    [true] {" "}Svi stolovi imaju iste karte, pa svoje ne pokazujte nikome.
   *[false] {""}
}
teach-close-wall = Zatvori projektor
teach-compare = Uporedi na projektoru
teach-same-cards = Iste karte za svim stolovima
teach-compare-about = Izaberite sto ili majstore, pa prođite kroz njihove poteze. Jedan rezultat može biti i stvar sreće.
teach-experts = Majstori
teach-experts-playing = Majstori još igraju ove karte.
teach-column-table = Sto
teach-column-trumps = Adut
teach-seat-letter = { $number ->
    [1] A
    [2] B
    [3] C
    [4] D
    [5] E
    [6] F
    [7] G
    [8] H
    [9] I
    [10] J
    [11] K
    [12] L
   *[other] { $number }
}
teach-seat-name = Mjesto { $seat }
teach-seat-bid = Ponuda s mjesta { $seat }
teach-seats-points = Bodovi za { $seats_n ->
    [1] mjesto
   *[other] mjesta
} { $seats }
teach-coach-tells = Trener igraču na mjestu { $seat }: { $grade }
teach-all-tables = Svi stolovi

## Following up

teach-results-of = Rezultati: { $title }
teach-missed = Pravila u kojima razred griješi
teach-none-missed = Zasad nema grešaka.
teach-missed-by = Pogriješilo: { $learners } od { $members }
teach-more-missed = Još { $count }
teach-practise = { $count ->
    [1] Napravi zbirku o ovome
   *[other] Napravi zbirku za { $count } { PLURAL($count, "najčešću grešku", "najčešće greške", "najčešćih grešaka") }
}
teach-practice-set = Dodatna vježba: { $skill }
teach-finished = Ko je šta završio
teach-nothing-set = Zadajte zbirku ili je prikažite na projektoru i ovdje će se pojaviti rezultati.
teach-rows = Učenici { $first }–{ $last } od { $count }
teach-all-done = Završeno
teach-helped = Uz pomoć: { $count }
teach-deals-played = Odigrano: { $played } od { $deals }
teach-repeated = Rađeno ranije: { $count }{ $right ->
    [0] {""}
   *[other] , a ovaj put tačno: { $right }
}
teach-xlsx = Preuzmi za Excel
teach-csv = Preuzmi kao CSV
teach-column-nickname = Nadimak
teach-column-set = Zbirka
teach-column-total = Zadaci i koraci
teach-column-done = Urađeno
teach-column-right = Tačno iz prve
teach-column-finished = Završeno
teach-column-missed = Pravila s greškama
teach-column-helped = Uz pomoć
teach-column-repeated = Rađeno ranije
teach-column-right-again = Ovaj put tačno
teach-column-deals = Dijeljenja
teach-column-played = Odigrana dijeljenja
teach-column-deal-results = Kako su prošla dijeljenja
teach-hand-back = Vrati nadimak učeniku
teach-hand-back-warning = Za učenika s novim telefonom, ili kad se promijeni adresa ovog sajta. Ko se u roku od { $minutes } { PLURAL($minutes, "minute", "minute", "minuta") } pridruži s tim nadimkom, dobija njegove rezultate i mjesto u ovom razredu. Lični napredak učenika ostaje na starom uređaju.
teach-hand-back-yes = Vrati
teach-everyone = Svi
teach-handed-back = S istim nadimkom se sada može ponovo ući u razred, u roku od { $minutes } { PLURAL($minutes, "minute", "minute", "minuta") }.
teach-expel = Ukloni učenika
teach-expel-warning = S učenikom iz razreda odlaze i njegovi rezultati, a njegovo mjesto preuzima bot. Svoj napredak zadržava.
teach-expel-yes = Ukloni

## A learner's side of a class

class-code = Kod razreda
class-nickname = Vaš nadimak
class-join = Pridruži se
class-nickname-taken = Neko u ovom razredu se već zove „{ $name }“. Izaberite drugi nadimak. Ako ste to vi, zamolite nastavnika da vam ga vrati.
class-privacy = Šta vidi vaš nastavnik
class-privacy-sees = Vaš nadimak i kako vam idu lekcije i zadaci koje nastavnik zada ili prikaže, uključujući i pomoć. Ako ste nešto od toga radili ranije, nastavnik vidi samo to, a ne i kako je prošlo.
class-privacy-play = U dijeljenju koje nastavnik zada: vaš rezultat, broj grešaka i jeste li imali pomoć. Za stolovima razreda: vaše mjesto, poteze, rezultat i jeste li tu. Ništa drugo što ovdje radite.
class-privacy-wall = Projektor broji odgovore učenika i prikazuje poteze svakog stola po mjestima. Imena ne prikazuje.
class-privacy-leave = Možete izaći kad god želite. Time se vaš nadimak i rezultati uklanjaju iz razreda, a vaše mjesto preuzima bot.
class-yours = Vaš razred
class-as = Pridružili ste se kao { $name }.
class-waiting = Ušli ste. Kad nastavnik prikaže zadatak, pojavit će se ovdje.
class-join-in = Nastavnik prikazuje zadatak. Uključite se
class-to-table = { $going ->
    [true] Igrate za stolom { $number }. Idite za svoj sto
   *[false] Pogledajte kako je prošlo za stolom { $number }
}
class-to-sets = Idi na zbirke mog razreda
class-sent = Vaš odgovor je primljen. Sačekajte da nastavnik pokaže rješenje.
class-too-late = Taj odgovor je stigao prekasno i ne računa se.
class-done = Urađeno { $done } od { $total }
class-skip = Preskoči ovaj zadatak
class-back = Nazad u moj razred
class-deal-to-play = Odigraj protiv botova
class-deal-about = Svi u vašem razredu igraju ove iste karte protiv botova. Nastavnik vidi kako je prošao vaš prvi pokušaj: rezultat, broj grešaka i jeste li koristili savjete ili trenera.
class-deal-start = Podijeli karte
class-deal-again = Ponovo odigraj ove karte
class-deal-gone = Nastavnik je povukao ovo dijeljenje.
class-leave = Izađi iz ovog razreda
class-leave-warning = S vama iz razreda odlaze i vaš nadimak i rezultati. Zadržavate svoj napredak i vraćaju se vaša pravila.
class-leave-yes = Da, izađi iz razreda
class-understood = U redu
class-departure = { $why ->
    [removed] Nastavnik vas je uklonio iz razreda „{ $title }“.
    [moved] Vaš nadimak u razredu „{ $title }“ sada se koristi na drugom uređaju. Ako to niste vi, javite nastavniku.
   *[deleted] Nastavnik je izbrisao razred „{ $title }“.
} Zadržavate svoj napredak i opet važe vaša pravila.
