//! Makes a copy of part 1's source ask `tools/hunt/bugs/part1.rs` before it answers.
//!
//! A wrapper around `SudokuBoard` would lack the student's own fields, derives and functions. The
//! copy has them all, and differs by one statement at the start of three functions.

use syn::{FnArg, ImplItem, ImplItemFn, Item, Pat, Type};

/// A function of `SudokuBoard` that the contract promises.
pub struct Hook {
    pub function: &'static str,
    of_trait: Option<&'static str>,
    /// What is passed on, before the name of its one parameter.
    passes: &'static str,
}

pub const HOOKS: [Hook; 3] = [
    Hook {
        function: "from_file",
        of_trait: None,
        passes: "&",
    },
    Hook {
        function: "from_str",
        of_trait: Some("FromStr"),
        passes: "",
    },
    Hook {
        function: "fmt",
        of_trait: Some("Display"),
        passes: "self, ",
    },
];

impl Hook {
    /// The source with the hook in it, if it has the function. Every line keeps its number.
    pub fn put_in(&self, source: &str) -> Option<String> {
        // The parser counts its places from after a byte-order mark.
        let source = source.trim_start_matches('\u{feff}');
        let file = syn::parse_file(source).ok()?;
        let function = file.items.iter().find_map(|item| self.find_in(item))?;
        let FnArg::Typed(parameter) = function.sig.inputs.last()? else {
            return None;
        };
        let Pat::Ident(parameter) = &*parameter.pat else {
            return None;
        };
        let (name, passes, parameter) = (self.function, self.passes, &parameter.ident);
        let call = format!("crate::hunt::{name}({passes}{parameter})");
        let opening = function.block.brace_token.span.open();
        let (before, after) = source.split_at(opening.byte_range().end);
        Some(format!(
            "{before} if let Some(answer) = {call} {{ return answer; }}{after}"
        ))
    }

    fn find_in<'a>(&self, item: &'a Item) -> Option<&'a ImplItemFn> {
        let last_name = |path: &syn::Path| Some(path.segments.last()?.ident.to_string());
        match item {
            Item::Mod(module) => module
                .content
                .as_ref()?
                .1
                .iter()
                .find_map(|it| self.find_in(it)),
            Item::Impl(block) => {
                let Type::Path(of) = &*block.self_ty else {
                    return None;
                };
                let of_trait = block.trait_.as_ref().and_then(|(path, _)| last_name(path));
                let is_wanted =
                    last_name(&of.path)? == "SudokuBoard" && of_trait.as_deref() == self.of_trait;
                block.items.iter().find_map(|member| match member {
                    ImplItem::Fn(it) if is_wanted && it.sig.ident == self.function => Some(it),
                    _ => None,
                })
            }
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Checks that a hook goes in at the `@`, and calls what it should.
    fn assert_hooked(hook: &Hook, source: &str, call: &str) {
        let statement = format!(" if let Some(answer) = crate::hunt::{call} {{ return answer; }}");
        assert_eq!(
            hook.put_in(&source.replace('@', "")),
            Some(source.replace('@', &statement))
        );
    }

    #[test]
    fn a_hook_passes_on_the_parameter_whatever_its_name_and_type() {
        assert_hooked(
            &HOOKS[0],
            "impl SudokuBoard { fn from_file_or_empty() {}
             pub fn from_file<P: AsRef<Path>>(mut größe: P) -> Result<Self> where P: Sized {@} }",
            "from_file(&größe)",
        );
    }

    #[test]
    fn a_hook_skips_other_types_and_other_traits() {
        assert_hooked(
            &HOOKS[2],
            "impl Display for Cell { fn fmt(&self, a: F) {} }
             impl Debug for SudokuBoard { fn fmt(&self, b: F) {} }
             impl std::fmt::Display\r\nfor super::SudokuBoard { fn fmt(&self, out: &mut fmt::F) {@} }",
            "fmt(self, out)",
        );
    }

    #[test]
    fn a_hook_skips_comments_and_strings() {
        assert_hooked(
            &HOOKS[1],
            r#"const A: (&str, char, &str) = ("data/*.sdk \" \\", '"', "//");
               impl FromStr for SudokuBoard {
               // fn from_str(first_try: &str) {
               /* fn from_str(second_try: &str) {} */
               fn from_str(text: &str) {@} }"#,
            "from_str(text)",
        );
    }

    #[test]
    fn a_file_without_the_function_gets_no_hook() {
        assert_eq!(HOOKS[2].put_in("impl Display for SudokuBoard {}"), None);
    }
}
