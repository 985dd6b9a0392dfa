//! Practice: move, copy and borrow.
//!
//! Three of these functions do not compile. Run `cargo course check ownership`, and mend one error
//! at a time. Only one of the three needs a `clone`. Leave the tests as they are.

/// A poster for a film, and the number of letters in the film's title.
fn poster(title: String) -> (String, usize) {
    let text = in_capitals(title);
    (text, title.len())
}

fn in_capitals(title: String) -> String {
    title.to_uppercase()
}

/// The title of a film, and the title of its sequel.
fn with_sequel(title: String) -> (String, String) {
    let mut sequel = title;
    sequel.push_str(" 2");
    (title, sequel)
}

/// This one compiles, although it has the same shape as `with_sequel`. Why?
fn with_next_seat(seat: usize) -> (usize, usize) {
    let mut next = seat;
    next += 1;
    (seat, next)
}

/// The title as the listings show it when no seat is left.
fn sold_out(film: &str) -> String {
    let mut title = String::from(film);
    add_notice(&title);
    title
}

fn add_notice(title: &String) {
    title.push_str(" (sold out)");
}

#[test]
fn a_poster_is_in_capitals() {
    let (text, letters) = poster(String::from("Jaws"));
    assert_eq!(text, "JAWS");
    assert_eq!(letters, 4);
}

#[test]
fn a_sequel_leaves_the_first_title_alone() {
    let (first, sequel) = with_sequel(String::from("Jaws"));
    assert_eq!(first, "Jaws");
    assert_eq!(sequel, "Jaws 2");
}

#[test]
fn the_next_seat_leaves_the_first_alone() {
    assert_eq!(with_next_seat(4), (4, 5));
}

#[test]
fn the_notice_follows_the_title() {
    assert_eq!(sold_out("Jaws"), "Jaws (sold out)");
}
