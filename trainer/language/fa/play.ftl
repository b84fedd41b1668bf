## Before a game

play-title = بازی { $game }
play-deal-word = { $game ->
   *[other] دور
}
play-waiting = مربی دارد آماده می‌شود. بار اول بعد از نصب، شاید تا یک دقیقه طول بکشد.
play-length = چقدر بازی کنیم؟
play-length-is = { $value ->
    [match] یک مسابقهٔ کامل
   *[deal] یک دور
}
play-level = بازیکنان دیگر
play-level-is = { $value ->
    [expert] استاد
    [club] متوسط
   *[beginner] تازه‌کار
}
play-coach = مربی
play-coach-is = { $value ->
    [off] خاموش
    [talk] توضیح بدهد
   *[warn] هشدار بدهد
}
play-speed = سرعت
play-counts = شمارش‌های حین بازی
play-counts-is = { $value ->
    [hidden] پنهان کن و از من بپرس
   *[shown] نشان بده
}
play-more-choices = گزینه‌های بیشتر
play-speed-is = { $value ->
    [slow] آهسته
    [fast] تند
    [instant] فوری
   *[normal] معمولی
}
play-players = { $count } بازیکن
play-change-rules = { $rules }. برای تغییر بزنید.
play-start = پخش ورق
play-replaces = یک بازی نیمه‌کاره دارید. بازی تازه جایش را می‌گیرد.
play-resume = بازگشت به بازی‌ام
play-side-matches = نیمه‌کاره‌ها
play-side-match = بازیِ دوبارهٔ یک دور
play-side-progress = ادامه از حرکت { $number }
play-first-title = { $guide ->
    [defender] یک دور در نقش مدافع
    [dealer] یک دور در نقش پخش‌کننده
   *[deal] یک دور با مربی
}
play-guides = یک دور با توضیح مربی
play-guide-next = { $guide ->
    [dealer] بعدی: شما پخش کنید
   *[defender] بعدی: دفاع کنید
}
play-saved-newer = بازی ذخیره‌شده‌تان مال نسخهٔ دیگری از ورق‌آموز است و این نسخه نمی‌تواند آن را بخواند. بازی تازه جایش را می‌گیرد.
play-saved-damaged = بازی ذخیره‌شده‌تان خراب است و ادامه پیدا نمی‌کند. بازی تازه جایش را می‌گیرد.
play-moved-on = این بازی در پنجرهٔ دیگری جلو رفته. الان به اینجا رسیده است.

## At the table

play-score = امتیاز: ما { $us }، حریف { $them } (تا { $target })
play-deals = { $you ->
    [true] شما نفری { $count } ورق می‌دهید.
   *[false] { $who } نفری { $count } ورق می‌دهد.
}
play-skip = جلو بروید
play-go-on = بعدی
play-go-back = قبلی
play-read-again = تکرار توضیح
play-hint = راهنمایی
play-show-me = نشانم بده
play-look-back = آخرین ورق‌های بُرده
play-earlier = قبل‌تر: { $event }
play-return = بازگشت به بازی
play-new = بازی تازه و راه‌های دیگر بازی
play-rules-later = هر بازی با همان قانون‌هایی که شروع شده ادامه پیدا می‌کند. قانون‌های بالای صفحه برای بازی بعدی است.
play-not-allowed = قانون این را اجازه نمی‌دهد
play-warning = مطمئنید؟
play-take-back = پس می‌گیرم
play-play-anyway = همین را بازی می‌کنم
play-demonstration-done = تمام
play-demonstration-about = این یک نمونه است. ورق‌هایی که نمی‌دیدید اینجا به یکی از شکل‌های محتمل پخش شده‌اند.
play-remark = { $grade ->
    [best] آفرین، انتخاب خوبی بود.
   *[fine] این هم حرکت خوبی است.
}
play-quiz-title = یک شمارش سریع
play-quiz-skip = رد کردن سؤال
play-quiz-right = درست است!
play-quiz-wrong = درست نبود

## The end of a deal

play-deal-over = { $result ->
    [won] این دور را بردید!
    [lost] این دور را باختید.
   *[level] این دور مساوی شد.
}
play-match-over = { $won ->
    [true] مسابقه را بردید!
   *[false] مسابقه را باختید.
}
play-deal-total = در این دور: { $points }.
play-match-score = { $others_n ->
    [1] حالا در مسابقه ما { $us } امتیاز داریم و حریف { $others }.
   *[other] حالا در مسابقه شما { $us } امتیاز دارید و دیگران { $others }.
}
play-next-deal = دور بعد
play-again = یک بازی دیگر
play-review = تحلیل این دور

## The review

play-review-title = تحلیل دور
play-review-tally = { $errors ->
    [0] مربی در بازی شما اشتباهی نمی‌بیند.
    [1] مربی از { $decisions } تصمیم شما یکی را عوض می‌کرد.
   *[other] مربی از { $decisions } تصمیم شما { $errors } تا را عوض می‌کرد.
} هر حرکت فقط با آنچه همان موقع می‌توانستید بدانید سنجیده می‌شود.
play-review-errors = اول پرضررترین‌ها
play-review-move = حرکت { $number }: { $move }
play-review-unlucky = بدشانسی، نه بد بازی کردن
play-review-points = { $points } امتیاز
play-review-swing-points = { $lucky ->
    [true] این حدود { play-review-points } به سود شما بود.
   *[false] این حدود { play-review-points } به شما ضرر زد.
}
play-review-swing-chance = احتمال بردن مسابقه از { $before }٪ به { $after }٪ رسید.
play-review-bad-luck = { $good ->
    [true] حرکتتان خوب بود، ولی بدشانسی آوردید.
   *[false] بدشانسی هم آوردید.
} { $what } { $swing }
play-review-good-luck = { $good ->
    [true] شانس هم کمک کرد.
   *[false] ولی شانس با شما بود.
} { $what } { $swing }
play-review-others-moves = علتش ورق‌ها و حرکت‌های بعدی دیگران بود.
play-review-balance = مهارت یا شانس؟
play-review-cause = از کجا آمد
play-review-lead = { $sides ->
    [2] امتیاز ما منهای حریف
   *[other] امتیاز شما منهای میانگین دیگران
}
play-review-chance = احتمال بردن مسابقه
play-review-expected-chance = با ورق‌هایی که به شما رسید
play-review-result-chance = پس از این دور
play-review-no-coach = این بازی مربی ندارد، پس دورهایش تحلیل نمی‌شود.
play-review-expected = ارزش ورق‌هایی که به شما رسید
play-review-cost = تصمیم‌های شما
play-review-luck = همهٔ خوش‌شانسی‌ها و بدشانسی‌ها، و بازی دیگران
play-review-result = نتیجه
play-review-count = امتیازها چطور حساب شد
play-review-step = حرکت‌به‌حرکت، با ورق‌های رو
play-review-summary = خلاصه
play-review-back = حرکت قبل
play-review-on = حرکت بعد
play-review-mine = حرکت بعدی من
play-to-table = بازگشت به میز
play-to-progress = بازگشت به پیشرفت
play-puzzle = تبدیل به معما
play-puzzle-saved = به اشتباه‌هایتان اضافه شد تا دوباره بازی‌اش کنید.
play-puzzle-added = تکرار در معماها

## Records

play-record = شرح این دور
play-record-save = ذخیره در فایل
play-record-open = بازپخش یک دور از روی شرحش
play-record-paste = شرح دور را اینجا بچسبانید
play-record-replay = بازپخش
play-record-file = باز کردن فایل
play-record-line = خط { $line }: { $cause }
play-record-too-large = شرح دور حداکثر { $kilobytes } کیلوبایت است و فقط یک دور دارد.
play-record-no-colon = «⁨{ $text }⁩» خطی از شرح دور نیست. هر خط یک نام دارد، یک دونقطه و یک مقدار.
play-record-version = نسخهٔ این شرح { $version } است و این ورق‌آموز نمی‌تواند آن را بخواند. شاید نسخهٔ تازه‌تر بتواند.
play-record-pack = اینجا { $count } ورق آمده، ولی هر ۵۲ ورق لازم است. از جمله این‌ها کم است: { $missing }.
play-record-turn = نوبت نفر { $due } است، نه نفر { $seat }.
play-record-over = دور پیش از این حرکت تمام شده است.
play-record-unfinished = این شرح پیش از پایان دور تمام می‌شود. تعداد حرکت‌ها: { $moves }.

## Žandari. `$who` is a seat's name, and `$you` is true for the learner.

play-zandari-seat = { $number ->
    [0] یار
   *[other] { $ours ->
        [true] یار ({ $number })
       *[false] حریف ({ $number })
    }
}
play-zandari-holds = { $cards } را دارد
play-zandari-score = امتیاز: شما { $you }، چپ { $left }، راست { $right }؛ تا { $target }
play-zandari-stock = { $count ->
    [0] پخش آخر
   *[other] مخزن: { $count }
}
play-zandari-pile = { $side }: { $cards } ورق، { $clubs } گشنیز{ $held_n ->
    [0] {""}
   *[other] ، { $held }
}
play-zandari-cuts = { $you ->
    [true] شما کوپ می‌کنید و زمین را می‌چینید.
   *[false] { $who } کوپ می‌کند و زمین را می‌چیند.
}
play-zandari-jacks-cutter = { $you ->
    [true] شما کوپ کردید، پس { $jacks } را نگه می‌دارید.
   *[false] { $who } کوپ کرد، پس { $jacks } را نگه می‌دارد.
}
play-zandari-jacks-bottom = { $jacks_n ->
    [1] { $jacks } زیر مخزن می‌رود.
   *[other] { $jacks } زیر مخزن می‌روند.
}
play-zandari-deals-last = { $you ->
    [true] پخش آخر: شما نفری { $count } ورق می‌دهید.
   *[false] پخش آخر: { $who } نفری { $count } ورق می‌دهد.
}
play-zandari-lays = { $you ->
    [true] شما { $card } را زمین می‌گذارید.
   *[false] { $who } ورق { $card } را زمین می‌گذارد.
}
play-zandari-takes = { $you ->
    [true] شما { $takes } را با { $card } برمی‌دارید.
   *[false] { $who } با { $card } از زمین { $takes } را برمی‌دارد.
}
play-zandari-clears = { $you ->
    [true] شما با { $card } زمین را جمع می‌کنید.
   *[false] { $who } با { $card } زمین را جمع می‌کند.
}
play-zandari-dries = { $you ->
    [true] شما { $card } را روی زمین خالی می‌گذارید.
   *[false] { $who } ورق { $card } را روی زمین خالی می‌گذارد.
}
play-zandari-leftovers = { $you ->
    [true] آخرین برداشت با شما بود، پس ته‌مانده را می‌برید.
   *[false] آخرین برداشت با { $who } بود، پس ته‌مانده را می‌برد.
}
play-zandari-prompt = روی ورق خودتان و هر چه برمی‌دارد بزنید.
play-zandari-proposal = { $takes_n ->
    [0] { $card } را زمین بگذارید.
   *[other] { $takes } را با { $card } بردارید.
}
play-zandari-propose-jack = { $card } را بازی کنید. فقط روی خودش بزنید: سرباز همهٔ زمین را جمع می‌کند.
play-zandari-counted = کپه‌ها، با گشنیزها و { $big }
play-zandari-target-reached = مسابقه تا { $target } است و { $most } امتیاز آن را می‌برد.
play-zandari-about-cut = هر دور با کوپ شروع می‌شود. چهار ورق روی زمین می‌آید که هر کسی می‌تواند بردارد.
play-zandari-about-cut-jacks = زمین نباید با سرباز شروع شود، پس ورق دیگری جایش می‌آید.
play-zandari-about-deal = هر نوبت یک ورق است: یا برمی‌دارد یا روی زمین می‌ماند. امتیاز مال بیشترین ورق، بیشترین گشنیز، { $small } و { $big } است.
play-zandari-about-last-hand = مخزن تمام شد. هر که آخرین برداشت را بکند، ته‌ماندهٔ زمین را هم می‌برد.
play-zandari-luck-capture = { $all ->
    [true] { $who } با { $card } از زمین { $takes } را برداشت.
   *[false] { $who } با { $card } از زمین { $count } ورق برداشت، از جمله { $takes }.
}
play-zandari-luck-leftovers = { $ours ->
    [true] ته‌ماندهٔ زمین، با { $cards }، به شما رسید.
   *[false] ته‌ماندهٔ زمین، با { $cards }، به شما نرسید.
}
play-zandari-luck-dealt = در پخش بعد { $cards } به شما رسید.
play-zandari-luck-played = { $who } ورق { $card } را بازی کرد.
play-zandari-quiz-clubs = { $side ->
    [us] ما چند گشنیز برداشته‌ایم؟
    [them] حریف چند گشنیز برداشته است؟
    [you] شما چند گشنیز برداشته‌اید؟
    [left] نفر چپ چند گشنیز برداشته است؟
   *[right] نفر راست چند گشنیز برداشته است؟
}
play-zandari-quiz-clubs-why = { $count ->
    [0] این کپه هنوز گشنیزی ندارد.
   *[other] این کپه { $count } گشنیز دارد.
} با { $sure } گشنیز، امتیاز بیشترین گشنیز قطعی می‌شود.
play-zandari-quiz-jacks = تا حالا چند سرباز بازی شده است؟
play-zandari-quiz-jacks-row = سربازهای بازی‌شده
play-zandari-quiz-jacks-why = { $cards_n ->
    [0] هنوز سربازی بازی نشده است.
   *[other] { $cards_n } سرباز بازی شده است: { $cards }.
} { $out ->
    [0] دیگران سربازی ندارند.
   *[other] هنوز { $out } سرباز پیش دیگران یا در مخزن است.
}
play-zandari-quiz-card = { $card } را چه کسی برداشته است؟
play-zandari-quiz-out = هنوز هیچ‌کس
play-zandari-quiz-out-why = { $card } هنوز بازی نشده است. یا پیش دیگران است یا در مخزن.
play-zandari-quiz-taken-why = { $card } در برداشتی با { $by } به کپه رفت. امتیازش مال { $side } است.
play-zandari-quiz-capture = آن برداشت

## Pedro

play-pedro-contract = { $ours ->
    [true] تعهد ما: { $bid }
   *[false] تعهد حریف: { $bid }
}
play-pedro-taken = این دور: ما { $us }، حریف { $them }
play-pedro-robbed = { $count } ورق غارت کرد
play-pedro-buried = { $cards } را چال کرد
play-pedro-calls = { $call ->
    [pass] { $you ->
        [true] شما پاس می‌دهید.
       *[false] { $who } پاس می‌دهد.
    }
   *[other] { $you ->
        [true] شما { $call } می‌خوانید.
       *[false] { $who } { $call } می‌خواند.
    }
}
play-pedro-names = { $you ->
    [true] شما { $suit } را حکم می‌کنید.
   *[false] { $who } حاکم می‌شود و { $suit } را حکم می‌کند.
}
play-pedro-cards = { $count ->
    [1] یک ورق
   *[other] { $count } ورق
}
play-pedro-discard = { $you ->
    [true] { $count ->
        [0] شما ورقی کنار نمی‌گذارید.
       *[other] شما { play-pedro-cards } کنار می‌گذارید.
    }
   *[false] { $count ->
        [0] { $who } ورقی کنار نمی‌گذارد.
       *[other] { $who } { play-pedro-cards } کنار می‌گذارد.
    }
}
play-pedro-rob = { $you ->
    [true] { $count ->
        [0] شما مخزن را غارت می‌کنید، ولی ورقی برنمی‌دارید.
       *[other] شما مخزن را غارت می‌کنید و { play-pedro-cards } برمی‌دارید.
    }
   *[false] { $count ->
        [0] { $who } مخزن را غارت می‌کند، ولی ورقی برنمی‌دارد.
       *[other] { $who } مخزن را غارت می‌کند و { play-pedro-cards } برمی‌دارد.
    }
}
play-pedro-take-back = { $you ->
    [true] شما { play-pedro-cards } پس می‌گیرید.
   *[false] { $who } { play-pedro-cards } پس می‌گیرد.
}
play-pedro-draws = ورق‌های همه کامل می‌شود. { $count ->
    [0] شما ورقی نمی‌کشید.
   *[other] شما { play-pedro-cards } می‌کشید.
}
play-pedro-others-draw = شما ورق‌های سه نفر دیگر را کامل می‌کنید.
play-pedro-plays = { $buried_n ->
    [0] { $you ->
        [true] شما { $card } را بازی می‌کنید.
       *[false] { $who } { $card } را بازی می‌کند.
    }
   *[other] { $you ->
        [true] شما { $card } را بازی می‌کنید و { $buried } را چال می‌کنید.
       *[false] { $who } { $card } را بازی می‌کند و { $buried } را چال می‌کند.
    }
}
play-pedro-wins = { $you ->
    [true] شما دست را با { $card } می‌برید
   *[false] { $who } دست را با { $card } می‌برد
}{ $points ->
    [0] .
   *[other] : { $points } امتیاز.
}
play-pedro-two-stays = { $ours ->
    [true] { $card } ما در دستی افتاد که حریف برد، ولی امتیازش مال ماست
   *[false] { $card } حریف در دستی افتاد که ما بردیم، ولی امتیازش مال حریف است
}: دولوی حکم برای تیمی حساب می‌شود که آن را بازی کرده.
play-pedro-bid-prompt = نوبت شماست: بخوانید یا پاس بدهید.
play-pedro-stuck-prompt = نوبت شماست: پخش‌کننده‌اید و باید بخوانید.
play-pedro-name-prompt = حاکم شدید. حکم کنید.
play-pedro-card-prompt = { $extra ->
    [0] { $leading ->
        [true] شروع دست با شماست. روی یک ورق بزنید.
       *[false] نوبت شماست. روی یک ورق بزنید.
    }
   *[other] ورق اضافه دارید. اول روی ورقی بزنید که بازی می‌کنید.
}
play-pedro-bury-prompt = حالا روی { play-pedro-cards } بزنید تا زیر { $card } چال شود.
play-pedro-bury = چال می‌کنم
play-pedro-other-card = ورق دیگری بازی می‌کنم
play-pedro-discard-prompt = { $free ->
    [true] روی هر ورقی که می‌خواهید عوض کنید بزنید.
   *[false] روی ورق‌هایی بزنید که کنار می‌گذارید.
}
play-pedro-trim-prompt = ورق اضافه دارید. { play-pedro-cards } کنار بگذارید.
play-pedro-rob-prompt = { $free ->
    [true] مخزن را غارت کنید: همهٔ ورق‌های امتیازی را بردارید، و از بقیه هر چه خواستید.
   *[false] { $count ->
        [0] ورق‌هایتان کامل است و در مخزن حکمی نیست.
       *[other] مخزن را غارت کنید: { play-pedro-cards } بردارید{ $must ->
            [0] ، هر کدام را که خواستید.
           *[other] ، از جمله همهٔ حکم‌ها را.
        }
    }
}
play-pedro-take-back-prompt = مخزن کم آمد. { play-pedro-cards } پس بگیرید.
play-pedro-non-trumps = فقط حکم‌ها بماند
play-pedro-own-discards = کنارگذاشته‌های شما
play-pedro-on-offer = ورق‌های قابل انتخاب
play-pedro-propose-take = { $cards_n ->
    [0] چیزی برندارید.
   *[other] { $cards } را بردارید.
}
play-pedro-propose-discard = { $cards_n ->
    [0] همهٔ ورق‌هایتان را نگه دارید.
   *[other] { $cards } را کنار بگذارید.
}
play-pedro-propose-call = { $call ->
    [pass] پاس بدهید.
   *[other] { $call } بخوانید.
}
play-pedro-propose-suit = { $suit } را حکم کنید.
play-pedro-propose-card = { $buried_n ->
    [0] اینجا { $card } را امتحان کنید.
   *[other] { $card } را بازی کنید و { $buried } را زیرش چال کنید.
}
play-pedro-counted = ورق‌های امتیازی
play-pedro-took = { $ours ->
    [true] ما { $points } امتیاز گرفتیم
   *[false] حریف { $points } امتیاز گرفت
}
play-pedro-headline = { $ours ->
    [true] { $made ->
        [true] تعهدمان را آوردیم!
       *[false] تعهدمان را نیاوردیم.
    }
   *[false] { $made ->
        [true] حریف تعهدش را آورد.
       *[false] حریف تعهدش را نیاورد!
    }
}
play-pedro-team = { $ours ->
    [true] ما
   *[false] حریف
}
play-pedro-points = { $cards_n ->
    [0] هنوز امتیازی به { play-pedro-team } نرسیده است.
   *[other] { $cards } به { play-pedro-team } رسید: روی هم { $total } امتیاز.
}
play-pedro-card-points = { $card } ({ $points })
play-pedro-in-stock = { $cards } در مخزن ماند، پس امتیازش به کسی نمی‌رسد.
play-pedro-made = تعهد { play-pedro-team } { $need } بود و { $taken } امتیاز به دست آمد، پس هر { $taken } امتیاز برای { play-pedro-team } نوشته می‌شود.
play-pedro-set = تعهد { play-pedro-team } { $need } بود و فقط { $taken } امتیاز به دست آمد، پس { $points } امتیاز از { play-pedro-team } کم می‌شود.
play-pedro-bonus = همهٔ امتیازها به { play-pedro-team } رسید، و سر این میز تعهد { $bid } در این حالت { $points } امتیاز دارد.
play-pedro-defended = { $points } امتیازِ { play-pedro-team } تعهد نمی‌خواهد و در هر حال نوشته می‌شود.
play-pedro-set-difference = { $ours ->
    [true] تعهد { $need } را نیاوردیم. سر این میز حریف آن را به امتیاز خودش اضافه می‌کند و { $points } می‌نویسد.
   *[false] حریف تعهد { $need } را نیاورد. سر این میز ما آن را به امتیاز خودمان اضافه می‌کنیم و { $points } می‌نویسیم.
}
play-pedro-made-difference = تعهد { $need } آورده شد. این میز فقط اختلاف را می‌نویسد، پس { $points ->
    [0] به کسی امتیازی نمی‌رسد.
   *[other] { $points } امتیاز به { $ours ->
        [true] ما
       *[false] حریف
    } می‌رسد.
}
play-pedro-total = در این دور: ما { $us }، حریف { $them }.
play-pedro-went-out = هر دو تیم دور را { $close } شروع کردند، پس آوردن تعهد بازی را به سود { play-pedro-team } تمام می‌کند.
play-pedro-must-bid = سر این میز داشتن { $target } کافی نیست: هر تیم فقط با آوردن تعهد خودش می‌برد. پس مسابقه ادامه دارد.
play-pedro-won-by-bidding = { $ours ->
    [true] تعهدمان را آوردیم و { $target } یا بیشتر داریم، پس برنده‌ایم.
   *[false] حریف تعهدش را آورد و { $target } یا بیشتر دارد، پس برنده است.
}
play-pedro-goes-on = { $both ->
    [true] هر دو تیم { $target } یا بیشتر دارند، ولی حاکم بازی را تمام نکرده، پس مسابقه ادامه دارد.
   *[false] هنوز هیچ تیمی به { $target } نرسیده، پس مسابقه ادامه دارد.
}
play-pedro-target-reached = { $both ->
    [true] هر دو تیم به { $target } رسیدند، و چون تعهد با { play-pedro-team } بود، مسابقه به سود { play-pedro-team } تمام می‌شود.
   *[false] امتیاز { play-pedro-team } به { $target } رسید، پس مسابقه به سود { play-pedro-team } تمام می‌شود.
}
play-pedro-about-bidding = هر کس یک بار می‌خواند. تعهد، از { $least } تا { $top }، یعنی قول می‌دهید با یارتان این‌قدر امتیاز بگیرید. هر که بالاتر بخواند حکم می‌کند.
play-pedro-about-dealing = پخش‌کننده آخر از همه می‌خواند، پس با کمترین تعهد مجاز حاکم می‌شوید. اگر بقیه همه پاس بدهند، مجبورید { $forced } بخوانید.{ $robbing ->
    [true] {" "}حکم‌های مانده در مخزن هم به شما می‌رسد، پس ورق‌هایتان بهتر از آن است که می‌بینید.
   *[false] {""}
}
play-pedro-about-defending = حریف { $need } امتیاز لازم دارد و ما دفاع می‌کنیم. هر امتیازی بگیریم می‌نویسیم، و اگر حریف کم بیاورد، تعهدش می‌سوزد.
play-pedro-about-draw = همه ورق کنار می‌گذارند و می‌کشند تا دوباره { $size } ورق داشته باشند.{ $robbing ->
    [true] {" "}پخش‌کننده نفر آخر است و از بقیهٔ مخزن سوا می‌کند.
   *[false] {""}
} بعد حاکم شروع می‌کند.
play-pedro-about-robbing = حالا مخزن را غارت می‌کنید: بقیهٔ ورق‌ها را می‌بینید و از میانشان سوا می‌کنید تا { $size } ورق داشته باشید. بعد حاکم شروع می‌کند.
play-pedro-about-lead = برندهٔ هر دست، دست بعد را شروع می‌کند.
play-pedro-about-high-low = پنج‌لوی حکم ۵ امتیاز دارد. بالاترین حکمِ بازی‌شده، پایین‌ترین حکم و سربازِ حکم هر کدام ۱ امتیاز دارند. «گیم» هم ۱ امتیاز است، برای تیمی که از ده‌لو و آس و صورت بیشتر جمع کند.
play-pedro-luck-trick = { $caught_n ->
    [0] دستی با { $card } به { $who } رسید.
   *[other] { $caught } با { $card } به { $who } رسید.
}
play-pedro-luck-named = { $cards_n ->
    [0] { $who } حاکم شد و { $suit } را حکم کرد.
   *[other] { $who } حاکم شد و با داشتن { $cards }، { $suit } را حکم کرد.
}
play-pedro-luck-unopposed = کسی بالاتر از شما نخواند.
play-pedro-luck-draw = { $cards_n ->
    [0] هیچ حکمی به شما نرسید.
   *[other] { $lucky ->
        [true] { $cards } به شما رسید.
       *[false] از حکم‌ها فقط { $cards } به شما رسید.
    }
}
play-pedro-luck-played = از آن به بعد، دیگران { $cards } را بازی کردند.
play-pedro-quiz-played = حکم‌های بازی‌شده
play-pedro-quiz-trumps = تا حالا{ $led ->
    [true] ، با همین دست،
   *[false] {""}
} چند حکم { $buried ->
    [true] بازی یا چال
   *[false] بازی
} شده است؟
play-pedro-quiz-trumps-why = از { $all } حکم، { $count } تا رفته و { $held } تا پیش شماست. پس { $out } تا می‌ماند.
play-pedro-quiz-highest = جز ورق‌های خودتان، بالاترین حکمی که هنوز بازی نشده کدام است؟
play-pedro-quiz-highest-why = { $gone_n ->
    [0] { $card } هنوز بازی نشده، و حکمی بالاتر از آن بیرون نیست.
   *[other] { $gone } بازی شده، پس حالا { $card } بالاترین است.
}
play-pedro-quiz-points = در دست‌های تمام‌شده چند امتیاز به { play-pedro-team } رسیده است؟
