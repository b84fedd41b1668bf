## The teacher's first page

teach-title = تدریس در کلاس
teach-about = از یک طرح درس آماده شروع کنید، یا مجموعهٔ خودتان را بسازید. همهٔ جواب‌ها با ورق‌آموز است.
teach-back = بازگشت
teach-done = تمام
teach-save = ذخیره
teach-saved = ذخیره شد.
teach-rename = تغییر نام
teach-plans = طرح درس‌های آماده
teach-plan-set = باز کردن مجموعه‌اش
teach-reminders = برگهٔ یادآوری: قانون‌ها در یک صفحه
teach-reminder = برگهٔ یادآوری { $game }
teach-open-to-print = دانلود شد. برای چاپ، فایل را باز کنید.

## The class's rules

teach-rules = قانون‌های کلاس شما
teach-rules-of = { $game } در کلاس شما
teach-rules-about = مجموعه‌ها، کاربرگ‌ها، برگه‌های یادآوری و گوشی شاگردانتان همه طبق انتخاب شما در اینجاست.
teach-rules-differ = قانون‌های کلاس شما با آنچه بالا آمده فرق دارد. قانون‌های کلاس: { $rules }.
teach-rules-adopt = قانون‌های بالا برای کلاس اجرا شود

## Sets

teach-sets = مجموعه‌های شما
teach-sets-about = مجموعه یعنی درس‌ها و معماهایی که برای چاپ، نمایش یا تکلیف انتخاب می‌کنید.
teach-new-set = مجموعهٔ تازه
teach-load = آوردن مجموعه از فایل
teach-set-name = مجموعهٔ { $number }
teach-name = نام مجموعه
teach-size = { $lessons ->
    [0] { $puzzles ->
        [0] خالی
       *[other] { $puzzles } معما
    }
   *[other] { $puzzles ->
        [0] { $lessons } درس
       *[other] { $lessons } درس و { $puzzles } معما
    }
}
teach-empty = این مجموعه خالی است. چیزی اضافه کنید: هر تغییری خودبه‌خود ذخیره می‌شود.
teach-projector = پروژکتور
teach-worksheet = کاربرگ
teach-key = پاسخ‌نامه
teach-download = دانلود مجموعه
teach-assign = تکلیف دادن به کلاس
teach-assigned = تکلیف داده شد
teach-assign-about = { $open ->
    [true] شاگردان تکلیف را روی گوشی‌شان می‌بینند و با سرعت خودشان انجام می‌دهند.
   *[false] برای فرستادن این مجموعه به گوشی شاگردان، در صفحهٔ «تدریس» یک کلاس بسازید.
}
teach-lessons = درس‌ها
teach-puzzles = معماها
teach-puzzle = معمای { $number }
teach-steps = { $count ->
    [0] با قانون‌های کلاس شما نمی‌آید
   *[other] { $count } گام
}
teach-range = { $first } تا { $last }
teach-edit = جواب و یادداشت
teach-earlier = جلوتر بردن: { $what }
teach-remove = حذف: { $what }
teach-put-back = برگرداندن معمایی که حذف کردید
teach-not-under-rules = این وضعیت با قانون‌های کلاس شما پیش نمی‌آید، پس آورده نشده است.
teach-delete-set = حذف این مجموعه
teach-delete-set-warning = مجموعه و نتیجه‌های کلاس در آن برای همیشه پاک می‌شود.
teach-delete-set-yes = بله، مجموعه حذف شود
teach-no-set = این مرورگر چنین مجموعه‌ای ندارد. اگر مال شماست، اول لینک معلم را باز کنید.
teach-set-changed = این مجموعه در پنجرهٔ دیگری عوض شده. الان این‌طور است: لطفاً دوباره امتحان کنید.
teach-no-puzzle = آن معما دیگر در این مجموعه نیست.
teach-unknown-lesson = در فایل از درسی به نام «⁨{ $lesson }⁩» یاد شده که این ورق‌آموز ندارد. آن خط را حذف کنید، یا درس را با ⁦--content⁩ اضافه کنید.

## Adding to a set

teach-add-puzzles = افزودن معما
teach-add-lessons = افزودن درس
teach-add-position = ساختن وضعیت
teach-choose-theme = معماها دربارهٔ چه باشد؟
teach-choose-lessons = انتخاب درس‌ها
teach-own-files = فایل‌های خودتان
teach-themes = { $tactics ->
    [true] خوب بازی کردن
   *[false] قانون‌ها
}
teach-levels = سطح
teach-level = { $level ->
    [easy] آسان‌تر
    [medium] متوسط
   *[hard] سخت‌تر
}
teach-others = معماهای دیگر
teach-add-all = افزودن همه
teach-added = به مجموعه اضافه شد.
teach-in-set = در مجموعه هست
teach-done-with = تمام ({ $size })
teach-none-found = فعلاً با این قانون‌ها معمای تازه‌ای پیدا نشد. دوباره امتحان کنید، یا موضوع دیگری انتخاب کنید.
teach-answer = جواب
teach-puzzle-title = عنوان (اختیاری)
teach-note = یادداشت برای شاگردان (اختیاری)
teach-add-to-set = افزودن به مجموعه
teach-change-cards = تغییر ورق‌ها

## A deal in a set

teach-add-deal = چیدن یک دور
teach-deals = دورهایی برای بازی با ربات‌ها
teach-deal = دور { $number }
teach-size-deals = { $alone ->
    [true] { "" }
   *[false] { $size }،{ " " }
}{ $deals } دور
teach-deal-about = هر چند ورق را که می‌خواهید خودتان انتخاب کنید. بقیه تصادفی پخش می‌شود، و برای همهٔ شاگردان یکی است.
teach-deal-learner = شاگرد
teach-deal-rest = تصادفی:
teach-deal-shuffle = بُر زدن دوبارهٔ بقیه
teach-deal-dealer = چه کسی پخش می‌کند؟
teach-deal-score = امتیازها تا اینجا
teach-deal-team = { $ours ->
    [true] تیم شاگرد
   *[false] حریف
}
teach-bots = ربات‌ها
teach-deal-facts = پخش‌کننده: { $dealer }؛ ربات‌ها: { $bots }
teach-deal-scores = امتیازها تا اینجا: { $score }
teach-deal-edit = تغییر
teach-deal-put-back = برگرداندن دوری که حذف کردید
teach-deal-anew = با این تغییرها دور تازه‌ای حساب می‌شود، پس هر که آن را بازی کرده باید دوباره بازی کند.
teach-deal-fitted = قانون‌های کلاستان عوض شده است. هر چه با آن‌ها نمی‌خواند در پایین نیامده.
teach-deal-not-under-rules = این دور با قانون‌های کلاس شما پخش‌شدنی نیست، پس آورده نشده است.
teach-no-deal = آن دور دیگر در این مجموعه نیست.
teach-too-many-deals = هر مجموعه حداکثر { $most } دور دارد.
teach-deal-seats = این قانون‌ها برای { $seats } بازیکن است، پس ورق‌ها و پخش‌کننده باید در صندلی ۱ تا { $seats } باشند.
teach-deal-bad-score = هر امتیاز باید از { $least } تا { $most } باشد.
teach-deal-too-many = { $most ->
    [0] این بازی بدون ورق روی زمین شروع می‌شود.
   *[other] برای { $cards } جا نیست: آنجا فقط { $most } ورق پخش می‌شود.
}
teach-deal-moved = { $cards } نمی‌تواند آنجا باشد. { $cause }
teach-deal-cannot = با این قانون‌ها { $cards } به آنجا نمی‌رسد.
teach-deal-bad-shuffle = اینجا فقط حرف و رقم لاتین می‌آید، حداکثر { $most } تا. برای بُر تازه آن را ننویسید.
teach-deal-points = { $ours } امتیاز در برابر { $others }
teach-deal-mistakes = { $result }، { $mistakes ->
    [0] بدون اشتباه
   *[other] { $mistakes } اشتباه
}
teach-deal-helped = { $result }، با کمک
teach-deal-named = ⁨{ $name }⁩: { $result }

## The class

teach-class = کلاس شما
teach-class-about = با ساختن کلاس، شاگردان روی گوشی جواب می‌دهند و شما نتیجه‌هایشان را می‌بینید. برای چاپ و نمایش، کلاس لازم نیست.
teach-class-name = نام کلاس
teach-start = ساختن کلاس
teach-no-title = مجموعه‌های بدون کلاس
teach-members = { $count ->
    [0] هنوز کسی وارد نشده.
   *[other] { $count } شاگرد وارد شده است.
}
teach-showing = گوشی‌ها همراه پروژکتور جلو می‌روند.
teach-stop = توقف
teach-results = نتیجه‌ها
teach-settings = دعوت و مدیریت
teach-join = شاگردان چطور وارد شوند
teach-join-open = کد کیوآر را اسکن کنید، یا این را باز کنید:
teach-join-code = کد کلاس:
teach-qr = کد کیوآر که صفحهٔ ورود به این کلاس را باز می‌کند
teach-link = لینک معلم را نگه دارید
teach-link-about = این مرورگر کلاستان را به یاد دارد. در هر مرورگر دیگری فقط همین لینک آن را باز می‌کند. جای امنی نگهش دارید: هر که آن را داشته باشد می‌تواند نتیجه‌ها را ببیند و کلاس را تغییر بدهد.
teach-link-copy = کپی لینک معلم
teach-new-link = عوض کردن لینک معلم
teach-new-link-warning = اگر ممکن است لینک دست کس دیگری افتاده باشد، این کار را بکنید. لینک قبلی از کار می‌افتد و مرورگرهای دیگرتان لینک تازه را لازم دارند. برای شاگردان چیزی عوض نمی‌شود.
teach-new-link-yes = بله، لینک تازه ساخته شود
teach-link-replaced = لینک قبلی دیگر کار نمی‌کند. لینک تازه را کپی کنید و جای امنی نگه دارید.
teach-another = ساختن کلاس دیگر
teach-forget = برداشتن کلاس از این مرورگر
teach-forget-warning = این کار را روی رایانهٔ مشترک بکنید. کلاس سر جایش می‌ماند، ولی برای باز کردن دوباره‌اش لینک معلم لازم است.
teach-forget-yes = بله، لینک را نگه داشته‌ام
teach-delete-class = حذف این کلاس
teach-delete-class-warning = کلاس، مجموعه‌ها و نتیجه‌هایش برای همیشه پاک می‌شود. پیشرفت شاگردان برای خودشان می‌ماند.
teach-delete-class-yes = بله، کلاس حذف شود
teach-no-class = این را فقط معلم کلاس می‌بیند. اگر معلم شمایید، اول لینک معلم را باز کنید.
teach-class-gone = این مرورگر دیگر نمی‌تواند آن کلاس را باز کند: یا حذف شده، یا لینک معلمش عوض شده است. اگر مال شماست، لینک معلمِ فعلی‌اش را باز کنید.
teach-too-many-classes = این مرورگر همین حالا { $most } کلاس دارد. اول یکی را بردارید یا حذف کنید.

## The projector

teach-keys = با کلیدهای چپ و راست جلو و عقب بروید. کلید پایین جواب را نشان می‌دهد.
teach-no-phones = برای اینکه شاگردان روی گوشی جواب بدهند، در صفحهٔ «تدریس» یک کلاس بسازید.
teach-previous = قبلی
teach-next = بعدی
teach-reveal = نمایش جواب
teach-hide = پنهان کردن جواب
teach-show-votes = نمایش جواب‌های کلاس
teach-finish = پایان
teach-answered = جواب داده‌اند: { $answered } از { $members }
teach-right = جواب داده‌اند: { $answered } از { $members }؛ درست: { $right }
teach-other-answer = یک جواب بلند
teach-other-answers = جواب‌های دیگر: { $count }
teach-step-gone = این گام دیگر در درس‌ها نیست.

## The class at its tables

teach-tables = میزها
teach-table = میز { $number }
teach-tables-need-class = برای اینکه شاگردان با گوشی سر میز بنشینند، در صفحهٔ «تدریس» یک کلاس بسازید.
teach-seat = نشاندن همه سر میزها
teach-seat-about = { $count ->
    [0] هنوز کسی برای بازی نیامده.
   *[other] { $count } شاگرد به قید قرعه سر میزهای { $seats } نفره { $game } بازی می‌کنند. جاهای خالی را ربات‌ها پر می‌کنند.
}
teach-nobody-to-seat = هنوز کسی نیست که سر میز بنشیند. شاگردان اول با کد کلاس وارد می‌شوند.
teach-cards = چه بازی کنند؟
teach-cards-are = { $cards ->
    [own] هر میز با ورق‌های خودش
    [match] یک مسابقهٔ کامل
   *[same] همهٔ میزها با ورق‌های یکسان
}
teach-set-deal = ⁨{ $set }⁩: ⁨{ $deal }⁩
teach-round-more = کمک، ربات‌ها و ورق‌های رو
teach-help = کمک مربی
teach-help-for = کمک برای ⁨{ $name }⁩
teach-help-is = { $help ->
    [off] بدون کمک
    [talk] مربی کامل
   *[warn] هشدار
}
teach-face-up = ورق‌ها در دور اول رو باشد
teach-present = امروز چه کسانی حاضرند؟
teach-round-progress = { $finished } میز از { $tables } میز تمام کرده است.
teach-reviews-wait = تحلیل‌ها وقتی باز می‌شود که همه تمام کنند، یا شما بازی را پایان بدهید.
teach-next-round = یک بازی دیگر
teach-not-seated = هنوز سر میز ننشسته‌اند:
teach-seat-one = نشاندن ⁨{ $name }⁩
teach-seat-is = { $state ->
    [away] غایب
    [bot] ربات
    [stand-in] ربات به جایش
   *[turn] نوبت اوست
}
teach-seat-tools = کمک و جانشین
teach-bot-plays = ربات به جای ⁨{ $name }⁩ بازی کند
teach-table-over = { $finished ->
    [true] تمام شد
   *[false] متوقف شد
}
teach-table-moves = { $moves ->
    [0] هنوز حرکتی نشده
   *[other] تا اینجا { $moves } حرکت
}
teach-table-match = دور { $number }؛ { $moves }
teach-side-points = { $side }: { $points }
teach-end-round = پایان دادن به بازی میزها
teach-end-round-warning = میزهایی که هنوز بازی می‌کنند برای همیشه متوقف می‌شوند. آن‌هایی که تمام کرده‌اند تحلیلشان را می‌بینند.
teach-end-round-yes = بله، میزها متوقف شوند
teach-play-on = نه، بازی ادامه پیدا کند
teach-close-round = جمع کردن میزها
teach-close-round-warning = میزها و تحلیل‌هایشان برای همیشه پاک می‌شود. با شروع بازی تازه هم همین‌طور است.
teach-close-round-yes = بله، میزها جمع شوند
teach-wall-about = میزتان روی گوشی‌تان آمده است.{ $same ->
    [true] { " " }ورق‌های همهٔ میزها یکی است، پس ورق‌هایتان را لو ندهید.
   *[false] { "" }
}
teach-close-wall = بستن پروژکتور
teach-compare = مقایسه روی پروژکتور
teach-same-cards = همهٔ میزها با ورق‌های یکسان
teach-compare-about = یک میز یا استادها را انتخاب کنید تا حرکت‌هایش را یکی‌یکی ببینید. یک نتیجه ممکن است شانسی باشد.
teach-experts = استادها
teach-experts-playing = استادها هنوز دارند این ورق‌ها را بازی می‌کنند.
teach-column-table = میز
teach-column-trumps = حکم
teach-seat-letter = { $number ->
    [1] آ
    [2] ب
    [3] ج
    [4] د
    [5] ه
    [6] و
    [7] ز
    [8] ح
    [9] ط
    [10] ی
    [11] ک
    [12] ل
   *[other] { $number }
}
teach-seat-name = صندلی { $seat }
teach-seat-bid = اعلام صندلی { $seat }
teach-seats-points = امتیاز صندلی { $seats }
teach-coach-tells = مربی به صندلی { $seat }: { $grade }
teach-all-tables = همهٔ میزها

## Following up

teach-results-of = نتیجه‌ها: ⁨{ $title }⁩
teach-missed = قانون‌هایی که کلاس اشتباه می‌کند
teach-none-missed = تا اینجا اشتباهی نبوده.
teach-missed-by = { $learners } نفر از { $members } نفر اشتباه کرده‌اند
teach-more-missed = { $count } مورد دیگر
teach-practise = { $count ->
    [1] ساختن مجموعه برای همین
   *[other] ساختن مجموعه برای { $count } مورد اول
}
teach-practice-set = تمرین بیشتر: { $skill }
teach-finished = هر کس چه را تمام کرده
teach-nothing-set = مجموعه‌ای را تکلیف بدهید یا نمایش بدهید تا نتیجه‌هایش اینجا بیاید.
teach-rows = شاگرد { $first } تا { $last } از { $count }
teach-all-done = تمام کرده
teach-helped = با کمک: { $count }
teach-deals-played = بازی‌شده: { $played } از { $deals }
teach-repeated = قبلاً انجام‌شده: { $count }{ $right ->
    [0] { "" }
   *[other] ، و این بار { $right } تا درست
}
teach-xlsx = دانلود برای اکسل
teach-csv = دانلود به شکل ⁦CSV⁩
teach-column-nickname = نام مستعار
teach-column-set = مجموعه
teach-column-total = معماها و گام‌ها
teach-column-done = انجام‌شده
teach-column-right = درست در بار اول
teach-column-finished = تمام کرده
teach-column-missed = قانون‌های اشتباه‌شده
teach-column-helped = با کمک
teach-column-repeated = قبلاً انجام‌شده
teach-column-right-again = این بار درست
teach-column-deals = دورها
teach-column-played = دورهای بازی‌شده
teach-column-deal-results = نتیجهٔ دورها
teach-hand-back = پس دادن یک نام مستعار
teach-hand-back-warning = برای شاگردی که گوشی‌اش عوض شده، یا وقتی نشانی این سایت تغییر کرده است. تا { $minutes } دقیقه، هر که با آن نام وارد شود نتیجه‌ها و صندلی آن نام در این کلاس را می‌گیرد. پیشرفت شخصی‌اش روی دستگاه قبلی می‌ماند.
teach-hand-back-yes = پس دادن
teach-everyone = همه
teach-handed-back = حالا تا { $minutes } دقیقه می‌توانند با همان نام دوباره وارد شوند.
teach-expel = حذف یک شاگرد
teach-expel-warning = نتیجه‌هایش هم از کلاس می‌رود و یک ربات جایش را می‌گیرد. پیشرفتش برای خودش می‌ماند.
teach-expel-yes = حذف

## A learner's side of a class

class-code = کد کلاس
class-nickname = نام مستعار شما
class-join = ورود
class-nickname-taken = در این کلاس کسی با نام «⁨{ $name }⁩» هست. نام دیگری انتخاب کنید. اگر خودتان هستید، از معلم بخواهید آن را به شما پس بدهد.
class-privacy = معلمتان چه می‌بیند
class-privacy-sees = نام مستعارتان، و نتیجه‌تان در درس‌ها و معماهایی که تکلیف می‌دهد یا نمایش می‌دهد، از جمله اینکه کمک گرفته‌اید یا نه. اگر یکی را قبلاً انجام داده باشید، فقط همین را می‌بیند، نه نتیجه‌اش را.
class-privacy-play = در دوری که تکلیف می‌دهد: امتیازتان، تعداد اشتباه‌هایتان، و اینکه کمک گرفته‌اید یا نه. سر میزهای کلاس: صندلی‌تان، حرکت‌هایتان، امتیاز، و اینکه حاضرید یا نه. از بقیهٔ کارهایتان در اینجا چیزی نمی‌بیند.
class-privacy-wall = پروژکتور جواب‌های کلاس را می‌شمارد و حرکت‌های هر میز را با نشانِ صندلی نشان می‌دهد. نام کسی را نشان نمی‌دهد.
class-privacy-leave = هر وقت بخواهید می‌توانید بیرون بروید. با این کار نام و نتیجه‌هایتان از کلاس پاک می‌شود و یک ربات جایتان را می‌گیرد.
class-yours = کلاس شما
class-as = با نام ⁨{ $name }⁩ وارد شده‌اید.
class-waiting = وارد شدید. معلمتان که معمایی نشان بدهد، اینجا می‌آید.
class-join-in = معلمتان دارد معمایی نشان می‌دهد. همراه شوید
class-to-table = { $going ->
    [true] شما سر میز { $number } بازی می‌کنید. بروید سر میزتان
   *[false] دیدن نتیجهٔ میز { $number }
}
class-to-sets = رفتن به مجموعه‌های کلاسم
class-sent = جوابتان رسید. صبر کنید تا معلم جواب درست را نشان بدهد.
class-too-late = این جواب دیر رسید و حساب نشد.
class-done = { $done } از { $total } انجام شده
class-skip = رد شدن از این معما
class-back = بازگشت به کلاسم
class-deal-to-play = با ربات‌ها بازی‌اش کنید
class-deal-about = همهٔ کلاس با همین ورق‌ها مقابل ربات‌ها بازی می‌کنند. معلمتان نتیجهٔ بار اولتان را می‌بیند: امتیاز، تعداد اشتباه‌ها، و اینکه از راهنمایی یا مربی کمک گرفته‌اید یا نه.
class-deal-start = پخش ورق‌ها
class-deal-again = بازی دوباره با همین ورق‌ها
class-deal-gone = این دور دیگر جزو تکلیف شما نیست.
class-leave = بیرون رفتن از این کلاس
class-leave-warning = نام و نتیجه‌هایتان هم از کلاس می‌رود. پیشرفتتان برای خودتان می‌ماند و قانون‌های خودتان برمی‌گردد.
class-leave-yes = بله، بیرون می‌روم
class-understood = باشد
class-departure = { $why ->
    [removed] معلمتان شما را از کلاس «⁨{ $title }⁩» حذف کرد.
    [moved] نام مستعارتان در کلاس «⁨{ $title }⁩» حالا روی دستگاه دیگری به کار می‌رود. اگر شما نیستید، به معلمتان بگویید.
   *[deleted] معلمتان کلاس «⁨{ $title }⁩» را حذف کرد.
} پیشرفتتان برای خودتان می‌ماند و قانون‌های خودتان برمی‌گردد.
