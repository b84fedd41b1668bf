## The Puzzles page

practice-mode = { $mode ->
    [chart] Tabela licitacije
    [bidding] Licitacija
    [review] Ponavljanje
    [mistakes] Moje greške
    [drill] Vježba navike
    [check-up] Provjera navika
    [daily] Zadatak dana
    [streak] Niz
    [house-rules] Pravila drugih stolova
    [link] Podijeljeni zadatak
   *[mix] Vježba
}
practice-mode-about = { $mode ->
    [chart] Šta ponuditi s kojim kartama, na kojem mjestu.
    [bidding] Šta biste rekli s ovim kartama?
    [daily] Jedan zadatak, isti za sve.
    [streak] Sve teže i teže, do prve greške.
   *[house-rules] Zadaci u kojima odlučuje varijanta ili kućno pravilo.
}
practice-review-of = Ponavljanje: { $theme }
practice-streak-at = Niz: { $count }
practice-from-game = Iz partije koju ste igrali
practice-place = { $place } od { $count }
practice-rating = Rejting { $rating }
practice-rating-moved = Rejting { $rating } ({ $change })
practice-best = Rekord: { $count }
practice-left = Još { $count }
practice-level = { $level ->
    [easy] Lako (procjena)
    [medium] Srednje (procjena)
   *[hard] Teško (procjena)
}
practice-skip = Preskoči ovaj zadatak
practice-next = Sljedeći zadatak
practice-more = Još zadataka
practice-yesterdays = Jučerašnji zadatak
practice-todays = Današnji zadatak
practice-answered = Na ovaj ste već odgovorili. Računa se samo prvi odgovor.
practice-streak-over = { $count ->
    [0] Niz se ovdje prekida.
   *[other] Niz se prekida nakon { $count } { PLURAL($count, "tačnog odgovora", "tačna odgovora", "tačnih odgovora") }.
}
practice-new-streak = Počni novi niz
practice-dealing = Dijeli se novi zadatak…
practice-none = { $why ->
    [review] Trenutno nema ničega za ponavljanje.
    [mistakes] Nema grešaka za ponavljanje.
    [set] Stigli ste do kraja ove zbirke.
   *[rules] Po ovim pravilima nije se našao nijedan ovakav zadatak.
}
practice-none-about = { $why ->
    [review] Ono u čemu pogriješite vraća se ovdje nakon deset minuta, a zatim sve rjeđe.
    [mistakes] Pozicija u kojoj pogriješite čeka ovdje dok je ne riješite iz prve.
    [set] Zadaci u kojima ste pogriješili čekaju pod „Moje greške“.
   *[rules] Izaberite drugu temu ili promijenite pravila.
}
practice-again = Počni zbirku ispočetka
practice-look-again = Potraži ponovo
practice-no-theme = Nema teme „{ $theme }“. Evo ostalih.

## Choosing what to practice

practice-choose = Šta ćete vježbati?
practice-group = { $group ->
    [teacher] Od vašeg nastavnika
    [rules] Pravila
    [tactics] Kako dobro igrati
    [habits] Navike, svaka sa svojom vježbom
   *[minor] Sitnice
}
practice-count = { $count } { PLURAL($count, "zadatak", "zadatka", "zadataka") }
practice-done-today = Urađeno
practice-themes = Ili izaberite temu
practice-finish = Pogledaj rezultat

## `card-trainer mine`

mine-done = U folder { $folder } { PLURAL($count, "zapisan je", "zapisana su", "zapisano je") } { $count } { PLURAL($count, "zadatak", "zadatka", "zadataka") }.
mine-cannot-write = U { $file } se ne može pisati. Izaberite drugi folder.
house-any-table = Ne znam
house-any-table-about = Tada zadatak prihvata svaku ponudu koja je dobra za nekim stolom, a tabele važe za običan sto.

## The bidding chart

chart-title = Tabela licitacije
chart-about = Šta trener obično bira uz vašu najbolju boju, na početku partije. Brojte svaku kartu koja bi bila adut. Gdje stoji raspon, uzmite izjavu najbližu brzom računu.
chart-tap = Dodirnite polje za primjere i vježbu.
chart-holding = Vaša najbolja boja
chart-kind = { $kind ->
    [lowest] Najniža ponuda
    [jump] Skok
   *[pass] Dalje
}
chart-cell = { $call }{ $kind ->
    [jump] , skok
   *[other] {""}
}{ $misses ->
    [0] {""}
    [1] . Ovdje ste pogriješili jednom
   *[other] . Ovdje ste pogriješili { $misses } { PLURAL($misses, "put", "puta", "puta") }
}
chart-key-misses = Vaše greške
chart-working = Trener računa tabelu
chart-print = Odštampaj na jednoj stranici
chart-where = { $seat }. { $spot }.
chart-table = { $title }: { $style }.
chart-usual = Uobičajen izbor: { $call }.{ $sure ->
    [true] {""}
   *[false] {" "}Nijedna izjava ne odgovara svim ovakvim kartama, pa uzmite onu najbližu brzom računu.
}
chart-range = { $low }–{ $high }
chart-practice = Vježbaj s ovakvim kartama
chart-examples = Primjeri
chart-why = Pitaj trenera za primjer { $number }
