## The playbook, in order. A habit has at most 15 words, and its slip at most 12.

zandari-habit-count-it-out = With at most six known cards left, count it out.
zandari-habit-count-it-out-slip = You play the last few cards in the wrong order.
zandari-habit-let-the-capture-wait = In the last hand, save a capture they cannot spoil.
zandari-habit-let-the-capture-wait-slip = In the last hand, you use up a safe capture too soon.
zandari-habit-take-the-point-card = Win { $big } or { $small } whenever you can.
zandari-habit-take-the-point-card-slip = You miss a chance to win { $big } or { $small }.
zandari-habit-keep-the-jack = { $part ->
    [table] Save a lone jack for four cards.
    [others] Make other captures before a lone jack’s.
   *[all] Save a lone jack for four cards; other captures go first.
}
zandari-habit-keep-the-jack-slip = You spend a jack too soon.
zandari-habit-hold-the-point-card = Avoid laying down a jack or { $big }.
zandari-habit-hold-the-point-card-slip = You lay down a jack or { $big } too soon.
zandari-habit-leave-them-little = In the last hand, leave them the fewest captures.
zandari-habit-leave-them-little-slip = In the last hand, you leave them too many captures.
zandari-habit-take-more-cards = Take the most cards, counting clubs twice.
zandari-habit-take-more-cards-slip = You take fewer cards or clubs than you could.
zandari-habit-set-up-a-capture = Leave a capture for your next card.
zandari-habit-set-up-a-capture-slip = You leave your next card nothing to take.
zandari-habit-guard-the-big-one = Leave nothing for an unseen { $big } or { $small }.
zandari-habit-guard-the-big-one-slip = You leave cards that { $big } or { $small } can take.
zandari-habit-keep-high-cards = Keep the cards with most matches and sums to come.
zandari-habit-keep-high-cards-slip = You lay the card that was likelier to capture later.
zandari-habit-hold-your-clubs = Lay your clubs last, above all { $small }.
zandari-habit-hold-your-clubs-slip = You lay a club when another card would do.
zandari-habit-leave-fewer-chances = Leave a table that few unseen cards fit.
zandari-habit-leave-fewer-chances-slip = You leave a table that many cards can take from.
