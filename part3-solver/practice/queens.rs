//! Practice: a recursion that takes its choices back.
//!
//! Put one queen in each row of a chessboard, so that no two share a column or a diagonal. The
//! list `queens` holds the column of each queen so far, from the top row down:
//!
//! ```text
//!     . Q . .
//!     . . . Q      queens is [1, 3, 0, 2]
//!     Q . . .
//!     . . Q .
//! ```
//!
//! Write `fill`, and run `cargo course check queens`.

/// Adds queens until all `size` rows have one, and returns whether that worked.
///
/// It tries the columns from the left. If it fails, it leaves `queens` as it found it.
fn fill(queens: &mut Vec<usize>, size: usize) -> bool {
    let _ = (queens, size); // Delete this line and the next.
    todo!("try each safe column for the next queen, and take her back if the rest fails")
}

/// Whether a queen in the next row can stand in column `col`. This function is finished.
fn is_safe(queens: &[usize], col: usize) -> bool {
    // iter() walks a list without using it up, and `&other` copies each number out of it.
    for (row, &other) in queens.iter().enumerate() {
        let rows_apart = queens.len() - row;
        if other == col || other + rows_apart == col || col + rows_apart == other {
            return false;
        }
    }
    true
}

#[test]
fn a_queen_is_safe_off_the_columns_and_diagonals_of_the_others() {
    assert!(is_safe(&[1], 3));
    assert!(!is_safe(&[1], 1));
    assert!(!is_safe(&[1], 2));
}

#[test]
fn a_full_board_needs_no_more_queens() {
    let mut queens = vec![1, 3, 0, 2];
    assert!(fill(&mut queens, 4));
    assert_eq!(queens, [1, 3, 0, 2]);
}

#[test]
fn a_hopeless_start_is_left_as_it_was() {
    let mut queens = vec![0];
    assert!(!fill(&mut queens, 4));
    assert_eq!(queens, [0], "a call that fails must take its queens back");
}

#[test]
fn four_queens_fit() {
    let mut queens = Vec::new();
    assert!(fill(&mut queens, 4), "was each wrong queen taken back?");
    assert_eq!(queens, [1, 3, 0, 2]);
}
