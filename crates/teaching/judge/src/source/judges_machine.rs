//! Edits the copy of a source, so that it behaves here as it would on the judge's Linux machine.

use super::{Replacement, Source};
use crate::language::ONLY_ON_WINDOWS;
use crate::language::tokens::{Syntax, Token};
use crate::process::INPUT_FILE;
use crate::renames::Rename;

/// An edited source, and how to undo the edits in what it prints.
pub(crate) struct AsJudged {
    pub(crate) source: Source,
    pub(crate) renamed: Vec<Rename>,
}

pub(crate) fn as_judged(source: &Source, on_windows: bool) -> AsJudged {
    let tokens = source.tokens();
    let mut renames = outside_paths(&tokens, source.language.syntax, on_windows);
    if on_windows && !source.text.contains("_WIN32") {
        let windows_only = tokens.iter().filter(|token| ONLY_ON_WINDOWS.contains(&token.text));
        renames.extend(
            windows_only.map(|token| (token.range(), format!("{}_on_windows", token.text))),
        );
    }
    let renamed: Vec<Rename> = renames
        .iter()
        .map(|(range, new)| (new.clone(), source.text[range.clone()].into()))
        .collect();

    // Linux has no such command, and its shell fails with this code.
    let pauses = pauses(&tokens).map(|token| (token.range(), "\"exit 127\"".to_owned()));
    let stdin = if on_windows { INPUT_FILE } else { "/dev/stdin" };
    let is_stdin = |token: &&Token| {
        token.contents().is_some_and(|text| text.trim_start_matches(['.', '/']) == "dev/stdin")
    };
    let stdins =
        tokens.iter().filter(is_stdin).map(|token| (inside_quotes(token), stdin.to_owned()));

    let edits = renames.into_iter().chain(pauses).chain(stdins).chain(coding_lines(source));
    AsJudged { source: source.with(edits.collect()), renamed }
}

/// The copy is UTF-8 whatever the original was, so Python's `# coding:` line would now be wrong.
fn coding_lines(source: &Source) -> Vec<Replacement> {
    let is_a_declaration = |&(start, _): &(usize, &str)| {
        let lines: Vec<&str> = source.text[..start].splitn(3, '\n').collect();
        source.language.syntax == Syntax::Python
            && lines.len() <= 2
            && lines[lines.len() - 1].trim_start().starts_with('#')
    };
    let words = source.text.match_indices("coding").filter(is_a_declaration);
    words.map(|(start, word)| (start..start + word.len(), String::new())).collect()
}

/// The command in each `system("pause")`.
pub(crate) fn pauses<'t, 'a>(tokens: &'t [Token<'a>]) -> impl Iterator<Item = &'t Token<'a>> {
    let is_pause = |command: &str| command.to_ascii_lowercase().starts_with("pause");
    let calls = tokens.windows(3).filter(|call| call[0].text == "system" && call[1].text == "(");
    calls.map(|call| &call[2]).filter(move |command| command.contents().is_some_and(is_pause))
}

/// The judge has none of the user's files, so a path that leads to them is turned into a plain file name.
fn outside_paths(tokens: &[Token], syntax: Syntax, on_windows: bool) -> Vec<Replacement> {
    let mut replacements = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let Some(text) = token.contents() else { continue };
        let before = |back: usize| index.checked_sub(back).map_or("", |index| tokens[index].text);
        let names_code = matches!(before(1), "include" | "from") || before(2) == "require";
        let is_in_a_regex = syntax == Syntax::JavaScript && before(1) == "/";
        if names_code || is_in_a_regex {
            continue;
        }
        // Each word is looked at, since the string may be a shell command.
        let (start, mut offset) = (inside_quotes(token).start, 0);
        for word in text.split([' ', '\'', '"', '<', '>', '=', '(', '{']) {
            let ends_a_path = offset == 0 && matches!(before(1), "+" | "+=");
            let is_in_braces = || text[..offset].rfind('{') > text[..offset].rfind('}');
            if leads_outside(word, on_windows) && !ends_a_path && !is_in_braces() {
                let name = word.replace(['/', ':'], "_").replace("..", "__");
                let start = start + offset;
                replacements.push((start..start + word.len(), format!("_{name}")));
            }
            offset += word.len() + 1;
        }
    }
    replacements
}

fn leads_outside(path: &str, on_windows: bool) -> bool {
    const ON_THE_JUDGE_TOO: &str =
        "dev/std dev/fd/ dev/null dev/tty dev/zero dev/random dev/urandom proc/";
    let (rest, after_a_drive) = (path.trim_start_matches(['.', '/']), path.get(1..3));
    let is_absolute =
        path.starts_with('/') && rest.starts_with(|c: char| c.is_alphanumeric() || c == '_');
    let starts_outside = ["../", "~/", "file:/"].iter().any(|start| path.starts_with(start))
        || after_a_drive == Some(":/");
    // Elsewhere a backslash is part of a name.
    let does_on_windows =
        after_a_drive == Some(":\\") || path.starts_with(r"\\") || path.contains(r"..\");
    (is_absolute || starts_outside || path.contains("/../") || (on_windows && does_on_windows))
        && !ON_THE_JUDGE_TOO.split(' ').any(|start| rest.starts_with(start))
}

fn inside_quotes(token: &Token) -> std::ops::Range<usize> {
    let length = token.contents().map_or(0, str::len);
    let start =
        token.start + (token.text.len() - token.text.trim_start_matches(['"', '\'', '`']).len());
    start..start + length
}

#[cfg(test)]
mod tests {
    use super::*;

    fn edited(name: &str, text: &str, on_windows: bool) -> String {
        as_judged(&Source::example(name, text), on_windows).source.text
    }

    #[test]
    fn the_users_files_are_out_of_reach() {
        let cases = [
            ("a.py", "Path('/home/me/a').write_text(s)", "Path('__home_me_a').write_text(s)"),
            ("a.py", "remove(expanduser('~/a'))", "remove(expanduser('_~_a'))"),
            ("a.py", "log(filename=f'/.a{n /2:02}')", "log(filename=f'__.a{n /2:02}')"),
            ("a.c", "system(\"ls >/dev/shm/a ./../b\")", "system(\"ls >__dev_shm_a _.____b\")"),
            ("a.cpp", "remove(R\"(/a)\")", "remove(R\"(__a)\")"),
            ("a.rs", "PathBuf::from(\"../../a\")", "PathBuf::from(\"_______a\")"),
            ("a.js", "rmSync(new URL(`file:///a`))", "rmSync(new URL(`_file____a`))"),
        ];
        for (name, before, after) in cases {
            assert_eq!(edited(name, before, false), after);
        }
        assert_eq!(edited("a.py", r"r'C:\a', r'\\host\a'", true), r"r'_C_\a', r'_\\host\a'");
        let harmless = r#"here + '/a'; '/'; 'a / b'; '/dev/null'; 'n:\n'; s.replace(/"/g, "")"#;
        assert_eq!(edited("a.js", harmless, false), harmless);
    }

    #[test]
    fn windows_is_made_to_behave_as_the_judge_does() {
        assert_eq!(edited("a.js", "read('/dev/stdin')", true), "read('sharklab-input')");
        assert_eq!(edited("a.js", "read('./dev/stdin')", false), "read('/dev/stdin')");
        assert_eq!(edited("a.c", "system(\"PAUSE>nul\")", true), "system(\"exit 127\")");
        assert_eq!(edited("a.c", "scanf_s(f)", true), "scanf_s_on_windows(f)");
    }
}
