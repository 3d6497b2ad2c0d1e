"""What the file keeps in the place of a token or a code. Neither can be worked out from it."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from hashlib import scrypt, sha256
from secrets import token_bytes


def of_token(token: str) -> str:
    """A token has 256 bits, so a quick hash is enough."""
    return sha256(token.encode()).hexdigest()


def of_code(salt: bytes, code: str) -> str:
    """A return code has 52 bits, so each try must cost something: 4 MB, and about 10 ms."""
    return scrypt(code.encode(), salt=salt, n=2**12, r=8, p=1, dklen=32).hex()


def lend_to_migrations(db: sqlite3.Connection) -> None:
    """Plain codes are hashed here, on every core, so that it is not done with the file locked."""
    salt = token_bytes(16)
    digest = cache(partial(of_code, salt))
    with ThreadPoolExecutor() as pool:
        list(pool.map(digest, _plain_codes(db)))
    db.create_function("sha256", 1, of_token)
    db.create_function("new_salt", 0, lambda: salt)
    db.create_function("code_digest", 1, digest)


def _plain_codes(db: sqlite3.Connection) -> list[str]:
    with db:
        db.execute("BEGIN")
        columns = [name for (name,) in db.execute("SELECT name FROM pragma_table_info('pupils')")]
        if "return_code" not in columns:
            return []
        query = "SELECT return_code FROM pupils UNION SELECT teachers_key FROM rooms"
        return [code for (code,) in db.execute(query) if code]
