## The bots, and what happens at the table

bot-name = { $animal ->
    [duck] اردک
    [fox] روباه
    [owl] جغد
    [bear] خرس
    [frog] قورباغه
    [cat] گربه
    [panda] پاندا
    [pig] خوک
    [mouse] موش
    [hare] خرگوش
    [lion] شیر
   *[wolf] گرگ
}
bot-partner = یارتان { $name }
moment-five-caught = پنج‌لو شکار شد!
moment-sweep = جارو شد!
play-sound = صدا
play-sound-is = { $value ->
    [on] روشن
   *[off] خاموش
}
