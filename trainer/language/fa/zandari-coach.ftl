## The questions and their themes

ask-zandari-best-capture = بهترین حرکتم چیست؟
ask-zandari-endgame = ورق‌های آخر را چطور بازی کنم؟

theme-zandari-best-capture = بهترین حرکت
theme-zandari-best-capture-about = چند حرکت مجاز است. پرسودترین را پیدا کنید.
theme-zandari-point-cards = بردن ورق‌های امتیازی
theme-zandari-point-cards-about = ⁦2♣⁩ و ⁦10♦⁩ را سالم به کپه‌تان برسانید.
theme-zandari-jack-timing = وقتِ سرباز
theme-zandari-jack-timing-about = برای زمین پربار نگهش دارید، ولی زیادی صبر نکنید.
theme-zandari-guard-the-points = امتیاز مفت ندهید
theme-zandari-guard-the-points-about = تا ⁦10♦⁩ و ⁦2♣⁩ نیامده‌اند، خطرشان را بسنجید.
theme-zandari-look-ahead = آنچه جا می‌گذارید
theme-zandari-look-ahead-about = برای حریف کم بگذارید، و برای ورق بعدی خودتان چیزی.
theme-zandari-endgame = پخش آخر
theme-zandari-endgame-about = همهٔ ورق‌ها معلوم است. تا آخر حساب کنید.
theme-zandari-last-capture = آخرین برداشت
theme-zandari-last-capture-about = آخرین برداشت را بکنید تا بقیهٔ زمین مال شما شود.

slot-zandari-coach-their-hand = ورق‌های حریف
slot-zandari-coach-left-hand = ورق‌های نفر چپ
slot-zandari-coach-partner-hand = ورق‌های یارتان
slot-zandari-coach-right-hand = ورق‌های نفر راست
slot-zandari-coach-our-pile = کپهٔ شما
slot-zandari-coach-their-pile = کپهٔ حریف
slot-zandari-coach-left-pile = کپهٔ نفر چپ
slot-zandari-coach-right-pile = کپهٔ نفر راست
slot-zandari-coach-last-capture = آخرین برداشت با که بود

## On the table

zandari-coach-best-capture-prompt = بهترین حرکتتان چیست؟ روی ورق خودتان و هر چه برمی‌دارد بزنید.
zandari-coach-endgame-prompt = { $players ->
    [3] این‌ها ورق‌های آخر است. فرض کنید هر دو نفر دیگر علیه شما بازی می‌کنند.
    [4] این‌ها ورق‌های آخر است. بعد از شما نوبت نفر چپ است، بعد یارتان و بعد نفر راست.
   *[other] این‌ها ورق‌های آخر است.
} بهترین حرکت را پیدا کنید: روی ورق خودتان و هر چه برمی‌دارد بزنید.
zandari-coach-whose-pile = { $whose ->
    [us] کپهٔ شما
    [left] کپهٔ نفر چپ
    [right] کپهٔ نفر راست
   *[them] کپهٔ حریف
}
zandari-coach-pile = { zandari-coach-whose-pile }: { $cards } ورق، { $clubs } گشنیز
zandari-coach-pile-with = { zandari-coach-pile }، با { $held }
zandari-coach-last-capture = { $whose ->
    [us] آخرین برداشت با شما بود
    [left] آخرین برداشت با نفر چپ بود
    [right] آخرین برداشت با نفر راست بود
   *[them] آخرین برداشت با حریف بود
}
zandari-coach-you-dealt = شما پخش کرده‌اید
zandari-coach-your-place = شما نفر { $place } از { $players } هستید؛ پخش‌کننده نفر آخر است
zandari-coach-earlier = پیش‌تر در همین پخش: { $moves }
zandari-coach-then = { $first } { $then }
zandari-coach-holds = { $whose ->
    [next] نفر بعدی { $cards } را دارد
    [partner] یارتان { $cards } را دارد
   *[opponent] یکی از حریف‌ها { $cards } را دارد
}
zandari-coach-bottom = زیر مخزن: { $cards }

## Verdicts

# A noun phrase, so that it fits the three sentences below.
zandari-coach-move = { $count ->
    [0] زمین گذاشتن { $card }
   *[other] برداشتن { $takes } با { $card }
}
zandari-coach-move-short = { $count ->
    [0] { $card } می‌ماند
   *[other] برداشتن { $takes } با { $card }
}
zandari-coach-best-is = بهترین حرکت، { $move } است.
zandari-coach-better-is = { $move } بهتر است.
zandari-coach-as-good = فرقش کم است، ولی { $move } کمی بهتر است.
zandari-coach-only-move = حرکت دیگری ندارید.
zandari-coach-all-close = اینجا حرکت‌هایتان فرق چندانی با هم ندارند.
zandari-coach-all-equal = اینجا همهٔ حرکت‌ها به یک نتیجه می‌رسند.
zandari-coach-score = { $theirs_n ->
    [1] { $ours } برای شما و { $theirs } برای حریف
   *[other] { $ours } برای شما، در برابر { $theirs } برای دیگران
}
zandari-coach-prize = { $prize ->
    [cards] بیشترین ورق
   *[clubs] بیشترین گشنیز
}
zandari-coach-rank = { $rank ->
    [14] آس
    [11] سرباز
    [12] بی‌بی
    [13] شاه
   *[other] { $rank }
}

zandari-coach-we-win = { $prize } به { $team ->
    [true] طرف شما
   *[false] شما
} می‌رسد
zandari-coach-figures = { $deals ->
    [0] هر حرکت، با بهترین بازی تا آخر
   *[other] هر حرکت، آزموده روی { $deals } چینش از ورق‌های دیده‌نشده
}
zandari-coach-column-move = حرکت
zandari-coach-column-lead = { $sides ->
    [3] امتیاز شما منهای میانگین دیگران
   *[other] امتیاز شما منهای حریف
}
zandari-coach-column-grade = ارزیابی

## Show me: one deal after each of two moves

zandari-coach-step-takes = { $whose ->
    [us] شما
    [left] نفر چپ
    [right] نفر راست
    [partner] یارتان
    [teammate] یکی از یارها
    [opponent] یکی از حریف‌ها
   *[them] حریف
} { $takes } را با { $card } { $whose ->
    [us] برمی‌دارید.
   *[other] برمی‌دارد.
}
zandari-coach-step-stays = { $whose ->
    [us] شما
    [left] نفر چپ
    [right] نفر راست
    [partner] یارتان
    [teammate] یکی از یارها
    [opponent] یکی از حریف‌ها
   *[them] حریف
} { $card } را زمین { $whose ->
    [us] می‌گذارید.
   *[other] می‌گذارد.
}
zandari-coach-show-suppose = این یکی از حالت‌های معمولی است که کار خراب می‌شود. فرض کنید ورق‌ها این‌طور باشند. { $step }
zandari-coach-show-best = حالا بهترین حرکت، با همان ورق‌ها. { $step }
zandari-coach-show-dealt = ورق‌های تازه پخش می‌شود. { $step }
zandari-coach-show-leftovers = { $whose ->
    [us] آخرین برداشت با طرف شما بود، پس { $rest } به شما می‌رسد.
    [left] آخرین برداشت با نفر چپ بود، پس { $rest } به او می‌رسد.
    [right] آخرین برداشت با نفر راست بود، پس { $rest } به او می‌رسد.
   *[them] آخرین برداشت با حریف بود، پس { $rest } به او می‌رسد.
} { $end }
zandari-coach-show-tally = برداشت طرف شما در این حرکت‌ها: { $ours }. برداشت حریف: { $theirs }.
zandari-coach-haul = { $cards ->
    [0] هیچ
   *[other] { $cards } ورق ({ $clubs ->
        [0] بدون گشنیز
       *[other] { $clubs } گشنیز
    })
}{ $held_n ->
    [0] {""}
   *[other] ، از جمله { $held }
}
zandari-coach-step-end = نتیجهٔ دور: { $score }.

## Positions that cannot be

zandari-coach-not-a-move = حرکت را با ورق و آنچه برمی‌دارد بنویسید، مثل ⁦{"{"}card: 7H, takes: 3S 4D{"}"}⁩.
zandari-coach-two-of-each = { $name ->
    [hands] «⁨{ $name }⁩» دو، سه یا چهار عضو می‌خواهد: اول مال شما، بعد بقیه در جهت عقربه‌های ساعت.
   *[piles] «⁨{ $name }⁩» برای هر طرف یک عضو می‌خواهد، اول مال شما: با سه بازیکن سه تا، وگرنه دو تا.
}
zandari-coach-uneven-hands = در نوبت شما، بقیه به اندازهٔ شما ورق دارند، یا اگر در این نوبت بازی کرده باشند یکی کمتر. اینجا شما { $ours } ورق دارید و بقیه { $theirs } ورق.
zandari-coach-cards-missing = زمین، ورق‌های بازیکنان و کپه‌ها باید روی هم ۵۲ ورق باشند. { $count ->
    [1] { $some } کم است.
   *[other] { $count } ورق کم است، از جمله { $some }.
}
zandari-coach-too-many-piles = هر طرف یک کپه دارد، پس حداکثر { $most } کپه ممکن است.
zandari-coach-no-third-side = «⁦right⁩» فقط برای بازی سه‌نفره است. بنویسید «⁦us⁩» یا «⁦them⁩».
zandari-coach-no-such-seat = با { $players } بازیکن، جای بازیکن عددی است از ۱ (نفر اول) تا { $players } (پخش‌کننده).
zandari-coach-no-such-stock = با { $players } بازیکن، مخزن { $known } ورق دارد.
zandari-coach-no-such-turn = این تعدادها با هیچ نوبتی از یک دور جور نیست: { $held } ورق نزد شما، و { $played } ورق روی زمین و در کپه‌ها. ورق‌ها را بررسی کنید، و اگر جای بازیکن و مخزن را نوشته‌اید، آن‌ها را هم.
zandari-coach-bottom-too-many = مخزن { $stock } ورق دارد، یعنی کمتر از آنچه برای زیرش نوشته‌اید.
zandari-coach-shown-too-many = در «⁦shown⁩» ورق‌ها یا بازیکنانی بیش از آنچه سر میز هست آمده.
zandari-coach-not-moves = حرکت‌های قبلی را در فهرستی با حداکثر { $most } عضو بنویسید، مثل ⁦[8S, 7H takes 3S 4D]⁩.
zandari-coach-earlier-too-many = در «⁦earlier⁩» حرکت‌هایی بیش از آنچه در این پخش بازی شده آمده. حرکت‌های پخش‌های قبل را ننویسید.
zandari-coach-earlier-astray = { $count ->
    [0] یکی از حرکت‌های قبلی { $cards } را زمین می‌گذارد، پس این ورق باید روی زمین باشد یا حرکتی بعدی آن را بردارد.
   *[other] یکی از حرکت‌های قبلی { $cards } را می‌برد، پس هر کدام باید یک بار در کپهٔ همان طرف آمده باشد.
} آخرین حرکت فهرست مال نفر راست شماست.
