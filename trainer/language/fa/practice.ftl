## The Puzzles page

practice-mode = { $mode ->
    [chart] جدول خواندن
    [bidding] خواندن
    [review] مرور
    [mistakes] اشتباه‌های من
    [drill] تمرین عادت
    [check-up] ارزیابی
    [daily] معمای روز
    [streak] زنجیره
    [house-rules] قانون میزهای دیگر
    [link] معمای فرستاده‌شده
   *[mix] تمرین
}
practice-mode-about = { $mode ->
    [chart] با هر جور ورق و در هر جایگاه چه بخوانید.
    [bidding] با این ورق‌ها چه می‌گفتید؟
    [daily] یک معما، برای همه یکسان.
    [streak] سخت و سخت‌تر، تا اولین اشتباه.
   *[house-rules] معماهایی که جوابشان به یک گونه یا قانون محلی بند است.
}
practice-review-of = مرور: { $theme }
practice-streak-at = زنجیره: { $count }
practice-from-game = از یکی از بازی‌های خودتان
practice-place = { $place } از { $count }
practice-rating = ریتینگ { $rating }
practice-rating-moved = ریتینگ { $rating } ({ $change })
practice-best = رکورد: { $count }
practice-left = { $count } تا مانده
practice-level = { $level ->
    [easy] آسان (تخمینی)
    [medium] متوسط (تخمینی)
   *[hard] سخت (تخمینی)
}
practice-skip = رد شدن از این معما
practice-next = معمای بعدی
practice-more = معماهای بیشتر
practice-yesterdays = معمای دیروز
practice-todays = معمای امروز
practice-answered = به این یکی قبلاً جواب داده‌اید. فقط جواب اول حساب می‌شود.
practice-streak-over = { $count ->
    [0] زنجیره همین‌جا تمام شد.
   *[other] زنجیره با { $count } جواب درست تمام شد.
}
practice-new-streak = شروع زنجیرهٔ تازه
practice-dealing = در حال چیدن معمای تازه…
practice-none = { $why ->
    [review] فعلاً چیزی برای مرور نیست.
    [mistakes] اشتباهی برای تکرار نیست.
    [set] به آخر این مجموعه رسیدید.
   *[rules] با این قانون‌ها چنین معمایی پیدا نشد.
}
practice-none-about = { $why ->
    [review] مهارتی که در آن اشتباه کنید ده دقیقه بعد به اینجا برمی‌گردد، و بعد دیر به دیرتر.
    [mistakes] وضعیتی که اشتباه جواب بدهید اینجا می‌ماند تا بار اول درست حلش کنید.
    [set] هر کدام را اشتباه کرده باشید، در «اشتباه‌های من» منتظرتان است.
   *[rules] موضوع دیگری انتخاب کنید، یا قانون‌ها را عوض کنید.
}
practice-again = شروع دوبارهٔ مجموعه
practice-look-again = جست‌وجوی دوباره
practice-no-theme = موضوعی به نام «⁨{ $theme }⁩» نداریم. بقیهٔ موضوع‌ها این‌هاست.

## Choosing what to practice

practice-choose = چه چیزی را تمرین می‌کنید؟
practice-group = { $group ->
    [teacher] از طرف معلمتان
    [rules] قانون‌ها
    [tactics] خوب بازی کردن
    [habits] عادت‌ها، هر کدام با تمرینش
   *[minor] نکته‌های ریز
}
practice-count = { $count } معما
practice-done-today = حل شد
practice-themes = یا یک موضوع انتخاب کنید
practice-finish = دیدن نتیجه

## `card-trainer mine`

mine-done = { $count } معما در ⁦{ $folder }⁩ نوشته شد.
mine-cannot-write = نمی‌شود در ⁦{ $file }⁩ نوشت. پوشهٔ دیگری انتخاب کنید.
house-any-table = نمی‌دانم
house-any-table-about = در این صورت معما هر تعهدی را که سر یک میز خوب باشد می‌پذیرد، و جدول برای میز معمولی است.

## The bidding chart

chart-title = جدول خواندن
chart-about = انتخاب معمول مربی برای بهترین خال شما، در اوایل مسابقه. هر ورقی را که حکم می‌شود بشمارید. جایی که بازه آمده، نزدیک‌ترین اعلام به حساب سرانگشتی را بردارید.
chart-tap = برای دیدن نمونه و تمرین، روی یک خانه بزنید.
chart-holding = بهترین خال شما
chart-kind = { $kind ->
    [lowest] کمترین تعهد
    [jump] پرش
   *[pass] پاس
}
chart-cell = { $call }{ $kind ->
    [jump] ، پرش
   *[other] { "" }
}{ $misses ->
    [0] { "" }
   *[other] . { $misses } بار اشتباه کرده‌اید
}
chart-key-misses = اشتباه‌های شما
chart-working = مربی دارد جدول را حساب می‌کند
chart-print = چاپ در یک صفحه
chart-where = { $seat }. { $spot }.
chart-table = { $title }: { $style }.
chart-usual = انتخاب معمول: { $call }.{ $sure ->
    [true] { "" }
   *[false] { " " }هیچ اعلامی به همهٔ این ورق‌ها نمی‌خورد، پس نزدیک‌ترین اعلام به حساب سرانگشتی را بردارید.
}
chart-range = { $low } تا { $high }
chart-practice = تمرین با ورق‌هایی مثل این
chart-examples = چند نمونه
chart-why = پرسیدن نمونهٔ { $number } از مربی
