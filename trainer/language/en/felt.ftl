## The bots, and what happens at the table

bot-name = { $animal ->
    [duck] Duck
    [fox] Fox
    [owl] Owl
    [bear] Bear
    [frog] Frog
    [cat] Cat
    [panda] Panda
    [pig] Pig
    [mouse] Mouse
    [hare] Hare
    [lion] Lion
   *[wolf] Wolf
}
bot-partner = Partner { $name }
moment-five-caught = A five is caught!
moment-sweep = Swept!
play-sound = Sound
play-sound-is = { $value ->
    [on] On
   *[off] Off
}
