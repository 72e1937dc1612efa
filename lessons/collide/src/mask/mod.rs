//! A sprite's own pixels, one bit each, so that 64 of them are tested at once.

mod outlines;
mod overlap;

/// Which pixels of a picture are solid. Pixels are cells, so neighbours do not overlap, and all is
/// empty outside the picture. An `offset` is where the other mask's top left is, in this one.
///
/// ```
/// # use collide::*;
/// let mut ground = Mask::from_fn(100, 100, |_, y| y >= 50);
/// let shot = Mask::from_fn(4, 4, |_, _| true);
/// assert_eq!(ground.overlap(&shot, (10, 46)), None);
/// assert_eq!(ground.overlap(&shot, (10, 47)), Some((10, 50)));
/// ground.erase(&shot, (10, 47));
/// assert_eq!(ground.overlap(&shot, (10, 47)), None);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mask {
    width: usize,
    height: usize,
    /// Strips of 64 columns, each with a word for every row. A word's lowest bit is on the left.
    /// Bits past the width are 0, and so is one more strip, which stands for all that is outside.
    words: Vec<u64>,
}

impl Mask {
    /// Asks `is_solid(x, y)` about each pixel, in reading order.
    pub fn from_fn(
        width: usize,
        height: usize,
        mut is_solid: impl FnMut(usize, usize) -> bool,
    ) -> Mask {
        let mut words = vec![0; (width.div_ceil(64) + 1) * height];
        for y in 0..height {
            for x in 0..width {
                words[x / 64 * height + y] |= u64::from(is_solid(x, y)) << (x % 64);
            }
        }
        Mask { width, height, words }
    }

    /// From red, green, blue and alpha bytes, in reading order. A pixel is solid if its alpha is
    /// more than `threshold`; 127 suits most sprites. It is `None` unless there are four bytes a pixel.
    ///
    /// ```
    /// # use collide::*;
    /// let mask = Mask::from_rgba(2, 1, &[9, 9, 9, 127, 9, 9, 9, 128], 127).unwrap();
    /// assert!(!mask.get(0, 0) && mask.get(1, 0));
    /// ```
    pub fn from_rgba(width: usize, height: usize, rgba: &[u8], threshold: u8) -> Option<Mask> {
        let is_whole = width.checked_mul(height)?.checked_mul(4)? == rgba.len();
        let is_solid = |x: usize, y: usize| rgba[4 * (y * width + x) + 3] > threshold;
        is_whole.then(|| Mask::from_fn(width, height, is_solid))
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.height
    }

    /// How many pixels are solid.
    pub fn count(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Is this pixel solid?
    pub fn get(&self, x: i32, y: i32) -> bool {
        self.place(x, y).is_some_and(|(word, bit)| self.words[word] & bit != 0)
    }

    /// Makes a pixel solid or empty. Outside the picture, it does nothing.
    pub fn set(&mut self, x: i32, y: i32, solid: bool) {
        if let Some((word, bit)) = self.place(x, y) {
            self.words[word] = if solid { self.words[word] | bit } else { self.words[word] & !bit };
        }
    }

    /// Makes all that is under the other mask's pixels solid, as far as this one's edges.
    pub fn draw(&mut self, other: &Mask, offset: (i32, i32)) {
        for strip in self.under(other, offset) {
            let inside = u64::MAX >> (strip.left + 64).saturating_sub(self.width);
            let words = self.words[strip.place.clone()].iter_mut();
            words.zip(strip.words()).for_each(|(word, over)| *word |= over & inside);
        }
    }

    /// Makes all that is under the other mask's pixels empty.
    pub fn erase(&mut self, other: &Mask, offset: (i32, i32)) {
        for strip in self.under(other, offset) {
            let words = self.words[strip.place.clone()].iter_mut();
            words.zip(strip.words()).for_each(|(word, over)| *word &= !over);
        }
    }

    /// A copy with left and right swapped, for a sprite that has turned round. Make it once.
    pub fn flipped_x(&self) -> Mask {
        Mask::from_fn(self.width, self.height, |x, y| {
            self.get((self.width - 1 - x) as i32, y as i32)
        })
    }

    /// A copy with top and bottom swapped.
    pub fn flipped_y(&self) -> Mask {
        let mut flipped = self.clone();
        flipped.words.chunks_mut(self.height.max(1)).for_each(<[u64]>::reverse);
        flipped
    }

    /// The word and the bit that hold a pixel.
    fn place(&self, x: i32, y: i32) -> Option<(usize, u64)> {
        let (x, y) = (usize::try_from(x).ok()?, usize::try_from(y).ok()?);
        (x < self.width && y < self.height).then(|| (x / 64 * self.height + y, 1 << (x % 64)))
    }
}
