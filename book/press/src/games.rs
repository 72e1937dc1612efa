//! `{{#games}}`, alone on a line, stands for the editor of "My game" and the programs that it
//! may start from.

use figures::{attribute, example};

pub fn expand(page: &str) -> String {
    if !page.contains("{{#games}}") {
        return page.into();
    }
    let steps =
        course::LESSONS.iter().map(|it| (it.heading(), format!("step-{}", &it.name()[..2])));
    let mut html = "<div id=\"own-game\">\n".to_string();
    for (title, file) in [("A blank loop".into(), "blank".into())].into_iter().chain(steps) {
        if let Some(program) = example(&format!("{file}.py")) {
            let (title, program) = (attribute(&title), attribute(&program));
            html += &format!("<div data-title=\"{title}\" data-program=\"{program}\"></div>\n");
        }
    }
    page.replace("{{#games}}", &(html + "This copy of the book cannot run Python.\n</div>"))
}
