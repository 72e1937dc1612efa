//! Arguments and answers as plain lists of numbers. This file is compiled into the coach, and
//! again beside each pupil's function, so that the two programs speak alike.

use canvas::{Circle, Contact, Hit, Rect, Segment, Vec2};

pub struct Numbers<'a>(pub std::slice::Iter<'a, f32>);

impl Numbers<'_> {
    pub fn number(&mut self) -> f32 {
        *self.0.next().expect("a case holds all of its arguments")
    }

    pub fn point(&mut self) -> Vec2 {
        Vec2::new(self.number(), self.number())
    }

    pub fn rect(&mut self) -> Rect {
        Rect::new(self.number(), self.number(), self.number(), self.number())
    }

    pub fn circle(&mut self) -> Circle {
        Circle::new(self.point(), self.number())
    }

    pub fn segment(&mut self) -> Segment {
        Segment::new(self.point(), self.point())
    }

    /// A count, then that many items.
    pub fn list<T>(&mut self, item: fn(&mut Self) -> T) -> Vec<T> {
        (0..self.number() as usize).map(|_| item(self)).collect()
    }
}

/// `None` is no numbers at all.
pub trait Answer {
    fn numbers(self) -> Vec<f32>;
}

macro_rules! answers {
    ($($kind:ty: |$it:pat_param| $numbers:expr;)*) => {$(
        impl Answer for $kind {
            fn numbers(self) -> Vec<f32> {
                let $it = self;
                $numbers
            }
        }
    )*};
}

answers! {
    bool: |yes| vec![yes as u8 as f32];
    Vec2: |point| vec![point.x, point.y];
    Rect: |rect| vec![rect.min.x, rect.min.y, rect.size().x, rect.size().y];
    Option<f32>: |time| time.into_iter().collect();
    Option<Contact>: |it| it.map_or(vec![], |it| vec![it.depth, it.normal.x, it.normal.y]);
    Option<Hit>: |it| it.map_or(vec![], |it| vec![it.time, it.normal.x, it.normal.y]);
    Option<(Vec2, usize)>: |it| it.map_or(vec![], |(at, wall)| vec![at.x, at.y, wall as f32]);
    Vec<(usize, usize)>: |mut pairs| {
        pairs.sort();
        pairs.into_iter().take(1000).flat_map(|(a, b)| [a as f32, b as f32]).collect()
    };
}

/// A list as it is stored in a file: its length, then its numbers.
pub fn pack(numbers: &[f32]) -> Vec<u8> {
    [numbers.len() as f32].iter().chain(numbers).flat_map(|number| number.to_le_bytes()).collect()
}

/// Every whole list in a file.
pub fn unpack(bytes: &[u8]) -> Vec<Vec<f32>> {
    let numbers: Vec<f32> =
        bytes.as_chunks().0.iter().map(|&four| f32::from_le_bytes(four)).collect();
    let (mut lists, mut rest) = (Vec::new(), &numbers[..]);
    while let Some((list, after)) =
        rest.split_first().and_then(|(&count, rest)| rest.split_at_checked(count as usize))
    {
        lists.push(list.to_vec());
        rest = after;
    }
    lists
}
