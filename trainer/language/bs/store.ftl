## While the database is out

store-locked = Baza podataka je zauzeta, pa se trenutno ništa ne može sačuvati.
store-full = Disk je pun, pa se ništa ne može sačuvati dok se ne oslobodi prostor.
store-read-only = U bazu podataka se ne može pisati, pa se trenutno ništa ne može sačuvati.
store-down = Baza podataka trenutno nije dostupna.
store-damaged = Sačuvani napredak je oštećen, pa se ništa ne čuva. Onaj ko održava ovu aplikaciju može vratiti rezervnu kopiju.

## Learners and devices

store-name-empty = Upišite ime.
store-name-too-long = To je predugo. Upotrijebite najviše { $most } { PLURAL($most, "znak", "znaka", "znakova") }.
store-name-taken = Neko se ovdje već zove „{ $name }“. Izaberite drugo ime.
store-device-full = Ovaj uređaj već ima { $most } učenika. Prvo jednog izbrišite.
store-no-such-learner = Tog učenika više nema na ovom uređaju.
store-wrong-move-code = Taj kod ne radi. Kod važi jednom, u roku od { $minutes } { PLURAL($minutes, "minute", "minute", "minuta") }. Zatražite novi na svom drugom uređaju.
store-only-device = Ovaj napredak postoji samo na ovom uređaju. Prvo ga prenesite na drugi ili ga izbrišite.
store-move-needs-name = Na ovom uređaju već postoji nečiji napredak bez imena. Upišite ime za napredak koji prenosite.
store-too-many-codes = Previše pogrešnih kodova. Pokušajte ponovo za { $minutes } { PLURAL($minutes, "minutu", "minute", "minuta") }.

## Limits

store-not-plain-data = Ovdje ima nešto što se ne može sačuvati kao tekst i brojevi.
store-item-too-large = Ovo je preveliko za čuvanje. Granica je { $kilobytes } KB.
store-too-deep = Ovdje su spiskovi ugniježđeni na više od { $most } nivoa.
store-too-many = Ovdje ima previše stavki. Granica je { $most }.

## Progress files

store-file-not-progress = Ovo nije datoteka s napretkom iz Škole karata. Izaberite datoteku koju ste preuzeli sa stranice Napredak.
store-file-broken = Ova datoteka je oštećena ili nepotpuna, u redu { $line }. Preuzmite je ponovo.
store-file-newer = Ova datoteka je iz novije verzije aplikacije. Ažurirajte aplikaciju, pa je ponovo uvezite.
store-file-too-large = U ovoj datoteci ima previše podataka. Granica je { $megabytes } MB i { $answers } odgovora.
store-file-at = Datoteka ima grešku na mjestu { $place }. { $problem }
store-not-a-decimal = „{ $text }“ nije jasan broj. Napišite ga ovako: 1234.5.
store-not-a-time = „{ $text }“ nije datum. Napišite ga ovako: 2026-01-31 ili 2026-01-31T18:30:00Z.

## Classes

store-not-teacher = Ovaj nastavnički link ne otvara nijedan razred. Provjerite jeste li ga kopirali cijelog.
store-wrong-class-code = Nijedan razred nema taj kod. Provjerite ga kod nastavnika.
store-in-other-class = Već ste u drugom razredu. Prvo izađite iz njega.
store-class-full = Ovaj razred je pun. Ima { $most } { PLURAL($most, "člana", "člana", "članova") }.
store-no-such-set = Te zbirke više nema u ovom razredu.
store-too-many-sets = Ovaj razred već ima { $most } { PLURAL($most, "zbirku", "zbirke", "zbirki") }. Prvo jednu izbrišite.
store-set-too-long = Zbirka može imati najviše { $most } zadataka i lekcija.
store-bad-vote = Odgovor mora biti jedan red od najviše { $most } { PLURAL($most, "znaka", "znaka", "znakova") }.
