"""A table as one seat sees it, or as an onlooker does. Only these Scenes go to their browsers."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from trainer.core.cards import Cards, among, without
from trainer.core.play import LEARNER, Frame
from trainer.core.reason import Reason, Reasons
from trainer.core.scene import Row, Scene
from trainer.tables.table import Table


class Viewpoint:
    """With no seat, it is seat 0's without the hand. `away` holds seats."""

    def __init__(self, table: Table, seat: int | None, away: Collection[int] = ()) -> None:
        assert table.deal is not None
        self._table, self._seat, self._away = table, seat, away
        self._face_up = table.deal.face_up
        self.history = table.seen_from(seat or 0)

    def waiting(self, prompt: Reason) -> Scene:
        return self.shown(self.history.play.waiting_scene(self.history.now, prompt))

    def frames(self, since: int | None) -> Iterator[Frame]:
        """From that move on, or from the cut. They have no lessons, since others would wait."""
        play, deals = self.history.play, self.history.deals
        if since is None:
            *cutting, dealing = play.opening(deals[0])
            yield from (self._frame(frame, [()] * self._table.seats) for frame in cutting)
            yield self._frame(dealing, deals[0].hands)
        for at in range(since or 0, len(self.history.moves)):
            before, after = deals[at : at + 2]
            first, *later = play.frames(before, self.history.moves[at], after)
            yield self._frame(first, list(map(among, before.hands, after.hands)))
            yield from (self._frame(frame, after.hands) for frame in later)

    def _frame(self, frame: Frame, hands: Sequence[Cards]) -> Frame:
        return replace(frame, scene=self.shown(frame.scene, hands), lesson=())

    def shown(self, scene: Scene, hands: Sequence[Cards] | None = None) -> Scene:
        """`hands` are those at that moment, if it is not now."""
        seats = tuple(
            replace(seat, notes=(*seat.notes, *self._notes(place)))
            for place, seat in enumerate(scene.seats)
        )
        scene = replace(scene, seats=seats)
        if self._seat is None:
            scene = _without_hand(scene)
        return self._opened(scene, hands or self.history.now.hands) if self._face_up else scene

    def _notes(self, place: int) -> Reasons:
        seat = ((self._seat or 0) + place) % self._table.seats
        if (player := self._table.at(seat)) and player.bot_plays:
            return (Reason("table-note-bot-plays"),)
        return (Reason("table-note-away"),) * (seat in self._away)

    def _opened(self, scene: Scene, hands: Sequence[Cards]) -> Scene:
        others = {
            place: self.history.play.in_order(self.history.now, hand)
            for place, hand in enumerate(hands)
            if place != LEARNER or self._seat is None
        }
        if not scene.seats:
            rows = (Row(Reason("table-open-hand"), hand, "pile") for hand in others.values())
            return replace(scene, rows=(*rows, *scene.rows))
        seats = tuple(
            replace(seat, cards=others.get(place, ()), hidden=0)
            for place, seat in enumerate(scene.seats)
        )
        return replace(scene, seats=seats)


def _without_hand(scene: Scene) -> Scene:
    hand = [card for row in scene.rows if row.kind == "hand" for card in row.cards]
    seats, rows = scene.seats, tuple(row for row in scene.rows if row.kind != "hand")
    if any(seat.hidden for seat in seats):
        seats = (replace(seats[0], hidden=len(hand)), *seats[1:])
    return replace(scene, seats=seats, rows=rows, off_trumps=without(scene.off_trumps, hand))
