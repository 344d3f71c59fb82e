"""Why a move is refused, as a code that `text/` words."""

from typing import Literal

Malformed = Literal["empty", "unknown_verb", "unknown_word", "unknown_card", "usage"]
Ambiguous = Literal["which_effect", "which_copy", "which_card"]
Illegal = Literal[
    "game_over",
    "not_asked",
    "not_your_decision",
    "not_in_hand",
    "not_on_field",
    "not_yours",
    "not_a_spirit",
    "no_such_effect",
    "main_step_only",
    "flash_only",
    "too_expensive",
    "too_expensive_from_reserve",
    "wrong_payment",
    "too_few_to_place",
    "nothing_to_place",
    "nothing_to_pay",
    "short_in_reserve",
    "short_on_card",
    "cores_are_spent",
    "soul_is_spent",
    "soul_twice",
    "reserve_only",
    "wrong_source",
    "no_cores_named",
    "already_there",
    "no_burst_effect",
    "burst_already_set",
    "burst_not_due",
    "no_awaken",
    "awaken_source",
    "exhausted",
    "cannot_attack",
    "bp_too_low",
    "cannot_pay_attack",
    "cannot_block",
    "unblockable",
    "must_block",
    "not_a_candidate",
    "armor",
    "chosen_twice",
    "wrong_count",
    "wrong_range",
    "over_total_cost",
    "no_such_trigger",
    "over_total_bp",
    "same_name",
    "cannot_play",
    "cannot_pay_extra",
    "no_ascend",
    "needs_ascend",
    "cannot_ascend",
    "cannot_use",
    "must_attack",
    "must_attack_first",
    "must_play",
    "unselectable",
]
Code = Literal[Malformed, Ambiguous, Illegal]


class Refusal(Exception):
    """Raised before anything has changed. Among `values`, `card` and `source` are card numbers."""

    def __init__(self, code: Code, /, **values: str | int) -> None:
        super().__init__(code)
        self.code: Code = code
        self.values = values
