//! The roster itself.

use crate::grade::hand_in::HandIn;
use crate::spelling::plain_id;
use crate::store::class::Look;
use crate::store::people::People;

/// Working it out writes nothing, so any error comes before anything is graded.
#[derive(Default)]
pub struct Roster {
    pub hand_ins: Vec<HandIn>,
    /// Everyone who has a lasting id.
    pub people: People,
    /// Stored results, each with the key that they now go by, in the order in which to move them.
    pub moves: Vec<(String, String)>,
    pub looks: Vec<Look>,
    pub warnings: Vec<String>,
}

impl Roster {
    /// The student whom the site knows by this id.
    pub(super) fn key_of(&self, id: &str) -> Option<String> {
        let mut people = self.people.iter();
        let (key, _) = people.find(|(_, it)| plain_id(&it.ids[0]) == plain_id(id))?;
        Some(key.clone())
    }
}
