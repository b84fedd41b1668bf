## Names of the questions and themes

ask-pedro-bid = چند بخوانم؟
ask-pedro-rule-of-thumb = حساب سرانگشتی چند می‌خواند؟
ask-pedro-name-suit = کدام خال را حکم کنم؟
ask-pedro-best-card = کدام ورق بهتر است؟
ask-pedro-endgame = وقتی همهٔ ورق‌ها روست، کدام بهتر است؟

theme-pedro-rule-of-thumb = حساب سرانگشتی
theme-pedro-rule-of-thumb-about = بهترین خالتان را بشمارید تا سقفتان معلوم شود.
theme-pedro-bid-or-pass = خواندن یا پاس
theme-pedro-bid-or-pass-about = این ورق‌ها به خواندن می‌ارزد؟
theme-pedro-how-high = چقدر بالا بخوانیم
theme-pedro-how-high-about = آن‌قدر بالا که حاکم بمانید، و آن‌قدر پایین که بیاورید.
theme-pedro-dealer-bids = خواندن در جای پخش‌کننده
theme-pedro-dealer-bids-about = نفر آخرید، پس بیش از نیاز نخوانید.
theme-pedro-partners-bid = وقتی یار خوانده
theme-pedro-partners-bid-about = به یارتان بسپارید، یا روی او بخوانید؟
theme-pedro-bid-by-score = خواندن با نگاه به امتیازها
theme-pedro-bid-by-score-about = نزدیک پایان، برای بردن مسابقه بخوانید.
theme-pedro-naming-trumps = حکم کردن
theme-pedro-naming-trumps-about = بلندترین خال همیشه بهترین نیست.
theme-pedro-card-play = بهترین ورق
theme-pedro-card-play-about = بدون دیدن ورق‌های دیگران درست انتخاب کنید.
theme-pedro-fives-home = نجات دادن پنج‌لو
theme-pedro-fives-home-about = وقت بازی کردن پنج‌لویتان را پیدا کنید.
theme-pedro-guarding-fives = محافظت از پنج‌لوها
theme-pedro-guarding-fives-about = پنج‌لوهای تیمتان را از چنگ حریف دور نگه دارید.
theme-pedro-catching-fives = شکار پنج‌لوهای حریف
theme-pedro-catching-fives-about = با حکم‌های بالایتان جلوی پنج‌لوهای حریف را بگیرید.
theme-pedro-leading = با چه شروع کنیم
theme-pedro-leading-about = حکم‌کشی کنید، یا غیرحکم بیایید؟
theme-pedro-endgame = آخر بازی با ورق رو
theme-pedro-endgame-about = چند دست آخر، وقتی همهٔ ورق‌ها پیداست.
theme-pedro-long-endings = آخر بازی‌های بلند
theme-pedro-long-endings-about = ورق‌ها روست و چهار پنج دست را باید حساب کنید.

## The table

slot-pedro-our-score = امتیاز ما
slot-pedro-their-score = امتیاز حریف
slot-pedro-opponents = شیوهٔ خواندن دیگران
value-cautious = محتاط
value-usual = معمولی
value-bold = جسور
pedro-opponents-title = شیوهٔ خواندن دیگران
pedro-opponents = { $style ->
    [cautious] محتاط
    [bold] جسور
   *[usual] معمولی
}
pedro-opponents-about = { $style ->
    [cautious] فقط با آس می‌خوانند، و هیچ‌وقت بیش از نیاز.
    [bold] با ورق‌های ضعیف هم رقابت می‌کنند، ولی فقط یکی بالاتر از تعهد قبلی می‌خوانند.
   *[usual] با هر ورقِ نسبتاً خوبی می‌خوانند، و با ورق قوی یک‌باره بالا می‌روند.
}
pedro-table-fact = { $style ->
    [cautious] میز محتاط: فقط با آس می‌خوانند
    [bold] میز جسور: با ورق ضعیف هم رقابت می‌کنند
   *[usual] میز معمولی: با هر ورقِ نسبتاً خوبی می‌خوانند
}
slot-pedro-left-hand = ورق‌های نفر چپ
slot-pedro-partner-hand = ورق‌های یار
slot-pedro-right-hand = ورق‌های نفر راست
pedro-bid-prompt = { $dealing ->
    [true] شما پخش‌کننده‌اید و آخر از همه می‌خوانید. چه می‌گویید؟
   *[false] نوبت خواندن شماست. چه می‌گویید؟
}
pedro-suit-prompt = با تعهد { $bid } حاکم شدید. کدام خال را حکم می‌کنید؟
pedro-suit-button = { $suit }
pedro-card-prompt = { $leading ->
    [true] شروع دست با شماست. روی بهترین ورقتان بزنید.
   *[false] نوبت شماست. روی بهترین ورقتان بزنید.
}
pedro-ending-prompt = همهٔ ورق‌ها روست. روی ورقی بزنید که بیشترین امتیاز را به تیمتان می‌رساند.
pedro-seat-bid = { $bid } خواند
pedro-seat-no-trumps = دیگر حکم ندارد
pedro-seat-trumps-played = { $count } حکم داده
pedro-taken-so-far = امتیاز این دور: ما { $us }، حریف { $them }

## Other kinds of table, and trump suits

pedro-call-word = { $call ->
    [pass] پاس
   *[other] { $call }
}
pedro-table = { $style ->
    [cautious] میز محتاط، که دیگران فقط با آس می‌خوانند
    [bold] میز جسور، که دیگران با ورق ضعیف هم رقابت می‌کنند
   *[usual] میز معمولی
}
pedro-table-right = سر { $table }، { $call ->
    [pass] پاس
   *[other] { $call }
} درست است.
pedro-table-usual = سر میز معمولی، { $call ->
    [pass] پاس
   *[other] { $call }
} بهتر است.
pedro-table-prefers = سر { $table }، { $calls } بهتر است.
pedro-table-allows = سر { $table }، { $calls } هم درست است.
pedro-table-kinder = سر { $table }، ضررش کمتر است.
pedro-suit-hint = { $off_five ->
    [true] حکم‌های بالا و پنج‌لوها از تعداد مهم‌ترند. هر پنج‌لو در هر دو خالِ هم‌رنگش حکم است.
   *[false] حکم‌های بالا و پنج‌لو از تعداد مهم‌ترند.
}

## The rule of thumb

thumb-prompt = { $form ->
    [count] با حساب سرانگشتی، بهترین خالتان چند می‌شود؟
    [jump] با حساب سرانگشتی و قدم دومش، چه می‌گویید؟
   *[call] با حساب سرانگشتی، چه می‌گویید؟
}
thumb-jump-hint = سقفتان را پیدا کنید. اگر پخش‌کننده نیستید و کسی خوانده، برای آسِ بدون پنج‌لو یکی اضافه کنید. بعد با سقف { $limit } دست‌کم { $bid } بخوانید، و با سقف { $high } و آس و شاه و بی‌بی، { $top }.
thumb-hint = { $top ->
    [9] در بهترین خالتان آس را ۳ بشمارید، شاه و پنج‌لو را هر کدام ۲، و هر حکم دیگر را ۱.
   *[other] در بهترین خالتان آس را ۵ بشمارید، شاه را ۳، بی‌بی و سرباز و دولو را هر کدام ۲، و هر حکم دیگر را ۱.
}{ $form ->
    [count] {""}
   *[call] {" "}بعد ببینید پخش‌کننده کیست و بالاترین تعهد با کیست.
}
thumb-counted = بهترین خالتان { $suit } است: { $cards }. جمعش می‌شود { $count }.
thumb-dealer = پخش‌کننده‌اید و از مخزن سوا می‌کنید، پس { $more } تا اضافه کنید.
thumb-partner = بالاترین تعهد با یارتان است، پس { $less } تا کم کنید.
thumb-compete = کسی خوانده، و خالتان آس دارد ولی پنج‌لو ندارد، پس برای رقابت { $more } تا اضافه کنید.
thumb-says = { $case ->
    [pass] سقفتان { $limit } است و کمترین تعهد { $lowest }. پس پاس بدهید.
    [forced] هر سه نفر پاس دادند، پس سقفتان هر چه باشد باید بخوانید. کمترین را بخوانید: { $lowest }.
    [dealer] سقفتان { $limit } است. بعد از شما کسی نمی‌خواند، پس کمترین تعهد را بخوانید: { $lowest }.
    [jump] سقفتان { $limit } است و نوبت دیگران هنوز مانده، پس یک‌باره { $lowest } بخوانید.
    [top] سقفتان { $limit } است، با آس و شاه و بی‌بی. راه را بر دیگران ببندید: یک‌باره { $lowest } بخوانید.
   *[bid] سقفتان { $limit } است، پس کمترین تعهد را بخوانید: { $lowest }.
}
thumb-jump = { $why } اینجا سقفتان { $limit } است و { $low ->
    [true] این ورق‌ها بالاتر از { $bid } می‌ارزد.
   *[false] حساب سرانگشتی تا { $bid } بالا نمی‌رود.
}
thumb-miscounted = { $said } نمی‌شود. { $why }
thumb-over-limit = { $why } اینجا سقفتان { $limit } است و { $bid } از آن بالاتر است.
thumb-within-limit = { $why } اینجا سقفتان { $limit } است، که برای خواندن کافی است.
thumb-lowest-bid = حساب سرانگشتی کمترین تعهد مجاز را می‌خواند، و { $bid } از آن بیشتر است.

## Discarding and robbing, and the names of points

pedro-good-pick = اینجا مهم حکم‌هاست و غیرحکم‌ها اهمیت چندانی ندارند.
pedro-pick-hint = { $phase ->
    [discard] حکم‌هایتان را نگه دارید. هر ورق دیگری که کنار بگذارید، یک فرصت است برای اینکه حکم به شما برسد.
    [trim] ورق‌های امتیازی و بالاترین حکم‌هایتان را نگه دارید.
   *[other] هر چه حکم می‌توانید بردارید. غیرحکم‌ها اهمیت چندانی ندارند.
}
pedro-trump-let-go = این‌طور { $cards } می‌رود. حتی حکم ریز هم محافظ پنج‌لو می‌شود یا دستی می‌برد.
pedro-side-cards-kept = با نگه داشتن { $cards } کمتر ورق می‌کشید، و هر ورقی که بکشید شاید حکم باشد.
pedro-void-missed = این‌طور { $suit } میان ورق‌هایتان می‌ماند و باید از همان خال بازی کنید. اگر نداشتید، می‌توانستید با حکم ببُرید.
pedro-poor-pick = { $cards } در بازی بیشتر به کارتان می‌آمد.
pedro-best-card = { $others_n ->
    [1] { $others } هم تقریباً همین‌قدر خوب است.
   *[other] { $others } هم تقریباً همین‌قدر خوب‌اند.
}
pedro-point = { $point ->
    [five] پنج‌لو
    [off-five] پدرو چپ
    [ace] آس
    [king] شاه
    [jack] سرباز
    [ten] ده‌لو
    [two] دولو
    [high] امتیاز «بالا»
    [low] امتیاز «پایین»
   *[game] امتیاز «گیم»
}

## Face-up endings, and lines of play

pedro-ending-takes = با { $cards }، تیم شما در برابر بهترین دفاع { $points } امتیاز از { $left } امتیاز باقی‌مانده را می‌گیرد.
pedro-show-start = { $best ->
    [true] حالا همین دور، با { $move }.
   *[false] این یک حالت معمول برای ورق‌های دیگران است. اول با { $move }.
}
pedro-show-contract = { $seat ->
    [you] شما با { $bid } حاکم می‌شوید
    [left] نفر چپ با { $bid } حاکم می‌شود
    [partner] یارتان با { $bid } حاکم می‌شود
   *[right] نفر راست با { $bid } حاکم می‌شود
} و حکم { $suit } است. ورق‌ها بعد از ورق کشیدن این‌طور است.
pedro-show-bid = { $ours ->
    [true] تعهد ما: { $bid }
   *[false] تعهد حریف: { $bid }
}
pedro-show-result = { $ours ->
    [true] تیم شما
   *[false] حریف
} { $taken } امتیاز می‌گیرد و تعهد { $bid } را { $made ->
    [true] می‌آورد
   *[false] نمی‌آورد
}. امتیازها: ما { $us }، حریف { $them }.{ $match ->
    [won] {" "}مسابقه را شما می‌برید.
    [lost] {" "}مسابقه را حریف می‌برد.
   *[on] {""}
}
pedro-step-led = { $seat ->
    [you] شما با { $card } شروع می‌کنید.
    [left] نفر چپ با { $card } شروع می‌کند.
    [partner] یارتان با { $card } شروع می‌کند.
   *[right] نفر راست با { $card } شروع می‌کند.
}
pedro-ending-costs = { $cards } به حریف می‌رسد، پس تیم شما به جای { $best } امتیاز، { $points } می‌گیرد.
pedro-ending-hint = { $cards_n ->
    [0] هر ورقتان را تا دست آخر دنبال کنید.
   *[other] همه‌چیز به { $cards } بستگی دارد. در کدام دست می‌افتد؟
}
pedro-step = { $seat ->
    [you] شما { $card } را بازی می‌کنید.
    [left] نفر چپ { $card } را بازی می‌کند.
    [partner] یارتان { $card } را بازی می‌کند.
   *[right] نفر راست { $card } را بازی می‌کند.
}
pedro-step-won = { $step } { $seat ->
    [you] دست را شما می‌برید.
    [left] دست را نفر چپ می‌برد.
    [partner] دست را یارتان می‌برد.
   *[right] دست را نفر راست می‌برد.
} { $all ->
    [0] {""}
   *[other] امتیازها: ما { $us }، حریف { $them }.
}

## Figures

pedro-figures-make = احتمال موفقیتِ هر تعهد، اگر بعد از شما همه پاس بدهند
pedro-figures-suits = احتمال موفقیتِ تعهد { $bid } با هر خال
pedro-figures-worth = ارزش هر انتخاب
pedro-figures-changed = با عوض شدن یک ورق
pedro-figures-ending = امتیاز هر ورق در برابر بهترین دفاع
pedro-figures-tables = ارزش هر اعلام سر هر نوع میز
pedro-column = { $column ->
    [move] انتخاب
    [value] امتیاز ما منهای حریف
    [win] برد مسابقه
    [grade] ارزیابی
    [bid] تعهد
    [trump] حکم
    [make] احتمال موفقیت
    [hand] ورق‌ها
    [best] بهترین اعلام
    [card] ورق
   *[points] امتیاز ما
}
pedro-column-make-bid = آوردن { $bid } با { $suit }
pedro-percent = { $percent }٪
pedro-as-dealt = همین ورق‌ها
pedro-card-changed = { $new } به‌جای { $old }
# The bidding chart.
pedro-chart-seat = { $dealing ->
    [true] در جای پخش‌کننده
   *[false] پیش از پخش‌کننده
}
pedro-chart-higher = روی هر تعهد بالاتر
pedro-chart-spot = { $case ->
    [open] هنوز کسی نخوانده
    [third] دو پاس
    [stuck] مجبور
    [partner] یار تا { $bid } خوانده
   *[other] حریف { $bid } خوانده
}
pedro-chart-holding = { $holding ->
    [ace-king-queen] آس، شاه، بی‌بی و حکم دیگر
    [ace-king-long] آس، شاه و دست‌کم دو حکم دیگر
    [ace-king] آس، شاه و حداکثر یک حکم دیگر
    [ace-long] آس و دست‌کم سه حکم دیگر
    [ace-third] آس و دو حکم دیگر
    [ace-short] آس و حداکثر یک حکم دیگر
    [king-long] شاه و دست‌کم سه حکم دیگر
    [king-short] شاه و حداکثر دو حکم دیگر
    [long] چهار حکم یا بیشتر، بدون آس و شاه
   *[weak] ضعیف‌تر از این‌ها
}

## Positions that cannot be

pedro-needs-our-bid = برای حکم کردن باید حاکم شده باشید. تعهدی بالاتر از اعلام‌های پیش از خودتان بنویسید.
pedro-no-endgame = در «شکار پنج»، «بالا»، «پایین» و «گیم» به دست‌های قبلی بستگی دارند، پس آخر بازی را نمی‌شود به‌تنهایی حل کرد.
pedro-four-hands = ورق‌های هر چهار بازیکن لازم است، اول شما و بعد در جهت عقربه‌های ساعت. اینجا ورق‌های { $count } نفر آمده.
pedro-hand-size = تعداد ورق‌های «{ $seat }» باید { $due } باشد، ولی { $count } است. همه به یک اندازه ورق دارند، منهای ورقی که در این دست بازی کرده‌اند.
pedro-extra-not-trumps = کسی که بیش از { $size } ورق دارد فقط حکم دارد.
pedro-tricks-missing = هر دور { $size } دست دارد، پس ورق‌های شما و دست‌های «⁦earlier⁩» باید روی هم { $size } بشود. اینجا { $held } و { $tricks } است.
pedro-auction-misfits = دست اول را حاکم شروع می‌کند. تعهد، اعلام‌ها و پخش‌کننده با کسی که آن را شروع کرده جور نیست.
pedro-earlier-card-illegal = بازیکن «{ $seat }» نمی‌توانسته { $card } را بازی کند: هنوز ورقی داشته که طبق قانون باید بازی می‌کرده.
pedro-drew-too-few = این تعداد ورق کشیدن یعنی { $kept } حکم نگه داشته‌اید، ولی فقط { $held } تا داشته‌اید.
pedro-no-layout-fits = هیچ چینشی با این وضعیت جور نیست. حکم‌های نیامده را نمی‌شود طوری تقسیم کرد که با ورق کشیدن‌ها و ورق‌های بازی‌شده بخواند.
