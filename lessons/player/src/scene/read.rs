//! Reading numbers, choices and shapes out of a scene, with their limits.

use super::tree::{Value, nearest};
use super::{Scene, SceneError};
use canvas::{Circle, Rect, Segment, Vec2, vec2};

/// Beyond this, `f32` is too coarse for the lessons' margins.
const FURTHEST: f32 = 100_000.0;
/// Anything smaller is read as zero, since dividing by it could overflow.
const SMALLEST: f64 = 1e-9;
/// The most items in a list: shapes, walls or tour steps.
const LONGEST_LIST: usize = 500;
const MOST_CORNERS: usize = 32;

impl Scene {
    /// A number from `low` to `high`.
    pub fn number(&self, low: f32, high: f32) -> Result<f32, SceneError> {
        match self.value {
            Value::Number(number)
                if number.abs() < SMALLEST && low <= 0.0 && number >= low as f64 =>
            {
                Ok(0.0)
            }
            Value::Number(number) if (low..=high).contains(&(number as f32)) => Ok(number as f32),
            Value::Number(number) if number < 0.0 && low >= 0.0 => {
                Err(self.mismatch(&format!("a number from {low} to {high}, never negative")))
            }
            _ => Err(self.mismatch(&format!("a number from {low} to {high}"))),
        }
    }

    /// A whole number from `low` to `high`.
    pub fn whole(&self, low: usize, high: usize) -> Result<usize, SceneError> {
        match self.value {
            Value::Number(n) if n.fract() == 0.0 && (low as f64..=high as f64).contains(&n) => {
                Ok(n as usize)
            }
            _ => Err(self.mismatch(&format!("a whole number from {low} to {high}"))),
        }
    }

    pub fn flag(&self) -> Result<bool, SceneError> {
        match self.value {
            Value::Flag(flag) => Ok(flag),
            _ => Err(self.mismatch("true or false, with no quotes")),
        }
    }

    /// A text of at most `longest` letters, as one line.
    pub fn line(&self, longest: usize) -> Result<String, SceneError> {
        let Value::Text(text) = &self.value else { return Err(self.mismatch("text in quotes")) };
        let line = text.trim_end().replace(char::is_control, " ");
        match line.chars().count() {
            count if count > longest => {
                Err(self.error(format!("has {count} letters; the limit is {longest}")))
            }
            _ => Ok(line),
        }
    }

    /// One of several named choices, in any letter case.
    pub fn choice<T: Copy>(&self, choices: &[(&str, T)]) -> Result<T, SceneError> {
        let typed = if let Value::Text(text) = &self.value {
            text.trim().to_lowercase()
        } else {
            "?".into()
        };
        if let Some(choice) = choices.iter().find(|choice| choice.0 == typed) {
            return Ok(choice.1);
        }
        let names: Vec<&str> = choices.iter().map(|choice| choice.0).collect();
        let guess = nearest(&typed, &names).map(|name| format!(" (did you mean \"{name}\"?)"));
        Err(self.mismatch(&format!(
            "one of \"{}\"{}",
            names.join("\", \""),
            guess.unwrap_or_default()
        )))
    }

    pub fn list(&self) -> Result<&[Scene], SceneError> {
        match &self.value {
            Value::List(items) if items.len() <= LONGEST_LIST => Ok(items),
            Value::Text(text) if text.contains('\n') => Err(self.error(
                "must be a list, with each row in its own quotes, like [\"#..#\", \"####\"]",
            )),
            Value::List(_) => {
                Err(self.mismatch(&format!("a list of at most {LONGEST_LIST} items")))
            }
            _ => Err(self.mismatch("a list, in [square brackets]")),
        }
    }

    /// A list, with each item read by `read`.
    pub fn each<T>(&self, read: fn(&Scene) -> Result<T, SceneError>) -> Result<Vec<T>, SceneError> {
        self.list()?.iter().map(read).collect()
    }

    /// A list's items, or the value itself where it stands alone.
    pub(crate) fn one_or_many(&self) -> &[Scene] {
        self.list().unwrap_or(std::slice::from_ref(self))
    }

    /// `[x, y]`
    pub fn point(&self) -> Result<Vec2, SceneError> {
        match &self.value {
            Value::List(items) if items.len() == 2 => {
                Ok(vec2(items[0].coordinate()?, items[1].coordinate()?))
            }
            Value::List(items) if items.len() > 2 => {
                Err(self.mismatch("two numbers with decimal points, not commas, like [2.5, 40]"))
            }
            _ => Err(self.mismatch("two numbers, like [2.5, 40]")),
        }
    }

    /// `{ x, y, width, height }`
    pub fn rect(&self) -> Result<Rect, SceneError> {
        let (x, y) = (self.get("x")?.coordinate()?, self.get("y")?.coordinate()?);
        let (width, height) = (self.get("width")?, self.get("height")?);
        let rect = Rect::new(x, y, width.number(0.0, FURTHEST)?, height.number(0.0, FURTHEST)?);
        if rect.max.max_element() > FURTHEST {
            return Err(self.error(format!("reaches beyond the limit of {FURTHEST}")));
        }
        Ok(rect)
    }

    /// `{ x, y, radius }`
    pub fn circle(&self) -> Result<Circle, SceneError> {
        let center = vec2(self.get("x")?.coordinate()?, self.get("y")?.coordinate()?);
        Ok(Circle::new(center, self.get("radius")?.number(0.0, FURTHEST)?))
    }

    /// `{ from = [x, y], to = [x, y] }`
    pub fn segment(&self) -> Result<Segment, SceneError> {
        Ok(Segment::new(self.get("from")?.point()?, self.get("to")?.point()?))
    }

    /// `[[x, y], [x, y], ...]`, with at least two corners.
    pub fn polygon(&self) -> Result<Vec<Vec2>, SceneError> {
        match &self.value {
            Value::List(corners) if (2..=MOST_CORNERS).contains(&corners.len()) => {
                self.each(Scene::point)
            }
            _ => Err(self.mismatch(&format!("a list of 2 to {MOST_CORNERS} corners"))),
        }
    }

    fn coordinate(&self) -> Result<f32, SceneError> {
        self.number(-FURTHEST, FURTHEST)
    }
}
