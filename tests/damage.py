"""Spoils a sound text as a careless editor might, for the readers' seeded fuzz tests."""

_SIGNS = (*"\n\t :#-{}[]=,`“\u200f\0۳ž", "\n\n", "9" * 30)


def damaged(text, pieces, rng):
    """`pieces` are bits of the format, to put in at random."""
    for _ in range(rng.randint(1, 3)):
        lines = text.splitlines(keepends=True) or [""]
        at = rng.randrange(len(lines))
        line, column = lines[at], rng.choice([0, rng.randint(0, len(lines[at]))])
        piece = rng.choice(rng.choice([pieces, _SIGNS]))
        inserted = line[:column] + piece + line[column + rng.randrange(3) :]
        renamed = piece + line.partition(":")[2]
        lines[at] = rng.choice([inserted, inserted, renamed, "", line + rng.choice(lines)])
        text = "".join(lines)
    return text
