//! The requests that carry text.

use crate::{DEMOS, rewrite, with};
use bridge::{BYTES, take, text};
use player::host::{Clock, Session, buttons};
use serde_json::{Value as Json, json};

type Fallible<T> = Result<T, Box<dyn std::error::Error + Send + Sync>>;

pub fn reply_to(request: &Json) -> Fallible<Json> {
    let number = |key: &str| request[key].as_u64().unwrap_or(0) as usize;
    let (demo, name, scene) = (number("demo"), text(request, "name"), text(request, "scene"));
    let session = || -> Fallible<Session> {
        let lesson = course::find(text(request, "lesson")).ok_or("there is no such lesson")?;
        Ok(Session::new(lesson, Some((name, scene.as_bytes()))).map_err(|it| it.to_string())?)
    };
    Ok(match text(request, "task") {
        "start" => {
            let session = session()?;
            DEMOS.with_borrow_mut(|demos| {
                demos.push((session, Clock::default()));
                json!(demos.len() - 1)
            })
        }
        "check" => json!(session().err().map(|error| error.to_string())),
        "load" => json!(with(demo, |it| load(it, name, scene, request["afresh"] == true))),
        // The files' bytes come end to end.
        "open" => {
            let mut bytes = take(BYTES).into_iter();
            let files = request["files"].as_array().into_iter().flatten().map(|file| {
                let size = file["size"].as_u64().unwrap_or(0) as usize;
                (text(file, "name").to_string(), bytes.by_ref().take(size).collect())
            });
            json!(with(demo, |it| it.open(files.collect()).err()))
        }
        "decode" => match player::host::decode(name, &take(BYTES)) {
            Ok(text) => json!({ "text": text }),
            Err(error) => json!({ "error": error.to_string() }),
        },
        // The scene, with the keys that playing has changed written into it.
        "asSeen" => json!(rewrite::with_values(scene, &with(demo, |it| it.changes()))),
        "withKey" => {
            let (key, value) = text(request, "line").split_once('=').unwrap_or_default();
            json!(rewrite::with_values(scene, &[(key.trim().into(), value.trim().into())]))
        }
        // What the panel says, from its banner down.
        "working" => {
            with(demo, |it| json!(format!("{} {}", it.verdict().unwrap_or_default(), it.working())))
        }
        // One tick of the tour, and the line that `--json` prints for it.
        "replayTick" => with(demo, |session| {
            session.replay_tick();
            json!(session.json().to_string())
        }),
        "status" => with(demo, |session| status(session))?,
        "worksheets" => {
            let (seed, copies) = (number("seed") as u32, number("copies") as u32);
            json!(worksheets::sheets(number("lesson"), seed, copies))
        }
        other => return Err(format!("there is no task {other:?}").into()),
    })
}

/// Runs a scene. Unless it is `afresh`, switches stay as they have been turned. Returns whether
/// any has.
fn load(session: &mut Session, name: &str, scene: &str, afresh: bool) -> bool {
    session.reload(name, scene.as_bytes());
    if afresh && session.error.is_none() {
        session.press('R', false);
        (session.paused, session.hidden) = (false, false);
    }
    !session.changes().is_empty()
}

/// All that the page shows outside the canvas.
fn status(session: &Session) -> Fallible<Json> {
    let controls = buttons(session).into_iter().filter_map(|it| {
        Some(json!({ "key": it.key, "name": it.name, "value": it.value?, "isDial": it.is_dial }))
    });
    Ok(json!({
        "caption": session.caption(),
        "title": session.listing.heading(),
        "opens": session.lesson().opens(),
        "hint": session.hint(),
        "warning": session.warning(),
        "words": session.words(),
        "error": session.error,
        "solved": session.solved(),
        "paused": session.paused,
        "hidden": session.hidden,
        "carrying": session.is_carrying(),
        "touring": session.is_touring(),
        "tourTicks": session.tour_ticks(),
        "tourPlace": session.tour_place(),
        "camera": session.camera_facts().to_string().parse::<Json>()?,
        "controls": controls.collect::<Vec<Json>>(),
    }))
}
