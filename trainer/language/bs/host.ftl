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
