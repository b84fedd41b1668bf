## The Progress page

progress-title = Vaš napredak u { FORM($game, "loc") }
progress-empty = Ovdje još nema ničega
progress-empty-about = Igrajte ili riješite nekoliko zadataka i ova stranica će pokazati naviku koja vas najviše košta.
progress-rating = Rejting u zadacima
progress-figure = { $name ->
    [right] Tačno iz prve
    [streak] Najduži niz
   *[rating] Rejting
}
progress-chart = Vaš rejting kroz { $count } { PLURAL($count, "odgovor", "odgovora", "odgovora") }, od { $start } do { $now }.
progress-days-ago = { $days ->
    [0] Danas
    [1] Jučer
   *[other] Prije { $days } { PLURAL($days, "dan", "dana", "dana") }
}
progress-at-first = Na početku
progress-rating-about = Računa se samo prvi odgovor na zadatak. Poslije savjeta ne broji se kao tačan, a rejting ostaje isti. Težina svakog zadatka je procjena.
progress-rating-later = Rejting se pojavljuje kad završite tri dijeljenja.
progress-lessons = Urađene lekcije: { $done } od { $count }
progress-skills = Vaše vještine
progress-skills-about = Procjena vaših izgleda da riješite srednje težak zadatak. Dodirnite vještinu da je vježbate.
progress-strength = Uspješnost: { $share }%
progress-all-themes = Sve teme

## Looking after it

progress-keeping = Čuvanje napretka
progress-keeping-about = Čuva se automatski, bez registracije. Ključ za njega drži ovaj preglednik.
progress-browser-forgets = Ovaj preglednik blokira kolačiće i pohranu, pa se napredak gubi kad osvježite stranicu. Dozvolite ih ili preuzmite napredak.
progress-server-forgets = Ova stranica nema trajnu pohranu, pa ponovno pokretanje može izbrisati napredak i razrede. Preuzmite napredak da ga sačuvate.
progress-names = Zajednički uređaj
progress-names-about = Svako ime ima svoje lekcije, rejting i kućna pravila. Kad budu dva, mijenjate ih na vrhu bilo koje stranice.
progress-who = Ko igra
progress-no-name = Bez imena
progress-your-name = Vaše ime
progress-rename = Sačuvaj
progress-renamed = Vaše ime je sačuvano.
progress-other-name = Ime druge osobe
progress-add = Dodaj
progress-added = Dobro došli, { $name }! Krećete od početka, a ostali zadržavaju svoj napredak.
progress-remove = Ukloni s ovog uređaja
progress-remove-about = Vaš napredak je i na drugom uređaju. Ako je ovaj posuđen, uklonite svoje ime s njega: napredak se ne briše. Za razred koji ovdje vodite trebat će vam nastavnički link.
progress-removed = Više niste na ovom uređaju. Vaš napredak je sačuvan na onom drugom.{ $shared ->
    [true] {" "}Sada igra: { $name }.
   *[false] {""}
}
progress-move = Prenesite na drugi uređaj
progress-move-about = Ovdje zatražite kod. Otvorite isti sajt na drugom uređaju i u roku od { $minutes } { PLURAL($minutes, "minute", "minute", "minuta") } upišite kod na stranici Napredak. Oba uređaja tada dijele vaš napredak.
progress-get-code = { $again ->
    [true] Zatraži novi kod
   *[false] Zatraži kod
}
progress-code = Kod s vašeg drugog uređaja
progress-claim = Upotrijebi
progress-code-over = Taj kod je iskorišten ili je istekao.
progress-moved = Vaš napredak je sada i na ovom uređaju{ $shared ->
    [true] , pod imenom „{ $name }“. Ono što je ovdje ranije urađeno čuva se odvojeno, pod zasebnim imenom na vrhu stranice.
   *[false] .
}
progress-file = Preuzmite ili uvezite datoteku
progress-file-about = U datoteci je vaš napredak u obje igre. Čuvajte je kao rezervnu kopiju ili je prenesite u drugu Školu karata. Uvoz samo dodaje: ovdje se ništa ne gubi.
progress-export = Preuzmi moj napredak
progress-import = Uvezi datoteku
progress-whose = { $named ->
    [true] Na ovoj datoteci je drugo ime: „{ $name }“.
   *[false] Na ovoj datoteci nema imena.
} Čiji je ovo napredak?
progress-import-as = Uvezi pod imenom „{ $name }“
progress-file-name = Ime vlasnika
progress-import-apart = Uvezi pod ovim imenom
progress-import-here = { $named ->
    [true] Trajno dodaj napretku pod imenom „{ $name }“
   *[false] Trajno dodaj napretku na ovom uređaju
}
progress-import-cancel = Odustani
progress-imported = Uvezeno: { $added }.
progress-nothing-new = Sve iz te datoteke već je bilo ovdje.
progress-left-out = { $any ->
    [true] Uvezeno: { $added }.
   *[false] Ništa nije dodano.
} Izostavljeno, jer nema mjesta: { $left }.
progress-import-count = { $kind ->
    [answers] odgovori
    [steps] koraci u lekcijama
    [deals] dijeljenja
    [games] sačuvane igre
    [scorepads] blokovi za bodove
    [lines] redovi u bloku za bodove
   *[mistakes] greške za ispravljanje
} ({ $count })
progress-delete = Izbrišite sve
progress-nothing-stored = O vama nije ništa sačuvano.
progress-delete-about = Ovo briše vaše lekcije, odgovore, rejting, partije i postavke, u obje igre, na svim uređajima i u vašem razredu. Druga imena na ovom uređaju ostaju.
progress-delete-teaching = Razredi i zbirke s kojima predajete ostaju. Možete ih izbrisati na stranici Nastava.
progress-delete-ask = Izbriši moj napredak…
progress-delete-sure = { $named ->
    [true] Izbrisati sav napredak pod imenom „{ $name }“? To se ne može poništiti.
   *[false] Izbrisati sve? To se ne može poništiti.
}
progress-delete-no = Ne, zadrži
progress-delete-yes = Da, izbriši sve
progress-deleted = { $shared ->
    [true] Taj napredak je izbrisan. Ono što sada vidite pripada drugoj osobi: „{ $name }“.
   *[false] Sve je izbrisano.
}
days-in-a-row = { $count } { PLURAL($count, "dan", "dana", "dana") } zaredom
days-of-week = { $count } { PLURAL($count, "dan", "dana", "dana") } vježbe ove sedmice
milestones = Dostignuća
milestone-right = Ukupno { $count } { PLURAL($count, "tačan odgovor", "tačna odgovora", "tačnih odgovora") } iz prve
milestone-deals = { $count ->
    [1] Prvo odigrano dijeljenje
   *[other] { $count } { PLURAL($count, "odigrano dijeljenje", "odigrana dijeljenja", "odigranih dijeljenja") }
}
milestone-days = Niz od { $count } dana
deals-title = { $count ->
    [1] Vaše zadnje dijeljenje
   *[other] { PLURAL($count, "Vaše zadnje", "Vaša zadnja", "Vaših zadnjih") } { $count } { PLURAL($count, "dijeljenje", "dijeljenja", "dijeljenja") }
}
deals-figure = { $name ->
    [won] Dobijeno
    [made] Uspješne ponude
   *[cost] Izgubljeni bodovi po dijeljenju
}
deals-cost-about = Izgubljeni bodovi pokazuju koliko su vaši potezi donijeli manje od trenerovih. Sreća se ne računa.
deals-trend = { $way ->
    [down] Napredujete: u { PLURAL($count, "zadnjem", "zadnja", "zadnjih") } { $count } { PLURAL($count, "dijeljenju", "dijeljenja", "dijeljenja") } prosječan gubitak je { $lately }, a ranije je bio { $before }.
    [up] Gubite više nego prije: u { PLURAL($count, "zadnjem", "zadnja", "zadnjih") } { $count } { PLURAL($count, "dijeljenju", "dijeljenja", "dijeljenja") } prosječan gubitak je { $lately }, a ranije je bio { $before }.
   *[level] Ujednačeno: u { PLURAL($count, "zadnjem", "zadnja", "zadnjih") } { $count } { PLURAL($count, "dijeljenju", "dijeljenja", "dijeljenja") } prosječan gubitak je { $lately }, a ranije je bio { $before }.
}
deals-list = Sva dijeljenja, s analizom
deals-result = { $won ->
    [true] Dobijeno
   *[false] Nije dobijeno
}
deals-with-people = S drugima
deals-repeat = Iste karte ponovo
deals-cost = Izgubljeni bodovi: { $points }
