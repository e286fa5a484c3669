## A race

race-title = Corrida
race-summary = Dois jogadores
race-how = O mesmo desafio, um tabuleiro para cada um, em melhor de três. Toque em um bicho para trocá-lo.
race-change = Trocar { $name }
race-start = Começar
race-head-start = Vantagem para o mais novo
race-nobody = Nenhuma
race-lead = Tempo de vantagem
race-round = Rodada { $round } de { $rounds }
race-go = Já!
race-go-one = { $name }, já!
race-to-go = Faltam
race-wins =
    { $wins ->
        [1] 1 vitória
       *[other] { $wins } vitórias
    }
race-round-won = { $name } venceu a rodada!
race-won = { $name } venceu a corrida!
race-next = Próxima rodada
race-again = Nova corrida
race-leave = Sair da corrida
race-leave-question = Sair antes do fim?
