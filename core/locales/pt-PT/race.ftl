## A race

race-title = Corrida
race-summary = Dois jogadores
race-how = O mesmo desafio, um tabuleiro para cada um, à melhor de três. Toca num animal para o mudares.
race-change = Mudar { $name }
race-start = Começar
race-head-start = Avanço para o mais novo
race-nobody = Nenhum
race-lead = Tempo de avanço
race-round = Ronda { $round } de { $rounds }
race-go = Já!
race-go-one = { $name }, já!
race-to-go = Faltam
race-wins =
    { $wins ->
        [1] 1 vitória
       *[other] { $wins } vitórias
    }
race-round-won = { $name } venceu a ronda!
race-won = { $name } venceu a corrida!
race-next = Ronda seguinte
race-again = Nova corrida
race-leave = Sair da corrida
race-leave-question = Sair antes do fim?
