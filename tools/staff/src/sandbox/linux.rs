//! How a process gives up its rights on Linux.

use std::fs;
use std::os::unix::fs::lchown;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetStatus,
    path_beneath_rules,
};
use rustix::process::{
    Resource, Rlimit, Signal, getrlimit, set_parent_process_death_signal, setrlimit,
};

use super::{Confinement, Isolation, Work, syscalls};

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
    set_parent_process_death_signal(Some(Signal::KILL))?;
    let mut next = Command::new(&command[0]);
    next.args(&command[1..]);
    match isolation {
        Isolation::Landlock => {
            restrict_files(confinement)?;
            syscalls::restrict(*work, false).context("seccomp is not available")?;
        }
        Isolation::Nobody => {
            give_to_nobody(scratch)?;
            next.uid(NOBODY).gid(NOBODY);
            syscalls::restrict(*work, true).context("seccomp is not available")?;
        }
        Isolation::None => {}
    }
    Err(next.exec()).with_context(|| format!("cannot start {:?}", command[0]))
}

/// The runner enforces tighter limits, but only looks now and then. The kernel holds these always.
fn set_limits(work: Work) -> Result<()> {
    let (memory, file_size) = match work {
        Work::Compile => (4 << 30, 256 << 20),
        Work::Test => (512 << 20, 32 << 20),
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
    let everything = AccessFs::from_all(FILE_RIGHTS);
    let in_scratch = AccessFs::from_write(FILE_RIGHTS) | AccessFs::ReadFile | AccessFs::ReadDir;
    let in_scratch = in_scratch & !(AccessFs::MakeChar | AccessFs::MakeBlock);
    let status = Ruleset::default()
        .handle_access(everything)?
        .create()?
        .add_rules(path_beneath_rules(
            &confinement.read,
            AccessFs::from_read(FILE_RIGHTS),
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

fn give_to_nobody(scratch: &Path) -> Result<()> {
    lchown(scratch, Some(NOBODY), Some(NOBODY)).context("only root can become another user")?;
    for entry in fs::read_dir(scratch)? {
        lchown(entry?.path(), Some(NOBODY), Some(NOBODY))?;
    }
    Ok(())
}
