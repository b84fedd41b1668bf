language-name = فارسی
# ltr or rtl
language-direction = rtl
# The ten digits, the decimal sign and the minus sign.
language-numerals = ۰۱۲۳۴۵۶۷۸۹٫−
language-word-endings = ها های هایی هایتان هایش هایشان ی ای تان ش شان
language-also-for = {""}
language-menu = زبان: { $name }

list-and = { $first } و { $last }
list-or = { $first } یا { $last }
list-comma = { $first }، { $next }
list-empty = هیچ
just = { $fact }

suit = { $suit ->
    [C] گشنیز
    [D] خشت
    [H] دل
   *[S] پیک
}
rank = { $rank ->
    [2] دولو
    [3] سه‌لو
    [4] چهارلو
    [5] پنج‌لو
    [6] شش‌لو
    [7] هفت‌لو
    [8] هشت‌لو
    [9] نه‌لو
    [10] ده‌لو
    [11] سرباز
    [12] بی‌بی
    [13] شاه
   *[14] آس
}
card-symbol = { $card }
card-name = { $rank } { $suit }

game-zandari = ژانداری
game-pedro = پدرو

grade = { $grade ->
    [best] بهترین
    [fine] خوب
    [doubtful] نه‌چندان خوب
    [mistake] اشتباه
   *[blunder] اشتباه فاحش
}
house-rule-decided = اینجا قانون محلی تعیین‌کننده است: { $rules }.

## Words that both games use on the table

row-table = زمین
row-hand = ورق‌های شما
row-cards = ورق‌ها
choice-these = بررسی
choice-none = هیچ‌کدام
choice-yes = بله
choice-no = نه
seat-dealer = پخش‌کننده
fact-target = بازی تا { $target }
rule-target = مسابقه تا { $value } امتیاز است
option-target = امتیاز لازم برای بردن مسابقه
slot-table = زمین
slot-hand = ورق‌های شما
