## What the browser's scripts say. They put a size or a percentage in place of the #.

app-sending = در حال فرستادن فایل: #
app-receiving = در حال دانلود: #
app-sending-stopped = فایل فرستاده نشد، چون از صفحه‌اش بیرون رفتید.
app-too-large = این فایل خیلی بزرگ است. اینجا حداکثر # پذیرفته می‌شود.
app-not-text = این فایل عکس، ویدیو یا صداست. فایلی را انتخاب کنید که از همین برنامه ذخیره شده باشد.
app-unreadable = این فایل خوانده نشد. لطفاً دوباره انتخابش کنید.
app-download-stopped = دانلود نیمه‌کاره ماند. لطفاً دوباره امتحان کنید.
