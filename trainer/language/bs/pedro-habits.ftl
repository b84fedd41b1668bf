## The playbook. Each habit has at most 15 words, and ends a verdict.
## Of a habit with two sentences, a verdict tells the `part` that was broken.

pedro-habit-bid-limit = { $part ->
    [first] Ne licitirajte preko granice.
    [second] Ne nudite više nego što treba.
   *[all] Ne licitirajte preko granice. Ako karte nisu za skok, ponudite najmanje.
}
pedro-habit-name-count = Zovite boju koja u brzom računu vrijedi najviše.
pedro-habit-five-home = { $part ->
    [first] Kad je štih siguran, odigrajte peticu.
    [second] Malo čuvara? Iskoristite dobru priliku.
   *[all] Peticu dajte u siguran štih, a s malo čuvara i u skoro siguran.
}
pedro-habit-lead-top = { $part ->
    [first] Kad imate dovoljno najjačih aduta, otvorite njima.
   *[all] Otvorite najjačim adutima ako nijedan protivnik nema više aduta, ili imate samo adute.
}
pedro-habit-bid-up = { $part ->
    [first] Unutar granice licitirajte.
    [second] S jakom bojom skočite.
   *[all] Unutar granice licitirajte. S jakom bojom skočite.
}
pedro-habit-keep-top = { $part ->
    [first] Jedini najjači adut čuvajte za petice.
   *[all] Ako partner nije izvođač, jedini najjači adut čuvajte za petice, osim kad kasnije otvarate.
}
pedro-habit-take-points = { $part ->
    [first] Uzmite bodove kad je sigurno.
    [second] Za peticu se borite jakim adutom.
    [third] Uzimajte što jeftinije.
    [fourth] Za peticu se borite bez dodavanja bodova.
   *[all] Bodove uzmite sigurno i jeftino. Za peticu se borite najjačim adutom bez bodova.
}
pedro-habit-risk-five = { $part ->
    [first] Kad partner igra zadnji, rizikujte slabo čuvanu peticu.
   *[all] Kad partner igra zadnji, rizikujte slabo čuvanu peticu, osim pod dva najjača aduta.
}
pedro-habit-draw-trumps = { $part ->
    [first] Kad imate više aduta, izbijajte.
    [second] Kad nemate manje aduta, izbijajte.
    [third] Kad niste sigurni, izbijajte.
    [fourth] Izbijajte jačim adutom.
    [fifth] Ne otvarajte bodom koji može pasti.
    [sixth] Ne počinjite svojim najjačim adutom.
   *[all] Inače otvorite jednim od tri najjača aduta, ili bez bodova. Ne počinjite svojim najjačim.
}
pedro-habit-lead-side = { $part ->
    [first] Kad nemate više aduta od njih, otvorite sporednom bojom.
    [second] Kad Desni nema aduta, otvorite sporednom bojom.
   *[all] Otvorite sporednom ako Desni nema aduta, ili protivnik ima koliko vi, a više od partnera.
}
pedro-habit-cinch = { $part ->
    [first] Kao treći igrajte iznad petice.
    [second] Zaključajte žandarom ili desetkom, da donesu bod.
    [third] Zaključajte što niže.
   *[all] Zaključajte, osim ako je Desni izvođač ili duži od partnera: žandarom, desetkom, inače nisko.
}
pedro-habit-cover = { $part ->
    [first] Kad se otvori adutom, nadjačajte ih visoko, osim ako ste zadnji.
   *[all] Dok Lijevi još može odigrati adut, u adutskom štihu ih nadjačajte visoko.
}
pedro-habit-cash-points = { $part ->
    [first] Žandara i desetku unovčite kad možete.
   *[all] Žandara i desetku unovčite u sigurnom adutskom štihu, kad morate sjeći, ili poslije petica.
}
pedro-habit-hold-points = Ne dajte bodovne karte u štih koji oni mogu uzeti.
pedro-habit-play-low = { $part ->
    [first] Uzimajte što jeftinije.
    [second] Ne rasipajte adute.
    [third] Štih je već vaš? Igrajte nisko.
    [fourth] Kad nemate šta dobiti, igrajte nisko.
   *[all] Uzimajte što jeftinije. Kad nemate šta dobiti, igrajte nisko.
}

## The fault of a learner who often breaks each habit, in at most 12 words.

pedro-habit-bid-limit-slip = { $case ->
    [pass] Licitirate s preslabim kartama.
    [bid] Nudite više nego što treba.
   *[all] Licitirate više nego što karte vrijede, ili nego što treba.
}
pedro-habit-name-count-slip = Za adut zovete boju slabiju od svoje najbolje.
pedro-habit-five-home-slip = Propuštate sigurne štihove za svoju peticu.
pedro-habit-lead-top-slip = Čuvate najjače adute kojima biste im izbili sve njihove.
pedro-habit-bid-up-slip = { $case ->
    [jump] S jakom bojom ne skačete.
    [bid] Kažete dalje s kartama koje vrijede ponude.
   *[all] S dobrim kartama kažete dalje ili nudite premalo.
}
pedro-habit-keep-top-slip = Najjači adut trošite prije nego što uhvati peticu.
pedro-habit-take-points-slip = Birate pogrešnu kartu kad u štihu ima bodova.
pedro-habit-risk-five-slip = Slabo čuvanu peticu držite dok je ne uhvate.
pedro-habit-draw-trumps-slip = Ne otvarate pravim adutom kad je vaš tim jak.
pedro-habit-lead-side-slip = Otvarate adutom kad to pomaže protivnicima.
pedro-habit-cinch-slip = Puštate zadnjeg igrača da uzme štih peticom.
pedro-habit-cover-slip = Puštate ih da prejeftino uzimaju štihove.
pedro-habit-cash-points-slip = Male bodovne karte držite dok ih ne uhvate.
pedro-habit-hold-points-slip = Dajete bodovne karte u štihove koje protivnici mogu uzeti.
pedro-habit-play-low-slip = Trošite dobre adute na štihove u kojima nemate šta dobiti.
