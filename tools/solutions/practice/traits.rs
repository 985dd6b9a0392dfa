//! An answer to `part2-rules/practice/traits.rs`.

struct Ticket {
    film: String,
}

struct Popcorn {
    scoops: u32,
}

trait ForSale {
    fn name(&self) -> String;
    fn price(&self) -> u32;
}

impl ForSale for Ticket {
    fn name(&self) -> String {
        format!("{} ticket", self.film)
    }

    fn price(&self) -> u32 {
        8
    }
}

impl ForSale for Popcorn {
    fn name(&self) -> String {
        String::from("popcorn")
    }

    fn price(&self) -> u32 {
        2 * self.scoops
    }
}

fn receipt(item: &impl ForSale) -> String {
    format!("{}: {}", item.name(), item.price())
}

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
