## The table

zandari-seat = { $seat ->
    [you] شما
    [opponent] حریف
    [left] نفر چپ
    [right] نفر راست
   *[across] روبه‌رو
}
zandari-seat-number = نفر { $number }
zandari-seat-phrase = { $seat ->
    [you] شما
    [opponent] حریف
    [left] نفر سمت چپ شما
    [right] نفر سمت راست شما
   *[across] نفر روبه‌روی شما
}
zandari-seat-number-phrase = نفر { $number }
zandari-side = { $side ->
    [us] ما
    [them] حریف
    [you] شما
    [left] نفر چپ
   *[right] نفر راست
}
row-played = ورقی که بازی می‌کنید
row-turned = روشده در کوپ
row-packet-tops = ورق روی هر بسته
row-pile = { $side }: { $count } ورق
points = { $points } امتیاز
points-two-sides = ما { $us }، حریف { $them }
points-three-sides = شما { $you }، چپ { $left }، راست { $right }
fact-stock = { $count ->
    [0] مخزن تمام شده
   *[other] { $count } ورق در مخزن
}
fact-players = { $players } بازیکن
choice-take = برمی‌دارم
choice-stays = چیزی برنمی‌دارد
choice-found-all = همین‌ها بود
choice-play-move = بازی می‌کنم

## Captures

ask-captures = { $form ->
    [which] { $card } را بازی می‌کنید. کدام‌یک مجاز است؟
    [all] همهٔ برداشت‌های { $card } را پیدا کنید. روی ورق‌های یک برداشت بزنید، اضافه‌اش کنید و بروید سراغ بعدی.
   *[make] { $card } را بازی می‌کنید. روی ورق‌هایی بزنید که از زمین برمی‌دارد.
}
takes-match = { $card } هم‌رتبه‌اش، { $match }، را برمی‌دارد.
takes-sum = { $takes } می‌شود { $total }، پس { $card } آن‌ها را برمی‌دارد.
takes-several = { $card } این‌ها را یک‌جا برمی‌دارد: { $sets }.
jack-clears = { $card } سرباز است، پس همهٔ زمین را برمی‌دارد: { $table }.
jack-dries = زمین خالی است، پس { $card } چیزی برنمی‌دارد. همان‌جا می‌ماند و «می‌خشکد».
card-stays = { $kind ->
    [picture] { $card } فقط هم‌رتبه‌اش را برمی‌دارد که روی زمین نیست. پس همان‌جا می‌ماند.
   *[number] نه ورقی هم‌رتبهٔ { $card } است و نه جمعی با آن جور می‌شود، پس روی زمین می‌ماند.
}
captures-are = با { $card } می‌توانید از میان { $count } برداشت انتخاب کنید{ $more ->
    [0] : { $sets }.
   *[other] ، مثلاً { $sets }.
}
set-with-set = { $first } همراه با { $second }
also-legal = برداشتن { $sets } هم مجاز بود.
hint-jack = سرباز نه هم‌رتبه می‌خواهد و نه جمع. فکر کنید چقدر برمی‌دارد.
hint-picture = { $card } عدد ندارد. فقط دنبال هم‌رتبه‌اش بگردید.
hint-number = { $card } یعنی { $worth }. دنبال هم‌رتبه‌اش بگردید، یا ورق‌های عددی که جمعشان همین بشود. آسِ روی زمین ۱ حساب می‌شود.
hint-capture-count = { $count } برداشت هست. اول تک‌ورق‌ها را امتحان کنید، بعد دوتایی‌ها، بعد جمع‌های بلندتر را.

not-on-table = { $cards } روی زمین نیست.
wrong-sum = { $takes_n ->
    [1] ارزش { $takes } برابر { $total } است و ارزش { $card } شما { $worth }. ورقی هم‌رتبه بردارید، یا ورق‌هایی که جمعشان { $worth } بشود.
   *[other] { $takes } می‌شود { $total }، ولی { $card } شما { $worth } حساب می‌شود. دو عدد باید برابر باشند.
}
one-set-only = { $takes } می‌شود { $total }، ولی { $card } شما { $worth } حساب می‌شود. فقط یک ترکیب بردارید: { $sets }.
two-sets = این بیش از یک برداشت است، و { $card } فقط یک برداشت دارد. یکی را انتخاب کنید: { $sets }.
one-match-only = { $card } یک هم‌رتبه برمی‌دارد، نه { $cards_n } تا. از { $cards } فقط یکی را انتخاب کنید.
sets-share-a-card = { $sets } هر کدام با { $card } جورند، ولی در { $shared } مشترک‌اند. هیچ ورقی در دو ترکیب حساب نمی‌شود.
left-over-cards = { $good } با { $card } شما جور است، ولی { $rest } اضافه می‌آید که می‌شود { $total }، نه { $worth }.
ace-is-one = { $takes } می‌شود ۱۱، ولی سر این میز { $card } شما فقط ۱ حساب می‌شود.
must-capture = ورقی که برداشت دارد باید بردارد، و { $card } می‌تواند { $takes } را بردارد.
picture-in-sum = شاه و بی‌بی عدد ندارند، پس { $pictures } را نمی‌شود در جمعِ { $card } آورد.
picture-takes-its-rank = { $card } عدد ندارد. فقط هم‌رتبه‌اش را برمی‌دارد، پس نمی‌تواند { $others } را بردارد.
jack-takes-all = سرباز همیشه همهٔ زمین را برمی‌دارد. { $card } باید { $left } را هم بردارد.
jack-must-take = سرباز را نمی‌شود کنار ورق‌های دیگر گذاشت. { $card } باید همهٔ زمین را بردارد.
dried-jack = { $jack } سرباز خشکیده است و عدد ندارد. فقط سرباز دیگری آن را برمی‌دارد، نه { $card } شما.
missed-capture = { $found ->
    [1] این یکی درست است
   *[other] این { $found } تا درست است
}، ولی { $left ->
    [1] یکی دیگر هم هست: { $takes }.
   *[other] { $left } تای دیگر هم هست، مثلاً { $takes }.
}

ask-can-capture = روی همهٔ ورق‌هایتان که برداشت دارند بزنید.
no-card-captures = هیچ‌کدام از ورق‌هایتان با ورق یا جمعی روی زمین جور نیست. هر کدام را بازی کنید روی زمین می‌ماند.
hint-can-capture = { $count ->
    [0] برای هر ورق اول دنبال هم‌رتبه بگردید، بعد دنبال جمع. شاید هیچ‌کدام نباشد.
    [1] فقط یکی از ورق‌هایتان برداشت دارد. برای هر کدام اول دنبال هم‌رتبه بگردید، بعد دنبال جمع.
   *[other] { $count } تا از ورق‌هایتان برداشت دارد. برای هر کدام اول دنبال هم‌رتبه بگردید، بعد دنبال جمع.
}
cannot-capture = یکی از این‌ها برداشت ندارد. { $why }
overlooked-capture = { $count ->
    [1] یکی
   *[other] { $count } تا
} را جا انداختید. { $why }

## Tactics

ask-safe-card = شاید حریف { $prize } را داشته باشد. چیزی برایش نگذارید: روی ورق خودتان و آنچه برمی‌دارد بزنید.
safe-move = { $takes_n ->
    [0] اگر { $card } را زمین بگذارید،
   *[other] اگر { $takes } را با { $card } بردارید،
} هیچ ورق یا جمعی روی زمین با { $prize } جور نمی‌شود.
hint-safe-card = زمین را بعد از هر کدام از ورق‌هایتان تصور کنید. چیزی در آن { $worth } می‌شود؟
leaves-a-ten = با بازی { $card }، { $gift } روی زمین می‌ماند{ $gift_n ->
    [1] .
   *[other] {" "}که می‌شود ده.
} حریف می‌تواند آن را با { $prize } بردارد و امتیازش را بگیرد.
leaves-a-two = با بازی { $card }، { $gift } روی زمین می‌ماند{ $gift_n ->
    [1] .
   *[other] {" "}که می‌شود دو.
} حریف می‌تواند آن را با { $prize } بردارد و امتیازش را بگیرد.
against-a-prize = این باید { $small } یا { $big } باشد.
no-safe-move = اینجا هر حرکتی چیزی برای { $prize } باقی می‌گذارد.

## Scoring

ask-score-piles = دور تمام شد. هر طرف چند امتیاز می‌گیرد؟
hint-zandari-score = چهار جایزه هست: بیشترین ورق (۲ امتیاز)، بیشترین گشنیز، { $small } و { $big } (هر کدام ۱). تساوی امتیاز ندارد.
prize-most = { $what ->
    [cards] بیشترین ورق
   *[clubs] بیشترین گشنیز
}
prize-card = { $card }
prize-won = { $prize } ({ $most } به { $second }): { $points } امتیاز برای { $side }.
prize-card-won = { $prize }: یک امتیاز برای { $side }.
zandari-for-side = { $side ->
    [us] ما
    [them] حریف
    [you] شما
    [left] نفر چپ
   *[right] نفر راست
}
prize-tied = { $prize }: با { $count } تا مساوی‌اند، پس به کسی نمی‌رسد.
deal-scores = { $points }.
tie-scores-nothing = جایزهٔ مساوی تقسیم نمی‌شود. { $why }
cards-score-two = بیشترین ورق ۲ امتیاز دارد، نه ۱. { $why }
prize-missed = یک جایزه را جا انداختید. { $why }
prize-to-wrong-side = یک جایزه را به طرف اشتباه دادید. { $why }
five-points-at-most = این می‌شود { $total } امتیاز، ولی هر دور حداکثر ۵ امتیاز دارد.
piles-miscounted = امتیاز کپهٔ «{ $side }» { $said } نیست. { $won_n ->
    [0] هیچ جایزه‌ای نمی‌برد.
   *[other] فقط { $won } را می‌برد.
}
pile-count = باید دو یا سه کپه باشد، نه { $count } تا.
piles-incomplete = کپه‌ها { $count } ورق دارند، ولی باید هر ۵۲ ورق در آن‌ها باشد. از جمله این‌ها کم است: { $missing }.

ask-prizes = { $signal ->
    [cheeks] یارتان لپ‌هایش را باد می‌کند. روی ورقی بزنید که منظور اوست.
    [tongue] یارتان نوک زبانش را نشان می‌دهد. روی ورقی بزنید که منظور اوست.
   *[none] روی همهٔ ورق‌هایی بزنید که به‌تنهایی امتیاز دارند.
}
the-two-prizes = فقط دو ورق به‌تنهایی امتیاز دارند: { $small } که «کوچک» است و { $big } که «بزرگ» است.
signal-means = { $signal ->
    [cheeks] لپ بادکرده یعنی «بزرگ»، همان { $card }.
   *[tongue] نوک زبان یعنی «کوچک»، همان { $card }.
}
not-a-prize = { $card } به‌تنهایی امتیاز ندارد. { $suit_code ->
    [C] فقط در بیشترین ورق و بیشترین گشنیز حساب می‌شود.
   *[other] فقط در بیشترین ورق حساب می‌شود.
}
prize-card-missed = { $card } را جا انداختید، همان { $rank ->
    [2] «کوچک»
   *[other] «بزرگ»
}. یک امتیاز دارد.
hint-prizes = در همهٔ ورق‌ها دو تا هست: یک گشنیز کوچک و یک خشت بزرگ.
hint-signal = ادای درشت برای «بزرگ»، اشارهٔ ریز برای «کوچک».

ask-packets = { $count } ورق را بسته‌بسته شمرده‌اید و با هر گشنیز یک بسته را تمام کرده‌اید. چند گشنیز دارید؟
one-club-a-packet = هر گشنیز یک بسته را تمام می‌کند. { $count ->
    [0] روی هیچ بسته‌ای گشنیز نیست، پس گشنیزی ندارید.
   *[other] روی { $count } بسته گشنیز هست، پس { $count } گشنیز دارید.
}
last-packet-no-club = روی بستهٔ آخر { $card } است. این‌ها فقط ورق‌های باقی‌مانده‌اند و گشنیزی میانشان نیست.
hint-packets = به خال ورق روی هر بسته نگاه کنید، به‌خصوص آخری.

ask-match = امتیازهای این دور نوشته شد. مسابقه را چه کسی برده؟
choice-another-deal = هنوز هیچ‌کس: یک دور دیگر
choice-side-wins = { $side }
hint-match = اول ببینید چه کسی { $target } یا بیشتر دارد. بعد ببینید یکی‌شان به‌تنهایی جلو است یا نه.
target-not-reached = مسابقه تا { $target } است و بالاترین امتیاز { $most }. یک دور دیگر بازی کنید.
tie-plays-on = صدرنشین‌ها با { $most } امتیاز مساوی‌اند. تساوی در صدر یعنی یک دور دیگر، حتی بعد از { $target }.
highest-wins = بیش از یک طرف به { $target } رسیده، پس بالاترین امتیاز می‌برد: { $side }، با { $most } امتیاز.
target-reached = فقط یک طرف به { $target } رسیده و همان برنده است: { $side }، با { $most } امتیاز.
score-count = باید دو یا سه امتیاز بنویسید، نه { $count } تا.

## The deal

ask-cut = کوپ می‌کنید و این ورق‌ها رو می‌شود. { $jacks } کجا { $jacks_n ->
    [1] می‌رود
   *[other] می‌روند
}، و بعد چند ورق به شما می‌دهند؟
choice-cut = { $to ->
    [table] روی زمین
    [cutter] میان ورق‌های من
   *[bottom] زیر مخزن
}؛ { $dealt } ورق می‌گیرم
hint-cut = زمین هیچ‌وقت با سرباز شروع نمی‌شود، و هر کس با چهار ورق شروع می‌کند.
cut-jack-to-cutter = سربازی که در کوپ رو شود جزو ورق‌های کوپ‌کننده می‌شود، پس { $jacks } را نگه می‌دارید.
cut-jack-to-bottom = سر این میز، سربازی که در کوپ رو شود زیر مخزن می‌رود، پس { $jacks } به شما نمی‌رسد.
cutter-dealt-fewer = { $jacks } را از قبل دارید، پس { $dealt } ورق می‌گیرید تا چهار تا بشود.
cutter-dealt-four = هنوز ورقی ندارید، پس هر { $dealt } ورق را می‌گیرید.
cut-needs-four = کوپ با چهار ورق غیرسرباز تمام می‌شود، ولی اینجا { $count } تا هست.
cut-has-no-jack = اینجا سربازی نیست، پس همین چهار ورق زمین می‌شود.
cut-too-thin = بعد از کوپ باید در هر قسمت حداقل { $least } ورق بماند.

ask-next-hand = ورق‌های همه تمام شده. پخش‌کننده چه می‌کند؟
ask-leftovers = آخرین ورق بازی شد. آخرین برداشت مال { $side ->
    [us] ما
    [you] شما
    [left] نفر چپ
   *[them] حریف
} بود. این ورق‌ها به چه کسی می‌رسد؟
choice-next-hand = { $what ->
    [four-each] نفری چهار ورق می‌دهد
    [two-each] نفری دو ورق می‌دهد
    [new-table] نفری چهار ورق و یک زمین تازه می‌دهد
    [us] به ما
    [them] به حریف
    [you] به من
    [left] به نفر چپ
   *[nobody] به هیچ‌کس
}
hint-next-hand = ببینید از مخزن به هر نفر چند ورق می‌رسد. زمین تغییری می‌کند؟
hint-leftovers = هر ۵۲ ورق آخرش به کپهٔ کسی می‌رود.
four-more-each = مخزن هنوز { $stock } ورق دارد، پس هر کس چهار ورق دیگر می‌گیرد.
last-two-each = برای { $players } بازیکن فقط { $stock } ورق مانده، پس به هر کس دو تا می‌رسد.
table-stays = زمین با { $table } همان‌طور می‌ماند. فقط موقع کوپ ورق تازه روی آن می‌چینند.
leftovers-to-last-capture = ته‌ماندهٔ زمین مال کسی است که آخرین برداشت را کرده{ $jacks_n ->
    [0] {""}
   *[other] ، حتی سرباز خشکیده
}. پس { $table } به { $side ->
    [us] ما
    [you] شما
    [left] نفر چپ
   *[them] حریف
} می‌رسد.
bad-stock = با { $players } بازیکن، مخزن میان دو پخش { $known } ورق دارد.

ask-zandari-seat = { $who ->
    [cutter] چه کسی کوپ می‌کند؟
    [first] اولین ورق را چه کسی بازی می‌کند؟
    [next-dealer] دور بعد را چه کسی پخش می‌کند؟
   *[partner] یکی از یارهایتان را انتخاب کنید.
}
hint-zandari-seats = { $who ->
    [cutter] پخش‌کننده را پیدا کنید و یک نفر عقب بروید، خلاف عقربه‌های ساعت.
    [partner] دو نفر کنار شما همیشه حریف‌اند.
   *[other] پخش‌کننده را پیدا کنید و یک نفر جلو بروید، در جهت عقربه‌های ساعت.
}
right-of-dealer-cuts = نفر سمت راست پخش‌کننده کوپ می‌کند، یعنی نفر قبل از او در جهت عقربه‌های ساعت. اینجا یعنی { $seats }.
left-of-dealer-starts = نفر سمت چپ پخش‌کننده شروع می‌کند، یعنی نفر بعدی در جهت عقربه‌های ساعت. اینجا یعنی { $seats }.
zandari-deal-passes-left = نوبت پخش به سمت چپ پخش‌کننده می‌رسد، یعنی نفر بعدی در جهت عقربه‌های ساعت. اینجا یعنی { $seats }.
teams-sit-alternately = دو تیم یک‌درمیان می‌نشینند، پس یارهای شما هم یک‌درمیان‌اند. اینجا یعنی { $seats }.
no-partners = با { $players } بازیکن، هر کس برای خودش بازی می‌کند.

## Drills of memory

row-zandari-memory-played = ورق بازی‌شده
zandari-memory-watch = این دور را از زمین اولش تماشا کنید. { $about ->
    [jacks] سربازهایی را که بازی می‌شوند بشمارید.
    [clubs] گشنیزهایی را بشمارید که به { $teams ->
        [true] کپهٔ تیم شما
       *[false] کپهٔ شما
    } می‌روند.
    [cards] ورق‌هایی را بشمارید که به { $teams ->
        [true] کپهٔ تیم شما
       *[false] کپهٔ شما
    } می‌روند.
   *[other] حواستان به { $card } باشد.
}
zandari-memory-player = { $ours ->
    [true] یار شما
   *[false] حریف
}
zandari-memory-lays = { $who } ورق { $card } را زمین { $you ->
    [true] می‌گذارید
   *[false] می‌گذارد
}.
zandari-memory-does = { $who } { $takes } را با { $card } { $you ->
    [true] برمی‌دارید
   *[false] برمی‌دارد
}.
zandari-memory-did = { $who } { $takes } را با { $card } { $you ->
    [true] برداشتید
   *[false] برداشت
}.
ask-zandari-memory-count = { $about ->
    [jacks] چند سرباز بازی شده است؟
    [clubs] در { $teams ->
        [true] کپهٔ تیم شما
       *[false] کپهٔ شما
    } چند گشنیز هست؟
    [cards] در { $teams ->
        [true] کپهٔ تیم شما
       *[false] کپهٔ شما
    } چند ورق هست؟
   *[other] حالا { $card } کجاست؟
}
choice-zandari-memory = { $place ->
    [out] هنوز بازی نشده
    [table] روی زمین
    [us] در کپهٔ شما
    [left] در کپهٔ نفر چپ
    [right] در کپهٔ نفر راست
   *[them] در کپهٔ حریف
}
hint-zandari-memory = { $about ->
    [jacks] هر باری را که زمین خالی شد به یاد بیاورید. کار سرباز بود؟
    [clubs] برداشت‌هایتان را به ترتیب به یاد بیاورید. ورقی که با آن برداشته‌اید هم حساب است.
    [cards] برداشت‌هایتان را به ترتیب به یاد بیاورید. ورقی که با آن برداشته‌اید هم حساب است.
   *[other] ورق امتیازی یا خودش برمی‌دارد، یا برداشته می‌شود، گاهی لای یک ترکیب یا با سرباز. حرکت‌های اول را به یاد بیاورید.
}
hint-zandari-memory-halfway = در نیمهٔ راه، درست بعد از بازی { $card }، { $about ->
    [jacks] شمار سربازها { $count } بود.
    [clubs] شمار گشنیزهای شما { $count } بود.
    [cards] شمار ورق‌های کپهٔ شما { $count } بود.
   *[other] { $place ->
        [table] ورق امتیازی روی زمین بود.
       *[out] ورق امتیازی هنوز نیامده بود.
    }
} بعدش چه شد؟
zandari-memory-jacks = { $jacks_n ->
    [0] هیچ سربازی بازی نشده، پس هر چهار تا مانده است.
    [1] یک سرباز بازی شده، { $jacks }، پس سه تا مانده است.
    [4] هر چهار سرباز بازی شده است: { $jacks }.
   *[other] { $jacks_n } سرباز بازی شده است: { $jacks }. پس { $left } تا مانده است.
}
zandari-memory-clubs = { $clubs_n ->
    [0] در هیچ‌کدام از برداشت‌های شما گشنیز نبود.
    [1] کپهٔ شما یک گشنیز دارد: { $clubs }.
   *[other] کپهٔ شما { $clubs_n } گشنیز دارد: { $clubs }.
}
zandari-memory-haul = { $count } تا با { $card }
zandari-memory-cards = { $count ->
    [0] هنوز برداشتی نکرده‌اید، پس کپه‌تان خالی است.
   *[other] کپهٔ شما { $count } ورق دارد. با حساب ورق بازی‌شده، { $each } برده‌اید.
}
zandari-memory-place = { $place ->
    [out] { $card } هنوز بازی نشده، پس یا پیش کسی است یا در مخزن.
    [table] { $card } روی زمین است.
    [us] { $card } در کپهٔ شماست.
    [left] { $card } در کپهٔ نفر چپ است.
    [right] { $card } در کپهٔ نفر راست است.
   *[them] { $card } در کپهٔ حریف است.
}
zandari-memory-off = { $few ->
    [true] کم شمردید.
   *[false] زیاد شمردید.
}
jacks-miscounted = { zandari-memory-off } { $why }
clubs-miscounted = { zandari-memory-off } { $why }
cards-miscounted = { zandari-memory-off } { $why }
played-club-counts = گشنیزی که با آن برمی‌دارید هم به کپه‌تان می‌رود، پس { $played } را هم بشمارید. { $why }
played-card-counts = ورقی که با آن برمی‌دارید هم به کپه‌تان می‌رود، پس { $played } را هم بشمارید. { $why }
point-card-misplaced = { $where }{ $how_n ->
    [0] {""}
   *[other] {" "}{ $how }
}
zandari-memory-not-plays = «⁨{ $text }⁩» فهرست حرکت‌ها نیست. حرکت‌ها را به ترتیب بنویسید، مثل ⁦[7H, 9S takes 4D 5C]⁩.
zandari-memory-length = تمرین حافظه از ۱ تا { $most } حرکت دارد، ولی اینجا { $count } تا هست.
zandari-memory-opening = هر دور با چهار ورق روی زمین شروع می‌شود، و هیچ‌کدام سرباز نیست.
zandari-memory-illegal = حرکت { $number } خلاف قانون است. { $why }
