//! XY-Wing: three cells with two candidates each.
//!
//! ```text
//! pivot {x, y} ---- wing {x, z}
//!     |                  :
//! wing {y, z} ....... not z
//! ```

use super::deduction::{Deduction, Effect, Marks};
use super::notes::{DIGITS, Notes};
use super::small_set::SmallSet;
use super::technique::Technique;
use crate::cells::{Cell, Cells};

/// A pivot that puts the same digit in one wing or the other, whichever candidate it takes.
pub fn xy_wing(notes: &Notes) -> Option<Deduction> {
    let (_, two_candidates) = notes.nearly_settled();
    two_candidates.iter().find_map(|pivot| {
        let candidates = notes.candidates(pivot);
        let (x, y) = (candidates.iter().next()?, candidates.iter().last()?);
        DIGITS.without(candidates).iter().find_map(|z| {
            let wings = two_candidates & pivot.peers() & notes.places(z);
            let y_wings = wings & notes.places(y);
            (wings & notes.places(x)).iter().find_map(|x_wing| {
                y_wings
                    .iter()
                    .find_map(|y_wing| attempt(notes, [pivot, x_wing, y_wing], [x, y, z]))
            })
        })
    })
}

fn attempt(notes: &Notes, cells: [Cell; 3], [x, y, z]: [usize; 3]) -> Option<Deduction> {
    let [pivot, x_wing, y_wing] = cells;
    let pattern = Cells::from_iter(cells);
    let sees_both = x_wing.peers() & y_wing.peers();
    Some(Deduction {
        technique: Technique::XyWing,
        effect: Effect::RuleOut(Marks::new(SmallSet::only(z), sees_both).among(notes)?),
        pattern,
        relies_on: Marks::missing_from(pattern, notes),
        reason: Box::new(move |_| {
            format!(
                "{pivot} is {x} or {y}. If it is {x}, then {x_wing} ({x} or {z}) is {z}. If it is {y}, \
                 then {y_wing} ({y} or {z}) is {z}. Either way, that {z} blocks any cell that shares \
                 a row, column or box with each of {x_wing} and {y_wing}"
            )
        }),
    })
}
