## The playbook. Each habit has at most 15 words, and ends a verdict.

pedro-habit-bid-limit = Count your best suit, and never bid past your limit.
pedro-habit-name-count = Name the suit that counts most.
pedro-habit-five-home = When the trick is safe, play your five.
pedro-habit-bid-up = Within your limit, bid; when strong, jump.
pedro-habit-bid-least = Unless you earn a jump, bid the minimum.
pedro-habit-keep-top = Save your only top trump for points.
pedro-habit-take-points = Fight for points: cheaply if sure, else high, adding none.
pedro-habit-risk-five = Short of guards, risk your five when partner may win, or Left is spent.
pedro-habit-draw-trumps = With more trumps, lead top or low.
pedro-habit-lead-side = Outnumbered, or Right out? Lead side suits, or a lone trump against short hands.
pedro-habit-cinch = As bidders, cinch third, if you can spare guards.
pedro-habit-cover = Beat their trump high, unless you play last.
pedro-habit-cash-points = Cash small points late, or once no five is out.
pedro-habit-hold-points = Keep points out of unsafe tricks.
pedro-habit-play-low = No points to win? Play low.