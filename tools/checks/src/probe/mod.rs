//! The few ways in which a failure is measured. Each makes a fixed number of calls, so the same
//! code always gets the same sentence.

mod map;
mod near_miss;
mod shrink;

pub use map::{Aspect, Map, Verbs, traits_of_cell, traits_of_repeat};
pub use near_miss::{near_miss, off_by_one};
pub use shrink::{shrunk, with_fewest_digits};
