//! What a world can be asked, whole or in part. The solids are where they are as the tick starts.

use crate::contact::outlines::{cast, touch};
use crate::mover::figure::Figure;
use crate::mover::push_out::Place;
use crate::mover::scene::Scene;
use crate::solids::{Source, Thing};
use crate::{Filtered, Shape, Solids, World};
use shapes::{Hit, Rect, Segment, Vec2};
use std::borrow::Borrow;

impl World {
    /// The number of every solid that the shape touches or overlaps, in rising order.
    ///
    /// ```
    /// # use collide::*;
    /// let mut world = World::new();
    /// let coins = [0.0, 30.0, 60.0].map(|x| world.add(Circle::new(vec2(x, 0.0), 5.0)));
    /// assert_eq!(world.touching(Rect::new(5.0, -1.0, 30.0, 2.0)), coins[..2]);
    /// ```
    pub fn touching(&self, shape: impl Into<Shape>) -> Vec<usize> {
        self.only(u32::MAX).touching(shape)
    }

    /// Is there room for the shape? Touching does not count, so a shape fits a gap of its own size,
    /// and fits where a mover has left it. One-way solids do not count either.
    ///
    /// ```
    /// # use collide::*;
    /// let mut world = World::new();
    /// world.add(Rect::new(0.0, 0.0, 50.0, 10.0));
    /// assert!(world.fits(Rect::new(0.0, 10.0, 8.0, 8.0)) && !world.fits(Rect::new(0.0, 9.0, 8.0, 8.0)));
    /// ```
    pub fn fits(&self, shape: impl Into<Shape>) -> bool {
        self.only(u32::MAX).fits(shape)
    }

    /// The first solid that the path touches, with its number. From in or on one, the time is 0.
    /// Of two that are touched at once, it is the one with the lower number.
    pub fn cast_ray(&self, path: Segment) -> Option<(Hit, usize)> {
        self.only(u32::MAX).cast_ray(path)
    }

    /// Every pair of solids that touch, in rising order, each with its lower number first.
    /// Two tiles are not a pair.
    pub fn pairs(&self) -> Vec<(usize, usize)> {
        self.only(u32::MAX).pairs()
    }
}

impl<W: Borrow<World> + Source> Filtered<'_, W> {
    /// [`World::touching`], among these solids.
    pub fn touching(&self, shape: impl Into<Shape>) -> Vec<usize> {
        let (shape, mut found) = (shape.into(), Vec::new());
        if !shape.radius().is_nan() && shape.corners().iter().all(|corner| corner.is_finite()) {
            self.each_touching(shape.corners(), shape.radius(), |number| found.push(number));
        }
        found.sort_unstable();
        found
    }

    fn each_touching(&self, corners: &[Vec2], radius: f32, mut visit: impl FnMut(usize)) {
        self.each_in(padded(crate::wide::bounds(corners).grown(radius)), &mut |number, thing| {
            if thing.with_shape(|its, its_radius| touch(corners, radius, its, its_radius))
                == Some(true)
            {
                visit(number);
            }
        });
    }

    /// [`World::fits`], among these solids.
    pub fn fits(&self, shape: impl Into<Shape>) -> bool {
        let shape = shape.into();
        let (figure, at) = (
            Figure::new(shape.corners(), shape.radius(), shape.position()),
            shape.position().into(),
        );
        let scene = Scene::new(self, &figure, at).dropping(true);
        scene.focused(scene.area(at, at), |scene| Place::new(scene, at, 0.0).fits())
    }

    /// [`World::cast_ray`], among these solids.
    pub fn cast_ray(&self, path: Segment) -> Option<(Hit, usize)> {
        let world: &World = self.all.borrow();
        let of_solids = world.tree.nearest_hit(path, self.layers, |place| {
            let (number, solid) = world.entries.at(place);
            let thing = Some(Thing::Solid(solid)).filter(|&it| self.keeps(*number, it))?;
            Some((thing.with_shape(|corners, radius| cast(path, corners, radius))??, *number))
        });
        let keeps = |number| self.keeps(number, Thing::Outline(&[]));
        let of_maps = world.maps.iter().filter_map(|map| map.cast_ray(path, keeps));
        of_maps.chain(of_solids).min_by(|a, b| a.0.time.total_cmp(&b.0.time).then(a.1.cmp(&b.1)))
    }

    /// [`World::pairs`], among these solids.
    pub fn pairs(&self) -> Vec<(usize, usize)> {
        let (world, mut found): (&World, _) = (self.all.borrow(), Vec::new());
        for (own, solid) in world.entries.iter().filter(|it| self.keeps(it.0, Thing::Solid(&it.1)))
        {
            Thing::Solid(solid).with_shape(|corners, radius| {
                self.each_touching(corners, radius, |other| {
                    let is_a_tile =
                        || !world.maps.is_empty() && world.entries.place(other).is_none();
                    if *own < other || is_a_tile() {
                        found.push((other.min(*own), other.max(*own)));
                    }
                });
            });
        }
        found.sort_unstable();
        found
    }
}

/// A little larger, so that rounding cannot hide a bare touch.
fn padded(rect: Rect) -> Rect {
    rect.grown(2.0 * f32::EPSILON * crate::wide::extent(rect) as f32)
}
