## A board that plays a solution

player-board = Plansza
player-scrubber = Wykonane ruchy
player-place = { $made } z { $total }
player-so-far = wykonano do tej pory
player-percent = { $percent }%
player-play = Odtwórz
player-pause = Pauza
player-back = Ruch wstecz
player-forward = Ruch naprzód

## The Solve tab

solve-length =
    { $moves ->
        [0] Cel już osiągnięty
        [one] Najkrótsze rozwiązanie: { $moves } ruch
        [few] Najkrótsze rozwiązanie: { $moves } ruchy
       *[many] Najkrótsze rozwiązanie: { $moves } ruchów
    }
solve-length-label = liczba ruchów najkrótszego rozwiązania
solve-play-from-here = Graj od tego miejsca
solve-check-detail = Zobacz, czy wynik programu jest poprawny
solve-picture-detail = Zapisz, udostępnij lub edytuj

## Setting up

solve-drag = Przeciągaj krążki, żeby ustawić dowolny układ.
solve-schematic = Powyżej { $most } krążków plansza jest tylko schematem. Żeby zmienić układ, wpisz go.
solve-goal = Cel
solve-goal-other = Inny
solve-goal-edit = Zmień cel
solve-goal-title = Ustaw cel
solve-goal-drag = Przeciągnij krążki tam, gdzie mają się znaleźć na końcu.
solve-goal-done = Użyj tego celu
solve-tower = Ułóż wieżę
solve-from-game = Użyj mojej gry
solve-from-game-helped = Obejrzenie tego rozwiązania liczy się w tej grze jako pomoc.
solve-more-options = Więcej opcji
solve-fewer-options = Mniej opcji
solve-start-field = Układ początkowy
solve-start-help = Liczba krążków, najwyżej { $most }, albo słupek każdego krążka, od największego: ABB.
solve-goal-field = Układ docelowy
solve-goal-help = Jedna litera, czyli wieża na tym słupku, albo cały układ.

## The list of moves

solve-list = Ruchy
solve-earlier = Wcześniej
solve-later = Później
solve-go-field = Przejdź do ruchu
solve-move-range = Od 1 do { $total }.
solve-move-number = Wpisz liczbę całkowitą od 1 do { $total }.

## Exporting the list

solve-export = Eksportuj listę
solve-export-format = Format
solve-export-text = Tekst
solve-export-short = Skrócony
solve-export-csv = CSV
solve-export-range = Całe rozwiązanie nie zmieści się w jednym pliku. Wybierz do { $most } ruchów.
solve-export-first = Pierwszy ruch
solve-export-last = Ostatni ruch
solve-export-backwards = Ostatni ruch nie może być przed pierwszym.
solve-export-too-many = Jeden plik mieści do { $most } ruchów: od wybranego pierwszego ruchu najdalej do ruchu { $last }.
solve-export-moves = Ruchy
solve-export-size = Rozmiar pliku
solve-export-bytes =
    { $size ->
        [one] { $size } bajt
        [few] { $size } bajty
       *[many] { $size } bajtów
    }
solve-export-kilobytes = { $size } kB
solve-export-megabytes = { $size } MB
solve-export-saved = Zapisano listę.
solve-export-pdf = PDF
solve-export-pages = Strony
solve-paper-start = Start: { $position }
solve-paper-goal = Cel: { $position }
solve-paper-tower = wieża na { $peg }
solve-paper-position = { $position } (słupek każdego krążka, od największego)

## Checking a list

solve-check = Sprawdzanie listy
solve-check-field = Lista ruchów
solve-check-help = Wklej wynik programu, w dowolnym języku. Żeby sprawdzić całą klasę, otwórz pliki uczniów lub archiwum ZIP.
solve-check-run = Sprawdź listę
solve-check-open = Otwórz pliki
solve-check-running = Sprawdzanie…
solve-check-puzzle = Co lista ma rozwiązać
solve-check-moves = Dozwolone ruchy
solve-check-minimum = Minimum
solve-check-paste-too-long = Wklejony tekst może mieć do { $kilobytes } kB. Dłuższą listę zapisz w pliku i otwórz ten plik.
solve-check-file-too-large = Wybrane pliki mają łącznie ponad { $megabytes } MB, a tyle najwyżej aplikacja sprawdza naraz.
solve-check-unread = Nie udało się odczytać pliku: { $cause }.
solve-check-task =
    Zadanie: { $size }, z { $from } na { $to }. Zasady: { $rules ->
        [cyclic] cykliczne
        [row] w rzędzie
        [four-pegs] cztery słupki
       *[classic] klasyczne
    }.
solve-check-task-any = dowolny inny słupek
solve-check-any-peg = Wieża na dowolnym słupku
solve-check-any-peg-detail = Celem może być każdy słupek oprócz początkowego
solve-check-accept-any = Uznaj wieżę na dowolnym słupku
solve-check-row-moves =
    { $moves ->
        [one] { $moves } ruch
        [few] { $moves } ruchy
       *[many] { $moves } ruchów
    }
solve-check-row-excess =
    { $excess ->
        [0] minimum
       *[other] o { $excess } więcej niż minimum
    }
solve-check-row-bad = pierwszy niedozwolony ruch: { $number }
solve-check-export = Eksportuj do dziennika (CSV)
solve-check-exported = Zapisano tabelę.
