//! The coach as a WebAssembly module. `book/page/tutor.js` is the other half.

mod bench;
mod checking;
mod handles;
mod marking;

use bridge::{BYTES, put, take, text};
use coach::exercises::{self, Exercise};
use coach::{Fallible, mark};
use serde_json::{Value as Json, json};

#[unsafe(no_mangle)]
extern "C" fn serve() {
    bridge::serve(reply_to);
}

fn reply_to(request: &Json) -> Fallible<Json> {
    match text(request, "task") {
        "about" => Ok(checking::about(exercise(request)?)),
        "check" => checking::check(exercise(request)?, request),
        "example" => Ok(bench::example(exercise(request)?).line().into()),
        "layout" => bench::layout(request),
        "change" => bench::change(request),
        "draw" => bench::draw(request),
        "writeHandIn" => {
            let work = serde_json::from_value(request["work"].clone())?;
            Ok(mark::hand_in_file(&(text(request, "name").to_string(), work)).into())
        }
        "readHandIn" => {
            let read = mark::in_hand_in(&coach::files::text_of(&take(BYTES))?);
            let (name, work) = read.ok_or("not a file that \"Download my work\" made")??;
            Ok(json!({ "name": name, "work": work }))
        }
        "exercises" => Ok(exercises::all().iter().map(|it| it.name).collect()),
        "appetite" => Ok(mark::Delivery::appetite(text(request, "name")).into()),
        "deliver" => marking::deliver(request),
        "addToClass" => marking::add(request),
        "marks" => marking::marks(request),
        other => Err(format!("there is no task {other:?}").into()),
    }
}

fn exercise(request: &Json) -> Fallible<&'static Exercise> {
    Ok(exercises::named(text(request, "exercise")).ok_or("there is no such exercise")?)
}
