//! How a process gives up its rights on Linux.

use std::fs;
use std::os::unix::fs::lchown;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreatedAttr,
    RulesetStatus, path_beneath_rules,
};
use rustix::process::{
    Resource, Rlimit, Signal, getrlimit, set_parent_process_death_signal, setrlimit,
};
use rustix::thread::{Gid, Uid, set_thread_gid, set_thread_groups, set_thread_uid};
use sudoku_runner::TEST_LIMITS;

use super::terms::{Confinement, Isolation, Work};
use super::{first_landlock, syscalls};

/// The newest set of file rights that this code knows. An older kernel enforces those it has.
const FILE_RIGHTS: ABI = ABI::V5;
const NOBODY: u32 = 65534;

pub fn enter(confinement: &Confinement) -> Result<()> {
    let Confinement {
        isolation,
        work,
        scratch,
        command,
        ..
    } = confinement;
    set_limits(*work)?;
    match isolation {
        Isolation::Landlock => restrict_files(confinement)?,
        Isolation::Nobody => become_nobody(scratch).context("only root can become another user")?,
        Isolation::None => {}
    }
    // A change of user clears this signal, so it is set afterwards.
    set_parent_process_death_signal(Some(Signal::KILL))?;
    if confinement.first_landlock && first_landlock::builds_a_library(command) {
        syscalls::only_pretend_to_move_and_delete().context("seccomp is not available")?;
    }
    if *isolation != Isolation::None {
        syscalls::restrict(*work).context("seccomp is not available")?;
    }
    let error = Command::new(&command[0]).args(&command[1..]).exec();
    Err(error).with_context(|| format!("cannot start {:?}", command[0]))
}

pub fn landlock_can_move_files() -> bool {
    Ruleset::default()
        .set_compatibility(CompatLevel::HardRequirement)
        .handle_access(AccessFs::Refer)
        .is_ok()
}

/// The runner enforces tighter limits, but only looks now and then. The kernel holds these always.
fn set_limits(work: Work) -> Result<()> {
    let (memory, file_size) = match work {
        Work::Compile => (4 << 30, 256 << 20),
        Work::Test => (2 * TEST_LIMITS.memory_bytes, 2 * TEST_LIMITS.disk_bytes),
    };
    let limits = [
        (Resource::Data, memory),
        (Resource::Fsize, file_size),
        (Resource::Cpu, 120),
        (Resource::Nofile, 256),
        (Resource::Core, 0),
    ];
    for (resource, limit) in limits {
        let limit = Some(getrlimit(resource).maximum.unwrap_or(u64::MAX).min(limit));
        setrlimit(
            resource,
            Rlimit {
                current: limit,
                maximum: limit,
            },
        )?;
    }
    Ok(())
}

fn restrict_files(confinement: &Confinement) -> Result<()> {
    let rights = if confinement.first_landlock {
        ABI::V1
    } else {
        FILE_RIGHTS
    };
    let everything = AccessFs::from_all(rights);
    let in_scratch = AccessFs::from_write(rights) | AccessFs::ReadFile | AccessFs::ReadDir;
    let in_scratch = in_scratch & !(AccessFs::MakeChar | AccessFs::MakeBlock);
    let status = Ruleset::default()
        .handle_access(everything)?
        .create()?
        .add_rules(path_beneath_rules(
            &confinement.read,
            AccessFs::from_read(rights),
        ))?
        .add_rules(path_beneath_rules([&confinement.scratch], in_scratch))?
        .add_rules(path_beneath_rules(
            ["/dev/null"],
            AccessFs::ReadFile | AccessFs::WriteFile,
        ))?
        .add_rules(path_beneath_rules(["/dev/urandom"], AccessFs::ReadFile))?
        .restrict_self()?;
    ensure!(
        status.ruleset != RulesetStatus::NotEnforced,
        "this kernel has no Landlock (Linux 5.13 or newer)"
    );
    Ok(())
}

/// This process has one thread, so to change the thread's user is to change its own.
fn become_nobody(scratch: &Path) -> Result<()> {
    lchown(scratch, Some(NOBODY), Some(NOBODY))?;
    for entry in fs::read_dir(scratch)? {
        lchown(entry?.path(), Some(NOBODY), Some(NOBODY))?;
    }
    set_thread_groups(&[])?;
    set_thread_gid(Gid::from_raw(NOBODY))?;
    set_thread_uid(Uid::from_raw(NOBODY))?;
    Ok(())
}
