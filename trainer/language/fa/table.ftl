## The way in

page-table = بازی با دیگران
page-table-about = هر کس با گوشی خودش بازی می‌کند و ربات‌ها جاهای خالی را پر می‌کنند.
table-open-title = یک میز { $game } باز کنید
table-open = باز کردن میز
table-open-own = خودم میز باز می‌کنم
table-join-title = ورود به یک میز
table-join = ورود
table-code = کد میز
table-nickname = نام مستعار شما
table-privacy = دیگران نام مستعار و حرکت‌های شما را می‌بینند. هر میز { $days } روز بعد از آخرین استفاده پاک می‌شود.
table-yours = { $due ->
    [true] سر میز { $game } نوبت شماست
   *[false] میز { $game } شما
}
table-with = { $names_n ->
    [0] هنوز کس دیگری نیامده
   *[other] با { $names }
}
table-wrong-code = میزی با این کد نیست. از میزبان بپرسید.
table-locked = این میز قفل است و کس تازه‌ای نمی‌تواند وارد شود.
table-full = این میز پر است. با تماشاگرها { $most } نفر جا دارد.
table-too-many = شما همین حالا سر { $most } میز هستید. اول یکی را ترک کنید.
table-name-reserved = «⁨{ $name }⁩» بازیکنان دیگر را گیج می‌کند. نام دیگری انتخاب کنید.
table-name-taken = «⁨{ $name }⁩» از قبل سر این میز است. اگر خودتان هستید با گوشی تازه، یک ۲ به نام اضافه کنید تا میزبان همان جا را به شما بدهد.
table-gone = آن میز بسته شده است.
table-not-yours = شما دیگر سر آن میز نیستید.
table-unreadable = این میز باز نمی‌شود. یا خراب شده، یا مال نسخهٔ دیگری از ورق‌آموز است.

## Who is there

table-title = { $number ->
    [0] میز { $game }
   *[other] { $game }، میز { $number }
}
table-you = شما
table-team = تیم { $name }
table-team-number = تیم { $number }
table-seats = بازیکنان
table-here = سر میز: { $names }.
table-watchers = تماشاگر: { $names }
table-note-bot = ربات
table-note-host = میزبان
table-note-away = غایب
table-note-bot-plays = ربات بازی می‌کند
table-note-help = { $help ->
    [off] بدون کمک
    [talk] مربی کامل
   *[warn] با هشدار
}
table-sit = { $taken ->
    [true] تعویض جا
   *[false] اینجا می‌نشینم
}
table-sit-label = { $taken ->
    [true] تعویض جا با { $name }
   *[false] اینجا می‌نشینم، به جای { $name }
}
table-stand-up = فقط تماشا
table-take-seat = بازی به جای { $bot }
table-ask-for-seat = شما تماشا می‌کنید. میزبان می‌تواند به شما جا بدهد.
table-seat-taken = یک نفر همین حالا آنجا نشست.
table-seats-fixed = ورق‌ها پخش شده، پس هر کس سر جای خودش می‌ماند.
table-player-left = آن بازیکن رفته است.

## The host

table-invite = دیگران را دعوت کنید
table-qr = کد کیوآر برای ورود به این میز
table-bots = ربات‌ها
table-help-for = کمک برای { $name }
table-help-is = { $help ->
    [off] هیچ
    [talk] مربی کامل
   *[warn] هشدار
}
table-face-up = بازی با ورق‌های رو
table-face-up-about = در { play-deal-word } اول، همه ورق‌های همدیگر را می‌بینند.
table-settings-are = { $match ->
    [true] این میز یک مسابقهٔ کامل بازی می‌کند.
   *[false] این میز هر بار یک { play-deal-word } بازی می‌کند.
}{ $face_up ->
    [true] {" "}بازی با ورق‌های رو شروع می‌شود.
   *[false] {""}
}
table-waiting-to-start = منتظریم { $name } بازی را شروع کند.
table-nobody-seated = اول باید یک نفر سر میز بنشیند.
table-more = تنظیمات میز
table-lock = قفل کردن میز
table-to-bot = ربات به جای { $name } بازی کند
table-from-bot = { $name } دوباره خودش بازی کند
table-give-seat = { $name } به جای { $bot } بنشیند
table-remove = حذف { $name }
table-remove-warning = { $name } از میز می‌رود و ربات جای خالی را می‌گیرد.
table-remove-yes = بله، { $name } حذف شود
table-have-left = یک نفر از میز رفت.
table-latecomer = { $name } آمده و تماشا می‌کند. از تنظیمات میز، در منو، می‌توانید به او جا بدهید.
table-game-ended = میزبان آن بازی را تمام کرد. دوباره جای خود را انتخاب کنید.
table-new-host = { $own ->
    [true] حالا شما میزبان هستید.
   *[false] حالا { $name } میزبان است.
}
table-not-host = این کار فقط از میزبان برمی‌آید.
table-back-again = برگشته است، پس لازم نیست.
table-pause = ربات به جای من بازی کند
table-resume = دوباره خودم بازی می‌کنم
table-end = عوض کردن یارها یا پایان این بازی
table-end-warning = همه به انتخاب جا برمی‌گردند و امتیازها پاک می‌شود.
table-end-yes = بله، تمام شود
table-leave = ترک میز
table-leave-warning = { $last ->
    [true] شما آخرین نفر هستید، پس میز بسته می‌شود.
   *[false] دیگران بازی را ادامه می‌دهند و ربات جای خالی را می‌گیرد.
}
table-leave-yes = بله، می‌روم
table-to-class = بازگشت به کلاس

## One device, passed around

device-title = بازی با یک دستگاه
device-about = آن را به نوبت به هم بدهید. هر کس فقط ورق‌های خودش را می‌بیند.
device-open-about = هر نام روی این دستگاه پیشرفت خودش را دارد.{ $bots ->
    [true] { " " }ربات جای خالی را می‌گیرد.
   *[false] { "" }
}{ $teams ->
    [true] { " " }بازیکن‌های ۱ و ۳ یار هم‌اند.
   *[false] { "" }
}
device-your-name = بازیکن ۱ (شما)
device-their-name = نام او
device-needs-two = حداقل دو نام بنویسید. برای بازی تک‌نفره به صفحهٔ بازی بروید.
device-add = افزودن بازیکن روی این دستگاه
device-add-about = از آن پس دستگاه را به هم می‌دهید. اگر گوشی کسی خاموش شده است، میزبان نام مستعارش را اینجا بنویسد تا بازی را ادامه بدهد.
device-only-host = فقط دستگاه میزبان می‌تواند جای ⁨{ $name }⁩ را بگیرد. میزبان { $host } است.
device-note = { $own ->
    [true] همین دستگاه
   *[false] دستگاه مشترک
}
device-sit = { $taken ->
    [true] تعویض با { $name }
   *[false] { $name } اینجا
}
device-pass-to = دستگاه را به { $name } بدهید، بعد دکمه را بزنید.
device-show = من { $name } هستم
device-hide = پنهان کن
device-undo = پس گرفتن حرکت { $name }
device-review = تحلیل برای { $name }

## The shared screen

table-screen = صفحهٔ مشترک
table-screen-about = تلویزیون یا تبلت می‌تواند میز را نشان بدهد، بدون ورق‌های بازیکنان. اگر خاموشش کنید، لینکش برای همیشه از کار می‌افتد.
table-screen-open = باز کردن صفحه
table-screen-copy = کپی لینک آن
table-screen-qr = کد کیوآر صفحهٔ مشترک
table-screen-waiting = ورق‌ها که پخش شود، بازی اینجا دیده می‌شود.
table-screen-withdrawn = این لینک میزی را نشان نمی‌دهد. شاید میزبان خاموشش کرده یا میز بسته شده است.

## In play

table-your-turn = نوبت شماست
table-turn = نوبت { $name } است.
table-turn-away = نوبت { $name } است، ولی غایب است.
table-open-hand = ورق‌های بازیکن دیگر
table-stopped = معلمتان این نوبت بازی را تمام کرد.
table-on-break = همه در استراحت‌اند، پس میز منتظر می‌ماند.
table-round-over = این نوبت بازی تمام شده و نمی‌شود میزی به آن اضافه کرد.
table-moved-on = میز درست پیش از ضربهٔ شما عوض شد، پس حساب نشد. حالا وضع این است.
table-ask-back = درخواست پس گرفتن حرکتم
table-asks-back = { $own ->
    [true] خواسته‌اید آخرین حرکتتان را پس بگیرید.
   *[false] { $name } می‌خواهد آخرین حرکتش را پس بگیرد. حرکت‌های بعد از آن هم برمی‌گردد.
}
table-agree = قبول
table-disagree = ادامه بدهیم
table-never-mind = لغو درخواست
table-waiting-for = منتظر { $names } هستیم.
table-take-back-first = یک نفر خواسته حرکتش را پس بگیرد. اول به او جواب بدهید.
table-too-late-to-ask = آن حرکت را دیگر نمی‌شود پس گرفت.
table-taken-back = حرکت برگردانده شد.
table-not-taken-back = همه قبول نکردند، پس حرکت سر جایش می‌ماند.

## After a deal

table-deal-now = پخش ورق بدون انتظار
table-change-seats = تغییر جاها یا تنظیمات
table-review-held = میزهای دیگر همین ورق‌ها را دارند، پس تحلیل شما وقتی باز می‌شود که همه تمام کرده باشند.
table-no-review = شما آن دور را بازی نکرده‌اید، پس تحلیلی از آن ندارید.
table-play-goes-on = { $due ->
    [true] نوبت شماست. بازگشت به میز
   *[false] ورق‌ها پخش شد. بازگشت به میز
}

## Twins of other messages, with names in place of "left", "we" and "you". See matches/names.py.

watched-play-score = { $side0 }: { $us }، { $side1 }: { $them } (تا { $target })
watched-play-deal-over = { $winner ->
    [0] { $side0 } این { play-deal-word } را برد!
    [1] { $side1 } این { play-deal-word } را برد!
    [2] { $side2 } این { play-deal-word } را برد!
   *[nobody] این { play-deal-word } مساوی شد.
}
watched-play-match-over = { $winner ->
    [0] { $side0 }
    [1] { $side1 }
   *[2] { $side2 }
} مسابقه را برد!
named-play-match-over = { $won ->
    [true] مسابقه را بردید!
   *[false] { watched-play-match-over }
}
watched-play-match-score = { $others_n ->
    [1] حالا در مسابقه امتیاز { $side0 } { $us } است و امتیاز { $side1 } { $others }.
   *[other] حالا در مسابقه امتیاز { $side0 } { $us } است و امتیاز { $side1 } و { $side2 } به ترتیب { $others }.
}

named-play-zandari-score = امتیاز: شما { $you }، { $side1 }: { $left }، { $side2 }: { $right }؛ تا { $target }
watched-play-zandari-score = { $side0 }: { $you }، { $side1 }: { $left }، { $side2 }: { $right }؛ تا { $target }
named-points-three-sides = شما { $you }، { $side1 }: { $left }، { $side2 }: { $right }
watched-points-three-sides = { $side0 }: { $you }، { $side1 }: { $left }، { $side2 }: { $right }
watched-points-two-sides = { $side0 }: { $us }، { $side1 }: { $them }
named-zandari-side = { $side ->
    [us] ما
    [them] حریف
    [you] شما
    [left] { $side1 }
   *[right] { $side2 }
}
named-zandari-for-side = { $side ->
    [us] ما
    [them] حریف
    [you] شما
    [left] { $side1 }
   *[right] { $side2 }
}
watched-zandari-side = { $side ->
    [us] { $side0 }
    [you] { $side0 }
    [them] { $side1 }
    [left] { $side1 }
   *[right] { $side2 }
}
watched-zandari-for-side = { watched-zandari-side }

watched-play-pedro-contract = تعهد { $team }: { $bid }
watched-play-pedro-taken = این دور: { $side0 }: { $us }، { $side1 }: { $them }
watched-play-pedro-draws = ورق‌های همه کامل می‌شود.
watched-play-pedro-others-draw = ورق‌های همه کامل می‌شود.
watched-play-pedro-two-stays = امتیاز { $card } مال { $team } است: دولوی حکم برای تیمی حساب می‌شود که آن را بازی کرده.
watched-play-pedro-took = امتیاز { $team }: { $points }
watched-play-pedro-headline = { $made ->
    [true] { $team } تعهدش را آورد!
   *[false] { $team } تعهدش را نیاورد.
}
watched-play-pedro-points = { $cards } به { $team } رسید: روی هم { $total } امتیاز.
watched-play-pedro-made = { $team } تعهد { $need } داشت و { $taken } امتیاز گرفت، پس هر { $taken } امتیاز را می‌نویسد.
watched-play-pedro-set = { $team } تعهد { $need } داشت و فقط { $taken } امتیاز گرفت، پس { $points } امتیاز از دست می‌دهد.
watched-play-pedro-bonus = همهٔ امتیازها به { $team } رسید، و سر این میز تعهد { $bid } در این حالت { $points } امتیاز دارد.
watched-play-pedro-defended = { $team } تعهدی نداشت، پس هر چه گرفته می‌نویسد: { $points }.
watched-play-pedro-set-difference = { $team } تعهد { $need } را نیاورد. سر این میز { $rivals } آن را به امتیاز خودش اضافه می‌کند و { $points } می‌نویسد.
watched-play-pedro-made-difference = تعهد { $need } آورده شد. این میز فقط اختلاف را می‌نویسد، پس { $points ->
    [0] به کسی امتیازی نمی‌رسد.
   *[other] { $points } امتیاز به { $team } می‌رسد.
}
watched-play-pedro-total = در این دور: { $side0 }: { $us }، { $side1 }: { $them }.
watched-play-pedro-went-out = هر دو تیم دور را { $close } شروع کردند، پس آوردن تعهد بازی را به سود { $team } تمام می‌کند.
watched-play-pedro-won-by-bidding = { $team } تعهدش را آورد و { $target } یا بیشتر دارد، پس برنده است.
watched-play-pedro-target-reached = { $both ->
    [true] هر دو تیم به { $target } رسیدند، و چون تعهد با { $team } بود، مسابقه را می‌برد.
   *[false] { $team } به { $target } رسید و مسابقه را می‌برد.
}
watched-game-goes-to = برای «گیم» شمارش { $side0 } { $ours } است و شمارش { $side1 } { $theirs }: { $side ->
    [us] یک امتیاز برای { $side0 }.
    [them] یک امتیاز برای { $side1 }.
   *[nobody] مساوی است و به کسی نمی‌رسد.
}
watched-award-goes-to = { $name ->
    [high] «بالا» { $card } است:
    [low] «پایین» { $card } است:
   *[other] { $card } یعنی
} { $points } امتیاز برای { $side ->
    [us] { $side0 }
   *[them] { $side1 }
}.
