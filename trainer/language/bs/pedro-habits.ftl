## The playbook. Each habit has at most 15 words, and ends a verdict.
## Of a habit with two sentences, a verdict tells the `part` that was broken.

pedro-habit-bid-limit = { $part ->
    [first] Ne licitirajte preko granice.
    [second] Ne nudite više nego što treba.
   *[all] Ne licitirajte preko granice. Ako karte nisu za skok, ponudite najmanje.
}
pedro-habit-name-count = Zovite boju koja u brzom računu vrijedi najviše.
pedro-habit-five-home = Kad je štih siguran, odigrajte peticu.
pedro-habit-lead-top = { $part ->
    [first] Otvorite najjačim adutima ako imate po jedan na svaka dva njihova poznata.
    [second] Kad partner nema aduta, otvorite najjačim.
   *[all] Otvorite najjačim adutima kad partner nema aduta, ili imate po jedan na dva njihova.
}
pedro-habit-bid-up = { $part ->
    [first] Unutar granice licitirajte.
    [second] S jakom bojom skočite.
   *[all] Unutar granice licitirajte. S jakom bojom skočite.
}
pedro-habit-keep-top = { $part ->
    [first] Jedini najjači adut čuvajte za petice.
    [second] Jedini najjači adut čuvajte za bodove.
   *[all] Jedini najjači adut čuvajte za petice, a kad one izađu, za ostale bodove.
}
pedro-habit-take-points = { $part ->
    [first] Uzmite bodove kad je sigurno.
    [second] Za peticu se borite najjačim adutom bez bodova.
   *[all] Uzmite bodove kad je sigurno. Za peticu se borite najjačim adutom bez bodova.
}
pedro-habit-risk-five = { $part ->
    [first] Malo čuvara? Rizikujte peticu kad partner igra zadnji.
    [second] S obje petice, rizikujte jednu kad partner igra zadnji.
   *[all] Kad partner igra zadnji, rizikujte peticu ako imate obje ili Desni može izbiti čuvare.
}
pedro-habit-draw-trumps = { $part ->
    [first] Kad imate više aduta, izbijajte.
    [second] Otvorite jednim od tri najjača, inače niskim, bez bodova.
    [third] Kad partner drži ponudu, izbijajte.
   *[all] S više aduta ili partnerovom ponudom izbijajte: jednim od tri najjača, inače niskim, bez bodova.
}
pedro-habit-lead-side = { $part ->
    [first] Kad nemate više aduta od njih, otvorite sporednom bojom.
    [second] Kad Desni nema aduta, otvorite sporednom bojom.
    [third] Kad Desni drži ponudu, otvorite sporednom bojom.
   *[all] Bez viška aduta i partnerove ponude otvorite sporednom; uvijek kad Desni zove ili nema aduta.
}
pedro-habit-cinch = { $part ->
    [first] Kad je partner izvođač, kao treći igrajte iznad petice.
    [second] Kad Desni nema aduta, kao treći igrajte iznad petice.
   *[all] Ako je partner izvođač ili Desni nema aduta, zaključajte nisko, ali zadržite jednog čuvara.
}
pedro-habit-cover = { $part ->
    [first] Kad se otvori adutom, nadjačajte ih visoko, osim ako ste zadnji.
    [second] Uzmite zadnjim adutom prije nego što ga Lijevi izbije.
   *[all] Adutsko otvaranje nadjačajte visoko, osim kao zadnji. Zadnjim adutom uzmite dok ga Lijevi ne izbije.
}
pedro-habit-cash-points = { $part ->
    [first] Pred kraj, kad nema petica vani, unovčite bodove.
   *[all] Zadnja tri štiha, bez petica vani: unovčite bodove ako iza vas nema poznatih aduta.
}
pedro-habit-hold-points = Ne dajte bodovne karte u štih koji oni mogu uzeti.
pedro-habit-play-low = { $part ->
    [first] Uzimajte što jeftinije.
    [second] Kad nemate šta dobiti, igrajte nisko.
    [third] Štih je već vaš? Igrajte nisko.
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
