//! Practice: a first recursion.
//!
//! List every string of 0s and 1s that has a given length. Each call adds one character, and
//! leaves the rest to the calls below it:
//!
//! ```text
//!                 ""
//!         "0"             "1"
//!     "00"   "01"     "10"   "11"
//! ```
//!
//! Write `extend`, and run `cargo course check binary`.

/// Every string of `length` binary digits, in counting order.
fn binary_strings(length: usize) -> Vec<String> {
    let mut found = Vec::new();
    extend(String::new(), length, &mut found);
    found
}

/// Adds to `found` every string that is `start` followed by `missing` more binary digits.
///
/// `format!("{start}0")` makes a new string that is `start` with a 0 on its end.
fn extend(start: String, missing: usize, found: &mut Vec<String>) {
    let _ = (start, missing, found); // Delete this line and the next.
    todo!("record the string if nothing is missing, and otherwise try both digits")
}

#[test]
fn length_0_has_only_the_empty_string() {
    assert_eq!(binary_strings(0), [""]);
}

#[test]
fn length_1_has_two_strings() {
    assert_eq!(binary_strings(1), ["0", "1"]);
}

#[test]
fn length_3_has_eight_strings() {
    assert_eq!(
        binary_strings(3),
        ["000", "001", "010", "011", "100", "101", "110", "111"]
    );
}
