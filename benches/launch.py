"""Runs a command, and prints its exit status, seconds, CPU seconds and peak memory in bytes.

A process inherits its parent's peak memory, so the parent is this small script and not the benchmark.
"""

import os
import sys
import time

quiet = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
started = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawnp(sys.argv[1], sys.argv[1:], os.environ, file_actions=quiet), 0)
seconds = time.perf_counter() - started
peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
print(os.waitstatus_to_exitcode(status), seconds, usage.ru_utime + usage.ru_stime, peak)
