## The playbook. Each habit has at most 15 words, and ends a verdict.

pedro-habit-bid-limit = Izbrojte najbolju boju i nikad ne licitirajte preko svoje granice.
pedro-habit-name-count = Zovite boju koja u brzom računu vrijedi najviše.
pedro-habit-five-home = Kad je štih siguran, odigrajte peticu.
pedro-habit-bid-up = Unutar granice licitirajte, a s jakim kartama skočite.
pedro-habit-bid-least = Ako karte nisu za skok, ponudite najmanje što možete.
pedro-habit-keep-top = Jedini najjači adut čuvajte za hvatanje bodova.
pedro-habit-take-points = Borite se za bodove: jeftino ako je sigurno, inače visokim adutom bez bodova.
pedro-habit-risk-five = S malo čuvara rizikujte peticu kad partner može uzeti štih, ili je Lijevi potrošen.
pedro-habit-draw-trumps = Kad imate više aduta, otvorite vršnim ili niskim.
pedro-habit-lead-side = Manje aduta, ili ih Desni nema? Sporedna boja, ili jedini adut protiv kratkih protivnika.
pedro-habit-cinch = Kad je ponuda vaša, kao treći zaključajte štih, osim ako petici trebaju čuvari.
pedro-habit-cover = Kad se otvori adutom, nadjačajte ih visoko, osim ako ste zadnji.
pedro-habit-cash-points = Male bodove unovčite pred kraj, ili kad petice izađu.
pedro-habit-hold-points = Ne dajte bodovne karte u štih koji oni mogu uzeti.
pedro-habit-play-low = Kad nema bodova za uzeti, igrajte nisko.

## The fault of a learner who often breaks each habit, in at most 12 words.

pedro-habit-bid-limit-slip = Licitirate više nego što vaše karte vrijede.
pedro-habit-name-count-slip = Za adut zovete boju slabiju od svoje najbolje.
pedro-habit-five-home-slip = Propuštate sigurne štihove za svoju peticu.
pedro-habit-bid-up-slip = S dobrim kartama kažete dalje ili nudite premalo.
pedro-habit-bid-least-slip = Licitirate više nego što je potrebno.
pedro-habit-keep-top-slip = Najjači adut trošite prije nego što uhvati peticu.
pedro-habit-take-points-slip = Birate pogrešnu kartu kad u štihu ima bodova.
pedro-habit-risk-five-slip = Slabo čuvanu peticu držite dok je ne uhvate.
pedro-habit-draw-trumps-slip = Ne otvarate pravim adutom kad ih vaš tim ima više.
pedro-habit-lead-side-slip = Otvarate adutom kad to pomaže protivnicima.
pedro-habit-cinch-slip = Puštate zadnjeg igrača da uzme štih peticom.
pedro-habit-cover-slip = Puštate da njihovi aduti prejeftino uzmu štih.
pedro-habit-cash-points-slip = Male bodovne karte držite dok ih ne uhvate.
pedro-habit-hold-points-slip = Dajete bodovne karte u štihove koje protivnici mogu uzeti.
pedro-habit-play-low-slip = Trošite dobre adute na štihove u kojima nemate šta dobiti.
