## Verdicts of any kind

# These three name a move inside the sentences below.
pedro-move-call = { $call ->
    [pass] پاس
   *[other] خواندن { $call }
}
pedro-move-pick = { $cards_n ->
    [0] انتخاب نکردن هیچ ورقی
   *[other] انتخاب { $cards }
}
pedro-move-play = { $buried_n ->
    [0] { $card }
   *[other] { $card } با چال کردن { $buried }
}
pedro-better-is = بهتر: { $move }.
pedro-better-and-best = بهتر: { $move }، و از آن بهتر { $best }.
pedro-as-good = کمی بهتر: { $move }.
pedro-exception = { $close ->
    [true] معمولاً درست است، و اینجا هم فرقش کم است.
   *[false] معمولاً درست است، ولی نه اینجا.
}
pedro-no-choice = اینجا انتخاب دیگری ندارید.
pedro-all-close = اینجا چندان فرقی نمی‌کند چه بازی کنید.
pedro-no-points-left = همهٔ امتیازها قبلاً گرفته شده.

## Calls: the fact that decides

pedro-call-count = شمارش { $cards } می‌شود { $count }{ $case ->
    [partner] ، پس روی تعهد یار سقفتان { $limit } است
    [dealer] ، پس چون پخش‌کننده‌اید سقفتان { $limit } است
    [compete] ، و برای رقابت { $limit }
   *[plain] {""}
}.
pedro-call-exception = حساب سرانگشتی می‌گوید { $call ->
    [pass] پاس
   *[other] { $call }
}، ولی اینجا { $close ->
    [true] با اختلافی کم استثناست
   *[false] استثناست
}.
pedro-call-stretch = فقط { $short } تا کم دارید، و { $count } حکم با { $top } در رأس بهتر از شمارشش بازی می‌کند. پاس، تعهد آسان { $theirs } را برای حریف می‌گذارد.
pedro-call-nudge = با { $cards } احتمالاً { $points ->
    [true] امتیازهای ریز را می‌گیرید
   *[false] دست می‌برید
}، پس یکی بالاتر تقریباً به اندازهٔ { $bid } امن است و سخت‌تر رویش می‌خوانند.
pedro-call-score = { $case ->
    [going-out] در { $us } به { $them }، هر که تعهدش را بیاورد مسابقه را می‌برد.
    [must-bid] در { $us } به { $them } مسابقه رو به پایان است و فقط با آوردن تعهد برده می‌شود.
    [past] در { $us } به { $them }، یک تیم به هدف رسیده است.
    [us] در { $us } به { $them }، شما فقط { $short } امتیاز تا برد فاصله دارید.
   *[them] در { $us } به { $them }، حریف فقط { $short } امتیاز تا برد فاصله دارد.
}

## Calls: what follows

pedro-call-needs = تعهد { $bid } { $case ->
    [all] همهٔ امتیازها را
    [all-but-one] همهٔ امتیازها جز یکی را
    [both] هر دو پنج‌لو را
    [the-five] پنج‌لو را
    [a-five] یک پنج‌لو و { $more } امتیاز دیگر
   *[few] یک پنج‌لو یا { $bid } امتیاز ریز
} می‌خواهد
pedro-call-too-high = { $needs }، و { $lack }.
pedro-lacks-tops = { $fives ->
    [0] { $cards } را برای شکار پنج‌لو ندارید
    [1] پنج‌لوی شما با { $cards } شکار می‌شود
   *[other] پنج‌لوهای شما با { $cards } شکار می‌شوند
}
pedro-lacks-guards = { $guards ->
    [0] هیچ حکمی محافظ { $fives } نیست
   *[other] فقط یک حکم محافظ { $fives } است
}
pedro-lacks-length = با فقط { $count } حکم شاید زودتر از بقیه بی‌حکم شوید
pedro-lacks-points = { $cards } را ندارید
pedro-call-needless = شما آخر می‌خوانید، پس { $least } بس است. { $needs } و امتیاز بیشتری هم نمی‌دهد.
pedro-call-partners = { $needs }، در حالی که یارتان در خال دلخواهش فقط { $theirs } لازم دارد.
pedro-call-helps = تعهد با { $theirs } دست یارتان است{ $cards_n ->
    [0] {" "}و شما فقط بالاترش می‌برید
   *[other] {" "}و شاید با { $cards } کمکش کنید
}.
pedro-call-stuck = اگر پاس بدهید، پخش‌کننده با هر ورقی مجبور است { $least } بخواند. برای شما { $needs }.
pedro-call-partner-deals = { $lack }. اگر پاس بدهید، یارتان که { $robs ->
    [true] مخزن را غارت می‌کند
   *[false] آخر می‌خواند
} شاید فقط با { $bid } حاکم شود.
pedro-call-must-bid = اگر پاس بدهید، تعهد { $theirs } حریف شاید مسابقه را تمام کند؛ حتی تعهدی ضعیف هم به شما شانسی می‌دهد.
pedro-call-defends = با { $cards } شاید در خال حریف هم امتیاز بگیرید، ولی { $needs }.
pedro-call-bonus = با { $cards } می‌توانید همهٔ امتیازها را بگیرید، و { $bid } برای آن جایزه‌ای ندارد.
pedro-call-outbid = با { $bid } حریف می‌تواند { $over } بخواند و احتمالاً { $cards } هدر می‌رود{ $both ->
    [true] ، در حالی که با آن‌ها می‌شود هر دو پنج‌لو را گرفت
   *[false] {""}
}.
pedro-call-own-suit = اگر یارتان { $suit } را حکم نکند، { $cards } هدر می‌رود.
pedro-call-sold = اگر پاس بدهید، شاید حریف با { $theirs } حکم کند و { $cards_n ->
    [0] خال { $count } ورقی شما
   *[other] { $cards }
} هدر برود.
pedro-call-sacrifice = پاس، تعهد آسان { $theirs } را برای حریف می‌گذارد. خواندن شما او را بالاتر می‌برد یا خالش را از او می‌گیرد.
pedro-call-pass = این کم است: { $needs }.
pedro-call-good = { $case ->
    [stuck] مجبورید، پس کمترین را بخوانید: { $bid } در { $suit }.
    [last] شما آخر می‌خوانید، پس { $bid } در { $suit } بس است.
    [thin] { $bid } در { $suit } لب مرز است، ولی با پاس دیگران حکم می‌کنند.
    [jump] روی { $bid } در { $suit } سخت می‌شود خواند، پس خالتان می‌ماند.
    [bonus] { $bid } در { $suit } برای جایزه است.
   *[bid] این برای { $bid } در { $suit } بس است.
}
pedro-only-pass = تعهد بالاتری نمانده، پس پاس می‌دهید.

## Naming trumps

pedro-suit-count = { $cards_n ->
    [0] در { $suit } هیچ حکمی ندارید.
   *[other] در { $suit }، شمارش { $cards } می‌شود { $count }.
}
pedro-suit-other = شمارش خالی دیگر { $count } است، با { $case ->
    [tops] حکم‌های بالاتر برای بردن پنج‌لوها
    [length] { $more } حکم بیشتر برای دوام آوردن
    [points] امتیازهای بیشتری که همین حالا دارید
   *[backing] ورق‌های بهتر پشت بالاترینش
}.

## The play: the fact that decides

pedro-fact-lengths = { $first ->
    [true] حکم‌های معلوم از ورق کشیدن
   *[false] حکم‌های معلومِ باقی‌مانده
}: تیم شما { $ours }، حریف { $theirs }.
pedro-fact-held = شما { $held } حکم دارید و { $out } حکم هنوز نیامده.
pedro-fact-void = { $seat } دیگر حکم ندارد.
pedro-fact-kept = { $seat } { $kept } حکم نگه داشت{ $spent ->
    [0] {""}
   *[other] {" "}و { $spent } تا بازی کرده
}.
pedro-fact-outlasted = { $guards ->
    [0] { $seat } هنوز حکم دارد و شما محافظی ندارید.
   *[other] { $seat } دست‌کم { $known } حکم دارد و شما فقط { $guards } محافظ.
}
pedro-fact-guards = شما { $guards } محافظ دارید و { $higher } حکم بالاتر هنوز نیامده.
pedro-fact-two-fives = دو پنج‌لو برای نجات دارید و فقط { $guards } محافظ.
pedro-fact-winning = { $seat } با { $top } { $sure ->
    [true] حتماً دست را می‌برد
   *[false] فعلاً سر است
}.
pedro-fact-last = نفر آخرید و فقط باید از { $top } سر شوید.
pedro-fact-best-out = { $seat } حکمی بالاتر از { $top } نمی‌تواند داشته باشد.
pedro-fact-no-trumps-behind = { $both ->
    [true] هر دو حریف بی‌حکم شده‌اند.
   *[false] نفر چپ دیگر حکم ندارد.
}
pedro-fact-danger = { $seat } هنوز بازی نکرده و { $cards_n ->
    [0] { $count } حکم بالاتر
   *[other] { $cards }
} نیامده.
pedro-fact-in-trick = { $seat } با { $card }، { $points } امتیاز در این دست گذاشته.
pedro-fact-out = { $cards } هنوز نیامده.
pedro-fact-late = فقط { $tricks } دست دیگر مانده و { $higher } حکم بالاتر هنوز نیامده.
pedro-fact-empty = این دست امتیازی برای بردن ندارد.
pedro-fact-top-held = { $count ->
    [1] بالاترین حکم پیش شماست.
   *[other] { $count } حکمِ سر پیش شماست.
}
pedro-fact-near-top = فقط { $cards } از بهترین حکم شما بالاتر است.
pedro-fact-partner-bid = یارتان حاکم است، پس احتمالاً حکم بالا دارد.
pedro-fact-partner-robbed = یارتان مخزن را غارت کرده، پس شاید حکم زیاد داشته باشد.
pedro-fact-right-last = نفر راست آخر بازی می‌کند و می‌بیند چه چیزی امن است.
pedro-fact-none = اینجا هیچ نکته‌ای به‌تنهایی تعیین‌کننده نیست، پس حکم‌های نیامده را بشمارید.
pedro-fact-lone = تنها حکم شما می‌تواند دو حکم حریف را بکشد.
pedro-fact-opposing = حکم‌های معلوم: نفر چپ { $left }، نفر راست { $right }، یار { $partner }.
pedro-fact-as-long = شما { $held } حکم دارید و معلوم نیست هیچ حریفی بیش از { $most } تا داشته باشد.
pedro-fact-outranks = می‌توانید با حکمی شروع کنید که از { $cards } بالاتر است.
pedro-fact-equals = دو تا از حکم‌هایتان هم‌ارزند: هیچ حکم نیامده‌ای میانشان نیست.
pedro-so-equals = { $good ->
    [true] بقیه این را نمی‌دانند و بعد از { $card } جور دیگری ادامه می‌دهند.
   *[false] پس فرقش خیلی ظریف است: بقیه این را نمی‌دانند و بعد از { $card } جور دیگری ادامه می‌دهند.
}
pedro-fact-short = { $ours ->
    [true] تعهد { $bid } شما فقط { $short } امتیاز دیگر می‌خواهد.
   *[false] با فقط { $short } امتیاز دیگر، حریف تعهد { $bid } را نمی‌آورد.
}
pedro-fact-game = این دست برای گیم { $count } می‌ارزد.
pedro-fact-side-ahead = { $ours ->
    [true] تیم شما می‌تواند این دست را ببرد.
   *[false] حریف دارد این دست را می‌برد.
}

## The play: what follows for $card, which is $good or not

pedro-so-leaves = { $good ->
    [true] { $card } از { $top } حریف سر است{ $sure ->
        [true] {" "}و دست را قطعی می‌کند
       *[false] {""}
    }.
   *[false] { $card } آن را به { $top } حریف می‌دهد.
}
pedro-so-too-low = { $good ->
    [true] { $card } راه { $threat } را می‌بندد{ $sure ->
        [true] {" "}و دست را قطعی می‌کند
       *[false] {""}
    }.
   *[false] بعد از { $card } هنوز { $threat } می‌تواند آن را ببرد.
}
pedro-so-cash = { $good ->
    [true] پس { $card } همین حالا بی‌خطر امتیاز می‌آورد.
   *[false] { $catchers_n ->
        [0] با { $card } دستی امن برای { $prize } از دست می‌رود.
       *[other] بعد از { $card } شاید { $catchers } بعداً { $prize } شما را شکار کند.
    }
}
pedro-so-risk = { $forced ->
    [true] حریف به هر حال می‌تواند { $prize } را از شما بکشد
   *[false] شاید برای { $prize } دست بهتری پیش نیاید
}؛ حالا { $hope }{ $both_n ->
    [0] {""}
   *[other] {" "}و شاید { $both } را هم ببرد
}.{ $saved_n ->
    [0] {""}
   *[other] {" "}این‌طور { $saved } هم می‌ماند.
}
pedro-hope-partner-last = یارتان آخر بازی می‌کند{ $known ->
    [0] {" "}و شاید { $tops } را کشیده باشد
   *[other] {" "}و دست‌کم { $known } حکم دارد، شاید { $tops }
}
pedro-hope-one-threat = فقط { $card } می‌تواند آن را ببرد
pedro-hope-left-spent = نفر چپ حکم معلومی ندارد
pedro-hope-partner-covers = شاید یارتان آن را با { $tops } بپوشاند
pedro-granted-wins = { $sure ->
    [true] { $card }، { $cards } را می‌گیرد، ولی بعداً چیز بیشتری در میان است.
   *[false] { $card } دنبال { $cards } می‌رود، ولی نفر چپ هنوز می‌تواند سر شود.
}
pedro-granted-banks = نقد کردن یک امتیاز در این دست سود کمتری دارد.
pedro-granted-cinch = قفل کردن فقط نفر چپ را عقب می‌اندازد، که دست‌کم { $known } حکم دارد.
pedro-hope-ahead = { $both ->
    [true] وقتش را خودتان انتخاب می‌کنید
   *[false] فقط نفر چپ می‌تواند آن را ببرد
}
pedro-so-hold = { $good ->
    [true] { $card }، { $prize } شما را برای دستی امن‌تر نگه می‌دارد.
   *[false] { $card }، { $points } امتیاز را { $lost ->
        [true] به حریف می‌دهد
       *[false] به خطر می‌اندازد
    }{ $instead ->
        [sure] ، در حالی که ورقی دارید که حتماً می‌برد
        [free] ، در حالی که ورقی دیگر خطری ندارد
       *[other] {""}
    }.
}
pedro-so-guard = { $good ->
    [true] { $card } محافظ‌های { $prize } را نگه می‌دارد.
   *[false] { $card } محافظی را خرج می‌کند که { $prize } لازم دارد.
}
pedro-so-escort = { $good ->
    [true] { $card } حکمی بالاتر را برای نجات { $prize } نگه می‌دارد.
   *[false] { $card } را بعداً برای نجات { $prize } لازم دارید.
}
pedro-so-chased = { $good ->
    [true] { $card } برای دست می‌جنگد تا حریف دنبال { $prize } شما نیفتد.
   *[false] { $longer ->
        [true] با { $card } شاید دست را ببازید، ولی آن را لازم دارید تا برای { $prize } حکم بکشید.
       *[false] با { $card } شاید حریف دست بعد را شروع کند و دنبال { $prize } شما بیفتد.
    }
}
pedro-so-cinch = { $good ->
    [true] بعد از { $card } نفر چپ نمی‌تواند با { $prizes } ببرد.
   *[false] بعد از { $card } نفر چپ می‌تواند با { $prizes } ببرد.
}
pedro-so-stop-feed = { $good ->
    [true] { $card } از آن سر است، پس نفر چپ نمی‌تواند بی‌خطر { $prizes } را بیندازد.
   *[false] بعد از { $card } نفر چپ می‌تواند { $prizes } را روی آن بیندازد.
}
pedro-so-take-lead = { $good ->
    [true] { $card } دست را می‌گیرد تا دنبال { $prizes } بروید.
   *[false] با { $card } شروع با حریف می‌ماند، ولی شما آن را برای شکار { $prizes } لازم دارید.
}
pedro-so-open = { $good ->
    [true] { $card } بردن { $prizes } را برای حریف سخت‌تر می‌کند.
   *[false] { $sure ->
        [true] { $card } شاید ببازد، در حالی که می‌توانید حتماً ببرید و به { $prizes } نزدیک شوید.
       *[false] با { $card } حریف ارزان می‌برد و حکم‌های بالایش را برای { $prizes } نگه می‌دارد.
    }
}
pedro-so-no-feed = { $good ->
    [true] { $card } به یارتان دستی امن برای { $prizes } می‌دهد.
   *[false] { $card } شاید ببازد، پس یارتان نمی‌تواند بی‌خطر { $prizes } را بیندازد.
}
pedro-so-keep = { $good ->
    [true] { $card } حکمی بالاتر را برای شکار { $count ->
        [1] آن
       *[other] یکی‌شان
    } نگه می‌دارد.
   *[false] { $card }{ $role ->
        [best] {""}
       *[second] {" "}هم
    } بعداً می‌تواند { $count ->
        [1] آن
       *[other] یکی‌شان
    } را شکار کند؛ { $here ->
        [beaten] اینجا نمی‌تواند ببرد
        [enough] اینجا ورق پایین‌تر هم بس است
        [ahead] یارتان همین حالا سر است
        [may-do] اینجا شاید ورق پایین‌تر هم بس باشد
        [cinch] این از قفل کردن همین دست بیشتر می‌ارزد
        [lead] وقتی شما شروع می‌کنید، حریف جاخالی می‌دهد
        [small] اینجا فقط امتیاز ریز در میان است
        [five] این دست باز هم قطعی نیست
        [partner] اینجا یارتان هنوز می‌تواند ببرد
        [quiet] نفر چپ حکم معلومی ندارد
       *[empty] این دست خالی است
    }.
}
pedro-so-make-pay = { $good ->
    [true] { $card } دست را می‌گیرد، یا نفر چپ را وامی‌دارد محافظ { $prizes } را خرج کند.
   *[false] با { $card } دست مفت برای حریف می‌ماند. حکم ریز هم آن را می‌گیرد، یا یک محافظ { $prizes } را از نفر چپ کم می‌کند.
}
pedro-so-outranked = { $good ->
    [true] { $card } حکم بالایتان را تا رفتن آن‌ها برای شکار { $prizes } نگه می‌دارد.
   *[false] { $card } حالا شاید زیر آن‌ها برود؛ اگر بماند شاید { $prizes } را شکار کند.
}
pedro-so-led-top = { $good ->
    [true] { $card } { $strips ->
        [true] محافظ‌های حریف را می‌کشد و
       *[false] فعلاً بس است و
    } حکم سرتان برای { $prize } می‌ماند.
   *[false] { $strips ->
        [true] اول باید محافظ‌های حریف برود تا { $card } بتواند { $prize } را شکار کند.
       *[false] { $card } حالا احتمالاً فقط محافظ می‌گیرد؛ منتظر { $prize } بمانید.
    }
}
pedro-so-overtake = { $good ->
    [true] پس { $card } بس است و حکم بالاتر برای { $prizes } می‌ماند.
   *[false] { $scores ->
        [anyway] امتیاز { $card } به هر حال مال شماست، پس نگهش دارید
        [now] { $card } یک امتیاز می‌آورد، ولی بهتر است نگهش دارید
       *[none] { $card } اینجا چیزی اضافه نمی‌کند و لازمش دارید
    } تا { $prizes } را شکار کنید.
}
pedro-so-force = { $good ->
    [true] { $card } یا می‌برد یا آن را بیرون می‌کشد، و حکم بعدی‌تان بالاتر می‌آید.
   *[false] { $card } آن را بیرون نمی‌کشد و به { $low } هم می‌بازد.
}
pedro-so-give-lead = { $good ->
    [true] با { $card } شروع با شما نیست، پس حریف باید اول { $prizes } را رو کند.
   *[false] اگر با { $card } ببرید باید شروع کنید، و حریف { $prizes } را بعد از شما بازی می‌کند.
}
pedro-so-undrawn = { $good ->
    [true] { $card } حکم‌هایی را می‌کشد که { $prize } شما را شکار می‌کردند.
   *[false] با { $card } حکم‌های حریف برای شکار { $prize } شما می‌ماند.
}
pedro-so-ruff = { $good ->
    [true] { $card } حکم‌های حریف را پیش از آنکه با { $prizes } ببُرد می‌کشد.
   *[false] با { $card } حریف می‌تواند با { $prizes } ببُرد.
}
pedro-so-unforced = { $good ->
    [true] { $card } به بیرون کشیدن { $prizes } کمک می‌کند، و یارتان می‌تواند جواب بدهد.
   *[false] { $card } برای بیرون کشیدن { $prizes } کاری نمی‌کند.
}
pedro-so-drains = { $good ->
    [true] { $card } حکم‌های تیمتان را برای { $prize } نگه می‌دارد.
   *[false] { $card } حکم‌هایی را خرج می‌کند که برای { $mine ->
        [true] محافظت از
       *[false] بردن
    } { $prize } لازم دارید.
}
pedro-so-pulls-partner = { $good ->
    [true] با { $card } یارتان می‌تواند ببُرد، شاید با { $prizes }.
   *[false] { $card } حکم یارتان را می‌کشد، در حالی که او شاید با { $prizes } می‌برید.
}
pedro-so-settles = { $good ->
    [true] { $card } آن را در همین دست قطعی می‌کند.
   *[false] همین دست می‌تواند کار را تمام کند، ولی نه با { $card }.
}
pedro-so-game = { $good ->
    [true] { $card } { $ours ->
        [true] { $count } به شمارش گیم شما می‌افزاید
       *[false] برای گیم کمتر به حریف می‌دهد
    }.
   *[false] { $card } { $ours ->
        [true] فرصت افزودن { $count } به شمارش گیم شما را از دست می‌دهد
       *[false] { $count } برای گیم به حریف می‌دهد
    }.
}
pedro-so-long-run = { $good ->
    [true] در دورهای آزمایشی مربی، با { $card } بیشتر { $prize } را گرفتید.
   *[false] در دورهای آزمایشی مربی، با { $card } بیشتر { $prize } را از دست دادید.
}
pedro-so-right-out = { $good ->
    [true] بعد از { $card } فقط نفر چپ می‌تواند ببُرد، و یارتان در جنگ بر سر { $prize } بعد از او بازی می‌کند.
   *[false] { $card } حکم یارتان را می‌کشد؛ با شروع غیرحکم، یارتان در جنگ بر سر { $prize } بعد از نفر چپ بازی می‌کند.
}
pedro-so-worse = { $good ->
    [true] در دورهای آزمایشی مربی، { $card } برای تعهد بهترین نتیجه را داد.
   *[false] در دورهای آزمایشی مربی، نتیجهٔ تعهد بعد از { $card } بدتر شد.
}
pedro-card-hint = { $fact } { $habit }
pedro-poor-burial = ورقِ رو درست است، ولی { $cards } را چال می‌کنید و { $kept } را نگه می‌دارید.
pedro-line-trick = { $place ->
    [0] { $card } را بازی می‌کنید
    [1] بعد دست با { $card } شروع می‌شود
   *[other] بعدتر دستی با { $card } شروع می‌شود
}{ $rest_n ->
    [0] {""}
   *[other] {" "}و به ترتیب { $rest } می‌آید
}: { $winner ->
    [you] شما می‌برید
    [left] نفر چپ می‌برد
    [partner] یارتان می‌برد
   *[right] نفر راست می‌برد
}.

## The odds behind a verdict

pedro-odds-match = مسابقه را می‌برید
pedro-odds-we-make = تیم شما حکم می‌کند و تعهدش را می‌آورد
pedro-odds-we-fail = تیم شما حکم می‌کند و تعهدش را نمی‌آورد
pedro-odds-they-name = حریف حکم می‌کند
pedro-odds-bid = { $ours ->
    [true] تعهدتان را می‌آورید
   *[false] حریف تعهدش را نمی‌آورد
}
pedro-odds-point = تیم شما { $point } را می‌گیرد