## Entering a deal from memory. `$who` is a seat's name, and `$you` is true for the learner.

notes-title = وارد کردن یک دور از حافظه
notes-tile = با ورق واقعی بازی کرده‌اید؟ ببینید چه باید بازی می‌کردید.
notes-resume = از همان‌جا ادامه بدهید
notes-replaces = آنچه دفعهٔ پیش وارد کردید مانده است. شروع دوباره جایش را می‌گیرد.
notes-another = وارد کردن یک دور دیگر
notes-about = ورق‌های خودتان و آنچه بازی شد را وارد کنید. هر جا خواستید می‌توانید دست نگه دارید.
notes-ask-dealer = چه کسی ورق داد؟
notes-ask-hand = روی { $count } ورقی که به شما رسید بزنید.
notes-ask-table = روی چهار ورقی که اول روی میز بود بزنید.
notes-ask-jacks = هنگام کوپ، سربازی رو شد؟
notes-no-jack = سربازی رو نشد
notes-ask-bottom = کدام ورق از زیر مخزن نشان داده شد؟
notes-ask-card = { $you ->
    [true] کدام ورق را بازی کردید؟
   *[false] { $who } کدام ورق را بازی کرد؟
}
notes-ask-capture = روی ورق‌هایی که { $card } برداشت بزنید.
notes-ask-call = { $you ->
    [true] شما چه خواندید؟
   *[false] { $who } چه خواند؟
}
notes-or-trumps = { $question } اگر کسی بالاتر نخواند، خال حکم را بزنید.
notes-ask-suit = { $you ->
    [true] کدام خال را حکم کردید؟
   *[false] { $who } کدام خال را حکم کرد؟
}
notes-our-cards = { $what ->
    [discarded] ورق‌هایی که کنار گذاشتید
    [took_back] ورق‌هایی که پس گرفتید
    [trimmed] ورق‌های اضافه‌ای که کنار گذاشتید
   *[drew] ورق‌هایی که کشیدید یا از مخزن برداشتید
}
notes-ask-ours = روی { notes-our-cards } بزنید.
notes-ask-count = { $who } چند ورق { $robbed ->
    [true] از مخزن برداشت؟
   *[false] کشید؟
}
notes-ask-stock = کدام ورق‌ها را در مخزن باقی گذاشتید؟
notes-ask-burial = اول روی ورقی که بازی شد بزنید، بعد روی ورق‌هایی که زیرش چال شد.
notes-buried-too = با ورق چال‌شده
notes-forgot = یادم نیست
notes-mark = { $mark ->
    [low_trump] حکم کوچک
    [no_trump] غیرحکم
   *[any] فراموش‌شده
}
notes-some-card = (؟)
notes-ask-winner = آن دست را چه کسی برد؟
notes-ask-its-capture = روی ورق‌هایی که برداشت بزنید.
notes-ask-what-it-took = چه برداشت؟
notes-took-nothing = چیزی برنداشت
notes-took-forgotten = { $count } ورق فراموش‌شده را برداشت
notes-forced = راه دیگری نداشتید.
notes-enough = برای تحلیل بس است. بقیه اختیاری است.
notes-so-far = تا اینجا
notes-so-far-about = برای اصلاح هر مورد، رویش بزنید.
notes-part = { $name ->
    [hand] ورق‌های پخش‌شده
    [discarded] کنارگذاشته
    [took_back] پس‌گرفته
    [trimmed] ورق‌های اضافه
    [drew] ورق‌های کشیده
    [stock] مانده در مخزن
    [table] میز اول
    [jacks] سربازهای کوپ
    [bottom] ورق زیرین
    [draws] تعداد کشیدهٔ دیگران
   *[bids] خواندن
}
notes-part-trick = دست { $number }
notes-part-round = بازی پخش { $number }
notes-ask-instead = به جای { $card } کدام ورق بود؟
notes-correcting = در حال اصلاح { $was } ({ $part }).
notes-keep = همان که بود بماند
notes-corrected = اصلاح شد.
notes-swapped = اصلاح شد: جای { $cards } عوض شد.
notes-cuts = با این تغییر، «{ $part }» دیگر جور نیست و باید از آنجا دوباره وارد کنید.
notes-cut = تغییر بده و از همان‌جا ادامه بده
notes-these = { $count ->
    [0] هیچ ورقی
   *[other] همین { $count } ورق
}
notes-undo = یک گام به عقب
notes-review = { $over ->
    [true] تحلیل
   *[false] تحلیل تا اینجا
}
notes-all-there = شرح دور برای تحلیل آماده است.
notes-score = امتیازها پیش از این دور، اول ما
notes-as-text = نوشتن یا اصلاح به صورت متن
notes-text = شرح دور، در هر خط یک مورد
notes-check = بررسی
notes-example = یک نمونه به صورت متن
notes-example-about = شما نفر ۱ هستید و شماره‌ها ساعت‌گرد پیش می‌رود. { $game ->
    [pedro] هر دست با ورق شروع‌کننده آغاز می‌شود. اگر یادتان نیست دیگران چند ورق کشیدند، آن خط‌ها را ننویسید.
   *[other] ورق‌های تازهٔ خودتان را هر بار که پخش می‌شود بنویسید. «⁨takes⁩» فقط وقتی لازم است که بیش از یک راه برای برداشتن بوده.
}
notes-example-use = امتحان این نمونه
notes-back = بازگشت به آنچه وارد کردم
notes-step = دیدن حرکت به حرکت
notes-no-hindsight = فقط بخشی از ورق‌ها معلوم است، پس ورق‌های دیگران رو نمی‌شود و شانس هم سنجیده نمی‌شود.
notes-no-decisions = شرح دور پیش از نخستین تصمیم شما تمام می‌شود.
notes-without-draws = معلوم نیست هر بازیکن چند ورق کشید، پس مربی آن را به حساب نمی‌آورد.
notes-without-stock = غارت مخزن شما سنجیده نمی‌شود، چون معلوم نیست از میان کدام ورق‌ها انتخاب کردید.
notes-left-out = سنجیده نشد
notes-grade-depends = به ورق‌هایی که یادتان نیست بستگی دارد: با بعضی «{ $one }» است و با بعضی «{ $other }».
notes-too-close = آن‌قدر به ارزیابی دیگری نزدیک است که یک ورق فراموش‌شده می‌تواند آن را عوض کند.
notes-too-many-ways = از ورق‌های پیش از آن، تعداد زیادی فراموش شده است.
notes-maybe-forced = با بعضی از ورق‌هایی که یادتان نیست، راه دیگری نداشتید.
notes-stand-ins = اینجا به جای آنچه یادتان نیست { $cards } فرض شده است. با ورق‌های دیگر هم ارزیابی همین است.

## A record that cannot be true

notes-cannot-open = فایل باز نمی‌شود: ⁨{ $cause }⁩.
notes-whose = این خط شمارهٔ بازیکن می‌خواهد، مانند «⁦{ $example }⁩».
notes-which-seat = «⁨{ $name }⁩» می‌تواند نفر { $seats } باشد. به جای نام، شمارهٔ بازیکن را بنویسید، مانند «⁦{ $example }⁩».
notes-trick-size = این دست { $count } ورق دارد، ولی پیش از شروع دست بعد باید { $size } ورق داشته باشد.
notes-pack-or-hands = خط «⁨pack⁩» جای همهٔ ورق‌ها را معلوم می‌کند. یا آن را بنویسید یا ورق‌های بازیکنان را.
notes-hand-size = اینجا هر بازیکن { $size } ورق می‌گیرد، ولی { $count } ورق آمده است.
notes-hand-lacks = طبق خط { $line }، { $card } هم باید میان این ورق‌ها باشد.
notes-no-more-hands = این بازیکن همهٔ ورق‌هایش را گرفته است.
notes-table = میز با { $count } ورق شروع می‌شود که هیچ‌کدام سرباز نیست. سربازهای روشده هنگام کوپ را در خط «⁨jacks⁩» بنویسید.
notes-not-jacks = اینجا فقط جای سرباز است، نه { $cards }.
notes-bottom-is-jack = { $card } هنگام کوپ زیر مخزن رفت، پس ورق زیرین همان است.
notes-elsewhere = { $card } نمی‌تواند اینجا باشد: طبق خط { $line } جای دیگری است.
notes-played-before = { $card } پیش‌تر در خط { $line } بازی شده است.
notes-holder = { $seat ->
    [1] شما
   *[other] نفر { $seat }
}
notes-not-held = { $card } میان ورق‌های { notes-holder } نبود.
notes-need-hand = ورق‌های خودتان در اینجا معلوم نیست. آن‌ها را پیش از این خط و پس از «⁦hand 1:⁩» بنویسید.
notes-need-ours = { notes-our-cards } برای تحلیل لازم است. آن‌ها را پس از «⁦{ $example }⁩» بنویسید.
notes-which-capture = { $card } می‌توانست { $ways } را بردارد. بنویسید کدام، مانند «⁦{ $example }⁩».
notes-disagrees = این با خط { $line } نمی‌خواند.
notes-draw-size = با { $kept } ورق نگه‌داشته، سهم { notes-holder } { $due } ورق است، نه { $drew }.
notes-no-burial = چال کردن فقط در دست اول است، آن هم اگر قانون‌ها چال کردن داشته باشد.
notes-revoke = این یعنی رد نادرست: وقتی دست با { $lead } شروع شد، { $held } میان ورق‌های { notes-holder } بود، ولی { $card } بازی شد (خط { $line }).
notes-wrong-lead = اینجا دست اول باید با حکم شروع شود، ولی { $held } میان ورق‌های { notes-holder } بود و دست با { $card } شروع شد (خط { $line }).
notes-draws-misfit = هیچ پخشی با این ورق‌ها و کشیدن‌ها جور نیست. ورق‌های نگه‌داشته و تعداد ورق‌های کشیدهٔ هر بازیکن را بررسی کنید.
notes-nothing-fits = در هیچ پخشی { $card } نمی‌تواند اینجا ورق { notes-holder } باشد. کشیدن‌ها و ورق‌های پیشین را بررسی کنید.{ $out_n ->
    [0] {""}
   *[other] {" "}حکم‌هایی که هنوز نیامده: { $out }.{ $buries ->
        [true] {" "}در دست اول حکمی چال شد؟ آن را مانند «⁦AS over 4S⁩» بنویسید.
       *[false] {""}
    }
}
notes-own-card = فقط ورق دیگران را می‌شود فراموش‌شده گذاشت.
notes-doubtful-card = «⁦{ $text }⁩» می‌تواند یک ورق مشکوک باشد، یا یک ورق و یک ورق فراموش‌شده. خود ورق یا «⁦?⁩» را بنویسید، و میان دو ورق فاصله بگذارید.
notes-who-won = دست آخر را نفر { $seats } می‌توانست ببرد. در خط پس از آن بنویسید کدام، مانند «⁦{ $example }⁩».
notes-winner-too-soon = برنده پس از ورق چهارم دست نوشته می‌شود.
notes-say-what-it-took = یک ورق فراموش‌شده روی میز است، پس بنویسید { $card } چه برداشت، مانند «⁦{ $none }⁩» یا «⁦{ $one }⁩».
notes-most-lying = حداکثر { $most } ورق فراموش‌شده می‌تواند هم‌زمان روی میز باشد.
notes-blanks-misfit = ورق‌های فراموش‌شده هر چه بوده باشند، این شدنی نیست.
notes-blanks-too-many = ورق‌های فراموش‌شده بیش از آن است که پخشی جور پیدا شود. یکی دو تا از آن‌ها را مشخص کنید.
notes-misfit = با بقیهٔ آنچه وارد کردید نمی‌خواند.
notes-table-tapped = سرباز اول روی میز نمی‌ماند. پرسش بعدی دربارهٔ سرباز هنگام کوپ است.
notes-elsewhere-tapped = { $card } را پیش‌تر در «{ $part }» وارد کرده‌اید.
notes-played-before-tapped = { $card } پیش‌تر بازی شده است: «{ $part }» را ببینید.
notes-hand-lacks-tapped = { $card } هم باید میان این ورق‌ها باشد: «{ $part }» را ببینید.
notes-not-held-tapped = { $card } میان ورق‌های { $you ->
    [true] شما
   *[false] { $who }
} نبود.
notes-draw-size-tapped = با { $kept } ورق نگه‌داشته، سهم { $you ->
    [true] شما
   *[false] { $who }
} { $due } ورق است، نه { $drew }.
notes-revoke-tapped = این یعنی رد نادرست: وقتی دست با { $lead } شروع شد، { $held } میان ورق‌های { $you ->
    [true] شما
   *[false] { $who }
} بود، ولی { $card } بازی شد.
notes-wrong-lead-tapped = اینجا دست اول باید با حکم شروع شود، ولی { $held } میان ورق‌های { $you ->
    [true] شما
   *[false] { $who }
} بود و دست با { $card } شروع شد.
notes-nothing-fits-tapped = در هیچ پخشی { $card } نمی‌تواند اینجا ورق { $you ->
    [true] شما
   *[false] { $who }
} باشد. کشیدن‌ها و ورق‌های پیشین را بررسی کنید.{ $out_n ->
    [0] {""}
   *[other] {" "}حکم‌هایی که هنوز نیامده: { $out }.{ $buries ->
        [true] {" "}اگر حکمی چال شده، ورق رویی را در دست اول اصلاح کنید.
       *[false] {""}
    }
}

## What if?

what-if = اگر جور دیگری بود؟
what-if-try = امتحان حرکتی دیگر
what-if-on = ادامهٔ بازی از اینجا
what-if-on-short = ادامهٔ بازی
what-if-expert = راه استاد
what-if-expert-deal = استاد با ورق‌های من چه می‌کند؟
what-if-again = بازی دوباره با همین ورق‌ها
what-if-challenge = کپی لینک چالش برای یک دوست
what-if-challenge-note = این لینک همین ورق‌ها را به دوستتان می‌دهد، بی‌آنکه از پیش نشانشان دهد.
what-if-made-up = ورق‌هایی که وارد نکرده‌اید ساختگی‌اند و طوری پخش شده‌اند که با دیده‌های شما جور باشد.
what-if-back = بازگشت به تحلیل
what-if-try-about = در بازی: { $move }{ $ours ->
    [true] {""}
   *[false] {" "}حالا شما جای او نشسته‌اید.
}
what-if-another = حرکتی دیگر
what-if-value = اختلاف امتیاز با این حرکت به طور میانگین { $tried } است{ $same ->
    [true] . این همان حرکتی است که بازی شد.
   *[false] {" "}و با حرکتی که بازی شد { $made }.
}
what-if-chance = شانس بردن مسابقه پس از این حرکت { $tried }٪ است{ $same ->
    [true] . این همان حرکتی است که بازی شد.
   *[false] {" "}و پس از حرکتی که بازی شد { $made }٪.
}
what-if-on-about = بازی را از پیش از حرکت { $number } با ربات‌ها ادامه می‌دهید.
what-if-on-after = بازی را پس از این حرکت با ربات‌ها ادامه می‌دهید: { $move }
what-if-seat = ورق‌های چه کسی را برمی‌دارید؟
what-if-own-seat = خودم
what-if-start = { $replacing ->
    [true] پایان بازی‌ام و شروع این یکی
   *[false] شروع بازی
}
what-if-result = { $others_n ->
    [1] ما { $us }، حریف { $others }
   *[other] شما { $us }، دیگران { $others }
}
what-if-compared = نتیجه‌ای که باید از آن بهتر شوید: { $before }. نتیجهٔ حالای شما: { $now }.
what-if-challenge-title = یک چالش: این دور را بازی کنید
what-if-challenge-about = همان ورق‌های دوستتان را می‌گیرید و با ربات‌ها بازی می‌کنید.
what-if-same-bots = سطح ربات‌ها هم همان است که دوستتان داشت: { $level }.
what-if-to-beat = نتیجه‌ای که باید از آن بهتر شوید: { $result }.
what-if-who = بازیکن
what-if-points = امتیاز
what-if-by-you = شما
what-if-by-expert = استاد
what-if-same-moves = استاد همان حرکت‌های شما را می‌کند.
what-if-first-change = نخستین تفاوت در حرکت { $number } است. در بازی: { $ours } راه استاد: { $its }
what-if-expert-about = استاد از حرکت { $number } جای شما می‌نشیند و فقط ورق‌های شما را می‌بیند. پس از نخستین تفاوت، ربات‌ها جای دیگران بازی می‌کنند. در یک دور تنها، بازی بهتر هم ممکن است امتیاز کمتری بیاورد.
what-if-expert-steps = دیدن حرکت به حرکت بازی او

## Ask: which card is best?

slot-trick-1 = دست تمام‌شدهٔ ۱، اول ورق شروع
slot-trick-2 = دست تمام‌شدهٔ ۲
slot-trick-3 = دست تمام‌شدهٔ ۳
slot-trick-4 = دست تمام‌شدهٔ ۴
slot-trick-5 = دست تمام‌شدهٔ ۵
slot-trick-6 = دست تمام‌شدهٔ ۶
slot-dealer = پخش‌کننده
slot-drew = تعداد ورق‌های کشیده، اگر معلوم است: شما، چپ، یار، راست
value-you = شما
value-left = چپ
value-partner = یار
value-right = راست
