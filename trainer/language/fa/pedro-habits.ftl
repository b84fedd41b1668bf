## The playbook. Each habit has at most 15 words, and ends a verdict.

pedro-habit-bid-limit = بهترین خالتان را بشمارید و هرگز بالاتر از سقفتان نخوانید.
pedro-habit-name-count = خالی را حکم کنید که شمارش بیشتری دارد.
pedro-habit-five-home = وقتی دست امن است، پنج‌لو را بازی کنید.
pedro-habit-bid-up = تا سقفتان بخوانید و با ورق قوی پرش کنید.
pedro-habit-bid-least = اگر ورقتان به پرش نمی‌رسد، کمترین تعهد را بخوانید.
pedro-habit-keep-top = تنها حکم سرتان را برای شکار امتیاز نگه دارید.
pedro-habit-take-points = برای امتیاز بجنگید: اگر مطمئنید ارزان، وگرنه با حکم بالای بی‌امتیاز.
pedro-habit-risk-five = با محافظ کم، یا وقتی حکم نفر چپ تمام شده، با پنج‌لو خطر کنید.
pedro-habit-draw-trumps = وقتی حکم بیشتری دارید، با حکم سر یا حکم پایین شروع کنید.
pedro-habit-lead-side = بی‌برتری حکم، غیرحکم بیایید؛ ولی تک‌حکم را بکشید.
pedro-habit-cinch = وقتی تیمتان حاکم است، در نوبت سوم قفل کنید، مگر پنج‌لویتان محافظ بخواهد.
pedro-habit-cover = در دستِ حکم، با ورق بالا از حریف سر شوید، مگر نفر آخر باشید.
pedro-habit-cash-points = امتیازهای کوچک را آخر دور، یا پس از رفتن پنج‌لوها، نقد کنید.
pedro-habit-hold-points = ورق امتیازی را در دستی که شاید حریف ببرد نیندازید.
pedro-habit-play-low = وقتی امتیازی برای بردن نیست، پایین بازی کنید.
