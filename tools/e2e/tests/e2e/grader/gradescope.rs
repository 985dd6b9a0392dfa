//! The autograder, in a stand-in for Gradescope's folders. It is slow and `#[ignore]`d, and it needs
//! the `unzip` program; `.ci/run` runs it.

use std::fs;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::Path;

use crate::common::*;
use assert_cmd::Command;
use serde_json::Value;
use sudoku_files::{Files, write_all};

fn script(root: &Path, name: &str) -> Command {
    let mut command = Command::new(root.join("source").join(name));
    command
        .current_dir(root)
        .env("AUTOGRADER", root)
        .env("SUDOKU_INSTALL", root.join("installed"));
    command
}

/// With an empty environment, so with no cargo to call.
fn results_of(root: &Path, submission: &Files, settings: &[(&str, &str)]) -> Value {
    let _ = fs::remove_dir_all(root.join("submission"));
    let _ = fs::remove_dir_all(root.join("results"));
    fs::create_dir(root.join("submission")).unwrap();
    write_all(&root.join("submission"), submission).unwrap();
    let mut run = Command::new(root.join("source/run_autograder"));
    run.env_clear()
        .env("PATH", "/usr/bin:/bin")
        .env("AUTOGRADER", root)
        .env("SUDOKU_INSTALL", root.join("installed"));
    run.envs(settings.iter().copied()).assert().success();
    serde_json::from_slice(&fs::read(root.join("results/results.json")).unwrap()).unwrap()
}

#[test]
#[ignore = "slow"]
fn it_is_set_up_once_and_then_always_writes_results() {
    let root = tempfile::tempdir().unwrap();
    let root = root.path();
    let zip = root.join("autograder.zip");
    staff()
        .arg("gradescope")
        .arg(&zip)
        .args(["--seed", "6", "--hide-until-due"])
        .assert()
        .success();
    Command::new("unzip")
        .arg("-q")
        .arg(&zip)
        .arg("-d")
        .arg(root.join("source"))
        .assert()
        .success();
    let setup = fs::read_to_string(root.join("source/setup.sh")).unwrap();
    assert!(setup.contains("--default-toolchain") && !setup.contains('@'));
    let build = Path::new(env!("CARGO_TARGET_TMPDIR")).join("autograder-target");
    // The zip's files have old times, which would let cargo keep an earlier run's build.
    let reference = root.join("source/reference");
    write_all(&reference, &read_folder(&reference)).unwrap();
    script(root, "setup.sh")
        .env("SUDOKU_BUILD", build)
        .assert()
        .success();

    let full = results_of(root, &right("bytes"), &[]);
    let tests = full["tests"].as_array().unwrap();
    let sum = |field: &str| {
        tests
            .iter()
            .map(|test| test[field].as_u64().unwrap())
            .sum::<u64>()
    };
    assert_eq!(
        (full["score"].as_u64(), sum("score"), sum("max_score")),
        (Some(110), 110, 100),
        "{full}"
    );
    assert_eq!(
        (&tests[0]["number"], &full["test_output_format"]),
        (&"1.1".into(), &"text".into())
    );

    assert!(
        tests
            .iter()
            .all(|test| test["visibility"] == "after_due_date")
    );

    let broken = results_of(
        root,
        &edited(right("plain"), SOLVER, "solutions.push", "solutions.shove"),
        &[],
    );
    assert_eq!(broken["score"], 60);
    assert!(
        broken["tests"][12]["output"]
            .as_str()
            .unwrap()
            .contains("E0599"),
        "{broken}"
    );
    assert_eq!(results_of(root, &Files::new(), &[])["score"], 0);

    let cut_short = results_of(
        root,
        &with_code_in_is_solved("loop {}"),
        &[("SUDOKU_SECONDS", "1")],
    );
    assert!(
        cut_short["output"]
            .as_str()
            .unwrap()
            .contains("not your mark")
    );

    if fs::metadata(root).unwrap().uid() == 0 {
        without_landlock_the_code_runs_as_another_user(root);
    }
}

fn without_landlock_the_code_runs_as_another_user(root: &Path) {
    // As setup.sh would have it, the compiler is outside root's home.
    let kit = root.join("installed/kit/kit.json");
    let mut settings: Value = serde_json::from_slice(&fs::read(&kit).unwrap()).unwrap();
    let sysroot = Path::new(settings["sysroot"].as_str().unwrap()).to_owned();
    let toolchain = root.join("toolchain");
    fs::create_dir(&toolchain).unwrap();
    Command::new("cp")
        .arg("-rL")
        .args([sysroot.join("bin"), sysroot.join("lib")])
        .arg(&toolchain)
        .assert()
        .success();
    settings["sysroot"] = toolchain.to_str().into();
    fs::write(kit, settings.to_string()).unwrap();
    fs::set_permissions(root, fs::Permissions::from_mode(0o755)).unwrap();

    let (reference, results) = (
        root.join("source/reference").join(RULES),
        root.join("results/results.json"),
    );
    let code = format!(
        "assert!(std::fs::read({reference:?}).is_err() && std::fs::write({results:?}, \"\").is_err());"
    );
    let results = results_of(
        root,
        &with_code_in_is_solved(&code),
        &[("SUDOKU_WITHOUT_LANDLOCK", "true")],
    );
    assert_eq!(results["score"], 100, "{results}");
}
