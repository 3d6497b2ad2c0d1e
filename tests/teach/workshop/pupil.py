"""A pupil at the workshop's page, for tests and the benchmark."""

from playwright.sync_api import expect

from tests import chromium

CHROMEBOOK = {"width": 1366, "height": 650}  # What its browser leaves of 768 pixels.
# A name that is not loopback's, so that the origin is not secure, as on a class network.
CLASSROOM = "classroom.test"
PATIENCE = 90_000
# Ace, once it has been asked to show the whole file.
EDITOR = "(document.querySelector('#whole[aria-pressed=false]')?.click(), ace.edit('editor'))"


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
        return self.page.evaluate(f"{EDITOR}.getValue()")

    def paste(self, program):
        self.page.wait_for_selector("#editor.ace_editor")
        self.page.evaluate(f"text => void {EDITOR}.setValue(text, -1)", program)

    @property
    def statuses(self):
        steps = self.page.locator("[data-function]")
        pairs = steps.evaluate_all("all => all.map(({ dataset: d }) => [d.function, d.status])")
        return dict(pairs)

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).last.click()

    def file(self, name):
        self.page.get_by_text("My file", exact=True).click()
        self.press(name)

    def step(self, name):
        if self.page.locator(f"[data-extension={name}][hidden]").count():
            self.page.locator("#more-steps").dispatch_event("click")
        kinds = ("function", "extension", "aside")
        self.page.locator(", ".join(f"[data-{kind}={name}]" for kind in kinds)).click()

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

    def add_test(self, given, expected):
        self.page.fill("#test-given", given)
        self.page.fill("#test-expected", expected)
        self.press("Add test")

    def check(self):
        """Each function's status."""
        self.press("Check")
        self.page.wait_for_selector("[data-function][data-status]")
        return self.statuses
