## The playbook, in order. A habit has at most 15 words, and its slip at most 12.

zandari-habit-count-it-out = Kad ostane najviše šest karata, a sve ih znate, izračunajte do kraja.
zandari-habit-count-it-out-slip = Zadnje karte igrate pogrešnim redom.
zandari-habit-let-the-capture-wait = U zadnjoj ruci sačuvajte nošenje koje ne mogu pokvariti.
zandari-habit-let-the-capture-wait-slip = U zadnjoj ruci prerano trošite sigurno nošenje.
zandari-habit-take-the-point-card = Osvojite { $big } ili { $small } kad god možete.
zandari-habit-take-the-point-card-slip = Propuštate priliku da osvojite { $big } ili { $small }.
zandari-habit-keep-the-jack = { $part ->
    [table] Jedinog žandara čuvajte za bar četiri karte.
    [others] Prvo nosite drugim kartama, pa tek onda jedinim žandarom.
   *[all] Jedinog žandara čuvajte za bar četiri karte, a prvo nosite drugim kartama.
}
zandari-habit-keep-the-jack-slip = Prerano trošite žandara.
zandari-habit-hold-the-point-card = Ne spuštajte žandara ni { $big } dok ne morate.
zandari-habit-hold-the-point-card-slip = Prerano spuštate žandara ili { $big }.
zandari-habit-leave-them-little = U zadnjoj ruci ostavite im što manje nošenja.
zandari-habit-leave-them-little-slip = U zadnjoj ruci ostavljate im previše nošenja.
zandari-habit-take-more-cards = Nosite što više karata, a trefove brojite dvaput.
zandari-habit-take-more-cards-slip = Nosite manje karata ili trefova nego što možete.
zandari-habit-set-up-a-capture = Pripremite nošenje za svoju sljedeću kartu.
zandari-habit-set-up-a-capture-slip = Svojoj sljedećoj karti ne ostavljate nikakvo nošenje.
zandari-habit-guard-the-big-one = Ne ostavljajte ništa za neviđenu { $big } ni { $small }.
zandari-habit-guard-the-big-one-slip = Ostavljate karte koje { $big } ili { $small } može nositi.
zandari-habit-keep-high-cards = Zadržite karte za koje dolazi najviše parova i zbirova.
zandari-habit-keep-high-cards-slip = Spuštate kartu koja bi kasnije lakše nosila.
zandari-habit-hold-your-clubs = Trefove spuštajte zadnje, a naročito { $small }.
zandari-habit-hold-your-clubs-slip = Spuštate tref, a može i druga karta.
zandari-habit-leave-fewer-chances = Ostavite talon s kojeg malo neviđenih karata može nositi.
zandari-habit-leave-fewer-chances-slip = Ostavljate talon s kojeg mnogo karata može nositi.
