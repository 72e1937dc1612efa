//! The working: how many balls there are, and how many tests they took.

use super::crowd::Layout;
use super::simple;
use super::{Demo, GRID};
use collide::working::numbered;
use player::{Panel, num};

pub fn write(panel: &mut Panel, demo: &Demo) {
    let count = demo.count();
    panel.verdict(format!("TESTS: {}", demo.tests), false);
    match demo.is_capped() {
        true => panel.value(format!("balls (capped, from {})", demo.wanted), count.to_string()),
        false => panel.value("balls", count.to_string()),
    }
    panel.value("possible pairs", (count as u64 * count.saturating_sub(1) as u64 / 2).to_string());
    panel.test("overlapping pairs", demo.pairs.len().to_string(), false);
    if demo.layout.now() == Layout::ByHand {
        panel.heading("The pairs");
        let pairs: Vec<String> =
            demo.pairs.iter().take(24).map(|(a, b)| format!("({a},{b})")).collect();
        return panel.answer(pairs.join(" "));
    }
    panel.test(
        "all methods find the same",
        if demo.survey.all_agree { "yes" } else { "NO" },
        false,
    );
    panel.inset(186.0);
    if demo.is_capped() {
        panel.line("Capped: any more would be too much work for one tick.");
    }
    if demo.method.now() == GRID {
        let (area, wanted, cell) = simple::grid_plan(&numbered(&demo.crowd.circles));
        panel.line(format!("cell size = {}", num(cell)));
        if cell > 10.0 * wanted {
            let cells = (area.size() / wanted).ceil().element_product();
            panel.line(format!(
                "Cells of {} would number {:.1} million.",
                num(wanted),
                cells / 1e6
            ));
        }
    }
}
