## The app as a whole

app-name = Wieże Hanoi
app-back = Wstecz
app-cancel = Anuluj
app-dismiss = Zamknij
app-effect-failed = Nie udało się. Komunikat systemu: { $cause }
app-save-resumed = Podczas wybierania miejsca system uruchomił aplikację ponownie. Plik został zapisany.
app-save-lost = Podczas wybierania miejsca system uruchomił aplikację ponownie i plik nie został zapisany. Zapisz go jeszcze raz.
app-delete = Usuń
app-labelled = { $label }: { $value }
app-job-panicked = Nie udało się tego dokończyć z powodu błędu aplikacji. Nic z zapisanych danych nie przepadło.
export-save = Zapisz
export-share = Udostępnij
export-writing = Zapisywanie…
export-failed = Nie udało się zapisać pliku: { $cause }.
export-print = Drukuj
paper-size = Papier
paper-letter = Letter
paper-saved = Zapisano plik PDF.
paper-code = Kod w aplikacji
paper-page = Strona { $page } z { $pages }
tab-play = Graj
tab-puzzles = Łamigłówki
tab-solve = Rozwiąż
tab-solver = Rozwiązanie
tab-calculator = Kalkulator
tab-check = Sprawdź
tab-learn = Nauka
tab-more = Więcej
more-settings = Dźwięk, motyw i język
more-about = Wersja, prywatność i licencje

## Trouble with files

store-write-failed = Nie udało się zapisać: { $cause }. Ostatnie zmiany przepadną, jeśli aplikacja zamknie się, zanim je zapisze.
store-read-failed = Nie udało się odczytać pliku „{ $file }”: { $cause }. Plik pozostał bez zmian.
store-damaged = Zapisany plik „{ $file }” jest uszkodzony w wierszu { $line }. Został odłożony na bok, ale nie usunięty.
store-newer = Plik „{ $file }” zapisano w nowszej wersji aplikacji. Jest nienaruszony i otworzy się po aktualizacji.
cause-full = brak wolnego miejsca
cause-denied = odmowa dostępu
cause-missing = plik lub jego folder nie istnieje
cause-other = system zgłosił „{ $words }”

## Settings

settings-title = Ustawienia
settings-sound = Dźwięk
settings-haptics = Wibracje
settings-clock = Pokazuj zegar
settings-disk-numbers = Numery na krążkach
settings-stray = Sygnalizuj zbędne ruchy
settings-stray-detail = Dyskretny sygnał, gdy ruch zbacza z najkrótszej drogi. Każdy sygnał liczy się jako podpowiedź.
settings-discovery = Tryb odkrywania
settings-discovery-detail = Ukrywa minimum, żeby można je było znaleźć samodzielnie.
settings-theme = Motyw
settings-system = Systemowy
settings-light = Jasny
settings-dark = Ciemny
settings-language = Język
settings-system-language = Jak na urządzeniu

## About

about-title = O aplikacji
about-version = Wersja { $version }
about-licence = Wolne oprogramowanie na licencji MIT lub Apache License 2.0, do wyboru.
about-notices = Użyte komponenty
about-and-others = { $first } i jeszcze { $others }
about-privacy-title = Prywatność
about-privacy = Aplikacja nie ma reklam, kont ani analityki i nigdy nie łączy się z siecią. Gry, rekordy i ustawienia pozostają na tym urządzeniu oraz w jego systemowej kopii zapasowej, jeśli jest włączona.
about-privacy-assessment = Badania nie trafiają do żadnej kopii zapasowej. Opuszczają urządzenie tylko wtedy, gdy wyeksportuje je osoba badająca.
about-privacy-site = Strona nie ma reklam, kont, plików cookie ani analityki. Gry, rekordy i ustawienia pozostają w tej przeglądarce. Jak w przypadku każdej strony, przy pobieraniu plików serwer widzi twój adres sieciowy, ale nigdy nie widzi kodu ani gry.
privacy-title = Polityka prywatności

## Shared by several screens

band-warm-up = Rozgrzewka
band-easy = Łatwy
band-medium = Średni
band-hard = Trudny
band-expert = Ekspercki
band-legend = Legendarny
band-beyond = Za dużo na planszę
board-goal = Cel
stars-earned =
    { $earned ->
        [one] { $earned } gwiazdka z 3
        [few] { $earned } gwiazdki z 3
       *[many] { $earned } gwiazdek z 3
    }
speed-label = Tempo
speed-value =
    { $rate ->
        [one] { $rate } ruch/s
        [few] { $rate } ruchy/s
       *[many] { $rate } ruchów/s
    }
picture-title = Obrazek planszy
picture-edit = Otwórz w edytorze

## A board, as a screen reader says it

spoken-disks =
    { $count ->
        [0] pusty
        [one] krążek { $disks }
       *[other] krążki { $disks }, od dołu do góry
    }
spoken-peg = Słupek { $peg }: { $holds }
spoken-goal-peg = Słupek { $peg }, docelowy: { $holds }
spoken-peg-with-goal = Słupek { $peg }: { $holds }. Docelowo: { $wanted }
spoken-action-pick = Podnieś krążek { $disk }
spoken-action-drop = Połóż krążek { $disk } na { $peg }
spoken-action-put-back = Odłóż krążek { $disk }
spoken-picked = Trzymasz krążek { $disk } ze słupka { $peg }.
spoken-put-back = Krążek { $disk } wrócił na { $peg }.
spoken-moved = Krążek { $disk } z { $from } na { $to }.

## The rules

rules-title = Zasady
rules-classic = Klasyczne
rules-cyclic = Cykliczne
rules-row = W rzędzie
rules-four-pegs = Cztery słupki
rules-empty-peg = Na słupku { $peg } nie ma krążków.
rules-same-peg = Ten krążek już jest na słupku { $peg }.
rules-larger-on-smaller = Krążek { $disk } jest za duży, żeby leżeć na krążku { $onto }.
rules-forbidden = Te zasady nie pozwalają na ruch z { $from } na { $to }.

## Dates

date-weekday =
    { $day ->
        [1] Poniedziałek
        [2] Wtorek
        [3] Środa
        [4] Czwartek
        [5] Piątek
        [6] Sobota
       *[other] Niedziela
    }
date-month =
    { $month ->
        [1] Styczeń
        [2] Luty
        [3] Marzec
        [4] Kwiecień
        [5] Maj
        [6] Czerwiec
        [7] Lipiec
        [8] Sierpień
        [9] Wrzesień
        [10] Październik
        [11] Listopad
       *[other] Grudzień
    }
date-day-month =
    { $month ->
        [1] { $day } stycznia
        [2] { $day } lutego
        [3] { $day } marca
        [4] { $day } kwietnia
        [5] { $day } maja
        [6] { $day } czerwca
        [7] { $day } lipca
        [8] { $day } sierpnia
        [9] { $day } września
        [10] { $day } października
        [11] { $day } listopada
       *[other] { $day } grudnia
    }
date-with-year = { $date } { $year }
