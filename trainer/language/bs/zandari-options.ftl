## House rules: a phrase for the setting, a name for the switch, and an example

rule-players = { $value } { PLURAL($value, "igrač", "igrača", "igrača") }
rule-show-bottom-card = { $value ->
    [true] donja karta se pokazuje
   *[false] donja karta ostaje skrivena
}
rule-opening-jacks = { $value ->
    [bottom] žandari pri sječenju idu pod špil
   *[cutter] žandari pri sječenju idu onome ko siječe
}
rule-ace-eleven = { $value ->
    [true] as vrijedi 1 ili 11
   *[false] as vrijedi 1
}
rule-multiple-captures = { $value ->
    [true] jedna karta može nositi više kombinacija
   *[false] jedna karta nosi jednu kombinaciju
}
bad-player-count = Žandari se igraju sa { $known } igrača, a ne sa { $players }.

option-players = Broj igrača
option-show-bottom-card = Pokazuje se donja karta
option-opening-jacks = Žandari pri sječenju
option-ace-eleven = As može vrijediti 11
option-multiple-captures = Više kombinacija odjednom
example-zandari-show-bottom-card = Poslije sječenja svi vide kartu koju će djelitelj dobiti zadnju.
example-zandari-opening-jacks = Presiječete i okrenete J♠. Zadržavate li ga?
example-zandari-ace-eleven = Vaš A♠ tada nosi 6♣ + 5♦.
house-ask-zandari-players = Koliko vas igra?
house-ask-zandari-target = Do koliko se bodova igra partija?
house-ask-zandari-multiple-captures = Smije li vaša 8♦ odjednom odnijeti i 8♣ i 5♠ + 3♥?
preset-zandari-standard = Standardno
preset-zandari-partners = Učetvero, u parovima
preset-zandari-three = Utroje
preset-zandari-big-captures = Velika nošenja

## Questions and themes

ask-zandari-captures = Šta ova karta može odnijeti?
ask-zandari-can-capture = Koje moje karte mogu nositi?
ask-zandari-safe-card = Koji je potez siguran?
ask-zandari-score = Koji je rezultat?
ask-zandari-match = Ko je dobio partiju?
ask-zandari-cut = Šta biva sa žandarom okrenutim pri sječenju?
ask-zandari-next-hand = Šta biva kad se ruke isprazne?
ask-zandari-seats = Ko siječe, počinje ili dijeli?
ask-zandari-prizes = Koje karte donose bodove?
ask-zandari-packets = Koliko ima trefova?
ask-zandari-memory = Šta je odigrano?

slot-played = Odigrana karta
slot-turned = Okrenute karte
slot-pile-1 = Naša hrpa
slot-pile-2 = Hrpa Lijevog
slot-pile-rest = Sve ostale karte
slot-side-1 = Naši bodovi
slot-side-2 = Bodovi sljedeće strane
slot-side-3 = Bodovi treće strane

theme-zandari-sums = Zbirovi
theme-zandari-sums-about = Nađite karte čiji je zbir jednak vašoj.
theme-zandari-matching = Iste karte
theme-zandari-matching-about = Na talonu je više karata istih kao vaša.
theme-zandari-pictures = Kraljevi i dame
theme-zandari-pictures-about = Nikad ne ulaze u zbir.
theme-zandari-jacks = Žandari
theme-zandari-jacks-about = Čišćenje talona i osušeni žandari.
theme-zandari-one-set = Samo jedno nošenje
theme-zandari-one-set-about = Odgovara više kombinacija, a vi morate birati.
theme-zandari-must-capture = Obavezna nošenja
theme-zandari-must-capture-about = Lako promaknu, a ne smiju se preskočiti.
theme-zandari-read-the-table = Čitanje talona
theme-zandari-read-the-table-about = Uočite šta može svaka vaša karta.
theme-zandari-find-them-all = Nađite ih sve
theme-zandari-find-them-all-about = Nabrojte sva nošenja jedne karte.
theme-zandari-ace-eleven = As kao jedanaest
theme-zandari-ace-eleven-about = Odigrani as nosi kombinaciju koja vrijedi 11.
theme-zandari-several-sets = Više kombinacija
theme-zandari-several-sets-about = Jedna karta nosi više od jedne kombinacije.
theme-zandari-scoring = Bodovanje dijeljenja
theme-zandari-scoring-about = Kome ide koji od pet bodova.
theme-zandari-prizes = Mala i velika
theme-zandari-prizes-about = Dvije karte koje same donose bod.
theme-zandari-seats = Mjesta za stolom
theme-zandari-seats-about = Ko siječe, ko počinje, a ko dijeli.
theme-zandari-cut = Sječenje
theme-zandari-cut-about = Žandari okrenuti prije dijeljenja.
theme-zandari-next-hand = Sljedeće ruke i ostatak talona
theme-zandari-next-hand-about = Šta biva kad se ruke isprazne.
theme-zandari-match = Pobjeda u partiji
theme-zandari-match-about = Kad do cilja stigne jedna strana ili više njih.
theme-zandari-packets = Brojanje hrpe
theme-zandari-packets-about = Karte i trefovi u jednom prolazu.
theme-zandari-leave-no-ten = Ne ostavljajte deset
theme-zandari-leave-no-ten-about = Neka 10♦ nema šta odnijeti.
theme-zandari-leave-no-two = Ne ostavljajte dva
theme-zandari-leave-no-two-about = Neka 2♣ nema šta odnijeti.
theme-zandari-jacks-gone = Pamćenje: žandari
theme-zandari-jacks-gone-about = Pratite dijeljenje i brojte žandare.
theme-zandari-point-cards-out = Pamćenje: bodovne karte
theme-zandari-point-cards-out-about = Pratite dijeljenje i pazite gdje je 10♦ ili 2♣.
theme-zandari-clubs-taken = Pamćenje: trefovi
theme-zandari-clubs-taken-about = Pratite dijeljenje i brojte trefove koje osvojite.
theme-zandari-cards-taken = Pamćenje: karte
theme-zandari-cards-taken-about = Pratite dijeljenje i brojte karte koje osvojite.
