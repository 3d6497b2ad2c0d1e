"""A pupil at the workshop's page, for tests and the benchmark."""

from playwright.sync_api import expect

from tests import chromium

CHROMEBOOK = {"width": 1366, "height": 650}  # What its browser leaves of 768 pixels.
# A name that is not loopback's, so that the origin is not secure, as on a class network.
CLASSROOM = "classroom.test"
PATIENCE = 90_000


def launch(playwright):
    arguments = [f"--host-resolver-rules=MAP {CLASSROOM} 127.0.0.1", "--no-proxy-server"]
    return chromium.launch(playwright, *arguments)


class Pupil:
    def __init__(self, page):
        self.page = page
        self.log = page.locator("#log")
        self.report = page.locator("#report")
        page.set_default_timeout(PATIENCE)

    @property
    def program(self):
        self.page.wait_for_selector("#editor.ace_editor")
        return self.page.evaluate("ace.edit('editor').getValue()")

    def paste(self, program):
        self.page.wait_for_selector("#editor.ace_editor")
        self.page.evaluate("text => void ace.edit('editor').setValue(text, -1)", program)

    @property
    def statuses(self):
        steps = self.page.locator("[data-function]")
        pairs = steps.evaluate_all("all => all.map(({ dataset: d }) => [d.function, d.status])")
        return dict(pairs)

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).last.click()

    def sees(self, text, where=None):
        expect(where or self.log).to_contain_text(text, timeout=PATIENCE)

    def waits(self):
        """Until nothing is running."""
        expect(self.page.locator("#stop")).to_be_disabled(timeout=PATIENCE)

    def run(self, program):
        self.paste(program)
        self.press("Run")

    def answer(self, *lines):
        for line in lines:
            expect(self.page.locator("#typed")).to_be_focused(timeout=PATIENCE)
            self.page.keyboard.type(f"{line}\n")

    def tries(self, line):
        self.page.get_by_label("Try one line").fill(line)
        self.page.keyboard.press("Enter")

    def check(self):
        """Each function's status."""
        self.press("Check")
        self.page.wait_for_selector("[data-function][data-status]")
        return self.statuses
