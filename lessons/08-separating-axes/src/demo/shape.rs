//! A polygon or a circle that can be dragged and turned.

use crate::is_convex;
use canvas::{Canvas, Circle, Colour, Vec2, vec2};
use collide::working::{Shadow, circle_shadow, shadow};
use player::{Scene, SceneError};

/// A whole turn has this many notches, of 15° each.
pub const NOTCHES: i32 = 24;
/// The sines of 0°, 15°, ... 90°. A table gives every computer exactly the same numbers.
const SINES: [f32; 7] =
    [0.0, 0.258_819_04, 0.5, std::f32::consts::FRAC_1_SQRT_2, 0.866_025_4, 0.965_925_8, 1.0];

/// The direction that is this many notches clockwise from the x axis.
pub fn direction(notches: i32) -> Vec2 {
    let notches = notches.rem_euclid(NOTCHES) as usize;
    let within_quarter = vec2(SINES[6 - notches % 6], SINES[notches % 6]);
    (0..notches / 6).fold(within_quarter, |way, _| way.perp())
}

#[derive(Clone, PartialEq)]
pub struct Shape {
    pub center: Vec2,
    pub turn: i32,
    /// A polygon's corners, measured from the centre. A circle has none.
    offsets: Vec<Vec2>,
    radius: f32,
    pub is_convex: bool,
}

impl Shape {
    pub fn polygon(scene: &Scene) -> Result<Shape, SceneError> {
        let corners = scene.polygon()?;
        // Halves go up, whatever their sign, so that a shape has the same centre wherever it is.
        let center = (corners.iter().sum::<Vec2>() / corners.len() as f32 + 0.5).floor();
        let offsets = hitbox_sweep::placed(&corners, -center);
        Ok(Shape { center, turn: 0, offsets, radius: 0.0, is_convex: is_convex(&corners) })
    }

    pub fn polygon_or_circle(scene: &Scene) -> Result<Shape, SceneError> {
        if scene.list().is_ok() {
            return Shape::polygon(scene);
        }
        let Circle { center, radius } = scene.circle()?;
        Ok(Shape { center, turn: 0, offsets: Vec::new(), radius, is_convex: true })
    }

    /// The same shape, turned by the degrees that a scene gives, if it gives any.
    pub fn turned(self, degrees: Option<&Scene>) -> Result<Shape, SceneError> {
        let Some(degrees) = degrees else { return Ok(self) };
        match degrees.whole(0, 345)? {
            whole if whole % 15 == 0 => Ok(Shape { turn: whole as i32 / 15, ..self }),
            _ => Err(degrees.error("must be a multiple of 15")),
        }
    }

    /// The shape where it stands, before it is turned.
    pub fn toml(&self) -> String {
        if let Some(Circle { center, radius }) = self.circle() {
            return format!("{{ x = {}, y = {}, radius = {radius} }}", center.x, center.y);
        }
        let corners: Vec<String> = hitbox_sweep::placed(&self.offsets, self.center)
            .iter()
            .map(|corner| format!("[{}, {}]", corner.x, corner.y))
            .collect();
        format!("[{}]", corners.join(", "))
    }

    pub fn circle(&self) -> Option<Circle> {
        self.offsets.is_empty().then_some(Circle::new(self.center, self.radius))
    }

    pub fn corners(&self) -> Vec<Vec2> {
        self.offsets
            .iter()
            .map(|&offset| self.center + direction(self.turn).rotate(offset))
            .collect()
    }

    /// The handle that turns it.
    pub fn lever(&self) -> Vec2 {
        let reach = self.offsets.iter().map(|offset| offset.length()).fold(self.radius, f32::max);
        self.center + direction(self.turn - 6) * reach * 1.15
    }

    pub fn shadow(&self, axis: Vec2) -> Shadow {
        self.circle()
            .map_or_else(|| shadow(&self.corners(), axis), |circle| circle_shadow(circle, axis))
    }

    /// The point of the shape that is furthest along a direction of length 1.
    pub fn furthest(&self, way: Vec2) -> Vec2 {
        let corner = self.corners().into_iter().max_by(|a, b| a.dot(way).total_cmp(&b.dot(way)));
        corner.unwrap_or(self.center + way * self.radius)
    }

    pub fn draw(&self, canvas: &mut Canvas, filled: bool, colour: Colour) {
        match self.circle() {
            Some(circle) => canvas.circle(circle, filled, colour),
            None => canvas.polygon(&self.corners(), filled, colour),
        }
    }
}
