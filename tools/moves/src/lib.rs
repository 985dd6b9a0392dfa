//! Follows a search's moves, and finds the first wrong one.

pub mod give_up;
