"""What every game's coach does, with each game's numbers as parameters.

A game plays its moves out on sampled deals. `estimates` compares the results, `grading` turns a
loss into a grade, and `racing` spends an expert bot's deals on the moves that stay close.
`coach.SamplingCoach` answers the pages from that, in the words of the game's `explaining.Explainer`
and its `playbook`, and `question` makes puzzles of it. `compiling` and `bits` serve the kernels.

Only `estimates`, `racing`, `demonstrating`, `compiling` and `bits` load numpy or numba.
"""
