## The half of a fact that names no better move. Each serves as a hint, and before another try.
## $poor is the learner’s move, or in a hint the tempting one.

zandari-clue-point-on-table = { $prize } vrijedi bod, a poslije { $poor } i dalje leži na talonu.
zandari-clue-point-not-home = Držite kartu koja vrijedi bod, a sigurna je tek u vašoj hrpi.
zandari-clue-point-laid = Ako sada spustite { $prize }, { $count ->
    [0] prepuštate je sreći.
   *[other] taj bod { PLURAL($count, "može", "mogu", "može") } odnijeti { zandari-part-unseen }.
}
zandari-clue-point-must-go = Vaša bodovna karta nema šta nositi, a morate je odigrati u ovoj ruci. Jedan potez je za to sigurniji od drugih.
zandari-clue-point-not-ready = Poslije { $poor } nemate spremno nošenje kojim biste osvojili { $prize }.
zandari-clue-point-out = { $prize } još nije izašla. Poslije { $poor } može odnijeti { $takes } i donijeti im bod.
zandari-clue-point-exposed = { $prize } leži na talonu. Neviđenih karata koje je nose poslije { $poor } ima { $more }.
zandari-clue-point-for-partner = { $known ->
    [true] Vaš partner ima { $prize }.
   *[false] Vaš partner možda ima { $prize }.
} Poslije { $poor } ona nema šta nositi.
zandari-clue-point-to-come = { $prize } još može pasti na talon, a tada vam treba način da je odnesete.
zandari-clue-jack-dried = Talon je prazan, pa { $jack } ne nosi ništa.
zandari-clue-jack-not-needed = { $jack } nije vaša jedina karta koja može nositi.
zandari-clue-jack-early = { $jack } sada nosi { FORM($table, "acc") }, a talon još može narasti.
zandari-clue-table-left = Na talonu imate { FORM($table, "acc") }, a poslije { $poor } drugi su na redu prije vas.
zandari-clue-two-jacks = Imate { $jacks } žandara za { $turns } poteza, a svakom treba talon.
zandari-clue-their-jack = Protivnik ima { $theirs } i može počistiti sve što ostavite.
zandari-clue-capture-missed = { $poor } ne nosi ništa, a jedna druga vaša karta može nositi.
zandari-clue-more-cards = Poslije { $poor } dobijate { FORM($less, "acc") }. Može i više karata.
zandari-clue-more-clubs = Poslije { $poor } dobijate { FORM($less, "acc") }. Drugo nošenje donosi više trefova.
zandari-clue-club-laid = Ako spustite { $club }, taj tref { PLURAL($count, "može", "mogu", "može") } odnijeti { zandari-part-unseen }.
zandari-clue-nothing-ready = Poslije { $poor } za sljedeći potez nemate spreman ni par ni zbir.
zandari-clue-bigger-set-up = Poslije { $poor } propuštate da pripremite bolje nošenje.
zandari-clue-capture-waits = Vaše nošenje { $takes } nije u velikoj opasnosti, pa može čekati.
zandari-clue-takers = Neviđenih karata koje nose poslije { $poor } ima { $more }.
zandari-clue-card-may-capture = Ako zadržite { FORM($played, "acc") }, ta karta kasnije može nositi.
zandari-clue-last-capture = Zadnje nošenje donosi ostatak talona, a karta koju kasno spustite može im ga dati.
zandari-clue-line = Borba je za { $prize }. { $worse }.
zandari-clue-prize = Borba je za { $prize }, a to poslije { $poor } ide lošije.
