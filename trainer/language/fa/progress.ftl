## The Progress page

progress-title = پیشرفت شما در { $game }
progress-empty = هنوز خبری نیست
progress-empty-about = بازی کنید یا چند معما حل کنید تا این صفحه عادتی را که بیش از همه به ضررتان است نشان بدهد.
progress-rating = ریتینگ معما
progress-figure = { $name ->
    [right] درست در بار اول
    [streak] بلندترین زنجیره
   *[rating] ریتینگ
}
progress-chart = ریتینگ شما در { $count } جواب، از { $start } تا { $now }.
progress-days-ago = { $days ->
    [0] امروز
    [1] دیروز
   *[other] { $days } روز پیش
}
progress-at-first = در آغاز
progress-rating-about = فقط اولین جواب شما به هر معما حساب می‌شود. بعد از راهنمایی، جواب درست شمرده نمی‌شود و ریتینگ شما هم عوض نمی‌شود. سختی هر معما تخمینی است.
progress-rating-later = ریتینگ شما بعد از تمام کردن سه دور بازی نشان داده می‌شود.
progress-lessons = درس‌های تمام‌شده: { $done } از { $count }
progress-skills = مهارت‌های شما
progress-skills-about = شانس تخمینی شما برای حل یک معمای متوسط. برای تمرین هر مهارت رویش بزنید.
progress-strength = تسلط: { $share }٪
progress-all-themes = همهٔ موضوع‌ها

## Looking after it

progress-keeping = نگهداری پیشرفت
progress-keeping-about = خودبه‌خود و بدون ثبت‌نام ذخیره می‌شود. کلیدش نزد همین مرورگر است.
progress-browser-forgets = این مرورگر کوکی و ذخیره‌سازی را بسته است، پس با بارگذاری دوباره پیشرفتتان از دست می‌رود. آن‌ها را مجاز کنید یا پیشرفت را دانلود کنید.
progress-server-forgets = این سایت حافظهٔ ماندگار ندارد، پس با راه‌اندازی دوباره ممکن است پیشرفت و کلاس‌ها پاک شوند. برای نگه داشتن پیشرفت، آن را دانلود کنید.
progress-names = استفادهٔ مشترک از این دستگاه
progress-names-about = هر نام درس‌ها، ریتینگ و قانون‌های محلی خودش را دارد. وقتی دو نام باشد، از بالای هر صفحه می‌توانید عوضش کنید.
progress-who = چه کسی بازی می‌کند
progress-no-name = بی‌نام
progress-your-name = نام شما
progress-rename = ذخیره
progress-renamed = نامتان ذخیره شد.
progress-other-name = نام یک نفر دیگر
progress-add = افزودن
progress-added = خوش آمدید، ⁨{ $name }⁩! شما از اول شروع می‌کنید و پیشرفت بقیه سر جایش می‌ماند.
progress-remove = برداشتن از این دستگاه
progress-remove-about = پیشرفتتان روی دستگاه دیگری هم هست. اگر این دستگاه امانت است، خودتان را از آن بردارید: چیزی پاک نمی‌شود. کلاسی که اینجا تدریس می‌کنید لینک معلم لازم خواهد داشت.
progress-removed = از این دستگاه برداشته شدید. پیشرفتتان روی دستگاه دیگرتان محفوظ است.{ $shared ->
    [true] { " " }بازیکن فعلی: ⁨{ $name }⁩.
   *[false] { "" }
}
progress-move = انتقال به دستگاه دیگر
progress-move-about = اینجا یک کد بگیرید. همین سایت را روی دستگاه دیگر باز کنید و تا { $minutes } دقیقه کد را در صفحهٔ «پیشرفت» آن بنویسید. از آن به بعد پیشرفتتان روی هر دو یکی است.
progress-get-code = { $again ->
    [true] گرفتن کد تازه
   *[false] گرفتن کد
}
progress-code = کد دستگاه دیگرتان
progress-claim = ثبت کد
progress-code-over = آن کد به کار رفته، یا وقتش گذشته است.
progress-moved = حالا پیشرفتتان روی این دستگاه هم هست{ $shared ->
    [true] ، با نام «⁨{ $name }⁩». آنچه قبلاً اینجا انجام شده جدا مانده، با نام خودش در بالای صفحه.
   *[false] .
}
progress-file = دانلود یا وارد کردن فایل
progress-file-about = این فایل پیشرفت شما در هر دو بازی است. آن را برای پشتیبان نگه دارید، یا به ورق‌آموز دیگری ببرید. وارد کردن فقط اضافه می‌کند: چیزی از اینجا پاک نمی‌شود.
progress-export = دانلود پیشرفت من
progress-import = وارد کردن فایل
progress-whose = { $named ->
    [true] روی این فایل نام دیگری است: «⁨{ $name }⁩».
   *[false] این فایل نام ندارد.
} پیشرفتِ چه کسی است؟
progress-import-as = وارد کردن با نام ⁨{ $name }⁩
progress-file-name = نام صاحبش
progress-import-apart = وارد کردن با این نام
progress-import-here = { $named ->
    [true] افزودن همیشگی به پیشرفت ⁨{ $name }⁩
   *[false] افزودن همیشگی به پیشرفتِ همین‌جا
}
progress-import-cancel = انصراف
progress-imported = وارد شد: { $added }.
progress-nothing-new = همهٔ آن فایل از قبل اینجا بود.
progress-left-out = { $any ->
    [true] وارد شد: { $added }.
   *[false] چیزی اضافه نشد.
} برای این‌ها جا نبود: { $left }.
progress-import-count = { $kind ->
    [answers] جواب‌ها
    [steps] گام‌های درس
    [deals] دورها
    [games] بازی‌های ذخیره‌شده
    [scorepads] دفترچه‌های امتیاز
    [lines] خط‌های دفترچهٔ امتیاز
   *[mistakes] اشتباه‌ها برای تکرار
} ({ $count })
progress-delete = پاک کردن همه‌چیز
progress-nothing-stored = چیزی دربارهٔ شما ذخیره نشده است.
progress-delete-about = این کار درس‌ها، جواب‌ها، ریتینگ‌ها، بازی‌ها و تنظیمات شما را در هر دو بازی، روی همهٔ دستگاه‌ها و در کلاستان پاک می‌کند. نام‌های دیگر این دستگاه می‌مانند.
progress-delete-teaching = کلاس‌ها و مجموعه‌هایی که با آن‌ها درس می‌دهید می‌مانند. آن‌ها را می‌توانید در صفحهٔ تدریس پاک کنید.
progress-delete-ask = پاک کردن پیشرفت من…
progress-delete-sure = { $named ->
    [true] همهٔ پیشرفت ⁨{ $name }⁩ پاک شود؟ این کار برگشت ندارد.
   *[false] همه‌چیز پاک شود؟ این کار برگشت ندارد.
}
progress-delete-no = نه، بماند
progress-delete-yes = بله، همه پاک شود
progress-deleted = { $shared ->
    [true] آن پیشرفت پاک شد. آنچه حالا می‌بینید مال کس دیگری است: «⁨{ $name }⁩».
   *[false] همه‌چیز پاک شد.
}
days-in-a-row = { $count } روز پشت سر هم
days-of-week = { $count } روز تمرین در این هفته
milestones = دستاوردها
milestone-right = روی هم { $count } جواب درست در بار اول
milestone-deals = { $count } دست بازی
milestone-days = رکورد { $count } روز پیاپی
deals-title = { $count } دست آخر شما
deals-figure = { $name ->
    [won] برد
    [made] خواندن‌های موفق
   *[cost] امتیاز هدررفته در هر دست
}
deals-cost-about = امتیاز هدررفته یعنی آنچه حرکت‌های خودتان در مقایسه با مربی از دست داده است. شانس حساب نمی‌شود.
deals-trend = { $way ->
    [down] پیشرفت کرده‌اید: در { $count } دست آخر { $lately } در هر دست، و پیش از آن { $before }.
    [up] تازگی بیشتر هدر داده‌اید: در { $count } دست آخر { $lately } در هر دست، و پیش از آن { $before }.
   *[level] ثابت: در { $count } دست آخر { $lately } در هر دست، و پیش از آن { $before }.
}
deals-list = همهٔ دورها، با تحلیلشان
deals-result = { $won ->
    [true] برد
   *[false] بدون برد
}
deals-with-people = با دیگران
deals-repeat = همان ورق‌ها، دوباره
deals-cost = امتیاز هدررفته: { $points }
