//! Checks that every link and image in the built book leads somewhere.

use coach::Fallible;
use std::fs;
use std::path::Path;

pub fn check(book: &Path) -> Fallible<()> {
    let mut faults = Vec::new();
    for page in figures::files_in(book, "html")? {
        // The print page repeats the others, and the 404 page's links are for a server to resolve.
        if !page.ends_with("print.html") && !page.ends_with("404.html") {
            faults.extend(faults_in(&page, &fs::read_to_string(&page)?));
        }
    }
    if faults.is_empty() { Ok(()) } else { Err(faults.join("\n").into()) }
}

fn faults_in(page: &Path, html: &str) -> Vec<String> {
    let mut faults = Vec::new();
    // Listings have their `<` escaped, so only real tags are found.
    for tag in html.split('<').filter_map(|rest| rest.split_once('>')).map(|(tag, _)| tag) {
        let attribute = |name: &str| tag.split_once(&format!(" {name}=\""))?.1.split('"').next();
        let Some(link) = attribute("href").or(attribute("src")) else { continue };
        let is_outside = link.contains("://") || link.starts_with("mailto:");
        let fault = match is_outside {
            true if tag.starts_with("a ") => None,
            true => Some("would be fetched from the network"),
            false if tag.starts_with("img") && attribute("alt").is_none_or(str::is_empty) => {
                Some("has no alt text")
            }
            false => local_fault(page, html, link),
        };
        faults.extend(fault.map(|fault| format!("{}: {link} {fault}", page.display())));
    }
    faults
}

fn local_fault(page: &Path, html: &str, link: &str) -> Option<&'static str> {
    let (file, id) = link.split_once('#').unwrap_or((link, ""));
    let target = page.with_file_name(file.replace("%20", " "));
    if !file.is_empty() && !target.exists() {
        return Some("leads to no file");
    }
    let has_id = |html: &str| html.contains(&format!("id=\"{id}\""));
    let found = id.is_empty()
        || if file.is_empty() {
            has_id(html)
        } else {
            fs::read_to_string(target).is_ok_and(|html| has_id(&html))
        };
    (!found).then_some("leads to no heading")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn broken_links_and_images_are_found_and_good_ones_are_not() {
        let page = Path::new(env!("CARGO_MANIFEST_DIR")).join("page.html");
        let good = r##"<h2 id="here"><a href="#here"><a href="Cargo.toml"><a href="https://example.org">"##;
        assert_eq!(faults_in(&page, good), [""; 0]);
        for (html, fault) in [
            (r#"<a href="gone.html">"#, "no file"),
            (r#"<img src="gone.png" alt="A box">"#, "no file"),
            (r##"<a href="#gone">"##, "no heading"),
            (r#"<a href="Cargo.toml#gone">"#, "no heading"),
            (r#"<img src="Cargo.toml" alt="">"#, "no alt text"),
            (r#"<script src="https://example.org/a.js">"#, "network"),
        ] {
            assert!(faults_in(&page, html).concat().ends_with(fault), "{html}");
        }
    }
}
