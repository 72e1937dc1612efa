//! One palette for every lesson. The hues follow Okabe and Ito's set for colour-blind readers,
//! darkened where they have to carry text.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Colour {
    /// Red, green and blue, written `0xRRGGBB`.
    pub rgb: u32,
    /// 1 hides what is behind; 0 is invisible.
    pub opacity: f32,
}

impl Colour {
    pub const fn new(rgb: u32) -> Colour {
        Colour { rgb, opacity: 1.0 }
    }

    /// The same colour, see-through.
    pub const fn faded(self, opacity: f32) -> Colour {
        Colour { rgb: self.rgb, opacity: self.opacity * opacity }
    }
}

pub const PAPER: Colour = Colour::new(0xFFFEFA);
pub const PANEL: Colour = Colour::new(0xF1EFE8);
pub const GRID: Colour = Colour::new(0xE6ECF0);
pub const INK: Colour = Colour::new(0x1C2430);
pub const GREY: Colour = Colour::new(0x5A6472);
/// Things that stay still.
pub const BLUE: Colour = Colour::new(0x0072B2);
/// The thing that you move.
pub const ORANGE: Colour = Colour::new(0xC85200);
/// Gaps, and ways out.
pub const GREEN: Colour = Colour::new(0x007F5C);
/// Helper lines, and mistakes.
pub const PURPLE: Colour = Colour::new(0xA84A86);
/// The highlighter pen.
pub const YELLOW: Colour = Colour::new(0xF5D33C);
