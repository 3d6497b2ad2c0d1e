"""A bare HTTP client for loopback, light enough to leave the cores to the server."""

import asyncio
import json
import time
from collections.abc import AsyncIterator
from statistics import quantiles
from typing import Any

from bullscows.play.players import new_token


class Player:
    def __init__(self, port: int, token: str | None = None, address: str = "127.0.0.1") -> None:
        self.port = port
        self.address = address  # As a proxy would give it.
        self.token = token or new_token()
        self.connection: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def ask(self, method: str, path: str, **body: object) -> Any:
        """The JSON of the answer. Raises if it is not a success."""
        text = json.dumps(body) if method != "GET" else ""
        status, content = await self.send(self.head(method, path, len(text)) + text.encode())
        if status >= 300:
            raise RuntimeError(f"{method} {path}: {status} {content!r}")
        return json.loads(content) if content else None

    async def send(self, request: bytes) -> tuple[int, bytes]:
        self.connection = self.connection or await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self.connection
        writer.write(request)
        head = (await reader.readuntil(b"\r\n\r\n")).decode().lower()
        length = head.partition("content-length: ")[2].partition("\r")[0]
        return int(head[9:12]), await reader.readexactly(int(length or 0))

    async def timed(self, times: list[float], method: str, path: str, **body: object) -> Any:
        start = time.perf_counter()
        answer = await self.ask(method, path, **body)
        times.append(time.perf_counter() - start)
        return answer

    async def events(self, path: str) -> AsyncIterator[Any]:
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port, limit=2**20)
        writer.write(self.head("GET", f"{path}/events"))
        async for line in reader:
            if line.startswith(b"data:"):
                yield json.loads(line[5:])

    def head(self, method: str, path: str, length: int = 0) -> bytes:
        return (
            f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nCookie: bullscows={self.token}\r\n"
            f"X-Forwarded-For: {self.address}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {length}\r\n\r\n"
        ).encode()


def milliseconds(times: list[float], percentile: int) -> str:
    return f"{1000 * quantiles(times, n=100, method='inclusive')[percentile - 1]:.0f} ms"
