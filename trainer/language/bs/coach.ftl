## What every game's coach says beside its own words

coach-loss = { $loss } boda
coach-loss-chance = { $loss }% izgleda za pobjedu
coach-with-loss = { $title } ({ $loss })
coach-exception = Obično je to tačno, ali ne ovdje.
coach-exception-close = Obično je to tačno, a i ovdje je blizu.
coach-hint = { $fact } { $habit }
coach-sentence = { $words }.

## "Show me"

coach-branch = { $best ->
    [true] Najbolji potez
   *[false] Vaš potez
}: { $move }.
coach-other-branch = { $best ->
    [true] Pogledaj najbolji potez
   *[false] Pogledaj svoj potez
}

## The habits of a game

habits-title = { $game }: dobre navike
habits-link = Dobre navike, na jednoj stranici
habits-about = Idite redom. Kad se dvije navike ne slažu, važi ona ranija.
habits-worth-about = Broj kaže koliko bodova gubite u prosječnom dijeljenju bez te navike.
habits-worth = { $points } boda
habits-none = Ova igra nema spisak navika.
