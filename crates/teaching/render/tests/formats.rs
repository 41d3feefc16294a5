//! Snapshots of the text formats, decoded pixels of the pictures, and the page in real browsers.

use std::io::Cursor;
use std::process::Command;

use sharklab_mistakes::{Mistake, Rules};
use sharklab_reader::read_frames;
use sharklab_render::{Format, RenderError, Show, page};
use sharklab_trace::Trace;
use sharklab_variants::Variant;
use sharklab_words::Lang;

const EDIBLE: [u8; 3] = [0x0b, 0x80, 0x5e];
const OPEN_WATER: &str = "2901/1000/0000/0000";
const SAMPLE_4: &str = "543234/432345/329566/212345/321654/666666";
const THREE_TIED: &str = "0000000/0000000/0000000/0009001/0100000/0010000/0100000";
const HOSTILE_NAME: &str = "</script><img src=x onerror=alert(1)>&아기.in";

/// The hunt of a variant or a mistake. Any other name gets the right hunt.
fn trace(grid: &str, name: &str) -> Trace {
    let grid = grid.parse().unwrap();
    match Variant::named(name) {
        Some(variant) => variant.trace(&grid),
        None => Mistake::named(name).map_or(Rules::RIGHT, Mistake::rules).trace(&grid),
    }
}

fn pair(source: &str, grid: &str, names: [&str; 2]) -> Show {
    let [first, second] = names.map(|name| (name, trace(grid, name)));
    Show::versus(source, first, second).unwrap()
}

fn dump() -> Show {
    let frames =
        read_frames("912\n000\n003\n\n092\n000\n003\n".as_bytes(), Default::default(), 9, 9)
            .unwrap()
            .0;
    Show::dump("dump", &frames).unwrap()
}

fn hunt(grid: &str) -> Show {
    Show::hunt("test", ("the rule", trace(grid, "the rule"))).unwrap()
}

fn versus(grid: &str, name: &str) -> Show {
    pair(HOSTILE_NAME, grid, ["the rule", name])
}

fn korean(grid: &str, name: &str) -> Show {
    pair("test", grid, [Lang::Korean.the_rule(), name]).in_language(Lang::Korean)
}

fn plain(show: &Show) -> String {
    anstream::adapter::strip_str(&show.terminal()).to_string()
}

fn text(show: &Show, format: Format) -> String {
    String::from_utf8(show.render(format).unwrap()).unwrap()
}

fn full_grid() -> String {
    "1".repeat(20) + &format!("/{}", "1".repeat(20)).repeat(18) + "/9" + &"1".repeat(19)
}

#[test]
fn snapshots() {
    insta::assert_snapshot!("hunt", plain(&hunt("4321/0000/0090/1234")));
    insta::assert_snapshot!("versus", plain(&versus("902/300/101", "first-found")));
    insta::assert_snapshot!("korean", plain(&korean("902/300/101", "first-found")));
    let pops = |first, second| {
        plain(&pair("test", OPEN_WATER, [first, second]).only(1..=1).unwrap().pop_by_pop())
    };
    insta::assert_snapshot!("pops", pops("level-order", "naive") + &pops("heap", "heap-frontier"));
    insta::assert_snapshot!("dump", plain(&dump()));
    insta::assert_snapshot!("svg", text(&versus(OPEN_WATER, "first-found"), Format::Svg));
}

#[test]
fn a_folded_frontier_keeps_its_fish() {
    let pops = plain(&hunt(THREE_TIED).only(1..=1).unwrap().pop_by_pop());
    let last = pops.lines().rfind(|line| line.starts_with("Next level")).unwrap();
    assert!(["…", "(3,6)", "(4,1)", "(5,2)"].iter().all(|part| last.contains(part)), "{last}");
}

#[test]
fn a_search_that_gives_up_is_drawn_no_further() {
    let trace = trace("010/040/090", "manhattan-limit");
    assert_eq!(trace.turns[0].reached.iter().map(|&(_, distance)| distance).max(), Some(2));
    let shown = plain(&versus("010/040/090", "manhattan-limit"));
    let top_row = shown.lines().find(|line| line.starts_with(" 0  3  4  3")).unwrap();
    assert!(top_row.ends_with(" 0  .  .  ."), "{shown}");
}

#[test]
fn a_shark_that_eats_itself_is_drawn_as_its_own_meal() {
    let grid = Mistake::named("eats-itself").unwrap().witness().compact();
    let show = versus(&grid, "eats-itself");
    let page = text(&show, Format::Html);
    assert!(page.contains("It takes its own 9 at") && !page.contains("It leaves the edible fish"));
    assert!(plain(&show).contains("<S>"));
    assert!(plain(&korean(&grid, "eats-itself")).contains("eats-itself는 무한 루프에 빠집니다"));
}

#[test]
fn only_a_hunt_that_follows_the_tie_rule_is_said_to() {
    let story = plain(&pair("", OPEN_WATER, ["smaller-fish-first", "naive"]));
    assert!(story.contains("smaller-fish-first picks (0, 3): the smallest fish"), "{story}");
}

#[test]
fn a_long_hunt_is_told_with_its_count() {
    let told = trace(SAMPLE_4, "the rule").describe_total(Lang::Korean, "정답 풀이").unwrap();
    assert!(told.contains("), … 순서로 모두 35마리를 먹습니다"), "{told}");
}

#[test]
fn hunts_that_never_part_say_so() {
    let show = versus("001/000/090", "first-found");
    for output in [plain(&show), text(&show, Format::Svg), text(&show, Format::Html)] {
        assert!(output.contains("They never part"));
    }
}

#[test]
#[ignore = "slow: draws hundreds of pictures"]
fn every_witness_draws_in_every_format() {
    for mistake in Mistake::ALL {
        let show = versus(&mistake.witness().compact(), mistake.name);
        assert!(plain(&show).contains(&format!("Where the rule and {} part", mistake.name)));
        for format in [Format::Svg, Format::Png, Format::Html] {
            assert!(show.render(format).unwrap().len() > 1000, "{} as {format:?}", mistake.name);
        }
    }
}

#[test]
fn every_drawn_phrase_has_its_glyphs() {
    let in_every_language =
        |text: sharklab_words::Text| Lang::ALL.iter().map(move |&lang| text.get(lang));
    // The other forms of the particles and of the first ordinal are not in the phrases.
    for text in sharklab_words::drawn_texts().flat_map(in_every_language).chain(["는가를와로첫"])
    {
        assert!(
            sharklab_render::can_draw(text),
            "run fonts/subset.sh to add the glyphs of {text:?}"
        );
    }
}

#[test]
fn no_korean_picture_lacks_a_glyph() {
    let witnesses =
        Mistake::ALL.iter().map(|mistake| korean(&mistake.witness().compact(), mistake.name));
    for show in witnesses.chain([dump().in_language(Lang::Korean)]) {
        let svg = text(&show, Format::Svg);
        assert!(svg.contains("아기 상어") && !svg.contains("[U+"));
    }
}

#[test]
fn each_variants_page_shows_its_own_search() {
    let page =
        |name| text(&Show::hunt("test", ("it", trace(SAMPLE_4, name))).unwrap(), Format::Html);
    let pages = ["level-order", "heap-frontier", "distance-map", "naive", "bitboard"].map(page);
    assert_eq!(pages.iter().collect::<std::collections::HashSet<_>>().len(), pages.len());
    assert!(
        pages[4].contains("it has no order of cells") && !pages[0].contains("no order of cells")
    );
}

#[test]
fn a_storyboard_says_what_it_leaves_out() {
    let show = hunt(&full_grid());
    assert!(text(&show, Format::Svg).contains("of the 399 meals, evenly spaced"));
    let picked = text(&show.only(10..=12).unwrap(), Format::Svg);
    assert!(
        picked.contains("meals 10 to 12 of 399")
            && picked.contains("\"Meal 12\"")
            && !picked.contains("\"Meal 13\"")
    );
    assert!(!text(&hunt(SAMPLE_4), Format::Svg).contains("This shows"));
}

#[test]
fn limits_are_named() {
    assert_eq!(
        hunt(OPEN_WATER).only(4..=9).unwrap_err().to_string(),
        "there is no meal 4: there are 3"
    );
    assert!(sharklab_render::check_side(40).is_ok());
    assert!(matches!(sharklab_render::check_side(41), Err(RenderError::TooLarge(41))));
}

#[test]
fn a_dump_reads_back_as_frames() {
    let written = hunt(SAMPLE_4).render(Format::Dump).unwrap();
    let frames = read_frames(&written[..], Default::default(), 9, 99).unwrap().0;
    assert_eq!(frames.len(), 36);
    assert_eq!(Show::dump("dump", &frames).unwrap().render(Format::Dump).unwrap(), written);
}

#[test]
fn a_file_name_stays_text() {
    for format in [Format::Svg, Format::Html] {
        let output = text(&versus(OPEN_WATER, "first-found"), format);
        assert!(!output.contains("<img") && output.contains("&lt;/script&gt;"));
    }
}

fn share_of(colour: [u8; 3], rgba: &[u8]) -> f64 {
    rgba.chunks(4).filter(|pixel| pixel[..3] == colour).count() as f64 / (rgba.len() / 4) as f64
}

#[test]
fn the_png_decodes_and_shows_the_fish() {
    let edible_share = |grid| {
        let bytes = hunt(grid).render(Format::Png).unwrap();
        let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut pixels).unwrap();
        assert!(share_of([0xff; 3], &pixels) > 0.3);
        share_of(EDIBLE, &pixels)
    };
    // The first has green only in its legend.
    assert!(edible_share("911/111/111") > 10.0 * edible_share("900/000/000"));
}

/// Each frame as a viewer shows it, painted over those before.
fn play(show: &Show) -> Vec<Vec<u8>> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(Cursor::new(show.render(Format::Gif).unwrap())).unwrap();
    let width = usize::from(decoder.width());
    let mut screen = vec![0; 4 * width * usize::from(decoder.height())];
    let mut screens = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        for (index, pixel) in frame.buffer.chunks(4).enumerate().filter(|(_, pixel)| pixel[3] > 0) {
            let row = usize::from(frame.top) + index / usize::from(frame.width);
            let col = usize::from(frame.left) + index % usize::from(frame.width);
            screen[4 * (row * width + col)..][..4].copy_from_slice(pixel);
        }
        screens.push(screen.clone());
    }
    screens
}

#[test]
fn the_gif_has_a_frame_for_each_meal_and_leaves_no_trails() {
    let screens = play(&hunt(SAMPLE_4));
    assert_eq!(screens.len(), 36);
    assert!(screens.windows(2).all(|pair| pair[0] != pair[1]));
    assert!(share_of(EDIBLE, &screens[20]) > 5.0 * share_of(EDIBLE, &screens[35]));

    let from_the_second = play(&hunt(SAMPLE_4).only(2..=35).unwrap());
    let last_two = play(&hunt(SAMPLE_4).only(34..=35).unwrap());
    // The last lines of the picture name the range, so only what is above them is compared.
    let above_the_note = screens[0].len() * 9 / 10;
    assert!(from_the_second[33][..above_the_note] == last_two[1][..above_the_note]);
}

#[test]
fn a_gif_of_a_parting_starts_with_each_pop() {
    let screens = play(&pair("test", OPEN_WATER, ["level-order", "naive"]).only(1..=1).unwrap());
    // The right search makes four pops, and then the meal is shown.
    assert_eq!(screens.len(), 5);
    assert!(screens.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
#[ignore = "slow: draws hundreds of pictures"]
fn every_frame_of_a_gif_fits_the_first() {
    for mistake in Mistake::ALL {
        let bytes = korean(&mistake.witness().compact(), mistake.name).render(Format::Gif).unwrap();
        let mut options = gif::DecodeOptions::new();
        options.check_frame_consistency(true);
        let decoder = options.read_info(Cursor::new(bytes)).unwrap();
        assert!(decoder.into_iter().all(|frame| frame.is_ok()), "{}", mistake.name);
    }
}

#[test]
#[ignore = "needs Node, Chromium, Firefox, and `npm ci` in crates/teaching/render"]
fn the_page_works_in_browsers() {
    let naive = ["level-order", "naive"];
    let side_20 = format!(
        "2901{}/1{}{}",
        "0".repeat(16),
        "0".repeat(19),
        format!("/{}", "0134".repeat(5)).repeat(18)
    );
    let twin = trace("902/000/101", "level-order");
    let pages = [
        ("sample-4", pair(HOSTILE_NAME, SAMPLE_4, naive)),
        ("picked", pair("", SAMPLE_4, naive).only(10..=14).unwrap()),
        ("counterexample", pair("", OPEN_WATER, naive)),
        ("twin", pair("", "902/300/101", naive).with_twin(&twin)),
        ("heaps", pair("", OPEN_WATER, ["heap", "heap-frontier"]).pop_by_pop()),
        ("one-meal", pair("", SAMPLE_4, naive).only(7..=7).unwrap().pop_by_pop()),
        ("three-tied", pair("", THREE_TIED, naive).only(1..=1).unwrap()),
        ("side-20", pair("", &side_20, naive)),
        ("hangs", pair("", "93/31", ["level-order", "hangs-if-all-cut-off"])),
        ("one-frame", dump().only(1..=1).unwrap()),
        ("long-name", pair("", "209/003/101", ["the rule", "manhattan-breaks-ties"])),
        ("empty", Show::hunt("", ("it", trace("000/000/090", "level-order"))).unwrap()),
        ("korean", pair("", SAMPLE_4, ["정답 풀이", "naive"]).in_language(Lang::Korean)),
        ("dump", dump()),
    ];
    let folder = tempfile::tempdir().unwrap();
    for (name, show) in pages {
        let page = show.render(Format::Html).unwrap();
        std::fs::write(folder.path().join(name).with_extension("html"), page).unwrap();
    }
    let long_report = r#"<p style="height: 3000px">A report</p>"#;
    let report = page::with_preface(&pair("", SAMPLE_4, naive), "kim", long_report).unwrap();
    std::fs::write(folder.path().join("report.html"), report).unwrap();
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/browser/page.js");
    assert!(Command::new("node").arg(script).arg(folder.path()).status().unwrap().success());
}
