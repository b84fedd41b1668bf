## The bots, and what happens at the table

bot-name = { $animal ->
    [duck] Patka
    [fox] Lija
    [owl] Sova
    [bear] Medo
    [frog] Žaba
    [cat] Maca
    [panda] Panda
    [pig] Prase
    [mouse] Miš
    [hare] Zeko
    [lion] Lav
   *[wolf] Vuk
}
bot-partner = Partner { $name }
moment-five-caught = Petica je uhvaćena!
moment-sweep = Počišćeno!
play-sound = Zvuk
play-sound-is = { $value ->
    [on] Uključen
   *[off] Isključen
}
