"""How much the server takes, and how it is shared out.

Each limit on an address is above what a school behind one does, and leaves room for others.
"""

import asyncio
from collections import Counter, deque
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from functools import lru_cache
from ipaddress import IPv6Address, IPv6Network
from sys import maxsize
from typing import NamedTuple
from weakref import WeakValueDictionary

from bullscows.game.errors import OverLimit, Unavailable
from bullscows.play.backend import current_address
from bullscows.text.messages import Message, t

HangUp = Callable[[], None]


class Rate(NamedTuple):
    most: int
    seconds: int


class AtOnce(NamedTuple):
    in_all: int
    each_address: int
    each_player: int


class Limits(NamedTuple):
    head_bytes: int = 32_768
    body_bytes: int = 200_000
    # The longest wait for a client, and the least of a body that must come in each such time.
    patience_seconds: float = 30
    least_bytes: int = 150_000
    connections: int = 6_000
    requests: AtOnce = AtOnce(6_000, 3_000, 200)
    bytes_in_transit: AtOnce = AtOnce(200_000_000, 100_000_000, 70_000_000)
    # Past these two a request is not refused, but waits its turn.
    turns: AtOnce = AtOnce(32, 8, 2)
    long_turns: AtOnce = AtOnce(3, 2, 1)
    requests_each_player: Rate = Rate(2_000, 10)
    requests_each_address: Rate = Rate(40_000, 60)
    wrong_codes_each_player: Rate = Rate(10, 60)
    wrong_codes_each_address: Rate = Rate(400, 60)
    streams: AtOnce = AtOnce(3_000, 1_500, 8)
    hints: AtOnce = AtOnce(500, 250, 4)
    reviews: AtOnce = AtOnce(500, 250, 4)
    moves: AtOnce = AtOnce(80, 40, 4)


@lru_cache(maxsize=1024)
def network_of(host: str) -> str:
    """What counts as one address. Under IPv6, one computer can take any of 2**64."""
    try:
        address = IPv6Address(host)
    except ValueError:
        return host
    if address.ipv4_mapped or address.is_loopback:
        return str(address.ipv4_mapped or address)
    return str(IPv6Network((int(address), 64), strict=False))


class Allowance:
    """Counts what each visitor does, and forgets all of it when the period ends."""

    def __init__(self, rate: Rate, clock: Callable[[], float], refusal: Message) -> None:
        self._rate = rate
        self._clock = clock
        self._refusal = refusal
        self._used: Counter[str] = Counter()
        self._since = clock()

    def spend(self, who: str) -> None:
        """Raises OverLimit if they have none left."""
        if abs(self._clock() - self._since) >= self._rate.seconds:
            self._used.clear()
            self._since = self._clock()
        if self._used[who] >= self._rate.most:
            raise OverLimit("too_fast", self._refusal())
        self._used[who] += 1

    def refund(self, who: str) -> None:
        self._used[who] = max(self._used[who] - 1, 0)


class InProgress:
    """Counts what is going on at once, such as imports, and refuses more."""

    def __init__(self, most: AtOnce) -> None:
        self._most = most
        self._held: Counter[tuple[str, str]] = Counter()

    @contextmanager
    def take(self, player: str, amount: int = 1) -> Iterator[None]:
        holders = [("all", ""), ("address", current_address.get()), ("player", player)]
        in_all, by_address, by_player = (self._held[holder] + amount for holder in holders)
        if by_player > self._most.each_player:
            message = t("You have too much going on at once. Wait, or close a tab.")
            raise OverLimit("too_many_at_once", message)
        if by_address > self._most.each_address:
            message = t("Your network has too much going on at once. Try again soon.")
            raise OverLimit("too_many_at_once", message)
        if in_all > self._most.in_all:
            message = t("The server is busy. Try again in a moment.")
            raise Unavailable("busy", message)
        for holder in holders:
            self._held[holder] += amount
        try:
            yield
        finally:
            for holder in holders:
                self._held[holder] -= amount
                if not self._held[holder]:
                    del self._held[holder]


class Turns:
    """A line in which nobody waits behind more than a few of one player's, or one address's."""

    def __init__(self, most: AtOnce) -> None:
        self._most = most
        self._in_all = asyncio.Semaphore(most.in_all)
        self._addresses: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()
        self._players: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()

    @asynccontextmanager
    async def take(self, player: str) -> AsyncIterator[None]:
        most, address = self._most, current_address.get()
        async with (
            self._players.setdefault(player, asyncio.Semaphore(most.each_player)),
            self._addresses.setdefault(address, asyncio.Semaphore(most.each_address)),
            self._in_all,
        ):
            yield


class Places:
    """For connections and streams, which can sit idle, and which a page opens again by itself.

    Nobody is refused, or one idle client could shut out the school whose address it shares.
    Instead the address that holds the most gives up its oldest.
    """

    def __init__(self, in_all: int, each_address: int) -> None:
        self._in_all, self._each_address = in_all, each_address
        self._held: dict[str, dict[HangUp, None]] = {}  # The oldest first.
        self._count = 0

    def take(self, address: str, hang_up: HangUp) -> None:
        """Taking it again makes it the newest."""
        self.leave(address, hang_up)
        self._held.setdefault(address, {})[hang_up] = None
        self._count += 1
        if self._count > self._in_all or len(self._held[address]) > self._each_address:
            fullest = max(self._held, key=lambda each: len(self._held[each]))
            oldest = next(iter(self._held[fullest]))
            self.leave(fullest, oldest)
            oldest()

    def leave(self, address: str, hang_up: HangUp) -> None:
        if hang_up in self._held.get(address, ()):
            del self._held[address][hang_up]
            self._count -= 1
            if not self._held[address]:
                del self._held[address]


class Streams:
    """The event streams that are open."""

    def __init__(self, most: AtOnce) -> None:
        self._places = Places(most.in_all, most.each_address)
        # Only a player's own limit refuses: two tabs would otherwise hang up on each other.
        self._players = InProgress(AtOnce(maxsize, maxsize, most.each_player))

    @contextmanager
    def take(self, player: str, hang_up: HangUp) -> Iterator[None]:
        address = current_address.get()
        with self._players.take(player):
            self._places.take(address, hang_up)
            try:
                yield
            finally:
                self._places.leave(address, hang_up)


class TeachersAddresses:
    """Where each room's teacher has lately been seen. It is kept in memory alone."""

    def __init__(self) -> None:
        self._seen: deque[tuple[str, str]] = deque(maxlen=5_000)

    def add(self, room: str, address: str) -> None:
        if not self.has(room, address):
            self._seen.append((room, address))

    def has(self, room: str, address: str) -> bool:
        return (room, address) in self._seen.copy()
