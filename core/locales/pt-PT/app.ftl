## The app as a whole

app-name = Torre de Hanói
app-back = Voltar
app-cancel = Cancelar
app-dismiss = Fechar
app-effect-failed = Não foi possível concluir. O sistema indicou: { $cause }
app-save-resumed = O sistema reiniciou a aplicação durante a escolha do local. O ficheiro foi guardado.
app-save-lost = O sistema reiniciou a aplicação durante a escolha do local e o ficheiro não foi guardado. É preciso guardá-lo de novo.
app-delete = Eliminar
app-labelled = { $label }: { $value }
app-job-panicked = Não foi possível concluir, devido a uma falha da aplicação. Nada do que estava guardado se perdeu.
export-save = Guardar
export-share = Partilhar
export-writing = A escrever…
export-failed = Não foi possível escrever o ficheiro: { $cause }.
export-print = Imprimir
paper-size = Papel
paper-letter = Carta
paper-saved = O PDF foi guardado.
paper-code = Código na app
paper-page = Página { $page } de { $pages }
tab-play = Jogar
tab-puzzles = Desafios
tab-solve = Resolver
tab-solver = Solução
tab-calculator = Calculadora
tab-check = Verificar
tab-learn = Aprender
tab-more = Mais
more-settings = Som, tema e idioma
more-about = Versão, privacidade e licenças

## Trouble with files

store-write-failed = Não foi possível guardar: { $cause }. As últimas alterações perdem-se se a aplicação fechar antes de o conseguir.
store-read-failed = Não foi possível ler «{ $file }»: { $cause }. O ficheiro ficou como estava.
store-damaged = O ficheiro guardado «{ $file }» está danificado na linha { $line }. Foi posto de parte, sem ser apagado.
store-newer = «{ $file }» foi guardado por uma versão mais recente da aplicação. Está intacto e voltará a abrir após uma atualização.
cause-full = não há espaço livre
cause-denied = o acesso foi recusado
cause-missing = o ficheiro ou a pasta não existe
cause-other = o sistema indicou «{ $words }»

## Settings

settings-title = Definições
settings-sound = Som
settings-haptics = Vibração
settings-clock = Mostrar o relógio
settings-disk-numbers = Números nos discos
settings-stray = Assinalar os desvios
settings-stray-detail = Um aviso discreto quando uma jogada sai do caminho mais curto. Cada aviso conta como uma dica.
settings-discovery = Modo de descoberta
settings-discovery-detail = Esconde o mínimo, para seres tu a descobri-lo.
settings-theme = Tema
settings-system = Sistema
settings-light = Claro
settings-dark = Escuro
settings-language = Idioma
settings-system-language = O mesmo do dispositivo

## About

about-title = Acerca da aplicação
about-version = Versão { $version }
about-licence = Software livre, sob a licença MIT ou a Licença Apache 2.0, à escolha.
about-notices = Feita com
about-and-others = { $first } e mais { $others }
about-privacy-title = Privacidade
about-privacy = A aplicação não tem anúncios, contas nem recolha de dados, e nunca usa a rede. Os jogos, os recordes e as definições ficam neste dispositivo e na cópia de segurança do sistema, se estiver ativa.
about-privacy-assessment = As sessões de avaliação ficam fora de qualquer cópia de segurança. Só saem do dispositivo quando o examinador as exporta.
about-privacy-site = O site não tem anúncios, contas, cookies nem recolha de dados. Os jogos, os recordes e as definições ficam neste navegador. Como em qualquer site, quem o aloja vê o seu endereço de rede quando os ficheiros são transferidos, mas nunca um código ou um jogo.
privacy-title = Política de privacidade

## Shared by several screens

band-warm-up = Aquecimento
band-easy = Fácil
band-medium = Médio
band-hard = Difícil
band-expert = Especialista
band-legend = Lenda
band-beyond = Para lá do tabuleiro
board-goal = Meta
stars-earned =
    { $earned ->
        [1] 1 estrela em 3
       *[other] { $earned } estrelas em 3
    }
speed-label = Velocidade
speed-value =
    { $rate ->
        [1] 1 jogada/s
       *[other] { $rate } jogadas/s
    }
picture-title = Imagem do tabuleiro
picture-edit = Abrir num editor

## A board, as a screen reader says it

spoken-disks =
    { $count ->
        [0] vazia
        [1] disco { $disks }
       *[other] discos { $disks }, de baixo para cima
    }
spoken-peg = Haste { $peg }: { $holds }
spoken-goal-peg = Haste { $peg }, a meta: { $holds }
spoken-peg-with-goal = Haste { $peg }: { $holds }. Na meta: { $wanted }
spoken-action-pick = Pegar no disco { $disk }
spoken-action-drop = Pousar o disco { $disk } em { $peg }
spoken-action-put-back = Voltar a pousar o disco { $disk }
spoken-picked = A segurar o disco { $disk }, de { $peg }.
spoken-put-back = O disco { $disk } voltou para { $peg }.
spoken-moved = Disco { $disk } de { $from } para { $to }.

## The rules

rules-title = Regras
rules-classic = Clássico
rules-cyclic = Cíclico
rules-row = Em linha
rules-four-pegs = Quatro hastes
rules-empty-peg = Não há nenhum disco em { $peg }.
rules-same-peg = O disco já está em { $peg }.
rules-larger-on-smaller = O disco { $disk } é demasiado grande para ficar sobre o { $onto }.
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
