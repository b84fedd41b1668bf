## The playbook. Each habit has at most 15 words, and ends a verdict.

pedro-habit-bid-limit = بهترین خالتان را بشمارید و هرگز بالاتر از سقفتان نخوانید.
pedro-habit-name-count = خالی را حکم کنید که شمارش بیشتری دارد.
pedro-habit-five-home = وقتی دست امن است، پنج‌لو را بازی کنید.
pedro-habit-bid-up = تا سقفتان بخوانید و با ورق قوی پرش کنید.
pedro-habit-bid-least = اگر ورقتان به پرش نمی‌رسد، کمترین تعهد را بخوانید.
pedro-habit-keep-top = تنها حکم سرتان را برای شکار امتیاز نگه دارید.
pedro-habit-take-points = برای امتیاز بجنگید: اگر مطمئنید ارزان، وگرنه با حکم بالای بی‌امتیاز.
pedro-habit-risk-five = با محافظ کم، وقتی یار شاید ببرد یا حکم چپ تمام شده، پنج‌لو را بیندازید.
pedro-habit-draw-trumps = وقتی حکم بیشتری دارید، با حکم سر یا حکم پایین شروع کنید.
pedro-habit-lead-side = حکمتان کمتر است یا راست بی‌حکم است؟ غیرحکم بیایید، یا تک‌حکم برابر حریفان کم‌حکم.
pedro-habit-cinch = وقتی تیمتان حاکم است، در نوبت سوم قفل کنید، مگر پنج‌لویتان محافظ بخواهد.
pedro-habit-cover = در دستِ حکم، با ورق بالا از حریف سر شوید، مگر نفر آخر باشید.
pedro-habit-cash-points = امتیازهای کوچک را آخر دور، یا پس از رفتن پنج‌لوها، نقد کنید.
pedro-habit-hold-points = ورق امتیازی را در دستی که شاید حریف ببرد نیندازید.
pedro-habit-play-low = وقتی امتیازی برای بردن نیست، پایین بازی کنید.

## The fault of a learner who often breaks each habit, in at most 12 words.

pedro-habit-bid-limit-slip = بیش از ارزش ورق‌هایتان می‌خوانید.
pedro-habit-name-count-slip = خالی ضعیف‌تر از بهترین خالتان را حکم می‌کنید.
pedro-habit-five-home-slip = دست‌های امن برای پنج‌لویتان را از دست می‌دهید.
pedro-habit-bid-up-slip = با ورق خوب پاس می‌دهید یا کم می‌خوانید.
pedro-habit-bid-least-slip = بالاتر از آنچه لازم است می‌خوانید.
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
