//! The step-through page: one file, in which the script only draws what is computed and worded here.
//! What is public is for the lab and the reports on a class.

mod data;

pub use data::data;

use sharklab_words::Lang;

use crate::error::{RenderError, encoding_error};
use crate::show::Show;

/// A page with no script has no button for the theme, and follows the system.
const STYLE: &str = concat!(
    include_str!("viewer.css"),
    concat!(":root[data-theme=dark] {\n", include_str!("dark.css"), "}\n"),
    "@media (prefers-color-scheme: dark) {\n",
    concat!(":root:not([data-theme]) {\n", include_str!("dark.css"), "}\n}\n"),
);

/// Each comes after those that it imports.
const VIEWER_MODULES: &[&str] = &[
    include_str!("script/dom.js"),
    include_str!("script/theme.js"),
    include_str!("script/search.js"),
    include_str!("script/position.js"),
    include_str!("script/brush.js"),
    include_str!("script/cell.js"),
    include_str!("script/board.js"),
    include_str!("script/legend.js"),
    include_str!("script/panel.js"),
    include_str!("script/controls.js"),
    include_str!("script/viewer.js"),
];

/// Text, made safe to stand in HTML or SVG, also as an attribute.
pub fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// The viewer's modules and these as one script, since a page on disk cannot import files. So each
/// import must take one line, and no two modules may declare the same name. Comments are left out.
pub fn script(modules: &[&str]) -> String {
    let lines = VIEWER_MODULES.iter().chain(modules).flat_map(|module| module.lines());
    let is_comment = |line: &str| line.starts_with(['/', '*']) && !line.contains("*/ ");
    let code = lines.filter(|line| !line.starts_with("import ") && !is_comment(line.trim()));
    code.map(|line| line.strip_prefix("export ").unwrap_or(line).to_owned() + "\n").collect()
}

/// A page in the viewer's style, with more style of its own.
pub fn document(lang: Lang, title: &str, style: &str, body: &str) -> String {
    let (lang, title, style) = (lang.code(), escaped(title), [STYLE, style].concat());
    format!(include_str!("document.html"), lang = lang, title = title, style = style, body = body)
}

/// The page of a show, with some markup above the viewer.
pub fn with_preface(show: &Show, title: &str, preface: &str) -> Result<String, RenderError> {
    // Without a `<`, no file name can close the element that holds the data.
    let data = serde_json::to_string(&data(show)).map_err(encoding_error)?.replace('<', "\\u003c");
    let body = format!(
        include_str!("replay.html"),
        title = escaped(title),
        source = escaped(&show.source),
        needs_javascript = show.lang.needs_javascript(),
        script = script(&[include_str!("script/replay.js")]),
        preface = preface,
        data = data,
    );
    let source = if show.source.is_empty() { String::new() } else { format!(" ({})", show.source) };
    Ok(document(show.lang, &format!("{title}{source}"), "", &body))
}

/// A page that has no viewer, and so no script.
pub fn without_a_viewer(lang: Lang, title: &str, body: &str) -> String {
    document(lang, title, "", &format!("<header><h1>{}</h1></header>\n{body}", escaped(title)))
}
