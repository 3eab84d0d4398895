//! A map as a picture, and as a file for Graphviz.

use dagre::graph::{Graph, GraphOptions};
use dagre::layout::types::LabelPos;
use dagre::{EdgeLabel, LayoutOptions, NodeLabel, Point, RankDir};
use html_escape::encode_text;
use unicode_width::UnicodeWidthStr;

use super::{Map, Shape, Stop};
use crate::model::text::excerpt;

/// A comment in each drawing, which tells it from a writer's own picture of the same name.
pub const SIGNATURE: &str = "Drawn by shelby map";
/// A character's width and height. The font is monospaced, so text is measured without loading it.
const CELL: (f64, f64) = (7.3, 15.0);
const PADDING: (f64, f64) = (12.0, 8.0);
const COLUMNS: usize = 26;
const WAYS_NAMED: usize = 3;
const MARGIN: f64 = 24.0;
const HEADING: f64 = 36.0;
/// Laying out more takes minutes, and gives nothing that can be read.
const MOST_STOPS: usize = 1_000;

impl Stop {
    fn lines(&self) -> Vec<String> {
        let remarks = self.remarks.iter().map(|remark| excerpt(remark, 2 * COLUMNS));
        let remarks = remarks.chain(self.is_unreached.then(|| "no play reached it".into()));
        [self.name.clone()].into_iter().chain(remarks.flat_map(|it| wrapped(&it))).collect()
    }

    fn fill(&self) -> &'static str {
        match self.shape {
            Shape::First => "#cfe2ff",
            Shape::Scene => "#fdfaf0",
            Shape::Won => "#c9ecd0",
            Shape::Lost => "#f7d0cb",
            Shape::Draw => "#ececec",
        }
    }

    /// An ending has round corners, so that it isn't told by colour alone.
    fn is_round(&self) -> bool {
        matches!(self.shape, Shape::Won | Shape::Lost)
    }
}

fn wrapped(text: &str) -> Vec<String> {
    textwrap::wrap(text, COLUMNS).into_iter().map(String::from).collect()
}

fn label(ways: &[String]) -> Vec<String> {
    let bullet = if ways.len() > 1 { "· " } else { "" };
    let named =
        ways.iter().take(WAYS_NAMED).map(|way| format!("{bullet}{}", excerpt(way, 3 * COLUMNS)));
    let more = (ways.len() > WAYS_NAMED).then(|| format!("and {} more", ways.len() - WAYS_NAMED));
    named.chain(more).flat_map(|way| wrapped(&way)).collect()
}

pub fn dot(map: &Map) -> String {
    let quoted = |lines: &[String]| {
        let escaped = lines.iter().map(|line| line.replace('\\', "\\\\").replace('"', "\\\""));
        format!("\"{}\"", Vec::from_iter(escaped).join("\\n"))
    };
    let mut lines = vec![
        format!("digraph {{ // {SIGNATURE}"),
        format!("  label={}; labelloc=t", quoted(&[map.summary()])),
        "  node [shape=box]".into(),
    ];
    for (at, stop) in map.stops.iter().enumerate() {
        let round = if stop.is_round() { ",rounded" } else { "" };
        let dashed = if stop.is_unreached { ",dashed" } else { "" };
        let (name, fill) = (quoted(&stop.lines()), stop.fill());
        lines.push(format!(
            "  {at} [label={name}, style=\"filled{round}{dashed}\", fillcolor=\"{fill}\"]"
        ));
        let way = |(to, ways): &(usize, Vec<String>)| {
            format!("  {at} -> {to} [label={}]", quoted(&label(ways)))
        };
        lines.extend(stop.ways.iter().map(way));
    }
    lines.join("\n") + "\n}\n"
}

fn size(lines: &[String]) -> (f64, f64) {
    let widest = lines.iter().map(|line| line.width()).max().unwrap_or(0);
    (widest as f64 * CELL.0, lines.len() as f64 * CELL.1)
}

fn text(lines: &[String], (x, y): (f64, f64), class: &str) -> String {
    let top = y - size(lines).1 / 2.0 + CELL.1 * 0.75;
    let line = |(row, line): (usize, &String)| {
        let y = top + row as f64 * CELL.1;
        format!(r#"<tspan x="{x:.1}" y="{y:.1}">{}</tspan>"#, encode_text(line))
    };
    format!(
        r#"<text class="{class}">{}</text>"#,
        String::from_iter(lines.iter().enumerate().map(line))
    )
}

/// A line through `points`, with its corners rounded.
fn path(points: &[Point]) -> String {
    let Some((first, last)) = points.first().zip(points.last()) else { return String::new() };
    let bend = |three: &[Point]| {
        let [before, corner, after] = three else { return String::new() };
        let half =
            |to: &Point| format!("{:.1} {:.1}", corner.x.midpoint(to.x), corner.y.midpoint(to.y));
        format!("L{} Q{:.1} {:.1} {} ", half(before), corner.x, corner.y, half(after))
    };
    let bends = String::from_iter(points.windows(3).map(bend));
    format!(
        r#"<path class="way" d="M{:.1} {:.1} {bends}L{:.1} {:.1}"/>"#,
        first.x, first.y, last.x, last.y
    )
}

/// The text of a stop's box. A way that leads back to the same stop is noted here, and not drawn.
fn box_lines(at: usize, stop: &Stop) -> Vec<String> {
    let own = stop.ways.iter().filter(|(to, _)| *to == at);
    let own = own.map(|(_, ways)| match ways.len() {
        0 | 1 => "may come again".into(),
        ways => format!("{ways} ways lead back here"),
    });
    stop.lines().into_iter().chain(own).collect()
}

fn lay_out(map: &Map) -> Graph<NodeLabel, EdgeLabel> {
    let mut graph =
        Graph::with_options(GraphOptions { directed: true, multigraph: true, compound: true });
    for (at, stop) in map.stops.iter().enumerate() {
        let (width, height) = size(&box_lines(at, stop));
        let (width, height) = (width + 2.0 * PADDING.0, height + 2.0 * PADDING.1);
        graph.set_node(at.to_string(), Some(NodeLabel { width, height, ..NodeLabel::default() }));
    }
    for (at, stop) in map.stops.iter().enumerate() {
        for (to, ways) in stop.ways.iter().filter(|(to, _)| *to != at) {
            let (width, height) = size(&label(ways));
            let way =
                EdgeLabel { width, height, labelpos: LabelPos::Center, ..EdgeLabel::default() };
            graph.set_edge(at.to_string(), to.to_string(), Some(way), None);
        }
    }
    // A stop with many ways out would make one very long row, so such a map runs left to right.
    let is_sideways = map.stops.iter().any(|stop| stop.ways.len() > 8);
    let options = LayoutOptions {
        rankdir: if is_sideways { RankDir::LR } else { RankDir::TB },
        nodesep: if is_sideways { 10.0 } else { 24.0 },
        ranksep: if is_sideways { 90.0 } else { 40.0 },
        marginx: MARGIN,
        marginy: MARGIN,
        ..LayoutOptions::default()
    };
    dagre::layout(&mut graph, Some(options));
    graph
}

pub fn svg(map: &Map) -> Result<String, String> {
    if map.stops.len() > MOST_STOPS {
        return Err(format!(
            "a picture holds at most {MOST_STOPS} scenes; write a .dot file instead"
        ));
    }
    let (graph, summary) = (lay_out(map), map.summary());
    let (mut lines, mut boxes, mut labels) = (String::new(), String::new(), String::new());
    let (mut right, mut bottom) = (size(std::slice::from_ref(&summary)).0 * 1.4 + MARGIN, 0.0_f64);
    let mut cover = |(x, y): (f64, f64), (width, height): (f64, f64)| {
        (right, bottom) = (right.max(x + width / 2.0), bottom.max(y + height / 2.0));
    };
    for (at, stop) in map.stops.iter().enumerate() {
        let Some(NodeLabel { x: Some(x), y: Some(y), width, height, .. }) =
            graph.node(&at.to_string())
        else {
            continue;
        };
        cover((*x, *y), (*width, *height));
        boxes += &format!(
            r#"<g data-stop="{at}"><rect x="{:.1}" y="{:.1}" width="{width:.1}" height="{height:.1}" rx="{}" fill="{}" stroke-dasharray="{}"/>"#,
            x - width / 2.0,
            y - height / 2.0,
            if stop.is_round() { 16 } else { 3 },
            stop.fill(),
            if stop.is_unreached { "5 4" } else { "none" },
        );
        boxes += &(text(&box_lines(at, stop), (*x, *y), "stop") + "</g>\n");
        for (to, ways) in &stop.ways {
            let Some(way) = graph.edge(&at.to_string(), &to.to_string(), None) else { continue };
            way.points.iter().for_each(|point| cover((point.x, point.y), (0.0, 0.0)));
            lines += &(path(&way.points) + "\n");
            if let Some(centre) = way.x.zip(way.y).filter(|_| !ways.is_empty()) {
                cover(centre, (way.width, way.height));
                labels += &(text(&label(ways), centre, "label") + "\n");
            }
        }
    }
    Ok(format!(
        include_str!("map.svg"),
        width = (right + MARGIN).ceil(),
        height = (bottom + MARGIN + HEADING).ceil(),
        heading = HEADING,
        signature = SIGNATURE,
        title = encode_text(&summary),
        parts = lines + &boxes + &labels,
    ))
}
