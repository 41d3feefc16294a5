//! The page for one submission. It holds nothing of any other, and none of the teacher's paths.

use anyhow::Result;
use sharklab_render::LARGEST_DRAWN_SIDE;
use sharklab_render::page::{self, escaped};

use super::grading::Graded;
use super::page::article;
use crate::commands::check::blocks::Block;
use crate::commands::check::{explanation, report};
use crate::commands::program::describe_note;
use crate::files;
use crate::words::*;

pub(super) fn html(graded: &Graded) -> Result<String> {
    let lang = lang();
    let title = lang.feedback_title(&graded.submission.student);
    let Ok((judged, score)) = &graded.outcome else {
        let text = format!("{}\n{}", lang.capitalised(lang.not_judged()), graded.cause());
        return Ok(page::without_a_viewer(lang, &title, &article(&Block::Text(text).for_a_page())));
    };
    let mut notes = Vec::from_iter((score.not_run > 0).then(|| lang.cases_not_run(score.not_run)));
    notes.extend(judged.notes.iter().map(|note| lang.capitalised(&describe_note(note))));
    let file = files::name_of(&graded.submission.path);
    let blocks = notes.into_iter().map(Block::Text).chain(report::blocks(judged, None));
    let blocks = blocks.chain(report::pypy_hint(judged, file.as_ref()));
    let passed = escaped(&lang.cases_passed(score.passed, graded.total));
    let mut body = format!("<p class=\"score\">{passed}</p>\n");
    body.extend(blocks.map(|block| block.for_a_page()));

    match judged.failure().filter(|_| judged.rule().is_some()) {
        Some(failure) if failure.grid.side() <= LARGEST_DRAWN_SIDE => {
            let source = if title.contains(&file) { "" } else { &file };
            let show = explanation::show(source, failure)?.in_language(lang);
            body += &format!("<h2>{}</h2>\n", lang.step_through());
            Ok(page::with_preface(&show, &title, &article(&body))?)
        }
        _ => Ok(page::without_a_viewer(lang, &title, &article(&body))),
    }
}
