## What the browser's scripts say. They put a size or a percentage in place of the #.

app-sending = Slanje datoteke: #
app-receiving = Preuzimanje: #
app-sending-stopped = Datoteka nije poslana, jer ste napustili stranicu.
app-too-large = Ta datoteka je prevelika. Ovdje je granica #.
app-not-text = To je slika, video ili zvučni zapis. Izaberite datoteku sačuvanu iz Škole karata.
app-unreadable = Ta datoteka se nije mogla pročitati. Izaberite je ponovo.
app-download-stopped = Preuzimanje je prekinuto. Pokušajte ponovo.
