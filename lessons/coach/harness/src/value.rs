//! Arguments and answers of any type, and the line of words in which they travel.
//! python/words.py reads and writes the same words.

use shapes::{Circle, Contact, Hit, Rect, Segment, Vec2, vec2};
use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Nothing,
    Flag(bool),
    Whole(i64),
    Number(f32),
    Text(String),
    Point(Vec2),
    Rect(Rect),
    Circle(Circle),
    Segment(Segment),
    Contact(Contact),
    Hit(Hit),
    List(Vec<Value>),
    Tuple(Vec<Value>),
    /// Something that no exercise asks for, and the name of its Python type.
    Other(String),
}

/// No answer is nested so deeply.
const DEEPEST: usize = 8;

impl Value {
    /// An argument, as the type that the exercise gives it.
    pub fn to<T: Plain>(&self) -> T {
        T::read(self).expect("an exercise's values have the types of its signature")
    }

    /// The items of a list or a tuple. Anything else is its own only item.
    pub fn items(&self) -> &[Value] {
        match self {
            Value::List(items) | Value::Tuple(items) => items,
            _ => std::slice::from_ref(self),
        }
    }

    /// The name of its type, and the numbers that it holds directly.
    pub fn parts(&self) -> (&'static str, Vec<f32>) {
        match *self {
            Value::Nothing => ("none", vec![]),
            Value::Flag(yes) => ("flag", vec![yes as u8 as f32]),
            Value::Whole(number) => ("whole", vec![number as f32]),
            Value::Number(number) => ("number", vec![number]),
            Value::Point(it) => ("point", vec![it.x, it.y]),
            Value::Rect(it) => ("rect", vec![it.min.x, it.min.y, it.max.x, it.max.y]),
            Value::Circle(it) => ("circle", vec![it.center.x, it.center.y, it.radius]),
            Value::Segment(it) => ("segment", vec![it.start.x, it.start.y, it.end.x, it.end.y]),
            Value::Contact(it) => ("contact", vec![it.depth, it.normal.x, it.normal.y]),
            Value::Hit(it) => ("hit", vec![it.time, it.normal.x, it.normal.y]),
            Value::Text(_) => ("text", vec![]),
            Value::List(_) => ("list", vec![]),
            Value::Tuple(_) => ("tuple", vec![]),
            Value::Other(_) => ("other", vec![]),
        }
    }

    pub fn parse(line: &str) -> Option<Value> {
        next(&mut line.split_ascii_whitespace(), 0)
    }
}

/// Its line of words.
impl fmt::Display for Value {
    fn fmt(&self, line: &mut fmt::Formatter) -> fmt::Result {
        let (name, numbers) = self.parts();
        line.write_str(name)?;
        match self {
            Value::Whole(number) => write!(line, " {number}"),
            Value::Text(text) | Value::Other(text) => {
                write!(line, " {}", text.chars().count())?;
                text.chars().try_for_each(|letter| write!(line, " {}", letter as u32))
            }
            Value::List(items) | Value::Tuple(items) => {
                write!(line, " {}", items.len())?;
                items.iter().try_for_each(|item| write!(line, " {item}"))
            }
            // As an `f64`, so that Python reads the very same number.
            _ => numbers.iter().try_for_each(|&number| write!(line, " {}", f64::from(number))),
        }
    }
}

fn next(words: &mut std::str::SplitAsciiWhitespace, depth: usize) -> Option<Value> {
    let name = words.next().filter(|_| depth < DEEPEST)?;
    let mut n = || words.next()?.parse::<f32>().ok();
    Some(match name {
        "none" => Value::Nothing,
        "flag" => Value::Flag(n()? == 1.0),
        "whole" => Value::Whole(words.next()?.parse::<f64>().ok()? as i64),
        "number" => Value::Number(n()?),
        "point" => Value::Point(vec2(n()?, n()?)),
        "rect" => Value::Rect(Rect { min: vec2(n()?, n()?), max: vec2(n()?, n()?) }),
        "circle" => Value::Circle(Circle::new(vec2(n()?, n()?), n()?)),
        "segment" => Value::Segment(Segment::new(vec2(n()?, n()?), vec2(n()?, n()?))),
        "contact" => Value::Contact(Contact { depth: n()?, normal: vec2(n()?, n()?) }),
        "hit" => Value::Hit(Hit { time: n()?, normal: vec2(n()?, n()?) }),
        "text" | "other" => {
            let letters = (0..n()? as usize).map(|_| char::from_u32(n()? as u32));
            let text = letters.collect::<Option<String>>()?;
            if name == "text" { Value::Text(text) } else { Value::Other(text) }
        }
        "list" | "tuple" => {
            let items = (0..n()? as usize).map(|_| next(words, depth + 1));
            let items = items.collect::<Option<Vec<Value>>>()?;
            if name == "list" { Value::List(items) } else { Value::Tuple(items) }
        }
        _ => return None,
    })
}

/// A type that an exercise can take or return. Reading is as easy-going as Python is:
/// 1 will do for 1.0 or for true, and a tuple for a list or a vector.
pub trait Plain: Sized {
    fn read(value: &Value) -> Option<Self>;
    fn value(self) -> Value;
}

macro_rules! plain {
    ($($kind:ty: $variant:ident $(or $other:pat => $reading:expr)?;)*) => {$(
        impl Plain for $kind {
            #[allow(clippy::useless_conversion)]
            fn read(value: &Value) -> Option<Self> {
                match value {
                    Value::$variant(it) => it.clone().try_into().ok(),
                    $($other => $reading,)?
                    _ => None,
                }
            }

            fn value(self) -> Value {
                Value::$variant(self as _)
            }
        }
    )*};
}

plain! {
    bool: Flag or Value::Whole(it @ 0..=1) => Some(*it == 1);
    u32: Whole or Value::Number(it) => it.to_string().parse().ok();
    i32: Whole or Value::Number(it) => it.to_string().parse().ok();
    usize: Whole or Value::Number(it) => it.to_string().parse().ok();
    f32: Number or Value::Whole(it) => Some(*it as f32);
    String: Text;
    Vec2: Point or pair @ (Value::Tuple(_) | Value::List(_)) => <(f32, f32)>::read(pair).map(Vec2::from);
    Rect: Rect;
    Circle: Circle;
    Segment: Segment;
    Contact: Contact;
    Hit: Hit;
}

impl<T: Plain> Plain for Option<T> {
    fn read(value: &Value) -> Option<Self> {
        if *value == Value::Nothing { Some(None) } else { T::read(value).map(Some) }
    }

    fn value(self) -> Value {
        self.map_or(Value::Nothing, T::value)
    }
}

impl<T: Plain> Plain for Vec<T> {
    fn read(value: &Value) -> Option<Self> {
        let (Value::List(items) | Value::Tuple(items)) = value else { return None };
        items.iter().map(T::read).collect()
    }

    fn value(self) -> Value {
        Value::List(self.into_iter().map(T::value).collect())
    }
}

macro_rules! tuples {
    ($($($kind:ident $item:ident)+;)*) => {$(
        impl<$($kind: Plain),+> Plain for ($($kind,)+) {
            fn read(value: &Value) -> Option<Self> {
                let (Value::List(items) | Value::Tuple(items)) = value else { return None };
                let [$($item),+] = &items[..] else { return None };
                Some(($($kind::read($item)?,)+))
            }

            fn value(self) -> Value {
                let ($($item,)+) = self;
                Value::Tuple(vec![$($item.value()),+])
            }
        }
    )*};
}

tuples! {
    A a;
    A a B b;
    A a B b C c;
    A a B b C c D d;
    A a B b C c D d E e;
}
