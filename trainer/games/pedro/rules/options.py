"""Pedro's variants and house rules. A variant is only a preset: no rule asks for its name."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import model_validator

from trainer.core.cards import ACE, JACK, KING
from trainer.core.fields import FlagField, NumberField, one_of, read_word
from trainer.core.reason import BadInput, Reason
from trainer.core.rules import Option, Rules, Setting

GOING_OUT_MARGIN = 7


@dataclass(frozen=True)
class Variant:
    """The shape of a variant. Of these, a house rule can change only `dealer_equals`."""

    dealt: int
    hand_size: int
    off_five: bool
    top_bid: int  # also the most points that a hand can hold
    counting: Literal["pedro", "honours", "high-low"]
    dealer_equals: bool = False
    free_discard: bool = False
    robbing: bool = True


VARIANTS = {
    "standard": Variant(9, 6, True, 14, "pedro"),
    "nicaragua": Variant(7, 7, True, 14, "pedro", free_discard=True),
    "pitch": Variant(6, 6, False, 9, "honours", robbing=False),
    "catch-five": Variant(6, 6, False, 9, "high-low", dealer_equals=True, robbing=False),
}
_VARIANTS_IN_FORCE = {
    (name, equals): replace(spec, dealer_equals=equals)
    for name, spec in VARIANTS.items()
    for equals in (False, True)
}
_NINE_POINTS: dict[str, Setting] = {
    "min_bid": 2,
    "forced_bid": 2,
    "target": 31,
    "ending": "bidders-first",
}
_DEFAULTS: dict[str, dict[str, Setting]] = {
    "standard": {},
    "nicaragua": {"forced_bid": 6, "follow": "strict", "target": 52, "ending": "bidders-first"},
    "pitch": _NINE_POINTS,
    "catch-five": _NINE_POINTS | {"follow": "strict", "dealer_equals": True},
}
# Points by rank of trump. Under high-low the other three points depend on the whole hand.
RANK_POINTS: dict[str, Mapping[int, int]] = {
    "pedro": {ACE: 1, JACK: 1, 10: 1, 5: 5, 2: 1},
    "honours": {ACE: 1, KING: 1, JACK: 1, 10: 1, 5: 5},
    "high-low": {JACK: 1, 5: 5},
}
SLAM_RANKS = {"none": (), "ace-king": (ACE, KING), "ace-king-two": (ACE, KING, 2)}

_ENDINGS = ("bidder-goes-out", "bidders-first", "must-bid")
_FOLLOWS = ("or-trump", "strict", "free")


class PedroRules(Rules):
    dealing_options: ClassVar[tuple[str, ...]] = ("variant",)

    variant: Annotated[str, one_of(*VARIANTS)] = "standard"
    min_bid: NumberField = 7
    forced_bid: NumberField = 7
    target: NumberField = 62
    ending: Annotated[str, one_of(*_ENDINGS)] = "bidder-goes-out"
    follow: Annotated[str, one_of(*_FOLLOWS)] = "or-trump"
    first_lead: Annotated[str, one_of("any", "trump")] = "any"
    double_fourteen: FlagField = False
    dealer_slam: Annotated[str, one_of(*SLAM_RANKS)] = "none"
    keep_non_trumps: FlagField = False
    rob_discards: FlagField = False
    extra_trumps: Annotated[str, one_of("bury", "discard")] = "bury"
    scoring: Annotated[str, one_of("standard", "difference")] = "standard"
    two_scores_for: Annotated[str, one_of("holder", "winner")] = "holder"
    dealer_equals: FlagField = False

    @model_validator(mode="before")
    @classmethod
    def _fill_from_variant(cls, options: Any) -> Any:
        if not isinstance(options, Mapping):
            return options
        try:
            preset = _DEFAULTS[read_word(options.get("variant", "standard"), VARIANTS)]
        except BadInput as error:
            raise BadInput(error.reason, "variant") from None
        implied = {"forced_bid": options["min_bid"]} if "min_bid" in options else {}
        return {**preset, **implied, **options}

    @model_validator(mode="after")
    def _has_a_meaning(self) -> Self:
        spec = self.spec
        for name in ("min_bid", "forced_bid"):
            if not 1 <= getattr(self, name) <= spec.top_bid:
                raise BadInput(
                    Reason("bid-option-out-of-range", top=spec.top_bid, switch=_switch(name)), name
                )
        if self.target < 1:
            raise BadInput(Reason("target-not-positive"), "target")
        bonus = {"double_fourteen": self.double_fourteen, "dealer_slam": self.dealer_slam != "none"}
        caught_two = self.two_scores_for == "winner"
        clashes = [
            *((n, on and spec.top_bid != 14, "needs-fourteen-points") for n, on in bonus.items()),
            *((n, on and self.scoring != "standard", "needs-scoring") for n, on in bonus.items()),
            ("two_scores_for", caught_two and spec.top_bid != 14, "needs-fourteen-points"),
            ("keep_non_trumps", self.keep_non_trumps and spec.free_discard, "keeps-any-cards"),
            ("extra_trumps", self.extra_trumps != "bury" and not self.can_overfill, "never-extra"),
            ("rob_discards", self.rob_discards and not spec.robbing, "nobody-robs"),
        ]
        if found := {name: why for name, clash, why in reversed(clashes) if clash}:
            names = [name for name in type(self).model_fields if name in found]
            name, fixes = names[0], tuple(map(self._told_reset, names))
            why = Reason(found[name], rule=self.told(name), game=self.told("variant"), fixes=fixes)
            raise BadInput(why, name)
        return self

    def _told_reset(self, option: str) -> Reason:
        """How to put one switch of the house-rules panel back."""
        usual = type(self).model_fields[option].default
        if usual is False:
            return Reason("switch-off", switch=_switch(option))
        setting = self.model_copy(update={option: usual}).told(option)
        return Reason("switch-to", switch=_switch(option), setting=setting)

    @property
    def spec(self) -> Variant:
        return _VARIANTS_IN_FORCE[self.variant, self.dealer_equals]

    @property
    def can_overfill(self) -> bool:
        """Whether a player can come to hold more trumps than a hand has cards."""
        return self.spec.robbing and not self.spec.free_discard

    @property
    def buries(self) -> bool:
        return self.can_overfill and self.extra_trumps == "bury"

    @property
    def going_out(self) -> int:
        """The score from which, once both sides have it, a made bid wins the match."""
        return self.target - GOING_OUT_MARGIN

    def facts(self) -> dict[str, Setting]:
        derived = {"going_out": self.going_out, "buries": self.buries}
        return super().facts() | vars(self.spec) | derived


def _switch(option: str) -> Reason:
    return Reason("option-" + option.replace("_", "-"))


OPTIONS = (
    Option("variant", tuple(VARIANTS)),
    Option("min_bid", (6, 7), any_number=True),
    Option("forced_bid", (6, 7), any_number=True),
    Option("dealer_equals", (False, True)),
    Option("target", (51, 52, 56, 61, 62), any_number=True),
    Option("ending", _ENDINGS),
    Option("two_scores_for", ("holder", "winner")),
    Option("follow", _FOLLOWS),
    Option("first_lead", ("any", "trump")),
    Option("double_fourteen", (False, True)),
    Option("dealer_slam", tuple(SLAM_RANKS)),
    Option("keep_non_trumps", (False, True)),
    Option("rob_discards", (False, True)),
    Option("extra_trumps", ("bury", "discard")),
    Option("scoring", ("standard", "difference")),
)
PRESETS: dict[str, dict[str, Setting]] = {
    name: {} if name == "standard" else {"variant": name} for name in VARIANTS
}
