## Puzzle files, lesson files and links

at-line = { $file }, red { $line }: { $cause }
in-field = { $field }: { $cause }
under-rules = Po ovim pravilima ({ $rules }): { $cause }
cannot-open = { $why ->
    [missing] Nema datoteke { $file }.
    [folder] { $file } je folder, a potrebna je datoteka.
   *[denied] Datoteka { $file } se ne može pročitati. Provjerite dozvole.
}
file-too-large = Datoteka je veća od { $most } MB. Podijelite je na manje.
too-many-puzzles = Datoteka može imati najviše { $most } { PLURAL($most, "zadatak", "zadatka", "zadataka") }. Podijelite je na manje.
puzzle-too-large = Jedan zadatak može imati najviše { $most } vrijednosti.
nested-too-deep = Vrijednosti mogu biti ugniježđene na najviše { $most } nivoa.
no-aliases = YAML aliasi (*naziv) nisu dozvoljeni. Ispišite cijelu vrijednost.
not-yaml = „{ $text }“ se ne može pročitati kao YAML ili JSON. Provjerite uvlačenje, zagrade i navodnike u ovom i prethodnom redu.
not-text = Ovo nije tekstualna datoteka: sadrži kontrolne znakove.
no-puzzles = Ovdje nema nijednog zadatka.
puzzle-shown-as-text = Ovaj zadatak bi se prikazao kao tekst. Otvorite ga sa ```puzzle, na početku reda.
comment-not-closed = Ovaj komentar nema kraja. Zatvorite ga znakom -->.
nothing-to-check = U { $folder } nema nijedne lekcije ni zadatka. Datoteka lekcije završava na .md, a datoteka sa zadacima na .yaml ili .json.
title-or-field = „{ $text }“ može biti naslov ili polje bez dvotačke. Dodajte dvotačku ili počnite red znakom #.
not-plain-text = Ovo mora biti običan tekst. Stavite ga pod navodnike.
text-too-long = Ovaj tekst može imati najviše { $most } { PLURAL($most, "znak", "znaka", "znakova") }.
cannot-be-answered = Na ovu poziciju se ne može odgovoriti na kartaškom stolu.
link-damaged = Ovaj link je oštećen. Možda je dio otpao pri kopiranju.
link-too-long = Ovaj link je duži od { $most } { PLURAL($most, "znaka", "znaka", "znakova") }.

lesson-too-long = Ova lekcija je preduga. Podijelite je na kraće.
lesson-has-no-title = Lekcija počinje naslovom, u redu kao što je „# Zbirovi“.
lesson-has-no-steps = Lekcija mora imati bar jedan korak. Svaki počnite redom kao što je „## Saberite ih“.
lesson-twice = Već postoji lekcija „{ $lesson }“. Dajte ovoj datoteci drugo ime.
puzzle-before-step = Ovaj blok je prije prvog koraka. Počnite korak redom kao što je „## Saberite ih“.
one-puzzle-a-step = Korak ima jedan zadatak. Za ovaj počnite novi korak.
marks-on-first-puzzle = Prvi zadatak u koraku ne može imati oznake. Stavite ih u naslov koraka.
no-real-choice = Ovdje je svaki dozvoljeni potez tačan, pa ovaj korak ništa ne uči.
puzzle-of-other-game = Ovaj zadatak nije za istu igru kao njegova lekcija.
marks-never-met = Nijedna pravila ne ispunjavaju oznake ovog koraka, pa ga niko ne bi vidio.
no-lesson-to-point-to = Ovaj korak upućuje na „{ $lesson }“, a takve lekcije nema.
recommends-wrong-move = Ovaj korak preporučuje potez koji se ocjenjuje kao pogrešan. { $why }
unknown-idea = Trener nema ideju „{ $idea }“. { $near ->
    [nothing] Upotrijebite „rule“ koji solve --json daje za pogrešan odgovor.
   *[other] Jeste li mislili „{ $near }“?
}
step-twice = Dva koraka se zovu „{ $step }“.
unknown-placeholder = Pravila nemaju broj koji se zove „{ $name }“. { $near ->
    [nothing] Upotrijebite nešto od ovoga: { $known }.
   *[other] Jeste li mislili „{ $near }“?
}
position-in-translation = Prijevod sadrži samo riječi. Karte i zadaci dolaze iz izvorne lekcije.
translation-missing = Ova lekcija nije prevedena.
step-not-translated = U ovom prijevodu nedostaje korak „{ $step }“.
step-not-in-original = Izvorna lekcija nema korak „{ $step }“.
placeholders-differ = Varijable trebaju biti { $wanted }, a ovdje su { $found }.
message-missing = Nedostaje poruka „{ $message }“.
message-unknown = U engleskom nema poruke „{ $message }“.
message-twice = Poruka „{ $message }“ je definisana dvaput.
message-form-unknown = Nijedna poruka nema oblik „{ $form }“.
message-plural-count = PLURAL traži broj, pa po jednu riječ za svako od ovoga: { $wanted }.
message-broken = Ova poruka nije ispravan Fluent.

## The command line

cli-right = Vaš odgovor je tačan. { $why }
cli-wrong = Vaš odgovor nije tačan. { $why }
cli-puzzle = Zadatak { $number }
cli-compiling = Trener se sprema. To traje do jedne minute i dešava se samo jednom.
cli-checked = Provjereno: { $lessons } { PLURAL($lessons, "lekcija", "lekcije", "lekcija") } i { $puzzles } { PLURAL($puzzles, "zadatak", "zadatka", "zadataka") }. { $problems ->
    [0] Sve je u redu.
   *[other] { $problems } { PLURAL($problems, "problem", "problema", "problema") }.
}
cli-built-in = Nije navedena datoteka ni folder, pa je provjeren ugrađeni kurs.
cli-warning = Upozorenje: { $text }
cli-generating = Traženje zadataka
cli-used-up = Po ovim pravilima { PLURAL($count, "nađen je", "nađena su", "nađeno je") } samo { $count } { PLURAL($count, "ovakav zadatak", "različita ovakva zadatka", "različitih ovakvih zadataka") }.
cli-not-under-rules = Ovakav zadatak ne postoji po ovim pravilima: { $rules }.
cli-none-turned-up = Nije se našao nijedan zadatak „{ $theme }“ po ovim pravilima: { $rules }. Možda se po njima nema šta pitati. Za dužu pretragu povećajte --patience.
cli-none-found = Nije nađen nijedan zadatak.
