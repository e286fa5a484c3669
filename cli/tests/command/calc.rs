use crate::{answer, hanoi};

#[test]
fn it_gives_the_count_the_times_and_the_factors() {
    let expected = "11 disks · Classic · Expert
2,047 moves minimum: 2¹¹ − 1
34 minutes at 1 move a second
11 minutes at 3 moves a second
2,047 = 23 × 89
11 is prime, yet this count is not.
";
    assert_eq!(answer("calc 11").replace('\u{a0}', " "), expected);
}

#[test]
fn it_follows_the_language_and_the_rules() {
    for (arguments, expected) in [
        ("calc 64 --lang pt-BR", "18.446.744.073.709.551.615 jogadas"),
        ("calc 64 --lang pt-BR", "585 bilhões de anos"),
        ("calc 64 --lang pt-PT", "585 mil milhões de anos"),
        ("calc 61", "This count is prime"),
        ("calc 10 --rules cyclic", "24,959 moves"),
        ("calc 10 --rules row", "59,048 moves"),
        ("calc 64 --pegs 4", "18,433 moves"),
    ] {
        assert!(answer(arguments).contains(expected), "{arguments}");
    }
    assert!(!answer("calc 2 --pegs 4").contains("prime"));
}

#[test]
fn a_size_or_rules_that_it_cannot_take_exit_2() {
    for (arguments, cause) in [
        ("calc 0", "1..=64"),
        ("calc 65", "1..=64"),
        ("calc -1", "1..=64"),
        ("calc many", "many"),
        ("calc 65 --lang pt-BR", "65"),
        ("calc 5 --pegs 4 --rules row", "classic"),
    ] {
        let run = hanoi(arguments);
        assert_eq!((run.code, run.out.as_str()), (2, ""), "{arguments}");
        assert!(run.err.contains(cause), "{arguments}: {}", run.err);
    }
}
