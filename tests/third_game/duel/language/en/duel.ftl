game-duel = Duel
game-duel-about = Three tricks for two players.
preset-duel-standard = Standard
option-follow = Answering the lead
example-duel-follow = May you answer a heart with a club?
example-duel-target = A trick is a point.
rule-follow = { $value ->
    [strict] a duelist answers in kind
   *[free] a duelist answers with any card
}
ask-duel-follow = Which card may answer?
theme-duel-following = Answering in kind
theme-duel-following-about = Play the suit that was led.
must-follow-suit = A duelist answers { $lead } in kind.
may-play = You may answer with { $cards }.
look-at-lead = Look at the suit of the lead.
your-card = Choose your weapon.
dealt = Three cards each.
played = { $card } is played.
tricks-won = Tricks that you won: { $count }.
win-cheaply = Win the trick with the lowest card that can.
win-cheaply-slip = You spend a higher card than the trick needs.
lead-high = Lead your highest card.
lead-high-slip = You lead a low card.
duel-good = No card wins more tricks than { $card }.
duel-poor = { $card } wins fewer tricks than another of your cards.
duel-hint = Count the tricks that each card can win.
duel-wins = You win this trick
