## House rules: a phrase for the setting, a name for the switch, and an example

rule-players = بازی { $value } نفره است
rule-show-bottom-card = { $value ->
    [true] ورق زیر مخزن را نشان می‌دهند
   *[false] ورق زیر مخزن پنهان می‌ماند
}
rule-opening-jacks = { $value ->
    [bottom] سربازهای کوپ زیر مخزن می‌روند
   *[cutter] سربازهای کوپ به کوپ‌کننده می‌رسند
}
rule-ace-eleven = { $value ->
    [true] آس ۱ یا ۱۱ حساب می‌شود
   *[false] آس ۱ حساب می‌شود
}
rule-multiple-captures = { $value ->
    [true] یک ورق می‌تواند چند ترکیب بردارد
   *[false] هر ورق یک ترکیب برمی‌دارد
}
bad-player-count = ژانداری را { $known } نفر بازی می‌کنند، نه { $players } نفر.

option-players = تعداد بازیکنان
option-show-bottom-card = نشان دادن ورق زیر مخزن
option-opening-jacks = سربازهای کوپ
option-ace-eleven = آس ۱۱ هم حساب شود
option-multiple-captures = برداشتن چند ترکیب با هم
example-zandari-show-bottom-card = بعد از کوپ، همه ورقی را می‌بینند که آخر از همه به پخش‌کننده می‌رسد.
example-zandari-opening-jacks = کوپ می‌کنید و ⁦J♠⁩ رو می‌شود. مال خودتان است؟
example-zandari-ace-eleven = آن‌وقت با ⁦A♠⁩ می‌توانید ⁦6♣ + 5♦⁩ را بردارید.
house-ask-zandari-players = چند نفره بازی می‌کنید؟
house-ask-zandari-target = تا چند امتیاز بازی می‌کنید؟
house-ask-zandari-multiple-captures = آیا ⁦8♦⁩ شما می‌تواند هم ⁦8♣⁩ و هم ⁦5♠ + 3♥⁩ را یک‌جا بردارد؟
preset-zandari-standard = استاندارد
preset-zandari-partners = چهارنفره، تیمی
preset-zandari-three = سه‌نفره
preset-zandari-big-captures = برداشت‌های درشت

## Questions and themes

ask-zandari-captures = این ورق چه برمی‌دارد؟
ask-zandari-can-capture = کدام ورق‌هایم برداشت دارند؟
ask-zandari-safe-card = کدام حرکت امن است؟
ask-zandari-score = چند چند شد؟
ask-zandari-match = مسابقه را چه کسی برده؟
ask-zandari-cut = سربازی که در کوپ رو شود چه می‌شود؟
ask-zandari-next-hand = ورق‌های همه که تمام شد چه می‌شود؟
ask-zandari-seats = چه کسی کوپ، شروع یا پخش می‌کند؟
ask-zandari-prizes = کدام ورق‌ها امتیاز دارند؟
ask-zandari-packets = چند گشنیز؟
ask-zandari-memory = چه ورق‌هایی رفته است؟

slot-played = ورق بازی‌شده
slot-turned = ورق‌های روشده
slot-pile-1 = کپهٔ ما
slot-pile-2 = کپهٔ نفر چپ
slot-pile-rest = بقیهٔ ورق‌ها
slot-side-1 = امتیاز ما
slot-side-2 = امتیاز طرف بعدی
slot-side-3 = امتیاز طرف سوم

theme-zandari-sums = جمع‌ها
theme-zandari-sums-about = ورق‌هایی را پیدا کنید که جمعشان با ورق شما برابر است.
theme-zandari-matching = ورق‌های هم‌رتبه
theme-zandari-matching-about = بیش از یک هم‌رتبهٔ ورقتان روی زمین است.
theme-zandari-pictures = شاه و بی‌بی
theme-zandari-pictures-about = هیچ‌وقت در جمع حساب نمی‌شوند.
theme-zandari-jacks = سربازها
theme-zandari-jacks-about = جمع کردن زمین، و سرباز خشکیده.
theme-zandari-one-set = فقط یک برداشت
theme-zandari-one-set-about = چند ترکیب جور است و باید انتخاب کنید.
theme-zandari-must-capture = برداشت‌های اجباری
theme-zandari-must-capture-about = راحت از چشم می‌افتند، ولی نمی‌شود از آن‌ها گذشت.
theme-zandari-read-the-table = خواندن زمین
theme-zandari-read-the-table-about = ببینید از هر ورقتان چه برمی‌آید.
theme-zandari-find-them-all = همه را پیدا کنید
theme-zandari-find-them-all-about = همهٔ برداشت‌های یک ورق را نشان بدهید.
theme-zandari-ace-eleven = آس به‌جای یازده
theme-zandari-ace-eleven-about = آسی که بازی می‌کنید ترکیب ۱۱ را برمی‌دارد.
theme-zandari-several-sets = چند ترکیب
theme-zandari-several-sets-about = یک ورق بیش از یک ترکیب برمی‌دارد.
theme-zandari-scoring = امتیازشماری یک دور
theme-zandari-scoring-about = پنج امتیاز را تقسیم کنید.
theme-zandari-prizes = کوچک و بزرگ
theme-zandari-prizes-about = دو ورقی که به‌تنهایی امتیاز دارند.
theme-zandari-seats = جای بازیکنان
theme-zandari-seats-about = چه کسی کوپ، شروع و پخش می‌کند.
theme-zandari-cut = کوپ
theme-zandari-cut-about = سربازهایی که پیش از پخش رو می‌شوند.
theme-zandari-next-hand = پخش‌های بعدی و ته‌مانده
theme-zandari-next-hand-about = وقتی ورق‌های همه تمام شد چه می‌شود.
theme-zandari-match = بردن مسابقه
theme-zandari-match-about = رسیدن به هدف، تنها یا هم‌زمان با دیگران.
theme-zandari-packets = شمردن کپه
theme-zandari-packets-about = ورق‌ها و گشنیزها با یک بار شمردن.
theme-zandari-leave-no-ten = ده جا نگذارید
theme-zandari-leave-no-ten-about = برای ⁦10♦⁩ چیزی نگذارید.
theme-zandari-leave-no-two = دو جا نگذارید
theme-zandari-leave-no-two-about = برای ⁦2♣⁩ چیزی نگذارید.
theme-zandari-jacks-gone = حافظه: سربازها
theme-zandari-jacks-gone-about = یک دور را تماشا کنید و سربازها را بشمارید.
theme-zandari-point-cards-out = حافظه: ورق‌های امتیازی
theme-zandari-point-cards-out-about = یک دور را تماشا کنید و حواستان به ⁦10♦⁩ یا ⁦2♣⁩ باشد.
theme-zandari-clubs-taken = حافظه: گشنیزها
theme-zandari-clubs-taken-about = یک دور را تماشا کنید و گشنیزهایی را که می‌برید بشمارید.
theme-zandari-cards-taken = حافظه: ورق‌ها
theme-zandari-cards-taken-about = یک دور را تماشا کنید و ورق‌هایی را که می‌برید بشمارید.
