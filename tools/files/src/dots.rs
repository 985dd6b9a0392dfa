//! Resolves `.` and `..` in a path with `/` between folders, without looking at the disk.

/// A `..` that would leave the root stays.
pub fn without_dots(path: &str) -> String {
    let mut names = Vec::new();
    for name in path.split('/') {
        match name {
            "." => {}
            ".." if names.last().is_some_and(|last| *last != "..") => drop(names.pop()),
            _ => names.push(name),
        }
    }
    names.join("/")
}
