"""Working the page as a person does: by the names that are shown or spoken."""

import re

from playwright.sync_api import expect

_DROP = """([name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
}"""
_PASTE = """([text, picture]) => {
    const clipboardData = new DataTransfer();
    if (picture) clipboardData.items.add(new File(["cells"], "image.png", {type: "image/png"}));
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}));
}"""


def click(page, *names):
    for name in names:
        # A dialog's button comes after the one that opened it.
        page.get_by_role("button", name=name, exact=True).last.click()


def cell(page, name):
    return page.locator(f'[role="gridcell"][aria-label^="{name},"]')


def expect_cell(page, name, words):
    expect(cell(page, name)).to_have_attribute("aria-label", re.compile(f"^{name}, {words}$"))


def expect_grid(page, line):
    expect(page.get_by_role("gridcell")).to_have_text([digit.strip(".") for digit in line])


def expect_words(page, words):
    expect(page.get_by_text(words).locator("visible=true").first).to_be_visible()


def stop_clock(page, minutes_ahead=0):
    """Until the next reload."""
    page.evaluate(
        "(by) => { const now = Date.now() + by; Date.now = () => now; }", minutes_ahead * 6e4
    )


def paste(page, text, *, with_picture=False):
    page.evaluate(_PASTE, [text, with_picture])


def follow(page, address):
    """As a link does, in a tab that has the page open."""
    page.evaluate("(hash) => { location.hash = hash; }", address)


def with_list(page, words, name="mine.txt"):
    click(page, "Options")
    pick(page, "Upload a word list", name, words.encode("utf-16"))
    expect(page.locator("#list-name")).to_contain_text(name)
    click(page, "Apply")
    expect(page.locator("#boggle-title")).to_contain_text(name)


def drop(page, name, text):
    page.evaluate(_DROP, [name, text])


def pick(page, button, name, data, media_type="text/plain"):
    with page.expect_file_chooser() as chooser:
        click(page, button)
    chooser.value.set_files({"name": name, "mimeType": media_type, "buffer": data})


def downloaded(page, button):
    with page.expect_download() as download:
        click(page, button)
    return download.value.path().read_bytes()


def middle_of_tile(page, row, column):
    box = page.locator("#tiles tr").nth(row).locator("td").nth(column).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def wait_until_kept(page):
    """Until the static site is on the device."""
    expect(page.locator("#offline")).to_contain_text("kept on your device")
