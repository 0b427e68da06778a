from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from playwright.sync_api import expect

from tests.support.demo import CHROMIUM, demo, phone

needs_browser = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed")


@pytest.fixture
def screen(compiled_search, tmp_path):
    with demo(tmp_path, "demo", "--no-browser") as (url, _), phone(url) as screen:
        yield screen


def test_with_no_token_the_bare_command_starts_a_demo_that_answers_only_its_own_page(tmp_path):
    fetch = build_opener(ProxyHandler({})).open
    with demo(tmp_path, fresh=True) as (url, printed):
        assert "To go live" in printed
        assert b"<title>Dames" in fetch(url).read()
        for header in ({"Host": "elsewhere.example"}, {"Origin": "http://elsewhere.example"}):
            with pytest.raises(HTTPError, match="403"):
                fetch(Request(url, headers=header))
    assert [path.name for path in tmp_path.iterdir()] == ["user"]


@needs_browser
def test_a_game_is_typed_in_the_page(screen):
    page = screen.page
    page.fill("#line", "/dames chal")
    page.get_by_role("button", name="/dames challenge").click()
    page.get_by_role("button", name="@Bob").click()
    page.press("#line", "Enter")
    screen.sees("@Bob, Alice challenges you")
    screen.switch("Bob")
    screen.tap("Accept")
    screen.sees("@Alice, your move")

    screen.switch("FR")
    screen.type("/move 22-18")
    screen.sees("trait aux Noirs")
    screen.switch("Alice")
    screen.sees("@Alice, your move")  # Bob's private reply is not hers to see

    page.fill("#line", "/move 9")
    expect(page.locator("#suggestions button")).to_have_text(["9-13", "9-14"])
    screen.type("/move 9 13")
    screen.sees("Alice played 9-13")
    expect(screen.last.locator("img")).to_have_js_property("naturalWidth", 736)
    expect(screen.last.locator("img")).to_be_in_viewport(ratio=0.99)

    screen.type("/<b>bold</b>")
    expect(page.locator("#notice")).to_contain_text("<b>bold</b>")
    screen.type("/dames solo variante:10x10")
    expect(page.locator("#notice")).to_contain_text("Dames frisonnes (10×10), Qui perd gagne")
    screen.type("/resign")
    screen.sees("Bob wins")
    screen.type("/dames leaderboard")
    screen.sees("🥇 Bob")


@needs_browser
def test_a_whole_game_is_played_by_tapping_in_a_thread(screen):
    screen.type("/dames challenge @bob thread:true position:B:W18,19,26,27:B6,9,10,11")
    screen.switch("Bob")
    screen.tap("Accept")
    screen.last.locator("a").click()
    screen.sees("your game is in this thread")
    board = screen.board
    while "wins" not in (text := board.inner_text()):
        screen.switch("Alice" if "@Alice" in text else "Bob")
        screen.play()
        assert "Draw:" not in board.inner_text()
    assert screen.page.evaluate("document.documentElement.scrollWidth") == 390
    screen.tap("Rematch")
    screen.sees("challenges you")


@needs_browser
def test_the_demo_has_direct_messages_and_a_second_server(screen):
    first, second, direct, inbox = range(4)
    screen.type("/dames notify")
    for channel in (second, first):
        screen.enter(channel)
        screen.type("/dames settings other_servers:true")
    screen.type("/dames seek")
    screen.switch("Bob")
    screen.enter(second)
    screen.type("/dames seek")
    screen.sees("Waiting for")

    screen.enter(direct)
    screen.type("/tournament list")
    expect(screen.page.locator("#notice")).to_contain_text("would not offer")
    screen.type("/dames challenge")
    screen.sees("I can only answer")
    screen.enter(inbox)
    screen.switch("Alice")
    screen.sees("You have an opponent")
    screen.last.locator("a").click()
    screen.sees("@Alice, your move")
