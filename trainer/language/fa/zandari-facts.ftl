## The facts that decide between two moves. Each serves as praise and as a correction.
## $good and $poor are the two moves, and always follow the words «بعد از».

zandari-part-capture = برداشتن { $takes } با { $card }
zandari-part-order = { $lays ->
    [true] { $card } را زمین بگذارید
   *[false] { $takes } را با { $card } بردارید
}
zandari-part-count = { $cards } ورق{ $clubs ->
    [0] {""}
   *[other] {" "}({ $clubs } گشنیز)
}
zandari-part-unseen = { $count } ورق دیده‌نشده
zandari-part-settled = تکلیف { $race ->
    [clubs] بیشترین گشنیز
   *[cards] بیشترین ورق
} روشن شده است.
zandari-part-nearly-lost = حریف از { $needed } { $race ->
    [clubs] گشنیز
   *[cards] ورق
} لازم، { $count } تا را دارد.

## The 2♣ and the 10♦

zandari-fact-point-on-table = { $card } شما الان { $prize } را برمی‌دارد: یک امتیاز حتمی. بعد از { $poor }، { $count ->
    [0] هنوز روی زمین می‌ماند.
   *[other] { zandari-part-unseen } می‌تواند برش دارد.
}
zandari-fact-point-home = { $prize } شما الان { $takes } را برمی‌دارد: یک امتیاز حتمی. اگر صبر کنید، { $count ->
    [0] هنوز به کپه‌تان نرسیده است.
   *[other] { zandari-part-unseen } می‌تواند خرابش کند.
}
zandari-fact-point-home-or-never = { $prize } شما الان { $takes } را برمی‌دارد: یک امتیاز حتمی. بعد از { $poor }، این برداشت از دست می‌رود.
zandari-fact-point-laid = اگر الان { $prize } را زمین بگذارید، هر { $ranks } امتیازش را می‌برد: { zandari-part-unseen }. اول { $instead }.
zandari-fact-point-held = اگر الان { $prize } را زمین بگذارید، هر { $ranks } برش می‌دارد ({ $count } ورق دیده‌نشده). { $instead }: آن‌وقت اگر { $others } زمین بیاید، امتیازش را می‌آورد.
zandari-fact-point-covered = { $prize } را باید در همین پخش بازی کنید. الان زمینش بگذارید که { $card } شما می‌تواند پسش بگیرد.
zandari-fact-point-fed = بعد از { $good }، { $prize } شما نوبت بعد می‌تواند { $takes } را بردارد و امتیاز بیاورد. بعد از { $poor } نمی‌تواند.
zandari-fact-point-fed-not-laid = بعد از { $good }، { $prize } شما نوبت بعد می‌تواند { $takes } را بردارد و امتیاز بیاورد. اگر الان زمینش بگذارید، { $count ->
    [0] کارش به شانس می‌افتد.
   *[other] { zandari-part-unseen } می‌تواند برش دارد.
}
zandari-fact-point-reached = بعد از { $good }، { $card } شما نوبت بعد با برداشتن { $takes } می‌تواند { $prize } را ببرد. بعد از { $poor }، هیچ ورقتان به آن نمی‌رسد.
zandari-fact-point-alone = { $prize } را باید در همین پخش بازی کنید. تنها روی زمین جمعی نمی‌سازد، پس { $count ->
    [0] هیچ ورق دیده‌نشده‌ای برش نمی‌دارد.
   *[other] { zandari-part-unseen } می‌تواند برش دارد.
}
zandari-fact-point-out = { $prize } هنوز نیامده. بعد از { $poor } می‌تواند { $takes } را بردارد و امتیاز بگیرد؛ بعد از { $good }، هیچ.
zandari-fact-point-exposed = { $prize } روی زمین است. بعد از { $poor }، { $more } ورق دیده‌نشده می‌تواند برش دارد؛ بعد از { $good }، { $fewer } ورق.
zandari-fact-point-for-partner = { $known ->
    [true] { $prize } پیش یارتان است.
   *[false] نفر بعدی از برداشتی برای { $prize } گذشت، پس شاید پیش یارتان باشد.
} بعد از { $good } می‌تواند { $takes } را بردارد؛ بعد از { $poor }، هیچ.
zandari-fact-cover-spent = شاید مجبور شوید { $prize } را زمین بگذارید، و برای پس گرفتنش { $card } را لازم دارید. پس { $instead }.
zandari-fact-jack-for-point = { $jack } الان فقط { $haul } را برمی‌دارد، و شاید بعداً { $prize } را بگیرد. اول { $instead }.
zandari-fact-catcher-spent = { $prize } هنوز نیامده و { $card } شما می‌تواند آن را بگیرد. { $instead } و صبر کنید.
zandari-fact-catch-in-sum = { $held ->
    [true] شاید مجبور شوید { $prize } را زمین بگذارید.
   *[false] { $prize } هنوز نیامده و شاید زمین گذاشته شود.
} { $instead } تا آن‌وقت { $card } شما بتواند { $takes } را بردارد.

## Most cards and most clubs

zandari-fact-jack-dried = زمین خالی است، پس { $jack } چیزی برنمی‌دارد. { $card } را زمین بگذارید و بعداً جمعش کنید.
zandari-fact-jack-not-needed = { $card } می‌تواند { $takes } را بردارد، و { $jack } برای برداشت دوم می‌ماند.
zandari-fact-jack-early = { $jack } الان فقط { $haul } را برمی‌دارد. اول { $card } را زمین بگذارید تا شاید بیشتر بردارید.
zandari-fact-jack-at-risk = { $jack } الان فقط { $haul } را برمی‌دارد. شاید سرباز دیگری پیش‌دستی کند، ولی صبر کردن می‌ارزد: { $card } را زمین بگذارید.
zandari-fact-jack-can-wait = { $count ->
    [0] سرباز دیگری نمانده که این زمین را جمع کند
   *[other] فقط { $count } سرباز دیده‌نشده می‌تواند این زمین را جمع کند
}. اول { $card } را زمین بگذارید تا { $jack } بتواند آن را هم بردارد.
zandari-fact-two-jacks = برای { $turns } نوبت { $jacks } سرباز دارید، و هر کدام زمین خودش را می‌خواهد. { $jack } الان { $haul } را برمی‌دارد.
zandari-fact-their-jack = { $theirs } پیش حریف است و می‌تواند هر چه جا بگذارید جمع کند. { $jack } پیش از او { $haul } را برمی‌دارد.
zandari-fact-jack-due = { $jack } الان { $haul } را جمع می‌کند. بعد از { $poor }، { $count } ورق از { $unseen } ورق دیده‌نشده می‌تواند زودتر برداشت کند: هر { $ranks } می‌تواند { $takes } را بردارد.
zandari-fact-jack-first = { $jack } الان { $haul } را جمع می‌کند. بعد از { $poor }، { $jacks } سرباز دیده‌نشده هست که شاید پیش‌دستی کند.
zandari-fact-capture-missed = { $card } با برداشتن { $takes }، { $haul } به کپه‌تان می‌آورد. { $poor } چیزی برنمی‌دارد.
zandari-fact-more-cards = { $card } با برداشتن { $takes }، { $haul } می‌آورد؛ { $same ->
    [true] برداشت دیگرش
   *[false] { $poor }
} فقط { $less }.
zandari-fact-more-clubs = { $card } با برداشتن { $takes }، { $haul } می‌آورد؛ { $same ->
    [true] برداشت دیگرش
   *[false] { $poor }
} { $less }. بیشترین گشنیز یک امتیاز دارد.
zandari-fact-club-laid = با زمین گذاشتن { $club }، یک گشنیز را جلوی { $count } ورق دیده‌نشده می‌گذارید. { $card } را بگذارید؛ گشنیز شاید بعداً برداشت کند.
zandari-fact-pair = یک جفت دارید: { $laid } را زمین بگذارید تا { $card } بتواند برش دارد. بعد از { $poor } چنین برداشتی آماده نیست.
zandari-fact-set-up = بعد از { $good }، { $card } شما نوبت بعد می‌تواند { $takes } را بردارد. بعد از { $poor } نه هم‌رتبه‌ای آماده دارید و نه جمعی.
zandari-fact-capture-waits = هیچ ورق دیده‌نشده‌ای برداشتن { $takes } را خراب نمی‌کند، و { $last ->
    [true] آخرین برداشت ته‌مانده را هم می‌برد
   *[false] شاید در این فاصله برداشت دیگری هم پیش بیاید
}. اول { $instead }.
zandari-fact-capture-first = الان فقط سرباز می‌تواند { $takes } را بردارد، ولی هر { $ranks } می‌تواند { $card } را بردارد. اول { $instead }.
zandari-fact-ranks-let-in = بعد از { $poor }، هر { $ranks } برداشت دارد. روی هم { $more } ورق دیده‌نشده برداشت دارد، و بعد از { $good }، { $fewer } ورق.
zandari-fact-more-takers = بعد از { $poor }، { $more } ورق دیده‌نشده برداشت دارد؛ بعد از { $good }، فقط { $fewer } ورق.
zandari-fact-dead-rank = هیچ { $ranks } دیگری نمانده که { $card } را بردارد. ولی { $poor } هنوز { $count } هم‌رتبهٔ دیده‌نشده دارد و شاید بعداً یکی را بگیرد.
zandari-fact-dead-pair = تنها هم‌رتبهٔ { $card }، { $twin } خودتان است که می‌تواند پسش بگیرد. ولی { $poor } هنوز { $count } هم‌رتبهٔ دیده‌نشده دارد.
zandari-fact-fed-by-ranks = { $keep } را نگه دارید: اگر { $ranks } زمین بیاید آن را می‌گیرد ({ $more } ورق دیده‌نشده). { $card } را زمین بگذارید، که { $fewer ->
    [0] چنین ورقی برایش نمانده.
   *[other] فقط { $fewer } ورق برایش مانده.
}
zandari-fact-laid-exposed = اگر الان زمین بیاید، { $poor } را { $other } ورق دیده‌نشده برمی‌دارد، و { $card } را { $count ->
    [0] هیچ ورقی.
   *[other] فقط { $count } ورق.
}
zandari-fact-lose-early = { $card } را { $count } ورق دیده‌نشده برمی‌دارد، و { $poor } را { $other ->
    [0] هیچ ورقی
   *[other] فقط { $other } ورق
}. { $card } را زود بدهید، وگرنه شاید آخرین برداشت و ته‌مانده را به حریف بدهد.
zandari-fact-last-card = آخرین برداشت ته‌مانده را هم می‌برد. بعد از { $good }، ورق آخرتان، { $card }، برداشتِ آماده دارد؛ بعد از { $poor } ورق آخرتان برداشتی ندارد.
zandari-fact-none = یک ورقِ تنها تعیین‌کننده نیست، ولی رقابت بر سر { $prize } بعد از { $good } بهتر پیش می‌رود تا بعد از { $poor }.
zandari-fact-fate = { $told ->
    [worse] { $worse }. پس { $instead }.
    [better] { $better }. { $likelier ->
        [true] بعد از { $poor }، احتمال بردن { $card } کمتر است.
       *[false] بعد از { $poor } کار برایتان بدتر پیش می‌رود.
    }
   *[both] { $worse }. { $better }.
}
zandari-part-may-take = بعد از { $move }، شاید بعداً { $card } { $whose ->
    [us] شما
    [partner] یارتان
   *[them] حریف
}، { $takes } را بردارد{ $rest ->
    [card] {" "}و { $left } را هم با ته‌مانده ببرد
    [leftovers] {" "}و ته‌مانده را هم ببرد
   *[none] {""}
}

## Asides, which follow another fact

zandari-fact-also-point-laid = امتیاز { $prize } را هم جلوی { zandari-part-unseen } می‌گذارید.
zandari-fact-also-point-out = بعد از { $card }، { $prize } هم که هنوز نیامده می‌تواند { $takes } را بردارد.
zandari-fact-also-point-exposed = بعد از { $card }، هر { $ranks } هم می‌تواند { $prize } را بردارد.
zandari-fact-also-cover = شاید سرباز را برای پس گرفتن { $prize } هم لازم داشته باشید.
zandari-fact-also-club = یک گشنیز هم از دست می‌دهید، که با گذاشتن { $card } نمی‌دادید.
zandari-fact-also-ranks = به هر { $ranks } هم برداشت می‌دهید، که با گذاشتن { $card } نمی‌دادید.
zandari-part-point-must-go = { $prize } را به هر حال باید در همین پخش بازی کنید.
zandari-part-point-waits = بعد از { $good }، { $prize } می‌تواند منتظر { $card } شما بماند: { $count ->
    [0] با همین زمین، هیچ ورق دیده‌نشده‌ای زودتر برش نمی‌دارد.
   *[other] { $count } ورق از { $unseen } ورق دیده‌نشده می‌تواند زودتر برش دارد.
}
zandari-part-point-still-scores = { $prize } برای نوبت بعد هم برداشت دارد.
zandari-part-table-waits = { $count ->
    [0] سرباز دیگری نمانده که بقیه را زودتر جمع کند.
   *[other] فقط { $count } سرباز دیده‌نشده می‌تواند بقیه را زودتر جمع کند.
}
zandari-part-no-way-back = زمین خالی نجاتش نمی‌دهد: نه سرباز دارید و نه دولو که پسش بگیرید.
zandari-part-worth-the-risk = بازی کردن { $card } برای { $prize } برداشتی می‌گذارد، ولی آن فقط یکی از { $count } ورق دیده‌نشده است.

## An ending, with best play on both sides

zandari-fact-ending = { $worse }. { $better }: { $result }.
zandari-part-ending-won = { $better }: { $result }. { $worse }.
zandari-part-line = بعد از { $move }{ $steps_n ->
    [0] {""}
   *[other] ، { $steps }
}
zandari-part-no-more = دیگر آن ورق‌ها به شما نمی‌رسد
zandari-part-lays = { $whose ->
    [us] شما { $card } را زمین می‌گذارید
    [left] نفر چپ { $card } را زمین می‌گذارد
    [right] نفر راست { $card } را زمین می‌گذارد
    [partner] یارتان { $card } را زمین می‌گذارد
    [teammate] یکی از یارها { $card } را زمین می‌گذارد
   *[them] حریف { $card } را زمین می‌گذارد
}
zandari-part-takes = { $card } { $whose ->
    [us] شما
    [left] نفر چپ
    [right] نفر راست
    [partner] یارتان
    [teammate] یکی از یارها
   *[them] حریف
}{ $later ->
    [true] {" "}بعداً
   *[false] ،
} { $takes } را برمی‌دارد
zandari-part-leftovers = { $quiet ->
    [true] دیگر کسی برداشت نمی‌کند، پس{" "}
   *[false] {""}
}{ $count } ورقِ ته‌مانده به { $whose ->
    [us] شما
   *[them] حریف
} می‌رسد
zandari-part-with-leftovers = { $step }، همراه { $count } ورقِ ته‌مانده
zandari-part-point-won = { $prize } مال شماست
zandari-part-race-won = { $more } { $race ->
    [clubs] گشنیز
   *[cards] ورق
}{ $tied ->
    [true] {" "}(پات)
   *[false] {""}
} دارید، نه { $fewer }
zandari-part-race-of-three = { $race ->
    [clubs] گشنیزها
   *[cards] ورق‌ها
} { $more } به { $rival } تمام می‌شود، نه { $fewer } به { $other }
