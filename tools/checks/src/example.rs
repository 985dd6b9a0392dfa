//! The boards that the examples draw.

use sudoku_grid::Grid;
use sudoku_runner::{About, Call, ask};

/// The grid that an example draws, noted for its failure to show. Only digits and dots count, and
/// the rows that are not drawn are empty.
///
/// # Panics
/// If there are more than 81 cells.
pub fn grid_in(picture: &str) -> Grid {
    let cells = picture.replace(|c| !matches!(c, '1'..='9' | '.'), "");
    let grid = format!("{cells:.<81}").parse();
    let grid = grid.expect("a board has 81 cells");
    ask(Call::Example, "The example", About::Board(&grid));
    grid
}
