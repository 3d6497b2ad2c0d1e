"""The pocket edition on a host with odd ways, and its offer of a new version."""

import pytest

from bullscows.web.pocket.folder import save_site
from tests.hosting import Meddling, files, hosting, publish, renamed

pytestmark = pytest.mark.wide


def test_it_installs_from_a_meddling_host_and_updates_with_one_press(device, tmp_path):
    with hosting(tmp_path, Meddling) as host:
        save_site(host.folder, files(False))
        player = device(f"{host.url}progress")
        run = player.driver.execute_script
        player.until(lambda: run("return !!navigator.serviceWorker.controller"), "the worker")
        player.open(f"{host.url}?daily=numbers&day=2026-03-01")
        player.play("0123")
        publish(host, renamed(files(False), "0123456789ab"))
        run("navigator.serviceWorker.ready.then(registration => registration.update())")
        player.find("button", "Update")
    player.press("Update")
    player.until(lambda: player.count("script[src*='0123456789ab']"), "the new version")
    player.sees("Row 1: 0 1 2 3.")
