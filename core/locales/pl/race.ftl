## A race

race-title = Wyścig
race-summary = Dwie osoby
race-how = Ta sama łamigłówka, osobne plansze, gra do dwóch wygranych rund. Dotknij zwierzęcia, żeby je zmienić.
race-change = Zmień zwierzę: { $name }
race-start = Start
race-head-start = Fory dla młodszej osoby
race-nobody = Brak
race-lead = Przewaga na starcie
race-round = Runda { $round } z { $rounds }
race-go = Start!
race-go-one = { $name }, start!
race-to-go = Do celu
race-wins =
    { $wins ->
        [one] { $wins } wygrana runda
        [few] { $wins } wygrane rundy
       *[many] { $wins } wygranych rund
    }
race-round-won = { $name } wygrywa rundę!
race-won = { $name } wygrywa wyścig!
race-next = Następna runda
race-again = Rewanż
race-leave = Opuść wyścig
race-leave-question = Wyjść przed końcem?
