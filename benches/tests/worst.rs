//! The grids in `fixtures/worst`.

use sharklab_core::Grid;
use sharklab_variants::Variant;

fn read(variant: &Variant, extension: &str) -> String {
    let path = format!("../fixtures/worst/{}.{extension}", variant.name());
    std::fs::read_to_string(path).unwrap()
}

#[test]
fn each_variants_worst_grid_is_the_worst_of_the_folder_and_has_its_answer() {
    let grid_of = |variant: &Variant| read(variant, "in").parse::<Grid>().unwrap();
    let variants = || Variant::ALL.iter().filter(|variant| variant.has_meals());
    for variant in variants() {
        let work = |owner: &Variant| variant.work(&grid_of(owner)).total();
        assert_eq!(variants().map(work).max(), Some(work(variant)), "{}", variant.name());
        let right = Variant::REFERENCE.answer(&grid_of(variant));
        assert_eq!(read(variant, "out"), format!("{right}\n"));
    }
}
