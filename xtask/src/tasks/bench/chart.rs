//! The ratios as an SVG bar chart, on a logarithmic scale that starts from "as fast as the peer".

use super::Row;
use crate::support::figures::{count, number};

const WIDTH: f64 = 840.0;
const PLOT_LEFT: f64 = 280.0;
const PLOT_RIGHT: f64 = 760.0;
const PLOT_TOP: f64 = 64.0;
const ROW_HEIGHT: f64 = 26.0;

/// The chart brings its own background, so that it reads on light and dark pages.
const STYLE: &str = "text{font:13px sans-serif;fill:#1f2328}.note{fill:#59636e}\
    .grid{stroke:#d1d9e0}.bar{fill:#6cb0f0}";

pub fn draw(rows: &[Row]) -> String {
    let rows: Vec<_> = rows.iter().filter_map(|row| Some((&row.work, row.ratio?))).collect();
    let logs = || rows.iter().map(|(_, ratio)| ratio.log10());
    let (low, high) = (logs().fold(0.0, f64::min).floor(), logs().fold(1.0, f64::max).ceil());
    let x = |ratio: f64| {
        (PLOT_LEFT + (ratio.log10() - low) / (high - low) * (PLOT_RIGHT - PLOT_LEFT)).round()
    };
    let bottom = PLOT_TOP + ROW_HEIGHT * rows.len() as f64;
    let height = bottom + 32.0;

    let mut svg = vec![
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}">"#),
        format!(r#"<style>{STYLE}</style><rect width="100%" height="100%" rx="8" fill="white"/>"#),
        r#"<text x="16" y="28" style="font-weight:bold">Times faster than the fastest peer</text>"#
            .into(),
        r#"<text x="16" y="46" class="note">The scale is logarithmic.</text>"#.into(),
    ];
    for power in low as i32..=high as i32 {
        let ratio = 10_f64.powi(power);
        let label = if power < 0 { ratio.to_string() } else { count(ratio as u64) };
        let (x, y) = (x(ratio), bottom + 18.0);
        svg.push(format!(r#"<path class="grid" d="M{x} {PLOT_TOP}V{bottom}"/>"#));
        svg.push(format!(
            r#"<text x="{x}" y="{y}" class="note" text-anchor="middle">{label}×</text>"#
        ));
    }
    for (n, &(work, ratio)) in rows.iter().enumerate() {
        let top = PLOT_TOP + ROW_HEIGHT * n as f64;
        let (bar, text) = (top + 5.0, top + 18.0);
        let (start, end) = (x(ratio.min(1.0)), x(ratio.max(1.0)));
        svg.push(format!(r#"<text x="16" y="{text}">{work}</text>"#));
        svg.push(format!(r#"<path class="bar" d="M{start} {bar}H{end}v16H{start}z"/>"#));
        svg.push(format!(r#"<text x="{}" y="{text}">{}×</text>"#, end + 6.0, number(ratio)));
    }
    svg.join("\n") + "\n</svg>\n"
}
