//! Practice: a trait of your own.
//!
//! 1. Write a trait `ForSale`, with the methods `name`, a `String`, and `price`, a `u32`.
//! 2. Implement it for both structs. A ticket costs 8, and popcorn 2 for each scoop.
//! 3. Write `receipt`, which takes anything that is for sale.
//!
//! Run `cargo course check traits`. The tests compile once all three are there.
//! Only a plain name can stand in a format's braces, so write `format!("{}", self.film)`.

struct Ticket {
    film: String,
}

struct Popcorn {
    scoops: u32,
}

// Write your code here.

#[test]
fn a_ticket_is_for_sale() {
    let film = String::from("Jaws");
    let ticket = Ticket { film };
    assert_eq!(ForSale::name(&ticket), "Jaws ticket");
    assert_eq!(ForSale::price(&ticket), 8);
}

#[test]
fn popcorn_is_for_sale() {
    let popcorn = Popcorn { scoops: 3 };
    assert_eq!(popcorn.name(), "popcorn");
    assert_eq!(popcorn.price(), 6);
}

#[test]
fn the_same_function_writes_both_receipts() {
    let film = String::from("Up");
    assert_eq!(receipt(&Ticket { film }), "Up ticket: 8");
    assert_eq!(receipt(&Popcorn { scoops: 1 }), "popcorn: 2");
}
