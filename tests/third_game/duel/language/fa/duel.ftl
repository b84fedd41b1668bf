game-duel = دوئل
game-duel-about = سه دست برای دو نفر.
preset-duel-standard = استاندارد
option-follow = جواب دادن به ورق اول
example-duel-follow = می‌شود جواب دل را با گشنیز داد؟
example-duel-target = هر دست یک امتیاز است.
rule-follow = { $value ->
    [strict] در دوئل باید هم‌خال جواب داد
   *[free] در دوئل هر ورقی جواب است
}
ask-duel-follow = با کدام ورق می‌شود جواب داد؟
theme-duel-following = جواب هم‌خال
theme-duel-following-about = از خال زمینه بازی کنید.
must-follow-suit = در دوئل جواب { $lead } باید هم‌خال باشد.
may-play = می‌توانید با { $cards } جواب بدهید.
look-at-lead = به خال ورق اول نگاه کنید.
your-card = سلاحتان را انتخاب کنید.
dealt = نفری سه ورق.
played = { $card } بازی شد.
tricks-won = دست‌هایی که بردید: { $count }.
win-cheaply = دست را با پایین‌ترین ورقی که می‌برد بگیر.
win-cheaply-slip = ورقی بالاتر از آنچه لازم است خرج می‌کنی.
lead-high = با بالاترین ورقت شروع کن.
lead-high-slip = با ورق پایین شروع می‌کنی.
duel-good = هیچ ورقی بیشتر از { $card } دست نمی‌برد.
duel-poor = { $card } کمتر از ورق دیگرت دست می‌برد.
duel-hint = دست‌هایی را که هر ورق می‌برد بشمار.
duel-wins = این دست را می‌بری
