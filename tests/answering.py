"""Working "Your answers" as a reader does."""

import json

from driving import button, readout
from playwright.sync_api import expect


def panel(page):
    dialog = page.get_by_role("dialog", name="Your answers")
    if not dialog.is_visible():
        page.get_by_role("button", name="Your answers").click()
    return dialog


def choose(page, content):
    with page.expect_file_chooser() as asked:
        button(panel(page), "Open a file").click()
    raw = content.encode() if isinstance(content, str) else content
    readout(panel(page), "notice").evaluate("el => { el.value = '' }")
    asked.value.set_files({"name": "a.json", "mimeType": "application/json", "buffer": raw})


def opened(page, content, words="Opened"):
    choose(page, content)
    expect(readout(panel(page), "notice")).to_contain_text(words)


def saved(page, name="neural-networks-answers.json"):
    with page.expect_download() as download:
        button(panel(page), "Save as a file").click()
    assert download.value.suggested_filename == name
    return json.loads(download.value.path().read_bytes())


def replaced(page):
    """What each piece of replaced work holds, the newest first."""
    shown = panel(page).locator(".nn-replaced pre").all_text_contents()
    button(panel(page), "Close").click()
    return shown


def bring_back(page, holding):
    button(panel(page).locator(".nn-replaced > .nn-row", has_text=holding), "Bring back").click()
    button(panel(page), "Close").click()
