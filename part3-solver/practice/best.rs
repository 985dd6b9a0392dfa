//! Practice: keep the best so far.
//!
//! This function does not compile, because looking at `best` moves the list out of it. Run
//! `cargo course check best`, and mend it without a `clone`. Leave the tests as they are.

/// The longest of the queues at the tills, or `None` if there is no till. The first wins a tie.
fn longest(queues: Vec<Vec<char>>) -> Option<Vec<char>> {
    let mut best: Option<Vec<char>> = None;
    for queue in queues {
        let is_better = match best {
            Some(so_far) => queue.len() > so_far.len(),
            None => true,
        };
        if is_better {
            best = Some(queue);
        }
    }
    best
}

#[test]
fn the_longest_queue_is_found() {
    let queues = vec![vec!['A'], vec!['B', 'C', 'D'], vec!['E', 'F']];
    assert_eq!(longest(queues), Some(vec!['B', 'C', 'D']));
}

#[test]
fn the_first_queue_wins_a_tie() {
    assert_eq!(longest(vec![vec!['A'], vec!['B']]), Some(vec!['A']));
}

#[test]
fn an_empty_queue_is_not_the_same_as_no_queue() {
    assert_eq!(longest(vec![vec![]]), Some(vec![]));
    assert_eq!(longest(vec![]), None);
}
