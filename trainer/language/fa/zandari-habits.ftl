## The playbook, in order. A habit has at most 15 words.

zandari-habit-take-the-point-card = هر وقت می‌توانید، { $big } یا { $small } را ببرید.
zandari-habit-keep-the-jack = تنها سربازتان را برای شش ورق نگه دارید.
zandari-habit-hold-the-point-card = تا مجبور نشده‌اید، سرباز یا { $big } را زمین نگذارید.
zandari-habit-count-it-out = وقتی حداکثر شش ورق مانده و همه معلوم است، تا ته حساب کنید.
zandari-habit-let-the-capture-wait = در پخش آخر، برداشتی را نگه دارید که حریف نتواند خرابش کند.
zandari-habit-leave-them-little = وقتی ورق‌های حریف را می‌دانید، کمترین برداشت را برایش بگذارید.
zandari-habit-take-more-cards = بیشترین ورق را بردارید، و گشنیز را دو تا حساب کنید.
zandari-habit-set-up-the-point-card = بردن { $big } یا { $small } را برای نوبت بعدتان آماده کنید.
zandari-habit-lay-a-dead-rank = با سه بازیکن یا بیشتر، ورقی را زمین بگذارید که کسی هم‌رتبه‌اش را ندارد.
zandari-habit-guard-the-big-one = در نیمهٔ دوم دور، اگر یار ندارید، برای { $big } یا { $small } چیزی نگذارید.
zandari-habit-set-up-a-capture = برای ورق بعدی‌تان یک برداشت بگذارید.
zandari-habit-hold-your-clubs = گشنیزها را آخر از همه زمین بگذارید، به‌خصوص { $small } را.
zandari-habit-leave-fewer-chances = زمینی بگذارید که با ورق‌های دیده‌نشدهٔ کمی جور باشد.
zandari-habit-keep-high-cards = اول شاه و بی‌بی را زمین بگذارید، بعد ورق‌های کوچک را.
