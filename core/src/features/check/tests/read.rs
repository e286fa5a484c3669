//! Single lines, as people and their programs write them.

use hanoi_puzzle::{Puzzle, Variant};

use crate::features::check::{Notation, Report, check};

fn checked(start: &str, list: &str) -> Option<Report> {
    check(&Puzzle::parse(Variant::FourPegs, start, None).unwrap(), list.as_bytes()).ok()
}

#[track_caller]
fn all(lines: &str, holds: impl Fn(&str) -> bool) {
    let wrong = Vec::from_iter(lines.lines().map(str::trim).filter(|line| !holds(line)));
    assert!(wrong.is_empty(), "{wrong:#?}");
}

/// `expected` is a move such as "1AC", where a digit is a named disk.
#[track_caller]
fn all_read_as(expected: &str, lines: &str) {
    all(lines, |line| {
        let notation = checked("1", line).and_then(|report| report.notation);
        notation.is_some_and(|Notation { disk, from, to, .. }| {
            expected == format!("{}{from}{to}", disk.map(|it| it.to_string()).unwrap_or_default())
        })
    });
}

#[test]
fn two_pegs_in_any_notation() {
    all_read_as(
        "AC",
        "A C
        AC
        ac
        a->c
        A → C
        A ==> C
        A ➡️ C
        A⟶C
        A – C
        C <- A
        C ← A
        1. A-C
        1) a c
        12: A > C
        #3 A -> C
        - A to C
        A goes to C
        A vai para C
        1 - A - C
        1.024. A C
        A,C
        A;C;
        A\tC
        A\u{a0}C
        ('A', 'C')
        Step 5: A -> C
        Move 5: A to C
        move a c
        De A para C
        de A a C
        de a a c
        Moves: A->C
        \x1b[1;32mA -> C\x1b[0m
        Move a disk from A to C
        Move 1 disk from A to C.
        Move the top disk from tower A to tower C
        Mova um disco da torre A para a torre C",
    );
}

#[test]
fn numbered_pegs() {
    all_read_as(
        "AC",
        "1 3
        1-3
        1->3
        3 <- 1
        1,3
        (1, 3)
        1 3.
        2. 1 3
        2) 1 -> 3
        (2) 1 3
        25 1 3
        2,1,3
        2 - 1 -> 3
        1 to 3
        Step 2: 1 3
        Move disk from 1 to 3
        Jogada 9: 1 para 3
        Torre 1 -> Torre 3",
    );
}

#[test]
fn sentences_that_name_a_disk() {
    all_read_as(
        "2AC",
        "Move disk 2 from A to C
        MOVE DISK 2 FROM A TO C
        move disc #2 from a to c.
        Move disk 2 from rod A to rod C
        Move disk 2 from peg 1 to peg 3
        Move disk 2 from source A to destination C
        Move disk 2 from A peg to C peg
        Move disk of size 2 to C from A
        Disk 2 moved from A to C
        Disk 2: A -> C
        Disk2 1 3
        7 2 A C
        7,2,A,C
        A -> C (disk 2)
        Step 14: take disk 2 from the rod A and put it on the rod C
        Enter the number of disks: Move disk 2 from A to C
        {\"from\": \"A\", \"to\": \"C\", \"disk\": 2},
        3. Mova o disco 2 de A para C
        mova o disco 2 de a para c
        Mover disco 2 do pino A para o pino C
        Mova o disco nº 2 da haste A para a haste C
        MOVA O DISCO 2 DA HASTE A PARA A HASTE C
        Mova o disco 2 da haste de origem A para a haste de destino C
        Mova o disco 2 da torre 1 para a torre 3
        Move o disco 2 da haste A para a C
        Leve o disco 2 de A até C
        Leve o disco 2 de A at\u{fffd} C
        Movimento 10: disco 2 de 1 a 3",
    );
    all_read_as(
        "1CA",
        "Mova o disco 1 de C para A
        mova o disco 1 de c para a
        Mova o disco 1 da haste C para a haste A
        Mova o disco 1 de C a A
        Move disk 1 from C to A peg
        from=C to=A disk=1
        Move disk 1 to A from C",
    );
    all_read_as("DA", "DA\nda\nd a\n4 1\nda haste D para a haste A");
}

#[test]
fn several_moves_on_a_line() {
    all(
        "AC, AB, CB
        ac ab cb
        A C; A B; C B;
        A,C;A,B;C,B
        A->C A->B C->B
        1. A-C, 2. A-B, 3. C-B
        Solution: A->C, A->B, C->B
        [('A', 'C'), ('A', 'B'), ('C', 'B')]
        1 3, 1 2, 3 2
        1-3 1-2 3-2
        1,3;1,2;3,2
        [[1,3],[1,2],[3,2]]
        de A para C, de A para B e de C para B",
        |line| {
            checked("2", line)
                .is_some_and(|it| (it.moves, it.position.to_string()) == (3, "BB".into()))
        },
    );
    assert_eq!(checked("2", "Move disk 1 from A to B; move disk 2 from A to C").unwrap().moves, 2);
}

#[test]
fn titles_totals_and_prompts_are_not_moves() {
    all(
        "Tower of Hanoi
        === Torre de Hanói com 3 discos ===
        Tower of Hanoi: 3 disks, from A to C using B
        Solution for 3 disks from peg 1 to peg 3:
        Solução com 1 disco
        Enter the number of disks: 3
        Digite o número de discos: 3
        The sequence of moves is:
        A solução tem 7 jogadas.
        Turma A - Grupo B
        Programa em C
        Exercício 1.2
        Exported 2026-01-02 10:15
        n = 3
        Move Disk From To
        |---|---|
        ```text
        # A -> C
        //Move disk 1 to C
        7
        31
        7 moves
        Solved in 3 moves!
        Total moves: 7 (2^3 - 1)
        Total de movimentos: 1.023
        Discos: 2, Movimentos: 3
        Process finished with exit code 0",
        |line| {
            let lists =
                [format!("{line}\nA B\nA C\nB C"), format!("{line}\n1 2\n1 3\n2 3\n{line}")];
            lists
                .iter()
                .all(|list| checked("2", list).is_some_and(|it| it.moves == 3 && it.is_legal()))
        },
    );
}

#[test]
fn a_line_that_looks_like_a_move_is_never_dropped() {
    all(
        "A
        A ->
        A X
        AX
        X Y
        ACB
        A B C
        A -> B -> C
        A->C, A->X, B->Y
        ac, ax, cb
        1 ->
        left -> right
        Move disk 1 to C
        Move disk 1 from A to E
        Move disk 1 from left to right
        Move from source to target
        1 3, 2
        1 -> 5
        A <-> C
        A ↔ C
        A->B->C->A
        A C, B, A B, C
        1 3 1 2
        to C to A
        Solution from A to C
        Grupo B C
        #REF!,A,C
        mv 1 3",
        |line| {
            let lists = [
                line.into(),
                format!("A D\n{line}"),
                format!("A D\n{line}\nD B"),
                format!("{line}\nB D"),
            ];
            lists.iter().all(|list| checked("3", list).is_none())
        },
    );
}
