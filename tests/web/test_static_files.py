"""Scripts are sent small."""


def test_a_script_has_no_comments_and_is_not_sent_twice(visitor):
    player = visitor()
    first = player.get("/static/js/lib/api.js")
    assert "export class Refusal" in first.text
    assert "@param" not in first.text
    again = player.get("/static/js/lib/api.js", headers={"If-None-Match": first.headers["etag"]})
    assert again.status_code == 304
