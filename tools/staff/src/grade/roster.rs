//! Who is being graded: whose each hand-in is, and which stored results are theirs.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::people::{Directory, Identity, People, folded, folder_name};
use crate::site::Site;
use crate::site::download::{Download, Upload};
use crate::site::export::Export;
use crate::site::names::Label;

pub struct HandIn {
    /// The name of their folder of results.
    pub student: String,
    pub source: Source,
    pub is_late: bool,
    /// There is a gradebook, and they are not in it.
    pub is_stranger: bool,
}

pub enum Source {
    Path(PathBuf),
    Upload(Upload),
}

impl HandIn {
    pub fn new(student: &str, source: Source) -> HandIn {
        HandIn {
            student: student.to_owned(),
            source,
            is_late: false,
            is_stranger: false,
        }
    }

    pub fn label(&self) -> Option<&Label> {
        match &self.source {
            Source::Path(_) => None,
            Source::Upload(upload) => Some(upload.label()),
        }
    }

    fn origin(&self) -> String {
        match &self.source {
            Source::Path(path) => format!("{path:?}"),
            Source::Upload(upload) => format!("{:?} in the download", upload.label().name),
        }
    }
}

/// Working it out writes nothing, so any error comes before anything is graded.
#[derive(Default)]
pub struct Roster {
    pub hand_ins: Vec<HandIn>,
    /// Everyone who has a lasting id.
    pub people: People,
    /// Results that were stored under a name, each with the id that they now go by.
    pub moves: Vec<(String, String)>,
    pub warnings: Vec<String>,
}

impl Roster {
    pub fn new(
        submissions: &[PathBuf],
        stored: &People,
        mut export: Option<&mut Export>,
    ) -> Result<Roster> {
        let mut roster = Roster {
            people: stored.clone(),
            ..Roster::default()
        };
        roster.people.retain(|_, identity| !identity.ids.is_empty());
        if let Some(export) = &mut export {
            roster.enrol(export)?;
        }
        let export = export.as_deref();
        roster.collect(submissions, export)?;
        roster.name_uploads(export)?;
        roster.follow_names(stored, export);

        let mut taken = BTreeMap::new();
        for hand_in in &roster.hand_ins {
            if let Some(first) = taken.insert(folded(&hand_in.student), hand_in) {
                bail!(
                    "{} and {} are both for the student {:?}; rename or remove one",
                    first.origin(),
                    hand_in.origin(),
                    hand_in.student
                );
            }
        }
        if let Some(export) = export {
            roster.find_strangers(export)?;
        }
        Ok(roster)
    }

    fn enrol(&mut self, export: &mut Export) -> Result<()> {
        let (known, mut taken) = (Directory::of(&self.people), BTreeSet::new());
        let names: Vec<String> = export.students.iter().map(|it| it.name.clone()).collect();
        for enrolled in &mut export.students {
            let (name, ids) = (&enrolled.name, &enrolled.lasting_ids);
            let this_week = format!("{name}_{}", enrolled.id);
            let is_namesake = names.iter().filter(|other| *other == name).count() > 1;
            // On Moodle either of the email address and the ID number may have changed.
            let earlier = (ids.iter().filter(|_| export.site == Site::Moodle))
                .find_map(|id| only(known.find(id)));
            let by_name = if is_namesake || name.is_empty() {
                &this_week
            } else {
                name
            };
            enrolled.student = folder_name(earlier.unwrap_or(ids.first().unwrap_or(by_name)));
            ensure!(
                taken.insert(folded(&enrolled.student)),
                "the gradebook has two rows for {:?}",
                enrolled.student
            );
            if !ids.is_empty() {
                let identity = self.people.entry(enrolled.student.clone()).or_default();
                (identity.name, identity.ids) = (Some(name.clone()), ids.clone());
                (identity.aliases).extend((export.site == Site::Moodle).then_some(this_week));
            }
        }
        if export.students.iter().any(|it| it.lasting_ids.is_empty()) {
            self.warnings.push(
                "the worksheet lacks email addresses and ID numbers, so students are known by name"
                    .into(),
            );
        }
        Ok(())
    }

    fn collect(&mut self, submissions: &[PathBuf], export: Option<&Export>) -> Result<()> {
        let is_enrolled =
            |id: &str| export.is_some_and(|it| it.students.iter().any(|it| it.id == id));
        let listed = Download::among(submissions, &is_enrolled);
        let mut uploads = Vec::new();
        for path in submissions {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            if listed.is_some() && Label::parse(&name, &is_enrolled).is_some() {
                continue;
            } else if let Some(download) = Download::open(path, &is_enrolled) {
                let stray =
                    |name| format!("{name:?} in {path:?} is no student's, and was left out");
                self.warnings.extend(download.strays.iter().map(stray));
                uploads.extend(download.uploads);
            } else {
                self.hand_ins
                    .push(HandIn::new(&name_of(path)?, Source::Path(path.clone())));
            }
        }
        uploads.extend(listed.into_iter().flat_map(|download| download.uploads));
        let hand_in = |upload| HandIn::new("", Source::Upload(upload));
        self.hand_ins.extend(uploads.into_iter().map(hand_in));
        Ok(())
    }

    fn name_uploads(&mut self, export: Option<&Export>) -> Result<()> {
        let labels: Vec<Label> = self
            .hand_ins
            .iter()
            .filter_map(HandIn::label)
            .cloned()
            .collect();
        let uploads = self.hand_ins.iter_mut().filter(|it| it.label().is_some());
        for (hand_in, label) in uploads.zip(&labels) {
            if let Some(export) = export.filter(|export| export.site != label.site) {
                bail!(
                    "the download is from {}, but the gradebook is from {}",
                    label.site,
                    export.site
                );
            }
            let enrolled = export.and_then(|export| export.owner_of(label));
            let is_namesake = labels.iter().filter(|it| it.name == label.name).count() > 1;
            hand_in.is_late = label.is_late || enrolled.is_some_and(|it| it.is_late);
            hand_in.student = folder_name(&match (enrolled, label.site) {
                (Some(enrolled), _) => enrolled.student.clone(),
                (None, Site::Canvas) => label.id.clone(),
                (None, Site::Moodle) if export.is_none() && !is_namesake => label.name.clone(),
                (None, Site::Moodle) => format!("{}_{}", label.name, label.id),
            });
            if label.has_lasting_id() {
                self.people
                    .entry(hand_in.student.clone())
                    .or_insert(Identity {
                        name: Some(label.name.clone()),
                        ids: vec![label.id.clone()],
                        aliases: BTreeSet::new(),
                    });
            }
        }
        let unknown = labels
            .iter()
            .find(|it| export.is_none() && !it.has_lasting_id());
        self.warnings.extend(unknown.map(|label| match label.site {
            Site::Moodle => "Moodle's download has no id that lasts all term, so students are known by name. Add --gradebook with the grading worksheet".into(),
            Site::Canvas => "the download is anonymous, so its students cannot be followed from week to week".into(),
        }));
        Ok(())
    }

    /// Whatever has only a name, stored or new, goes to the one student with an id whom it fits.
    fn follow_names(&mut self, stored: &People, export: Option<&Export>) {
        let directory = Directory::of(&self.people);
        let mut by_name = Vec::new();
        for name in stored
            .keys()
            .filter(|name| !self.people.contains_key(*name))
        {
            match owners_of(name, &directory)[..] {
                [] => by_name.push(name),
                [student] => self.moves.push((name.clone(), student.to_owned())),
                ref several => self.warnings.push(format!(
                    "look at {name}: these results could be those of {}. Rename their folder under students/ to \"{name}={}\", with the right one, and run again",
                    several.join(" or "),
                    several[0]
                )),
            }
        }
        let folded_names: BTreeMap<_, _> = by_name.iter().map(|&it| (folded(it), it)).collect();
        let mut new = None;
        for hand_in in &mut self.hand_ins {
            let name = &hand_in.student;
            if self.people.contains_key(name) || (export.is_some() && hand_in.label().is_some()) {
                continue;
            }
            let same = folded_names
                .get(&folded(name))
                .filter(|_| !stored.contains_key(name));
            match only(directory.find(name)).or(same.map(|it| it.as_str())) {
                Some(student) => hand_in.student = student.to_owned(),
                None if !stored.contains_key(name) => new = new.or(Some(name.clone())),
                None => {}
            }
        }
        for (name, student) in &self.moves {
            let identity = self.people.entry(student.clone()).or_default();
            identity
                .aliases
                .extend(name.split('=').next().map(str::to_owned));
        }
        by_name.retain(|name| self.hand_ins.iter().all(|it| it.student != **name));
        self.warnings
            .extend(new.and_then(|new| changed_name(&new, &by_name)));
    }

    fn find_strangers(&mut self, export: &Export) -> Result<()> {
        let enrolled: BTreeSet<&String> = export.students.iter().map(|it| &it.student).collect();
        for hand_in in &mut self.hand_ins {
            hand_in.is_stranger = !enrolled.contains(&hand_in.student);
        }
        let all = self.hand_ins.len();
        let strangers = self.hand_ins.iter().filter(|it| it.is_stranger).count();
        ensure!(
            strangers * 2 <= all,
            "{strangers} of the {all} submissions match nobody in the gradebook. Is it from another course{}?",
            if export.site == Site::Moodle {
                " or another assignment"
            } else {
                ""
            }
        );
        Ok(())
    }
}

fn only(students: Vec<&str>) -> Option<&str> {
    students.first().copied().filter(|_| students.len() == 1)
}

/// A folder of results may be named `NAME=ID` by hand, or after a file of an earlier download.
fn owners_of<'a>(folder: &str, directory: &'a Directory) -> Vec<&'a str> {
    let mut clues = vec![folder.to_owned()];
    clues.extend(folder.split_once('=').map(|(_, id)| id.to_owned()));
    match Label::parse(folder, &|id| !directory.find(id).is_empty()) {
        Some(label) if label.has_lasting_id() => clues.push(label.id),
        Some(label) => clues.extend([format!("{}_{}", label.name, label.id), label.name]),
        None => {}
    }
    let mut owners = clues.iter().map(|clue| directory.find(clue));
    owners.find(|owners| !owners.is_empty()).unwrap_or_default()
}

/// A name that changes makes one student two. The sign of it is that one has come while others
/// have gone.
fn changed_name(new: &str, gone: &[&String]) -> Option<String> {
    let shared_start = |name: &&&String| {
        name.chars()
            .zip(new.chars())
            .take_while(|(a, b)| a == b)
            .count()
    };
    let gone = gone.iter().max_by_key(shared_start)?;
    Some(format!(
        "{new:?} is new to this folder, and {gone:?} is not in this run. A student's name must be the same every week"
    ))
}

/// A zip or a folder is named after its student.
fn name_of(submission: &Path) -> Result<String> {
    let real = resolved(submission)?;
    let name = submission.file_name().or(real.file_name());
    let name = name.unwrap_or_default().to_string_lossy();
    let name = match name.rsplit_once('.') {
        Some((stem, extension)) if extension.eq_ignore_ascii_case("zip") && !real.is_dir() => stem,
        _ => &name,
    };
    ensure!(
        !matches!(name, "" | "." | ".."),
        "{submission:?} has no name that could be a student's"
    );
    Ok(name.to_owned())
}

/// A mistyped name stops the run. A link to nothing is one student's problem, for later.
pub fn ensure_apart(submission: &Path, out: &Path) -> Result<()> {
    (submission.symlink_metadata()).with_context(|| format!("cannot open {submission:?}"))?;
    ensure!(
        !resolved(out)?.starts_with(resolved(submission)?),
        "the results would be written into the submission {submission:?}"
    );
    Ok(())
}

/// The real path of something that may not exist yet.
pub fn resolved(path: &Path) -> Result<PathBuf> {
    let path = std::path::absolute(path)?;
    let existing = path
        .ancestors()
        .find(|ancestor| ancestor.exists())
        .unwrap_or(&path);
    Ok(existing.canonicalize()?.join(path.strip_prefix(existing)?))
}
