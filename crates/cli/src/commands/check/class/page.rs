//! What the pages of a report share.

use std::fs;
use std::path::Path;

use sharklab_words::Lang;

use crate::words::*;

pub(super) fn article(body: &str) -> String {
    format!("<style>\n{}</style>\n<article>\n{body}</article>\n", include_str!("report.css"))
}

/// Whether the file is a page of a report, from any release and in any language.
pub(super) fn is_ours(path: &Path) -> bool {
    let page =
        if path.is_file() { fs::read_to_string(path).unwrap_or_default() } else { String::new() };
    let has_our_title = |lang: &Lang| page.contains(&format!("<title>{}", lang.feedback_title("")));
    page.contains("</style>\n<article>\n") && Lang::ALL.iter().any(has_our_title)
}

#[test]
fn the_style_of_a_report_cannot_reach_the_viewer() {
    for line in include_str!("report.css").lines() {
        assert!(
            ["article ", "@media ", "}"].iter().any(|it| line.trim().starts_with(it)),
            "{line}"
        );
    }
}
