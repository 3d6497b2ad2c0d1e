"""What a browser says that it is, in words that its owner would know.

Other devices read a name, so it is stored in English, and `in_words` puts it into their language.
"""

from itertools import product

from bullscows.text.messages import ENGLISH, Message, speaking

# In order, since each browser also claims to be those after it.
_BROWSERS = {
    "Edg": "Edge",
    "OPR/": "Opera",
    "SamsungBrowser": "Samsung Internet",
    "Firefox": "Firefox",
    "FxiOS": "Firefox",
    "Chrome": "Chrome",
    "CriOS": "Chrome",
    "Safari": "Safari",
}
_SYSTEMS = {
    "iPhone": Message("{browser} on an iPhone"),
    "iPad": Message("{browser} on an iPad"),
    "Android": Message("{browser} on Android"),
    "CrOS": Message("{browser} on a Chromebook"),
    "Windows": Message("{browser} on Windows"),
    "Macintosh": Message("{browser} on a Mac or iPad"),  # An iPad's Safari says that it is a Mac's.
    "Linux": Message("{browser} on Linux"),
}
_ANY_BROWSER = Message("A browser", context="in the place of a browser's name")
_WITH_TERMINAL = Message("{device}, with its terminal")


def device_name(user_agent: str, has_terminal: bool = False) -> str:
    """As in "Firefox on Android". None of the browser's own text is in it."""
    browser = next((name for mark, name in _BROWSERS.items() if mark in user_agent), None)
    system = next((name for mark, name in _SYSTEMS.items() if mark in user_agent), None)
    with speaking(ENGLISH):
        return _name(browser, system, has_terminal)


def in_words(name: str) -> str:
    return _name(*_PARTS[name]) if name in _PARTS else name


def _name(browser: str | None, system: Message | None, has_terminal: bool) -> str:
    browser = browser or _ANY_BROWSER()
    device = system(browser=browser) if system else browser
    return _WITH_TERMINAL(device=device) if has_terminal else device


with speaking(ENGLISH):
    _PARTS = {
        _name(*parts): parts
        for parts in product([*_BROWSERS.values(), None], [*_SYSTEMS.values(), None], [False, True])
    }
