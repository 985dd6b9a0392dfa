//! Parses a student's code outside the sandbox.

use std::thread;

/// A solution takes a few KiB.
const MAX_BYTES: usize = 64 << 10;
/// The parser recurses, at worst once for each byte. The system gives only the part that is used.
const STACK_BYTES: usize = MAX_BYTES * (32 << 10);

/// Runs `parse` where no nesting in `text` can overflow the stack. `None` if the text is too long.
pub fn parsing<T: Send>(text: &str, parse: impl FnOnce() -> Option<T> + Send) -> Option<T> {
    if text.len() > MAX_BYTES {
        return None;
    }
    thread::scope(|scope| {
        let thread = thread::Builder::new().stack_size(STACK_BYTES);
        thread.spawn_scoped(scope, parse).ok()?.join().ok()?
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_deepest_nesting_does_not_end_the_grader() {
        let text = format!("const A: bool = {}true;", "!".repeat(MAX_BYTES - 30));
        assert!(parsing(&text, || syn::parse_file(&text).ok().map(drop)).is_some());
    }
}
