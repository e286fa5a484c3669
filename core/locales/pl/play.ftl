## The game's screen

play-task-tower = Przenieś wieżę na { $peg }
play-task-gather = Zbuduj wieżę na { $peg }
play-task-picture = Ułóż jak na obrazku
play-size =
    { $disks ->
        [one] { $disks } krążek
        [few] { $disks } krążki
       *[many] { $disks } krążków
    }
play-fewer = O jeden krążek mniej
play-more = O jeden krążek więcej
play-level = Poziom { $level }
play-restart = Od nowa
play-menu = Więcej opcji
play-moves = Ruchy
play-minimum = Minimum
play-time = Czas
play-undo = Cofnij
play-redo = Ponów
play-hint = Podpowiedź
play-step = Następny ruch
play-auto = Rozwiąż za mnie
play-pause = Pauza
play-paused = Pauza
play-resume = Graj dalej
play-to-puzzles = Wszystkie łamigłówki
tutorial-skip = Pomiń
play-recent = Ostatnie ruchy
play-from-to = z { $from } na { $to }

## Messages over the board

play-rule-cyclic = Krążki wędrują w jedną stronę: z A na B, z B na C, z C na A.
play-rule-row = Krążek może przejść tylko na sąsiedni słupek.
play-undo-brings-back = „Cofnij” przywraca poprzednią grę.
play-strayed = Ten ruch zbacza z najkrótszej drogi.
play-wrong-peg = Cała wieża, brawo! Teraz przenieś ją do flagi, na słupek { $peg }.
play-already-solved = Ta łamigłówka jest już rozwiązana.
play-no-history = Nie ma ruchu do cofnięcia ani ponowienia.
play-too-long = Ta gra jest za długa, by zapisać kolejne ruchy. Aby grać dalej, wybierz „Od nowa”.

## Hints. $need is hint-must-reach, hint-detour or hint-via.

hint-must-reach = Krążek { $disk } musi trafić na { $peg }
hint-detour = Krążek { $disk } musi trafić na { $goal }, a tutaj szybciej będzie przez { $via }
hint-via = Krążek { $disk } musi trafić na { $goal } przez { $via }
hint-gather =
    { $smaller ->
        [one] { $need }, więc krążek 1 musi poczekać na słupku { $peg }.
        [few] { $need }, więc { $smaller } mniejsze krążki trzeba zebrać na słupku { $peg }.
       *[many] { $need }, więc { $smaller } mniejszych krążków trzeba zebrać na słupku { $peg }.
    }
hint-spread =
    { $need }, więc { $smaller ->
        [one] { $smaller } mniejszy krążek musi
        [few] { $smaller } mniejsze krążki muszą
       *[many] { $smaller } mniejszych krążków musi
    } poczekać na słupkach { $one } i { $other }.
hint-way-clear = { $need }. Nic nie stoi mu na drodze.
hint-first = { $reason } Teraz kolej na krążek { $disk }.
hint-move = Przenieś z { $from } na { $to }
hint-spoken = Przenieś krążek { $disk } z { $from } na { $to }.

## A win

win-title = Rozwiązane!
win-title-perfect = Bezbłędnie!
win-title-record = Nowy rekord!
win-title-solved-for-you = Rozwiązane za ciebie
win-minimum =
    { $moves ->
        [one] { $moves } ruch
        [few] { $moves } ruchy
       *[many] { $moves } ruchów
    }, czyli minimum
win-over =
    { $moves ->
        [one] { $moves } ruch
        [few] { $moves } ruchy
       *[many] { $moves } ruchów
    } (minimum: { $minimum })
win-helped = Z pomocą
win-helped-discovery = Z pomocą, więc wynik nie trafi do tabeli
win-can-be-fewer = Da się w mniejszej liczbie ruchów
win-none-fewer = Krócej się nie da
win-hinted =
    Z { $hints ->
        [one] { $hints } podpowiedzią
       *[other] { $hints } podpowiedziami
    }
win-no-stars = Gwiazdki czekają na twoją samodzielną próbę
win-fewer =
    O { $moves ->
        [one] { $moves } ruch
        [few] { $moves } ruchy
       *[many] { $moves } ruchów
    } mniej niż twój rekord
win-faster = O { $seconds } s szybciej niż twój rekord
win-slower = O { $seconds } s wolniej niż twój rekord
win-own-try = Teraz ja
share-invitation = Zagraj i ty: wpisz kod { $code } lub otwórz { $link }
share-moves-and-minimum = Ruchy / minimum
share-streak = Dni z rzędu
win-repeated = W każdej grze liczy się tylko pierwsza wygrana
win-next-size =
    Zagraj z { $disks ->
        [one] { $disks } krążkiem
       *[other] { $disks } krążkami
    }

## The game in a terminal

terminal-keys-play = 1 2 3 lub A B C: weź, połóż · U cofnij · R ponów · H podpowiedź · S nast. ruch
terminal-keys-game = P rozwiąż za mnie lub pauza · N od nowa · + − krążki · Q wyjdź
terminal-unplayable = Gra może mieć od 1 do { $most } krążków.
terminal-no-folder = Nie ma folderu na zapisane gry. Wskaż go w HANOI_DATA_DIR.
terminal-busy = Z folderu { $folder } korzysta już inna gra. Zamknij ją lub wskaż inny folder w HANOI_DATA_DIR.
terminal-bad-folder = Nie można zapisywać gier w folderze { $folder }: { $cause }. Wskaż inny folder w HANOI_DATA_DIR.
cli-play = Graj w terminalu, wznawiając zapisaną grę (domyślnie)
cli-play-disks = Zagraj z wieżą liczącą od 1 do 15 krążków
