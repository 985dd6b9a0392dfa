//! An answer to `part2-rules/practice/enums.rs`.

#[derive(Debug, PartialEq)]
enum Ticket {
    Adult,
    Child(u32),
    Group { adults: u32, children: u32 },
}

/// The ticket for one guest. Anyone under 16 is a child.
fn ticket_for(age: u32) -> Ticket {
    if age < 16 {
        return Ticket::Child(age);
    }
    Ticket::Adult
}

fn price(ticket: Ticket) -> u32 {
    match ticket {
        Ticket::Adult => 8,
        Ticket::Child(age) => {
            if age < 3 {
                return 0;
            }
            5
        }
        Ticket::Group { adults, children } => 6 * adults + 4 * children,
    }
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
