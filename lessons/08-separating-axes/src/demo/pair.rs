//! Two shapes, and the test between them axis by axis.

use super::shape::Shape;
use crate::{circle_polygon_contact, polygon_contact};
use canvas::colour::{BLUE, GREEN, GREY, INK, ORANGE};
use canvas::{Canvas, Circle, Contact, Vec2};
use collide::working::{corner_axis, push_along, side_axes};
use hitbox_sweep::{hitboxes_overlap, sides};
use player::{Scene, SceneError, num};

/// Axes closer to parallel than this would cast the same shadows, so only one is shown.
const PARALLEL: f32 = 1e-5;

#[derive(Clone, PartialEq)]
pub struct Pair {
    pub name: String,
    pub a: Shape,
    pub b: Shape,
}

pub struct Axis {
    /// Its direction, of length 1, and where it comes from.
    pub way: Vec2,
    pub source: &'static str,
    /// How far the shadows overlap. It is negative for a gap.
    pub overlap: f32,
    /// The ends of a's shadow on it, and of b's.
    pub shadows: [[f32; 2]; 2],
}

impl Pair {
    pub fn read(scene: &Scene) -> Result<Pair, SceneError> {
        Ok(Pair {
            name: scene.maybe("name").map_or(Ok("yours".to_string()), |name| name.line(20))?,
            a: Shape::polygon_or_circle(scene.get("a")?)?.turned(scene.maybe("a_turn"))?,
            b: Shape::polygon(scene.get("b")?)?.turned(scene.maybe("b_turn"))?,
        })
    }

    /// The pair as it stands, as `read` would take it.
    pub fn toml(&self) -> String {
        let name = self.name.replace('\\', "\\\\").replace('"', "\\\"");
        let shapes = [("a", &self.a), ("b", &self.b)].map(|(key, shape)| match shape.turn {
            0 => format!("{key} = {}", shape.toml()),
            turn => format!("{key} = {}, {key}_turn = {}", shape.toml(), turn * 15),
        });
        format!("{{ name = \"{name}\", {} }}", shapes.join(", "))
    }

    pub fn contact(&self) -> Option<Contact> {
        match self.a.circle() {
            Some(circle) => circle_polygon_contact(circle, &self.b.corners()),
            None => polygon_contact(&self.a.corners(), &self.b.corners()),
        }
    }

    /// The axes that the test tries, up to the first gap.
    pub fn axes(&self) -> Vec<Axis> {
        let mut axes = self.all_axes();
        let gap = axes.iter().position(|axis| axis.overlap < 0.0);
        axes.truncate(gap.map_or(axes.len(), |gap| gap + 1));
        axes
    }

    /// Every different axis, each pointing rightwards or else down.
    pub fn all_axes(&self) -> Vec<Axis> {
        let (a, b) = (self.a.corners(), self.b.corners());
        let mut ways: Vec<(Vec2, &str)> =
            side_axes(&a).into_iter().map(|way| (way, "the axes of a's sides")).collect();
        ways.extend(side_axes(&b).into_iter().map(|way| (way, "the axes of b's sides")));
        ways.extend(
            self.a
                .circle()
                .and_then(|circle| corner_axis(circle.center, &b))
                .map(|way| (way, "the nearest corner's axis")),
        );
        // Flat shapes that lie on one line are told apart only by lesson 01's axes.
        let flat = ways.iter().all(|way| way.0.perp_dot(ways[0].0) == 0.0);
        ways.extend([(Vec2::X, "x"), (Vec2::Y, "y")].into_iter().filter(|_| flat));

        let mut axes: Vec<Axis> = Vec::new();
        for (raw, source) in ways {
            let raw = if (raw.x, raw.y) < (0.0, 0.0) { -raw } else { raw };
            let (way, a, b) = (raw.normalize(), self.a.shadow(raw), self.b.shadow(raw));
            let gap = (a.min - b.max).max(b.min - a.max) / raw.length();
            let overlap = push_along(raw, a, b).map_or(-gap, |push| push.depth);
            if axes.iter().all(|axis| axis.way.perp_dot(way).abs() > PARALLEL) {
                let shadows = [a, b].map(|it| [it.min, it.max].map(|end| end / raw.length()));
                axes.push(Axis { way, source, overlap, shadows });
            }
        }
        axes
    }

    /// A concave shape can leave no gap on any axis, and yet be clear of the other.
    pub fn is_fooled(&self) -> bool {
        let b = self.b.corners();
        let touch = |circle: Circle| {
            let on_side = |side: &canvas::Segment| {
                circle_polygon_contact(circle, &[side.start, side.end]).is_some()
            };
            sides(&b).iter().any(on_side) || hitboxes_overlap(&[circle.center], &b)
        };
        !self.is_convex()
            && self.contact().is_some()
            && !self.a.circle().map_or_else(|| hitboxes_overlap(&self.a.corners(), &b), touch)
    }

    pub fn is_convex(&self) -> bool {
        self.a.is_convex && self.b.is_convex
    }

    /// An axis, drawn to one side of the shapes, with both shadows on it.
    pub fn draw_axis(
        &self,
        canvas: &mut Canvas,
        axis: &Axis,
        number: usize,
        bold: bool,
        reveal: bool,
    ) {
        let (way, visible) = (axis.way, canvas.visible());
        // Odd and even axes go to opposite sides, to spread them round the edge.
        let side = if way.y > 0.0 { -way.perp() } else { way.perp() };
        let out = if number % 2 == 1 { side } else { -side };
        // A slanting axis cuts across a corner of the picture, so it comes further in.
        let distance = 200.0 + 40.0 * out.x.abs() - 120.0 * (out.x * out.y).abs();
        let base = visible.center() + out * canvas.points(distance);
        let on_axis = |point: Vec2| base + way * (point - base).dot(way);
        let strength = if bold { 1.0 } else { 0.3 };
        let half = way * visible.size().length();
        canvas.line(base - half, base + half, 1.0, GREY.faded(strength));
        for (shape, colour, lift) in [(&self.b, BLUE, 4.0), (&self.a, ORANGE, -4.0)] {
            let ends = [shape.furthest(way), shape.furthest(-way)];
            let lift = out * canvas.points(lift);
            canvas.line(
                on_axis(ends[0]) + lift,
                on_axis(ends[1]) + lift,
                if bold { 5.0 } else { 3.0 },
                colour.faded(strength),
            );
            for end in ends.into_iter().filter(|_| bold) {
                canvas.dashed(end, on_axis(end), 1.0, colour.faded(0.7));
            }
        }
        let towards_b = way * (self.b.center - self.a.center).dot(way).signum();
        let ends = [on_axis(self.a.furthest(towards_b)), on_axis(self.b.furthest(-towards_b))];
        if reveal && bold && axis.overlap < 0.0 {
            canvas.line(ends[0], ends[1], 3.0, GREEN);
        }
        let name = if bold { format!("axis {number}") } else { number.to_string() };
        let place = (ends[0] + ends[1]) / 2.0 + out * canvas.points(8.0);
        canvas.label(place, out, &name, if bold { INK } else { GREY });
        if reveal && bold && axis.overlap < 0.0 {
            for (shape, colour) in [(&self.a, ORANGE), (&self.b, BLUE)] {
                for end in [shape.furthest(-way), shape.furthest(way)] {
                    let text = num((end.dot(way) * 10.0).round() / 10.0);
                    canvas.label(on_axis(end) - out * canvas.points(6.0), -out, &text, colour);
                }
            }
        }
    }
}
