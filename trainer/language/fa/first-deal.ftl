## The first deal. A screen has one line, of at most 25 words.

first-title = اولین دور { $game }
first-about = قانون‌ها را حین بازی یاد بگیرید.
first-continue = ادامهٔ اولین دور
first-try-again = دوباره امتحان کنید
first-habits = سه عادت خوب
first-for-real = بازی واقعی
first-again = اولین دور، از نو
first-together = { $first } { $then }
read-aloud = بلندخوانی

## Žandari

first-zandari-match = از زمین ورق بردارید. روی { $card } خودتان بزنید: هم‌رتبه‌اش، { $match }، را برمی‌دارد.
first-zandari-stays = { $card } چیزی برنمی‌دارد، پس روی زمین می‌ماند.
first-zandari-sum = جمع هم قبول است{ $ace ->
    [true] ، و آس ۱ است
   *[false] {""}
}. روی { $card } بزنید، بعد { $takes }، بعد «{ choice-play-move }».
first-zandari-one-capture = { $card } یا { $one } را برمی‌دارد یا { $other } را، نه هر دو. انتخاب با شماست.
first-zandari-several = سر این میز { $card } می‌تواند { $takes } را یک‌جا بردارد.
first-zandari-ace-eleven = سر این میز آس می‌تواند ۱۱ هم باشد.
first-zandari-picture = شاه و بی‌بی عدد ندارند و فقط هم‌رتبهٔ خودشان را برمی‌دارند.
first-zandari-jack = { $card } سرباز است: همهٔ زمین را جمع می‌کند.{ $to_play ->
    [true] {" "}روی آن بزنید، بعد «{ choice-play-move }».
   *[false] {""}
}
first-zandari-leftovers = بعد از ورق آخر، هر که آخرین برداشت را کرده ته‌ماندهٔ زمین را می‌برد.
first-zandari-dealing = حالا یک دور کامل. بعد از کوپ، { $table } ورق روی زمین می‌آید و نفری { $hand } ورق.
first-zandari-teams = بازیکن‌ها یکی‌درمیان یار شما هستند و کپه‌تان مشترک است.
first-zandari-most-cards = هر چه می‌توانید بردارید: بیشترین ورق در هر دور ۲ امتیاز دارد.
first-zandari-lay = { $card } چیزی برنمی‌دارد. برای زمین گذاشتن، روی آن بزنید، بعد «{ choice-play-move }».
first-zandari-must = هر ورقی خواستید بازی کنید. ولی اگر آن ورق بتواند بردارد، باید بردارد.
first-zandari-most-clubs = { $club } برداشته می‌شود. بیشترین گشنیز ۱ امتیاز دارد.
first-zandari-point-cards = { $cards } هر کدام ۱ امتیاز دارند.{ $takes_n ->
    [0] {""}
   *[other] {" "}{ $takes } را با { $card } بردارید.
}
first-zandari-new-hands = نفری { $count } ورق دیگر از مخزن می‌رسد، تا مخزن خالی شود. زمین سر جایش می‌ماند.
first-zandari-target = هر که زودتر به { $target } برسد مسابقه را می‌برد.
first-zandari-habit-keep-the-jack = تنها سربازتان را برای زمین شلوغ نگه دارید.
first-zandari-habit-hold-the-point-card = { $big } را زمین نگذارید، و سرباز را روی زمین خالی.

## Pedro

first-pedro-trick = هر نفر یک ورق می‌اندازد: یک دست. اول { $lead } آمد، پس بالاترینِ همان خال می‌برد. آس بالاترین است: روی { $card } بزنید.
first-pedro-team = تیم شما دست را برد! یارتان روبه‌روی شما نشسته است.
first-pedro-lead = برندهٔ هر دست، دست بعد را شروع می‌کند. { $card } را امتحان کنید.
first-pedro-trumps = این بار { $suit } حکم است. حکم از همهٔ خال‌های دیگر بالاتر است، پس { $card } می‌برد.
first-pedro-trump-led = وقتی دست با حکم شروع شود، اگر حکم دارید باید حکم بازی کنید. بالاترین حکم می‌برد.
first-pedro-follow = { $follow ->
    [strict] اگر ورق اول حکم نیست، از همان خال بازی کنید. اگر ندارید، هر ورقی آزاد است.
    [free] اگر ورق اول حکم نیست، هر ورقی را می‌توانید بازی کنید.
   *[or-trump] اگر ورق اول حکم نیست، از همان خال یا حکم بازی کنید. اگر آن خال را ندارید، هر ورقی آزاد است.
}
first-pedro-off-five = { $five } هم حکم است، درست زیر { $own }! پنج‌لوی هم‌رنگ حکم همیشه حکم است.
first-pedro-new-off-five = { $suit } حکم است، پس { $five } هم حکم است.
first-pedro-points = فقط حکم‌ها امتیاز دارند. { $fives }: { $fives_n ->
    [1] {""}
   *[other] هر کدام{" "}
}۵. { $ones }: هر کدام ۱. تا { $total } در هر دور.
first-pedro-high-low = { $fives } پنج امتیاز دارد. سرباز حکم، و بالاترین و پایین‌ترین حکم بازی‌شده، هر کدام ۱ امتیاز.
first-pedro-game = یک امتیاز دیگر، «گیم»، به تیمی می‌رسد که جمع ده‌لوها، آس‌ها و ورق‌های صورت‌دارش بیشتر باشد.
first-pedro-dealing = حالا یک دور کامل، با ورق‌های پنهان. نفری { $count } ورق.
first-pedro-bids = اول نوبت خواندن است: تعهد می‌کنید که تیمتان چند امتیاز می‌گیرد.
first-pedro-equals = سر این میز پخش‌کننده با خواندن همان بالاترین عدد هم حاکم می‌شود.
first-pedro-call = هر نفر یک نوبت دارد: پاس، یا عددی بالاتر، از { $least } به بالا. { $call ->
    [pass] اینجا پاس بدهید.
   *[other] در یک خال ورق‌های بالا دارید: { $call } بخوانید.
}
first-pedro-name = هر که بالاتر خوانده حاکم است و حکم می‌کند. { $you ->
    [true] قوی‌ترین خالتان را انتخاب کنید: { $suit }.
   *[false] این بار: { $suit }.
}
first-pedro-discard = { $kept ->
    [any] ورق‌هایی را که نمی‌خواهید کنار بگذارید، به‌جز ورق‌های امتیازی.
    [some] حکم‌ها را نگه دارید. بقیه را کنار بگذارید، یا چندتا را نگه دارید، تا جمعاً { $size } ورق.
   *[none] همه، هر ورقی را که حکم نیست کنار می‌گذارند.
}
first-pedro-draw = همه ورق می‌گیرند تا { $size } ورق داشته باشند.{ $robbing ->
    [true] {" "}پخش‌کننده «مخزن را غارت می‌کند»: از باقی ورق‌ها انتخاب می‌کند.
   *[false] {""}
}
first-pedro-first-lead = دست اول را حاکم شروع می‌کند{ $first ->
    [trump] ، و اگر حکم دارد با حکم
   *[any] {""}
}.{ $you ->
    [true] {" "}{ $card } را امتحان کنید.
   *[false] {""}
}
first-pedro-five = { $card } را وقتی بازی کنید که دست به تیم شما می‌رسد: ۵ امتیاز!
first-pedro-two = دولوی حکم، { $card }، استثناست: امتیازش مال تیمی است که آن را بازی کرده، حتی اگر دست را ببازد.
first-pedro-set = { $scoring ->
    [difference] اگر تیم حاکم کمتر از { $need } می‌گرفت، تعهدش هم برای تیم دیگر نوشته می‌شد.
   *[standard] اگر تیم حاکم کمتر از { $need } می‌گرفت، تعهدش را نیاورده بود و منفی { $need } می‌نوشت.
}
first-pedro-target = امتیاز دورها جمع می‌شود. { $ending ->
    [must-bid] برای بردن باید تعهدتان را بیاورید و { $target } امتیاز داشته باشید.
   *[other] هر تیمی زودتر به { $target } برسد مسابقه را می‌برد.
}
first-pedro-habit-bid-limit = فقط به اندازهٔ زور بهترین خالتان بخوانید.
first-pedro-habit-name-count = خال پرتعداد و بالا را حکم کنید.
first-pedro-habit-five-home = پنج‌لو را وقتی بازی کنید که دست حتماً مال شماست.

## Rare rules, each told once. Their ids are stored.

rare-dried-jack = { $jack } روی زمین خالی آمد، پس «خشکیده» می‌ماند. فقط سرباز دیگری آن را برمی‌دارد، یا با ته‌مانده می‌رود.
rare-cut-jack = زمین نباید با سرباز شروع شود. سرباز { $goes ->
    [bottom] زیر مخزن می‌رود.
   *[cutter] به کسی می‌رسد که کوپ کرده.
}
rare-stuck-dealer = وقتی سه نفر دیگر پاس بدهند، پخش‌کننده مجبور است حداقل { $least } بخواند.
rare-burying = هر که بیش از { $size } ورق دارد، اضافه‌ها را زیر ورق اولش چال می‌کند. ورق امتیازی را نمی‌شود چال کرد.
rare-going-out = هر دو تیم این دور را { $close } شروع کردند. پس هر که تعهدش را بیاورد، مسابقه را می‌برد.
