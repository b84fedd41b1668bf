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
theme-pedro-fives-home = رساندن پنج به خانه
theme-pedro-fives-home-about = وقت بازی کردن پنجتان را پیدا کنید.
theme-pedro-guarding-fives = محافظت از پنج‌ها
theme-pedro-guarding-fives-about = پنج‌های تیمتان را از چنگ حریف دور نگه دارید.
theme-pedro-catching-fives = شکار پنج‌های حریف
theme-pedro-catching-fives-about = با حکم‌های بالایتان جلوی پنج‌های حریف را بگیرید.
theme-pedro-leading = با چه شروع کنیم
theme-pedro-leading-about = حکم‌کشی کنید، یا غیرحکم بیایید؟
theme-pedro-endgame = آخر بازی با ورق رو
theme-pedro-endgame-about = چند دست آخر، وقتی همهٔ ورق‌ها پیداست.
theme-pedro-long-endings = آخر بازی‌های بلند
theme-pedro-long-endings-about = ورق‌ها روست و چهار پنج دست را باید حساب کنید.

## The table

slot-pedro-our-score = امتیاز ما
slot-pedro-their-score = امتیاز حریف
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
pedro-better-is = مربی { $move } را ترجیح می‌دهد.
pedro-as-good = نظر خود مربی { $move } است، ولی انتخاب شما هم تقریباً همان‌قدر خوب است.
pedro-no-choice = اینجا انتخاب دیگری ندارید.
pedro-all-close = اینجا انتخاب‌هایتان فرق چندانی با هم ندارند.
pedro-costs-points = به‌طور میانگین حدود { $points } امتیاز ضرر دارد.
pedro-costs-with-bid = با حساب تعهد، به‌طور میانگین حدود { $points } امتیاز ضرر دارد.
pedro-costs-chances = مسابقه ممکن است در همین دور تمام شود، و انتخاب شما شانس برد را از { $before }٪ به { $after }٪ می‌رساند.

## Calls and trump suits

# Ends a sentence and carries its verb, since "never" makes the verb negative.
pedro-how-often = { $tenths ->
    [0] تقریباً هیچ‌وقت نمی‌آورید
    [1] از هر ۱۰ بار حدود یک بار می‌آورید
    [10] تقریباً همیشه می‌آورید
   *[other] از هر ۱۰ بار حدود { $tenths } بار می‌آورید
}
pedro-good-call = { $case ->
    [pass] پاس بدهید. حتی با { $suit } که بهترین خالتان است، { $bid } را { $often }.
    [pass-anyway] پاس بدهید. با حکم { $suit }، { $bid } را { $often }، ولی ضرر نیاوردنش از سود آوردنش بیشتر است.
    [partner] پاس بدهید و بگذارید یارتان حاکم بماند. با حکم { $suit }، { $bid } را { $often }.
    [forced] مجبورید بخوانید، پس کمترین را بخوانید: { $bid } با حکم { $suit }. آن را { $often }.
    [shut-out] با حکم { $suit }، { $bid } بخوانید. آن را { $often }، و حریف سخت‌تر می‌تواند روی آن بخواند.
    [risk] با حکم { $suit }، { $bid } بخوانید. آن را { $often }، ولی سپردن حکم به حریف هم ارزان‌تر تمام نمی‌شود.
   *[bid] با حکم { $suit }، { $bid } بخوانید. آن را { $often }.
}
pedro-only-pass = تعهد بالاتری نمانده، پس پاس می‌دهید.
pedro-top-trumps = { $cards_n ->
    [1] { $cards } شما بالاترین حکم است: یک دستِ حتمی{ $fives ->
        [0] .
       *[other] ، که می‌تواند پنج هم شکار کند.
    }
   *[other] { $cards } شما بالاترین حکم‌ها هستند{ $fives ->
        [0] : دست‌های حتمی.
        [1] {" "}و می‌توانند پنجی را که ندارید شکار کنند.
       *[other] {" "}و پنج شکار می‌کنند.
    }
}
pedro-no-ace = با { $cards } می‌توانید پنج شکار کنید، ولی آس { $suit } را ندارید.
pedro-lacks-ace = آس { $suit } را ندارید.
pedro-no-top-trumps = آس، شاه یا بی‌بی { $suit } را ندارید که با آن پنج شکار کنید.
pedro-fives-guarded = { $fives_n ->
    [1] { $fives } شما ۵ امتیاز دارد و { $guards } حکم دیگر محافظش هستند.
   *[other] { $fives } شما ۱۰ امتیاز دارند و { $guards } حکم دیگر محافظشان هستند.
}
pedro-fives-bare = { $guards ->
    [0] هیچ حکم دیگری محافظ { $fives } شما نیست.
   *[other] فقط یک حکم دیگر محافظ { $fives } شماست.
}
pedro-bid-needs = { $what ->
    [all] تعهد { $bid } همهٔ امتیازها را می‌خواهد.
    [five] تعهد { $bid } را بدون پنج نمی‌شود آورد.
   *[fives] تعهد { $bid } را بدون هر دو پنج نمی‌شود آورد.
}
pedro-long-suit = با { $count } حکم می‌توانید بیشتر از بقیه دوام بیاورید.
pedro-partner-holds-bid = با این کار روی { $bid } یارتان می‌خوانید{ $best ->
    [true] ، و ورق‌هایتان ارزشش را دارد.
   *[false] ، که تصمیمی لب مرز است.
}
pedro-dealer-robs = چون پخش‌کننده‌اید، حکم‌های مانده در مخزن هم به شما می‌رسد.
pedro-match-at-stake = بازی { $us } به { $them } است و مسابقه ممکن است در همین دور تمام شود، پس ملاک هر اعلام شانس بردن مسابقه است: در بهترین حالت حدود { $percent }٪.
pedro-going-out = بازی { $us } به { $them } است و هر که تعهدش را بیاورد مسابقه را برده، پس ملاک هر اعلام شانس بردن مسابقه است: در بهترین حالت حدود { $percent }٪.
pedro-match-over = ولی امتیازها را بررسی کنید: تیمی که { $score } امتیاز دارد مسابقهٔ تا { $target } را قبلاً برده است.

missed-bid = { $case ->
    [strong] حیف است با این ورق‌ها پاس بدهید. دوباره به { $suit }‌هایتان نگاه کنید.
    [out] اگر حریف الان تعهدی را بیاورد، مسابقه را برده. با { $suit }‌هایتان شانس بیشتری دارید تا با دفاع.
   *[risky] خواندن با { $suit } خطر دارد، ولی سپردن حکم به دیگران گران‌تر تمام می‌شود.
}
underbid = { $last ->
    [true] { $bid } زیادی محتاطانه است. با این ورق‌ها، پاداش تعهد بالاتر به خطرش می‌ارزد.
   *[false] روی { $bid } راحت می‌خوانند و آن‌وقت حکم با حریف است. این ورق‌ها تعهد بالاتر را هم می‌کشد.
}
overbid = { $bid } برای این ورق‌ها زیاد است. با حکم { $suit } آن را { $often }، و نیاوردن تعهد گران تمام می‌شود.
needless-raise = شما نفر آخرید و کسی نمی‌تواند بالاتر بخواند. رفتن تا { $bid } فقط خطر را بیشتر می‌کند: با حکم { $suit } آن را { $often }.
bid-over-partner = یارتان با { $theirs } جلو است. شما { $bid } را با حکم { $suit } { $often }، و این برای خواندن روی او کافی نیست.
bid-too-weak = این ورق‌ها به { $bid } نمی‌ارزد. حتی با { $suit } که بهترین خالتان است، آن را { $often }، و نیاوردن تعهد گران تمام می‌شود.
bid-against-score = برای امتیاز گرفتن بد نیست، ولی ببینید بازی چند چند است. { $case ->
    [out] حالا هر که تعهدش را بیاورد مسابقه را برده، و با پاس این شانس را به دیگران می‌دهید.
    [bolder] برای بردن مسابقه باید جسورتر باشید.
   *[safer] برای بردن مسابقه این‌همه خطر لازم نیست.
}
pedro-bid-hint = { $case ->
    [score] به امتیازها نگاه کنید: چه کسی می‌تواند در این دور مسابقه را ببرد؟ بهترین خالتان { $suit } است.
    [partner] بهترین خالتان { $suit } است. آیا واقعاً از ورق‌هایی که یارتان با آن‌ها خوانده بهتر است؟
    [last] بهترین خالتان { $suit } است. بعد از شما کسی نمی‌خواند، پس با کمترین چه عددی حاکم می‌شوید؟
   *[hand] بهترین خالتان { $suit } است. حکم‌های بالا و پنج‌هایش را بشمارید، و ببینید چه کسی هنوز می‌تواند بالاتر بخواند.
}

pedro-good-suit = { $suit } را حکم کنید. با آن، { $bid } را { $often }.
weaker-suit = خال دیگری قوی‌تر است. با حکم { $suit }، { $bid } را { $often }.
pedro-suit-hint = { $off_five ->
    [true] حکم‌های بالا و پنج‌ها از تعداد مهم‌ترند. هر پنج در هر دو خالِ هم‌رنگش حکم است.
   *[false] حکم‌های بالا و پنج از تعداد مهم‌ترند.
}

## The rule of thumb

thumb-prompt = { $form ->
    [count] با حساب سرانگشتی، بهترین خالتان چند می‌شود؟
   *[call] با حساب سرانگشتی، چه می‌گویید؟
}
thumb-hint = { $top ->
    [9] در بهترین خالتان آس را ۳ بشمارید، شاه و پنج را هر کدام ۲، و هر حکم دیگر را ۱.
   *[other] در بهترین خالتان آس را ۵ بشمارید، شاه را ۳، بی‌بی و سرباز و دولو را هر کدام ۲، و هر حکم دیگر را ۱.
}{ $form ->
    [count] {""}
   *[call] {" "}بعد ببینید پخش‌کننده کیست و بالاترین تعهد با کیست.
}
thumb-counted = بهترین خالتان { $suit } است: { $cards }. جمعش می‌شود { $count }.
thumb-dealer = پخش‌کننده‌اید و مخزن را غارت می‌کنید، پس { $more } تا اضافه کنید.
thumb-partner = بالاترین تعهد با یارتان است، پس { $less } تا کم کنید.
thumb-says = { $case ->
    [pass] سقفتان { $limit } است و کمترین تعهد { $lowest }. پس پاس بدهید.
    [forced] هر سه نفر پاس دادند، پس سقفتان هر چه باشد باید بخوانید. کمترین را بخوانید: { $lowest }.
   *[bid] سقفتان { $limit } است، پس کمترین تعهد را بخوانید: { $lowest }.
}
thumb-miscounted = { $said } نمی‌شود. { $why }
thumb-over-limit = { $why } اینجا سقفتان { $limit } است و { $bid } از آن بالاتر است.
thumb-within-limit = { $why } اینجا سقفتان { $limit } است، که برای خواندن کافی است.
thumb-lowest-bid = حساب سرانگشتی کمترین تعهد مجاز را می‌خواند، و { $bid } از آن بیشتر است.

## Discarding, robbing and burying

pedro-good-pick = اینجا مهم حکم‌هاست و غیرحکم‌ها اهمیت چندانی ندارند.
pedro-pick-hint = { $phase ->
    [discard] حکم‌هایتان را نگه دارید. هر ورق دیگری که کنار بگذارید، یک شانس برای کشیدن حکم است.
    [trim] ورق‌های امتیازی و بالاترین حکم‌هایتان را نگه دارید.
   *[other] هر چه حکم می‌توانید بردارید. غیرحکم‌ها اهمیت چندانی ندارند.
}
pedro-trump-let-go = این‌طور { $cards } می‌رود. حتی حکم ریز هم محافظ پنج می‌شود یا دستی می‌برد.
pedro-side-cards-kept = با نگه داشتن { $cards } کمتر ورق می‌کشید، و هر ورقی که بکشید شاید حکم باشد.
pedro-void-missed = این‌طور { $suit } در دستتان می‌ماند و باید از همان خال بازی کنید. اگر نداشتید، می‌توانستید با حکم ببُرید.
pedro-poor-pick = { $cards } در بازی بیشتر به کارتان می‌آمد.
pedro-poor-burial = ورقِ رو درست است، ولی بهتر بود { $cards } را نگه دارید و چال نکنید.

## Ideas in the play. Each has the card that misses it, the card that sees it, and a hint.

pedro-best-card = { $others_n ->
    [0] هیچ ورقی به خوبی { $card } نیست.
    [1] { $others } هم تقریباً همین‌قدر خوب است.
   *[other] { $others } هم تقریباً همین‌قدر خوب‌اند.
}
pedro-five-home = با { $card } از یک فرصت امن برای پنجتان می‌گذرید. بعداً شاید شکار شود.
pedro-five-home-seen = { $last ->
    [true] شما نفر آخرید، پس { $card } دست را می‌برد و ۵ امتیاز به خانه می‌آورد.
   *[false] الان هیچ حریفی نمی‌تواند { $card } را بزند، پس ۵ امتیاز به خانه می‌آورد.
}
pedro-five-home-hint = در این دست هنوز حریفی می‌تواند پنج را بزند؟
pedro-feed-five = { $top } یارتان حتماً این دست را می‌برد، و با { $card } فرصت گذاشتن ۵ امتیاز روی آن می‌سوزد.
pedro-feed-five-seen = { $top } یارتان حتماً دست را می‌برد، پس { $card } را به او بدهید: ۵ امتیاز بی‌خطر.
pedro-feed-five-hint = این دست فعلاً مال کیست، و کسی هنوز می‌تواند آن ورق را بزند؟
pedro-protect-five = { $five } یارتان در این دست است، و { $card } برای حفظش از حریف کافی نیست.
pedro-protect-five-seen = { $five } یارتان در این دست است، پس با { $card } بالا می‌آیید تا حفظش کنید.
pedro-protect-five-hint = ببینید یارتان در این دست چه گذاشته.
pedro-catch-five = با { $five } این دست ارزش جنگیدن دارد، و { $card } برای بردنش کافی نیست.
pedro-catch-five-seen = { $card } به شکار { $five } حریف می‌رود که ۵ امتیاز دارد.
pedro-catch-five-hint = تا حالا چند امتیاز در این دست هست؟
pedro-cinch = { $open ->
    [true] بعد از { $card }، نفر چپ دست را با { $fives } می‌برد و ۵ امتیاز می‌گیرد.
   *[false] بعد از { $card }، نفر چپ شاید دست را با { $fives } ببرد و ۵ امتیاز بگیرد.
}
pedro-cinch-seen = { $card } دست را قفل می‌کند: نفر چپ نمی‌تواند آن را با { $fives } ببرد.
pedro-cinch-hint = نفر چپ بعد از شما بازی می‌کند. یک پنج می‌تواند این دست را ببرد؟
pedro-stop-feed = بعد از { $card } هنوز حریف با { $top } جلو است، و نفر چپ می‌تواند { $fives } را به یارش بدهد.
pedro-stop-feed-seen = { $card } از { $top } حریف سر است، پس نفر چپ نمی‌تواند { $fives } را بی‌خطر به یارش بدهد.
pedro-stop-feed-hint = این دست فعلاً مال نفر راست است. نفر چپ دلش می‌خواهد چه روی آن بگذارد؟
pedro-draw-trumps = اگر با { $card } شروع کنید، شاید حریف ببرد. شما حکمی دارید که از همهٔ حکم‌های حریف سر است؛ با آن بی‌خطر حکم‌کشی کنید.
pedro-draw-trumps-seen = { $fives ->
    [0] حریف نمی‌تواند { $card } را بزند، و حکم‌هایش بیرون کشیده می‌شود.
   *[other] حریف نمی‌تواند { $card } را بزند. حکم‌هایش بیرون کشیده می‌شود و پنجِ بی‌محافظ ناچار می‌افتد.
}
pedro-draw-trumps-hint = حکم را همه باید جواب بدهند. حکمی دارید که حریف نتواند بزند؟
pedro-hold-five = { $case ->
    [lost] { $by } حریف این دست را می‌برد، پس با { $card } پنج امتیاز تقدیمشان می‌کنید.
    [beaten] { $by } حریف همین حالا از { $card } سر است، پس شاید ۵ امتیاز را تقدیمشان کنید.
   *[open] جای { $card } هنوز امن نیست: { $by } می‌تواند این دست را با ۵ امتیازش ببرد.
}
pedro-hold-five-seen = { $wins ->
    [true] { $card } این دست را حتماً می‌برد، ولی { $five } نه. پنجتان برای فرصتی امن‌تر می‌ماند.
   *[false] { $card } را می‌دهید و { $five } را نگه می‌دارید. این دست برای پنج امن نیست.
}
pedro-hold-five-hint = تیم شما حتماً این دست را می‌برد؟
pedro-risk-five = بعد از { $card } پنجتان هنوز مانده، و شاید دیگر فرصتی بهتر از این دست پیدا نکند.
pedro-risk-five-seen = { $open ->
    [true] این دست بهترین وقت برای { $card } است. نگه داشتنش بیشتر ضرر دارد.
   *[false] معلوم نیست { $card } به خانه برسد، ولی این دست بهترین شانس آن است.
}
pedro-risk-five-hint = پنجتان فرصتی بهتر از این دست پیدا می‌کند؟
pedro-bank-point = این دست می‌تواند حتماً مال شما باشد، و با { $card } فرصت به خانه رساندن یک ورق امتیازی می‌سوزد.
pedro-bank-point-seen = این دست حتماً مال تیم شماست، پس { $card } الان بی‌خطر امتیاز می‌آورد.
pedro-bank-point-hint = کدام ورق امتیازی‌تان شاید بعداً شکار شود؟
pedro-take-points = اگر { $card } را بدهید، { $points } به حریف می‌رسد، در حالی که می‌شد برای این دست جنگید.
pedro-take-points-seen = { $card } برای دستی می‌جنگد که { $points } در آن است.
pedro-take-points-hint = در این دست امتیازی هست، و فعلاً مال کیست؟
pedro-hold-point = { $card } یک امتیاز دارد و این دست برایش امن نیست.
pedro-hold-point-seen = { $card } را می‌دهید و { $point } را از دستی که شاید حریف ببرد دور نگه می‌دارید.
pedro-hold-point-hint = اگر حریف این دست را ببرد، کدام ورقتان ضرری نمی‌زند؟
pedro-keep-top-trump = { $card } را زود خرج می‌کنید. بعداً برای شکار { $fives } حکم بالا لازم دارید.
pedro-keep-top-trump-seen = { $card } را می‌دهید تا { $top } برای بعد بماند و شاید { $fives } را شکار کند.
pedro-keep-top-trump-hint = یک پنج هنوز نیامده. با چه می‌خواهید شکارش کنید؟
pedro-keep-guard = { $card } محافظ { $five } شما بود. بدون آن، حکم‌کشی زودتر پنج را بیرون می‌کشد.
pedro-keep-guard-seen = { $card } را می‌دهید تا { $guard } محافظ { $five } بماند.
pedro-keep-guard-hint = وقتی حریف حکم بیاید، چه بازی می‌کنید که پنجتان بماند؟
pedro-lead-side = شروع با { $card } یک حکم خرج می‌کند و حکم یارتان را هم بیرون می‌کشد. اینجا تیم شما بیشتر از حریف به حکم نیاز دارد.
pedro-lead-side-seen = اگر با { $card } شروع کنید، حکم‌هایتان برای دست‌های امتیازدار می‌ماند.
pedro-lead-side-hint = اگر الان همه مجبور شوند حکم بدهند، به سود کدام تیم است؟
pedro-lead-trump = اگر با { $card } شروع کنید، حریف حکم‌هایش را نگه می‌دارد و هر وقت خواست خرج می‌کند.
pedro-lead-trump-seen = شروع با { $card } حریف را وادار می‌کند حکم بدهد، چه بخواهد چه نخواهد.
pedro-lead-trump-hint = اگر الان همه مجبور شوند حکم بدهند، به سود کدام تیم است؟
pedro-keep-trump = { $card } حکم است و بعداً بیشتر از این دست به کار می‌آید.
pedro-keep-trump-seen = با { $card }، حکم‌هایتان برای دستی مهم‌تر می‌ماند.
pedro-keep-trump-hint = این دست به یک حکم می‌ارزد؟
pedro-take-lead = با { $card } از این دست می‌گذرید، ولی اینجا می‌ارزد برایش تلاش کنید.
pedro-take-lead-seen = { $card } برای بردن این دست تلاش می‌کند، تا شروع دست بعد هم با شما باشد.
pedro-take-lead-hint = می‌خواهید دست بعد را چه کسی شروع کند؟
pedro-give-lead = اگر { $card } ببرد، دست بعد را باید شما شروع کنید، و اینجا بهتر است بعد از دیگران بازی کنید.
pedro-give-lead-seen = با { $card } شروع به شما نمی‌افتد، پس در دست بعد پشت سر دیگران بازی می‌کنید.
pedro-give-lead-hint = می‌خواهید دست بعد را چه کسی شروع کند؟
pedro-play-high = { $card } زیادی پایین است. حریف دست را ارزان می‌برد.
pedro-play-high-seen = { $card } آن‌قدر بالاست که حریف نتواند دست را ارزان ببرد.
pedro-play-high-hint = ارزان‌ترین ورقی که ورق شما را می‌زند کدام است؟
pedro-play-low = { $card } برای این دست زیاد است. بعداً بیشتر به کارتان می‌آمد.
pedro-play-low-seen = فعلاً { $card } کافی است، و { $top } برای بعد می‌ماند.
pedro-play-low-hint = کدام حکمتان را بعداً بیشتر لازم دارید؟
pedro-long-run = با حساب همهٔ حالت‌های ورق‌های دیگران، { $card } بهترین انتخاب نیست.
pedro-long-run-seen = با حساب همهٔ حالت‌های ورق‌های دیگران، { $card } انتخاب خوبی است.
pedro-long-run-hint = حکم‌های نیامده را بشمارید و فکر کنید پیش چه کسی می‌توانند باشند.

## Open endings, and lines of play

pedro-ending-takes = با { $cards }، تیم شما در برابر بهترین دفاع { $points } امتیاز از { $left } امتیاز باقی‌مانده را می‌گیرد.
pedro-ending-costs = بعد از { $card } تیم شما { $points } امتیاز می‌گیرد، در حالی که می‌توانست { $best } بگیرد.
pedro-ending-hint = ورق‌های امتیازی هر بازیکن را پیدا کنید. بعد هر ورقتان را تا دست آخر دنبال کنید.
pedro-count-it-out = تا دست آخر که بازی شود، { $card } به حریف امتیاز می‌دهد.
pedro-step-suppose = فرض کنید ورق‌های پنهان این‌طور پخش شده باشد. با هر چه دیده‌اید جور است.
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

pedro-figures-make = شانس آوردن هر تعهد، اگر بعد از شما همه پاس بدهند
pedro-figures-suits = شانس آوردن { $bid } با هر خال
pedro-figures-worth = ارزش هر انتخاب
pedro-figures-changed = با عوض شدن یک ورق
pedro-figures-ending = امتیاز هر ورق در برابر بهترین دفاع
pedro-column = { $column ->
    [move] انتخاب
    [value] امتیاز ما منهای حریف
    [win] برد مسابقه
    [grade] ارزیابی
    [bid] تعهد
    [trump] حکم
    [make] شانس آوردن
    [hand] ورق‌ها
    [best] بهترین اعلام
    [card] ورق
   *[points] امتیاز ما
}
pedro-column-make-bid = آوردن { $bid } با { $suit }
pedro-percent = { $percent }٪
pedro-as-dealt = همین ورق‌ها
pedro-card-changed = { $new } به‌جای { $old }

## Positions that cannot be

pedro-needs-our-bid = برای حکم کردن باید حاکم شده باشید. تعهدی بالاتر از اعلام‌های پیش از خودتان بنویسید.
pedro-no-endgame = در شکار پنج، «بالا»، «پایین» و «گیم» به دست‌های قبلی بستگی دارند، پس آخر بازی را نمی‌شود به‌تنهایی حل کرد.
pedro-four-hands = ورق‌های هر چهار بازیکن لازم است، اول شما و بعد در جهت عقربه‌های ساعت. اینجا ورق‌های { $count } نفر آمده.
pedro-hand-size = تعداد ورق‌های «{ $seat }» باید { $due } باشد، ولی { $count } است. همه به یک اندازه ورق دارند، منهای ورقی که در این دست بازی کرده‌اند.
pedro-extra-not-trumps = کسی که بیش از { $size } ورق دارد فقط حکم دارد.
pedro-tricks-missing = هر دور { $size } دست دارد، پس ورق‌های شما و دست‌های «⁦earlier⁩» باید روی هم { $size } بشود. اینجا { $held } و { $tricks } است.
pedro-auction-misfits = دست اول را حاکم شروع می‌کند. تعهد، اعلام‌ها و پخش‌کننده با کسی که آن را شروع کرده جور نیست.
pedro-earlier-card-illegal = بازیکن «{ $seat }» نمی‌توانسته { $card } را بازی کند: هنوز ورقی داشته که طبق قانون باید بازی می‌کرده.
pedro-drew-too-few = این تعداد ورق کشیدن یعنی { $kept } حکم نگه داشته‌اید، ولی فقط { $held } تا داشته‌اید.
pedro-no-layout-fits = هیچ چینشی با این وضعیت جور نیست. حکم‌های نیامده را نمی‌شود طوری تقسیم کرد که با ورق کشیدن‌ها و ورق‌های بازی‌شده بخواند.
