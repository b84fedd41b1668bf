# The deals behind the lessons of these names. Seat 0 deals, and `seat` is the learner's.
hand-as-bidder:
  seat: 2
  hands:
  - AH KH 9H 10C 4C 3C AD KD 2D
  - 10S 7S 7H 5H AC JC 6C 9D 5D
  - AS 8S 4S 10H 8H 7C 5C 4D 3D
  - KS 6S 5S 6H 3H 2H 8C JD 6D
  stock: 3S 2C 8D QC 9S 9C JH JS QH 10D 4H QD QS KC 2S 7D
  moves: bid 7, bid 8, pass, pass, name S, pick 5D 5H 6C 7H 9D JC AC, pick 3D 4D 7C 8H 10H, pick 2H
    3H 6D 6H 8C JD, pick 2D 3C 4C 9H 10C KD KH AD AH, pick 2S 7D 10D QD QS KC, play 4S, play 5S, play
    QS, play 3S, play 2S, play 10S, play AS, play 6S, play 8S, play KS, play 7D, play 7S, play JH,
    play 10D, play 2C, play 9C, play QH, play QD, play 8D, play 5C, play 9S, play JS, play KC, play
    QC
hand-as-defender:
  seat: 3
  hands:
  - 7S 6S 2S QH JC 10C 3C 3D 2D
  - KS JS 3S 4H 2H QC 8C 5C JD
  - 10S JH 7H KC 2C AD 9D 7D 6D
  - QS 9S 4S 9H 6H 7C 10D 8D 5D
  stock: 3H KD 4D AH KH AC 5H QD 8S 6C 4C 8H 5S 10H AS 9C
  moves: bid 7, bid 8, pass, pass, name D, pick 2H 3S 4H 5C 8C JS QC KS, pick 2C 7H 10S JH KC, pick
    4S 6H 7C 9H 9S QS, pick 2S 3C 6S 7S 10C JC QH, pick 8H 9C 10H AS, play AD, play 8D, play 3D, play
    4D, play 6D, play 5D, play 2D, play JD, play KD, play 7D, play 10D, play 8H, play KH, play AC,
    play 6C, play 10H, play 3H, play 5H, play QD, play 9C, play 8S, play AS, play AH, play 9D
hand-as-dealer:
  seat: 0
  hands:
  - QS 8S 6S 5S 10C AD KD 6D 2D
  - JS 6H 4H 3H AC 8C 7C 6C QD
  - 10S AH QH 9C 5C 3C 9D 7D 4D
  - 9S 7S 2S JH KC 4C 10D 8D 5D
  stock: JD 8H 2C KH 3S 4S 10H 5H JC 9H 3D AS 7H KS QC 2H
  moves: bid 7, pass, pass, bid 8, name D, pick 3H 4H 6C 6H 7C 8C JS AC, pick 3C 5C 9C 10S QH AH,
    pick 2S 4C 7S 9S JH KC, pick 5S 6S 8S 10C QS, pick KS AS, play AD, play QD, play 5H, play 3D,
    play KD, play JD, play 4D, play 8D, play KS, play 3S, play 7D, play JC, play 10H, play 9H, play
    AS, play 8H, play 4S, play 5D, play 6D, play 2C, play 2D, play KH, play 9D, play 10D
