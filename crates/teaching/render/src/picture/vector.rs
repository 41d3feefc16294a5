//! A scene as SVG. Letters are outlines, each defined once.

use std::collections::BTreeSet;

use tiny_skia::PathSegment;

use super::font::{EM, Weight};
use super::scene::{Figure, Point, Rect, Scene, Shape};
use crate::page::escaped;

type Glyphs = BTreeSet<(Weight, char)>;

pub(super) fn svg(scene: &Scene, title: &str) -> String {
    let Scene { width, height, .. } = scene;
    let mut glyphs = Glyphs::new();
    let body: String =
        scene.shapes.iter().map(|shape| element(shape, &mut glyphs) + "\n").collect();
    let definitions: String = glyphs.into_iter().map(definition).collect();
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\">\n<title>{}</title>\n<defs>\n{definitions}</defs>\n\
         <rect width=\"{width}\" height=\"{height}\" fill=\"#ffffff\"/>\n{body}</svg>\n",
        escaped(title)
    )
}

fn element(shape: &Shape, glyphs: &mut Glyphs) -> String {
    let [red, green, blue] = shape.colour.0;
    let colour = format!("#{red:02x}{green:02x}{blue:02x}");
    match &shape.figure {
        Figure::Rect(Rect { x, y, width, height }) => {
            format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{colour}"/>"#)
        }
        Figure::Disc { centre: (x, y), radius } => {
            format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{colour}"/>"#)
        }
        Figure::Polygon(points) => {
            format!(r#"<polygon points="{}" fill="{colour}"/>"#, list(points))
        }
        Figure::Line { points, width } => format!(
            r#"<polyline points="{}" fill="none" stroke="{colour}" stroke-width="{width}" stroke-linejoin="round"/>"#,
            list(points)
        ),
        Figure::Text { start: (x, y), size, weight, text } => {
            let place = |(character, offset)| {
                glyphs.insert((*weight, character));
                format!(r##"<use href="#{}" x="{offset}"/>"##, id(*weight, character))
            };
            let letters: String = weight.set(text).map(place).collect();
            let (label, scale) = (escaped(text), f64::from(*size) / f64::from(EM));
            format!(
                r#"<g aria-label="{label}" fill="{colour}" transform="translate({x} {y}) scale({scale:.6})">{letters}</g>"#
            )
        }
    }
}

fn list(points: &[Point]) -> String {
    points.iter().map(|(x, y)| format!("{x},{y}")).collect::<Vec<_>>().join(" ")
}

fn id(weight: Weight, character: char) -> String {
    format!("{}{}", if weight == Weight::Bold { 'b' } else { 'r' }, u32::from(character))
}

fn definition((weight, character): (Weight, char)) -> String {
    // Half a unit of the font is precise enough, and keeps the file short.
    let rounded = |value: f32| (value * 2.0).round() / 2.0;
    let at = |point: tiny_skia::Point| format!("{} {}", rounded(point.x), rounded(point.y));
    let command = |segment| match segment {
        PathSegment::MoveTo(to) => format!("M{}", at(to)),
        PathSegment::LineTo(to) => format!("L{}", at(to)),
        PathSegment::QuadTo(via, to) => format!("Q{} {}", at(via), at(to)),
        PathSegment::CubicTo(a, b, to) => format!("C{} {} {}", at(a), at(b), at(to)),
        PathSegment::Close => "Z".to_owned(),
    };
    let commands: String =
        weight.outline(character).iter().flat_map(|path| path.segments()).map(command).collect();
    format!("<path id=\"{}\" d=\"{commands}\"/>\n", id(weight, character))
}
