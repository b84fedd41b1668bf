## On every page

app-name = Škola karata
app-title = { $page } · Škola karata
app-menu = Glavni meni
app-game = Igra
app-rules-line = { $rules_n ->
    [0] Standardna pravila
   *[other] { CAP($rules) }
}
app-rules-from = { $source ->
    [link] Iz linka: { $rules }
    [class] Razred: { $rules }
   *[own] { $rules }
}
app-own-rules = Ovdje važi: { $rules }
app-bad-link-rules = Pravila iz ovog linka ne mogu se koristiti, pa važe vaša. { $cause }
app-bad-upload = Datoteka nije stigla cijela. Pokušajte ponovo.
app-cannot-show = Ovo se ne može prikazati
app-go-on = Nastavi
app-fault = Došlo je do greške u aplikaciji. Vaš napredak je sačuvan; pokušajte ponovo.
app-class-changed = Vaš razred se promijenio dok je ova stranica bila otvorena, pa ništa nije urađeno.
app-rules-changed = Pravila su se promijenila dok je ova stranica bila otvorena, pa ništa nije urađeno. Evo je po novim pravilima.
app-now-playing = { $named ->
    [true] Sada igra: { $name }
   *[false] Igrač je promijenjen.
}
app-player-changed = Igrač je promijenjen u drugoj kartici, pa ništa nije urađeno.{ $named ->
    [true] {" "}Sada igra: { $name }.
   *[false] {""}
}
app-offline = Veza je prekinuta. Pokušavamo ponovo…
app-offline-waiting = Veza je prekinuta. Ostavite stranicu otvorenu i odgovor će biti poslan čim se veza vrati.
app-unsaved = Još nije sačuvano. Ne zatvarajte karticu.
app-too-late = Stranica se promijenila dok je vaš dodir čekao, pa on nije iskorišten.
app-paused = Ova stranica je pauzirana i nastavit će sama.
app-newer = Novije
app-older = Starije
app-busy = Razmišljam…
app-copied = Link je kopiran
app-copied-here = Link je kopiran, ali se otvara samo na ovom računaru dok se telefoni ne puste.
app-copy-by-hand = Kopirajte ovaj link:
app-share = Kopiraj link
app-term = { $name }:
bar-leave = Izađi
bar-menu = Meni i postavke
bar-close = Zatvori meni
verdict-more = Više
verdict-close = Zatvori
sentence-case = { CAP($text) }
percent = { $share }%

page-home = Početna
page-learn = Lekcije
page-puzzles = Zadaci
page-play = Igra
page-ask = Pitaj
page-rules = Pravila
page-progress = Napredak
page-teach = Nastava
page-class = Uđi u razred
page-house-rules = Kućna pravila
page-more = Više
page-ask-about = Riješite raspravu: postavite bilo koju poziciju i dobijte odgovor.
page-rules-about = Kratak pregled, s rječnikom.
page-progress-about = Vaše lekcije, rejting i slabe tačke.
page-teach-about = Zbirke, radni listovi i prikaz za projektor.
page-class-about = Upišite kod koji ste dobili od nastavnika.
page-house-rules-about = Recite aplikaciji kako se igra za vašim stolom.

## The card table

table-name = Kartaški sto
table-trumps = Adut je { $suit }
table-add-group = Dodaj ovo nošenje
table-remove-group = Ukloni
table-empty = Nema ničega
table-face-down = Karte licem nadolje
table-show-all = Sve o ovom dijeljenju

exercise-verdict = { $kind ->
    [right] Tačno!
    [wrong] Nije baš tako
   *[solution] Rješenje
}
exercise-announce = { $title }. { $text }
exercise-again = Probaj ponovo
exercise-hint = Savjet
exercise-solution = Pokaži rješenje
exercise-rule = Pročitaj pravilo
exercise-lesson = Lekcija: { $lesson }
exercise-figures = Pokaži brojke
exercise-line = Pokaži mi
exercise-line-back = Nazad
exercise-line-on = Nastavi
exercise-line-end = Nazad na zadatak
exercise-no-line = Nijedno pojedinačno dijeljenje ovo ne pokazuje dobro. Brojke govore više.
exercise-ask-me = Pitaj me
exercise-run = { $running ->
    [true] Pauza
   *[false] Pusti automatski
}

## Home

home-tagline = Naučite kartašku igru igrajući.
game-zandari-about = Iz Bosne. Nosite karte istom kartom ili zbirom.
game-pedro-about = Iz Amerike. Licitirajte s partnerom, zovite adut i hvatajte petice.
home-start = Naučite { FORM($game, "acc") }
home-continue = Nastavi: { $lesson }
home-resume = Nastavi igru
home-homework = { PLURAL($count, "Čeka", "Čekaju", "Čeka") } vas { $count } { PLURAL($count, "zbirka", "zbirke", "zbirki") } za zadaću.

## Lessons

learn-title = Naučite { FORM($game, "acc") }
learn-part = { $part ->
    [path] Počnite ovdje
    [rules] Pravila, jedno po jedno
    [tactics] Kako dobro igrati
    [test] Provjerite znanje
    [own-rules] Pravila vašeg stola
    [house-rules] Varijante i kućna pravila
   *[teacher] Od vašeg nastavnika
}
learn-share-done = Urađeno { $share }%
learn-up-next = { $begun ->
    [true] Nastavi
   *[false] Počni
}
learn-no-lesson = { $exists ->
    [true] Ta lekcija ne važi po trenutnim pravilima. Evo onih koje važe.
   *[false] Nema lekcije „{ $lesson }“. Evo ostalih.
}
learn-step-count = { $step } od { $steps }
learn-next = Nastavi
learn-back = Nazad
learn-skip = Preskoči ovaj korak
learn-done = { $finished ->
    [false] Kraj lekcije
   *[true] { $part ->
        [path] Spremni ste za igru!
        [test] Test je završen
       *[other] Lekcija je završena
    }
}
learn-score = { $lesson }: { $right } od { $asked } tačno iz prve.
learn-almost = Još malo
learn-retry-about = { $count ->
    [1] Korak u kojem ste pogriješili vraća se s novim kartama.
   *[other] Koraci u kojima ste pogriješili ({ $count }) vraćaju se s novim kartama.
}
learn-retry = { $count ->
    [1] Probaj s novim kartama
   *[other] Probaj ih s novim kartama
}
learn-offer-retry = { $count ->
    [1] Ponovi pogrešan korak: { $lesson }
   *[other] Ponovi pogrešne korake ({ $count }): { $lesson }
}
learn-offer-reread = Greška na testu: { $lesson }
learn-retried = Ostalo ste riješili s novim kartama.
learn-to-retry = { $count ->
    [0] Sve je urađeno
   *[other] Još { $count }
}
learn-new-cards = Ista ideja, s novim kartama.
learn-reread = Ponovo pročitaj ovaj korak
learn-retake = Uradi ponovo, s novim kartama
learn-reminder = Podsjetnik, da vam bude pri ruci
learn-test-out = Već igrate? Položite test iz pravila
learn-test-out-changed = { $count ->
    [1] Vaša pravila mijenjaju jedno pitanje iz testa: odgovorite na njega
   *[other] Vaša pravila mijenjaju { $count } { PLURAL($count, "pitanje", "pitanja", "pitanja") } iz testa: odgovorite na njih
}
learn-test-out-title = Pravila za dvije minute
learn-tested-out = { $passed ->
    [true] Znate pravila
   *[false] Nekoliko pravila treba ponoviti
}
learn-tested-out-about = { $passed ->
    [true] Lekcije koje vam ne trebaju označene su kao urađene.
   *[false] Pogledajte lekcije ispod, pa probajte ponovo.
}
learn-look-again = Vrijedi još jednom pogledati
learn-finish-steps = { $count ->
    [1] Uradi preostali korak
   *[other] Uradi još { $count } { PLURAL($count, "korak", "koraka", "koraka") }
}
learn-first-deal = Odigraj prvo dijeljenje, s trenerom
learn-next-lesson = Sljedeća lekcija: { $lesson }
learn-practise = Vježbaj na zadacima
learn-all-lessons = Sve lekcije
learn-stars = { $count } od 3 zvjezdice
learn-stars-about = Lekcija donosi jednu zvjezdicu kad je završite, dvije kad ispravite korake u kojima ste pogriješili, a tri ako su uz to četiri od pet koraka bila tačna iz prve.

## Rules and house rules

rules-change = Na ovoj stranici važe pravila vašeg stola. Dodirnite da ih promijenite.
rules-contents = Sadržaj
rules-back = Nazad na karte
rules-none = Ova igra nema takvu stranicu.

house-title = Kako se igra za vašim stolom?
house-about = Sve lekcije, zadaci i partije { FORM($game, "gen") } koristit će pravila koja ovdje izaberete.
house-presets = Krenite od
house-reset = Vrati standardna pravila
house-other-number = Drugi broj
house-set = Postavi
house-not-listed = Našeg broja nema
house-answer = { $yes ->
    [true] Da
   *[false] Ne
}
house-others = { $changed ->
    [0] Sva ostala pravila
   *[other] Sva ostala pravila (promijenjeno: { $changed })
}
house-done = Gotovo
house-from-link = Link koji ste otvorili ima svoja pravila: { $rules }. Vaša, ispod, nisu se promijenila.
house-keep-link = Neka budu moja
house-drop-link = Koristi moja
house-from-class = Dok ste u razredu, važe njegova pravila: { $rules }. Vaša, ispod, vraćaju se kad izađete.

more-language = Jezik
more-theme = Svijetlo ili tamno
more-theme-is = { $value ->
    [light] Svijetlo
    [dark] Tamno
   *[auto] Kao na uređaju
}
more-deck = Karte
more-deck-is = { $value ->
    [four-colour] U četiri boje
   *[classic] Crvene i crne
}
more-faces = Izgled karata
more-faces-is = { $value ->
    [plain] Krupno i jednostavno
   *[drawn] Sa slikama
}
