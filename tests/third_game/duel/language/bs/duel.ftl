game-duel = Dvoboj
game-duel-about = Tri štiha za dva igrača.
preset-duel-standard = Standardno
option-follow = Odgovaranje na boju
example-duel-follow = Smijete li na herc odgovoriti trefom?
example-duel-target = Štih je jedan bod.
rule-follow = { $value ->
    [strict] odgovara se istom bojom
   *[free] odgovara se bilo kojom kartom
}
ask-duel-follow = Kojom kartom smijete odgovoriti?
theme-duel-following = Odgovaranje na boju
theme-duel-following-about = Igrajte boju kojom je štih otvoren.
must-follow-suit = Na { $lead } se odgovara istom bojom.
may-play = Smijete igrati { $cards }.
look-at-lead = Pogledajte boju prve karte.
your-card = Izaberite oružje.
dealt = Svakome po tri karte.
played = Odigrano: { $card }.
tricks-won = Vaši štihovi: { $count }.
win-cheaply = Nosi štih najnižom kartom koja to može.
win-cheaply-slip = Trošiš višu kartu nego što štih traži.
lead-high = Otvori najvišom kartom.
lead-high-slip = Otvaraš niskom kartom.
duel-good = Nijedna karta ne nosi više štihova nego { $card }.
duel-poor = { $card } nosi manje štihova nego druga tvoja karta.
duel-hint = Prebroj štihove koje svaka karta može odnijeti.
duel-wins = Nosiš ovaj štih
