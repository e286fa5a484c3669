## Help for the `hanoi` command

cli-about = A Torre de Hanói no terminal: jogo, soluções exatas, verificador e calculadora
cli-usage = Uso
cli-commands = Comandos
cli-arguments = Argumentos
cli-options = Opções
cli-help = Mostra esta ajuda
cli-version = Mostra a versão
cli-lang = en, de, es, fr, pl, pt-BR ou pt-PT (padrão: o idioma do sistema)
cli-start = Um número de discos, para uma torre em A, ou o pino de cada disco a partir do maior, como ABB
cli-to = Uma posição, ou um pino para uma torre nele (padrão: uma torre no último pino)
cli-rules = classic, cyclic (só de A para B, para C, para A) ou row (só entre vizinhos)
cli-pegs = 3, ou 4 com as regras clássicas
cli-solve = Lista as jogadas de uma solução mínima
cli-solve-count = Mostra só o número de jogadas
cli-solve-skip = Pula as primeiras K jogadas
cli-solve-take = Lista no máximo M jogadas
cli-solve-format = text (o padrão), short, csv ou json
cli-at = Mostra a posição depois de K jogadas de uma solução mínima
cli-at-moves = O número de jogadas feitas
cli-verify = Confere uma lista de jogadas: sai com 0 se resolve, 1 se não resolve, 2 se é ilegível
cli-verify-file = Listas, pastas de listas ou zips (padrão: a entrada padrão)
cli-verify-json = Mostra cada resultado em uma linha de JSON
cli-verify-csv = Mostra uma linha por lista, em CSV, para a planilha de notas
cli-verify-to = Uma posição, um pino para uma torre nele, ou “any” para uma torre em qualquer outro pino (padrão: uma torre no último pino)

## Messages

cli-progress = { $done } de { $total } jogadas
cli-type-moves = Digite uma jogada por linha, como “A C”. Termine com Ctrl+D (no Windows, Ctrl+Z e Enter).
cli-four-pegs-classic = Com quatro pinos, só há as regras clássicas.
cli-past-the-end = K pode ser no máximo { $moves }, o tamanho desta solução.
cli-cannot-read = Não foi possível ler { $file }: { $cause }
cli-cannot-write = Não foi possível gravar a saída: { $cause }
cli-standard-input = a entrada padrão
cli-is-a-folder = é uma pasta
cli-no-files = Não há arquivos para conferir nessa pasta.
cli-try-any = Para aceitar a torre em qualquer outro pino, acrescente --to any.
cli-column-file = Arquivo
cli-column-verdict = Resultado
cli-column-moves = Jogadas
cli-column-excess = Excedentes
cli-column-bad-move = Primeiro erro
cli-missing-argument = Falta informar: { $argument }.
cli-unknown-argument = “{ $argument }” não era esperado aqui.
cli-bad-value = “{ $value }” não é um valor válido para { $argument }.
cli-argument-too-long = Um argumento pode ter até { $bytes } bytes.
cli-keys-too-long = Uma linha de teclas pode ter até { $megabytes } MB. Envie uma jogada por linha.
cli-unsaved = Não foi possível salvar as últimas alterações do jogo, e elas foram perdidas.
cli-see-help = Para saber mais, use --help.
