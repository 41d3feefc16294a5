use sharklab_render::page::{document, script};
use sharklab_words::Lang;

/// Each comes after those that it imports.
const MODULES: &[&str] = &[
    include_str!("script/engine.js"),
    include_str!("script/link.js"),
    include_str!("script/painting.js"),
    include_str!("script/strokes.js"),
    include_str!("script/editor.js"),
    include_str!("script/paste.js"),
    include_str!("script/pickers.js"),
    include_str!("script/table.js"),
    include_str!("script/lab.js"),
];

/// The whole page, given this crate's WebAssembly in gzip and then base64.
pub fn page(packed_module: &str) -> String {
    let (script, module) = (script(MODULES), packed_module.trim());
    let body = format!(include_str!("lab.html"), script = script, module = module);
    document(Lang::English, "sharklab", include_str!("lab.css"), &body)
}
