"""A bare HTTP client for loopback, light enough to leave the cores to the server."""

import asyncio
import json
import time
from collections.abc import AsyncIterator
from statistics import quantiles
from typing import Any

from bullscows.play.players import new_token


class Player:
    def __init__(self, port: int, token: str | None = None) -> None:
        self.port = port
        self.token = token or new_token()
        self.connection: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def ask(self, method: str, path: str, **body: object) -> Any:
        """The JSON of the answer. Raises if it is not a success."""
        self.connection = self.connection or await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self.connection
        writer.write(self._request(method, path, json.dumps(body) if method != "GET" else ""))
        head = (await reader.readuntil(b"\r\n\r\n")).decode().lower()
        length = head.partition("content-length: ")[2].partition("\r")[0]
        content = await reader.readexactly(int(length or 0))
        if not head.startswith("http/1.1 2"):
            raise RuntimeError(f"{method} {path}: {head[:12]} {content!r}")
        return json.loads(content) if content else None

    async def timed(self, times: list[float], method: str, path: str, **body: object) -> Any:
        start = time.perf_counter()
        answer = await self.ask(method, path, **body)
        times.append(time.perf_counter() - start)
        return answer

    async def events(self, path: str) -> AsyncIterator[Any]:
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port, limit=2**20)
        writer.write(self._request("GET", f"{path}/events", ""))
        async for line in reader:
            if line.startswith(b"data:"):
                yield json.loads(line[5:])

    def _request(self, method: str, path: str, body: str) -> bytes:
        return (
            f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nCookie: bullscows={self.token}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n{body}"
        ).encode()


def milliseconds(times: list[float], percentile: int) -> str:
    return f"{1000 * quantiles(times, n=100, method='inclusive')[percentile - 1]:.0f} ms"
