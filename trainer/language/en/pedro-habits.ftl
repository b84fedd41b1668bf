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

## The fault of a learner who often breaks each habit, in at most 12 words.

pedro-habit-bid-limit-slip = You bid more than your hand is worth.
pedro-habit-name-count-slip = You name a weaker suit than your best.
pedro-habit-five-home-slip = You miss safe tricks for your five.
pedro-habit-bid-up-slip = You pass, or bid too little, with good hands.
pedro-habit-bid-least-slip = You bid higher than you need to.
pedro-habit-keep-top-slip = You spend your top trump before it can catch a five.
pedro-habit-take-points-slip = You choose the wrong card when points lie in the trick.
pedro-habit-risk-five-slip = You keep a poorly guarded five until it is caught.
pedro-habit-draw-trumps-slip = You miss the right trump lead when your team has more.
pedro-habit-lead-side-slip = You lead trumps when that helps the other team.
pedro-habit-cinch-slip = You let the last player win with a five.
pedro-habit-cover-slip = You let their trump leads win too cheaply.
pedro-habit-cash-points-slip = You hold small point cards until they are caught.
pedro-habit-hold-points-slip = You put point cards into tricks that they can win.
pedro-habit-play-low-slip = You spend good trumps on tricks with nothing to win.
