## The app as a whole

app-name = Torre de Hanói
app-back = Voltar
app-cancel = Cancelar
app-dismiss = Fechar
app-effect-failed = Não deu certo. O sistema informou: { $cause }
app-save-resumed = O sistema reiniciou o aplicativo enquanto você escolhia o local. Seu arquivo foi salvo.
app-save-lost = O sistema reiniciou o aplicativo enquanto você escolhia o local, e seu arquivo não foi salvo. Salve-o de novo.
app-delete = Excluir
app-labelled = { $label }: { $value }
app-job-panicked = Não foi possível concluir, por uma falha do aplicativo. Nada do que estava salvo se perdeu.
export-save = Salvar
export-share = Compartilhar
export-writing = Gravando…
export-failed = Não foi possível gravar o arquivo: { $cause }.
export-print = Imprimir
paper-size = Papel
paper-letter = Carta
paper-saved = O PDF foi salvo.
paper-code = Código no app
paper-page = Página { $page } de { $pages }
tab-play = Jogar
tab-puzzles = Desafios
tab-solve = Resolver
tab-solver = Solução
tab-calculator = Calculadora
tab-check = Conferir
tab-learn = Aprender
tab-more = Mais
more-settings = Som, tema e idioma
more-about = Versão, privacidade e licenças

## Trouble with files

store-write-failed = Não foi possível salvar: { $cause }. As últimas alterações serão perdidas se o aplicativo fechar antes de conseguir.
store-read-failed = Não foi possível ler “{ $file }”: { $cause }. O arquivo ficou como estava.
store-damaged = O arquivo salvo “{ $file }” está danificado na linha { $line }. Ele foi separado, e não apagado.
store-newer = “{ $file }” foi salvo por uma versão mais nova do aplicativo. Está intacto e voltará a abrir depois de uma atualização.
cause-full = não há espaço livre
cause-denied = o acesso foi negado
cause-missing = o arquivo ou a pasta não existe
cause-other = o sistema informou “{ $words }”

## Settings

settings-title = Configurações
settings-sound = Som
settings-haptics = Vibração
settings-clock = Mostrar o relógio
settings-disk-numbers = Números nos discos
settings-stray = Avisar dos desvios
settings-stray-detail = Um aviso discreto quando uma jogada sai do caminho mais curto. Cada aviso conta como uma dica.
settings-discovery = Modo descoberta
settings-discovery-detail = Esconde o mínimo, para você descobrir por conta própria.
settings-theme = Tema
settings-system = Sistema
settings-light = Claro
settings-dark = Escuro
settings-language = Idioma
settings-system-language = O mesmo do aparelho

## About

about-title = Sobre
about-version = Versão { $version }
about-licence = Software livre, sob a licença MIT ou a Licença Apache 2.0, à sua escolha.
about-notices = Feito com
about-and-others = { $first } e mais { $others }
about-privacy-title = Privacidade
about-privacy = O aplicativo não tem anúncios, contas nem coleta de dados, e nunca usa a rede. Jogos, recordes e configurações ficam neste aparelho e no backup do sistema, se ele estiver ativado.
about-privacy-assessment = As sessões de avaliação ficam fora de qualquer backup. Só saem do aparelho quando o examinador as exporta.
about-privacy-site = O site não tem anúncios, contas, cookies nem coleta de dados. Jogos, recordes e configurações ficam neste navegador. Como em qualquer site, quem o hospeda vê seu endereço de rede quando os arquivos são baixados, mas nunca um código ou um jogo.
privacy-title = Política de privacidade

## Shared by several screens

band-warm-up = Aquecimento
band-easy = Fácil
band-medium = Médio
band-hard = Difícil
band-expert = Especialista
band-legend = Lenda
band-beyond = Além do tabuleiro
board-goal = Meta
stars-earned =
    { $earned ->
        [1] 1 estrela de 3
       *[other] { $earned } estrelas de 3
    }
speed-label = Velocidade
speed-value =
    { $rate ->
        [1] 1 jogada/s
       *[other] { $rate } jogadas/s
    }
picture-title = Imagem do tabuleiro
picture-edit = Abrir em um editor

## A board, as a screen reader says it

spoken-disks =
    { $count ->
        [0] vazio
        [1] disco { $disks }
       *[other] discos { $disks }, de baixo para cima
    }
spoken-peg = Pino { $peg }: { $holds }
spoken-goal-peg = Pino { $peg }, a meta: { $holds }
spoken-peg-with-goal = Pino { $peg }: { $holds }. Na meta: { $wanted }
spoken-action-pick = Pegar o disco { $disk }
spoken-action-drop = Colocar o disco { $disk } em { $peg }
spoken-action-put-back = Devolver o disco { $disk }
spoken-picked = Segurando o disco { $disk }, de { $peg }.
spoken-put-back = O disco { $disk } voltou para { $peg }.
spoken-moved = Disco { $disk } de { $from } para { $to }.

## The rules

rules-title = Regras
rules-classic = Clássico
rules-cyclic = Cíclico
rules-row = Em linha
rules-four-pegs = Quatro pinos
rules-empty-peg = Não há disco em { $peg }.
rules-same-peg = O disco já está em { $peg }.
rules-larger-on-smaller = O disco { $disk } é grande demais para ficar sobre o { $onto }.
rules-forbidden = Estas regras não permitem ir de { $from } para { $to }.

## Dates

date-weekday =
    { $day ->
        [1] Segunda-feira
        [2] Terça-feira
        [3] Quarta-feira
        [4] Quinta-feira
        [5] Sexta-feira
        [6] Sábado
       *[other] Domingo
    }
date-month =
    { $month ->
        [1] janeiro
        [2] fevereiro
        [3] março
        [4] abril
        [5] maio
        [6] junho
        [7] julho
        [8] agosto
        [9] setembro
        [10] outubro
        [11] novembro
       *[other] dezembro
    }
date-day-month = { $day } de { $month }
date-with-year = { $date } de { $year }
