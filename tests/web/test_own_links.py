"""The host's browser has other cookies at the address that it gives to friends."""

import pytest

from bullscows.web.reach import Reach
from tests.serving import Visitor


@pytest.mark.parametrize("thing", ["duel", "challenge"])
def test_the_hosts_own_link_leads_back_to_the_hosts_address(served, monkeypatch, thing):
    def link_of(player):
        if thing == "duel":
            return f"/duel/{player.ok('POST', '/internal/duels', rules={}, opponent='link')['id']}"
        return f"/challenge/{player.ok('POST', '/internal/challenges', rules={}, secret='1234')}"

    shared = f"http://localhost:{served.reach.port}"
    monkeypatch.setattr(Reach, "shared_url", shared)
    with Visitor(served.url) as host, Visitor(shared) as host_elsewhere:
        path = link_of(host)
        answer = host_elsewhere.get(path, follow_redirects=False)
        assert answer.headers["location"] == served.url + path
        assert host.get(path, follow_redirects=False).status_code == 200
        assert (
            host_elsewhere.get(link_of(host_elsewhere), follow_redirects=False).status_code == 200
        )
