//! The techniques, and the levels that they make up.

use std::fmt;

/// A way to make progress, from the easiest to the hardest. It displays as `naked single`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Technique {
    /// A cell has one candidate.
    NakedSingle,
    /// A digit has one place in a unit.
    HiddenSingle,
    /// A digit's places in one unit all lie in a second unit, so it goes nowhere else in that.
    LockedCandidates,
    /// Two cells of a unit have only two candidates between them.
    NakedPair,
    /// Two digits have only two places in a unit between them.
    HiddenPair,
    /// Three cells of a unit have only three candidates between them.
    NakedTriple,
    /// Three digits have only three places in a unit between them.
    HiddenTriple,
    /// Four cells of a unit have only four candidates between them.
    NakedQuad,
    /// Four digits have only four places in a unit between them.
    HiddenQuad,
    /// A digit's places in two rows lie in two columns, or the other way round.
    XWing,
    /// A digit's places in three rows lie in three columns, or the other way round.
    Swordfish,
    /// Either candidate of a cell forces the same digit into one of two other cells.
    XyWing,
    /// None of the others applies, so a digit has to be tried out.
    GuessAndTest,
}

impl Technique {
    /// The level of a puzzle that needs this technique and none harder.
    pub fn level(self) -> Level {
        match self {
            _ if self <= Technique::HiddenSingle => Level::Easy,
            _ if self <= Technique::HiddenPair => Level::Medium,
            Technique::GuessAndTest => Level::Expert,
            _ => Level::Hard,
        }
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Technique::NakedSingle => "naked single",
            Technique::HiddenSingle => "hidden single",
            Technique::LockedCandidates => "locked candidates",
            Technique::NakedPair => "naked pair",
            Technique::HiddenPair => "hidden pair",
            Technique::NakedTriple => "naked triple",
            Technique::HiddenTriple => "hidden triple",
            Technique::NakedQuad => "naked quad",
            Technique::HiddenQuad => "hidden quad",
            Technique::XWing => "X-Wing",
            Technique::Swordfish => "Swordfish",
            Technique::XyWing => "XY-Wing",
            Technique::GuessAndTest => "guess and test",
        })
    }
}

/// What a puzzle needs. It displays in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Naked and hidden singles alone.
    Easy,
    /// Also locked candidates, or naked or hidden pairs.
    Medium,
    /// Also triples, quads, X-Wing, Swordfish or XY-Wing.
    Hard,
    /// None of those finishes it, so it takes guess and test.
    Expert,
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Level::Easy => "easy",
            Level::Medium => "medium",
            Level::Hard => "hard",
            Level::Expert => "expert",
        })
    }
}
