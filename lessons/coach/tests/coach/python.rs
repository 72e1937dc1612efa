//! Pupils' Python as they really write it. The browser's tests mark `tests/class` too.

use crate::answers::{assert_marked, check};
use crate::{assert_has, python_boxes};
use coach::exercises::Language::Python;
use std::fs;

#[test]
#[ignore = "needs the marking tools"]
fn a_class_of_varied_answers_gets_the_marks_that_it_should() {
    let class = walkdir::WalkDir::new(coach::root().join("lessons/coach/tests/class"));
    let files: Vec<_> = class.min_depth(2).sort_by_file_name().into_iter().collect();
    assert!(files.len() >= 16);
    for file in files {
        let path = file.unwrap().into_path();
        let source = fs::read_to_string(&path).unwrap();
        let expected = source.lines().next().unwrap().strip_prefix("# expect: ").unwrap();
        assert_marked(path.file_stem().unwrap().to_str().unwrap(), Python, &source, expected);
    }
}

#[test]
#[ignore = "needs the marking tools"]
fn a_fault_is_named_with_its_cause_and_its_line() {
    let endless = "It did not finish. Is there an endless loop?";
    let faults = [
        ("if a.min.x < 0\n        pass", "Line 2: SyntaxError: expected ':'"),
        ("if a.min.x = 0:\n        pass", "Maybe you meant '=='"),
        ("x = (1 +\n\n\n    y = 2", "Line 2: SyntaxError: '(' was never closed"),
        ("x = 1\n      y = 2", "Line 3: IndentationError"),
        ("return a.mim", "has no attribute 'mim'. Did you mean: 'min'?"),
        ("import time; time.sleep(1)", "Line 2: RuntimeError: take out sleep"),
        ("from time import sleep\n    sleep(1)", "Line 3: RuntimeError: take out sleep"),
        ("input()", "Line 2: RuntimeError: nobody can type here"),
        ("raise SystemExit", "Line 2: SystemExit"),
        ("return boxes_overlap(b, a)", "Line 2: RecursionError"),
        ("x = 0\n    while x < 1:\n        x -= 1", &format!("Line 3: {endless}")),
        ("while True:\n        x = 1\n        y = 2", &format!("Line 2: {endless}")),
        ("l = [1]\n    for x in l:\n        l.append(x)", &format!("Line 3: {endless}")),
        ("l = [1]\n    [l.append('a') for x in l]", &format!("Line 3: {endless}")),
        ("f = lambda n: n < 0 or f(n - 1) + f(n - 1)\n    f(99)", &format!("Line 2: {endless}")),
        ("import itertools; sum(itertools.count())", endless),
        ("x = 'x'\n    while True: x += x", "Line 3: It used too much memory."),
        ("x = list(range(10**9))", "Line 2: It used too much memory."),
        ("import os; os._exit(0)", "It crashed Python itself."),
        ("import sys; sys.stdout.write('seen'); return True", "It printed:\nseen"),
    ];
    for (body, expected) in faults {
        assert_has(&check("01-boxes", Python, &python_boxes(body)).explain(), &[expected]);
    }
}
