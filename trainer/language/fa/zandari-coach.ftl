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
slot-zandari-coach-our-pile = کپهٔ شما
slot-zandari-coach-their-pile = کپهٔ حریف
slot-zandari-coach-left-pile = کپهٔ نفر چپ
slot-zandari-coach-right-pile = کپهٔ نفر راست
slot-zandari-coach-last-capture = آخرین برداشت با که بود

## On the table

zandari-coach-best-capture-prompt = بهترین حرکتتان چیست؟ روی ورق خودتان و هر چه برمی‌دارد بزنید.
zandari-coach-endgame-prompt = این‌ها ورق‌های آخر است. بهترین حرکت را پیدا کنید: روی ورق خودتان و هر چه برمی‌دارد بزنید.
zandari-coach-their-hand = { $count ->
    [0] حریف دیگر ورقی ندارد
   *[other] ورق‌های حریف
}
zandari-coach-their-card = ورق حریف
zandari-coach-pile = { $whose ->
    [us] کپهٔ شما
    [left] کپهٔ نفر چپ
    [right] کپهٔ نفر راست
   *[them] کپهٔ حریف
}: { $cards } ورق، { $clubs } گشنیز
zandari-coach-pile-with = { zandari-coach-pile }، با { $held }
zandari-coach-last-capture = { $whose ->
    [us] آخرین برداشت با شما بود
    [left] آخرین برداشت با نفر چپ بود
    [right] آخرین برداشت با نفر راست بود
   *[them] آخرین برداشت با حریف بود
}
zandari-coach-you-dealt = شما پخش کرده‌اید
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
zandari-coach-as-good = { $move } هم تقریباً همین‌قدر خوب است.
zandari-coach-only-move = حرکت دیگری ندارید.
zandari-coach-all-close = اینجا حرکت‌هایتان فرق چندانی با هم ندارند.
zandari-coach-all-equal = اینجا همهٔ حرکت‌ها به یک نتیجه می‌رسند.
zandari-coach-costs = به‌طور میانگین حدود { $points } امتیاز ضرر می‌کنید.
zandari-coach-score = { $theirs_n ->
    [1] { $ours } برای شما و { $theirs } برای حریف
   *[other] { $ours } برای شما، در برابر { $theirs } برای دیگران
}
zandari-coach-deal-ends = با بهترین بازی، نتیجهٔ دور می‌شود { $score }.
zandari-coach-deal-ends-worse = حالا با بهترین بازی، نتیجهٔ دور می‌شود { $score }. می‌شد { $best } باشد.
zandari-coach-prize = { $prize ->
    [cards] بیشترین ورق
    [clubs] بیشترین گشنیز
    [small] ⁦2♣⁩
   *[big] ⁦10♦⁩
}

zandari-coach-figures = { $deals ->
    [0] هر حرکت، با بهترین بازی تا آخر
   *[other] هر حرکت، آزموده روی { $deals } چینش از ورق‌های دیده‌نشده
}
zandari-coach-column-move = حرکت
zandari-coach-column-lead = امتیاز شما منهای حریف
zandari-coach-column-grade = ارزیابی

## The line that punishes a move

zandari-coach-step-takes = { $whose ->
    [us] شما { $takes } را با { $card } برمی‌دارید.
   *[them] حریف { $takes } را با { $card } برمی‌دارد.
}
zandari-coach-step-stays = { $whose ->
    [us] شما { $card } را زمین می‌گذارید.
   *[them] حریف { $card } را زمین می‌گذارد.
}
zandari-coach-step-suppose = اگر نفر بعدی { $card } را داشته باشد، { $takes } را برمی‌دارد.
zandari-coach-step-leftovers = { $whose ->
    [us] آخرین برداشت با شما بود، پس { $rest } به شما می‌رسد.
   *[them] آخرین برداشت با حریف بود، پس { $rest } به او می‌رسد.
} نتیجهٔ دور: { $score }.
zandari-coach-step-end = نتیجهٔ دور: { $score }.

## Ideas. Each is told three ways: missed, seen, and as a hint.

take-the-point-card = { $prize } را روی زمین جا می‌گذارید. یک امتیاز دارد و همین حالا می‌توانید برش دارید.
take-the-point-card-seen = این‌طور { $prize } را برمی‌دارید که به‌تنهایی یک امتیاز دارد.
take-the-point-card-hint = یکی از ورق‌های زمین به‌تنهایی یک امتیاز دارد.

bring-the-point-card-home = { $prize } شما فقط در کپه‌تان امتیاز می‌دهد، و الان برداشت دارد. شاید این فرصت دیگر پیش نیاید.
bring-the-point-card-home-seen = این‌طور { $prize } به کپه‌تان می‌رسد و امتیازش امن می‌شود.
bring-the-point-card-home-hint = یکی از ورق‌هایتان یک امتیاز دارد. الان می‌تواند به کپه‌تان برسد؟

small-one-to-empty-table = زمین خالی است، پس وقتِ { $prize } همین حالاست. تنها که باشد، فقط دولو یا سرباز می‌تواند فوری برش دارد.
small-one-to-empty-table-seen = وقتی { $prize } روی زمین تنهاست، فقط دولو یا سرباز می‌تواند فوری برش دارد. هر کس این‌ها را نداشته باشد باید ورقی اضافه کند، و شاید طرف شما پسش بگیرد.
small-one-to-empty-table-hint = زمین خالی است. کدام ورقتان وقتی تنها بماند امن‌تر است؟

hold-the-point-card = { $prize } چیزی برنمی‌دارد و روی زمین برای حریف می‌ماند. یک امتیاز دارد: فعلاً نگهش دارید.
hold-the-point-card-seen = { $prize } را نگه می‌دارید. اگر الان زمین می‌گذاشتید، شاید یک امتیاز به حریف می‌داد.
hold-the-point-card-hint = یکی از ورق‌هایتان یک امتیاز دارد. اگر چیزی برندارد چه به سرش می‌آید؟

guard-the-big-one = { $bait } را روی زمین می‌گذارید، در حالی که { $prize } هنوز نیامده. حریف می‌تواند با آن بردارد و امتیازش را بگیرد.
guard-the-big-one-seen = { $prize } هنوز نیامده و شما چیزی برایش نمی‌گذارید: نه ده‌لو، نه ورق‌هایی که جمعشان ده بشود.
guard-the-big-one-hint = { $prize } هنوز نیامده. بعد از حرکت شما چه می‌تواند بردارد؟

leave-no-two = { $bait } را روی زمین می‌گذارید، در حالی که { $prize } هنوز نیامده. حریف می‌تواند با آن بردارد و امتیازش را بگیرد.
leave-no-two-seen = { $prize } هنوز نیامده و شما چیزی برایش نمی‌گذارید.
leave-no-two-hint = { $prize } هنوز نیامده. بعد از حرکت شما چه می‌تواند بردارد؟

shield-the-point-card = این‌طور برداشتن { $prize } برای حریف آسان‌تر می‌شود: با { $taker } می‌تواند { $takes } را بردارد.
shield-the-point-card-seen = { $prize } روی زمین می‌ماند و برای برداشتنش راه زیادی به حریف نمی‌دهید.
shield-the-point-card-hint = بعد از حرکت شما، کدام ورق‌ها می‌توانند { $prize } را بردارند؟

set-up-the-point-card = این‌طور در نوبت بعد راهی برای بردن { $prize } ندارید. حرکت دیگری راهش را باز می‌کند.
set-up-the-point-card-seen = این زمینه‌چینی برای یک امتیاز است. اگر ورق‌ها بمانند، با { $taker } می‌توانید { $takes } را بردارید.
set-up-the-point-card-hint = یک نوبت جلوتر را ببینید. { $prize } چطور می‌تواند به کپه‌تان برسد؟

win-the-last-capture = این‌طور آخرین برداشت با حریف است و { $rest } هم از زمین به او می‌رسد.
win-the-last-capture-seen = این‌طور آخرین برداشت با شماست و ته‌ماندهٔ زمین به حریف نمی‌رسد.
win-the-last-capture-hint = بقیهٔ زمین مال کسی است که آخرین برداشت را بکند. او کیست؟

jack-needs-a-table = روی زمین خالی، { $jack } چیزی برنمی‌دارد. نگهش دارید تا ورقی برای برداشتن باشد.
jack-needs-a-table-seen = { $jack } را نگه می‌دارید. روی زمین خالی چیزی برنمی‌داشت.
jack-needs-a-table-hint = سرباز از زمین خالی چه برمی‌دارد؟

keep-the-jack = { $count ->
    [1] { $jack } را خرج فقط یک ورق می‌کنید.
   *[other] { $jack } را خرج { $count } ورق می‌کنید.
} سرباز را نگه دارید: کمی بعد در همین پخش بیشتر به کارتان می‌آید.
keep-the-jack-seen = { $jack } را نگه می‌دارید که کمی بعد در همین پخش بیشتر به کارتان می‌آید.
keep-the-jack-hint = سرباز در هر نوبتی می‌تواند بردارد. حتماً باید همین نوبت باشد؟

use-the-jack = وقتِ { $jack } همین حالاست. اگر صبر کنید، حریف اول از این زمین برمی‌دارد.
use-the-jack-seen = { $jack } زمین را جمع می‌کند، پیش از آنکه حریف چیزی از آن بردارد.
use-the-jack-hint = اگر این ورق‌ها را روی زمین بگذارید، حریف چه می‌تواند بردارد؟

take-the-clubs = { $ours ->
    [0] این حرکت هیچ گشنیزی نمی‌برد، ولی حرکت دیگری { $more } تا می‌برد.
   *[other] این حرکت { $ours } گشنیز می‌برد، ولی حرکت دیگری { $more } تا.
} بیشترین گشنیز یک امتیاز دارد.
take-the-clubs-seen = این حرکت { $more } گشنیز می‌برد، و بیشترین گشنیز یک امتیاز دارد.
take-the-clubs-hint = بیشترین گشنیز یک امتیاز دارد. گشنیزهای هر حرکت را بشمارید.

take-what-is-there = { $card } چیزی برنمی‌دارد، ولی ورق دیگرتان همین حالا برداشت دارد. شاید تا نوبت بعد آن برداشت نماند.
take-what-is-there-seen = تا فرصت هست، { $more } ورق به کپه‌تان می‌برید.
take-what-is-there-hint = ورق‌هایتان را یکی‌یکی با زمین بسنجید. کدام برداشت دارد؟

take-more-cards = این حرکت { $ours } ورق به کپه‌تان می‌برد، ولی حرکت دیگری { $more } تا. بیشترین ورق ۲ امتیاز دارد.
take-more-cards-seen = این حرکت { $more } ورق به کپه‌تان می‌برد، و بیشترین ورق ۲ امتیاز دارد.
take-more-cards-hint = بیشترین ورق ۲ امتیاز دارد. دنبال برداشت بزرگ‌تری بگردید.

hold-your-clubs = { $card } گشنیز است و آن را جلوی حریف می‌گذارید. بیشترین گشنیز یک امتیاز دارد.
hold-your-clubs-seen = فعلاً { $card } را زمین نمی‌گذارید. بیشترین گشنیز یک امتیاز دارد.
hold-your-clubs-hint = بیشترین گشنیز یک امتیاز دارد. از کدام ورق راحت‌تر می‌گذرید؟

leave-them-little = برای نفر بعدی زیادی می‌گذارید: می‌تواند { $takes } را با { $taker } بردارد.
leave-them-little-seen = این‌طور برای نفر بعدی چیز کمتری روی زمین می‌ماند.
leave-them-little-hint = ببینید هر حرکت چه جا می‌گذارد. نفر بعدی چه می‌تواند بردارد؟

leave-fewer-chances = بعد از این حرکت، جز سربازها { $count } تا از ورق‌هایی که ندیده‌اید برداشت دارند. { $fewer ->
    [0] حرکتی بهتر هیچ برداشتی برایشان نمی‌گذارد.
   *[other] با حرکتی بهتر، فقط { $fewer } تا.
}
leave-fewer-chances-seen = { $fewer ->
    [0] حالا فقط سرباز برداشت دارد: هیچ ورق نیامدهٔ دیگری با زمین جور نیست.
   *[other] فرصت کمی به حریف می‌دهید. جز سربازها فقط { $fewer } تا از ورق‌هایی که ندیده‌اید برداشت دارد.
}
leave-fewer-chances-hint = کدام رتبه‌ها هنوز نیامده‌اند؟ زمینی بگذارید که با تعداد کمی از آن‌ها جور باشد.

set-up-a-capture = برای ورق بعدی خودتان چیز زیادی نمی‌ماند. حرکت دیگری زمینهٔ یک برداشت را می‌چیند.
set-up-a-capture-seen = این زمینه‌چینی برای نوبت بعد است. اگر ورق‌ها بمانند، با { $taker } می‌توانید { $takes } را بردارید.
set-up-a-capture-hint = یک نوبت جلوتر را ببینید. آن‌وقت ورق‌های دیگرتان چه برمی‌دارند؟

let-the-capture-wait = برای برداشتن { $takes } عجله‌ای نیست. { $card } شما بعداً هم می‌تواند، پس اول ورق دیگری بازی کنید.
let-the-capture-wait-seen = برای برداشتن { $takes } عجله‌ای نیست. آن را برای نوبتی دیگر نگه می‌دارید.
let-the-capture-wait-hint = الان برداشت دارید. اگر صبر کنید، حریف می‌تواند خرابش کند؟

count-it-out = تا آخر که بازی شود، این حرکت در رقابت بر سر { $prize } بدتر نتیجه می‌دهد.
count-it-out-seen = تا آخر که بازی شود، این حرکت در رقابت بر سر { $prize } بهترین نتیجه را می‌دهد.
count-it-out-hint = رقابت بر سر { $prize } است. هر حرکت را تا ورق آخر دنبال کنید.

better-in-the-long-run = در مجموعِ چینش‌های ورق‌های دیده‌نشده، این حرکت در رقابت بر سر { $prize } بدتر نتیجه می‌دهد.
better-in-the-long-run-seen = در مجموعِ چینش‌های ورق‌های دیده‌نشده، این حرکت در رقابت بر سر { $prize } خوب نتیجه می‌دهد.
better-in-the-long-run-hint = اینجا مهم‌تر از همه رقابت بر سر { $prize } است.

## Positions that cannot be

zandari-coach-not-a-move = حرکت را با ورق و آنچه برمی‌دارد بنویسید، مثل ⁦{"{"}card: 7H, takes: 3S 4D{"}"}⁩.
zandari-coach-two-of-each = «⁨{ $name }⁩» دقیقاً دو عضو می‌خواهد: اول مال شما، بعد مال حریف.
zandari-coach-uneven-hands = در نوبت شما، حریف به اندازهٔ شما ورق دارد یا یکی کمتر. اینجا شما { $ours } ورق دارید و حریف { $theirs } ورق.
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
