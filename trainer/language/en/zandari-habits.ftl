## The playbook, in order. A habit has at most 15 words.

zandari-habit-take-the-point-card = Win { $big } or { $small } whenever you can.
zandari-habit-keep-the-jack = Save a lone jack for six cards.
zandari-habit-hold-the-point-card = Avoid laying down a jack or { $big }.
zandari-habit-count-it-out = With at most six known cards left, count it out.
zandari-habit-let-the-capture-wait = In the last hand, save a capture they cannot spoil.
zandari-habit-leave-them-little = Knowing their cards, leave them the fewest captures.
zandari-habit-take-more-cards = Take the most cards, counting clubs twice.
zandari-habit-set-up-the-point-card = Set up { $big } or { $small } for your next turn.
zandari-habit-lay-a-dead-rank = With three or more players, lay a card nobody can match.
zandari-habit-guard-the-big-one = Past halfway, with no partner, leave nothing for { $big } or { $small }.
zandari-habit-set-up-a-capture = Leave a capture for your next card.
zandari-habit-hold-your-clubs = Lay your clubs last, above all { $small }.
zandari-habit-leave-fewer-chances = Leave a table that few unseen cards fit.
zandari-habit-keep-high-cards = Lay kings and queens first, then low cards.
