"""Runs its arguments as a command, and prints its CPU seconds, peak KiB and exit status. The output goes to stderr.

Linux counts a parent's memory toward its child's peak, so the parent has to be this small process.
"""

import os
import sys

if __name__ == "__main__":
    pid = os.posix_spawnp(sys.argv[1], sys.argv[1:], os.environ, file_actions=[(os.POSIX_SPAWN_DUP2, 2, 1)])
    _, status, usage = os.wait4(pid, 0)
    print(usage.ru_utime + usage.ru_stime, usage.ru_maxrss, os.waitstatus_to_exitcode(status))
