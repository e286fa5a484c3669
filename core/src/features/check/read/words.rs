//! The English and Portuguese words that give a line its meaning.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Word {
    From,
    To,
    Disk,
    Disks,
    /// "peg", "rod", "haste"
    PegNoun,
    /// "move", which may be followed by a step's number or a disk's.
    Move,
    Moves,
    Step,
    /// Marks a title or a total, even beside two pegs.
    Heading,
    /// Labels a title as readily as a move.
    Solution,
    /// Means nothing here: "the", "number".
    Filler,
    Unknown,
}

impl Word {
    pub(super) fn of(lowercase: &str) -> Word {
        match lowercase {
            "from" | "source" | "src" | "origin" | "de" | "do" | "desde" | "origem" => Word::From,
            "to" | "onto" | "into" | "destination" | "dest" | "dst" | "target" | "para" | "pra"
            | "pro" | "ao" | "à" | "até" | "ate" | "destino" => Word::To,
            "disk" | "disc" | "ring" | "disco" | "anel" | "argola" | "peça" => Word::Disk,
            "disks" | "discs" | "rings" | "discos" | "anéis" | "argolas" | "peças" => Word::Disks,
            "peg" | "rod" | "pole" | "pin" | "post" | "tower" | "stack" | "pillar" | "needle"
            | "column" | "pino" | "haste" | "torre" | "estaca" | "poste" | "pilha" | "coluna"
            | "vara" | "pilar" => Word::PegNoun,
            "move" | "moved" | "moving" | "mova" | "mover" | "movendo" | "movido" | "moveu"
            | "movimento" | "jogada" => Word::Move,
            "moves" | "steps" | "movimentos" | "jogadas" | "passos" => Word::Moves,
            "step" | "passo" | "etapa" => Word::Step,
            "hanoi" | "hanói" | "total" | "minimum" | "mínimo" | "minimo" => Word::Heading,
            "solution" | "solução" | "solucao" => Word::Solution,
            "the" | "of" | "top" | "number" | "size" | "no" | "o" | "nº" | "número" | "numero"
            | "tamanho" | "topo" => Word::Filler,
            _ => Word::Unknown,
        }
    }
}
