//! `Mask` beside pygame-ce's, and beside lesson 17's plain test. It needs pygame-ce in `python3`, or
//! in the Python that `PYTHON` names.

use crate::race::{best_times, verdict};
use collide::Mask;
use player::Random;
use sprites::plain;
use std::hint::black_box;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

const CALLS: usize = 200;
const NO_PYGAME: &str = "pygame-ce did not answer. `pip install pygame-ce`, or set PYTHON.";

struct Pygame(Child);

impl Pygame {
    /// Sees that it agrees about this pair, and returns its time for one call.
    fn check(&mut self, a: &Mask, b: &Mask, at: (i32, i32), calls: usize) -> Result<f64, String> {
        let listed = |mask: &Mask| {
            let (width, height) = (mask.width() as i32, mask.height() as i32);
            let all = (0..height).flat_map(|y| (0..width).map(move |x| [x, y]));
            format!(
                "[{width}, {height}, {:?}]",
                Vec::from_iter(all.filter(|&[x, y]| mask.get(x, y)))
            )
        };
        let question = format!("[{}, {}, {:?}, {calls}]", listed(a), listed(b), [at.0, at.1]);
        let (mut answer, Child { stdin, stdout, .. }) = (String::new(), &mut self.0);
        let (input, output) = stdin.as_mut().zip(stdout.as_mut()).ok_or(NO_PYGAME)?;
        writeln!(input, "{question}").map_err(|_| NO_PYGAME)?;
        BufReader::new(output).read_line(&mut answer).map_err(|_| NO_PYGAME)?;
        let (theirs, time) = answer.trim().rsplit_once(' ').ok_or(NO_PYGAME)?;
        let (mut erased, mut drawn) = (a.clone(), a.clone());
        erased.erase(b, at);
        drawn.draw(b, at);
        let (meets, count) = (u8::from(a.overlap(b, at).is_some()), a.overlap_count(b, at));
        let ours = format!("{meets} {count} {} {}", erased.count(), drawn.count());
        if ours != theirs {
            return Err(format!("we say {ours}, and pygame-ce says {theirs}, for {question}"));
        }
        time.parse().map_err(|_| NO_PYGAME.into())
    }
}

pub fn report() -> Result<(), String> {
    let mut command = Command::new(std::env::var_os("PYTHON").unwrap_or("python3".into()));
    command.args(["-c", include_str!("masks.py")]).env("PYGAME_HIDE_SUPPORT_PROMPT", "1");
    let child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
    let mut pygame = Pygame(child.map_err(|_| NO_PYGAME)?);
    let (mut random, mut hits) = (Random::new(1), 0);
    for _ in 0..3000 {
        let [a, b] = [(); 2].map(|()| {
            let odds = [0, 2, 20, 100][random.below(4)];
            Mask::from_fn(random.below(200), random.below(9), |_, _| random.below(100) < odds)
        });
        let at = (random.below(301) as i32 - 150, random.below(11) as i32 - 5);
        pygame.check(&a, &b, at, 0)?;
        hits += usize::from(a.overlap(&b, at).is_some());
    }
    println!("pygame-ce agrees about 3000 pairs of masks, of which {hits} overlap.\n");

    let ring = |inner: i32, outer: i32| {
        Mask::from_fn(256, 256, |x, y| {
            let [x, y] = [x, y].map(|it| 2 * it as i32 - 255);
            (4 * inner * inner..4 * outer * outer).contains(&(x * x + y * y))
        })
    };
    let slopes = [Mask::from_fn(256, 256, |x, y| x < y), Mask::from_fn(256, 256, |x, y| x > y)];
    println!(
        "| 256 by 256, nearly touching | ours | pygame-ce | plain | ours / pygame-ce | plain / ours |"
    );
    println!("| --- | --- | --- | --- | --- | --- |");
    for (name, [a, b], at) in [
        ("two discs, corner to corner", [ring(0, 128), ring(0, 128)], (182, 182)),
        ("two slopes", slopes, (-37, -37)),
        ("a disc in a ring", [ring(110, 128), ring(0, 105)], (3, 2)),
    ] {
        if a.overlap(&b, at).is_some() {
            return Err(format!("{name}: they touch"));
        }
        let [ground, mover] = [&a, &b].map(|mask| {
            let rows = (0..256).map(|y| (0..256).map(|x| mask.get(x, y)).collect()).collect();
            plain::Mask { width: 256, height: 256, rows }
        });
        let times = best_times(&[
            &|| (0..CALLS).for_each(|_| _ = black_box(black_box(&a).overlap(&b, black_box(at)))),
            &|| _ = black_box(plain::shared(black_box(&mover), at.0, at.1, &ground)),
        ]);
        let [ours, theirs, plain] =
            [times[0] / CALLS as f64, pygame.check(&a, &b, at, CALLS)?, times[1]]
                .map(|it| it * 1e9);
        let (ratio, gain) = (ours / theirs, plain / ours);
        let verdict = verdict(ratio, 1.0);
        println!(
            "| {name} | {ours:.0} ns | {theirs:.0} ns | {plain:.0} ns | {ratio:.2} ({verdict}) | {gain:.0} |"
        );
    }
    pygame.0.wait().map(drop).map_err(|error| error.to_string())
}
