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
} روشن { $aim ->
    [clubs] شده، پس برای گشنیز بازی کنید.
   *[other] شده است.
}
zandari-part-clinched = { $anyway ->
    [true] بیشترین { $race ->
        [clubs] گشنیز
       *[cards] ورق
    } به هر حال احتمالاً مال شماست{ $aim ->
        [clubs] ، پس برای گشنیز بازی کنید.
       *[other] {"."}
    }
   *[false] حرکت شما بیشترین { $race ->
        [clubs] گشنیز
       *[cards] ورق
    } را حتمی می‌کند، ولی در رقابت بر سر { $prize } بیشتر از دست می‌دهد.
}
zandari-part-nearly-lost = حریف از { $needed } { $race ->
    [clubs] گشنیز
   *[cards] ورق
} لازم، { $count } تا را دارد.
zandari-part-point-left-over = بعید نیست { $prize } با آخرین برداشت برود.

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
zandari-fact-point-covered = { $prize } را باید در همین پخش بازی کنید. الان زمینش بگذارید که { $card } شما { $form ->
    [sum] می‌تواند { $takes } را از همین زمین بردارد.
    [turns] هنوز { $turns } نوبت برای پس گرفتنش دارد.
   *[now] می‌تواند پسش بگیرد.
}
zandari-fact-point-fed = بعد از { $good }، { $prize } شما نوبت بعد می‌تواند { $takes } را بردارد و امتیاز بیاورد. بعد از { $poor } برداشتِ آماده‌ای ندارد.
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
zandari-fact-cover-spent = { $twin ->
    [true] اگر الان { $card } را زمین بگذارید، { $count } ورق دیده‌نشده برش می‌دارد، و بدون آن { $prize } جفتی ندارد. جفت را نگه دارید و { $instead }.
   *[false] شاید مجبور شوید { $prize } را زمین بگذارید، و برای پس گرفتنش { $card } را لازم دارید. پس { $instead }.
}
zandari-fact-jack-for-point = { $jack } الان فقط { $haul } را برمی‌دارد، و شاید بعداً { $prize } را بگیرد. اول { $instead }.
zandari-fact-catcher-spent = { $prize } هنوز نیامده و { $card } شما می‌تواند آن را بگیرد. { $instead } و صبر کنید.
zandari-fact-catch-in-sum = { $held ->
    [true] شاید مجبور شوید { $prize } را زمین بگذارید.
   *[false] { $prize } هنوز نیامده و شاید زمین گذاشته شود.
} { $instead } تا آن‌وقت { $card } شما بتواند { $takes } را بردارد.

## Most cards and most clubs

zandari-fact-jack-dried = زمین خالی است، پس { $jack } چیزی برنمی‌دارد. { $card } را زمین بگذارید و بعداً جمعش کنید.
zandari-fact-jack-not-needed = { $rest ->
    [true] { $card } الان { $takes } را برمی‌دارد و { $jack } می‌تواند بعداً زمین را جمع کند: دو برداشت. اگر اول جمع کنید، چیزی برای { $card } نمی‌ماند.
   *[false] { $card } می‌تواند { $takes } را بردارد، و { $jack } برای برداشت دوم می‌ماند.
}
zandari-fact-jack-early = { $rich ->
    [true] اگر الان زمین را جمع کنید، { $card } بی‌پشتیبان زمین می‌آید. اول آن را بگذارید تا شاید { $jack } آن را هم بردارد.
   *[false] { $jack } الان فقط { $haul } را برمی‌دارد. { $card } را به هر حال باید بازی کنید: اول آن را بگذارید، بعد زمین را جمع کنید.
}
zandari-fact-jack-small = { $jack } الان فقط { $haul } را برمی‌دارد. { $card } را زمین بگذارید و سرباز را برای ورق‌هایی نگه دارید که حریف باید بگذارد.
zandari-fact-jack-last = { $rich ->
    [true] {""}
   *[false] { $jack } الان فقط { $haul } را برمی‌دارد.{" "}
}{ $card } را زمین بگذارید و { $jack } را { $rival ->
    [true] نگه دارید: اگر بعدش سربازی نیاید، شاید آخرین برداشت و ته‌مانده مال شما شود.
   *[false] برای آخرین برداشت نگه دارید، که ته‌مانده را هم می‌برد.
}
zandari-fact-jack-for-clubs = { $jack } الان { $clubs ->
    [0] هیچ گشنیزی برنمی‌دارد
   *[other] فقط { $clubs } گشنیز برمی‌دارد
}. { $card } را زمین بگذارید و سرباز را برای { $count } گشنیز دیده‌نشده نگه دارید.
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
} { $less }. { $fewer ->
    [true] گشنیز فقط ۱۳ تاست، پس هر کدام بیشتر از یک ورق ساده می‌ارزد.
   *[false] بیشترین گشنیز یک امتیاز دارد.
}
zandari-fact-club-laid = با زمین گذاشتن { $club }، یک گشنیز را جلوی { $count } ورق دیده‌نشده می‌گذارید. { $card } را بگذارید؛ گشنیز شاید بعداً برداشت کند.
zandari-fact-pair = یک جفت دارید: { $laid } را زمین بگذارید تا { $card } بتواند برش دارد. بعد از { $poor } چنین برداشتی آماده نیست.
zandari-fact-set-up = بعد از { $good }، { $card } شما نوبت بعد می‌تواند { $takes } را بردارد{ $risky ->
    [true] ، مگر حریف خرابش کند
   *[false] {""}
}. بعد از { $poor } نه هم‌رتبه‌ای آماده دارید و نه جمعی.
zandari-fact-two-captures = بعد از { $good }، { $card } شما هنوز می‌تواند { $takes } را بردارد: دو برداشت. بعد از { $poor }، چیزی برای { $first } نمی‌ماند.
zandari-fact-bigger-set-up = بعد از { $good }، { $card } شما نوبت بعد می‌تواند { $takes } را بردارد و { $haul } بیاورد. { $now ->
    [true] الان فقط { $less } می‌آورد.
   *[false] بعد از { $poor }، بهترین هم‌رتبه یا جمعتان { $less } می‌آورد.
}
zandari-fact-own-sum = { $keep } را نگه دارید: الان { $card } و بعد { $next } را زمین بگذارید تا بتواند { $takes } را بردارد.
zandari-fact-sum-begun = بعد از { $good }، اگر { $ranks } زمین بیاید، { $card } شما جمعی برای برداشتن دارد. بعد از { $poor } ندارد.
zandari-fact-kept-for = { $played ->
    [true] { $keep } را نگه دارید: با ورق‌هایی که در راه است می‌تواند { $takes } را بردارد{ $last ->
        [true] ، و برداشتِ دیر شاید ته‌مانده را هم ببرد
       *[false] {""}
    }. { $instead }.
   *[false] { $instead }: آن‌وقت شاید { $keep } شما { $takes } را بردارد. بعد از { $poor } شانسش کمتر است.
}
zandari-part-spoilers = { $count ->
    [0] هیچ ورق دیده‌نشده‌ای برداشتن { $takes } را فوراً خراب نمی‌کند
   *[other] فقط { $count } ورق از { $unseen } ورق دیده‌نشده می‌تواند برداشتن { $takes } را فوراً خراب کند
}
zandari-part-can-wait = برداشتتان می‌تواند صبر کند: { zandari-part-spoilers }.
zandari-fact-capture-waits = اول { $instead }: آن‌وقت { zandari-part-spoilers }، و اگر { $ranks } زمین بیاید، { $card } برداشت دیگری هم دارد.
zandari-fact-capture-last = آخرین برداشت ته‌مانده را هم می‌برد، پس برداشتتان را نگه دارید. { $instead }: آن‌وقت { $count ->
    [0] { zandari-part-spoilers }.
   *[other] فقط سرباز می‌تواند فوراً { $takes } را بردارد.
}
zandari-fact-capture-first = سربازها به کنار، اگر { $first } بماند { $more } ورق دیده‌نشده آن برداشت را خراب می‌کند، و اگر { $takes } بماند { $fewer ->
    [0] هیچ ورقی
   *[other] فقط { $fewer } ورق
}. پس اول { $card } را بازی کنید.
zandari-fact-ranks-let-in = { $form ->
    [counts] بعد از { $poor }، { $more } ورق دیده‌نشده برداشت دارد؛ بعد از { $good }، فقط { $fewer } ورق.
    [ranks] بعد از { $poor }، هر { $ranks } برداشت دارد؛ بعد از { $good }، هیچ ورق دیده‌نشده‌ای.
   *[both] بعد از { $poor }، هر { $ranks } برداشت دارد. روی هم { $more } ورق دیده‌نشده برداشت دارد، و بعد از { $good }، { $fewer } ورق.
}
zandari-fact-dead-rank = هیچ { $ranks } دیگری نمانده که { $card } را بردارد. ولی { $poor } هنوز { $count } هم‌رتبهٔ دیده‌نشده دارد و شاید بعداً یکی را بگیرد.
zandari-fact-fed-by-ranks = { $keep } را نگه دارید: اگر { $ranks } زمین بیاید آن را می‌گیرد ({ $more } ورق دیده‌نشده). { $instead }، که { $fewer ->
    [0] چنین ورقی برایش نمانده.
   *[other] فقط { $fewer } ورق برایش مانده.
}
zandari-fact-lose-early = اگر { $card } را دیر بگذارید، شاید { $ranks } دیده‌نشده با آن آخرین برداشت و ته‌مانده را ببرد. الان بگذاریدش{ $lays ->
    [false] {" "}و { $poor } را برای آخر نگه دارید.
   *[true] {" "}و { $poor } را نگه دارید، که ورق‌های کمتری برش می‌دارند.
}
zandari-fact-last-pair = { $pair } را برای آخر نگه دارید: یکی دیگری را برمی‌دارد، و آخرین برداشت ته‌مانده را هم می‌برد. الان { $instead }.
zandari-fact-none = یک ورقِ تنها تعیین‌کننده نیست، ولی سرنوشت { $prize } بعد از { $good } بیشتر به سود شماست تا بعد از { $poor }.

## Asides, which follow another fact

zandari-fact-also-point-laid = امتیاز { $prize } را هم جلوی { zandari-part-unseen } می‌گذارید.
zandari-fact-also-point-out = بعد از { $card }، { $prize } هم که هنوز نیامده می‌تواند { $takes } را بردارد.
zandari-fact-also-cover = شاید سرباز را برای پس گرفتن { $prize } هم لازم داشته باشید.
zandari-fact-also-club = یک گشنیز هم از دست می‌دهید، که با گذاشتن { $card } نمی‌دادید.
zandari-part-point-must-go = { $prize } را به هر حال باید در همین پخش بازی کنید{ $costs ->
    [true] {"."}
   *[false] ، و صبر کردن کمکی به آن نمی‌کند.
}
zandari-part-point-waits = { $prize } می‌تواند صبر کند: آن‌وقت { $count ->
    [0] هیچ ورق دیده‌نشده‌ای فوراً برش نمی‌دارد.
   *[other] { $count } ورق از { $unseen } ورق دیده‌نشده می‌تواند برش دارد، و این خطر می‌ارزد.
}
zandari-part-point-still-scores = { $prize } برای نوبت بعد هم برداشت دارد.
zandari-part-table-waits = { $odds ->
    [0] سرباز دیگری نمانده است.
   *[other] احتمال اینکه حریف سرباز داشته باشد حدود یک در { $odds } است.
}
zandari-part-their-jack-first = { $theirs } پیش حریف است: بگذارید اول او جمع کند تا سرباز شما بعد از آن بیاید.
zandari-part-no-way-back = زمین خالی نجاتش نمی‌دهد: نه سرباز دارید و نه دولو که پسش بگیرید.
zandari-part-plan-spoilt = { $card } شما می‌توانست { $takes } را بردارد، ولی { $count } ورق دیده‌نشده می‌تواند خرابش کند.
zandari-part-point-risked = { $prize } برداشت پیدا می‌کند، ولی این خطر فقط حدود یک در { $odds } است.
zandari-part-must-go = { $prize } برداشت پیدا می‌کند، ولی { $card } را به هر حال باید در همین پخش بازی کنید.
zandari-part-jack-dries = این‌طور { $jack } روی زمین می‌ماند، ولی اینجا چیز زیادی هم جمع نمی‌کرد.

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
