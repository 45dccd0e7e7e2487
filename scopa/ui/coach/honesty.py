"""Is the deal honest? The fingerprint, a computer's move worked out again, and the cards dealt."""

from dataclasses import dataclass

import htpy as h
from htpy import Node

from scopa.coach import trust
from scopa.coach.advisor import Share, advisor
from scopa.coach.exercises import daily_tables
from scopa.coach.progress import survey
from scopa.core.game import Game
from scopa.core.moves import Move
from scopa.core.thinking import Thinking
from scopa.match.match import Match
from scopa.match.round import Round
from scopa.match.shuffle import fingerprint, sealed_text
from scopa.ui import widgets
from scopa.ui.board import board_of
from scopa.ui.cast import Cast
from scopa.ui.coach import charts, wording
from scopa.ui.coach.review_page import ReviewPage
from scopa.ui.coach.scene import marks_for, scene
from scopa.ui.coach.stack import Verb, amend, on, show, work_for
from scopa.ui.controller import Controller
from scopa.ui.language import _
from scopa.ui.model import Model, Page


def _limits(proves: str, does_not: str) -> Node:
    return [h.h3[_("What this proves")], h.p[proves], h.h3[_("What it does not")], h.p[does_not]]


@dataclass(frozen=True)
class Fingerprint(Page):
    round: Round
    outcome: str = ""
    name = "fingerprint"

    @property
    def text(self) -> str:
        """What there is to copy: before the end, nothing that tells the order."""
        return sealed_text(self.round.deal) if self.round.over else fingerprint(self.round.deal)

    def title(self, model: Model) -> str:
        return _("Deck fingerprint")

    def body(self, model: Model) -> Node:
        deal = self.round.deal
        if not deal.salt:
            return h.p[_("This deal was made elsewhere, so no fingerprint was shown before it was played.")]
        if self.round.over:
            reveal = [
                h.p[
                    _(
                        "It is the SHA-256 of exactly this text: a random salt, and then the deck in "
                        "dealing order."
                    )
                ],
                h.code(".sealed", data_sealed=True)[self.text],
                h.p(".note")[
                    _(
                        "Paste it into any SHA-256 tool, with no line break at the end. "
                        "The letters are the suits: d denari, c coppe, s spade, b bastoni."
                    )
                ],
            ]
        else:
            reveal = [
                h.p[
                    _(
                        "The deck is already shuffled and sealed. Note this fingerprint, or just its start. "
                        "After the round you get the text that it was made from."
                    )
                ]
            ]
        return [
            h.code(".sealed.digest", data_fingerprint=True)[fingerprint(deal)],
            reveal,
            h.p(".note", role="status")[self.outcome],
            _limits(
                _(
                    "If the fingerprint that you noted matches, the whole deck was fixed before the first "
                    "move. No card was changed afterwards to suit the play."
                ),
                _(
                    "It cannot show that the shuffle was random, or that nobody looked at the deck. The "
                    "statistics of your cards and the check on each computer move speak to those."
                ),
            ),
        ]

    def footer(self, model: Model) -> Node:
        label = _("Copy the text") if self.round.over else _("Copy the fingerprint")
        return widgets.button(label, "coach.copy", kind="primary") if self.round.deal.salt else None


def computer_plies(match: Match, number: int) -> list[int]:
    return [
        ply for ply, step in enumerate(match.rounds[number].steps) if not match.players[step.seat].is_person
    ]


@dataclass(frozen=True)
class Peek(Page):
    match: Match
    number: int
    ply: int
    again: Move | None = None
    name = "peek"

    @property
    def player(self) -> str:
        return Cast.of(self.match).name(self.match.rounds[self.number].steps[self.ply].seat)

    def title(self, model: Model) -> str:
        return _("Did {name} peek?").format(name=self.player)

    def body(self, model: Model) -> Node:
        game, played = self.match.game, self.match.rounds[self.number]
        step = played.steps[self.ply]
        view = game.view(played.before(self.ply), step.seat)
        intro = _(
            "This move is worked out again from what {name} could see: these cards and those already played."
        )
        return h.div(".puzzle")[
            h.div[scene(game, Cast.of(self.match), view, marks_for(step.move)),],
            h.div[
                h.div(".comment", role="status")[self._outcome(step.move)],
                h.p(".note")[intro.format(name=self.player)],
                _limits(
                    _("A move that comes out the same needed no knowledge of your hand or of the deck."),
                    _(
                        "The check is run by the same app that played, so it cannot rule out an app that "
                        "lies in both places. For that, the source code is open for anyone to read and run."
                    ),
                ),
            ],
        ]

    def _outcome(self, move: Move) -> Node:
        if self.again is None:
            return wording.working(_("Thinking…"))
        same = self.again == move
        text = _("The same move: no peeking was needed.") if same else _("A different move.")
        moves = ((_("In the match"), move), (_("Worked out again"), self.again))
        return [
            h.p(".judged", data_same="true" if same else "false")[
                widgets.icon("check" if same else "close"), h.strong[text]
            ],
            h.table(".figures")[
                h.tbody[
                    (h.tr[h.th(scope="row")[label], h.td[wording.move_tokens(each)]] for label, each in moves)
                ]
            ],
            None
            if same
            else h.p[
                _(
                    "That is expected if the match came from elsewhere or was played in an earlier version. "
                    "Otherwise it is a fault: please report it."
                )
            ],
        ]

    def footer(self, model: Model) -> Node:
        plies = computer_plies(self.match, self.number)
        return h.div(".stepper")[
            widgets.icon_button("back", _("Previous move"), "coach.peek_step", -1),
            h.span[f"{plies.index(self.ply) + 1} / {len(plies)}"],
            widgets.icon_button("next", _("Next move"), "coach.peek_step", 1),
        ]


@dataclass(frozen=True)
class Trust(Page):
    dealt: tuple[tuple[str, Game, dict[str, Share]], ...] | None = None
    """For each game that has been played: its title, and the cards dealt in it."""
    name = "trust"

    def title(self, model: Model) -> str:
        return _("Is the deal honest?")

    def body(self, model: Model) -> Node:
        number = _checkable_round(model.match)
        question = _("Did {name} peek?").format(name="Luca")
        return [
            h.p[
                _(
                    "Each deck is shuffled once, by your device’s secure random source. The shuffle is told "
                    "nothing of the score, the level or the players. You need not take that on trust."
                )
            ],
            h.div(".rows")[
                widgets.row(
                    _("Deck fingerprint"),
                    _("Shows that the deck was fixed before the first move"),
                    "coach.fingerprint",
                ),
                None
                if number is None
                else widgets.row(
                    question, _("Work out any of his moves again, from his own cards"), "coach.peek"
                ),
            ],
            h.p(".note")[_("After a round, its review can also check that no computer player peeked.")]
            if number is None
            else None,
            h.h3[_("The cards you were dealt")],
            self._statistics(),
        ]

    def _statistics(self) -> Node:
        if self.dealt is None:
            return wording.working(_("Reading…"))
        if not self.dealt:
            return h.p[_("Finish a round, and your cards are compared here with what chance gives.")]
        return [
            [
                [
                    h.h4[title],
                    [
                        _share(label, shares[kind])
                        for kind, label in advisor(game).share_names().items()
                        if kind in shares
                    ],
                ]
                for title, game, shares in self.dealt
            ],
            h.p(".note")[
                _("The band is the normal range. Even a fair shuffle leaves it about one time in twenty.")
            ],
        ]


def _share(label: str, share: Share) -> Node:
    low, high = trust.normal_range(share)
    chance = _("chance gives {mean}, normally {low} to {high}").format(
        mean=wording.figure(share.mean), low=low, high=high
    )
    return h.div(".share")[
        h.p[h.strong[f"{label}: {share.got}"], h.span(".note")[chance]],
        charts.gauge(
            share, _("Within the normal range") if low <= share.got <= high else _("Outside the normal range")
        ),
    ]


def _checkable_round(match: Match) -> int | None:
    """The latest finished round with a computer's move. In an unfinished one the check would show a hand."""
    finished = (
        number for number, played in enumerate(match.rounds) if played.over and computer_plies(match, number)
    )
    return max(finished, default=None)


def _open_trust(app: Controller, _arg: str) -> None:
    def counting() -> Thinking[None]:
        progress = yield from survey(app.device.storage)
        tables = daily_tables(app.games)
        for family in tables:
            on_table = app.model.match.family == family and app.model.match.exercise is None
            match = app.model.match if on_table else app.saves.match(family)
            if match and not match.over:
                progress.add_deals(family, trust.dealt_to(match, match.persons[0]))
            yield None
        dealt = (
            (board_of(game).title(rules), game, progress.dealt.get(family))
            for family, (game, rules) in tables.items()
        )
        amend(app, Trust, dealt=tuple(entry for entry in dealt if entry[2]))

    show(app, Trust())
    work_for(app, Trust, counting())


def _open_fingerprint(app: Controller, _arg: str) -> None:
    page = app.model.page
    show(app, Fingerprint(page.review.round if isinstance(page, ReviewPage) else app.model.match.round))


def _copy(app: Controller, page: Fingerprint, _arg: str) -> None:
    def done(copied: bool) -> None:
        failed = _("This browser would not copy it. Select the text and copy it yourself.")
        amend(app, Fingerprint, outcome=_("Copied.") if copied else failed)

    app.device.share(page.text, done)


def _check(app: Controller, match: Match, number: int, ply: int) -> None:
    def thinking() -> Thinking[None]:
        amend(app, Peek, again=(yield from trust.recompute(match, number, ply)))

    show(app, Peek(match, number, ply))
    work_for(app, Peek, thinking())


def _peek(app: Controller, _arg: str) -> None:
    page, match = app.model.page, app.model.match
    if isinstance(page, ReviewPage):
        if page.cursor in computer_plies(page.review.match, page.review.number):
            _check(app, page.review.match, page.review.number, page.cursor)
    elif (number := _checkable_round(match)) is not None:
        _check(app, match, number, computer_plies(match, number)[0])


def _peek_step(app: Controller, page: Peek, step: str) -> None:
    plies = computer_plies(page.match, page.number)
    _check(app, page.match, page.number, plies[(plies.index(page.ply) + int(step)) % len(plies)])


VERBS: dict[str, Verb] = {
    "coach.trust": _open_trust,
    "coach.fingerprint": _open_fingerprint,
    "coach.copy": on(Fingerprint, _copy),
    "coach.peek": _peek,
    "coach.peek_step": on(Peek, _peek_step),
}
