"""The system calls that a program may make. Everything else fails with "operation not permitted".

So it can start threads but no process, open no socket, send no signal, and make no link or folder.
"""

import errno
import os
import tempfile
from functools import cache

ALLOWED = """
    read write readv writev pread64 pwrite64 lseek close close_range dup dup2 dup3 pipe pipe2 sendfile
    fsync fdatasync ftruncate flock fadvise64 unlink unlinkat rename renameat renameat2 umask
    stat fstat lstat newfstatat statx statfs fstatfs access faccessat faccessat2
    getdents getdents64 readlink readlinkat getcwd chdir fchdir
    brk mmap munmap mremap mprotect madvise mincore msync membarrier
    futex futex_waitv set_robust_list set_tid_address rseq arch_prctl restart_syscall
    sched_yield sched_getaffinity sched_getparam sched_getscheduler getcpu getpriority
    rt_sigaction rt_sigprocmask rt_sigreturn rt_sigsuspend rt_sigtimedwait sigaltstack pause
    nanosleep clock_nanosleep clock_gettime clock_getres gettimeofday time times alarm setitimer getitimer
    poll ppoll select pselect6 epoll_create1 epoll_ctl epoll_wait epoll_pwait eventfd2
    getpid gettid getppid getuid geteuid getgid getegid getgroups getresuid getresgid getpgrp getpgid
    uname sysinfo getrusage getrlimit getrandom execve wait4 exit exit_group
"""
PRETENDED = ("bind", "listen")
"""These do nothing, and say that they worked."""
AF_UNIX, SOCK_STREAM, CLONE_THREAD = 1, 1, 0x10000
FCNTL_COMMANDS = (0, 1, 2, 3, 4, 5, 6, 7, 1030)  # not F_SETOWN, which would send signals
IOCTL_COMMANDS = (0x5401, 0x5413, 0x541B, 0x5421, 0x5450, 0x5451)  # is it a terminal; close on exec
PRCTL_OPTIONS = (15, 16, 50, 51, 63, 64)  # a thread's name; on ARM, the length of its vectors


@cache
def compile_filter(*, for_office: bool = False) -> bytes:
    """LibreOffice may also make folders. It insists on a socket, so it gets one that can reach nothing."""
    try:
        import pyseccomp
    except (ImportError, RuntimeError) as error:
        raise OSError("libseccomp is not installed") from error
    rules = pyseccomp.SyscallFilter(pyseccomp.ERRNO(errno.EPERM))

    def exists(call: str) -> bool:
        """Not every architecture has each."""
        return bool(pyseccomp.resolve_syscall(pyseccomp.Arch.NATIVE, call) >= 0)

    def allow(call: str, *conditions: object) -> None:
        if exists(call):
            rules.add_rule(pyseccomp.ALLOW, call, *conditions)

    def masked(argument: int, mask: int, value: int) -> object:
        return pyseccomp.Arg(argument, pyseccomp.MASKED_EQ, mask, value)

    for call in ALLOWED.split():
        allow(call)
    for call, argument, values in [
        ("fcntl", 1, FCNTL_COMMANDS),
        ("ioctl", 1, IOCTL_COMMANDS),
        ("prctl", 0, PRCTL_OPTIONS),
        ("prlimit64", 0, [0]),
    ]:
        for value in values:
            allow(call, masked(argument, 0xFFFFFFFF, value))
    # Older Landlock lets a read-only open truncate the file.
    for call, flags in [("open", 1), ("openat", 2)]:
        allow(call, masked(flags, os.O_TRUNC, 0))
        allow(call, masked(flags, os.O_ACCMODE, os.O_WRONLY))
        allow(call, masked(flags, os.O_ACCMODE, os.O_RDWR))
    allow("socketpair", masked(0, 0xFFFFFFFF, AF_UNIX))  # Java's file channels make one; it leads nowhere
    allow("clone", masked(0, CLONE_THREAD, CLONE_THREAD))
    if for_office:
        allow("socket", masked(0, 0xFFFFFFFF, AF_UNIX), masked(1, 0xF, SOCK_STREAM))
        for call in ("mkdir", "mkdirat", "rmdir"):
            allow(call)
        for call in filter(exists, PRETENDED):
            rules.add_rule(pyseccomp.ERRNO(0), call)
    else:  # Java insists on making a folder that is already there, and accepts only this answer.
        for call in filter(exists, ("mkdir", "mkdirat")):
            rules.add_rule(pyseccomp.ERRNO(errno.EEXIST), call)
    # A filter cannot see clone3's flags; told that it does not exist, the C library uses clone.
    rules.add_rule(pyseccomp.ERRNO(errno.ENOSYS), "clone3")

    with tempfile.TemporaryFile() as file:
        rules.export_bpf(file)
        file.seek(0)
        return file.read()
