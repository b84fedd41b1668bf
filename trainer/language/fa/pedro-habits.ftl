## The playbook. Each habit has at most 15 words, and ends a verdict.
## Of a habit with two sentences, a verdict tells the `part` that was broken.

pedro-habit-bid-limit = { $part ->
    [first] بالاتر از سقفتان نخوانید.
    [second] بیش از نیاز نخوانید.
   *[all] بالاتر از سقفتان نخوانید. جز با ورقِ پرش، کمترین تعهد را بخوانید.
}
pedro-habit-name-count = خالی را حکم کنید که شمارش بیشتری دارد.
pedro-habit-five-home = وقتی دست امن است، پنج‌لو را بازی کنید.
pedro-habit-lead-top = اگر برابر هر دو حکم معلومِ حریف یک حکم سر دارید، با آن شروع کنید.
pedro-habit-bid-up = { $part ->
    [first] تا سقفتان بخوانید.
    [second] با خال قوی پرش کنید.
   *[all] تا سقفتان بخوانید. با خال قوی پرش کنید.
}
pedro-habit-keep-top = { $part ->
    [first] تنها حکم سرتان را برای پنج‌لو نگه دارید.
   *[all] تنها حکم سرتان را برای پنج‌لو نگه دارید، و پس از آن برای بقیهٔ امتیازها.
}
pedro-habit-take-points = { $part ->
    [first] امتیاز امن را بگیرید.
    [second] برای پنج‌لو با بالاترین حکم بی‌امتیازتان بجنگید.
   *[all] امتیاز امن را بگیرید. برای پنج‌لو با بالاترین حکم بی‌امتیازتان بجنگید.
}
pedro-habit-risk-five = اگر راست می‌تواند محافظ‌هایتان را بکشد، وقتی یار نفر آخر است پنج‌لو را بیندازید.
pedro-habit-draw-trumps = { $part ->
    [first] با حکم بیشتر، حکم بکشید.
    [second] با یکی از سه حکم بالا بیایید، وگرنه پایین، بی‌امتیاز.
   *[all] با حکم بیشتر، حکم بکشید. با یکی از سه حکم بالا بیایید، وگرنه پایین، بی‌امتیاز.
}
pedro-habit-lead-side = { $part ->
    [first] اگر حکمتان بیشتر نیست، با غیرحکم شروع کنید.
    [second] اگر نفر راست حکم ندارد، با غیرحکم شروع کنید.
   *[all] اگر حکمتان بیشتر نیست یا راست حکم ندارد، با غیرحکم شروع کنید.
}
pedro-habit-cinch = { $part ->
    [first] وقتی یار حاکم است، در نوبت سوم بالاتر از پنج‌لو بزنید.
    [second] وقتی راست بی‌حکم است، در نوبت سوم بالاتر از پنج‌لو بزنید.
   *[all] اگر یار حاکم یا راست بی‌حکم است، پایین قفل کنید، ولی یک محافظ نگه دارید.
}
pedro-habit-cover = در دستِ حکم، با ورق بالا از حریف سر شوید، مگر نفر آخر باشید.
pedro-habit-cash-points = { $part ->
    [first] آخر دور امتیازها را نقد کنید، مگر حکمِ معلومی پس از شما باشد.
   *[all] در سه دست آخر، امتیازها را نقد کنید، مگر حکمِ معلومی پس از شما باشد.
}
pedro-habit-hold-points = ورق امتیازی را در دستی که شاید حریف ببرد نیندازید.
pedro-habit-play-low = وقتی چیزی برای بردن نیست، پایین بازی کنید.

## The fault of a learner who often breaks each habit, in at most 12 words.

pedro-habit-bid-limit-slip = بیش از ارزش ورق‌هایتان یا بیش از نیاز می‌خوانید.
pedro-habit-name-count-slip = خالی ضعیف‌تر از بهترین خالتان را حکم می‌کنید.
pedro-habit-five-home-slip = دست‌های امن برای پنج‌لویتان را از دست می‌دهید.
pedro-habit-lead-top-slip = حکم‌های سری را نگه می‌دارید که همهٔ حکم‌های حریف را می‌کشند.
pedro-habit-bid-up-slip = با ورق خوب پاس می‌دهید یا کم می‌خوانید.
pedro-habit-keep-top-slip = حکم سرتان را پیش از شکار پنج‌لو خرج می‌کنید.
pedro-habit-take-points-slip = وقتی در دست امتیاز هست، ورق نادرستی بازی می‌کنید.
pedro-habit-risk-five-slip = پنج‌لوی کم‌محافظ را آن‌قدر نگه می‌دارید تا شکار شود.
pedro-habit-draw-trumps-slip = وقتی تیمتان حکم بیشتری دارد، با حکم درست شروع نمی‌کنید.
pedro-habit-lead-side-slip = وقتی به سود حریف است، با حکم شروع می‌کنید.
pedro-habit-cinch-slip = می‌گذارید نفر آخر با پنج‌لو دست را ببرد.
pedro-habit-cover-slip = می‌گذارید حکم حریف دست را ارزان ببرد.
pedro-habit-cash-points-slip = امتیازهای کوچک را آن‌قدر نگه می‌دارید تا شکار شوند.
pedro-habit-hold-points-slip = ورق امتیازی را در دستی می‌اندازید که حریف می‌تواند ببرد.
pedro-habit-play-low-slip = حکم‌های خوب را خرج دست‌هایی می‌کنید که چیزی برای بردن ندارند.
