//! The step-through page: one file, in which the script only draws what is computed here.

use serde_json::json;

use crate::{RenderError, Show, encoding_error, escape_markup};

pub(crate) fn html(show: &Show) -> Result<String, RenderError> {
    let available = show.available();
    let track = |track: &crate::show::Track| {
        let frames: Vec<_> = available.clone().map(|index| track.frame(index)).collect();
        json!({ "label": track.label, "frames": frames })
    };
    let parting = show.parting.filter(|parting| available.contains(parting));
    let data = json!({
        "title": show.title,
        "source": show.source,
        "side": show.side,
        "noun": show.noun(),
        "story": show.story.join(" "),
        "omission": show.omission(&available.clone().collect::<Vec<_>>()),
        "parting": parting.map(|parting| parting - available.start),
        "letters": (0..crate::QUEUE_LETTERS).map(crate::queue_letter).collect::<String>(),
        "tracks": show.tracks.iter().map(track).collect::<Vec<_>>(),
    });
    // Without a `<`, no file name can close the element that holds the data.
    let data = serde_json::to_string(&data).map_err(encoding_error)?.replace('<', "\\u003c");
    Ok(format!(
        include_str!("page.html"),
        title = escape_markup(&format!("{} ({})", show.title, show.source)),
        style = include_str!("page.css"),
        script = include_str!("page.js"),
        data = data,
    ))
}
