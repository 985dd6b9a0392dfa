//! The system calls that confined work may make. Landlock governs opening files; this takes away
//! the network, other processes, and changes to files that need no opening, such as `chmod`.

use std::collections::BTreeMap;

use anyhow::Result;
use libc::*;
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

use super::terms::Work;

/// What a test may do: compute, use threads, use files, and start the student's program.
#[rustfmt::skip]
const FOR_TESTS: &[c_long] = &[
    SYS_brk, SYS_mmap, SYS_mprotect, SYS_mremap, SYS_munmap, SYS_madvise,
    SYS_read, SYS_readv, SYS_pread64, SYS_write, SYS_writev, SYS_lseek, SYS_close, SYS_fcntl, SYS_ppoll,
    SYS_fstat, SYS_newfstatat, SYS_statx, SYS_faccessat, SYS_readlinkat, SYS_getcwd, SYS_getdents64,
    SYS_mkdirat, SYS_unlinkat, SYS_dup, SYS_dup3, SYS_pipe2, SYS_recvfrom,
    SYS_clone, SYS_execve, SYS_wait4, SYS_waitid, SYS_exit, SYS_exit_group,
    SYS_futex, SYS_set_robust_list, SYS_set_tid_address, SYS_rseq, SYS_sched_yield, SYS_sched_getaffinity,
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_sigaltstack, SYS_restart_syscall,
    SYS_clock_gettime, SYS_clock_nanosleep, SYS_nanosleep, SYS_getrandom,
    SYS_getpid, SYS_gettid, SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid,
];

/// Older twins of the above, which only x86-64 still has.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const OLDER_TWINS: &[c_long] = &[
    SYS_access, SYS_arch_prctl, SYS_dup2, SYS_lstat, SYS_mkdir, SYS_poll, SYS_readlink, SYS_stat, SYS_unlink,
];
#[cfg(not(target_arch = "x86_64"))]
const OLDER_TWINS: &[c_long] = &[];

/// The compiler runs none of the student's code, so it only loses the network.
const NOT_FOR_THE_COMPILER: &[c_long] = &[SYS_socket, SYS_connect, SYS_bind];

const TO_MOVE_AND_DELETE: &[c_long] = &[
    #[cfg(target_arch = "x86_64")]
    SYS_rename,
    SYS_renameat,
    SYS_renameat2,
    SYS_unlinkat,
];

type Rules = BTreeMap<i64, Vec<SeccompRule>>;

pub fn restrict(work: Work) -> Result<()> {
    // "No such call" makes the C library fall back on an older one, where it knows one.
    let refuse = SeccompAction::Errno(ENOSYS as u32);
    let (rules, otherwise, when_listed) = match work {
        Work::Compile => (
            unconditional(NOT_FOR_THE_COMPILER),
            SeccompAction::Allow,
            refuse,
        ),
        Work::Test => (rules_for_tests()?, refuse, SeccompAction::Allow),
    };
    apply(rules, otherwise, when_listed)
}

/// These calls then report success, and do nothing. `first_landlock.rs` says why.
pub fn only_pretend_to_move_and_delete() -> Result<()> {
    let succeed = SeccompAction::Errno(0);
    apply(
        unconditional(TO_MOVE_AND_DELETE),
        SeccompAction::Allow,
        succeed,
    )
}

fn apply(rules: Rules, otherwise: SeccompAction, when_listed: SeccompAction) -> Result<()> {
    let filter = SeccompFilter::new(
        rules,
        otherwise,
        when_listed,
        std::env::consts::ARCH.try_into()?,
    )?;
    Ok(seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?)
}

fn rules_for_tests() -> Result<Rules> {
    let mut rules = unconditional(&[FOR_TESTS, OLDER_TWINS].concat());
    let own_id = std::process::id();
    let is = |argument, value: u32| masked(argument, u32::MAX, value);
    let has_flags = |mask: c_int, value: c_int| masked(2, mask as u32, value as u32);
    let is_null = SeccompCondition::new(2, SeccompCmpArgLen::Qword, SeccompCmpOp::Eq, 0)?;
    let conditional = [
        // Signals go only to this process and its group.
        (SYS_kill, vec![is(0, own_id.wrapping_neg())?]),
        (SYS_tgkill, vec![is(0, own_id)?]),
        // Limits can be read, but not raised.
        (SYS_prlimit64, vec![SeccompRule::new(vec![is_null])?]),
        // Starting a program takes a pair of this type, which cannot reach any other socket.
        (SYS_socketpair, vec![masked(1, 0xf, SOCK_SEQPACKET as u32)?]),
        // Reading both of a program's pipes at once makes them non-blocking.
        (SYS_ioctl, vec![is(1, FIONBIO as u32)?]),
        // Before Linux 6.2, Landlock lets a file that is opened for reading be emptied.
        (
            SYS_openat,
            vec![
                has_flags(O_TRUNC, 0)?,
                has_flags(O_ACCMODE, O_WRONLY)?,
                has_flags(O_ACCMODE, O_RDWR)?,
            ],
        ),
    ];
    rules.extend(conditional);
    Ok(rules)
}

fn unconditional(calls: &[c_long]) -> Rules {
    calls.iter().map(|&call| (call, Vec::new())).collect()
}

fn masked(argument: u8, mask: u32, value: u32) -> Result<SeccompRule> {
    let comparison = SeccompCmpOp::MaskedEq(mask.into());
    let condition =
        SeccompCondition::new(argument, SeccompCmpArgLen::Dword, comparison, value.into())?;
    Ok(SeccompRule::new(vec![condition])?)
}
