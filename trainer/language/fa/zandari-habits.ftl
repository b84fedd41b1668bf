## The playbook, in order. A habit has at most 15 words, and its slip at most 12.

zandari-habit-count-it-out = وقتی حداکثر شش ورق مانده و همه معلوم است، تا ته حساب کنید.
zandari-habit-count-it-out-slip = ورق‌های آخر را با ترتیب نادرست بازی می‌کنید.
zandari-habit-let-the-capture-wait = در پخش آخر، برداشتی را نگه دارید که حریف نتواند خرابش کند.
zandari-habit-let-the-capture-wait-slip = در پخش آخر، برداشت امن را زود خرج می‌کنید.
zandari-habit-take-the-point-card = هر وقت می‌توانید، { $big } یا { $small } را ببرید.
zandari-habit-take-the-point-card-slip = فرصت بردن { $big } یا { $small } را از دست می‌دهید.
zandari-habit-keep-the-jack = { $part ->
    [table] تنها سربازتان را برای چهار ورق نگه دارید.
    [others] اول با ورق‌های دیگر بردارید، بعد با تنها سربازتان.
   *[all] تنها سربازتان را برای چهار ورق نگه دارید؛ اول با ورق‌های دیگر بردارید.
}
zandari-habit-keep-the-jack-slip = سرباز را زود خرج می‌کنید.
zandari-habit-hold-the-point-card = تا مجبور نشده‌اید، سرباز یا { $big } را زمین نگذارید.
zandari-habit-hold-the-point-card-slip = سرباز یا { $big } را زود زمین می‌گذارید.
zandari-habit-leave-them-little = در پخش آخر، کمترین برداشت را برای حریف بگذارید.
zandari-habit-leave-them-little-slip = در پخش آخر، برای حریف برداشت‌های زیادی می‌گذارید.
zandari-habit-take-more-cards = بیشترین ورق را بردارید، و گشنیز را دو تا حساب کنید.
zandari-habit-take-more-cards-slip = کمتر از آنچه می‌شود ورق یا گشنیز برمی‌دارید.
zandari-habit-set-up-a-capture = برای ورق بعدی‌تان یک برداشت بگذارید.
zandari-habit-set-up-a-capture-slip = برای ورق بعدی‌تان چیزی برای برداشتن نمی‌گذارید.
zandari-habit-guard-the-big-one = برای { $big } یا { $small } که هنوز نیامده چیزی نگذارید.
zandari-habit-guard-the-big-one-slip = ورق‌هایی می‌گذارید که { $big } یا { $small } می‌تواند بردارد.
zandari-habit-keep-high-cards = ورق‌هایی را نگه دارید که هم‌رتبه و جمعِ بیشتری برایشان در راه است.
zandari-habit-keep-high-cards-slip = ورقی را زمین می‌گذارید که بعداً بیشتر به کار برداشتن می‌آمد.
zandari-habit-hold-your-clubs = گشنیزها را آخر از همه زمین بگذارید، به‌خصوص { $small } را.
zandari-habit-hold-your-clubs-slip = گشنیز زمین می‌گذارید، با اینکه ورق دیگری هم می‌شود.
zandari-habit-leave-fewer-chances = زمینی بگذارید که با ورق‌های دیده‌نشدهٔ کمی جور باشد.
zandari-habit-leave-fewer-chances-slip = زمینی می‌گذارید که ورق‌های زیادی از آن برمی‌دارند.
