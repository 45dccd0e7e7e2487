"""Beside the table, or folded into a dialog: how the round stands, and the recent moves."""

import htpy as h
from htpy import Node

from scopa.ui import widgets
from scopa.ui.board import Board, Told
from scopa.ui.cast import Cast
from scopa.ui.language import _, remembered
from scopa.ui.picture import Picture
from scopa.ui.table.cloth import who_deals

RECENT = 8


def standing(picture: Picture) -> Node:
    return picture.board.panel(picture.view, picture.told, picture.cast, picture.settings)


def recent(picture: Picture) -> Node:
    lines = [_line(picture.board, told, picture.cast) for told in reversed(picture.told[-RECENT:])]
    return h.ol(".log")[lines or h.li[who_deals(picture)]]


@remembered(4 * RECENT)
def _line(board: Board, told: Told, cast: Cast) -> str:
    return widgets.html(
        h.li(data_tone=cast.tone(cast.rules.side(told.seat)))[board.narrate(told, cast, brief=False)]
    )


def side_panels(picture: Picture) -> Node:
    return [
        h.section(".panel", tabindex=0, aria_labelledby="standing-title")[
            h.h2("#standing-title")[picture.board.panel_title()], standing(picture)
        ],
        h.section(".panel", tabindex=0, aria_labelledby="recent-title")[
            h.h2("#recent-title")[_("Recent moves")], recent(picture)
        ],
    ]
