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
pedro-as-good = کمی بهتر: { $move }.
pedro-no-choice = اینجا انتخاب دیگری ندارید.
pedro-all-close = اینجا چندان فرقی نمی‌کند چه بازی کنید.
pedro-no-points-left = همهٔ امتیازها قبلاً گرفته شده.

## Calls: the fact that decides

pedro-call-count = شمارش بهترین خالتان، { $cards }، به { $count } می‌رسد{ $case ->
    [partner] ، ولی در برابر خال یار، که شاید بهتر باشد، فقط { $limit }
    [dealer] ، و برای پخش‌کننده { $limit }
    [compete] ، و برای رقابت { $limit }
   *[plain] {""}
}.
pedro-call-limit = شمارش { $suit } شما{ $case ->
    [partner] {" "}روی تعهد یار
    [dealer] ، چون مخزن را غارت می‌کنید،
    [compete] {" "}در برابر { $theirs } حریف
   *[plain] {""}
} به { $limit } می‌رسد.
pedro-call-worth = شمارش { $suit } شما به { $limit } می‌رسد، پس { $better } بخوانید.
pedro-call-nudge = { $both ->
    [true] تعهد { $bid } هم هر دو پنج‌لو را می‌خواهد، پس
   *[false] با { $length } حکم که بالاترینش { $card } است،
} { $better } تقریباً همان‌قدر امن است و راه { $over } حریف را می‌بندد.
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
   *[other] بعد از { $guards } دور حکم‌کشی، { $fives } بی‌محافظ می‌ماند
}
pedro-lacks-length = با فقط { $count } حکم شاید زودتر از بقیه بی‌حکم شوید
pedro-lacks-points = { $cards } را ندارید
pedro-has-guards = { $guards } محافظ برای { $fives } دارید
pedro-has-catchers = با { $cards } { $scores ->
    [true] امتیاز دارید و می‌شود
   *[false] می‌شود
} پنج‌لو گرفت
pedro-has-low = { $cards } فقط وقتی حکم باشد امتیاز می‌آورد
pedro-has = { $five }{ $case ->
    [length] {" "}و زیادی حکم امتیازهای ریز را می‌آورد
    [points] {" "}و { $cards } هم امتیاز دارد
    [some] {" "}و بقیه را { $cards } و یارتان می‌آورند
    [itself] {" "}و { $robs ->
        [true] با غارت مخزن حکم اضافه می‌شود
       *[false] با پاس دیگران حکم می‌کنند
    }
   *[none] {""}
}
pedro-call-other-suit = { $suit } شما { $fives ->
    [0] بلندتر است، ولی { $cards } را ندارد.
    [1] بهتر نیست: پنج‌لو با { $cards } شکار می‌شود.
   *[other] بهتر نیست: هر دو پنج‌لو با { $cards } شکار می‌شوند.
}
pedro-call-no-gain = در { $suit } فعلاً { $better } بس است و { $bid } امتیاز بیشتری نمی‌دهد.
pedro-call-needless = شما آخر می‌خوانید، پس { $better } بس است. { $needs } و امتیاز بیشتری هم نمی‌دهد.
pedro-call-partners = تعهد با { $theirs } دست یارتان است، پس فقط کار خودتان را سخت‌تر می‌کنید: { $needs }.
pedro-call-helps = تعهد با { $theirs } دست یارتان است{ $cards_n ->
    [0] {" "}و شما فقط بالاترش می‌برید
   *[other] {" "}و شاید با { $cards } کمکش کنید
}.
pedro-call-stuck = بهترین خالتان { $suit } است، ولی { $lack }. اگر پاس بدهید، پخش‌کننده با هر ورقی مجبور است { $least } بخواند{ $cards_n ->
    [0] {""}
   *[other] {" "}و شاید با { $cards } نگذارید بیاورد
}.
pedro-call-partner-deals = بهترین خالتان { $suit } است، ولی { $lack }. یارتان { $robs ->
    [true] مخزن را غارت می‌کند، پس احتمالاً وضعش بهتر است
   *[false] آخر می‌خواند و هنوز می‌تواند بخواند
}{ $cards_n ->
    [0] {""}
   *[other] {" "}و شما با { $cards } کمکش می‌کنید
}.
pedro-call-must-bid = اگر پاس بدهید، تعهد { $theirs } حریف شاید تمامش کند. بهترین امیدتان این است که { $cards } حکم شود.
pedro-call-wins-match = با آوردن { $better } همین حالا و پیش از حریف می‌برید. { $asset }.
pedro-call-defends = بهترین خالتان { $suit } است، ولی { $lack }. در حکمِ دیگری هم شاید با { $cards } امتیاز بگیرید، بی‌خطرِ باختن { $bid }.
pedro-call-bonus = با { $cards } می‌توانید همهٔ امتیازها را بگیرید، و { $bid } برای آن جایزه‌ای ندارد.
pedro-call-outbid = روی { $bid } حریف می‌تواند { $over } بخواند. { $cards } احتمالاً { $both ->
    [true] هر دو پنج‌لو
   *[false] پنج‌لو
} را به خانه می‌رساند، پس { $better } نسبتاً امن است و راهش را می‌بندد.
pedro-call-own-suit = { $asset }. تعهد { $theirs } یارتان شاید از این ضعیف‌تر باشد، و در خالی که شما کمک زیادی نمی‌کنید.
pedro-call-sold = { $asset }.
pedro-call-shut-out = { $cards } احتمالاً { $both ->
    [true] هر دو پنج‌لو
   *[false] پنج‌لو
} را به خانه می‌رساند، پس با { $better } راه حریف را ببندید.
pedro-call-even = حتی { $bid } در { $suit }، بهترین خالتان، هم زیاد است{ $again ->
    [true] .
   *[false] : { $lack }.
}
pedro-call-stretch = در { $suit }، { $asset }. { $case ->
    [robs] با غارت مخزن حکم اضافه می‌شود، پس به { $better } می‌ارزد.
    [theirs] به { $better } می‌ارزد، تا { $theirs } برای حریف نماند.
   *[open] همین به { $better } می‌ارزد، پیش از آنکه حریف حکم کند.
}
pedro-call-pass = { $close ->
    [true] با این می‌شود خواند، ولی { $needs }، پس پاس هم درست است.
   *[false] این کم است: { $needs }.
}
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
   *[other] در { $suit }، شمارش { $cards } به تعهد { $count } می‌رسد.
}
pedro-suit-exposed = آنجا { $guards ->
    [0] هیچ حکمی محافظ { $fives } نیست.
   *[other] فقط { $guards } حکم محافظ { $fives } است.
}
pedro-suit-other = در { $suit }، شمارش { $cards } می‌شود { $count }{ $case ->
    [ace] : آس یک امتیاز قطعی و دستی امن برای پنج‌لوست، که از زیادی حکم بهتر است
    [tops] ، با ورق اول بالاتر برای بردن پنج‌لو
    [length] ، با حکم بیشتر برای دوام آوردن
    [points] ، با امتیازهایی که همین حالا دارید: { $points }
    [safer] ، با امتیازهای کمتری در خطر
    [backing] ، با ورق‌های بالاتر پشت بالاترینش برای بردن دست‌های بیشتر
   *[level] ، و در دورهای آزمایشی کمی بهتر است
}{ $longer ->
    [more] {" "}و حکم بیشتر
    [fewer] . این از یک حکم ریز اضافه بیشتر می‌ارزد
   *[same] {""}
}.

## The play: the fact that decides

pedro-place = { pedro-seat }
pedro-any-from = { $top ->
    [true] { $low } یا بالاتر
   *[false] هر حکمی از { $low } تا { $high }
}
pedro-your-point = { $rank ->
    [5] پنج‌لوی شما
    [11] سرباز شما
    [10] ده‌لوی شما
    [13] شاه شما
   *[2] دولوی شما
}
pedro-fact-lengths = حکم‌های معلوم: ما { $ours }، حریف { $theirs }.
pedro-fact-held = شما { $held } حکم دارید و { $out } حکم هنوز نیامده.
pedro-fact-few-out = { $out } حکم هنوز نیامده{ $partner ->
    [0] {""}
   *[other] ، که دست‌کم { $partner } تایش پیش یارتان است
}.
pedro-fact-void = { $seat } دیگر حکم ندارد.
pedro-fact-known = { $seat } { $known ->
    [0] حکم معلومی ندارد
   *[other] { $known } حکم معلوم دارد
}.
pedro-fact-guarded = { $seat } با { $known } حکم معلوم می‌تواند از { $prize } محافظت کند.
pedro-fact-higher = { $count } حکم بالاتر از { $point } هنوز نیامده.
pedro-fact-winning = { $seat } با { $top } { $sure ->
    [true] حتماً دست را می‌برد
   *[false] فعلاً سر است
}.
pedro-fact-last = نفر آخرید و می‌توانید دست را ببرید.
pedro-fact-best-out = { $seat } حکمی بالاتر از { $top } نمی‌تواند داشته باشد.
pedro-fact-no-trumps-behind = { $both ->
    [true] هر دو حریف بی‌حکم شده‌اند.
   *[false] نفر چپ دیگر حکم ندارد.
}
pedro-fact-danger = { $seat } هنوز بازی نکرده و { $known ->
    [0] شاید
    [1] شاید
   *[other] میان { $known } حکم معلومش بعید نیست
} { $cards } داشته باشد.
pedro-fact-in-trick = { $seat } با { $card }، { $points } امتیاز در این دست گذاشته.
pedro-fact-out = { $cards } هنوز نیامده.
pedro-fact-top-held = { $count ->
    [1] بالاترین حکم پیش شماست.
   *[other] { $count } حکمِ سر پیش شماست.
}
pedro-fact-near-top = فقط { $cards } از بهترین حکم شما بالاتر است.
pedro-fact-partner-bid = یارتان حاکم است، پس احتمالاً حکم بالا دارد.
pedro-fact-partner-may-hold = یارتان آخر بازی می‌کند و شاید { $prizes } را داشته باشد.
pedro-fact-right-last = وقتی شما شروع کنید، نفر راست آخر بازی می‌کند.
pedro-fact-longest = حکم‌های معلوم: شما { $held }، چپ { $left }، راست { $right }.
pedro-fact-doomed = { $case ->
    [both] { $guards ->
        [0] بی‌محافظ
       *[other] با { $guards } محافظ
    } بعید است هر دو پنج‌لو را نجات دهید.
    [bare] اگر پنج‌لو را نگه دارید بی‌محافظ می‌ماند، و با یک حکم‌کشی شاید از دست برود.
    [outlasted] { $seat } با { $known } حکم معلوم احتمالاً به هر حال پنج‌لویتان را بیرون می‌کشد.
   *[high] { $cards } هنوز نیامده، پس بعید است پنج‌لویتان به خانه برسد.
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

## The play: what is wrong with the poor $card

pedro-so-leaves = با { $card } هنوز { $top } حریف سر است{ $adds ->
    [0] {""}
   *[other] {" "}و { $adds } امتیاز هم اضافه می‌شود
}.
pedro-so-too-low = بعد از { $card } نفر چپ می‌تواند با { $cards } { $last ->
    [true] ببرد
   *[false] سر شود
}.
pedro-so-gives = { $card }، { $points } امتیاز به حریف می‌دهد{ $lost ->
    [true] {""}
   *[false] ، مگر یارتان ببرد
}.
pedro-so-risks = با آن می‌تواند { $card } را بگیرد، که { $points } امتیاز دارد.
pedro-so-caught = اگر بماند، شاید { $catchers } آن را شکار کند.
pedro-so-unsettled = { $card } آن را قطعی نمی‌کند.
pedro-so-last-trick = بعد از { $card }، { $point } به دست آخر می‌ماند، و آنجا نفر راست{ $known ->
    [0] {""}
   *[other] {" "}که هنوز حکم دارد
} هم شاید از آن سر شود.
pedro-so-outlasted = بعد از { $card }، { $point } { $guards ->
    [0] بی‌محافظ می‌ماند
   *[other] فقط { $guards } محافظ دارد
} و { $seat } { $known } حکم معلوم دارد.
pedro-so-both-wait = بعد از { $card } دو پنج‌لویتان { $guards ->
    [0] هیچ محافظی ندارند
   *[other] فقط { $guards } محافظ دارند
} و { $known ->
    [0] هر کدام دست امن می‌خواهد
    [1] هر کدام دست امن می‌خواهد
   *[other] { $seat } { $known } حکم معلوم دارد
}.
pedro-so-no-safer = بعد از { $card }، حکم‌کشی می‌تواند پنج‌لویتان را بیرون بکشد، و { $count } حکم بالاتر هنوز نیامده.
pedro-so-best-chance = اگر { $point } بماند، بعداً ممکن است با { $cards } شکار شود.
pedro-so-guard = بعد از { $card }، { $prize } شما در برابر حکم‌کشی { $guards ->
    [0] بی‌محافظ می‌ماند
   *[other] فقط { $guards } محافظ دارد
}.
pedro-so-escort = { $role ->
    [best] اگر { $card } بماند، می‌تواند حکم‌کشی بعدی حریف را ببرد، پیش از آنکه { $prize } را از شما بکشند.
   *[second] { $card } را برای بردن دستی دیگر نگه دارید، پیش از آنکه { $prize } را از شما بکشند.
}
pedro-so-small-catch = اگر حالا با { $card } شروع کنید، احتمالاً فقط حکم‌های ریز می‌افتد و { $boss } سر می‌شود.
pedro-so-cannot-draw = این بیش از آن است که با { $card } کشیده شود.
pedro-so-chased = با { $card } شاید حریف شروع‌کننده بماند و دنبال { $prize } شما بیاید.
pedro-so-overtaken = بعد از { $card } نفر چپ می‌تواند با { $cards } ببرد و دنبال { $prize } شما بیاید.
pedro-so-stop-feed = بعد از { $card } نفر چپ می‌تواند { $prizes } را روی { $top } یارش بیندازد.
pedro-so-cinch = بعد از { $card } نفر چپ می‌تواند { $last ->
    [true] با { $prizes } ببرد.
   *[false] { $prizes } را بازی کند و شاید یارتان از آن سر نشود.
}
pedro-so-partner-leads = بعد از { $card } یارتان شروع می‌کند و نفر چپ، که آخر است، آسوده با { $prizes } می‌بُرد.
pedro-so-no-feed = { $beaten ->
    [true] با { $card } هنوز { $cards } حریف سر است.
   *[false] { $card } شاید به { $cards } ببازد.
}
pedro-so-no-lead = { $theirs ->
    [true] بعد از { $card } حریف شروع می‌کند.
   *[false] { $sure ->
        [true] بعد از { $card } یارتان شروع می‌کند.
       *[false] با { $card } شاید دست را ببازید.
    }
}
pedro-so-free-trick = با { $card } حریف بی‌خرج حکم بالا می‌برد.
pedro-so-no-fight = { $ours ->
    [true] بعد از { $card } شاید یارتان ببرد و شروع کند، و نفر چپ پس از او بازی کند.
   *[false] با { $card }، { $top } حریف مفت دست را می‌برد.
}
pedro-so-keep = { $role ->
    [only] فقط { $card } می‌تواند بعداً { $prizes } را شکار کند.
    [best] اگر { $card } بماند، بهترین فرصت شما برای شکار { $prizes } است.
    [sure] اگر { $card } بماند، در شکار { $prizes } یک دست دیگر را می‌برد.
    [many] شاید { $prizes } را نگه دارند تا { $others } خرج شود؛ آن‌وقت فقط { $card } آن را می‌گیرد.
   *[more] برای بیرون کشیدن و شکار { $prizes } شاید هم { $other } لازم باشد هم { $card }.
}
pedro-so-keep-best = { $card } را برای { $prizes } نگه دارید: برخلاف { $other }، به { $cards } نمی‌بازد.
pedro-so-backs = { $card } محافظ { $best } است: بدون آن، { $known ->
    [0] حریف با حکم‌کشی
    [1] حریف با حکم‌کشی
   *[other] { $seat } با { $known } حکم معلوم
} می‌تواند { $best } را پیش از آمدن { $prizes } بکشد.
pedro-so-outlast = { $seat } با { $known } حکم معلوم می‌تواند { $prizes } را نگه دارد تا { $others } خرج شود؛ آن‌وقت فقط { $card } آن را می‌گیرد.
pedro-so-on-lead = { $leading ->
    [true] شاید { $card } ببرد و باز شروع با شما باشد
   *[false] اگر با { $card } ببرید شروع با شماست
}، و آن وقت نفر راست آخر است و آسوده با { $prizes } می‌بُرد.
pedro-so-undrawn = با { $card }، { $cards_n ->
    [0] حکم‌های حریف
   *[other] { $cards }
} برای شکار { $prize } شما می‌ماند.
pedro-so-ruff = { $last ->
    [true] نفر راست می‌تواند آخر از همه
   *[false] نفر چپ می‌تواند
} { $card } را با { $prizes } ببُرد.
pedro-so-same-height = { $card } همان دست‌هایی را می‌برد که { $other }، و این یکی شاید بعداً شکار شود.
pedro-so-free-discard = با { $card } حریف می‌تواند برای { $prizes } منتظر دستی امن بماند.
pedro-so-spare-trump = { $card } اینجا امتیازی نمی‌برد، ولی اگر بماند هنوز می‌تواند ببُرد.
pedro-so-partner-must-trump = یارتان مجبور است { $card } را ببُرد و حریف می‌تواند { $prizes } را نگه دارد.
pedro-so-loses-to = { $card } شاید به { $cards } ببازد.
pedro-so-two-for-one = پس { $card } حکم‌های یارتان را هم می‌کشد، که تیمتان برای { $prizes } لازم دارد.
pedro-so-too-soon = اگر حالا با { $card } شروع کنید، پیش از افتادن آن خرج می‌شود.
pedro-so-lone-top = { $card } تنها حکمِ سر شماست: اگر حالا با آن شروع کنید، احتمالاً { $prize } نمی‌افتد و { $boss } سر می‌شود.
pedro-so-only-bare = اگر حالا با { $card } شروع کنید، { $count ->
    [1] آن ورق
   *[other] یکی از آن‌ها
} فقط وقتی می‌افتد که بی‌محافظ باشد.
pedro-so-drains = { $guards ->
    [true] حکم حریف دیرتر تمام می‌شود، و { $card } باید محافظ { $best } برای { $prizes } بماند.
   *[false] { $card } حکم‌های یارتان را می‌کشد، که باید { $prizes } را شکار کنند.
}
pedro-so-outranked = اگر حالا با { $card } شروع کنید شاید به { $cards } ببازد؛ اگر بماند شاید { $prizes } را شکار کند.
pedro-so-under = { $card } از { $count ->
    [1] آن
   *[other] آن‌ها
} سر نیست و حکم‌های تیم خودتان را خرج می‌کند.

## The play: what the good $card does instead

pedro-but-wins = { $card } حتماً می‌برد.
pedro-but-forces = { $card } می‌برد، مگر حریف { $cards } را خرج کند.
pedro-but-left-first = با { $card } ببرید تا نفر چپ پیش از یارتان بازی کند.
pedro-but-waits = { $home ->
    [true] امتیاز { $card } به هر حال مال شماست.
   *[false] { $points ->
        [0] { $side_lead ->
            [true] با { $card } آن را برای دستی امن‌تر نگه می‌دارید.
           *[false] { $card } امتیازی خرج ندارد.
        }
       *[other] { $card } فقط { $points } امتیاز را به خطر می‌اندازد.
    }
}
pedro-but-banks = پس { $card } را حالا بازی کنید تا اگر سر ماند امتیازش نقد شود.
pedro-but-scores = { $card } همین حالا بی‌خطر { $points } امتیاز می‌آورد.
pedro-but-settles = { $card } آن را در همین دست قطعی می‌کند.
pedro-but-beaten = اینجا از { $top } سر نمی‌شود، پس { $card } را بازی کنید.
pedro-but-wins-too = { $card } هم این دست را می‌برد{ $scores ->
    [true] {" "}و امتیازش نقد می‌شود
   *[false] { $risks ->
        [true] ، هرچند امتیاز { $poor } باید صبر کند
       *[false] {""}
    }
}.
pedro-but-partner-wins = { $top } یارتان به هر حال می‌برد، پس { $card } را بازی کنید{ $banks ->
    [later] ؛ { $poor } احتمالاً بعداً امتیازش را می‌آورد
    [outweighed] ، حتی اگر { $poor } بعداً شکار شود
   *[none] {""}
}.
pedro-but-as-good = اینجا { $card } همان کار را می‌کند: در هر دو حال فقط به { $cards } می‌بازید.
pedro-but-nearly = { $case ->
    [five] اینجا { $card } هم از { $fives } سر است
    [ahead] اینجا با { $card } هم سر هستید
   *[partner] { $card } را بازی کنید، چون { $top } یارتان سر است
}{ $comfort ->
    [spent] {" "}و نفر چپ حکم معلومی ندارد.
    [partner] {" "}و یارتان نفر آخر است و حکم دارد.
    [narrow] {" "}و { $poor } فقط وقتی فایده دارد که نفر چپ { $more } داشته باشد.
   *[few] .
}
pedro-but-sacrifice = این می‌ارزد که اینجا با { $card }، { $points } امتیاز { $lost ->
    [true] بدهید
   *[false] را به خطر بیندازید
}.
pedro-but-lets-go = { $sure ->
    [true] { $five ->
        [true] پنج‌لو
       *[false] این
    } از { $points } امتیاز این دست بیشتر می‌ارزد، پس { $card } را بازی کنید.
   *[false] اینجا نفر چپ باز هم می‌تواند سر شود، پس { $card } را بازی کنید و از { $cards } بگذرید.
}
pedro-but-partner-last = اینجا یارتان آخر بازی می‌کند{ $known ->
    [0] {""}
   *[other] {" "}و { $known } حکم دارد
}، پس { $card } بس است.
pedro-but-no-cinch = { $case ->
    [right] با { $card } خطر پنج‌لوی نفر چپ هست، ولی احتمالاً پیش نفر راست است که حکم معلوم بیشتری دارد.
    [partner] یارتان بیش از نفر چپ حکم معلوم دارد و شاید برای پنج‌لویش ورق سرِ شما را بخواهد: { $card } را بازی کنید.
    [spent] { $card } خطر کمی دارد: نفر چپ حکم معلومی ندارد.
    [gamble] با { $card } روی این حساب می‌کنید که نفر چپ پنج‌لو ندارد.
   *[other] اگر نفر چپ پنج‌لو دارد، بستن راهش احتمالاً فقط آن را عقب می‌اندازد: { $card } را بازی کنید.
}
pedro-but-ahead = { $mine ->
    [true] اینجا با { $card } هم سر هستید.
   *[false] { $top } یارتان سر است، پس { $card } را بازی کنید.
}
pedro-but-too-low = اینجا راه { $fives } را نمی‌بندد؛ { $card } را بازی کنید.
pedro-but-equals = { $poor } حالا هم‌ارز { $card } است، ولی یارتان این را نمی‌داند و { $card } قوت دست را به او نشان می‌دهد.
pedro-but-empty = { $banks ->
    [later] { $poor } احتمالاً بعداً هم امتیازش را می‌آورد، پس { $card } را بازی کنید.
    [outweighed] این از نقد کردن یک امتیاز بیشتر می‌ارزد، پس { $card } را بازی کنید.
   *[none] { $last ->
        [true] بردن این دست فقط شروع را به شما می‌دهد، پس { $card } را بازی کنید.
       *[false] این دست امتیازی ندارد، پس { $card } را بازی کنید.
    }
}
pedro-but-partner-covers = { $case ->
    [bid] حالا با { $card } شروع کنید: یارتان حاکم است و احتمالاً حکم سری دارد که آن را ببرد.
    [known] حالا با { $card } شروع کنید، تا یارتان هنوز { $known } حکم معلوم دارد و شاید آن را ببرد.
   *[drawn] بهترین شانسش این است که یارتان حکم بالایی کشیده باشد: حالا با { $card } شروع کنید.
}
pedro-but-same-height = { $card } امتیازی نمی‌دهد، و { $poor } حالا به همان اندازه بالاست.
pedro-but-adds-none = { $card } هم از { $top } سر است و { $more_n ->
    [0] به دستی که شاید ببازید امتیازی اضافه نمی‌کند.
   *[other] { $poor } فقط در برابر { $more } بهتر است.
}
pedro-but-partner-saves = { $chance ->
    [slim] { $card } احتمالاً به هر حال می‌رود؛ بهترین شانسش حالاست، اگر یارتان { $cards } داشته باشد.
    [fair] { $card } را حالا بازی کنید: یارتان نفر آخر است و بعید نیست { $cards } داشته باشد.
   *[good] { $card } را حالا بازی کنید: یارتان نفر آخر است و احتمالاً { $cards } دارد.
}
pedro-but-left-spent = { $card } را حالا بازی کنید: نفر راست بازی کرده و نفر چپ حکم معلومی ندارد.
pedro-but-gives-up = { $chance ->
    [none] پس { $card } را حالا بدهید
    [partner] تا یارتان هنوز می‌تواند ببرد با { $card } خطر کنید
   *[left] حالا که تیمتان سر است با { $card } خطر کنید
} و { $poor } را { $case ->
    [guard] برای محافظت از { $prize }
    [catch] برای دستی که { $prize } در آن بیفتد
    [score] برای امتیاز بعدی‌اش
    [exit] برای بعد
   *[win] برای دستی دیگر
} نگه دارید.
pedro-but-partner-over-left = { $slim ->
    [true] احتمالاً به هر حال می‌رود؛ بهترین شانسش حالاست که یارتان پس از نفر چپ بازی می‌کند: { $card } را بازی کنید.
   *[false] { $card } را حالا بازی کنید: نفر راست بازی کرده، و اگر نفر چپ سر شود شاید یارتان{ $bid ->
        [true] {" "}که حاکم است
       *[false] {""}
    } از او سر شود.
}
pedro-but-only-left = { $slim ->
    [true] { $card } احتمالاً به هر حال می‌رود، ولی حالا فقط نفر چپ می‌تواند آن را با { $cards } بگیرد.
   *[false] { $card } را حالا بازی کنید: فقط نفر چپ می‌تواند آن را با { $cards } بگیرد.
}
pedro-but-draws-next = با { $card } دست را ببرید و حکم‌هایی را بکشید که می‌توانند { $prize } شما را شکار کنند.
pedro-but-shuts-out = { $card } راه { $count ->
    [1] آن
   *[other] هر دو
} را می‌بندد{ $scores ->
    [true] {" "}و شاید امتیاز خودش هم نقد شود
   *[false] {""}
}.
pedro-but-feeds = { $sure ->
    [true] { $card } حتماً می‌برد، پس
   *[false] اگر { $card } سر بماند،
} یارتان که نفر آخر است می‌تواند { $prizes } را بیندازد.
pedro-but-takes-lead = { $card } { $banks ->
    [true] امتیازش را نقد می‌کند و دست را می‌برد
   *[false] دست را می‌برد
}، پس { $case ->
    [draw] می‌توانید برای شکار { $prizes } حکم بکشید
    [through] می‌توانید حکم بکشید تا یارتان { $prizes } را شکار کند
    [partner] دست بعد نفر چپ نمی‌تواند آخر از همه با { $prizes } ببُرد
   *[choose] دست بعد یارتان پس از نفر چپ بازی می‌کند
}.
pedro-but-spare = { $card } هرگز { $prizes } را شکار نمی‌کند، پس با آن { $ours ->
    [true] دست را ببرید تا یارتان بعد از نفر چپ بازی کند و آن را بگیرد یا نجات دهد
   *[false] دست را ببرید یا حکمی از نفر چپ بگیرید
}.
pedro-but-spare-to-lead = { $card } را می‌توانید خرج کنید: اگر ببرد، با { $best } دنبال { $prizes } می‌روید.
pedro-but-ducks = { $case ->
    [left-out] با { $card } یارتان شروع می‌کند و نفر آخر، نفر چپ است که حکم ندارد.
    [partner] با { $card } یارتان شروع می‌کند و شما بعد از نفر راست بازی می‌کنید.
   *[them] با { $card } احتمالاً شروع با شما نمی‌شود و تیمتان می‌تواند آخر بازی کند.
}
pedro-so-side-loses = با { $card } { $last ->
    [true] حریف شروع می‌کند و می‌تواند حکم بکشد.
   *[false] بیشتر احتمال دارد حریف شروع کند و حکم بکشد.
}
pedro-but-side-wins = { $last ->
    [true] { $card } می‌برد و خال بعدی را شما انتخاب می‌کنید.
   *[false] { $card } شاید ببرد یا حکمی از حریف بگیرد.
}
pedro-but-draws-first = { $card } اول حکم‌های حریف را می‌کشد.
pedro-but-conceals = { $card } هم مثل { $poor } حتماً می‌برد و جای حکم بالاتر را به حریف نشان نمی‌دهد.
pedro-but-clears = { $case ->
    [sure] { $card } آن‌ها را می‌کشد و شروع با شما می‌ماند.
    [few] { $card } شاید اول آن را بیرون بکشد.
    [outlast] { $card } آن‌ها را می‌کشد و شما محافظ اضافه دارید.
    [partner] { $card } تا یارتان می‌تواند کمک کند آن‌ها را می‌کشد.
    [both] { $card } از هر حریف یکی می‌کشد.
   *[some] { $card } کشیدن آن‌ها را شروع می‌کند.
}
pedro-but-drives-out = { $drives ->
    [true] اول با { $card } آن را بیرون بکشید
   *[false] اول با { $card } یک دور را بدهید
} و { $poor } را نگه دارید تا نگذارید دنبال { $prize } شما بیایند.
pedro-but-keeps-control = با { $card } شروع کنید و { $poor } را برای بستن راه حکم‌کشی حریف نگه دارید.
pedro-but-sure-lead = { $case ->
    [partner] { $card } حتماً می‌برد، پس یارتان می‌تواند { $prizes } را بیندازد.
    [drops] { $card } حتماً می‌برد و شاید { $prizes } را هم بگیرد.
   *[draws] { $card } حکم‌های حریف را می‌کشد و شروع با شما می‌ماند.
}
pedro-but-outranks = { $card } از { $count ->
    [1] آن
   *[other] هر دو
} سر است و { $tops_n ->
    [0] حکم می‌کشد
   *[other] یا می‌برد یا { $tops } را بیرون می‌کشد
}.
pedro-but-strips = حریف باید به { $card } جواب بدهد { $case ->
    [own] و شاید ورقی امتیازی بی‌محافظ بماند تا با { $best } شکارش کنید.
    [partner] و محافظ‌هایش به سود یارتان، که حاکم است، می‌رود.
    [shared] تا یارتان تنها حکم خرج نکند.
   *[long] و شاید یک محافظش برود.
}
pedro-but-flushes = حریف باید به { $card } جواب بدهد، پس اگر { $prize } بی‌محافظ باشد شاید حکم بالاتر یارتان آن را بگیرد.
pedro-but-leads-on = { $sure ->
    [true] با { $card } شروع با شما می‌ماند تا برای { $prize } حکم بکشید.
   *[false] { $card } یا می‌برد یا حکم بالاتری را بیرون می‌کشد و راه { $prize } شما را باز می‌کند.
}
pedro-but-promotes = { $card } یا می‌برد یا حکم بالاتری را بیرون می‌کشد که می‌توانست { $prizes } را نجات دهد.
pedro-but-draws-too = { $card } هم به همان خوبی یک دور حکم می‌کشد{ $home ->
    [true] {" "}و اگر ببازد هم امتیازش را می‌آورد
   *[false] {""}
}.
pedro-but-strips-first = { $over ->
    [true] با { $card } شروع کنید و { $poor } را برای آن نگه دارید.
   *[false] { $card } اول محافظ‌ها را می‌کشد.
}
pedro-but-side-lead = { $case ->
    [own] با { $card } همهٔ محافظ‌ها می‌مانند.
    [right-out] بعد از { $card } فقط نفر چپ می‌تواند ببُرد و یارتان پس از او بازی می‌کند.
    [cinch] با { $card } شروع کنید؛ یارتان می‌تواند قفل کند.
    [wait] با { $card } شروع کنید و صبر کنید.
   *[keep] با { $card } حکم‌هایتان می‌ماند.
}
pedro-but-sheds-two = { $card } هر وقت بازی شود امتیاز می‌آورد، پس خرجی ندارد؛ با نگه داشتن { $poor } بعداً انتخاب بیشتری دارید.
pedro-but-game = { $ours ->
    [true] { $card } برای گیم { $count } تا بیشتر از { $poor } به شما می‌دهد.
   *[false] { $card } برای گیم { $count } تا کمتر از { $poor } به حریف می‌دهد.
}
pedro-but-long-run = اینجا هیچ نکته‌ای به‌تنهایی تعیین‌کننده نیست، ولی در دورهای آزمایشی { $card } بهتر از { $poor } بود.
pedro-but-no-safer-later = { $play ->
    [true] { $card } را بازی کنید، که بعداً هم امن‌تر نیست.
   *[false] { $card } اگر بماند هم امن‌تر نیست.
}
pedro-but-worth-the-risk = { $five ->
    [true] پنج‌لو
   *[false] این
} به { $lost ->
    [true] از دست دادن
   *[false] خطر کردن
} { $card } می‌ارزد.
pedro-five-can-wait = { $five } شما احتمالاً بعداً هم به خانه می‌رسد.
pedro-bid-needs-five = { $ours ->
    [true] بدون پنج‌لو تعهد { $bid } را نمی‌آورید.
   *[false] بدون پنج‌لو جلوی تعهد { $bid } حریف را نمی‌گیرید.
}

## Burials and endings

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
