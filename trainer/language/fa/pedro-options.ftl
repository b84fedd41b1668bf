## House rules: a phrase for the setting, a name for the switch, and an example

rule-variant = { $value ->
    [nicaragua] پدرو نیکاراگوئه‌ای
    [pitch] پدرو پیچ
    [catch-five] «شکار پنج»
   *[standard] پدرو استاندارد
}
rule-min-bid = کمترین تعهد { $value } است
rule-forced-bid = پخش‌کنندهٔ مجبور حداقل { $value } می‌خواند
rule-ending = { $value ->
    [bidders-first] اگر هر دو تیم به هدف برسند تیم حاکم می‌برد
    [must-bid] هر تیم فقط با آوردن تعهد خودش می‌برد
   *[bidder-goes-out] وقتی هر دو تیم نزدیک هدف‌اند حاکم بازی را تمام می‌کند
}
rule-follow = { $value ->
    [strict] اگر خال زمینه را دارید باید جواب بدهید
    [free] جواب دادن خال غیرحکم لازم نیست
   *[or-trump] یا خال را جواب می‌دهید یا می‌بُرید
}
rule-first-lead = { $value ->
    [trump] دست اول با حکم شروع می‌شود
   *[any] دست اول با هر ورقی شروع می‌شود
}
rule-double-fourteen = { $value ->
    [true] آوردن تعهد ۱۴ برابر ۲۸ امتیاز است
   *[false] آوردن تعهد ۱۴ همان ۱۴ امتیاز است
}
rule-dealer-slam = { $value ->
    [ace-king] پخش‌کننده با آس و شاه می‌تواند ⁦۲۸-۵۶⁩ بخواند
    [ace-king-two] پخش‌کننده با آس، شاه و دولو می‌تواند ⁦۲۸-۵۶⁩ بخواند
   *[none] تعهد ⁦۲۸-۵۶⁩ نداریم
}
rule-keep-non-trumps = { $value ->
    [true] می‌شود غیرحکم نگه داشت
   *[false] غیرحکم را نگه نمی‌دارند
}
rule-rob-discards = { $value ->
    [true] پخش‌کننده ورق‌های کنارگذاشته را هم غارت می‌کند
   *[false] پخش‌کننده فقط مخزن را غارت می‌کند
}
rule-extra-trumps = { $value ->
    [discard] حکم‌های اضافه را کنار می‌گذارند
   *[bury] حکم‌های اضافه را چال می‌کنند
}
rule-scoring = { $value ->
    [difference] فقط اختلاف امتیاز نوشته می‌شود
   *[standard] هر تیم هر چه گرفته می‌نویسد
}
rule-two-scores-for = { $value ->
    [winner] امتیاز دولو مال برندهٔ دست است
   *[holder] امتیاز دولو مال کسی است که آن را بازی می‌کند
}
rule-dealer-equals = { $value ->
    [true] برای پخش‌کننده همان عدد کافی است
   *[false] پخش‌کننده هم باید بالاتر بخواند
}

bid-option-out-of-range = در این بازی تعهد باید از ۱ تا { $top } باشد، پس «{ $switch }» را یکی از همین عددها بگذارید.
needs-fourteen-points = قانون «{ $rule }» بازی ۱۴ امتیازی می‌خواهد، ولی { $game } فقط ۹ امتیاز دارد.{ $fixes_n ->
    [0] {""}
   *[other] {" "}برای آن بازی، { $fixes }.
}
needs-scoring = قانون «{ $rule }» امتیازشماری استاندارد می‌خواهد. وقتی فقط اختلاف نوشته می‌شود معنایی ندارد.{ $fixes_n ->
    [0] {""}
   *[other] {" "}برای آن امتیازشماری، { $fixes }.
}
keeps-any-cards = قانون «{ $rule }» در { $game } معنایی ندارد، چون آنجا هر چه بخواهید نگه می‌دارید.{ $fixes_n ->
    [0] {""}
   *[other] {" "}برای آن بازی، { $fixes }.
}
never-extra = قانون «{ $rule }» در { $game } معنایی ندارد، چون آنجا کسی ورق اضافه ندارد.{ $fixes_n ->
    [0] {""}
   *[other] {" "}برای آن بازی، { $fixes }.
}
nobody-robs = قانون «{ $rule }» در { $game } معنایی ندارد، چون آنجا پخش‌کننده غارت نمی‌کند.{ $fixes_n ->
    [0] {""}
   *[other] {" "}برای آن بازی، { $fixes }.
}
switch-off = «{ $switch }» را خاموش کنید
switch-to = «{ $switch }» را روی «{ $setting }» بگذارید

option-variant = بازی
option-min-bid = کمترین تعهد
option-forced-bid = کمترین تعهد پخش‌کنندهٔ مجبور
option-ending = پایان مسابقه
option-follow = وقتی دست با غیرحکم شروع می‌شود
option-first-lead = اولین ورق حاکم
option-double-fourteen = تعهد ۱۴ دو برابر امتیاز دارد
option-dealer-slam = تعهد ⁦۲۸-۵۶⁩ پخش‌کننده
option-keep-non-trumps = نگه داشتن غیرحکم
option-rob-discards = غارت ورق‌های کنارگذاشته
option-extra-trumps = بیش از شش حکم
option-scoring = امتیازشماری
option-two-scores-for = دولوی حکم
option-dealer-equals = برای پخش‌کننده همان عدد کافی است
example-pedro-forced-bid = سه نفر پاس می‌دهند. پخش‌کننده باید چند بخواند؟
example-pedro-ending = هر دو تیم در یک دور از امتیاز هدف می‌گذرند، یا تیم مدافع زودتر می‌رسد. چه کسی می‌برد؟
example-pedro-follow = دست با ⁦K♣⁩ شروع شده و شما ⁦4♣⁩ دارید. می‌شود بُرید، یا حتی ⁦8♠⁩ را رد داد؟
example-pedro-first-lead = حکم دل است. حاکم می‌تواند با ⁦A♠⁩ شروع کند؟
example-pedro-double-fourteen = ۱۴ بخوانید و همه را بگیرید: ۲۸ امتیاز. نیاورید، ۱۴ امتیاز کم می‌شود.
example-pedro-dealer-slam = پخش‌کننده با ⁦A♠ K♠⁩ قول هر ۱۴ امتیاز را می‌دهد: یا ۵۶ می‌برد یا ۲۸ می‌بازد.
example-pedro-keep-non-trumps = حکم دل است و شما ⁦A♠⁩ را نگه می‌دارید.
example-pedro-rob-discards = یکی ⁦A♠⁩ را کنار گذاشته و پخش‌کننده آن را برمی‌دارد.
example-pedro-extra-trumps = با هفت حکم، یکی یا زیر اولین ورقتان می‌رود یا پیش از بازی کنار گذاشته می‌شود.
example-pedro-scoring = شما ۹ می‌گیرید و حریف ۵. هر دو تیم می‌نویسند، یا فقط شما ۴ می‌نویسید؟
example-pedro-two-scores-for = حکم دل است و ⁦2♥⁩ شما زیر ⁦A♥⁩ حریف می‌افتد. امتیازش مال کیست؟
example-pedro-dealer-equals = یک نفر ۸ خوانده، و پخش‌کننده هم با گفتن ۸ حاکم می‌شود.
house-ask-pedro-variant = به هر نفر چند ورق می‌دهید؟
house-answer-pedro-variant = { $value ->
    [nicaragua] هفت
    [pitch] شش، و شاه امتیاز دارد
    [catch-five] شش، و بالاترین و پایین‌ترین حکم امتیاز دارند
   *[standard] نُه
}
house-ask-pedro-min-bid = کمترین تعهد چند است؟
house-ask-pedro-target = تا چند امتیاز بازی می‌کنید؟

## Questions and themes

ask-pedro-trumps = کدام ورق‌ها حکم‌اند؟
ask-pedro-point-cards = کدام ورق‌ها امتیاز دارند؟
ask-pedro-legal-bids = چند می‌شود خواند؟
ask-pedro-legal-cards = می‌توانم این را بازی کنم؟
ask-pedro-trick = دست را چه کسی برد؟
ask-pedro-score = چند چند شد؟
ask-pedro-discard = چه را می‌توانم کنار بگذارم؟
ask-pedro-rob = پخش‌کننده چه برمی‌دارد؟
ask-pedro-draw = چند ورق می‌کشم؟
ask-pedro-read-draw = از ورق کشیدن چه می‌شود فهمید؟
ask-pedro-bury = چه را می‌توانم چال کنم؟
ask-pedro-count = چند امتیاز گرفتیم؟
ask-pedro-seats = چه کسی می‌خواند، شروع یا پخش می‌کند؟
ask-pedro-cinch = کدام ورق دست را قفل می‌کند؟
ask-pedro-safe-five = جای پنج‌لوی من امن است؟
ask-pedro-memory = کدام حکم‌ها هنوز نیامده؟

slot-trump = حکم
slot-trick = دست، به ترتیب بازی
slot-bids = اعلام‌های پیش از شما
slot-bid = تعهد
slot-bidders-took = تیم حاکم گرفت
slot-defenders-took = تیم مدافع گرفت
slot-bidders-had = تیم حاکم داشت
slot-defenders-had = تیم مدافع داشت
slot-won-us = ورق‌های ما
slot-won-them = ورق‌های حریف

theme-pedro-trumps = پیدا کردن حکم‌ها
theme-pedro-trumps-about = کدام ورق‌هایتان حکم است؟
theme-pedro-point-cards = ورق‌های امتیازی
theme-pedro-point-cards-about = همان چند حکمی که امتیاز دارند.
theme-pedro-tricks = برندهٔ دست
theme-pedro-tricks-about = همیشه بالاترین ورق نمی‌برد.
theme-pedro-trump-lead = شروع با حکم
theme-pedro-trump-lead-about = در جوابش چه باید بازی کنید.
theme-pedro-following = شروع با غیرحکم
theme-pedro-following-about = جواب دادن، بریدن و رد دادن.
theme-pedro-trick-points = امتیازهای یک دست
theme-pedro-trick-points-about = به هر تیم چه می‌رسد.
theme-pedro-auction = تعهدهای مجاز
theme-pedro-auction-about = چند می‌شود خواند، و کِی باید خواند.
theme-pedro-scoring = امتیازشماری یک دور
theme-pedro-scoring-about = آوردن و نیاوردن تعهد.
theme-pedro-off-five = پدرو چپ
theme-pedro-off-five-about = حکمی که ظاهرش خال دیگری است.
theme-pedro-discarding = کنار گذاشتن
theme-pedro-discarding-about = حکم که معلوم شد، چه ورق‌هایی می‌روند.
theme-pedro-drawing = ورق کشیدن
theme-pedro-drawing-about = ورق‌هایتان را دوباره کامل کنید.
theme-pedro-robbing = غارت مخزن
theme-pedro-robbing-about = آنچه پخش‌کننده از مخزن برمی‌دارد.
theme-pedro-burying = حکم‌های اضافه
theme-pedro-burying-about = وقتی بیش از شش تا دارید.
theme-pedro-counting = شمردن امتیازها
theme-pedro-counting-about = هر تیم در یک دور چه گرفته است.
theme-pedro-going-out = بردن مسابقه
theme-pedro-going-out-about = وقتی هر دو تیم نزدیک هدف‌اند.
theme-pedro-seats = جای بازیکنان
theme-pedro-seats-about = چه کسی می‌خواند، شروع می‌کند و پخش می‌کند.
theme-pedro-reading-the-draw = سرنخ ورق کشیدن
theme-pedro-reading-the-draw-about = تعداد ورق‌های تازه چه چیزی را لو می‌دهد.
theme-pedro-safe-fives = پنج‌لوهای امن
theme-pedro-safe-fives-about = کِی امتیاز پنج‌لو حتماً به شما می‌رسد.
theme-pedro-cinching = قفل کردن
theme-pedro-cinching-about = نگذارید نفر آخر با پنج‌لو ببرد.
theme-pedro-trumps-left = حافظه: حکم‌های مانده
theme-pedro-trumps-left-about = دست‌ها را ببینید، بعد بگویید چند حکم هنوز نیامده.
theme-pedro-highest-out = حافظه: بالاترین حکم
theme-pedro-highest-out-about = دست‌ها را ببینید، بعد بالاترین حکمِ نیامده را پیدا کنید.
theme-pedro-who-has-none = حافظه: چه کسی حکم ندارد
theme-pedro-who-has-none-about = دست‌ها را ببینید، بعد بگویید حکم چه کسی تمام شده.
