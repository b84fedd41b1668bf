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
