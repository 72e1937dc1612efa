//! What a mover can move among: a world, a map or a plain list, whole or in part.

use crate::{Capsule, Solid, TileMap, World, boxes_overlap, wide};
use shapes::{Circle, Rect, Segment, Vec2};
use std::rc::Rc;
use std::sync::Arc;

/// Things to move among. They may be a [`World`], a [`TileMap`], or a list of [`Solid`]s, boxes,
/// segments, circles, capsules or outlines. In a list, a thing's number is its place.
///
/// A list is read from end to end in every move, so keep a large level in a world.
///
/// ```
/// # use collide::*;
/// let mut world = World::new();
/// let hero = Rect::new(0.0, 0.0, 10.0, 10.0);
/// let (me, coin) = (world.add(hero), world.add(vec2(5.0, 5.0)));
/// world.change(coin, |solid| solid.layers = 2);
/// assert_eq!(world.except(me).touching(hero), [coin]);
/// assert!(world.only(1).except(me).fits(hero));
/// ```
pub trait Solids: Source {
    /// Only the solids that are on at least one of these layers.
    fn only(&self, layers: u32) -> Filtered<'_, Self> {
        Filtered { all: self, layers, except: None }
    }

    /// All but one, such as the mover's own.
    fn except(&self, number: usize) -> Filtered<'_, Self> {
        Filtered { all: self, layers: u32::MAX, except: Some(number) }
    }
}

impl<S: Source + ?Sized> Solids for S {}

/// A list of `T`, or a [`World`] in its place.
pub trait ListOrWorld<T>: Solids {}

/// Some of the solids. See [`Solids`].
pub struct Filtered<'a, S: ?Sized> {
    pub(crate) all: &'a S,
    pub(crate) layers: u32,
    except: Option<usize>,
}

impl<S: ?Sized> Filtered<'_, S> {
    /// Of those, only the ones that are on at least one of these layers.
    pub fn only(self, layers: u32) -> Self {
        Filtered { layers: self.layers & layers, ..self }
    }

    /// Leaves out this solid, and no other.
    pub fn except(self, number: usize) -> Self {
        Filtered { except: Some(number), ..self }
    }

    pub(crate) fn keeps(&self, number: usize, thing: Thing) -> bool {
        thing.solid().layers & self.layers != 0 && self.except != Some(number)
    }
}

impl<S: ?Sized> Copy for Filtered<'_, S> {}

impl<S: ?Sized> Clone for Filtered<'_, S> {
    fn clone(&self) -> Self {
        *self
    }
}

/// One of the things to move among, whatever it is kept as.
#[derive(Clone, Copy)]
pub enum Thing<'a> {
    Solid(&'a Solid),
    Box(Rect),
    Capsule(Capsule),
    Outline(&'a [Vec2]),
}

/// What a mere shape does, as a solid.
static STILL: Solid = Solid {
    corners: Vec::new(),
    radius: 0.0,
    motion: Vec2::ZERO,
    pivot: Vec2::ZERO,
    turn: 0.0,
    bounce: 1.0,
    one_way: false,
    layers: 1,
};

impl<'a> Thing<'a> {
    /// Its motion, its layers and so on. For its shape, see `with_shape`.
    #[inline]
    pub fn solid(self) -> &'a Solid {
        if let Thing::Solid(solid) = self { solid } else { &STILL }
    }

    /// Gives `ask` its corners and its radius, unless it is on no layer, or has no corners, or has a
    /// number that is not finite.
    #[inline]
    pub fn with_shape<T>(self, ask: impl FnOnce(&[Vec2], f32) -> T) -> Option<T> {
        let (corners, radius): (&[Vec2], f32) = match self {
            Thing::Solid(solid) => (&solid.corners, solid.radius),
            Thing::Box(rect) => (&rect.corners(), 0.0),
            Thing::Capsule(Capsule { spine, radius }) => (&[spine.start, spine.end], radius),
            Thing::Outline(corners) => (corners, 0.0),
        };
        // Zero times a number is zero, unless that is an infinity or a NaN.
        let Solid { motion, pivot, turn, layers, .. } = *self.solid();
        let zero = corners.iter().fold(motion * 0.0 + pivot * 0.0, |zero, at| zero + *at * 0.0);
        let is_sound = zero.x + zero.y + radius * 0.0 + turn * 0.0 == 0.0 && !corners.is_empty();
        (is_sound && layers != 0).then(|| ask(corners, radius.max(0.0)))
    }

    #[inline]
    pub fn bounds(self) -> Rect {
        match self {
            Thing::Solid(solid) => solid.bounds(),
            Thing::Box(rect) => rect,
            Thing::Capsule(Capsule { spine, radius }) => {
                wide::bounds(&[spine.start, spine.end]).grown(radius.max(0.0))
            }
            Thing::Outline(corners) => wide::bounds(corners),
        }
    }
}

/// How the library finds solids. It has no public name, so nothing outside can depend on it.
pub trait Source {
    /// Visits each thing that may come into the area during this tick, with its number.
    fn each_in<'a>(&'a self, area: Rect, visit: &mut dyn FnMut(usize, Thing<'a>));

    /// The same, but it may leave out things that are on none of these layers.
    fn each_on<'a>(&'a self, _layers: u32, area: Rect, visit: &mut dyn FnMut(usize, Thing<'a>)) {
        self.each_in(area, visit);
    }

    /// Would it be much quicker to search a smaller area?
    fn is_crowded(&self, _area: Rect) -> bool {
        false
    }

    /// The way that ground faces.
    fn up(&self) -> Vec2 {
        Vec2::NEG_Y
    }
}

impl<S: Source + ?Sized> Source for Filtered<'_, S> {
    fn each_in<'a>(&'a self, area: Rect, visit: &mut dyn FnMut(usize, Thing<'a>)) {
        self.each_on(u32::MAX, area, visit);
    }

    fn each_on<'a>(&'a self, layers: u32, area: Rect, visit: &mut dyn FnMut(usize, Thing<'a>)) {
        if self.layers == u32::MAX && self.except.is_none() {
            return self.all.each_on(layers, area, visit);
        }
        self.all.each_on(self.layers, area, &mut |number, thing| {
            if self.keeps(number, thing) {
                visit(number, thing);
            }
        });
    }

    fn is_crowded(&self, area: Rect) -> bool {
        self.all.is_crowded(area)
    }

    fn up(&self) -> Vec2 {
        self.all.up()
    }
}

/// What a list may hold.
pub trait Item {
    fn thing(&self) -> Thing<'_>;
}

macro_rules! items {
    ($($kind:ty: $it:ident => $thing:expr,)*) => {$(
        impl Item for $kind {
            #[inline]
            fn thing(&self) -> Thing<'_> {
                let $it = self;
                $thing
            }
        }
    )*};
}

items! {
    Solid: it => Thing::Solid(it),
    Rect: it => Thing::Box(*it),
    Segment: it => Thing::Capsule(Capsule { spine: *it, radius: 0.0 }),
    Circle: it => Thing::Capsule(Capsule::new(it.center, it.center, it.radius)),
    Capsule: it => Thing::Capsule(*it),
    Vec<Vec2>: it => Thing::Outline(it),
}

impl<T: Item> Source for [T] {
    fn each_in<'a>(&'a self, area: Rect, visit: &mut dyn FnMut(usize, Thing<'a>)) {
        for (number, item) in self.iter().enumerate() {
            if boxes_overlap(item.thing().bounds(), area) {
                visit(number, item.thing());
            }
        }
    }
}

impl<T: Item, const N: usize> Source for [T; N] {
    fn each_in<'a>(&'a self, area: Rect, visit: &mut dyn FnMut(usize, Thing<'a>)) {
        self[..].each_in(area, visit);
    }
}

impl<T: Item> Source for Vec<T> {
    fn each_in<'a>(&'a self, area: Rect, visit: &mut dyn FnMut(usize, Thing<'a>)) {
        self[..].each_in(area, visit);
    }
}

impl<T: Item> ListOrWorld<T> for [T] {}
impl<T: Item, const N: usize> ListOrWorld<T> for [T; N] {}
impl<T: Item> ListOrWorld<T> for Vec<T> {}
impl<T> ListOrWorld<T> for World {}
impl<T> ListOrWorld<T> for TileMap {}
impl<T, S: Source + ?Sized> ListOrWorld<T> for Filtered<'_, S> {}

macro_rules! pointers {
    ($($pointer:ty),*) => {$(
        impl<S: Source + ?Sized> Source for $pointer {
            fn each_in<'a>(&'a self, area: Rect, visit: &mut dyn FnMut(usize, Thing<'a>)) {
                (**self).each_in(area, visit);
            }

            fn each_on<'a>(&'a self, layers: u32, area: Rect, visit: &mut dyn FnMut(usize, Thing<'a>)) {
                (**self).each_on(layers, area, visit);
            }

            fn is_crowded(&self, area: Rect) -> bool {
                (**self).is_crowded(area)
            }

            fn up(&self) -> Vec2 {
                (**self).up()
            }
        }

        impl<T, S: ListOrWorld<T> + ?Sized> ListOrWorld<T> for $pointer {}
    )*};
}

pointers!(&S, &mut S, Box<S>, Rc<S>, Arc<S>);
