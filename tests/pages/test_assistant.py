from playwright.sync_api import expect

from tests.pages.playing import add_row, press, status


def entered(page):
    return page.locator(".entered .pegs")


def paste(page, text):
    page.locator("details:has(#paste)").evaluate("details => details.open = true")
    page.locator("#paste textarea").fill(text)
    press(page, "Read these rows")


def test_the_assistant_names_a_conflict_and_mends_it(device):
    page = device("/solve")
    add_row(page, "1234", "0A0B")
    expect(status(page)).to_contain_text("0 bulls, 0 cows")
    expect(page.locator("#advice")).to_contain_text("360 codes")
    add_row(page, "5678", "1 2")
    add_row(page, "1256", "3b0c")
    expect(page.locator(".conflict .pegs")).to_have_text(["1234", "1256"])
    expect(page.locator("#advice h2")).to_be_in_viewport()
    press(page, "Change row 3 to 1 bull, 0 cows")
    expect(page.locator(".codes li")).to_have_count(8)
    press(page, "Undo")
    expect(page.locator(".conflict .pegs")).to_have_text(["1234", "1256"])
    press(page, "Remove row 3")
    press(page, "Change row 2")
    page.get_by_role("group", name="Cows").get_by_text("3").click()
    press(page, "Save the row")
    expect(status(page)).to_contain_text("Row 2: 5678 scored 1 bull, 3 cows")
    page.reload()
    expect(page.locator(".entered li")).to_have_count(2)


def test_the_assistant_takes_taps_and_files_and_finds_a_wrong_score(device, tmp_path):
    page = device("/solve")
    expect(page.locator(".suggestion")).to_be_visible()
    for digit in "1234":
        page.get_by_role("group", name="Keys").get_by_role("button", name=digit).click()
    page.get_by_role("group", name="Cows").get_by_text("2").click()
    press(page, "Add the row")
    expect(status(page)).to_contain_text("1234 scored 0 bulls, 2 cows")
    file = tmp_path / "rows.csv"
    file.write_bytes("Guess;Score\r\n\r\n7518;1b1c\r\n4610;2b1c\r\n".encode("utf-8-sig"))
    page.get_by_text("Paste rows").click()
    page.get_by_label("CSV file").set_input_files(file)
    press(page, "Add 2 rows")
    expect(page.locator(".entered li")).to_have_count(3)
    page.get_by_text("against the real code").click()
    page.get_by_label("The real code").fill("4561")
    press(page, "Check the scores")
    expect(page.locator("#verdict")).to_contain_text("Row 3, 4610, scores 1 bull, 2 cows")
    file.write_bytes(b"\n" * 70_000)
    page.get_by_label("CSV file").set_input_files(file)
    expect(page.locator("#paste")).to_contain_text("64 KB")


def test_it_opens_on_my_rules_and_keeps_the_rows_of_others(device):
    page = device("/solve?mode=classic&length=3")
    add_row(page, "123", "1b0c")
    tab = page.context.new_page()
    tab.goto("/solve")
    add_row(tab, "456", "0b1c")
    expect(entered(page)).to_have_text(["123", "456"])
    page.close()
    tab.request.post("/internal/resume", data={"rules": {"mode": "colours"}})
    tab.goto("/solve")
    expect(tab.get_by_label("Mode")).to_have_value("colours")
    expect(tab.get_by_label("Mode")).to_be_in_viewport()
    press(tab, "Back to your 2 rows in Classic, easy")
    expect(entered(tab)).to_have_text(["123", "456"])
    tab.reload()
    expect(entered(tab)).to_have_text(["123", "456"])


def test_a_riddle_switches_the_rules_and_a_longer_copy_doubles_nothing(device):
    page = device("/solve")
    expect(page.locator(".suggestion")).to_be_visible()
    riddle = "Open the lock\n571 - One number is correct and well placed\n902 - Nothing is correct"
    paste(page, riddle)
    press(page, "Switch to Numbers, easy")
    expect(page.get_by_role("dialog")).to_contain_text("Passed over line 1, which holds no row.")
    press(page, "Add 2 rows")
    expect(status(page)).to_have_text("Added 2 rows.")
    paste(page, f"{riddle}\n345 0b1c")
    press(page, "Add 1 row")
    expect(entered(page)).to_have_text(["571", "902", "345"])
    paste(page, "345 0b1c\n678 1b1c")
    press(page, "Add 1 row")
    expect(entered(page)).to_have_text(["571", "902", "345", "678"])


def test_pasted_rows_are_shown_first_and_may_replace_a_row_or_the_game(device):
    page = device("/solve")
    expect(page.locator(".suggestion")).to_be_visible()
    paste(page, "1234 0b0c\n5678 2b0c")
    expect(page.locator(".read li")).to_contain_text(["0 bulls, 0 cows", "2 bulls, 0 cows"])
    press(page, "Change the text")
    expect(page.locator("#paste textarea")).to_be_focused()
    expect(entered(page)).to_have_count(0)
    press(page, "Read these rows")
    press(page, "Add 2 rows")
    paste(page, "1234 0b0c\n5678 1b1c")
    press(page, "Replace row 2")
    expect(page.locator(".entered li")).to_contain_text(["0 bulls, 0 cows", "1 bull, 1 cow"])
    add_row(page, "5906", "win")
    expect(page.locator("#advice h2")).to_have_text("Solved")
    paste(page, "1234 1b1c\n4567 0b1c")
    press(page, "Cancel")
    expect(entered(page)).to_have_count(3)
    press(page, "Read these rows")
    press(page, "Start again with these")
    expect(entered(page)).to_have_text(["1234", "4567"])
    press(page, "Undo")
    expect(entered(page)).to_have_text(["1234", "5678", "5906"])


def test_nothing_that_was_typed_or_chosen_is_lost(device):
    page = device("/solve")
    expect(page.locator(".suggestion")).to_be_visible()
    page.get_by_text("against the real code").click()
    page.get_by_label("The real code").fill("4561")
    press(page, "Check the scores")
    expect(page.locator("#check")).to_contain_text("no rows to check")

    score = page.get_by_label("Score", exact=True)
    for typed, tapped in (("1 2", "1b1c"), ("2", "2b1c"), ("2 bulls, 3 cows", "2b1c")):
        score.fill(typed)
        page.get_by_role("group", name="Cows").get_by_text("1").click()
        expect(score).to_have_value(tapped)

    held = []
    page.route("**/internal/rules?*level=medium", lambda route: held.append(route))
    page.get_by_label("Mode").select_option("classic")
    page.get_by_label("Level").select_option("hard")
    expect(page.locator(".suggestion .peg")).to_have_count(5)
    with page.expect_request_finished():
        held[0].continue_()
    add_row(page, "12345", "0b1c")
    expect(page.get_by_label("Level")).to_have_value("hard")

    page.get_by_label("Level").select_option("custom")
    page.get_by_label("Length").fill("4.5")
    page.keyboard.press("Enter")
    expect(page.locator("#rules .problem")).to_contain_text("whole number")
    expect(entered(page)).to_have_text(["12345"])


def test_the_korean_game_is_typed_with_an_input_method_and_keeps_its_own_rows(device):
    page = device("/solve?length=3&zero=false")
    expect(page.locator("#advice")).to_contain_text("504 codes")
    page.locator("#entry [name=guess]").fill("１２３")
    page.locator("#entry [name=score]").fill("1스트라이크 1")
    composer = page.context.new_cdp_session(page)
    composer.send("Input.imeSetComposition", {"text": "볼", "selectionStart": 1, "selectionEnd": 1})
    page.keyboard.press("Enter")
    composer.send("Input.insertText", {"text": "볼"})
    expect(page.locator(".entered li")).to_have_count(0)
    page.keyboard.press("Enter")
    expect(status(page)).to_contain_text("Row 1: 123 scored 1 bull, 1 cow")
    page.reload()
    expect(entered(page)).to_have_text(["123"])
    page.goto("/solve?length=3&symbols=9")
    expect(page.locator("#other-lists")).to_contain_text("1 row in Number baseball")
    expect(entered(page)).to_have_count(0)
    press(page, "Back to your 1 row in Number baseball")
    page.locator("#entry [name=guess]").fill("450")
    page.locator("#entry [name=score]").fill("낫싱")
    press(page, "Add the row")
    press(page, "Switch to Numbers, easy")
    expect(entered(page)).to_have_text(["450"])
