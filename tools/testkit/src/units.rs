//! The smallest invalid boards: one digit, twice, in one unit.

use serde::{Deserialize, Serialize};
use sudoku_formats::Grid;

use crate::{StoredConflict, all_cells};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum UnitKind {
    Row,
    Column,
    Box,
}

impl UnitKind {
    pub const ALL: [UnitKind; 3] = [UnitKind::Row, UnitKind::Column, UnitKind::Box];

    /// For each cell in reading order, the number of its unit of this kind.
    fn map(self) -> &'static [u8; 81] {
        match self {
            UnitKind::Row => {
                b"000000000111111111222222222333333333444444444555555555666666666777777777888888888"
            }
            UnitKind::Column => {
                b"012345678012345678012345678012345678012345678012345678012345678012345678012345678"
            }
            UnitKind::Box => {
                b"000111222000111222000111222333444555333444555333444555666777888666777888666777888"
            }
        }
    }
}

/// A board with two digits on it, and the conflict between them.
pub struct Pair {
    pub board: Grid,
    pub conflict: StoredConflict,
}

/// A board for every two cells of every unit of a kind. Each unit meets every digit.
pub fn pairs(unit: UnitKind) -> Vec<Pair> {
    let mut pairs = Vec::new();
    for (index, label) in (b'0'..=b'8').enumerate() {
        let labelled = all_cells().zip(unit.map());
        let members: Vec<_> = labelled
            .filter(|&(_, &l)| l == label)
            .map(|(cell, _)| cell)
            .collect();
        for (position, &first) in members.iter().enumerate() {
            for &second in &members[position + 1..] {
                let digit = (pairs.len() % 9 + 1) as u8;
                let mut board = Grid::EMPTY;
                board.set(first.0, first.1, digit);
                board.set(second.0, second.1, digit);
                let cells = vec![first, second];
                let conflict = StoredConflict {
                    unit,
                    index,
                    digit,
                    cells,
                };
                pairs.push(Pair { board, conflict });
            }
        }
    }
    pairs
}
