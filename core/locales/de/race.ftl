## A race

race-title = Rennen
race-summary = Zu zweit
race-how = Dasselbe Rätsel, für jeden ein Spielbrett. Wer zwei von drei Runden gewinnt, siegt. Tippe auf ein Tier, um es zu wechseln.
race-change = { $name } wechseln
race-start = Start
race-head-start = Vorsprung für Jüngere
race-nobody = Keiner
race-lead = Vorsprung
race-round = Runde { $round } von { $rounds }
race-go = Los!
race-go-one = { $name }, los!
race-to-go = Noch
race-wins =
    { $wins ->
        [1] 1 Runde gewonnen
       *[other] { $wins } Runden gewonnen
    }
race-round-won = { $name } gewinnt die Runde!
race-won = { $name } gewinnt das Rennen!
race-next = Nächste Runde
race-again = Neues Rennen
race-leave = Rennen verlassen
race-leave-question = Vor dem Ende aufhören?
