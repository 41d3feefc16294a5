//! The lab, `docs/lab.html`. Its script sends requests as JSON, and this crate, as WebAssembly,
//! answers them with the same code as the command line uses. `build.sh` makes the page.

#[cfg(target_family = "wasm")]
mod exports;
mod grids;
mod menus;
mod page;
mod reply;
mod view;

use serde::Deserialize;
use serde_json::json;
use sharklab_words::Lang;

pub use page::page;
use reply::{Refusal, Reply};
use view::View;

/// A question leaves out the fields that it does not need.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Request {
    ask: String,
    lang: String,
    text: String,
    name: String,
    side: usize,
    seed: u64,
}

/// Answers one request. If that cannot be done, the reply holds an `error`.
pub fn respond(request: &str) -> String {
    let refusal = |Refusal { message, typo }| json!({ "error": message, "typo": typo }).to_string();
    answer(request).unwrap_or_else(refusal)
}

fn answer(request: &str) -> Reply {
    let Request { ask, lang, text, name, side, seed } = serde_json::from_str(request)?;
    let lang = Lang::from_locale(&lang).unwrap_or_default();
    match ask.as_str() {
        "menus" => Ok(menus::menus(lang).to_string()),
        "read" => grids::read(&text, lang),
        "preset" => grids::random(&name, side, seed, lang),
        "view" => serde_json::from_str::<View>(request)?.shown(lang),
        "shrink" => serde_json::from_str::<View>(request)?.shrunk(lang),
        _ => Err(lang.lab_unknown(ask).into()),
    }
}
