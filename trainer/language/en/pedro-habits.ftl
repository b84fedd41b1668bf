## The playbook. Each habit has at most 15 words, and ends a verdict.

pedro-habit-bid-limit = Count your best suit, and never bid past your limit.
pedro-habit-name-count = Name the suit that counts most.
pedro-habit-five-home = When the trick is safe, play your five.
pedro-habit-bid-up = Within your limit, bid; when strong, jump.
pedro-habit-bid-least = Unless you earn a jump, bid the minimum.
pedro-habit-keep-top = Save your only top trump to catch points.
pedro-habit-take-points = Fight for points: cheaply if sure, otherwise high.
pedro-habit-risk-five = Short of guards, risk your five on a weak lead.
pedro-habit-draw-trumps = Longer in trumps? Lead them: top, else low.
pedro-habit-lead-side = Lacking length, lead a side suit, or a lone trump that wins or helps partner.
pedro-habit-cinch = Bidders with no five play above the five in third seat.
pedro-habit-cover = Beat their trump high, unless you play last.
pedro-habit-cash-points = Cash small points late, or once no five is out.
pedro-habit-hold-points = Keep points out of tricks they may win.
pedro-habit-play-low = With no points to win, play low.
