## The playbook, in order. A habit has at most 15 words.

zandari-habit-take-the-point-card = Osvojite { $big } ili { $small } kad god možete.
zandari-habit-keep-the-jack = Jedinog žandara čuvajte za šest karata.
zandari-habit-hold-the-point-card = Ne spuštajte žandara ni { $big } dok ne morate.
zandari-habit-count-it-out = Kad ostane najviše šest karata, a sve ih znate, izračunajte do kraja.
zandari-habit-let-the-capture-wait = U zadnjoj ruci sačuvajte nošenje koje ne mogu pokvariti.
zandari-habit-leave-them-little = Kad znate njihove karte, ostavite im što manje nošenja.
zandari-habit-take-more-cards = Nosite što više karata, a trefove brojite dvaput.
zandari-habit-set-up-the-point-card = Namjestite sebi { $big } ili { $small } za sljedeći potez.
zandari-habit-lay-a-dead-rank = Kad igra troje ili više, spustite kartu kakvu niko drugi nema.
zandari-habit-guard-the-big-one = U drugoj polovini dijeljenja, ako nemate partnera, ne ostavljajte ništa za { $big } ni { $small }.
zandari-habit-set-up-a-capture = Ostavite nošenje svojoj sljedećoj karti.
zandari-habit-hold-your-clubs = Trefove spuštajte zadnje, a naročito { $small }.
zandari-habit-leave-fewer-chances = Ostavite talon s kojeg malo neviđenih karata može nositi.
zandari-habit-keep-high-cards = Prvo spuštajte kraljeve i dame, pa niske karte.
