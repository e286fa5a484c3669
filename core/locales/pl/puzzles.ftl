## Naming a puzzle

kind-tower = Wieża
kind-scrambled = Rozsypanka
kind-picture = Obrazek
puzzle-from-to = z { $from } na { $to }
puzzle-moves =
    { $moves ->
        [one] { $moves } ruch
        [few] { $moves } ruchy
       *[many] { $moves } ruchów
    }
puzzle-play = Graj
puzzle-spoken = { $board }. Cel: { $goal }.
pager-previous = Poprzednia strona
pager-next = Następna strona
pager-place = { $first }–{ $last } z { $total }

## The Puzzles tab

unfinished-title = Niedokończone gry
unfinished-all = Graj dalej lub usuń
unfinished-count =
    { $games ->
        [one] { $games } niedokończona gra
        [few] { $games } niedokończone gry
       *[many] { $games } niedokończonych gier
    }
unfinished-lead = Każda gra czeka tutaj, aż ją dokończysz lub usuniesz.
unfinished-none = Nie ma niedokończonych gier.
unfinished-resume = Graj dalej
unfinished-delete-all = Usuń wszystkie
unfinished-delete-question =
    Usunąć { $games ->
        [one] { $games } niedokończoną grę
        [few] { $games } niedokończone gry
       *[many] { $games } niedokończonych gier
    }?
unfinished-delete-detail = Tego nie można cofnąć. Gra na planszy i twoje rekordy pozostaną.
unfinished-full =
    Masz { $most ->
        [one] { $most } niedokończoną grę
        [few] { $most } niedokończone gry
       *[many] { $most } niedokończonych gier
    }, a więcej aplikacja nie pomieści. Dokończ tę albo usuń kilka w zakładce „Łamigłówki”.
unfinished-moves =
    Wykonano { $moves ->
        [one] { $moves } ruch
        [few] { $moves } ruchy
       *[many] { $moves } ruchów
    }
daily-title = Łamigłówka dnia
daily-today = Łamigłówka na dziś
daily-today-short = Dziś
daily-play = Rozwiąż łamigłówkę na dziś · { $puzzle }
daily-again = Zagraj ponownie
daily-calendar = Kalendarz
daily-days =
    { $days ->
        [one] { $days } dzień
       *[other] { $days } dni
    }
daily-in-a-row =
    { $days ->
        [one] z rzędu
       *[other] z rzędu
    }
daily-streak =
    { $days ->
        [one] { $days } dzień
       *[other] { $days } dni
    } z rzędu
daily-no-streak = Zacznij dziś
daily-best-streak = Twoja najdłuższa seria
daily-longest =
    Twój rekord: { $days ->
        [one] { $days } dzień
       *[other] { $days } dni
    }
daily-month-solved = Rozwiązane: { $solved }
daily-previous = Poprzedni miesiąc
daily-next = Następny miesiąc
daily-missed = Brakuje jakiegoś dnia? Dotknij go, żeby zagrać. Do serii liczą się tylko łamigłówki rozwiązane w swoim dniu.
daily-solved = Dziś rozwiązana!

## A win

win-next-level = Następny poziom
win-table = Moja tabela

## The journey. An idea is also shown over the board at its chapter's first level.

journey-title = Wyprawa
journey-begin = Rozpocznij wyprawę
journey-continue = Kontynuuj wyprawę
journey-chapter = Rozdział { $chapter } z { $chapters }
journey-chapter-stars = Gwiazdki: { $stars }/{ $most }
journey-previous = Poprzedni rozdział
journey-next = Następny rozdział
journey-chapter-complete = Rozdział ukończony!
journey-solved = { $solved } z { $levels }
journey-stars =
    { $stars ->
        [one] { $stars } gwiazdka
        [few] { $stars } gwiazdki
       *[many] { $stars } gwiazdek
    }
journey-play = Graj: poziom { $level }
journey-complete = Wyprawa ukończona!
journey-level-solved = Ukończony
journey-first-steps = Pierwsze kroki
journey-first-steps-idea = Przenieś krążki do flagi, po jednym. Nigdy nie kładź większego krążka na mniejszym.
journey-largest-first = Najpierw największy
journey-largest-first-idea = Znajdź największy krążek, który nie jest na swoim miejscu. Mniejsze muszą zejść mu z drogi.
journey-rhythm = Rytm
journey-rhythm-idea = Krążek 1 przenosisz co drugi ruch, zawsze w tę samą stronę. Jego pierwszy ruch prowadzi do flagi tylko przy nieparzystej liczbie krążków.
journey-scrambled = Rozsypanka
journey-scrambled-idea = W każdym układzie zastanów się, dokąd musi trafić największy krążek, a potem, gdzie w takim razie musi być następny.
journey-pictures = Obrazki
journey-pictures-idea = Ułóż krążki jak na obrazku. Zacznij od największego.
journey-twice = Okrężną drogą
journey-twice-idea = Czasem szybciej jest przenieść największy krążek dwa razy, przez trzeci słupek.
journey-row-idea = Krążek może przejść tylko na sąsiedni słupek, więc wszystko wędruje przez B.
journey-cyclic-idea = Krążki wędrują z A na B, z B na C i z C na A. Wrócić można tylko naokoło.
journey-four-pegs-idea = Odłóż kilka małych krążków na jeden słupek, resztę przenieś, używając trzech pozostałych, a potem dołóż małe.
journey-summit = Szczyt
journey-summit-idea = Wszystkie zasady i wszystkie pomysły, a krążków więcej. Najpierw plan, potem ruch.

## Free play

free-title = Gra swobodna
free-summary = Od 1 do { $most } krążków
custom-shuffle = Pomieszaj
custom-kind = Łamigłówka
custom-classic = Każdy krążek z wierzchu może przejść na dowolny słupek, ale nigdy na mniejszy krążek.
custom-four-pegs = Zasady klasyczne i jeden słupek więcej. Celem jest zawsze wieża: tylko wtedy mamy pewność, że rozwiązanie jest najkrótsze.
custom-tower-takes =
    Najkrótsze rozwiązanie ma { $moves ->
        [one] { $moves } ruch
        [few] { $moves } ruchy
       *[many] { $moves } ruchów
    }.
custom-length = Rozwiązanie
custom-short = Krótkie
custom-medium = Średnie
custom-long = Długie
custom-exact = Dokładna liczba
custom-possible = Od 1 do { $longest } przy tych krążkach i zasadach.

## Codes

code-title = Kod łamigłówki
code-how = Ten kod otwiera tę samą łamigłówkę na każdym urządzeniu, bez internetu: wybierz „Łamigłówki”, a potem „Wpisz kod”.
code-where = Łamigłówki › Wpisz kod
code-project = Na rzutnik
code-copy = Kopiuj
code-copied = Skopiowano kod.
code-copy-link = Kopiuj link
code-link-copied = Skopiowano link.
code-enter = Wpisz kod
code-summary = Od znajomych
code-field = Kod
code-help = Wielkość liter i spacje nie mają znaczenia.
code-keeps-game = Obecna gra poczeka na liście „Niedokończone gry”.
code-bad-character = W żadnym kodzie nie ma znaku „{ $character }”. Sprawdź ten znak.
code-bad-length = Brakuje znaku albo jest o jeden za dużo.
code-slip = Któryś znak jest błędny lub stoi w złym miejscu. Sprawdź kod.
code-newer = Ten kod jest błędnie wpisany albo wymaga nowszej wersji aplikacji.

## Records

records-title = Rekordy
records-summary = Twoje najlepsze wyniki
records-puzzles =
    { $count ->
        [one] Rekord
        [few] Rekordy
       *[many] Rekordów
    }
records-levels =
    { $count ->
        [one] Poziom
        [few] Poziomy
       *[many] Poziomów
    }
records-dailies =
    { $count ->
        [one] Łamigłówka dnia
        [few] Łamigłówki dnia
       *[many] Łamigłówek dnia
    }
records-none = Wygraj bez pomocy, żeby ustanowić pierwszy rekord.
records-how = Liczą się tylko gry wygrane bez pomocy. Dotknij rekordu, żeby zobaczyć daty i postępy.
records-discovery = Tryb odkrywania ukrywa ruchy i gwiazdki.
records-towers = Wieże
records-others = Inne łamigłówki
record-time = Najlepszy czas
record-moves = Najmniej ruchów
record-beat = Pobij rekord
record-trend = Twoje czasy w sekundach
record-no-trend = Wygraj jeszcze raz, żeby zobaczyć postępy.
record-faster =
    { $wins ->
        [one] Twoja ostatnia wygrana była o { $seconds } s szybsza od poprzedniej.
        [few] Twoje { $wins } ostatnie wygrane były średnio o { $seconds } s szybsze od { $wins } poprzednich.
       *[many] Twoich { $wins } ostatnich wygranych było średnio o { $seconds } s szybszych od { $wins } poprzednich.
    }
record-slower =
    { $wins ->
        [one] Twoja ostatnia wygrana była o { $seconds } s wolniejsza od poprzedniej.
        [few] Twoje { $wins } ostatnie wygrane były średnio o { $seconds } s wolniejsze od { $wins } poprzednich.
       *[many] Twoich { $wins } ostatnich wygranych było średnio o { $seconds } s wolniejszych od { $wins } poprzednich.
    }
record-each = Każda wygrana
record-best = Rekord
record-axis = wygrana
record-chart-spoken = Wykres czasów ostatnich wygranych na tle dotychczasowego rekordu.

## Backup

backup-title = Kopia zapasowa
backup-summary = Zachowaj gry i rekordy w pliku
backup-make = Utwórz kopię
backup-how = Jeden plik zawiera gry i rekordy wszystkich graczy, klasy nauczyciela oraz ustawienia. Nigdy nie zawiera danych z badań.
backup-done = Zapisano kopię zapasową.
backup-unreadable = Nie udało się odczytać pliku: { $cause }.
backup-too-large = Przekroczono limit rozmiaru kopii zapasowej: { $megabytes } MB.
backup-not-ours = Ten plik nie jest kopią zapasową z tej aplikacji.
backup-newer = Tę kopię utworzono w nowszej wersji aplikacji. Zaktualizuj aplikację i spróbuj ponownie.
backup-cut-short = Ta kopia jest niepełna: brakuje jej końca.
backup-damaged = Ta kopia została uszkodzona lub zmieniona.
restore-title = Przywróć z kopii
restore-how = Gry i rekordy każdego gracza zostaną dopisane graczowi z tym samym zwierzęciem na tym urządzeniu, a ustawienia zostaną zastąpione. Lepsze rekordy i trwające gry pozostaną.
restore-choose = Wybierz plik
restore-checking = Sprawdzanie pliku…
restore-found =
    Plik nie jest uszkodzony. Przywrócenie doda { $wins ->
        [one] { $wins } wygraną
        [few] { $wins } wygrane
       *[many] { $wins } wygranych
    } i { $games ->
        [one] { $games } niedokończoną grę
        [few] { $games } niedokończone gry
       *[many] { $games } niedokończonych gier
    }.
restore-adds-players =
    Doda też { $players ->
        [one] { $players } gracza
       *[other] { $players } graczy
    }.
restore-no-room-players =
    Przywrócono wszystko oprócz { $players ->
        [one] { $players } gracza
       *[other] { $players } graczy
    }: urządzenie mieści do { $most } graczy. Usuń kilku i przywróć kopię ponownie.
restore-now = Przywróć
restore-done = Przywrócono dane z kopii.
restore-no-room =
    Przywrócono wszystko oprócz { $games ->
        [one] { $games } niedokończonej gry
       *[other] { $games } niedokończonych gier
    }: aplikacja mieści do { $most } takich gier. Dokończ kilka i przywróć kopię ponownie.
restore-not-saved = Części kopii nie udało się zapisać na tym urządzeniu. Zachowaj plik i spróbuj ponownie.
restore-refused = { $cause } Niczego nie zmieniono.
