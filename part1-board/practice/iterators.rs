//! Practice: an iterator can be walked only once.
//!
//! Neither function compiles. Run `cargo course check iterators`, and mend one error at a time.
//! Leave the tests as they are.

/// The number of guests on a seating plan, or `None` if the plan does not have two rows.
fn guests(plan: &str) -> Option<usize> {
    let rows = plan.lines();
    if rows.count() != 2 {
        return None;
    }
    let mut guests = 0;
    for row in rows {
        for mark in row.chars() {
            if mark != '-' {
                guests += 1;
            }
        }
    }
    Some(guests)
}

/// The number of the row's first free seat, counted from 0, or `None` if the row is full.
fn first_free_seat(row: &str) -> Option<usize> {
    for (seat, mark) in row.chars() {
        if mark == '-' {
            return Some(seat);
        }
    }
    None
}

#[test]
fn the_guests_of_both_rows_are_counted() {
    assert_eq!(guests("A-B\n--C"), Some(3));
}

#[test]
fn a_plan_needs_two_rows() {
    assert_eq!(guests("A-B"), None);
    assert_eq!(guests("A-B\n--C\n---"), None);
}

#[test]
fn the_first_free_seat_is_found() {
    assert_eq!(first_free_seat("AB-C-"), Some(2));
    assert_eq!(first_free_seat("ABC"), None);
}
