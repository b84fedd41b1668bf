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
zandari-coach-their-hand = { $count ->
    [0] حریف دیگر ورقی ندارد
   *[other] ورق‌های حریف
}
zandari-coach-hand-of = { $whose ->
    [left] ورق‌های نفر چپ
    [partner] ورق‌های یارتان
   *[right] ورق‌های نفر راست
}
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
zandari-coach-costs = به‌طور میانگین حدود { $points } امتیاز ضرر می‌کنید.
zandari-coach-score = { $theirs_n ->
    [1] { $ours } برای شما و { $theirs } برای حریف
   *[other] { $ours } برای شما، در برابر { $theirs } برای دیگران
}
zandari-coach-deal-ends = با بهترین بازی، نتیجهٔ دور می‌شود { $score }.
zandari-coach-or-else = با { $move }، نتیجه می‌شود { $score }.
zandari-coach-deal-ends-worse = حالا با بهترین بازی، نتیجهٔ دور می‌شود { $score }. می‌شد { $best } باشد.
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
zandari-coach-any = هر { $ranks }
zandari-coach-with-best = با بهترین حرکت
zandari-coach-with-move = با { $move }
zandari-coach-odds = { $this }٪ است، در برابر { $that }٪ { $other }
zandari-coach-average = به‌طور میانگین { $this } { $unit ->
    [clubs] گشنیز
   *[cards] ورق
} است، در برابر { $that } { $other }
zandari-coach-chance = احتمال اینکه { $prize } { $whose ->
    [team] به طرف شما
    [them] به حریف
   *[us] به شما
} برسد { $figure }.
zandari-coach-chances = احتمال اینکه { $prize } { $whose ->
    [team] به طرف شما
    [them] به حریف
   *[us] به شما
} برسد { $figure }؛ و برای { $second }، { $this }٪ در برابر { $that }٪.
zandari-coach-they-capture = احتمال برداشتِ نفر بعدی { $figure }.
zandari-coach-they-win-next = برداشتِ نفر بعدی { $figure }.
zandari-coach-they-win-it = احتمال اینکه { $card } به حریف برسد { $figure }.
zandari-coach-they-win-it-next = احتمال اینکه حریف پیش از نوبت بعدی شما آن را ببرد { $figure }.
zandari-coach-they-win-in-hand = برداشت حریف در باقی این پخش { $figure }.
zandari-coach-card-captures = احتمال اینکه با { $card } برداشت کنید { $figure }.
zandari-coach-next-captures = احتمال اینکه ورق بعدی‌تان برداشت کند { $figure }.
zandari-coach-card-wins = برداشت شما با { $card } { $figure }.
zandari-coach-we-win-in-hand = برداشت شما در باقی این پخش { $figure }.
zandari-coach-card-wins-it = احتمال اینکه { $prize } را با { $card } بردارید { $figure }.
zandari-coach-partner-wins-next = برداشت یارتان در نوبت بعدی‌اش { $figure }.
zandari-coach-partner-wins-it = احتمال اینکه یارتان آن را ببرد { $figure }.
zandari-coach-capture-last = احتمال اینکه آخرین برداشت با شما باشد { $figure }.
zandari-coach-read = نفر بعدی پیش‌تر در همین پخش از یک برداشت گذشت، پس احتمالاً { $ranks } ندارد.
zandari-coach-not-enough = برای بردن { $prize } کمک می‌کند، ولی نه به اندازهٔ کافی.
zandari-coach-race-settled = { $unit ->
    [clubs] گشنیزِ بیشتر
   *[cards] ورقِ بیشتر
} { $won ->
    [true] دیگر سودی ندارد: تکلیف آن رقابت روشن شده است.
   *[false] دیگر سود چندانی ندارد: تکلیف آن رقابت تقریباً روشن است.
}
zandari-coach-goes-to-them = در پایان { $prize } به حریف می‌رسد.
zandari-coach-final-count = در پایان { $ours } { $unit ->
    [clubs] گشنیز
   *[cards] ورق
} دارید در برابر { $theirs }؛ می‌شد { $best } در برابر { $others } باشد.
zandari-coach-habit = یک عادت خوب: { $habit ->
    [points] ورق امتیازی را در اولین فرصت به کپه‌تان برسانید.
    [jack] وقتی فرقش کم است، سرباز را برای زمین پربارتر نگه دارید.
    [hold] ورق امتیازی را تا وقتی امید برداشت دارد نگه دارید.
    [capture] وقتی فرقش کم است، هر چه هست بردارید.
    [cards] وقتی فرقش کم است، ورق بیشتری بردارید.
    [clubs] برداشتی را انتخاب کنید که گشنیز بیشتری دارد.
    [guard] برای ورق امتیازی‌ای که هنوز نیامده چیزی نگذارید.
    [pair] از دو ورق هم‌رتبه یکی را زمین بگذارید تا با دیگری پسش بگیرید.
    [chances] زمینی بگذارید که با تعداد کمی از ورق‌های دیده‌نشده جور باشد.
    [spare] وقتی باید ورقی زمین بگذارید، گشنیزهایتان را نگه دارید.
    [keep] ورقی را نگه دارید که بعداً امید برداشت دارد.
   *[prepare] چیزی بگذارید که ورق بعدی خودتان بتواند بردارد.
}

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
lay-the-point-card = { $prize } را باید در همین پخش بازی کنید، و بعید است فرصتی امن‌تر از حالا پیدا کند.
lay-the-point-card-seen = { $prize } را باید در همین پخش بازی کنید، و حالا وقتِ امن‌تری است.
lay-the-point-card-hint = ورق امتیازی‌تان را باید در همین پخش بازی کنید. نوبت‌های بعد امن‌تر است؟

guard-the-big-one = { $bait } را روی زمین می‌گذارید، در حالی که { $prize } هنوز نیامده. حریف می‌تواند با { $prize } برداشت کند و امتیازش را بگیرد.
guard-the-big-one-seen = { $prize } هنوز نیامده و شما چیزی برایش نمی‌گذارید: نه ده‌لو، نه ورق‌هایی که جمعشان ده بشود.
guard-the-big-one-hint = { $prize } هنوز نیامده. بعد از حرکت شما چه می‌تواند بردارد؟

leave-no-two = { $bait } را روی زمین می‌گذارید، در حالی که { $prize } هنوز نیامده. حریف می‌تواند با { $prize } برداشت کند و امتیازش را بگیرد.
leave-no-two-seen = { $prize } هنوز نیامده و شما چیزی برایش نمی‌گذارید.
leave-no-two-hint = { $prize } هنوز نیامده. بعد از حرکت شما چه می‌تواند بردارد؟

shield-the-point-card = این‌طور برداشتن { $prize } برای حریف آسان‌تر می‌شود: با { $taker } می‌تواند { $takes } را بردارد.
shield-the-point-card-seen = { $prize } روی زمین می‌ماند و برای برداشتنش راه زیادی به حریف نمی‌دهید.
shield-the-point-card-hint = بعد از حرکت شما، کدام ورق‌ها می‌توانند { $prize } را بردارند؟

set-up-the-point-card = { $why ->
    [plan] یک راهِ بردن { $prize } را از دست می‌دهید. حرکت دیگری برای { $taker } شما برداشتی می‌گذارد که آن را می‌برد.
    [keep] { $taker } را خرج می‌کنید، در حالی که به احتمال { $often }٪ در همین پخش { $prize } را می‌گرفت.
   *[later] این‌طور { $prize } شما در باقی این پخش امید کمتری به برداشت دارد.
}
set-up-the-point-card-seen = { $why ->
    [plan] این زمینه‌چینی برای یک امتیاز است. اگر ورق‌ها بمانند، با { $taker } می‌توانید { $takes } را بردارید.
    [keep] { $taker } را نگه می‌دارید که شاید در همین پخش { $prize } را بگیرد.
   *[later] این‌طور { $prize } شما در باقی این پخش امید بیشتری به برداشت دارد.
}
set-up-the-point-card-hint = یک نوبت جلوتر را ببینید. { $prize } چطور می‌تواند به کپه‌تان برسد؟

win-the-last-capture = { $rest_n ->
    [0] این‌طور حریف راحت‌تر آخرین برداشت را می‌کند و ته‌ماندهٔ زمین را می‌برد.
   *[other] این‌طور آخرین برداشت با حریف است و { $rest } هم از زمین به او می‌رسد.
}
win-the-last-capture-seen = { $rest_n ->
    [0] این حرکت برای آخرین برداشت است، که ته‌ماندهٔ زمین را هم می‌برد.
   *[other] این‌طور آخرین برداشت با طرف شماست و ته‌ماندهٔ زمین به حریف نمی‌رسد.
}
win-the-last-capture-hint = بقیهٔ زمین مال کسی است که آخرین برداشت را بکند. او کیست؟

jack-needs-a-table = روی زمین خالی، { $jack } چیزی برنمی‌دارد. نگهش دارید تا ورقی برای برداشتن باشد.
jack-needs-a-table-seen = { $jack } را نگه می‌دارید. روی زمین خالی چیزی برنمی‌داشت.
jack-needs-a-table-hint = سرباز از زمین خالی چه برمی‌دارد؟

keep-the-jack = { $count ->
    [0] { $jack } را خرج زمین خالی می‌کنید.
    [1] { $jack } را خرج فقط یک ورق می‌کنید.
   *[other] { $jack } را خرج { $count } ورق می‌کنید.
} { $why ->
    [prize] اگر نگهش دارید، به احتمال { $often }٪ در همین پخش { $prize } را می‌گیرد.
    [spare] ورق دیگرتان همین حالا برداشت دارد، و سرباز برای برداشت دوم می‌ماند.
    [sure] اگر نگهش دارید، کمی بعد در همین پخش { $later } ورق برمی‌دارد.
   *[more] اگر نگهش دارید، کمی بعد در همین پخش به‌طور میانگین { $later } ورق برمی‌دارد.
}
keep-the-jack-seen = { $why ->
    [prize] { $jack } را نگه می‌دارید که می‌تواند کمی بعد در همین پخش { $prize } را بگیرد.
    [spare] بدون { $jack } برداشت می‌کنید، و سرباز برای برداشت دوم می‌ماند.
    [sure] { $jack } را نگه می‌دارید که کمی بعد در همین پخش { $later } ورق برمی‌دارد، به جای { $count } ورقِ حالا.
   *[more] { $jack } را نگه می‌دارید که کمی بعد در همین پخش به‌طور میانگین { $later } ورق برمی‌دارد، به جای { $count } ورقِ حالا.
}
keep-the-jack-hint = سرباز در هر نوبتی می‌تواند بردارد. حتماً باید همین نوبت باشد؟

use-the-jack = وقتِ { $jack } همین حالاست: { $count } ورق برمی‌دارد. اگر صبر کنید، حریف اول برمی‌دارد و به سرباز { $sure ->
    [true] { $later } ورق
   *[false] به‌طور میانگین فقط { $later } ورق
} می‌رسد.
use-the-jack-seen = { $jack } زمین را جمع می‌کند، پیش از آنکه حریف چیزی از آن بردارد.
use-the-jack-hint = اگر این ورق‌ها را روی زمین بگذارید، حریف چه می‌تواند بردارد؟

take-the-clubs = { $ours ->
    [0] این حرکت هیچ گشنیزی نمی‌برد، ولی حرکت دیگری { $extra } را می‌برد.
   *[other] این حرکت { $ours } گشنیز می‌برد، ولی حرکت دیگری { $more } تا، از جمله { $extra }.
}
take-the-clubs-seen = این حرکت { $more } گشنیز می‌برد، و بیشترین گشنیز یک امتیاز دارد.
take-the-clubs-hint = بیشترین گشنیز یک امتیاز دارد. گشنیزهای هر حرکت را بشمارید.

take-what-is-there = { $card } چیزی برنمی‌دارد، ولی همین حالا می‌توانید { $takes } را بردارید. اگر صبر کنید، { $gone ->
    [100] حریف زودتر برمی‌دارد.
   *[other] به احتمال { $gone }٪ حریف زودتر برمی‌دارد.
}
take-what-is-there-seen = تا فرصت هست، { $more } ورق به کپه‌تان می‌برید.
take-what-is-there-hint = ورق‌هایتان را یکی‌یکی با زمین بسنجید. کدام برداشت دارد؟

take-more-cards = این حرکت { $ours } ورق به کپه‌تان می‌برد، ولی حرکت دیگری { $more } تا.
take-more-cards-seen = این حرکت { $more } ورق به کپه‌تان می‌برد، و بیشترین ورق ۲ امتیاز دارد.
take-more-cards-hint = بیشترین ورق ۲ امتیاز دارد. دنبال برداشت بزرگ‌تری بگردید.

hold-your-clubs = { $card } گشنیز است و آن را جلوی حریف می‌گذارید.
hold-your-clubs-seen = فعلاً { $card } را زمین نمی‌گذارید. بیشترین گشنیز یک امتیاز دارد.
hold-your-clubs-hint = بیشترین گشنیز یک امتیاز دارد. از کدام ورق راحت‌تر می‌گذرید؟

leave-them-little = برای نفر بعدی بیشتر می‌گذارید: با { $taker } می‌تواند { $takes } را بردارد.
leave-them-little-seen = این‌طور برای نفر بعدی چیز کمتری روی زمین می‌ماند.
leave-them-little-hint = ببینید هر حرکت چه جا می‌گذارد. نفر بعدی چه می‌تواند بردارد؟

leave-fewer-chances = این‌طور نفر بعدی می‌تواند با { $takers } برداشت کند.
leave-fewer-chances-seen = { $fewer ->
    [0] حالا فقط سرباز برداشت دارد: هیچ ورق دیگری که ممکن است داشته باشد با زمین جور نیست.
   *[other] فرصت کمتری به نفر بعدی می‌دهید: با حرکتی دیگر، { $takers } هم برداشت داشت.
}
leave-fewer-chances-hint = کدام رتبه‌ها هنوز نیامده‌اند؟ زمینی بگذارید که با تعداد کمی از آن‌ها جور باشد.

set-up-a-capture = { $why ->
    [keep] { $taker } را از دست می‌دهید که به احتمال { $often }٪ در همین پخش برداشت می‌کرد. { $seldom ->
        [0] ورقی را زمین بگذارید که امید برداشت ندارد.
       *[other] ورقی را زمین بگذارید که این احتمالش فقط { $seldom }٪ است.
    }
    [sure] { $taker } را از دست می‌دهید که کمی بعد در همین پخش برداشت می‌کرد. ورقی را زمین بگذارید که به برداشتی نمی‌رسد.
    [spent] { $taker } را زود بازی می‌کنید. اگر اول ورق دیگری بازی کنید، برداشت بهتری برایش می‌ماند.
    [needed] { $needed } را برمی‌دارید، در حالی که { $taker } شما برای برداشت خودش به آن نیاز دارد.
    [order] برای ورق بعدی‌تان چیزی نمی‌ماند. حرکت دیگری هم حالا برداشت می‌کند و هم برداشت دومی برایتان می‌گذارد.
   *[plan] برای نوبت بعدی خودتان کمتر می‌ماند. حرکت دیگری برای { $taker } شما برداشتی آماده می‌گذارد.
}
set-up-a-capture-seen = { $why ->
    [keep] { $taker } را نگه می‌دارید که به احتمال { $often }٪ در همین پخش برداشت می‌کند. { $seldom ->
        [0] ورقی که زمین می‌گذارید امید برداشت نداشت.
       *[other] این احتمال برای ورقی که زمین می‌گذارید فقط { $seldom }٪ بود.
    }
    [sure] { $taker } را نگه می‌دارید که کمی بعد در همین پخش برداشت می‌کند.
   *[plan] این زمینه‌چینی برای نوبت بعد است. اگر ورق‌ها بمانند، با { $taker } می‌توانید { $takes } را بردارید.
}
set-up-a-capture-hint = یک نوبت جلوتر را ببینید. آن‌وقت ورق‌های دیگرتان چه برمی‌دارند؟

let-the-capture-wait = برای برداشتن { $takes } عجله‌ای نیست: { $card } شما { $still ->
    [100] بعداً هم می‌تواند.
   *[other] به احتمال { $still }٪ بعداً هم همین برداشت را دارد.
} { $urgent_n ->
    [0] اول ورق دیگری بازی کنید.
   *[other] برداشتن { $urgent } فوری‌تر است، وگرنه { $gone ->
        [100] حریف زودتر برمی‌دارد.
       *[other] به احتمال { $gone }٪ حریف زودتر برمی‌دارد.
    }
}
let-the-capture-wait-seen = { $urgent_n ->
    [0] برای برداشتن { $takes } عجله‌ای نیست. آن را برای نوبتی دیگر نگه می‌دارید.
   *[other] { $urgent } را پیش از حریف برمی‌دارید. برداشتن { $takes } می‌تواند صبر کند.
}
let-the-capture-wait-hint = الان برداشت دارید. اگر صبر کنید، حریف می‌تواند خرابش کند؟
play-for-partner = { $why ->
    [prize] این‌طور یارتان امید کمتری به بردن { $prize } دارد.
    [plan] این‌طور یارتان امید کمتری به بردن { $prize } دارد. حرکت دیگری برای { $taker } برداشتی آماده می‌کند.
   *[capture] برای یارتان کمتر می‌ماند. بعد از حرکتی دیگر، یارتان می‌تواند با { $taker } برداشت کند.
}
play-for-partner-seen = { $why ->
    [prize] این‌طور یارتان فرصت بردن { $prize } را دارد.
    [plan] راه بردن { $prize } را برای یارتان باز می‌کنید: با { $taker } می‌تواند { $takes } را بردارد.
   *[capture] برای یارتان چیزی می‌گذارید: با { $taker } می‌تواند { $takes } را بردارد.
}
play-for-partner-hint = یارتان درست بعد از حریف بعدی بازی می‌کند. چه چیزی ممکن است برای او بماند؟

count-it-out = { $lost_n ->
    [0] تا آخر که بازی شود، با این حرکت بازیکن دیگری در رقابت بر سر { $prize } جلو می‌افتد.
   *[other] تا آخر که بازی شود، با این حرکت { $lost } را از دست می‌دهید، ولی با بهترین حرکت نه.
}
count-it-out-seen = { $lost_n ->
    [0] تا آخر که بازی شود، این حرکت در رقابت بر سر { $prize } بهترین نتیجه را می‌دهد.
   *[other] تا آخر که بازی شود، با این حرکت { $lost } را می‌برید، و همین تکلیف { $prize } را روشن می‌کند.
}
count-it-out-hint = رقابت بر سر { $prize } است. هر حرکت را تا ورق آخر دنبال کنید.

better-in-the-long-run = در یک برداشت دیده نمی‌شود، ولی این حرکت امید شما را به بردن { $prize } کم می‌کند.
better-in-the-long-run-seen = در یک برداشت دیده نمی‌شود، ولی این حرکت امید شما را به بردن { $prize } بیشتر می‌کند.
better-in-the-long-run-hint = اینجا مهم‌تر از همه رقابت بر سر { $prize } است.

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
