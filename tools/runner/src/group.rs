//! A process together with everything that it starts: what they use, and how to end them.

use std::collections::HashSet;
use std::ffi::OsString;
use std::process::{Command, ExitStatus};
use std::time::Duration;

#[derive(Default)]
pub struct Usage {
    pub cpu: Duration,
    pub memory_bytes: u64,
    pub threads: usize,
    /// Whether any thread is running, or waiting only for a processor or a disk.
    pub awake: bool,
}

#[cfg(unix)]
pub fn lead_new_group(command: &mut Command) {
    std::os::unix::process::CommandExt::process_group(command, 0);
}

#[cfg(not(unix))]
pub fn lead_new_group(_: &mut Command) {}

#[cfg(unix)]
pub fn kill(leader: u32) {
    use rustix::process::{Pid, Signal, kill_process_group};
    if let Some(group) = i32::try_from(leader).ok().and_then(Pid::from_raw) {
        // It fails when the group has already ended.
        let _ = kill_process_group(group, Signal::KILL);
    }
}

#[cfg(not(unix))]
pub fn kill(leader: u32) {
    let _ = Command::new("taskkill")
        .args(["/F", "/T", "/PID", &leader.to_string()])
        .output();
}

/// Whether a process ended by a signal that it would not have sent itself.
#[cfg(unix)]
pub fn was_killed(status: ExitStatus) -> bool {
    use rustix::process::Signal;
    let signal = std::os::unix::process::ExitStatusExt::signal(&status);
    [Signal::KILL, Signal::TERM, Signal::INT]
        .iter()
        .any(|known| Some(known.as_raw()) == signal)
}

#[cfg(not(unix))]
pub fn was_killed(_: ExitStatus) -> bool {
    false
}

/// The processes that were found to be outside a group, so that they are read only once. Each is
/// known by its folder's inode as well as its id, since ids are used again.
pub type Outsiders = HashSet<(OsString, u64)>;

/// What a group uses now. Only Linux can tell.
#[cfg(target_os = "linux")]
pub fn usage(leader: u32, outsiders: &mut Outsiders) -> Option<Usage> {
    use std::os::unix::fs::DirEntryExt;
    // Positions in /proc/PID/stat, counted from the field after the name.
    const GROUP: usize = 2;
    const OWN_AND_CHILDRENS_TICKS: std::ops::Range<usize> = 11..15;
    const RESIDENT_PAGES: usize = 21;

    let mut usage = Usage::default();
    let mut ticks = 0;
    for process in std::fs::read_dir("/proc").ok()?.flatten() {
        let identity = (process.file_name(), process.ino());
        if outsiders.contains(&identity) {
            continue;
        }
        let Some(fields) = stat_fields(&process.path()) else {
            continue;
        };
        let number = |field: usize| {
            let text = fields.split(' ').nth(field);
            text.and_then(|text| text.parse().ok()).unwrap_or(0)
        };
        if number(GROUP) != u64::from(leader) {
            outsiders.insert(identity);
            continue;
        }
        ticks += OWN_AND_CHILDRENS_TICKS.map(number).sum::<u64>();
        usage.memory_bytes += number(RESIDENT_PAGES) * rustix::param::page_size() as u64;
        for thread in std::fs::read_dir(process.path().join("task"))
            .into_iter()
            .flatten()
            .flatten()
        {
            usage.awake |= stat_fields(&thread.path()).is_some_and(|it| it.starts_with(['R', 'D']));
            usage.threads += 1;
        }
    }
    usage.cpu = Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second());
    Some(usage)
}

#[cfg(not(target_os = "linux"))]
pub fn usage(_: u32, _: &mut Outsiders) -> Option<Usage> {
    None
}

/// The fields after the name.
#[cfg(target_os = "linux")]
fn stat_fields(process: &std::path::Path) -> Option<String> {
    use std::io::Read;
    let mut stat = [0; 2048];
    let mut file = std::fs::File::open(process.join("stat")).ok()?;
    let length = file.read(&mut stat).ok()?;
    // The name in brackets may hold any bytes.
    let stat = String::from_utf8_lossy(&stat[..length]);
    Some(stat.rsplit_once(") ")?.1.to_owned())
}
