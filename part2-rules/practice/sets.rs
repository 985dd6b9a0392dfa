//! Practice: sets and maps.
//!
//! A sale is a guest's initial and a number of tickets. Write the three functions, and run
//! `cargo course check sets`. A loop can take a pair apart: `for &(guest, tickets) in sales`.

use std::collections::{HashMap, HashSet};

/// Everyone who has bought a ticket.
fn guests(sales: &[(char, u32)]) -> HashSet<char> {
    todo!("return the guests of {sales:?}")
}

/// How many tickets each guest has bought in all.
fn tickets_by_guest(sales: &[(char, u32)]) -> HashMap<char, u32> {
    todo!("add up {sales:?}")
}

/// The guests with five tickets or more, in alphabetical order. Look up how to sort a `Vec`.
fn regulars(sales: &[(char, u32)]) -> Vec<char> {
    todo!("return the regulars of {sales:?}")
}

#[test]
fn a_guest_who_comes_back_is_still_one_guest() {
    let sales = [('A', 2), ('B', 1), ('A', 3)];
    assert_eq!(guests(&sales), HashSet::from(['A', 'B']));
}

#[test]
fn each_guests_tickets_are_added_up() {
    let totals = tickets_by_guest(&[('A', 2), ('B', 1), ('A', 3)]);
    assert_eq!(totals, HashMap::from([('A', 5), ('B', 1)]));
}

#[test]
fn the_regulars_are_in_alphabetical_order() {
    let sales = [
        ('H', 9),
        ('A', 2),
        ('G', 5),
        ('B', 4),
        ('F', 6),
        ('E', 7),
        ('A', 3),
        ('D', 8),
        ('C', 5),
    ];
    assert_eq!(regulars(&sales), ['A', 'C', 'D', 'E', 'F', 'G', 'H']);
}
