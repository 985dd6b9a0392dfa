//! The workspace that a submission is laid over.

use sudoku_course::course::Course;
use sudoku_course::given::Given;
use sudoku_files::Files;

pub struct Layout<'a> {
    pub course: &'a Course,
    pub starter: Files,
    pub given: Given,
}

impl Layout<'_> {
    pub fn new(course: &Course, starter: Files) -> Layout<'_> {
        Layout {
            given: Given::of(&starter, course),
            course,
            starter,
        }
    }
}
