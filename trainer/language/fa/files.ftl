## Puzzle files, lesson files and links

at-line = ⁨{ $file }⁩، خط { $line }: { $cause }
in-field = ⁦{ $field }⁩: { $cause }
under-rules = با این قانون‌ها ({ $rules }): { $cause }
cannot-open = { $why ->
    [missing] فایل ⁦{ $file }⁩ وجود ندارد.
    [folder] ⁦{ $file }⁩ پوشه است، ولی فایل لازم است.
   *[denied] فایل ⁦{ $file }⁩ خوانده نمی‌شود. مجوزهایش را بررسی کنید.
}
file-too-large = فایل از { $most } مگابایت بزرگ‌تر است. آن را چند فایل کوچک‌تر کنید.
too-many-puzzles = هر فایل حداکثر { $most } معما جا می‌گیرد. آن را چند فایل کوچک‌تر کنید.
puzzle-too-large = هر معما حداکثر { $most } مقدار می‌تواند داشته باشد.
nested-too-deep = مقدارها حداکثر تا { $most } لایه می‌توانند تودرتو باشند.
no-aliases = نام مستعار ⁦YAML⁩ (مثل ⁦*name⁩) مجاز نیست. خود مقدار را بنویسید.
not-yaml = «⁨{ $text }⁩» به‌صورت ⁦YAML⁩ یا ⁦JSON⁩ خوانده نمی‌شود. تورفتگی، کروشه‌ها و گیومه‌های این خط و خط قبل را بررسی کنید.
not-text = این فایل متنی نیست: نویسهٔ کنترلی دارد.
no-puzzles = اینجا معمایی نیست.
puzzle-shown-as-text = این معما به شکل متن نشان داده می‌شود. آن را در ابتدای خط با ⁦```puzzle⁩ شروع کنید.
comment-not-closed = این توضیح بسته نشده است. آن را با ⁦-->⁩ ببندید.
nothing-to-check = در ⁦{ $folder }⁩ درس یا معمایی نیست. نام فایل درس با ⁦.md⁩ تمام می‌شود و نام فایل معما با ⁦.yaml⁩ یا ⁦.json⁩.
title-or-field = «⁨{ $text }⁩» می‌تواند عنوان باشد یا فیلدی که دونقطه‌اش افتاده است. دونقطه را بگذارید یا خط را با ⁦#⁩ شروع کنید.
not-plain-text = این باید متن ساده باشد. آن را در گیومه بگذارید.
text-too-long = این متن حداکثر { $most } نویسه می‌تواند داشته باشد.
cannot-be-answered = به این وضعیت نمی‌شود روی میز بازی جواب داد.
link-damaged = این لینک خراب است. شاید موقع کپی تکه‌ای از آن جا مانده.
link-too-long = این لینک از { $most } نویسه بلندتر است.

lesson-too-long = این درس زیادی بلند است. آن را چند درس کوتاه‌تر کنید.
lesson-has-no-title = هر درس با عنوانش شروع می‌شود، در خطی مثل «# جمع‌ها».
lesson-has-no-steps = هر درس حداقل یک گام می‌خواهد. هر گام را با خطی مثل «## جمع بزنید» شروع کنید.
lesson-twice = درسی به نام «⁨{ $lesson }⁩» از قبل هست. نام این فایل را عوض کنید.
puzzle-before-step = این بلوک پیش از گام اول آمده. گام را با خطی مثل «## جمع بزنید» شروع کنید.
one-puzzle-a-step = هر گام یک معما دارد. برای این یکی گام تازه‌ای شروع کنید.
marks-on-first-puzzle = اولین معمای هر گام شرط نمی‌گیرد. شرط‌ها را در عنوان گام بنویسید.
no-real-choice = اینجا هر حرکت مجازی درست است، پس این گام چیزی یاد نمی‌دهد.
puzzle-of-other-game = بازی این معما با بازی درسش فرق دارد.
marks-never-met = هیچ قانونی با شرط‌های این گام جور نیست، پس کسی آن را نمی‌بیند.
no-lesson-to-point-to = این گام به «⁨{ $lesson }⁩» برمی‌گردد، ولی چنین درسی نیست.
recommends-wrong-move = این گام حرکتی را پیشنهاد می‌کند که نادرست شمرده می‌شود. { $why }
unknown-idea = مربی نکته‌ای به نام «⁨{ $idea }⁩» ندارد. { $near ->
    [nothing] همان ⁦rule⁩ را بنویسید که ⁦solve --json⁩ برای جواب نادرست می‌دهد.
   *[other] منظورتان «⁨{ $near }⁩» بود؟
}
step-twice = نام دو گام «⁨{ $step }⁩» است.
unknown-placeholder = در قانون‌ها عددی به نام «⁨{ $name }⁩» نیست. { $near ->
    [nothing] یکی از این‌ها را بنویسید: { $known }.
   *[other] منظورتان «⁨{ $near }⁩» بود؟
}
position-in-translation = ترجمه فقط متن دارد. ورق‌ها و معماهایش از درس اصلی می‌آید.
translation-missing = این درس ترجمه نشده است.
step-not-translated = گام «⁨{ $step }⁩» در این ترجمه نیست.
step-not-in-original = درس اصلی گامی به نام «⁨{ $step }⁩» ندارد.
placeholders-differ = جای‌نگهدارها باید { $wanted } باشد، ولی { $found } است.
message-missing = پیام «⁨{ $message }⁩» جا افتاده است.
message-unknown = در انگلیسی پیامی به نام «⁨{ $message }⁩» نیست.
message-twice = پیام «⁨{ $message }⁩» دو بار تعریف شده است.
message-form-unknown = هیچ پیامی صورت «⁨{ $form }⁩» را ندارد.
message-plural-count = تابع جمع یک عدد می‌خواهد و سپس برای هر یک از این‌ها یک واژه: { $wanted }.
message-broken = این پیام با قالب ⁦Fluent⁩ جور نیست.

## The command line

cli-right = جوابتان درست است. { $why }
cli-wrong = جوابتان درست نیست. { $why }
cli-puzzle = معمای { $number }
cli-compiling = مربی دارد آماده می‌شود. تا یک دقیقه طول می‌کشد و فقط یک بار لازم است.
cli-checked = { $lessons } درس و { $puzzles } معما بررسی شد: { $problems ->
    [0] همه‌چیز درست است.
   *[other] { $problems } اشکال دارد.
}
cli-built-in = فایل یا پوشه‌ای نام برده نشد، پس درس‌های خود برنامه بررسی شد.
cli-warning = هشدار: { $text }
cli-generating = در حال یافتن معما
cli-used-up = با این قانون‌ها فقط { $count } معمای متفاوت از این نوع پیدا شد.
cli-not-under-rules = با این قانون‌ها چنین معمایی وجود ندارد: { $rules }.
cli-none-turned-up = با این قانون‌ها معمایی از «⁨{ $theme }⁩» پیدا نشد: { $rules }. شاید با این قانون‌ها چیزی برای پرسیدن نماند. برای جست‌وجوی طولانی‌تر، ⁦--patience⁩ را بیشتر کنید.
cli-none-found = هیچ معمایی پیدا نشد.
