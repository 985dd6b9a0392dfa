//! Practice: an enum with data.
//!
//! Write an enum `Ticket` with these kinds, and then the two functions.
//!
//! ```text
//! kind     carries                        price
//! Adult    nothing                        8
//! Child    an age                         5, but 0 under the age of 3
//! Group    fields adults and children     6 for each adult, 4 for each child
//! ```
//!
//! Run `cargo course check enums`. `assert_eq!` needs the enum to derive `Debug` and `PartialEq`.

// Write the enum here.

/// The ticket for one guest. Anyone under 16 is a child.
fn ticket_for(age: u32) -> Ticket {
    todo!("return the ticket for the age {age}")
}

fn price(ticket: Ticket) -> u32 {
    todo!("return the price of {ticket:?}")
}

#[test]
fn a_guest_is_an_adult_from_16() {
    assert_eq!(ticket_for(15), Ticket::Child(15));
    assert_eq!(ticket_for(16), Ticket::Adult);
}

#[test]
fn a_guest_pays_by_age() {
    assert_eq!(price(Ticket::Child(2)), 0);
    assert_eq!(price(Ticket::Child(3)), 5);
    assert_eq!(price(Ticket::Adult), 8);
}

#[test]
fn groups_pay_less() {
    let family = Ticket::Group {
        adults: 2,
        children: 3,
    };
    assert_eq!(price(family), 24);
}
