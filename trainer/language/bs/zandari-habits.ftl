## The playbook, in order. A habit has at most 15 words.

zandari-habit-take-the-point-card = Osvojite { $big } ili { $small } kad god možete.
zandari-habit-keep-the-jack = Jedinog žandara čuvajte za šest karata, brojeći trefove dvaput.
zandari-habit-hold-the-point-card = Ne spuštajte žandara ni { $big } dok ne morate.
zandari-habit-count-it-out = Kad imate dvije karte, a njihove znate, izračunajte oba redoslijeda.
zandari-habit-leave-them-little = Kad znate njihove karte, ostavite im što manje nošenja.
zandari-habit-let-the-capture-wait = Kad znate njihove karte, sačuvajte nošenje koje ne mogu pokvariti.
zandari-habit-take-more-cards = Nosite što više karata, a trefove brojite dvaput.
zandari-habit-set-up-the-point-card = Namjestite sebi { $big } ili { $small } za sljedeći potez.
zandari-habit-lay-a-dead-rank = Spustite kartu kakvu niko drugi nema.
zandari-habit-hold-your-clubs = Druge boje spuštajte prije trefova.
zandari-habit-set-up-a-capture = Ostavite nošenje svojoj sljedećoj karti.
zandari-habit-leave-fewer-chances = Ostavite talon s kojeg malo neviđenih karata može nositi.
zandari-habit-guard-the-big-one = Dok { $big } ili { $small } nije izašla, ne ostavljajte joj ništa.
zandari-habit-keep-high-cards = Prvo spuštajte kraljeve i dame, pa niske karte.
