//! Practice: iterator chains.
//!
//! Write each function without a `for`, and run `cargo course check chains`. A `Showing` cannot be
//! copied, so write `|showing|` here, with no `&`.

#[derive(Debug, PartialEq)]
struct Showing {
    title: String,
    hour: u32,
    free_seats: u32,
}

/// Whether no showing has a free seat.
fn is_sold_out(showings: &[Showing]) -> bool {
    todo!("look at each of {showings:?}")
}

/// The hours at which a group of this size can see the film.
fn hours_for(showings: &[Showing], title: &str, group: u32) -> Vec<u32> {
    todo!("find {group} seats for {title} in {showings:?}")
}

/// The free seats of the showings from 18:00 on. Look up `Iterator::sum`.
fn free_in_the_evening(showings: &[Showing]) -> u32 {
    todo!("add up some of {showings:?}")
}

/// A numbered line for each showing.
fn listings(showings: &[Showing]) -> Vec<String> {
    todo!("list {showings:?}")
}

#[test]
fn a_cinema_with_any_free_seat_is_not_sold_out() {
    assert!(is_sold_out(&[showing("Up", 14, 0), showing("Up", 17, 0)]));
    assert!(!is_sold_out(&today()));
}

#[test]
fn a_group_needs_enough_seats_at_the_right_film() {
    assert_eq!(hours_for(&today(), "Jaws", 2), [14, 21]);
    assert_eq!(hours_for(&today(), "Jaws", 3), [14]);
}

#[test]
fn the_evening_starts_at_18() {
    assert_eq!(free_in_the_evening(&today()), 9);
}

#[test]
fn the_listings_are_numbered_from_1() {
    let lines = ["1. Jaws", "2. Up", "3. Alien", "4. Jaws"];
    assert_eq!(listings(&today()), lines);
}

fn today() -> Vec<Showing> {
    vec![
        showing("Jaws", 14, 30),
        showing("Up", 17, 0),
        showing("Alien", 18, 7),
        showing("Jaws", 21, 2),
    ]
}

fn showing(title: &str, hour: u32, free_seats: u32) -> Showing {
    Showing {
        title: String::from(title),
        hour,
        free_seats,
    }
}
