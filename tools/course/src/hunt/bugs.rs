//! The planted bugs, as a student reads of them. Their code is in `tools/course/hunt`.

pub struct Bug {
    /// What the part's stand-in knows it by.
    pub id: &'static str,
    /// Shown once it is caught.
    pub name: &'static str,
    /// Shown while it is not.
    pub nudge: &'static str,
}

/// A part's bugs, in the order in which their nudges are given.
pub fn planted_in(part: &str) -> &'static [Bug] {
    match part {
        "part1" => PART1,
        "part2" => PART2,
        "part3" => PART3,
        _ => &[],
    }
}

const PART1: &[Bug] = &[
    Bug {
        id: "missing-file",
        name: "a missing file gives an empty board",
        nudge: "What should happen when the file is not there?",
    },
    Bug {
        id: "few-rows",
        name: "a text with too few rows is accepted",
        nudge: "What should happen when the text stops early?",
    },
    Bug {
        id: "extra-row",
        name: "a tenth row causes a panic",
        nudge: "What should happen when the text goes on for too long?",
    },
    Bug {
        id: "bad-character",
        name: "a bad character loads as an empty cell",
        nudge: "Try a row of the right length with a typing mistake in it.",
    },
    Bug {
        id: "swapped",
        name: "parsing swaps rows and columns",
        nudge: "Would your tests notice if a parsed digit landed in another cell?",
    },
    Bug {
        id: "last-cell",
        name: "parsing drops the last cell",
        nudge: "Loops tend to go wrong at their ends. Which cell is parsed last?",
    },
    Bug {
        id: "last-column",
        name: "printing leaves out the last column's digits",
        nudge: "Does every digit get printed, even at the edge? `format!(\"{board}\")` gives \
                you the text.",
    },
    Bug {
        id: "line-ends",
        name: "a text with Windows line ends is refused",
        nudge: "On Windows, a line ends with two characters, which a Rust text writes as \"\\r\\n\". Does such a text load?",
    },
    Bug {
        id: "line-number",
        name: "an error counts rows instead of lines",
        nudge: "Does an error say the right `line N` when a comment comes before the bad row?",
    },
    Bug {
        id: "unnamed-file",
        name: "the error for a bad file does not name the file",
        nudge: "When a file exists but holds no board, what must the error say?",
    },
];

const PART2: &[Bug] = &[
    Bug {
        id: "empty-repeats",
        name: "is_valid takes two empty cells for a repeat",
        nudge: "Does any of your tests expect an unfinished board to be valid?",
    },
    Bug {
        id: "first-row",
        name: "is_valid checks the first row and no other",
        nudge: "Try a repeat that breaks only the rule for rows, further down the board.",
    },
    Bug {
        id: "last-column",
        name: "is_valid skips the last column",
        nudge: "Loops tend to go wrong at their ends. Is every column checked?",
    },
    Bug {
        id: "diagonal-boxes",
        name: "is_valid checks only the three diagonal boxes",
        nudge: "Try a repeat that breaks only the rule for boxes. Does it matter which box?",
    },
    Bug {
        id: "neighbours",
        name: "is_valid compares only neighbouring cells",
        nudge: "Does `is_valid` see a repeat whose two cells are far apart?",
    },
    Bug {
        id: "nine-of-each",
        name: "is_solved accepts any board with nine of each digit",
        nudge: "Can a board have all the right digits, and still not be solved?",
    },
    Bug {
        id: "some-digit",
        name: "is_solved accepts a valid board once some digit occurs nine times",
        nudge: "What does `is_solved` say about a board that is very nearly finished?",
    },
    Bug {
        id: "own-cell",
        name: "can_place counts the cell itself",
        nudge: "Ask `can_place` about a cell that is not empty. Which digits may go there?",
    },
    Bug {
        id: "no-box",
        name: "can_place forgets the box",
        nudge: "`can_place` has three reasons to say no. Test each of them alone.",
    },
    Bug {
        id: "two-cells",
        name: "a conflict lists only its first two cells",
        nudge: "Which cells does a conflict list when a digit is there more than twice?",
    },
];

const PART3: &[Bug] = &[
    Bug {
        id: "last-column",
        name: "the last column is never filled",
        nudge: "Solve a puzzle with empty cells along its edges. Is the answer full?",
    },
    Bug {
        id: "givens-changed",
        name: "the solution does not keep the givens",
        nudge: "The answer is a solved board. But is it a solution of this puzzle?",
    },
    Bug {
        id: "full-board",
        name: "a full board counts as solved though it breaks the rules",
        nudge: "Is every full board a solution? Ask `search`, since `solve` checks the rules \
                itself.",
    },
    Bug {
        id: "givens-unchecked",
        name: "the givens are never checked",
        nudge: "What should `search` return for an unfinished puzzle that already breaks a \
                rule?",
    },
    Bug {
        id: "one-solution",
        name: "the search stops at one solution, whatever the limit",
        nudge: "Some puzzles have several solutions. Can you get more than one?",
    },
    Bug {
        id: "over-limit",
        name: "the search returns one solution more than the limit",
        nudge: "Ask for fewer solutions than the puzzle has. How many come back?",
    },
    Bug {
        id: "no-undo",
        name: "the search finds nothing once it has to backtrack",
        nudge: "Try a puzzle on which your solver has to take a digit back.",
    },
    Bug {
        id: "swapped-steps",
        name: "each Step has row and column swapped",
        nudge: "Collect the moves in a `Vec`. Do they name the right cells?",
    },
    Bug {
        id: "silent-undo",
        name: "undos are not reported",
        nudge: "Which moves should a search report when it has to take a digit back?",
    },
    Bug {
        id: "moves-on",
        name: "the search reaches the same position twice",
        nudge: "A search can be right and still repeat itself. Follow one that meets dead ends \
                with `Replay`, as docs/trace.md shows under \"In a test of your own\".",
    },
];
