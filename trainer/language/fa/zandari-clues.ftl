## The half of a fact that names no better move. Each serves as a hint, and before another try.
## $poor is the learner’s move, or in a hint the tempting one.

zandari-clue-point-on-table = { $prize } یک امتیاز دارد، و بعد از { $poor } هنوز روی زمین است.
zandari-clue-point-not-home = ورقی دارید که یک امتیاز دارد، و فقط در کپه‌تان امن است.
zandari-clue-point-laid = اگر الان { $prize } را زمین بگذارید، { $count ->
    [0] کارش به شانس می‌افتد.
   *[other] { zandari-part-unseen } می‌تواند امتیازش را ببرد.
}
zandari-clue-point-must-go = ورق امتیازی‌تان برداشتی ندارد و باید در همین پخش بازی شود. یکی از نوبت‌ها برایش امن‌تر است.
zandari-clue-point-not-ready = بعد از { $poor }، برای بردن { $prize } در نوبت بعد راهِ آماده‌ای ندارید.
zandari-clue-point-out = { $prize } هنوز نیامده. بعد از { $poor } می‌تواند { $takes } را بردارد و امتیاز بگیرد.
zandari-clue-point-exposed = { $prize } روی زمین است. بعد از { $poor }، { $more } ورق دیده‌نشده می‌تواند برش دارد.
zandari-clue-point-for-partner = { $known ->
    [true] { $prize } پیش یارتان است.
   *[false] شاید { $prize } پیش یارتان باشد.
} بعد از { $poor } چیزی برای برداشتن ندارد.
zandari-clue-point-to-come = شاید { $prize } هنوز زمین بیاید، و آن‌وقت راهی برای بردنش لازم دارید.
zandari-clue-jack-dried = زمین خالی است، پس { $jack } چیزی برنمی‌دارد.
zandari-clue-jack-not-needed = { $jack } تنها ورقتان نیست که برداشت دارد.
zandari-clue-jack-early = { $jack } الان { $table } را برمی‌دارد، و زمین هنوز می‌تواند پرتر شود.
zandari-clue-table-left = روی زمین { $table } هست، و بعد از { $poor } دیگران زودتر به آن می‌رسند.
zandari-clue-two-jacks = برای { $turns } نوبت { $jacks } سرباز دارید، و هر کدام زمین خودش را می‌خواهد.
zandari-clue-their-jack = { $theirs } پیش حریف است و می‌تواند هر چه جا بگذارید جمع کند.
zandari-clue-capture-missed = { $poor } چیزی برنمی‌دارد، ولی ورق دیگری از شما برداشت دارد.
zandari-clue-more-cards = بعد از { $poor }، { $less } می‌برید. ورق بیشتری هم می‌شود برد.
zandari-clue-more-clubs = بعد از { $poor }، { $less } می‌برید. برداشت دیگری گشنیز بیشتری دارد.
zandari-clue-club-laid = با زمین گذاشتن { $club }، یک گشنیز را جلوی { $count } ورق دیده‌نشده می‌گذارید.
zandari-clue-nothing-ready = بعد از { $poor }، برای نوبت بعد نه هم‌رتبه‌ای آماده دارید و نه جمعی.
zandari-clue-bigger-set-up = بعد از { $poor }، فرصتِ آماده کردن برداشتی بهتر را از دست می‌دهید.
zandari-clue-capture-waits = برداشتن { $takes } چندان در خطر نیست، پس می‌تواند صبر کند.
zandari-clue-takers = بعد از { $poor }، { $more } ورق دیده‌نشده برداشت دارد.
zandari-clue-card-may-capture = اگر { $played } را نگه دارید، شاید بعداً برداشت کند.
zandari-clue-last-capture = آخرین برداشت ته‌مانده را می‌برد، و ورقی که دیر زمین بگذارید شاید آن را به حریف بدهد.
zandari-clue-line = رقابت بر سر { $prize } است. { $worse }.
zandari-clue-prize = رقابت بر سر { $prize } است، و بعد از { $poor } بدتر پیش می‌رود.
