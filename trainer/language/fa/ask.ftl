## The Ask page

ask-title = دربارهٔ هر وضعیتی بپرسید
ask-about = سؤالی انتخاب کنید، ورق‌های میزتان را بچینید و جواب را با دلیلش بگیرید.
ask-other = سؤال دیگر
ask-answer = جواب
ask-impossible = این وضعیت به این شکل ممکن نیست
ask-not-offered = این نوع وضعیت را با قانون‌های فعلی نمی‌شود ویرایش کرد.
ask-open-pack = تغییر
ask-close-pack = تمام
ask-type-cards = یا تایپ کنید، مثل ⁦10D AS⁩
ask-clear = پاک کردن
ask-slot-full = { $most ->
    [1] اینجا فقط یک ورق جا می‌شود.
   *[other] اینجا فقط { $most } ورق جا می‌شود. اول یکی را بردارید.
}
ask-card-count = { $count } ورق
ask-remove = حذف { $what }
ask-add-next = افزودن بعدی
ask-none-yet = هنوز هیچ
ask-use = استفاده از این وضعیت
ask-try = امتحان یک حرکت
ask-download = دانلود
value-pass = پاس
value-us = ما
value-them = حریف
