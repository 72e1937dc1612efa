//! The mistakes that the checker can name, and where the book explains each.

pub struct Misconception {
    pub name: &'static str,
    pub explanation: &'static str,
    /// The chapter's file name without its ending, and a heading in it.
    pub chapter: &'static str,
    pub section: &'static str,
}

impl Misconception {
    /// The heading as it stands after the `#` in a link.
    pub fn anchor(&self) -> String {
        self.section.to_lowercase().replace(' ', "-").replace('?', "")
    }
}

pub const ONE_AXIS: Misconception = Misconception {
    name: "one axis only",
    explanation: "Only one axis is looked at. Both x and y need the same treatment.",
    chapter: "01-aabb",
    section: "Two shadows",
};

pub const TOUCHING_MISSED: Misconception = Misconception {
    name: "touching missed",
    explanation: "Shapes that just touch count as overlapping. Look at each < and <=.",
    chapter: "01-aabb",
    section: "Touching counts",
};

pub const CORNER_FOR_CENTRE: Misconception = Misconception {
    name: "corner taken for centre",
    explanation: "A box's x and y are its top left corner, but they are used as if they were its centre.",
    chapter: "01-aabb",
    section: "Two ways to write a box",
};

pub const CONTAINMENT: Misconception = Misconception {
    name: "containment missed",
    explanation: "One shape can hold all of the other, with no edge or corner of its own inside it.",
    chapter: "01-aabb",
    section: "One inside the other",
};

pub const CROSSING: Misconception = Misconception {
    name: "crossing missed",
    explanation: "Boxes can cross like a plus sign, with no corner inside.",
    chapter: "01-aabb",
    section: "Break it",
};

pub const SQUARED: Misconception = Misconception {
    name: "squared against unsquared",
    explanation: "A squared length is compared with a plain one. Square both sides, or neither.",
    chapter: "02-circle",
    section: "Drop the square root",
};

pub const SQUARES_ADDED: Misconception = Misconception {
    name: "radii squared separately",
    explanation: "The square of a sum is not the sum of the squares. Add the radii first.",
    chapter: "02-circle",
    section: "Break it",
};

pub const BACKWARDS: Misconception = Misconception {
    name: "normal backwards",
    explanation: "The normal points the way that the first shape must go to get out.",
    chapter: "02-circle",
    section: "The push",
};

pub const SAME_CENTRE: Misconception = Misconception {
    name: "same centre not handled",
    explanation: "With the same centre the distance is 0, and dividing by it gives NaN. Pick a direction.",
    chapter: "02-circle",
    section: "The same centre",
};

pub const AS_A_BOX: Misconception = Misconception {
    name: "ball treated as a box",
    explanation: "The corners of a ball's box are empty, so a box test reports hits that are not there.",
    chapter: "03-pong-mixed",
    section: "The ball as a box",
};

pub const CENTRE_INSIDE: Misconception = Misconception {
    name: "centre inside not handled",
    explanation: "A centre inside the box is its own nearest point. The way out is through the nearest side.",
    chapter: "03-pong-mixed",
    section: "The centre inside",
};

pub const OLD_PLACE: Misconception = Misconception {
    name: "old position tested",
    explanation: "The test looks at where the mover was, not at where it is going.",
    chapter: "04-tunnelling",
    section: "The usual method",
};

pub const ONE_WALL: Misconception = Misconception {
    name: "only one wall tested",
    explanation: "The loop gives its answer after the first wall. A step is clear only when every wall is.",
    chapter: "04-tunnelling",
    section: "The usual method",
};

pub const END_ONLY: Misconception = Misconception {
    name: "only the end tested",
    explanation: "The whole step is taken at once, so it can jump a wall.",
    chapter: "04-tunnelling",
    section: "Sub-steps",
};

pub const ENDLESS_WALL: Misconception = Misconception {
    name: "endless wall",
    explanation: "The path crosses the line through the wall, but beyond the wall's end. Ask the second question too.",
    chapter: "05-segment-sweep",
    section: "Two questions",
};

pub const PARALLEL: Misconception = Misconception {
    name: "parallel lines",
    explanation: "Segments that lie on one line can touch, though the usual division has nothing to divide by.",
    chapter: "05-segment-sweep",
    section: "Parallel lines",
};

pub const FIRST_WALL: Misconception = Misconception {
    name: "first wall instead of nearest",
    explanation: "The walls are in no special order. Test them all, and keep the smallest time.",
    chapter: "05-segment-sweep",
    section: "The nearest wall",
};

pub const ONE_WAY: Misconception = Misconception {
    name: "corners swept one way only",
    explanation: "A corner of the obstacle can slip between the mover's corners. Sweep it backwards too.",
    chapter: "06-hitbox-sweep",
    section: "Sweep backwards too",
};

pub const INSIDE_HITBOX: Misconception = Misconception {
    name: "containment missed",
    explanation: "Hitboxes can overlap at the start without any corner running into a side.",
    chapter: "06-hitbox-sweep",
    section: "Wholly inside",
};

pub const TOUCHING_BLOCKS: Misconception = Misconception {
    name: "touching taken for blocking",
    explanation: "A box may slide along, graze or leave what it touches. Look at each < and <=.",
    chapter: "07-swept-shapes",
    section: "Touching is not blocking",
};

pub const NOT_GROWN: Misconception = Misconception {
    name: "obstacle not grown",
    explanation: "Only the mover's corner is swept. Grow the obstacle by the mover's size first.",
    chapter: "07-swept-shapes",
    section: "Grow the obstacle",
};

pub const ONE_SHAPES_AXES: Misconception = Misconception {
    name: "one shape's axes only",
    explanation: "The gap may lie along a side of either shape, so both shapes' sides give axes.",
    chapter: "08-separating-axes",
    section: "Which axes?",
};

pub const SAME_CELL: Misconception = Misconception {
    name: "same cell only",
    explanation: "A ball hangs over the edge of its cell. Search the eight cells around it too.",
    chapter: "09-broad-phase",
    section: "A grid",
};

pub const PAIRS_TWICE: Misconception = Misconception {
    name: "pairs counted twice",
    explanation: "Each pair is wanted once, with the lower index first.",
    chapter: "09-broad-phase",
    section: "All pairs",
};
