"""Compiles the kernel for the parent process, and writes the machine code to standard output."""

import os
import sys
from threading import Thread

from bullscows.solver.kernel import machine_code


def _end_with_parent() -> None:
    """The parent writes nothing, so the read returns only when it has gone, however it went."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


if __name__ == "__main__":
    Thread(target=_end_with_parent, daemon=True).start()
    sys.stdout.buffer.write(machine_code.compile_all())
    sys.stdout.buffer.flush()
    os._exit(0)  # The parent reads to the end, and need not wait for Python to tidy up.
