"""Plays duplicate deals, spread over processes."""

import signal
import sys
import time
from collections.abc import Generator, Sequence
from contextlib import ExitStack
from multiprocessing import Pipe, Process
from multiprocessing.connection import Connection, wait
from random import Random
from statistics import fmean
from typing import NamedTuple, cast

from scopa.cli.duel.luck import luck
from scopa.cli.duel.players import BotError, Chooser, contestant
from scopa.core.contract import Rules, Score, View
from scopa.core.errors import IllegalMoveError, ScopaError
from scopa.core.shuffle import shuffled


class Duel(NamedTuple):
    names: tuple[str, ...]
    """Two contestants. A third plays all but the first seat of every side."""
    rules: Rules
    seed: int
    effort: int | None
    timeout: float
    adjusted: bool = False
    """Whether the luck of the cards is worked out."""


class Result(NamedTuple):
    """One deal, with the first contestant on each side in turn and the second on all the others."""

    number: int
    points: float
    """The first's lead a round."""
    outcomes: tuple[int, ...]
    """By round: 1 if the first won, 0 if it tied for best, -1 if it lost."""
    seconds: tuple[float, ...]
    moves: tuple[int, ...]
    luck: tuple[float, ...] = (0.0, 0.0)
    """The first's, from the stock: in lead, and for winning. Each is 0 on average, whoever plays."""
    endings: tuple[View, ...] = ()
    """By round: what everyone could see when it was over."""


def play_deal(duel: Duel, choosers: Sequence[Chooser], number: int) -> Result:
    rules, random = duel.rules, Random(f"arena {duel.seed} {number}")
    deal = shuffled(rules, number % rules.seats, random)
    seed, leads, outcomes, seconds, moves = random.getrandbits(32), [], [], [0.0] * 3, [0] * 3
    endings, lucks = [], [0.0, 0.0]
    for side in range(rules.sides):
        state, _ = rules.deal(deal.dealer, deal.deck, Score((0,) * rules.sides))
        while not state.public.over:
            view = state.view(state.public.turn)
            who, ply, started = int(view.side != side), len(view.history), time.perf_counter()
            if len(choosers) > 2 and view.seat != view.side:
                who = 2
            try:
                move = choosers[who](view, seed + ply)
                seconds[who] += time.perf_counter() - started
                before, (state, _) = state, state.play(move)
            except ScopaError as error:
                why = (
                    f"It played {move}, which is illegal. {error}"
                    if type(error) is IllegalMoveError
                    else error
                )
                raise BotError(
                    f"{duel.names[who]!r} failed at move {ply + 1} of deal {number + 1}. {why}"
                ) from None
            moves[who] += 1
            if duel.adjusted and state.public.stock < view.stock:
                found = luck(before, move, side, Random(f"luck {seed} {ply}"))
                lucks = [total + each / rules.sides for total, each in zip(lucks, found, strict=True)]
        margins = [state.public.result().leads[rules.seats_of(each)[0]] for each in range(rules.sides)]
        own = margins.pop(side)
        # Between two sides this is simply the lead; among more it is still zero for equal players.
        leads.append((own - fmean(margins)) / 2)
        outcomes.append((own > 0) - (own < 0))
        endings.append(state.public)
    return Result(
        number, fmean(leads), tuple(outcomes), tuple(seconds), tuple(moves), tuple(lucks), tuple(endings)
    )


def _work(duel: Duel, numbers: Sequence[int], results: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # unwinding stops the outside programs
    failure = None
    try:
        with ExitStack() as stack:
            choosers = [
                stack.enter_context(contestant(name, duel.effort, duel.timeout)) for name in duel.names
            ]
            stack.callback(signal.signal, signal.SIGTERM, signal.SIG_IGN)
            for number in numbers:
                results.send(play_deal(duel, choosers, number))
    except BotError as error:
        failure = str(error)
    results.send(failure)


def play_deals(duel: Duel, numbers: Sequence[int], jobs: int) -> Generator[Result, None, None]:
    """Results as they come. The first failure stops every process."""
    workers, pipes = [], []
    try:
        for job in range(min(jobs, len(numbers))):
            reader, writer = Pipe(duplex=False)
            workers.append(Process(target=_work, args=(duel, numbers[job::jobs], writer)))
            workers[-1].start()
            writer.close()
            pipes.append(reader)
        while pipes:
            for pipe in cast(list[Connection], wait(pipes)):
                message = pipe.recv()
                if message is None:
                    pipes.remove(pipe)
                elif isinstance(message, str):
                    raise BotError(message)
                else:
                    yield message
    except EOFError:
        raise BotError("One of the arena's processes died.") from None
    finally:
        for worker in workers:
            worker.terminate()
        for worker in workers:
            worker.join()
