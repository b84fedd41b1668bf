## The Practice button

practice-next-up = تمرین: { $kind ->
    [resume] ادامهٔ تمرین عادت
    [weakest] پرهزینه‌ترین عادت شما
    [due] مرور یک عادت
    [reviews] { $count } مهارت برای مرور
    [mistakes] اشتباه‌های قبلی شما
    [check-up] ارزیابی پنج‌دقیقه‌ای
   *[new] چیزی تازه
}

## The diagnosis

diagnosis-title = { $state ->
    [leak] آنچه بیش از همه به ضررتان است
    [mended] آن عادت درست شد
    [unsure] هنوز برای قضاوت زود است
   *[clear] عادت بدی دیده نمی‌شود
}
diagnosis-unsure = مربی هنوز آن‌قدر از حرکت‌هایتان ندیده است که بگوید کدام عادت بیش از همه به ضررتان است.
diagnosis-mended = آنچه تمرین کردید جا افتاده است. مربی برای یافتن عادت بعدی حرکت‌های بیشتری از شما لازم دارد.
diagnosis-clear = عادت‌های مهم را رعایت می‌کنید. مربی همچنان معماها و دورهایتان را زیر نظر دارد.
diagnosis-check-up = انجام ارزیابی پنج‌دقیقه‌ای
diagnosis-cost = این کار هر بار حدود { $points } امتیاز برایتان آب می‌خورد. این اواخر: { $broken } بار از { $chances } بار.
diagnosis-played = شما { $card } را بازی کردید.
diagnosis-chose = انتخاب شما: { $choice }.
diagnosis-ask = چه بهتر بود؟
diagnosis-watch = حواستان به این‌ها باشد
diagnosis-untested = این هنوز در بازی شما آزموده نشده است.
diagnosis-broken = { $broken } بار رعایت نشد.{ $sure ->
    [true] { "" }
   *[false] { " " }شاید فقط یک لغزش بوده باشد.
}

## Drills

drill-it = تمرین این عادت
drill-about = { $count } معما. خوب نگاه کنید: این عادت در بیشترشان به کار می‌آید، اما نه در همه.{ $exceptions ->
    [true] { " " }حالا که آن را یاد گرفته‌اید، مراقب استثناها هم باشید.
   *[false] { "" }
}
drill-start = شروع
drill-not-now = حالا نه
drill-again = تمرین دوباره
drill-result = { $right } از { $count } درست
drill-outcome = { $passed ->
    [true] این عادت را یاد گرفته‌اید. برای مرور برمی‌گردد و صفحهٔ پیشرفت نشان می‌دهد در بازی چقدر رعایتش می‌کنید.
   *[false] هنوز نه: حداکثر دو اشتباه مجاز است. درس را بخوانید یا با ورق‌های تازه دوباره امتحان کنید.
}
drilled-title = عادت‌هایی که تمرین کرده‌اید
drilled-column = { $column ->
    [before] پیش از تمرین
    [after] پس از آن
   *[kept] رعایت شد
}
drilled-in = { $deals ->
    [true] در بازی
   *[false] در معماها
}
drilled-no-chance = پیش نیامد

## The end of a review

takeaway-title = یک عادت از این دور
takeaway-cost = رعایتش اینجا حدود { $points } امتیاز را حفظ می‌کرد.

## A class's habits

teach-habits = عادت‌هایی که کلاس بیش از همه لازم دارد
teach-habits-about = فقط از مجموعه‌ها و میزهای کلاس شما. هر مجموعه تا ده معما دارد و این عادت در بیشترشان به کار می‌آید.
teach-habit-broken = { $game }. { $broken } بار از { $chances } بار رعایت نشد. { $learners } نفر از { $members } نفر.
teach-habit-set = ساختن مجموعه
