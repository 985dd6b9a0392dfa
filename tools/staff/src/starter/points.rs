//! The table of points in the starter's README.

use sudoku_course::course::{Course, Part};

pub fn table(course: &Course) -> String {
    let mut table = "| week | handout | your files | points |\n|---|---|---|---|".to_owned();
    for (week, part) in (1..).zip(&course.parts) {
        let extra = match part.points(true) {
            0 => String::new(),
            extra => format!(", and {extra} extra"),
        };
        let (title, handout) = (part.title.replace('|', "\\|"), &part.handout);
        let (files, points) = (files(part), part.points(false));
        table += &format!("\n| {week} | [{title}]({handout}) | {files} | {points}{extra} |");
    }
    table
}

fn files(part: &Part) -> String {
    let files: Vec<String> = part.owned.iter().map(|file| format!("`{file}`")).collect();
    files.join(" and ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_follows_the_course_file() {
        let mut course = Course::find().unwrap();
        course.parts[1].steps[0].points += 7;
        course.parts[1].steps[1].extra_credit = true;
        let week =
            "\n| 2 | [The rules](docs/part2.md) | `part2-rules/src/rules.rs` | 33, and 4 extra |\n";
        assert!(table(&course).contains(week), "{}", table(&course));
    }
}
