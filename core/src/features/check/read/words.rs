//! The words of the app's languages that let a line be read alone, with no template.

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Word {
    From,
    To,
    Disk,
    Disks,
    /// "peg", "rod", "haste"
    PegNoun,
    Move,
    Moves,
    Step,
    /// Marks a title, even beside two pegs.
    Heading,
    Total,
    /// Means nothing here: "the", "number".
    Filler,
    Unknown,
}

impl Word {
    pub(super) fn of(lowercase: &str) -> Word {
        match lowercase {
            "from" | "source" | "src" | "origin" | "de" | "do" | "da" | "desde" | "origem"
            | "von" | "depuis" => Word::From,
            "to" | "onto" | "into" | "destination" | "dest" | "dst" | "target" | "para" | "pra"
            | "pro" | "ao" | "à" | "até" | "ate" | "destino" | "hasta" | "vers" | "nach" => {
                Word::To
            }
            "disk" | "disc" | "ring" | "disco" | "anel" | "argola" | "peça" | "disque"
            | "scheibe" | "krążek" => Word::Disk,
            "disks" | "discs" | "rings" | "discos" | "anéis" | "argolas" | "peças" | "disques"
            | "scheiben" | "krążki" | "krążków" => Word::Disks,
            "peg" | "rod" | "pole" | "pin" | "post" | "tower" | "stack" | "pillar" | "needle"
            | "column" | "pino" | "haste" | "torre" | "estaca" | "poste" | "pilha" | "coluna"
            | "vara" | "pilar" | "tige" | "stab" | "słupek" | "słupka" => Word::PegNoun,
            "move" | "moved" | "moving" | "goes" | "vai" | "mova" | "mover" | "movendo"
            | "movido" | "moveu" | "movimento" | "jogada" | "mueve" | "movimiento" | "déplacer"
            | "coup" | "bewege" | "zug" | "przenieś" | "ruch" => Word::Move,
            "moves" | "steps" | "movimentos" | "jogadas" | "passos" | "movimientos" | "coups"
            | "züge" | "ruchy" | "ruchów" => Word::Moves,
            "step" | "passo" | "etapa" | "paso" | "étape" | "schritt" | "krok" => Word::Step,
            "hanoi" | "hanói" | "solution" | "solução" | "solucao" | "minimum" | "mínimo"
            | "minimo" => Word::Heading,
            "total" => Word::Total,
            "the" | "of" | "top" | "number" | "size" | "no" | "o" | "nº" | "número" | "numero"
            | "tamanho" | "topo" | "el" | "le" => Word::Filler,
            _ => Word::Unknown,
        }
    }
}
