## The scorepad

page-scorepad = دفترچهٔ امتیاز
page-scorepad-about = امتیاز بازی با ورق واقعی را نگه دارید.
pad-setup = نوشتن نام اختیاری است. بازیکنان را در جهت عقربه‌های ساعت و از اولین پخش‌کننده بنویسید.{ $teams ->
    [true] { " " }بازیکنان یکی در میان هم‌تیم‌اند.
   *[false] { "" }
}
pad-player = بازیکن { $number }
pad-team = { $count ->
    [1] { $first }
    [2] { $first } و { $second }
   *[other] تیم { $first }
}
pad-start = شروع مسابقه
pad-change-rules = امتیاز طبق این قانون‌ها حساب می‌شود. برای تغییرشان بزنید.
pad-past = مسابقه‌های شما
pad-unfinished = ناتمام
pad-has = { $side }: { $score }.
pad-race = { $score } از { $target }
pad-deals = { $name } پخش می‌کند.
pad-target = مسابقه تا { $target } است.
pad-won = برندهٔ مسابقه: { $side }!
pad-line = { $number }. { $deal }
pad-after-the-end = بعد از اصلاح، مسابقه پیش از این خط تمام شده است. این خط حساب نمی‌شود.
pad-correct = اصلاح این خط
pad-remove = حذفش
pad-insert = افزودن یک خط پیش از آن
pad-inserting = پیش از خط { $number }. { $question }
pad-put-back = بازگرداندن خط حذف‌شده
pad-own = جایزه یا جریمه
pad-own-whose = چه کسی چه می‌گیرد؟
pad-own-for = { $bonus ->
    [true] جایزه برای { $side }
   *[false] جریمه برای { $side }
}
pad-own-told = { $what }، طبق قانون خودتان. امتیاز: { $points }.
pad-own-points = چند امتیاز؟
pad-own-note = برای چه؟ (اختیاری)
pad-own-range = عددی از ۱ تا { $most } بنویسید. برای کم کردن امتیاز، برگردید و جریمه را انتخاب کنید.
pad-own-wins = اگر این دور تمام نشده است، امتیازش را پایین وارد کنید تا تکلیف را روشن کند.
pad-next-match = مسابقهٔ بعدی، با همین بازیکن‌ها
pad-tally = مسابقه‌های برده: { $count }
pad-too-many-in-a-row = یک شمارش حداکثر { $most } مسابقه را نگه می‌دارد. یک مسابقهٔ تازه شروع کنید.
pad-correcting = اصلاح خط { $number }. { $question }
pad-by-cards = { $on ->
    [true] انتخاب عدد
   *[false] انتخاب ورق‌های امتیازی
}
pad-added-up = { $points } امتیاز گرفتند
pad-others = مسابقهٔ تازه و مسابقه‌های قبلی
pad-reminder = برگهٔ یادآوری
pad-adopt = حساب کردن با قانون‌های خودم
pad-players = نام‌ها و پخش‌کننده
pad-who-deals = دور بعد چه کسی پخش می‌کند؟
pad-delete = حذف این مسابقه
pad-delete-yes = بله، برای همیشه حذف شود
pad-share = تماشای دیگران
pad-share-about = هر که لینک را داشته باشد نام‌ها و امتیاز را می‌بیند، ولی نمی‌تواند چیزی را عوض کند.
pad-share-make = ساختن لینک
pad-share-end = باطل کردن لینک
pad-share-qr = کد کیوآر که این امتیازها را باز می‌کند
pad-watching = امتیازهای { $game }
pad-link-gone = این لینک امتیازی نشان نمی‌دهد. یا باطل شده، یا مسابقه‌اش حذف شده است.
pad-gone = آن مسابقه میان مسابقه‌های شما نیست. برای دیدن مسابقهٔ کس دیگر، لینکش را از بخش «تماشای دیگران» از او بخواهید.
pad-changed = امتیازها در زبانهٔ دیگری عوض شده، پس کاری انجام نشد. الان این‌طور است.
pad-full = هر مسابقه حداکثر { $most } خط دارد. مسابقهٔ تازه‌ای شروع کنید.
pad-too-many = { $most } مسابقه دارید و بیشتر نمی‌شود. اول یکی را پاک کنید.
pad-other-players = این قانون‌ها برای { $count } بازیکن است، ولی تعداد بازیکنان این مسابقه فرق دارد.
pad-at-line = خط { $line } ممکن نیست. { $cause }
pad-pedro-bidder = چه کسی حاکم شد؟
pad-pedro-bid = { $name } چند خواند؟
pad-pedro-taken = { $side } چند امتیاز گرفتند؟
pad-pedro-card = { $card ->
    [A] آس
    [K] شاه
    [J] سرباز
    [ten] ده‌لو
    [five] پنج‌لو
    [off-five] پدرو چپ
    [high] بالا
    [low] پایین
    [game] گیم
   *[two] دولو
}
pad-pedro-line = { $name } { $bid } خواند، { $taken } گرفت{ $made ->
    [true] { "" }
   *[false] : نیاورد
}
pad-pedro-bidders = تیم حاکم: { $side }.
pad-pedro-can-go-out = حاکم می‌تواند بازی را تمام کند: هر تیمی حاکم شود و تعهدش را بیاورد، مسابقه را می‌برد.
pad-pedro-no-such-split = نمی‌شود دو تیم { $ours } و { $theirs } گرفته باشند. یک پنج‌لو هست و { $ones } امتیازِ تکی.
pad-zandari-name = { $prize ->
    [cards] بیشترین ورق
    [clubs] بیشترین گشنیز
   *[other] { $card }
}
pad-zandari-who = { $prize } مال کیست؟
pad-zandari-tie = مساوی
pad-zandari-tied = { $prize } مال هیچ‌کس نیست، پس امتیازی ندارد.
pad-zandari-prize = { $prize }: { $points } امتیاز برای { $side }.
pad-zandari-line = دور
