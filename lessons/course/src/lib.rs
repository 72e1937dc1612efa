//! The one list of lessons. The menu, the book and the tests all read it.

use player::Listing;

// ANCHOR: list
pub const LESSONS: &[Listing] = &[
    Listing::of::<aabb::Demo>("01-aabb"),
    Listing::of::<circle::Demo>("02-circle"),
    Listing::of::<pong_mixed::Demo>("03-pong-mixed"),
    Listing::of::<tunnelling::Demo>("04-tunnelling"),
    Listing::of::<segment_sweep::Demo>("05-segment-sweep"),
    Listing::of::<hitbox_sweep::Demo>("06-hitbox-sweep"),
    Listing::of::<swept_shapes::Demo>("07-swept-shapes"),
    Listing::of::<separating_axes::Demo>("08-separating-axes"),
    Listing::of::<broad_phase::Demo>("09-broad-phase"),
    Listing::of::<paint_maze::Demo>("10-paint-maze"),
    Listing::of::<tiles_rays::Demo>("11-tiles-rays"),
    Listing::of::<round_movers::Demo>("12-round-movers"),
    Listing::of::<platformer::Demo>("13-platformer"),
    Listing::of::<any_shape::Demo>("14-any-shape"),
    Listing::of::<trees::Demo>("15-trees"),
    Listing::of::<world::Demo>("16-world"),
    Listing::of::<sprites::Demo>("17-sprites"),
];
// ANCHOR_END: list

/// The lesson with this number or name.
pub fn find(name: &str) -> Option<Listing> {
    LESSONS.iter().copied().find(|lesson| lesson.is_called(name))
}
