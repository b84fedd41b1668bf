## Entering a deal from memory. `$who` is a seat's name, and `$you` is true for the learner.

notes-title = Enter a { play-deal-word } from memory
notes-tile = Played with real cards? See what you should have played.
notes-resume = Go on where you left off
notes-replaces = What you entered last time is kept. Starting again takes its place.
notes-another = Enter another one
notes-about = Give your own cards and what was played. You can stop at any point.
notes-ask-dealer = Who dealt?
notes-ask-hand = Tap the { $count } cards that you were dealt.
notes-ask-table = Tap the four cards that began on the table.
notes-ask-jacks = Was a jack turned up at the cut?
notes-no-jack = No jack
notes-ask-bottom = Which card was shown at the bottom of the stock?
notes-ask-card = { $you ->
    [true] Which card did you play?
   *[false] Which card did { $who } play?
}
notes-ask-capture = Tap the cards that { $card } took.
notes-ask-call = { $you ->
    [true] What did you bid?
   *[false] What did { $who } bid?
}
notes-or-trumps = { $question } If nobody bid more, tap trumps.
notes-ask-suit = { $you ->
    [true] Which suit did you name?
   *[false] Which suit did { $who } name?
}
notes-our-cards = { $what ->
    [discarded] the cards that you discarded
    [took_back] the discards that you took back
    [trimmed] the extra cards that you put away
   *[drew] the cards that you drew or robbed
}
notes-ask-ours = Tap { notes-our-cards }.
notes-ask-count = How many cards did { $who } { $robbed ->
    [true] take from the deck?
   *[false] draw?
}
notes-ask-stock = Which cards did you leave in the deck?
notes-ask-burial = Tap the card that was played, then those buried under it.
notes-buried-too = Buried cards too
notes-forgot = I don’t remember
notes-mark = { $mark ->
    [low_trump] A low trump
    [no_trump] Not a trump
   *[any] Forgotten
}
notes-some-card = a forgotten card
notes-ask-winner = Who won that trick?
notes-ask-its-capture = Tap the cards that it took.
notes-ask-what-it-took = What did it take?
notes-took-nothing = It took nothing
notes-took-forgotten = { $count ->
    [one] It took a forgotten card
   *[other] It took { $count } forgotten cards
}
notes-forced = You had no choice.
notes-enough = That is enough to review. The rest is optional.
notes-so-far = So far
notes-so-far-about = Tap anything to correct it.
notes-part = { $name ->
    [hand] Cards dealt
    [discarded] Discarded
    [took_back] Taken back
    [trimmed] Put away
    [drew] Cards drawn
    [stock] Left in the deck
    [table] The first table
    [jacks] Jacks at the cut
    [bottom] The bottom card
    [draws] How many they drew
   *[bids] The bidding
}
notes-part-trick = Trick { $number }
notes-part-round = The play of hand { $number }
notes-ask-instead = Which card was it, in place of { $card }?
notes-correcting = Correcting { $was } ({ $part }).
notes-keep = Keep it as it was
notes-corrected = Corrected.
notes-swapped = Corrected: { $cards } changed places.
notes-cuts = With that change, “{ $part }” no longer fits, so you would enter the rest again from there.
notes-cut = Change it, and go on from there
notes-these = { $count ->
    [0] No cards
    [one] Just this card
   *[other] These { $count } cards
}
notes-undo = Undo
notes-review = { $over ->
    [true] Review it
   *[false] Review it so far
}
notes-all-there = The record is ready for its review.
notes-score = The score before, ours first
notes-as-text = Type or correct it as text
notes-text = The record, one fact to a line
notes-check = Check it
notes-example = An example as text
notes-example-about = You are seat 1, and the seats count clockwise. { $game ->
    [pedro] Each trick starts with its lead. Leave out the others’ draws if you don’t remember them.
   *[other] Give each new hand of yours when it is dealt. A capture needs “takes” only if there was a choice.
}
notes-example-use = Try this example
notes-back = Back to my entry
notes-step = Step through it
notes-no-hindsight = Not every card is known, so the other hands stay face down and luck is not measured.
notes-no-decisions = The record stops before you had anything to decide.
notes-without-draws = The coach goes without the draw, since it is not known for every player.
notes-without-stock = Your robbing is not graded, since the cards that you chose from are not known.
notes-left-out = Not graded
notes-grade-depends = It depends on what you don’t remember: “{ $one }” with some cards, “{ $other }” with others.
notes-too-close = It is so near another grade that a forgotten card could tip it.
notes-too-many-ways = Too many of the cards before it are forgotten.
notes-maybe-forced = With some of the cards that you don’t remember, you had no choice.
notes-stand-ins = This is told with { $cards } for what you don’t remember. Other cards give the same grade.

## A record that cannot be true

notes-cannot-open = The file cannot be opened: { $cause }.
notes-whose = This line needs a seat, as in “{ $example }”.
notes-which-seat = “{ $name }” could be seat { $seats }. Write the seat in place of the name, as in “{ $example }”.
notes-trick-size = This trick has { $count ->
    [one] one card
   *[other] { $count } cards
}, and needs { $size } before the next one starts.
notes-pack-or-hands = The “pack” line already settles every card. Give either the pack or the hands.
notes-hand-size = A hand has { $size } cards here, and this one has { $count }.
notes-hand-lacks = This hand must include { $card }, because of line { $line }.
notes-no-more-hands = This seat has been dealt all its hands.
notes-table = The table starts with { $count } cards, and none is a jack. Jacks turned up at the cut go on a “jacks” line.
notes-not-jacks = Only jacks belong here, and not { $cards }.
notes-bottom-is-jack = { $card } went under the stock at the cut, so it is the bottom card.
notes-elsewhere = { $card } cannot be here: line { $line } has it somewhere else.
notes-played-before = { $card } was already played, in line { $line }.
notes-holder = { $seat ->
    [1] you
   *[other] seat { $seat }
}
notes-not-held = { $card } is not among the cards that { notes-holder } held.
notes-need-hand = Your own cards are not known here. Give them before this line, as “hand 1:” and the cards.
notes-need-ours = The review needs { notes-our-cards }. Give them as “{ $example }” and the cards.
notes-which-capture = { $card } could take { $ways }. Say which, as in “{ $example }”.
notes-disagrees = This does not agree with line { $line }.
notes-draw-size = { CAP(notes-holder) } kept { $kept } and so drew { $due }, not { $drew }.
notes-no-burial = Cards are buried only in the first trick, and only where the rules have burying.
notes-revoke = That makes a revoke: { notes-holder } held { $held } when { $lead } was led, but played { $card } (line { $line }).
notes-wrong-lead = The first lead must be a trump here, but { notes-holder } held { $held } and led { $card } (line { $line }).
notes-draws-misfit = No deal fits these hands and draws. Check the cards kept, and how many each player drew.
notes-nothing-fits = No deal lets { notes-holder } play { $card } here. Check the draws and the earlier cards.{ $out_n ->
    [0] {""}
   *[other] {" "}Trumps not yet seen: { $out }.{ $buries ->
        [true] {" "}Was one buried in the first trick? Write that as “AS over 4S”.
       *[false] {""}
    }
}
notes-own-card = Only another player’s card can be left as forgotten.
notes-doubtful-card = “{ $text }” could be one card in doubt, or a card and a forgotten one. Write the card or “?”, with a space between two cards.
notes-who-won = Seat { $seats } could have won the last trick. Say which on a line after it, as in “{ $example }”.
notes-winner-too-soon = The winner comes after a trick’s fourth card.
notes-say-what-it-took = A forgotten card is on the table, so say what { $card } took, as in “{ $none }” or “{ $one }”.
notes-most-lying = At most { $most } forgotten cards can lie on the table at once.
notes-blanks-misfit = That cannot be, whatever the forgotten cards were.
notes-blanks-too-many = Too many cards are forgotten to find a deal that fits. Name one or two of them.
notes-misfit = It does not fit the rest of what you entered.
notes-table-tapped = No jack begins on the table. A jack at the cut is asked for next.
notes-elsewhere-tapped = You have already entered { $card }, under “{ $part }”.
notes-played-before-tapped = { $card } was already played: see “{ $part }”.
notes-hand-lacks-tapped = This hand must include { $card }: see “{ $part }”.
notes-not-held-tapped = { $you ->
    [true] You
   *[false] { $who }
} did not hold { $card }.
notes-draw-size-tapped = { $you ->
    [true] You
   *[false] { $who }
} kept { $kept } and so drew { $due }, not { $drew }.
notes-revoke-tapped = That makes a revoke: { $you ->
    [true] you
   *[false] { $who }
} held { $held } when { $lead } was led, but played { $card }.
notes-wrong-lead-tapped = The first lead must be a trump here, but { $you ->
    [true] you
   *[false] { $who }
} held { $held } and led { $card }.
notes-nothing-fits-tapped = No deal lets { $you ->
    [true] you
   *[false] { $who }
} play { $card } here. Check the draws and the earlier cards.{ $out_n ->
    [0] {""}
   *[other] {" "}Trumps not yet seen: { $out }.{ $buries ->
        [true] {" "}If one was buried, correct the card above it in the first trick.
       *[false] {""}
    }
}

## What if?

what-if = What if?
what-if-try = Try another move
what-if-on = Play on from here
what-if-on-short = Play on
what-if-expert = The expert’s way
what-if-expert-deal = See what the expert does with my cards
what-if-again = Play the same cards again
what-if-challenge = Copy a challenge for a friend
what-if-challenge-note = The link deals your friend these cards, without showing them first.
what-if-made-up = The cards that you did not enter are made up, in one way that fits what you saw.
what-if-back = Back to the review
what-if-try-about = As played: { $move }{ $ours ->
    [true] {""}
   *[false] {" "}You now have that seat.
}
what-if-another = Try another
what-if-value = On average, your points minus theirs come to { $tried } with this move{ $same ->
    [true] . It is the one that was played.
   *[false] , and { $made } with the one that was played.
}
what-if-chance = The chance to win the match is { $tried }% after this move{ $same ->
    [true] . It is the one that was played.
   *[false] , and { $made }% after the one that was played.
}
what-if-on-about = You play on against bots, from just before move { $number }.
what-if-on-after = You play on against bots, after this move: { $move }
what-if-seat = Whose cards do you take?
what-if-own-seat = My own
what-if-start = { $replacing ->
    [true] End my game, and play this
   *[false] Start playing
}
what-if-result = { $others_n ->
    [one] us { $us }, them { $others }
   *[other] you { $us }, the others { $others }
}
what-if-compared = The result to beat: { $before }. Yours now: { $now }.
what-if-challenge-title = A challenge: play this { play-deal-word }
what-if-challenge-about = You get the cards that your friend had, and play them against bots.
what-if-same-bots = The bots are at your friend’s level too: { $level }.
what-if-to-beat = The result to beat: { $result }.
what-if-who = Played by
what-if-points = Points
what-if-by-you = You
what-if-by-expert = The expert
what-if-same-moves = The expert makes the same moves as you did.
what-if-first-change = The first change is move { $number }. As played: { $ours } The expert’s way: { $its }
what-if-expert-about = The expert takes your seat at move { $number }, and sees only your cards. After its first change, bots play the other seats. In a single deal, better play can still score less.
what-if-expert-steps = Step through the expert’s play

## Ask: which card is best?

slot-trick-1 = Finished trick 1, lead first
slot-trick-2 = Finished trick 2
slot-trick-3 = Finished trick 3
slot-trick-4 = Finished trick 4
slot-trick-5 = Finished trick 5
slot-trick-6 = Finished trick 6
slot-dealer = Dealer
slot-drew = Cards drawn, if known: you, Left, Partner, Right
value-you = You
value-left = Left
value-partner = Partner
value-right = Right
