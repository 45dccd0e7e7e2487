"""Whole matches between two browsers, over real relays. The protocol and the pages are in tests/features/."""

import json

from playwright.sync_api import expect

from e2e.axe import violations
from e2e.play import CONTINUE, HAND, archived, by_keys, from_menu, press, shown, stored
from tools.browser.faults import layout_faults

TURN = "document.documentElement.dataset.turn"
SERIAL = """(({ state }) => (state.host_letter ?? state).serial)(
    JSON.parse(localStorage[Object.keys(localStorage).find(key => /hosting|visiting/.test(key))]))"""
COUNT_LOCKS = """window.locks = 0;
navigator.wakeLock.request = async () => (locks++, { released: false, release() { locks--; } });"""


def invite(host, game, target, seating=None):
    from_menu(host, "invite")
    host.fill("[data-change='friends.host_name']", "Anna")
    host.select_option("[name=game]", game)
    if seating:
        host.select_option("[name=seating]", seating)
    press(host, "setup.house")
    if game == "scopa":
        host.select_option("select[name=target]", target)
    else:
        host.check(f"[name=target][value='{target}']")
    press(host, "close")
    assert violations(host, "dialog") == []
    press(host, "invite")
    return "#" + host.text_content("[data-invitation]").partition("#")[2]


def join(guest):
    guest.fill("[data-change='friends.name']", "Bruno")
    assert violations(guest, "dialog") == []
    guest.wait_for_selector("[data-action=join]:not([aria-disabled])")
    guest.press("[data-change='friends.name']", "Enter")


def until(page, *turns):
    return page.wait_for_function(f"turns => turns.includes({TURN}) && {TURN}", arg=turns).json_value()


def sent(page):
    page.wait_for_selector("[data-delivery=sent], [data-delivery=delivered]", state="attached")


def finished(page):
    return page.locator(".headline.final").count()


def act(page):
    """Makes a move or goes on to the next round, if the page asks for either."""
    turn = page.evaluate(TURN)
    if turn == "person":
        by_keys(page)
    elif turn == "over" and not finished(page):
        page.keyboard.press("Enter")
    else:
        page.wait_for_timeout(15)
    return turn == "person"


def play_until(pages, moves=None):
    """That many moves, or to the end."""
    for _ in range(4000):
        if moves == 0 or all(map(finished, pages)):
            return
        for page in pages:
            if moves != 0 and act(page) and moves:
                moves -= 1
    raise AssertionError("the match is stuck")


def turn_of(page, other):
    while until(page, "person", "friend") != "person":
        act(other)


def leave(pages):
    """Both have the same match in their history, and neither has kept a key."""
    scores = []
    for page in pages:
        page.click(CONTINUE)
        page.wait_for_function("() => !Object.keys(localStorage).some(key => /hosting|visiting/.test(key))")
        (past,) = archived(page, "past")
        scores.append(past["score"])
    assert scores[0] == scores[1][::-1] and max(scores[0]) > 0


def test_scopa_for_two_survives_reloads_and_failing_relays(open_app, start_relays, wait_ready):
    dying, refusing = relays = start_relays(2)
    start_relays(1, program="node")
    host = open_app(size=(320, 568), storage=stored(), script=COUNT_LOCKS)
    guest = open_app(size=(390, 844), locale="it-IT", storage=stored(), fragment=invite(host, "scopa", "1"))
    join(guest)
    press(host, "admit")
    assert violations(host, "dialog") == []
    press(host, "start")
    pages = host, guest
    play_until(pages, 4)
    assert host.evaluate("locks") == 1

    for page in pages:
        turn_of(page, host if page is guest else guest)
        hand = shown(page, HAND)
        page.reload()
        until(wait_ready(page), "person")
        assert shown(page, HAND) == hand
    dying.stop()
    play_until(pages, 4)
    refusing.refuse()
    play_until(pages, 4)

    turn_of(guest, host)
    press(guest, "friends.table")
    press(guest, "friends.say", "oops")
    expect(host.locator("#talk")).to_contain_text("Oops!")
    host.context.set_offline(True)
    expect(host.locator(".prompt")).to_contain_text("no relay answers", ignore_case=True)
    host.context.set_offline(False)
    guest.context.set_offline(True)
    by_keys(guest)
    expect(guest.locator("[data-delivery=offline]")).to_be_attached()
    assert [page.evaluate(TURN) for page in pages] == ["friend", "friend"]
    assert [layout_faults(page) + violations(page, "#app") for page in pages] == [[], []]
    guest.context.set_offline(False)
    until(host, "person")

    press(guest, "undo")
    press(host, "friends.answer", host.get_attribute("[data-notice=undo] .primary", "data-arg"))
    until(guest, "person")
    press(host, "friends.table")
    press(host, "friends.say", "well-played")
    expect(guest.locator("#talk")).to_contain_text("Ben giocata!")

    play_until(pages)
    leave(pages)
    assert host.evaluate("locks") == 0
    events = [json.dumps(event) for relay in relays for event in relay.events]
    assert max(map(len, events)) < 32_000
    assert not any(word in event for event in events for word in ('"Anna"', '"Bruno"', "scopa-"))


def test_four_seats_with_two_people_who_are_never_online_together(open_app, start_relays, complaints):
    start_relays(1, program="strict")
    complaints.allow("ERR_INTERNET_DISCONNECTED")
    host = open_app(size=(390, 844), storage=stored())
    fragment = invite(host, "briscola", "1", "4/2")
    host.context.set_offline(True)
    guest = open_app(storage=stored(), fragment=fragment)
    join(guest)
    expect(guest.locator("dialog")).to_contain_text("Waiting for Anna to let you in")
    guest.context.set_offline(True)
    host.context.set_offline(False)
    press(host, "admit")
    press(host, "start")

    def visit(page):
        """It plays all that it can, and leaves when that has been sent."""
        page.context.set_offline(False)
        page.wait_for_function(f"seen => {SERIAL} > seen", arg=state[page])
        while until(page, "person", "friend", "over") != "friend" and not finished(page):
            act(page)
        sent(page)
        state[page] = page.evaluate(SERIAL)
        page.context.set_offline(True)

    state = {host: 0, guest: 0}
    while not finished(guest):
        visit(host)
        visit(guest)
    for page in (host, guest):
        page.context.set_offline(False)
    leave([host, guest])
