//! `from_file`, beside `from_str` on the same text.

use super::{Finding, Work};
use crate::{Kind, boards, scratch_file, sdk_text};

pub fn examine(work: &Work) -> Option<Finding> {
    let work = work.text.as_ref()?;
    let good = sdk_text(&boards(&[Kind::Unfinished])[0]);
    let path = scratch_file("good.sdk", &good);
    let (parsed, loaded) = ((work.parse)(&good).ok()?, (work.load)(&path));
    let text = match loaded {
        Ok(board) if board != parsed => {
            "from_file returns another board than from_str makes of the same text. Return what parse() gives."
        }
        Ok(_) => {
            let bad = good.replacen('.', "%", 1);
            let cause = (work.parse)(&bad).err()?;
            match (work.load)(&scratch_file("bad.sdk", bad)) {
                Ok(_) => {
                    "from_str refuses a bad text, but from_file returns a board all the same. Pass that error on with ?."
                }
                Err(error) if !error.contains(&cause) => {
                    "from_file replaces the error from parse() with one of its own, so the line is lost. \
                     with_context adds the path and keeps the cause."
                }
                Err(_) => return None,
            }
        }
        Err(error)
            if (work.parse)(&path.to_string_lossy()).is_err_and(|cause| error.contains(&cause)) =>
        {
            "from_file parses the file's name, or something as short, and not the text in the file."
        }
        Err(_) => {
            "from_str accepts this text, but from_file does not. It should read the file that `path` names, and parse all of it, unchanged."
        }
    };
    Some(Finding::new(text).of("file"))
}
