## The host's page

page-host = Stranica domaćina
page-host-about = Pustite telefone, vratite izgubljeni napredak, napravite rezervnu kopiju.
host-only = Ova stranica je za onoga ko je pokrenuo aplikaciju. Ako ste to vi, otvorite link domaćina iz prozora u kojem ona radi. Svako pokretanje pravi novi.
host-none = Ovaj sajt nema stranicu domaćina.
host-old-link = Taj link domaćina ne radi. Svako pokretanje pravi novi: pogledajte prozor u kojem aplikacija radi.

## Phones

host-phones = Telefoni
host-let-in = Pusti telefone
host-phones-out = Aplikacija se otvara samo na ovom računaru.
host-phones-in = Može ući svako s ove mreže, dok ovo ne isključite ili ne zaustavite aplikaciju. Ako zaštitni zid pita, dozvolite privatne mreže.
host-phones-fixed = Aplikacija je pokrenuta uz --lan ili --host, pa to određuje ko može ući dok se ne zaustavi.
host-scan = Telefonom na istoj Wi-Fi mreži skenirajte kod ili otvorite:
host-qr = QR kod koji otvara aplikaciju
host-no-network = Ovaj računar nije ni na jednoj mreži, pa telefoni ne mogu do njega. Spojite se na Wi-Fi ili uključite hotspot.
host-port-taken = Telefoni ne mogu ući, jer drugi program koristi port { $port } na ovoj mreži. Zatvorite ga i pokušajte ponovo.
host-unreachable = Telefoni ne mogu pristupiti ovom računaru.
host-ask-to-let-in = Telefoni još ne mogu pristupiti ovom računaru. Ko je pokrenuo aplikaciju, može ih pustiti na stranici domaćina.

## Giving progress back: the host

host-hand-back = Vratite napredak
host-hand-back-about = Za novi telefon, ili onaj koji je izgubio napredak kad se promijenila adresa ovog računara. Na telefonu otvorite Više, pa „Vrati moj napredak“.
host-code = Kod s telefona
host-wrong-code = Nijedan telefon ne pokazuje taj kod. Provjerite ga: kod važi jednom, u roku od { $minutes } { PLURAL($minutes, "minute", "minute", "minuta") }.
host-code-over = Kod tog telefona je iskorišten ili je istekao.
host-whose = Čiji telefon pokazuje { $code }?
host-whose-about = Što taj telefon već ima ostaje sačuvano, a ovo možete poništiti.
host-search = Tražite po imenu ili nadimku
host-nobody = Niko nije pronađen. Ko je već na tom telefonu, nije na spisku.
host-give = Vrati
host-give-named = Vrati: { $name }
host-back = Nazad na stranicu domaćina
host-earlier-progress = Raniji napredak
host-handed-back = Telefon s kodom { $code } sada ima ovaj napredak: { $name }
host-learner-gone = Taj učenik je izbrisan.
host-has-learner = Taj telefon već ima ovog učenika.
host-handed-to = Vraćeno na telefon s kodom { $code }, { $when }
host-undo = Poništi
host-undo-named = Poništi: { $name }
host-undone = Ovaj napredak više nije na tom telefonu, a ništa nije izgubljeno: { $name }
host-active = Zadnji put { $when }
host-own-learner = vi, u ovom pregledniku
host-answers = { $count } { PLURAL($count, "odgovor", "odgovora", "odgovora") }
host-deals = { $count } { PLURAL($count, "dijeljenje", "dijeljenja", "dijeljenja") }
host-minutes-ago = { $count ->
    [0] maloprije
   *[other] prije { $count } { PLURAL($count, "minutu", "minute", "minuta") }
}
host-hours-ago = prije { $count } { PLURAL($count, "sat", "sata", "sati") }
host-days-ago = prije { $count } { PLURAL($count, "dan", "dana", "dana") }

## Giving progress back: the phone

page-handover = Vrati moj napredak
page-handover-about = Na novom telefonu, ili ako je nestao.
handover-about = Vaš napredak je i dalje na računaru na kojem radi aplikacija. Ko ju je tamo pokrenuo, može ga vratiti na ovaj uređaj. Čuva se i ono što ste ovdje uradili.
handover-ask = Pokaži kod
handover-show = U roku od { $minutes } { PLURAL($minutes, "minute", "minute", "minuta") } pokažite ovaj kod onome ko je pokrenuo aplikaciju. Upisuje se na stranici domaćina.
handover-done = Vaš napredak je vraćen.
handover-kept-apart = Ono što je ranije urađeno na ovom uređaju čuva se odvojeno. Igrača mijenjate na vrhu stranice.
handover-another = Vrati još nečiji napredak
handover-no-deleting = Domaćin je taj napredak vratio na ovaj uređaj prije manje od jednog dana, pa se ovdje još ne može izbrisati. Ako nije vaš, recite domaćinu.

## A lost teacher link

host-classes = Izgubljeni nastavnički linkovi
host-classes-about = Dajte razredu novi.
host-no-classes = Ovdje nema razreda.
host-untitled-class = Zbirke bez razreda
host-members = { $count } { PLURAL($count, "učenik", "učenika", "učenika") }
host-sets = { $count } { PLURAL($count, "zbirka", "zbirke", "zbirki") }
host-new-link = Novi link
host-new-link-named = Novi link: { $title }
host-new-link-warning = Stari link prestaje raditi, i u preglednicima koji ga pamte. Učenici, zbirke i rezultati ostaju kakvi jesu.
host-cancel = Odustani
host-class-gone = Taj razred je izbrisan.
host-open-class = Otvori razred ovdje
host-link-qr = Pokaži QR kod, samo za nastavnika

## Backup

host-backup = Rezervna kopija
host-backup-about = Jedna datoteka sa svačijim napretkom i svim razredima, pa je čuvajte za sebe. Da je vratite, zaustavite aplikaciju i u njenom folderu pokrenite „python3 run.py restore DATOTEKA“.
host-backup-download = Preuzmi rezervnu kopiju
host-backup-too-large = Baza podataka ima više od { $most } MB, što je previše za preuzimanje. Pokrenite naredbu aplikacije uz „backup“ i ime datoteke na kraju.
host-backup-postgres = Napredak se čuva u bazi PostgreSQL. Kopiju napravite pomoću pg_dump, kako piše u docs/hosting.md.
