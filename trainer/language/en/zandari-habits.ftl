## The playbook, in order. A habit has at most 15 words.

zandari-habit-take-the-point-card = Win { $big } or { $small } whenever you can.
zandari-habit-keep-the-jack = Save a lone jack for six cards, counting clubs twice.
zandari-habit-hold-the-point-card = Avoid laying down a jack or { $big }.
zandari-habit-count-it-out = With two cards left and theirs known, count out both orders.
zandari-habit-leave-them-little = When you know their cards, leave them the fewest captures.
zandari-habit-let-the-capture-wait = When you know their cards, save a capture they cannot spoil.
zandari-habit-take-more-cards = Take the most cards, counting clubs twice.
zandari-habit-set-up-the-point-card = Set up { $big } or { $small } for your next turn.
zandari-habit-lay-a-dead-rank = Lay a card that nobody can match.
zandari-habit-hold-your-clubs = Lay other suits before clubs.
zandari-habit-set-up-a-capture = Leave a capture for your next card.
zandari-habit-leave-fewer-chances = Leave a table that few unseen cards fit.
zandari-habit-guard-the-big-one = Leave nothing for an unseen { $big } or { $small }.
zandari-habit-keep-high-cards = Lay kings and queens first, then low cards.
