## Help for the `hanoi` command

cli-about = A Torre de Hanói no terminal: jogo, soluções exatas, verificador e calculadora
cli-usage = Utilização
cli-commands = Comandos
cli-arguments = Argumentos
cli-options = Opções
cli-help = Mostra esta ajuda
cli-version = Mostra a versão
cli-lang = en, de, es, fr, pl, pt-BR ou pt-PT (predefinição: o idioma do sistema)
cli-start = Um número de discos, para uma torre em A, ou a haste de cada disco a partir do maior, como ABB
cli-to = Uma posição, ou uma haste para uma torre nela (predefinição: uma torre na última haste)
cli-rules = classic, cyclic (só de A para B, para C, para A) ou row (só entre vizinhas)
cli-pegs = 3, ou 4 com as regras clássicas
cli-solve = Lista as jogadas de uma solução mínima
cli-solve-count = Mostra apenas o número de jogadas
cli-solve-skip = Salta as primeiras K jogadas
cli-solve-take = Lista no máximo M jogadas
cli-solve-format = text (a predefinição), short, csv ou json
cli-at = Mostra a posição ao fim de K jogadas de uma solução mínima
cli-at-moves = O número de jogadas feitas
cli-verify = Verifica uma lista de jogadas: termina com 0 se resolve, 1 se não resolve, 2 se é ilegível
cli-verify-file = Listas, pastas de listas ou zips (predefinição: a entrada padrão)
cli-verify-json = Mostra cada resultado numa linha de JSON
cli-verify-csv = Mostra uma linha por lista, em CSV, para a grelha de avaliação
cli-verify-to = Uma posição, uma haste para uma torre nela, ou «any» para uma torre em qualquer outra haste (predefinição: uma torre na última haste)

## Messages

cli-progress = { $done } de { $total } jogadas
cli-type-moves = Escreve uma jogada por linha, como «A C». Termina com Ctrl+D (no Windows, Ctrl+Z e Enter).
cli-four-pegs-classic = Com quatro hastes, só há as regras clássicas.
cli-past-the-end = K pode ser no máximo { $moves }, o comprimento desta solução.
cli-cannot-read = Não foi possível ler { $file }: { $cause }
cli-cannot-write = Não foi possível escrever a saída: { $cause }
cli-standard-input = a entrada padrão
cli-is-a-folder = é uma pasta
cli-no-files = Não há ficheiros para verificar nessa pasta.
cli-try-any = Para aceitar a torre em qualquer outra haste, acrescenta --to any.
cli-column-file = Ficheiro
cli-column-verdict = Resultado
cli-column-moves = Jogadas
cli-column-excess = Excedentes
cli-column-bad-move = Primeiro erro
cli-missing-argument = Falta indicar: { $argument }.
cli-unknown-argument = «{ $argument }» não era esperado aqui.
cli-bad-value = «{ $value }» não é um valor válido para { $argument }.
cli-argument-too-long = Um argumento pode ter até { $bytes } bytes.
cli-keys-too-long = Uma linha de teclas pode ter até { $megabytes } MB. Envia uma jogada por linha.
cli-unsaved = Não foi possível guardar as últimas alterações ao jogo, que se perderam.
cli-see-help = Para saber mais, usa --help.
