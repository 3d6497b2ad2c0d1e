import pytest
from selenium.webdriver.support.wait import WebDriverWait

from bullscows.teach.workshop.fetching import fetch

pytestmark = pytest.mark.wide


def test_a_pupil_types_a_guess_into_a_running_program_and_checks_it(device):
    fetch()
    pupil = device("/code")
    # Debian's WebKit takes far longer to start Python than a step is given.
    WebDriverWait(pupil.driver, 300).until(lambda _: "Python is starting" not in pupil.text())
    pupil.find("#forcing summary").click()
    pupil.fill("Force the number, or a list", "4561")
    pupil.press("Run")
    pupil.find("#typed")
    pupil.type("4610\n")
    pupil.sees("Attempt 1: 1 bull, 2 cows")
    pupil.type("4561\n")
    pupil.sees("You found it!")

    pupil.press("Whole file")
    pupil.find(".ace_scroller").click()
    pupil.driver.execute_script("ace.edit('editor').selectAll()")
    pupil.type("while True: pass")
    pupil.press("Run")
    pupil.sees("The loop at line 1")
    pupil.press("Stop")
    pupil.fill("Try one line", "import js; print('origin:', js.origin)")
    pupil.type("\n")
    pupil.sees("origin: null")
    pupil.press("Check")
    pupil.find("[data-function][data-status]")
