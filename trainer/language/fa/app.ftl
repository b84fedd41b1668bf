## On every page

app-name = ورق‌آموز
app-title = { $page } | ورق‌آموز
app-menu = منوی اصلی
app-game = بازی
app-rules-line = { $rules_n ->
    [0] قانون‌های استاندارد
   *[other] { $rules }
}
app-rules-from = { $source ->
    [link] از لینک: { $rules }
    [class] کلاس: { $rules }
   *[own] { $rules }
}
app-own-rules = قانون‌های اینجا: { $rules }
app-bad-link-rules = قانون‌های این لینک قابل استفاده نیست، پس قانون‌های خودتان اجرا می‌شود. { $cause }
app-bad-upload = فایل کامل نرسید. لطفاً دوباره امتحان کنید.
app-cannot-show = نمی‌شود این را نشان داد
app-go-on = ادامه
app-fault = مشکلی از طرف ما پیش آمد. پیشرفتتان محفوظ است؛ لطفاً دوباره امتحان کنید.
app-class-changed = وقتی این صفحه باز بود کلاستان عوض شد، پس کاری انجام نشد.
app-rules-changed = وقتی این صفحه باز بود قانون‌ها عوض شد، پس کاری انجام نشد. این همان صفحه با قانون‌های تازه است.
app-now-playing = { $named ->
    [true] بازیکن فعلی: ⁨{ $name }⁩
   *[false] بازیکن عوض شد.
}
app-player-changed = بازیکن در زبانهٔ دیگری عوض شده، پس کاری انجام نشد.{ $named ->
    [true] { " " }بازیکن فعلی: ⁨{ $name }⁩.
   *[false] { "" }
}
app-offline = اتصال قطع شده. دوباره تلاش می‌کنیم…
app-offline-waiting = اتصال قطع شده. این صفحه را باز نگه دارید؛ وصل که شد، جوابتان فرستاده می‌شود.
app-unsaved = هنوز ذخیره نشده. این برگه را باز نگه دارید.
app-too-late = وقتی انتخاب شما منتظر بود صفحه عوض شد، پس آن انتخاب به کار نرفت.
app-paused = این صفحه متوقف شده و خودش ادامه می‌دهد.
app-newer = تازه‌تر
app-older = قدیمی‌تر
app-busy = در حال فکر…
app-copied = لینک کپی شد
app-copied-here = لینک کپی شد، ولی تا گوشی‌ها را راه نداده‌اند فقط روی همین رایانه باز می‌شود.
app-copy-by-hand = این لینک را کپی کنید:
app-share = کپی لینک
app-term = { $name }:
bar-leave = خروج
bar-menu = منو و تنظیمات
bar-close = بستن منو
verdict-more = بیشتر
verdict-close = بستن
sentence-case = { $text }
percent = { $share }٪

page-home = خانه
page-learn = آموزش
page-puzzles = معماها
page-play = بازی
page-ask = بپرسید
page-rules = قانون‌ها
page-progress = پیشرفت
page-teach = تدریس
page-class = ورود به کلاس
page-house-rules = قانون‌های محلی
page-more = بیشتر
page-ask-about = بحث را تمام کنید: هر وضعیتی را بچینید و جوابش را بگیرید.
page-rules-about = مرجعی کوتاه، همراه با واژه‌نامه.
page-progress-about = درس‌ها، ریتینگ و نقطه‌ضعف‌های شما.
page-teach-about = مجموعهٔ تمرین، کاربرگ و نمای پروژکتور برای کلاس.
page-class-about = کدی را که معلمتان داده وارد کنید.
page-house-rules-about = بگویید سر میز شما چطور بازی می‌کنند.

## The card table

table-name = میز بازی
table-trumps = حکم { $suit } است
table-add-group = افزودن این برداشت
table-remove-group = حذف
table-empty = خالی است
table-face-down = ورق‌های به‌پشت
table-show-all = جزئیات این دست

exercise-verdict = { $kind ->
    [right] درست است!
    [wrong] نشد
   *[solution] جواب
}
exercise-announce = { $title }. { $text }
exercise-again = یک بار دیگر
exercise-hint = راهنمایی
exercise-solution = دیدن جواب
exercise-rule = دیدن قانون
exercise-lesson = درس: { $lesson }
exercise-figures = دیدن عددها
exercise-line = نشانم بدهید
exercise-line-back = قبلی
exercise-line-on = بعدی
exercise-line-end = بازگشت به معما
exercise-no-line = هیچ دوری به‌تنهایی این را خوب نشان نمی‌دهد. عددها گویاترند.
exercise-ask-me = بپرسید
exercise-run = { $running ->
    [true] مکث
   *[false] خودش جلو برود
}

## Home

home-tagline = بازی کنید و یاد بگیرید.
game-zandari-about = از بوسنی. ورق‌های زمین را با هم‌رتبه‌شان یا با جمع زدن بردارید.
game-pedro-about = از آمریکا. با یارتان امتیاز بخوانید، حکم کنید و پنج‌لوها را شکار کنید.
home-start = { $game } را یاد بگیرید
home-continue = ادامه: { $lesson }
home-resume = ادامهٔ بازی
home-homework = { $count } تکلیف در انتظار شماست.

## Lessons

learn-title = آموزش { $game }
learn-part = { $part ->
    [path] از اینجا شروع کنید
    [rules] قانون‌ها، یکی‌یکی
    [tactics] خوب بازی کردن
    [test] خودتان را بیازمایید
    [own-rules] قانون‌های میز شما
    [house-rules] گونه‌ها و قانون‌های محلی
   *[teacher] از طرف معلمتان
}
learn-share-done = { $share }٪ انجام شده
learn-up-next = { $begun ->
    [true] ادامه
   *[false] شروع
}
learn-no-lesson = { $exists ->
    [true] آن درس با قانون‌های فعلی سازگار نیست. این درس‌ها را می‌توانید ببینید.
   *[false] درسی به نام «⁨{ $lesson }⁩» نداریم. بقیهٔ درس‌ها این‌هاست.
}
learn-step-count = { $step } از { $steps }
learn-next = بعدی
learn-back = قبلی
learn-skip = رد شدن از این گام
learn-done = { $finished ->
    [false] پایان درس
   *[true] { $part ->
        [path] آمادهٔ بازی هستید!
        [test] آزمون تمام شد
       *[other] درس تمام شد
    }
}
learn-score = { $lesson }: { $right } از { $asked } را بار اول درست جواب دادید.
learn-almost = چیزی نمانده
learn-retry-about = { $count } گامی که اشتباه کردید با ورق‌های تازه برمی‌گردد.
learn-retry = امتحان { $count } گام با ورق‌های تازه
learn-offer-retry = تکرار { $count } گام اشتباه: { $lesson }
learn-offer-reread = اشتباه شما در امتحان: { $lesson }
learn-retried = بقیه را با ورق‌های تازه درست جواب دادید.
learn-to-retry = { $count ->
    [0] تمام شد
   *[other] { $count } تا مانده
}
learn-new-cards = همان نکته، با ورق‌های تازه.
learn-reread = دوباره دیدن این گام
learn-retake = آزمون دوباره، با ورق‌های تازه
learn-reminder = برگهٔ یادآوری، برای سر میز
learn-test-out = بازی را بلدید؟ قانون‌ها را امتحان بدهید
learn-test-out-changed = قانون‌های شما { $count } سؤال امتحان را عوض می‌کند: جواب بدهید
learn-test-out-title = قانون‌ها در دو دقیقه
learn-tested-out = { $passed ->
    [true] قانون‌ها را بلدید
   *[false] چند قانون مرور لازم دارد
}
learn-tested-out-about = { $passed ->
    [true] درس‌هایی که لازم ندارید انجام‌شده حساب شد.
   *[false] درس‌های زیر را ببینید و بعد دوباره امتحان بدهید.
}
learn-look-again = به یک نگاه دیگر می‌ارزد
learn-finish-steps = { $count ->
    [1] انجام گام باقی‌مانده
   *[other] انجام { $count } گام باقی‌مانده
}
learn-first-deal = اولین دور را با مربی بازی کنید
learn-next-lesson = درس بعد: { $lesson }
learn-practise = تمرین با معما
learn-all-lessons = همهٔ درس‌ها
learn-stars = { $count } ستاره از ۳
learn-stars-about = هر درس با تمام شدن یک ستاره می‌گیرد، با درست کردن گام‌های اشتباه دو ستاره، و اگر از هر پنج گام چهار گام هم بار اول درست بوده باشد سه ستاره.

## Rules and house rules

rules-change = این صفحه طبق قانون‌های میز شماست. برای تغییرشان بزنید.
rules-contents = فهرست
rules-back = بازگشت به ورق‌ها
rules-none = این بازی چنین صفحه‌ای ندارد.

house-title = سر میز شما چطور بازی می‌کنند؟
house-about = همهٔ درس‌ها، معماها و بازی‌های { $game } طبق انتخاب شما در اینجا خواهد بود.
house-presets = نقطهٔ شروع
house-reset = برگشت به قانون‌های استاندارد
house-other-number = عدد دیگر
house-set = ثبت
house-not-listed = عدد ما اینجا نیست
house-answer = { $yes ->
    [true] بله
   *[false] نه
}
house-others = { $changed ->
    [0] بقیهٔ قانون‌ها
   *[other] بقیهٔ قانون‌ها ({ $changed } تغییر)
}
house-done = تمام
house-from-link = لینکی که باز کردید قانون‌های خودش را دارد: { $rules }. قانون‌های شما، در پایین، عوض نشده است.
house-keep-link = همین‌ها قانون من باشد
house-drop-link = با قانون‌های خودم
house-from-class = تا در کلاس هستید، قانون‌های کلاس اجرا می‌شود: { $rules }. بیرون که بیایید، قانون‌های خودتان که در پایین آمده برمی‌گردد.

more-language = زبان
more-theme = روشن یا تیره
more-theme-is = { $value ->
    [light] روشن
    [dark] تیره
   *[auto] مثل دستگاهم
}
more-deck = ورق‌ها
more-deck-is = { $value ->
    [four-colour] چهاررنگ
   *[classic] قرمز و سیاه
}
more-faces = روی ورق‌ها
more-faces-is = { $value ->
    [plain] درشت و ساده
   *[drawn] نقش‌دار
}
