## The playbook, in order. A habit has at most 15 words.

zandari-habit-take-the-point-card = هر وقت می‌توانید، { $big } یا { $small } را ببرید.
zandari-habit-keep-the-jack = تنها سربازتان را برای شش ورق نگه دارید؛ گشنیز دو تا حساب می‌شود.
zandari-habit-hold-the-point-card = تا مجبور نشده‌اید، سرباز یا { $big } را زمین نگذارید.
zandari-habit-count-it-out = وقتی دو ورق دارید و ورق‌های حریف معلوم است، هر دو ترتیب را حساب کنید.
zandari-habit-leave-them-little = وقتی ورق‌های حریف را می‌دانید، کمترین برداشت را برایش بگذارید.
zandari-habit-let-the-capture-wait = وقتی ورق‌های حریف را می‌دانید، برداشتی را نگه دارید که نتواند خرابش کند.
zandari-habit-take-more-cards = بیشترین ورق را بردارید، و گشنیز را دو تا حساب کنید.
zandari-habit-set-up-the-point-card = بردن { $big } یا { $small } را برای نوبت بعدتان آماده کنید.
zandari-habit-lay-a-dead-rank = ورقی را زمین بگذارید که کسی هم‌رتبه‌اش را ندارد.
zandari-habit-hold-your-clubs = خال‌های دیگر را پیش از گشنیز زمین بگذارید.
zandari-habit-set-up-a-capture = برای ورق بعدی‌تان یک برداشت بگذارید.
zandari-habit-leave-fewer-chances = زمینی بگذارید که با ورق‌های دیده‌نشدهٔ کمی جور باشد.
zandari-habit-guard-the-big-one = برای { $big } یا { $small } که هنوز نیامده چیزی نگذارید.
zandari-habit-keep-high-cards = اول شاه و بی‌بی را زمین بگذارید، بعد ورق‌های کوچک را.
