## Worksheets, answer keys and reminder cards

sheet-untitled = Worksheet
sheet-key-title = Answer key: { $title }
sheet-key-about = One right answer is marked. Where there are others, they count too.
sheet-name = Name:
sheet-why = Why?
sheet-rules = { $rules_n ->
    [0] Standard rules
   *[other] House rules: { $rules }
}
sheet-game-rules = { $game } · { $rules }
sheet-own-rules = For this puzzle · { $rules }
sheet-no-reminder = This game has no reminder card.
sheet-how-to-print = To print this, choose Print in your browser’s menu. It fits A4 and Letter paper.

sheet-written = Wrote { $file }. Open it in a browser to print it.
sheet-not-written = No sheet was written. Fix the puzzles above, and try again.
sheet-cannot-write = { $file } cannot be written. Check that its folder exists, and that you may write there.
sheet-same-file = The sheet would replace { $file }. Give -o another name.

## On paper, `paper-X` takes the place of the question X: it says “circle” where X says “tap”.

paper-zandari-coach-best-capture-prompt = What is your best move? Circle your card and any cards that it takes.
paper-zandari-coach-endgame-prompt = These are the last cards. Find your best move: circle your card and any cards that it takes.
paper-ask-captures = { $form ->
    [which] You play { $card }. Which of these is legal?
    [all] Find every capture for { $card }. Write each one below.
   *[make] You play { $card }. Circle what it takes from the table.
}
paper-ask-can-capture = Circle every card in your hand that can capture.
paper-ask-safe-card = Your opponent may hold { $prize }. Leave it nothing to take: circle a card of yours and what it captures.
paper-ask-prizes = { $signal ->
    [cheeks] Your partner puffs both cheeks. Circle the card that this means.
    [tongue] Your partner shows the tip of the tongue. Circle the card that this means.
   *[none] Circle every card that is worth a point by itself.
}
paper-pedro-card-prompt = { $leading ->
    [true] Your lead. Circle your best card.
   *[false] Your turn. Circle your best card.
}
paper-pedro-ending-prompt = All cards are face up. Circle the card that wins your team the most points.
paper-ask-trumps = { CAP($trump) } are trumps. Circle every trump in your hand.
paper-ask-point-cards = { CAP($trump) } are trumps. Circle every card that is { $counting ->
    [high-low] always worth points.
   *[other] worth points.
}
paper-ask-discard = { CAP($trump) } are trumps. Circle the cards that you discard.
paper-ask-rob = { CAP($trump) } are trumps, and you are the dealer. Rob the pack: circle the cards that you take.
paper-ask-bury = You hold { $held } trumps. Circle every one that you are allowed to { $way ->
    [discard] discard.
   *[bury] bury.
}
paper-ask-legal-cards = { $stack ->
    [true] { $form ->
        [all] You hold extra cards. Circle every card that may go on top of your stack.
       *[play] You hold extra cards. Circle one that may go on top of your stack.
    }
   *[false] { $form ->
        [all] Your turn. Circle every card that you are allowed to play.
       *[play] Your turn. Circle a card that you are allowed to play.
    }
}
paper-ask-trick = { $form ->
    [points] What does each team score from this trick?
   *[winner] Circle the card that wins this trick.
}
paper-ask-cinch = Left plays after you, and may hold a five of trumps. Circle a card that stops it from winning.
paper-ask-play-five = Your turn. Circle { $five } if your team is sure to win it. If not, circle another card.
paper-ask-pedro-memory-now = { $about ->
    [count] How many trumps are still out? Do not count your own.
    [highest] Circle the highest trump that is still out.
   *[void] Who has shown that they have no trumps left?
}
