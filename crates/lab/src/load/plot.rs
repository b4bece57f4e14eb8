//! Latency against connections, as a picture.

use std::path::Path;

use plotters::prelude::*;

const LINES: [(&str, RGBColor); 2] =
    [("p50", RGBColor(31, 119, 180)), ("p99", RGBColor(214, 39, 40))];
const TARGET_MS: f64 = 25.0;

/// Each point has a median and a 99th percentile, in milliseconds.
pub fn draw(file: &Path, points: &[(u32, [f64; 2])]) -> anyhow::Result<()> {
    let right = 1.05 * points.iter().map(|it| f64::from(it.0)).fold(1.0, f64::max);
    let top = 1.1 * points.iter().map(|it| it.1[1]).fold(TARGET_MS, f64::max);
    let page = SVGBackend::new(file, (640, 340)).into_drawing_area();
    page.fill(&WHITE)?;
    let mut chart = ChartBuilder::on(&page)
        .margin(14)
        .x_label_area_size(44)
        .y_label_area_size(52)
        .build_cartesian_2d(0.0..right, 0.0..top)?;
    chart
        .configure_mesh()
        .light_line_style(TRANSPARENT)
        .x_label_formatter(&|it| format!("{it:.0}"))
        .label_style(("sans-serif", 15))
        .y_label_formatter(&|it| format!("{it:.0}"))
        .x_desc("Connections")
        .y_desc("Enter to the opponent's screen, ms")
        .draw()?;
    for (index, (name, color)) in LINES.into_iter().enumerate() {
        let line = LineSeries::new(
            points.iter().map(|it| (it.0.into(), it.1[index])),
            color.filled().stroke_width(2),
        );
        chart
            .draw_series(line.point_size(4))?
            .label(name)
            .legend(move |(x, y)| PathElement::new([(x, y), (x + 18, y)], color.stroke_width(2)));
    }
    let mut legend = chart.configure_series_labels();
    legend
        .position(SeriesLabelPosition::UpperLeft)
        .label_font(("sans-serif", 15))
        .background_style(WHITE)
        .draw()?;
    Ok(page.present()?)
}
