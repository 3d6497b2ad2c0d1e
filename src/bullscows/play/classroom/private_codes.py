"""Private codes, such as return codes and teachers' keys, which the file must not give away.

A code is found by its digest, which is slow to make: never make one while the store is held.
To be shown again, it is sealed under a browser's token, which the file does not have.
"""

import hmac
from dataclasses import dataclass

from bullscows.play.backend import Backend
from bullscows.play.classroom import room_codes
from bullscows.store import digests

_SEAL_BYTES = 32


@dataclass(frozen=True)
class Code:
    text: str
    digest: str

    def sealed(self, token: str) -> bytes:
        return _masked(self.text.encode().ljust(_SEAL_BYTES, b"\0"), token, self.digest)


def hashed(backend: Backend, text: str) -> Code:
    return Code(text, digests.of_code(backend.store.identity.salt, text))


def new_return_code(backend: Backend) -> Code:
    return hashed(backend, room_codes.new_return_code(backend.random))


def new_teachers_key(backend: Backend) -> Code:
    return hashed(backend, room_codes.new_teachers_key(backend.random))


def unsealed(digest: str | None, sealed: bytes | None, token: str) -> Code | None:
    """None unless the code with this digest was sealed under this token."""
    if digest is None or sealed is None:
        return None
    text = _masked(sealed, token, digest)
    return Code(text.rstrip(b"\0").decode(), digest) if text.endswith(bytes(8)) else None


def _masked(data: bytes, token: str, digest: str) -> bytes:
    """Its own inverse. Each code has its own digest, so no mask covers two of them."""
    mask = hmac.digest(token.encode(), digest.encode(), "sha256")
    return bytes(one ^ other for one, other in zip(data, mask, strict=True))
