"""Finding Chromium. Run as a module, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

# The headless shell opens a page in a fraction of the time.
NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
)


def find(playwright):
    """The path in $CHROMIUM, or of a Chromium on PATH, or of Playwright's own; else None."""
    named = (os.environ.get("CHROMIUM"), *map(shutil.which, NAMES))
    paths = (*named, playwright.chromium.executable_path)
    return next((path for path in paths if path and Path(path).exists()), None)


def launch(playwright, *arguments):
    path = find(playwright)
    assert path, "There is no Chromium here. `python run.py test` installs one."
    return playwright.chromium.launch(executable_path=path, args=arguments)


def install():
    debian = Path("/etc/os-release").exists() and "ID=debian" in (
        Path("/etc/os-release").read_text(encoding="utf-8").split()
    )
    if debian and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        subprocess.run(["apt-get", "install", "-y", "-qq", NAMES[0]], check=True)
    else:
        playwright = [sys.executable, "-m", "playwright"]
        subprocess.run([*playwright, "install", "--with-deps", "chromium"], check=True)


if __name__ == "__main__":
    with sync_playwright() as driver:
        found = find(driver)
    if not found:
        print("Installing Chromium for the tests.")
        try:
            install()
        except subprocess.CalledProcessError:
            sys.exit("Install Chromium or Chrome yourself, or set CHROMIUM to its path.")
