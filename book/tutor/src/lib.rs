//! The coach as a WebAssembly module. `book/page/tutor.js` is the other half.

mod bench;
mod checking;
mod hand_in;
mod handles;
mod marking;

use bridge::{BYTES, put, take, text};
use coach::exercises::{self, Exercise};
use coach::{Fallible, mark};
use serde_json::Value as Json;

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
        "writeHandIn" => hand_in::write(request),
        "readHandIn" => hand_in::read(),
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
