//! The command line. It is read with lexopt, since a student would wait for clap to be compiled.

use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use lexopt::{Arg, Parser, ValueExt};

const ABOUT: &str = "Your guide through the Sudoku course. With no command, it shows your progress \
                     and the next step.";

/// Each command's name, arguments, purpose and details.
const COMMANDS: &[[&str; 4]] = &[
    ["status", "", "Show your progress and the next step", ""],
    [
        "check",
        "[PART|STEP]",
        "Run the tests, and show the first failure in full",
        "  [PART|STEP]  A part, such as part1; a step, such as cells; or the number of one of\n               \
           this week's steps; or a practice [default: everything]",
    ],
    [
        "hint",
        "[STEP] [--level N]",
        "Get help with a step, without being shown the code",
        "  [STEP]       [default: your next step]\n  \
           --level N    1 is a nudge, 2 the idea, 3 pseudocode [default: 1]",
    ],
    [
        "why",
        "[STEP] [--show]",
        "Find the faulty line, by trying small changes in a copy of your code",
        "  [STEP]       [default: your first failing step]\n  \
           --show       Also print the change",
    ],
    [
        "watch",
        "[--poll [MS]]",
        "Check again whenever you save",
        "  --poll [MS]  Look at the files every MS milliseconds [default: 50]\n               \
           Plain --poll suits WSL and network drives",
    ],
    [
        "hunt",
        "[PART]",
        "Run your own tests against planted bugs",
        "  [PART]       [default: your latest finished part]",
    ],
    [
        "submit",
        "[OUT.zip]",
        "Zip your sources to hand them in, and show what they earn",
        "  [OUT.zip]    [default: submission.zip]",
    ],
    [
        "update",
        "NEW-STARTER [--take PART]",
        "Take the given files from a newer starter, and keep your own",
        "  NEW-STARTER  A folder or a zip\n  \
           --take PART  Also take this part's solution. Yours is kept in backup/",
    ],
    [
        "restore",
        "",
        "Put back given files that were edited or deleted",
        "",
    ],
];

#[derive(Debug, PartialEq)]
pub enum Command {
    /// Print this, which needs no course.
    Say(String),
    Status,
    Check(Option<String>),
    Hint {
        step: Option<String>,
        level: usize,
    },
    Watch(Duration),
    /// `why` or `hunt`, with its arguments.
    Tool(&'static str, Vec<String>),
    Submit(PathBuf),
    Update {
        starter: PathBuf,
        take: Vec<String>,
    },
    Restore,
}

pub fn parse(arguments: impl IntoIterator<Item = OsString>) -> Result<Command> {
    read(Parser::from_args(arguments))
        .map_err(|error| anyhow!("{error}\n\nFor more information, try: cargo course --help"))
}

fn read(mut parser: Parser) -> Result<Command> {
    let name = match parser.next()? {
        None => return Ok(Command::Status),
        Some(Arg::Short('h') | Arg::Long("help")) => return Ok(Command::Say(overview())),
        Some(Arg::Short('V') | Arg::Long("version")) => {
            let version = env!("CARGO_PKG_VERSION");
            return Ok(Command::Say(format!("cargo course {version}")));
        }
        Some(Arg::Value(name)) => name.string()?,
        Some(other) => bail!(other.unexpected()),
    };
    if name == "help" {
        let help = match parser.value() {
            Ok(name) => help(&name.string()?)?,
            Err(_) => overview(),
        };
        return Ok(Command::Say(help));
    }
    let help = help(&name)?;

    let takes_a_value = !["status", "watch", "restore"].contains(&name.as_str());
    let (mut value, mut level, mut poll, mut take) = (None, 1, 50, Vec::new());
    let mut show = None;
    while let Some(argument) = parser.next()? {
        match (name.as_str(), argument) {
            (_, Arg::Short('h') | Arg::Long("help")) => return Ok(Command::Say(help)),
            ("hint", Arg::Long("level")) => level = number("--level", parser.value()?, 1..=3)?,
            ("watch", Arg::Long("poll")) => {
                poll = match parser.values().ok().and_then(|mut values| values.next()) {
                    Some(text) => number("--poll", text, 10..=usize::MAX)?,
                    None => 1000,
                }
            }
            ("why", Arg::Long("show")) => show = Some("--show".to_owned()),
            ("update", Arg::Long("take")) => take.push(parser.value()?.string()?),
            (_, Arg::Value(text)) if value.is_none() && takes_a_value => value = Some(text),
            (_, other) => bail!(other.unexpected()),
        }
    }
    let word = || value.clone().map(ValueExt::string).transpose();
    Ok(match name.as_str() {
        "status" => Command::Status,
        "check" => Command::Check(word()?),
        "hint" => Command::Hint {
            step: word()?,
            level,
        },
        "watch" => Command::Watch(Duration::from_millis(poll as u64)),
        "why" => Command::Tool("why", word()?.into_iter().chain(show).collect()),
        "hunt" => Command::Tool("hunt", word()?.into_iter().collect()),
        "restore" => Command::Restore,
        "submit" => Command::Submit(value.unwrap_or("submission.zip".into()).into()),
        _ => Command::Update {
            starter: value
                .context("name the new starter: a folder or a zip")?
                .into(),
            take,
        },
    })
}

fn number(option: &str, text: OsString, range: RangeInclusive<usize>) -> Result<usize> {
    let wanted = match range.end() {
        &usize::MAX => format!("of {} or more", range.start()),
        end => format!("from {} to {end}", range.start()),
    };
    (text.parse().ok())
        .filter(|number| range.contains(number))
        .with_context(|| format!("{option} takes a number {wanted}, not {text:?}"))
}

fn overview() -> String {
    let mut text = format!("{ABOUT}\n\nUsage: cargo course [COMMAND]\n\nCommands:\n");
    for [name, _, purpose, _] in COMMANDS {
        text += &format!("  {name:<9}{purpose}\n");
    }
    text + "  help     Print this message, or the help of a command\n\n\
            Options:\n  -h, --help     Print help\n  -V, --version  Print version"
}

fn help(name: &str) -> Result<String> {
    let Some([_, arguments, purpose, details]) = COMMANDS.iter().find(|known| known[0] == name)
    else {
        let names: Vec<&str> = COMMANDS.iter().map(|known| known[0]).collect();
        let names = names.join(", ");
        bail!("there is no command {name:?}; the commands are {names}");
    };
    let help = format!("{purpose}\n\nUsage: cargo course {name} {arguments}\n\n{details}");
    Ok(help.trim_end().to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parsed(line: &str) -> Result<Command> {
        parse(line.split_whitespace().map(OsString::from))
    }

    #[test]
    fn options_are_read_in_any_order_and_spelling() {
        let watch = |milliseconds| Command::Watch(Duration::from_millis(milliseconds));
        let (step, take) = (
            Some("rows".to_owned()),
            vec!["a".to_owned(), "b".to_owned()],
        );
        let starter = "new".into();
        for (line, command) in [
            ("", Command::Status),
            ("status", Command::Status),
            ("hint --level=3 rows", Command::Hint { step, level: 3 }),
            ("watch", watch(50)),
            ("watch --poll", watch(1000)),
            ("watch --poll 10", watch(10)),
            ("submit -- -a.zip", Command::Submit("-a.zip".into())),
            (
                "update --take a new --take b",
                Command::Update { starter, take },
            ),
        ] {
            assert_eq!(parsed(line).unwrap(), command, "{line}");
        }
        assert_eq!(parsed("help hint").unwrap(), parsed("hint -h").unwrap());
    }

    #[test]
    fn a_wrong_command_line_is_explained() {
        for (line, cause) in [
            ("chek", "the commands are"),
            ("check a b", "\"b\""),
            ("check --level 2", "--level"),
            ("hint --level 4", "from 1 to 3"),
            ("watch --poll 1", "10 or more"),
            ("update", "name the new starter"),
        ] {
            let error = parsed(line).unwrap_err().to_string();
            assert!(error.contains(cause), "{error}");
        }
    }
}
