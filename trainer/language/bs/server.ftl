## Starting the server and opening the database

serve-ready = Škola karata radi na adresi { $address } (zaustavlja se sa Ctrl+C).
serve-host = Link domaćina, samo za vas: { $address }
serve-bad-port = { $busy ->
    [true] Port { $port } je već zauzet.
   *[false] Port { $port } se ne može otvoriti.
} Izaberite drugi pomoću --port.
serve-bad-host = „{ $host }“ nije adresa ovog računara. Uz --host navedite neku njegovu adresu ili to izostavite.
serve-strange-host = Stranica je odbijena jer je do ovog računara došla pod drugim imenom. Ako je to vaš posrednički server, neka šalje zaglavlje { $header }.
serve-no-content = Nema foldera { $folder }. Uz --content navedite folder s lekcijama i zadacima.
serve-lan = Telefoni na istoj mreži mogu otvoriti { $address } ili skenirati ovo:
serve-lan-others = Ako to ne radi, probajte { $addresses }.
serve-no-network = Ovaj računar nije ni na jednoj mreži, pa telefoni ne mogu do njega. Spojite se na Wi-Fi ili uključite hotspot, pa pokrenite ponovo.
serve-content-problems = { $count } { PLURAL($count, "problem", "problema", "problema") } u folderu { $folder }. Lekcije i zadaci s problemom su izostavljeni.
store-bad-address = Ta adresa baze podataka se ne može pročitati. Navedite punu putanju datoteke ili postgresql://user:password@host/name. U lozinci @ pišite kao %40.
store-no-driver = Za PostgreSQL treba još jedan paket. Instalirajte ga ovako: { $python } -m pip install "psycopg[binary]"
store-open-unwritable = Napredak se ne može zapisati u { $where }. Dozvolite pisanje u taj folder ili izaberite drugu datoteku pomoću --db.
store-open-unreachable = Baza podataka { $where } nije dostupna. Provjerite je li pokrenuta i jesu li naziv, korisnik i lozinka u --db tačni.
store-open-no-rights = Ovaj korisnik ne smije pisati u bazu podataka { $where }. Dajte mu pravo da pravi i mijenja tabele.
store-open-locked = Drugi program je zaključao bazu podataka { $where }. Zatvorite ga i pokrenite aplikaciju ponovo.
store-open-full = Nema više mjesta za bazu podataka { $where }. Oslobodite prostor na disku i pokrenite aplikaciju ponovo.
store-open-damaged = Baza podataka { $where } je oštećena i nije dirana. Vratite rezervnu kopiju ili izaberite drugu pomoću --db.
store-open-encoding = Baza podataka { $where } koristi kodiranje { $encoding }, u koje ne staju sva imena i jezici. Napravite novu ovako: createdb -E UTF8 -T template0 --locale=C NAME
store-open-newer = Baza podataka { $where } je iz novije verzije aplikacije i nije dirana. Ažurirajte aplikaciju.
store-open-foreign = Baza podataka { $where } pripada drugom programu i nije dirana. Izaberite praznu pomoću --db.
store-open-migration = Baza podataka { $where } nije se mogla prilagoditi ovoj verziji aplikacije i nije dirana. Uzrok: { $detail }. Nastavite sa starijom verzijom ili vratite rezervnu kopiju.

## Backing up and restoring

backup-done = Rezervna kopija baze podataka { $where } zapisana je u { $file }.
backup-exists = Datoteka { $file } već postoji i nije dirana. Izaberite novo ime.
backup-no-file = Navedite ime datoteke. Rezervna kopija ne može ići kroz standardni ulaz ili izlaz.
backup-no-database = Na mjestu { $where } nema baze podataka koja se može čitati. Navedite onu koju aplikacija koristi pomoću --db.
backup-full = Na disku nema mjesta za { $file }, pa ništa nije promijenjeno. Oslobodite prostor i pokušajte ponovo.
backup-unwritable = U { $file } se ne može pisati, pa ništa nije promijenjeno. Provjerite postoji li folder, smije li se u njega pisati i ima li mjesta.
backup-postgres = Ova naredba je za SQLite. Za PostgreSQL napravite kopiju pomoću { $program }, kako piše u { $manual }.
restore-postgres = Ova naredba je za SQLite. Za PostgreSQL vratite kopiju u novu bazu pomoću { $program }, kako piše u { $manual }.
restore-done = Baza podataka { $where } vraćena je iz kopije { $file }.
restore-kept = Zamijenjena baza sačuvana je kao { $file }. Ako se predomislite, vratite tu datoteku.
restore-in-use = Aplikacija ili drugi program drži bazu podataka { $where } otvorenom, pa ništa nije promijenjeno. Zaustavite taj program i pokušajte ponovo.
restore-unreadable = Datoteka { $file } ne može se pročitati, pa ništa nije promijenjeno. Provjerite ime.
restore-same-file = { $file } je sama baza podataka. Navedite ime rezervne kopije.
restore-not-a-backup = { $file } nije rezervna kopija ove aplikacije, pa ništa nije promijenjeno. Ako je zapakovana, prvo je raspakujte. Datoteka s napretkom jednog učenika učitava se na stranici Napredak.
restore-damaged = Datoteka { $file } je oštećena ili nepotpuna, pa ništa nije promijenjeno. Probajte drugu kopiju.
restore-newer = Datoteka { $file } je iz novije verzije aplikacije, pa ništa nije promijenjeno. Prvo ažurirajte aplikaciju.
restore-migration = Datoteka { $file } nije se mogla prilagoditi ovoj verziji aplikacije, pa ništa nije promijenjeno. Uzrok: { $detail }. Probajte drugu kopiju.
