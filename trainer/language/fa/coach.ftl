## What every game's coach says beside its own words

coach-loss = { $loss } امتیاز
coach-loss-chance = { $loss }٪ احتمال بردن مسابقه
coach-with-loss = { $title } ({ $loss })
coach-exception = معمولاً درست است، ولی نه اینجا.
coach-exception-close = معمولاً درست است، و اینجا هم فرقش کم است.
coach-hint = { $fact } { $habit }
coach-sentence = { $words }.

## "Show me"

coach-branch = { $best ->
    [true] بهترین حرکت
   *[false] حرکت شما
}: { $move }.
coach-other-branch = { $best ->
    [true] دیدن بهترین حرکت
   *[false] دیدن حرکت خودتان
}

## The habits of a game

habits-title = عادت‌های خوب در { $game }
habits-link = عادت‌های خوب، در یک صفحه
habits-about = به ترتیب پیش بروید. اگر دو عادت با هم نخوانند، عادت بالاتر مقدم است.
habits-worth-about = عدد نشان می‌دهد که بدون آن عادت، در هر دور به‌طور میانگین چند امتیاز از دست می‌دهید.
habits-worth = { $points } امتیاز
habits-none = این بازی فهرست عادت ندارد.
