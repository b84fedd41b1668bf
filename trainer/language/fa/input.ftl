## Values that cannot be read

not-a-card = «⁨{ $text }⁩» ورق نیست. رتبه و خال را بنویسید، مثل ⁦10D⁩ یا ⁦AS⁩.
not-a-suit = «⁨{ $text }⁩» خال نیست. بنویسید ⁦C⁩ (گشنیز)، ⁦D⁩ (خشت)، ⁦H⁩ (دل) یا ⁦S⁩ (پیک).
not-a-number = «⁨{ $text }⁩» عدد صحیح نیست.
not-a-list = «⁨{ $text }⁩» باید فهرست باشد.
not-card-groups = «⁨{ $text }⁩» باید فهرستی باشد که برای هر بازیکن یا هر کپه یک عضو دارد، مثل ⁦["AS 2C", "9H"]⁩.
not-a-mapping = «⁨{ $text }⁩» باید مقدارهای نام‌دار باشد، به شکل ⁦name: value⁩.
number-too-large = عدد نباید از { $most } بیشتر باشد.
list-too-long = این فهرست خیلی بلندتر از نیاز هر وضعیتی است.
wrong-number-count = اینجا { $wanted } عدد لازم است، ولی { $found } تا آمده.
card-twice = { $card } دو بار آمده، ولی از هر ورق فقط یکی هست.
unknown-value = «⁨{ $text }⁩» اینجا شناخته نیست. { $near ->
    [nothing] بنویسید { $known }.
   *[other] منظورتان «⁨{ $near }⁩» بود؟
}
unknown-field = فیلدی به نام «⁨{ $name }⁩» نداریم. { $near ->
    [nothing] فیلدها این‌هاست: { $known }.
   *[other] منظورتان «⁨{ $near }⁩» بود؟
}
field-twice = فیلد «⁨{ $name }⁩» دو بار آمده است.
missing-field = فیلد «⁨{ $name }⁩» جا افتاده است.
bad-value = «⁨{ $text }⁩» را نمی‌شود اینجا به کار برد.
target-not-positive = امتیاز هدف باید ۱ یا بیشتر باشد.
not-in-hand = شما { $cards } را ندارید.
not-unicode = خط { $line } متن یونیکد نیست. فایل را با ⁦UTF-8⁩ ذخیره کنید.
too-many-cards = اینجا { $count } ورق آمده، ولی حداکثر { $most } تا مجاز است.
no-cards = اینجا حداقل یک ورق لازم است.
out-of-range = این باید از { $least } تا { $most } باشد، ولی { $value } است.

## The library

api-not-a-puzzle = معما باید متن باشد، یا یک ⁦dict⁩ از مقدارهای ساده.
api-one-puzzle = اینجا چند معما هست. هر بار یکی را بدهید.
api-over = این دور تمام شده است.
api-not-over = این دور هنوز تمام نشده است.
api-no-coach = این بازی مربی ندارد.
