"""The demo as a user starts it, and its page in a phone-sized browser."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from tests.isolation import user_folders

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")


@contextmanager
def demo(folder, *arguments):
    """Yields the page's address and what was printed before it."""
    environment = os.environ | {"BROWSER": "true"} | user_folders(folder / "user")
    command = [sys.executable, "-m", "bot", *arguments]
    with subprocess.Popen(
        command, cwd=folder, env=environment, stdout=subprocess.PIPE, text=True
    ) as process:
        try:
            printed = ""
            while not (found := re.search(r"http://127\.0\.0\.1:\d+", printed)):
                line = process.stdout.readline()
                assert line, printed
                printed += line
            yield found[0], printed
        finally:
            process.terminate()


class Phone:
    def __init__(self, page):
        self.page = page
        self.last = page.locator("article").last
        self.board = page.locator("article:has(img)").last

    def switch(self, label):
        button = self.page.locator("header").get_by_role("button", name=label, exact=True)
        button.click()
        expect(button).to_have_attribute("aria-pressed", "true")

    def type(self, line):
        self.page.fill("#line", line)
        with self.page.expect_response("**/page/command?*"):
            self.page.press("#line", "Enter")

    def tap(self, label):
        self.last.get_by_role("button", name=label).click()

    def play(self):
        """Tap the newest board's first move, be it a button or in a menu."""
        shown = self.board.get_attribute("id")
        row = self.board.locator(".row").first
        if row.locator("summary").count():
            row.locator("summary").click()
        row.locator("button").first.click()
        expect(self.board).not_to_have_attribute("id", shown)

    def enter(self, channel):
        """Go to the channel at that place in the list."""
        self.page.click("nav summary")
        button = self.page.locator("nav button").nth(channel)
        name = button.text_content()
        button.click()
        expect(self.page.locator("nav summary")).to_have_text(name)

    def sees(self, text, seconds=10):
        expect(self.last).to_contain_text(text, timeout=seconds * 1000)


@contextmanager
def phone(url):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        page = browser.new_page(viewport={"width": 390, "height": 800})
        faults = []
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda sent: sent.url.startswith(url) or faults.append(sent.url))
        page.goto(url)
        yield Phone(page)
        browser.close()
        assert not faults
