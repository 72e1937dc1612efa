//! Checks that every link and image in the built book leads somewhere.

use coach::Fallible;
use percent_encoding::percent_decode_str;
use scraper::node::Element;
use scraper::{Html, Node};
use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

/// The ids in each page that has been linked to.
type Ids = HashMap<PathBuf, HashSet<String>>;

pub fn check(book: &Path) -> Fallible<()> {
    let (mut faults, mut ids) = (Vec::new(), Ids::new());
    for page in figures::files_in(book, "html")? {
        // The print page repeats the others, and the 404 page's links are for a server to resolve.
        if !page.ends_with("print.html") && !page.ends_with("404.html") {
            faults.extend(faults_in(&page, &fs::read_to_string(&page)?, &mut ids));
        }
    }
    if faults.is_empty() { Ok(()) } else { Err(faults.join("\n").into()) }
}

fn tags(html: &Html) -> impl Iterator<Item = &Element> {
    html.tree.values().filter_map(Node::as_element)
}

fn ids_in(html: &Html) -> HashSet<String> {
    tags(html).filter_map(Element::id).map(str::to_string).collect()
}

fn faults_in(page: &Path, html: &str, ids: &mut Ids) -> Vec<String> {
    let (html, mut faults) = (Html::parse_document(html), Vec::new());
    ids.insert(page.into(), ids_in(&html));
    for tag in tags(&html) {
        let Some(link) = tag.attr("href").or(tag.attr("src")) else { continue };
        let is_outside = link.contains("://") || link.starts_with("mailto:");
        let fault = match is_outside {
            true if tag.name() == "a" => None,
            true => Some("would be fetched from the network"),
            false if tag.name() == "img" && tag.attr("alt").is_none_or(str::is_empty) => {
                Some("has no alt text")
            }
            false => local_fault(page, link, ids),
        };
        faults.extend(fault.map(|fault| format!("{}: {link} {fault}", page.display())));
    }
    let is_in_prose = |parent: Option<&Node>| {
        parent.and_then(Node::as_element).is_some_and(|it| it.name() == "p")
    };
    for node in html.tree.nodes().filter(|it| is_in_prose(it.parent().map(|it| it.value()))) {
        let left = node.value().as_text().filter(|text| text.starts_with("{{#"));
        faults.extend(
            left.map(|text| format!("{}: {} is no directive here", page.display(), &**text)),
        );
    }
    faults
}

fn local_fault(page: &Path, link: &str, ids: &mut Ids) -> Option<&'static str> {
    let (file, id) = link.split_once('#').unwrap_or((link, ""));
    let [file, id] = [file, id].map(|it| percent_decode_str(it).decode_utf8_lossy());
    let target = if file.is_empty() { page.into() } else { page.with_file_name(&*file) };
    if !file.is_empty() && !target.exists() {
        return Some("leads to no file");
    }
    let read = |path: &PathBuf| {
        ids_in(&Html::parse_document(&fs::read_to_string(path).unwrap_or_default()))
    };
    let found = id.is_empty() || ids.entry(target).or_insert_with_key(read).contains(&*id);
    (!found).then_some("leads to no heading")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn broken_links_and_images_are_found_and_good_ones_are_not() {
        let page = Path::new(env!("CARGO_MANIFEST_DIR")).join("page.html");
        let good = r##"<h2 id="here"><a href="#here"><a href="Cargo.toml"><a href="https://example.org">"##;
        assert_eq!(faults_in(&page, good, &mut Ids::new()), [""; 0]);
        for (html, fault) in [
            (r#"<a href="gone.html">"#, "no file"),
            (r#"<img src="gone.png" alt="A box">"#, "no file"),
            (r##"<a href="#gone">"##, "no heading"),
            (r##"<a title="a > b" href='#here'><code>id="here"</code>"##, "no heading"),
            (r#"<a href="Cargo.toml#gone">"#, "no heading"),
            (r#"<img src="Cargo.toml" alt="">"#, "no alt text"),
            ("<p>{{#whole step-16}}</p>", "no directive here"),
            (r#"<script src="https://example.org/a.js">"#, "network"),
        ] {
            assert!(faults_in(&page, html, &mut Ids::new()).concat().ends_with(fault), "{html}");
        }
    }
}
