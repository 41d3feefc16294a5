//! Which language to speak. It is chosen before the command line is parsed, so that help and usage
//! errors are in it too.

use std::env;
use std::sync::LazyLock;

use sharklab_words::Lang;

/// These name a locale, and come before the system's setting.
const VARIABLES: [&str; 2] = ["SHARKLAB_LANG", "LC_ALL"];

static GIVEN: LazyLock<Option<Lang>> = LazyLock::new(|| {
    let words = env::args_os().map(|word| word.to_string_lossy().into_owned());
    given_in(&words.collect::<Vec<_>>())
});

static SYSTEMS: LazyLock<Lang> = LazyLock::new(|| {
    let named =
        VARIABLES.iter().filter_map(|name| env::var(name).ok()).find(|locale| !locale.is_empty());
    named.or_else(sys_locale::get_locale).as_deref().and_then(Lang::from_locale).unwrap_or_default()
});

/// For all that people read.
pub(crate) fn lang() -> Lang {
    GIVEN.unwrap_or_else(|| *SYSTEMS)
}

/// For the prose in JSON. A script gets the same text on every system, unless it asks for another.
pub(crate) fn json_lang() -> Lang {
    GIVEN.unwrap_or_default()
}

/// The value of `--lang`. What follows `--` is another program's.
fn given_in(words: &[String]) -> Option<Lang> {
    let own = words.split(|word| word == "--").next()?;
    let mut values = own.windows(2).filter_map(|pair| match pair[0].as_str() {
        "--lang" => Some(pair[1].as_str()),
        _ => pair[1].strip_prefix("--lang="),
    });
    Lang::from_locale(values.next_back()?)
}
