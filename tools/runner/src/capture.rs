//! Keeps the two ends of a stream of any length.

const KEPT_AT_EACH_END: usize = 64 << 10;

#[derive(Default)]
pub struct Capture {
    kept: Vec<u8>,
    has_a_gap: bool,
}

impl Capture {
    pub fn add(&mut self, bytes: &[u8]) {
        self.kept.extend_from_slice(bytes);
        // Cutting only now and then keeps a flood of small writes cheap.
        if self.kept.len() > 4 * KEPT_AT_EACH_END {
            let tail = self.kept.split_off(self.kept.len() - KEPT_AT_EACH_END);
            self.kept.truncate(KEPT_AT_EACH_END);
            self.kept.extend_from_slice(&tail);
            self.has_a_gap = true;
        }
    }

    pub fn into_text(mut self) -> String {
        if self.has_a_gap {
            self.kept.insert(KEPT_AT_EACH_END, b'\n');
        }
        String::from_utf8_lossy(&self.kept).into_owned()
    }
}
