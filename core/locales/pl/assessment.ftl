## The examiner's first page

assess-title = Badanie
more-assessment = Pomiar planowania, dla psychologów i naukowców
assess-results = Wyniki
assess-results-detail = Przeglądanie, eksport i usuwanie badań
assess-new = Nowe badanie
assess-protocol-towers = Powtarzane wieże
assess-protocol-graded-a = Rosnąca trudność, wersja A
assess-protocol-graded-b = Rosnąca trudność, wersja B
assess-protocol-memory = Z pamięci
assess-summary-towers = Pięć razy 3 krążki, potem pięć razy 4 krążki
assess-summary-graded-a = 14 prób, od 2 do 15 ruchów; w połowie prób celem jest wieża, a w połowie układ na wszystkich trzech słupkach
assess-summary-graded-b = Wersja A z cyklicznie zamienionymi słupkami, do ponownego badania
assess-summary-memory = 8 prób, w których cel znika po 5 sekundach
assess-summary-own =
    { $trials ->
        [one] { $trials } próba
        [few] { $trials } próby
       *[many] { $trials } prób
    }
assess-own = Własne protokoły
assess-own-help = Arkusz .xlsx lub CSV, po jednym wierszu na próbę. Szablon zawiera wszystkie ustawienia wraz z przykładami.
assess-import = Importuj protokół
assess-import-unreadable = Nie udało się odczytać pliku: { $cause }.
assess-import-full = Aplikacja mieści do { $most } własnych protokołów. Najpierw należy jeden usunąć.
assess-caution = Aplikacja podaje wyniki surowe, bez norm i bez diagnozy. Badania pozostają na tym urządzeniu i nie trafiają do kopii zapasowych, a odinstalowanie aplikacji je usuwa.

## Starting a sitting

assess-code = Kod osoby badanej
assess-code-help = Kod, a nie nazwisko, np. P007.
assess-code-missing = Proszę najpierw wpisać kod.
assess-code-long = Kod może mieć do { $most } znaków.
assess-code-retest = Retest: na tym urządzeniu jest już badanie z kodem { $code }.
assess-code-prefixed = Kod zostanie zapisany jako { $code }, aby arkusz kalkulacyjny go nie zmienił.
assess-needs-lock = Aby rozpocząć badanie, należy najpierw włączyć blokadę ekranu w ustawieniach urządzenia. To ona chroni poufność wyników. Pokaz niczego nie zapisuje i nie wymaga blokady.
assess-try-it = Uruchom pokaz
assess-random = losowo
assess-pass-minimum = minimum
assess-random-order = W obrębie każdego bloku kolejność prób jest losowa.
assess-fixed-seed = Ziarno losowania w każdym badaniu to { $seed }.
assess-own-instructions = Protokół ma własną instrukcję.
assess-own-practice =
    { $rows ->
        [0] Protokół nie ma treningu.
        [one] Protokół ma { $rows } własne zadanie treningowe.
        [few] Protokół ma { $rows } własne zadania treningowe.
       *[many] Protokół ma { $rows } własnych zadań treningowych.
    }
assess-hand-over = Po rozpoczęciu proszę przekazać urządzenie osobie badanej. Aby wstrzymać lub zakończyć badanie, należy przez dwie sekundy przytrzymać kłódkę w górnym rogu.
assess-start = Rozpocznij badanie
assess-unwritable = Badanie się nie rozpoczęło, bo brakuje miejsca na jego zapis. Proszę zwolnić miejsce i spróbować ponownie.
assess-stop-title = Kryterium przerwania
assess-stop-rule =
    { $failures ->
        [0] Prezentowane są wszystkie próby, niezależnie od liczby niepowodzeń.
        [one] Badanie kończy się po pierwszej niezaliczonej próbie.
       *[other] Badanie kończy się po { $failures } niezaliczonych próbach z rzędu.
    }
assess-stop-value =
    { $failures ->
        [0] Brak
        [one] { $failures } niepowodzenie
        [few] { $failures } niepowodzenia
       *[many] { $failures } niepowodzeń
    }
assess-stop-sooner = Mniej niepowodzeń
assess-stop-later = Więcej niepowodzeń
assess-trials = Próby
assess-notation = W zapisie układu każdy krążek ma jedną literę, począwszy od największego: w ABB krążek 3 jest na słupku A, a pozostałe na B.
assess-remove = Usuń ten protokół
assess-remove-question = Usunąć ten protokół?
assess-remove-detail = Badania przeprowadzone według niego zostaną zachowane.
assess-remove-confirm = Usuń

## What the participant reads

sitting-instructions = Instrukcja
sitting-task = Proszę przełożyć krążki tak, aby leżały jak na obrazku z napisem „Cel”.
sitting-rule-one = Wolno przenosić tylko jeden krążek naraz, zawsze z wierzchu. Można go przeciągnąć albo dotknąć jego słupka, a potem słupka, na który ma trafić.
sitting-rule-size = Nie wolno kłaść większego krążka na mniejszym.
sitting-plan = Proszę wykonać jak najmniej ruchów.
sitting-violations = Położenie większego krążka na mniejszym liczy się jako ruch, choć krążek wraca na miejsce.
sitting-repeats = Niektóre zadania pojawią się więcej niż raz.
sitting-memory = Gdy na ekranie będzie tylko cel, proszę mu się uważnie przyjrzeć: zniknie i trzeba go będzie ułożyć z pamięci.
sitting-limits = Zadanie może zostać przerwane po przekroczeniu limitu ruchów lub czasu.
sitting-undo = Przycisk „Cofnij”, jeśli jest widoczny, cofa ostatni ruch. Cofnięcie też liczy się jako ruch.
sitting-hint = Przycisk „Podpowiedź”, jeśli jest widoczny, sam wykonuje następny ruch.
sitting-practise = Rozpocznij trening
sitting-solved = Zadanie wykonane
sitting-move-limit = Koniec ruchów
sitting-time-limit = Czas minął
sitting-skipped = Przejdźmy dalej
sitting-next-first = To był trening. Teraz zaczną się właściwe zadania.
sitting-next-trial = Teraz następne zadanie.
sitting-next-attempt = Proszę spróbować wykonać to samo zadanie od początku.
sitting-next-once-more = Teraz proszę rozwiązać to samo zadanie jeszcze raz.
sitting-next-fewer = Proszę spróbować wykonać to samo zadanie w mniejszej liczbie ruchów.
sitting-next-practice = Teraz następne zadanie treningowe.
sitting-progress = Zadanie
sitting-call-examiner = Chwileczkę
sitting-call-examiner-detail = Proszę zawołać osobę badającą.
sitting-practice-failed = Dla osoby badającej: zadanie treningowe nie zostało rozwiązane. Proszę przytrzymać kłódkę przez dwie sekundy.
sitting-next-memory = Proszę zapamiętać cel: za chwilę zniknie.
sitting-ready = Mogę zaczynać
sitting-paused = Przerwa
sitting-paused-detail = Krążki leżą tak jak przed przerwą.
sitting-cannot-record = Proszę zawołać osobę badającą. Urządzenie nie może zapisać odpowiedzi; być może brakuje miejsca.
sitting-continue = Kontynuuj
sitting-thanks = Dziękuję
sitting-thanks-detail = To już wszystko. Proszę oddać urządzenie.
sitting-spoken-goal = Cel. { $pegs }.
sitting-examiner = Dla osoby badającej
sitting-examiner-open = Wstrzymaj i pokaż opcje osoby badającej
sitting-examiner-detail = Badanie jest wstrzymane. Dotychczasowy przebieg został zachowany.
sitting-skip = Pomiń tę próbę
sitting-practice-again = Powtórz trening
sitting-start-trials = Przejdź do prób
sitting-leave = Zakończ badanie

## Results

assess-credential = Wyniki badań są poufne
assess-locked = Wyniki są blokowane po wyjściu z tego ekranu i po pięciu minutach bezczynności.
assess-unlock = Odblokuj
assess-reading = Wczytywanie badań
assess-none = Na tym urządzeniu nie ma badań.
assess-unreadable =
    { $files ->
        [one] Jedno badanie jest uszkodzone lub pochodzi z nowszej wersji aplikacji. Jego plik zachowano, ale nie ma go na liście ani w eksporcie.
        [few] { $files } badania są uszkodzone lub pochodzą z nowszej wersji aplikacji. Ich pliki zachowano, ale nie ma ich na liście ani w eksporcie.
       *[many] { $files } badań jest uszkodzonych lub pochodzi z nowszej wersji aplikacji. Ich pliki zachowano, ale nie ma ich na liście ani w eksporcie.
    }
assess-all-exported = Wyeksportowano wszystkie badania.
assess-some-not-exported =
    { $sittings ->
        [one] Nie wyeksportowano jednego badania. Odinstalowanie aplikacji je usunie.
       *[other] Nie wyeksportowano { $sittings } badań. Odinstalowanie aplikacji je usunie.
    }
assess-this-not-exported = Tego badania jeszcze nie wyeksportowano. Odinstalowanie aplikacji je usunie.
assess-not-exported = Nie wyeksportowano
assess-search = Szukaj kodu osoby badanej
assess-search-none = Nie ma badania z takim kodem.
assess-day = { $day }.{ $month }.{ $year }
assess-results-open = To urządzenie nie ma blokady ekranu, więc każdy może otworzyć te wyniki. Proszę ją włączyć w ustawieniach urządzenia.
assess-sittings =
    { $sittings ->
        [one] { $sittings } badanie
        [few] { $sittings } badania
       *[many] { $sittings } badań
    }. Ostatnie:
assess-visit = Badanie { $visit }
assess-side-by-side = Porównanie
assess-earlier = Wcześniejsze badanie
assess-later = Późniejsze badanie
assess-measure = Wskaźnik
assess-change = Zmiana
assess-protocols-differ = Protokoły się różnią: „{ $one }” oraz „{ $other }”.
assess-try-out = Pokaz
assess-try-out-not-kept = Żadne dane z tego pokazu nie są zapisywane.
assess-presented = Zaprezentowane próby: { $presented } z { $planned }
assess-solved-of = Rozwiązano { $solved } z { $planned }
assess-sitting-id = W eksporcie to badanie ma identyfikator { $id }.
assess-ending-completed = Ukończone
assess-ending-stop-rule =
    { $failures ->
        [one] Przerwane po pierwszym niepowodzeniu
       *[other] Przerwane po { $failures } niepowodzeniach z rzędu
    }
assess-ending-left = Przerwane przez osobę badającą
assess-ending-none = Nie zapisano zakończenia
assess-unsaved = Zakończenie ostatniego badania nie jest jeszcze zapisane i przepadnie po zamknięciu aplikacji. Proszę zwolnić miejsce i zapisać ponownie albo wyeksportować to badanie z jego strony.
assess-save-again = Zapisz ponownie
assess-stat-solved = Rozwiązane
assess-stat-excess = Nadmiar ruchów
assess-stat-time = Łączny czas
assess-stat-passed = Zaliczone
assess-stat-in-minimum = Optymalnie
assess-stat-away = Oddalenia
assess-stat-first-touch = Pierwszy dotyk
assess-out-of = { $part } z { $whole }
assess-seconds = { $seconds } s
assess-in-attempts =
    { $attempts ->
        [one] w { $attempts } podejściu
       *[other] w { $attempts } podejściach
    }
assess-in-solved =
    { $attempts ->
        [one] w { $attempts } rozwiązaniu
       *[other] w { $attempts } rozwiązaniach
    }
assess-median-of = mediana (n = { $attempts })
assess-practice-none = Brak
assess-practice-solved =
    { $attempts ->
        [one] Rozwiązano
       *[other] Rozwiązano w { $attempts } podejściach
    }
assess-practice-failed =
    { $attempts ->
        [one] Nie rozwiązano
       *[other] Nie rozwiązano w { $attempts } podejściach
    }
assess-practice-skipped = Przerwany przez osobę badającą
assess-clock = Czas
assess-yes = tak
assess-practice = Trening
assess-trial = Próba { $number }
assess-attempt = { $trial }, podejście { $number }
assess-column-trial = Próba
assess-column-start = Start
assess-column-goal = Cel
assess-column-minimum = Minimum
assess-column-move-limit = Limit ruchów
assess-column-time-limit = Limit czasu (s)
assess-column-attempts = Podejścia
assess-column-preview = Ekspozycja (s)
assess-column-show-moves = Widoczny licznik
assess-column-show-clock = Widoczny zegar
assess-column-show-minimum = Widoczne minimum
assess-column-show-progress = Widoczny postęp
assess-column-hide-numbers = Bez numerów
assess-column-one-colour = Jeden kolor
assess-column-item = Zadanie
assess-column-block = Blok
assess-column-pass = Kryterium zaliczenia
assess-column-in-a-row = Ile razy z rzędu
assess-column-stop-exempt = Poza kryterium przerwania
assess-column-points = Punkty
assess-column-points-by-moves = Punkty wg ruchów
assess-column-points-by-attempt = Punkty wg podejścia
assess-column-count-violations = Naruszenia jako ruchy
assess-column-random-order = Losowa kolejność
assess-column-seed = Ziarno losowania
assess-column-instructions = Instrukcja
assess-column-away = Oddalenia
assess-column-first-touch = Pierwszy dotyk (s)
assess-column-passed = Zaliczona
assess-column-outcome = Wynik
assess-column-moves = Ruchy
assess-column-excess = Nadmiar
assess-column-first-move = Pierwszy ruch (s)
assess-column-total = Łącznie (s)
assess-column-violations = Naruszenia
assess-column-misses = Poza słupkiem
assess-column-undos = Cofnięcia
assess-column-hints = Podpowiedzi
assess-column-time = Czas (s)
assess-column-event = Zdarzenie
assess-outcome-solved = Rozwiązana
assess-outcome-move-limit = Koniec ruchów
assess-outcome-time-limit = Koniec czasu
assess-outcome-skipped = Pominięta
assess-outcome-left = Nieukończona
assess-interrupted-note = { "*" } Próba z przerwą. Podane czasy nie obejmują przerwy.
assess-table-note = Oddalenie to ruch, po którym do celu jest dalej niż przedtem. Naruszenie to położenie większego krążka na mniejszym.
assess-violations-note = W tym protokole naruszenia liczą się jako ruchy.
assess-attempts-note = Litera oznacza kolejne podejście, np. 3b.
assess-aids-note = Każde cofnięcie i każda podpowiedź liczy się też jako ruch.
assess-chart-moves = Liczba ruchów w próbach
assess-chart-times = Czas prób w sekundach
assess-chart-spoken = Wykres: { $title }. Wartości podano w tabeli prób.
assess-chart-unsolved = Nierozwiązana

## Replay

assess-replays = Przebieg
assess-replay-time = { $now } z { $all } s
assess-replay-play = Odtwórz
assess-replay-pause = Pauza
assess-replay-back = Poprzednie zdarzenie
assess-replay-forward = Następne zdarzenie
assess-event-shown = Wyświetlenie planszy
assess-event-pick = Podnosi krążek { $disk } z { $peg }
assess-event-put-back = Odkłada krążek { $disk }
assess-event-move = Przenosi krążek { $disk } z { $from } na { $to }
assess-event-undo = Cofnięcie: krążek { $disk } z { $from } na { $to }
assess-event-hint = Podpowiedź: krążek { $disk } z { $from } na { $to }
assess-event-violation = Naruszenie: krążek { $disk } na { $to }
assess-event-miss = Upuszcza krążek { $disk } poza słupkiem
assess-event-interrupted = Przerwa

## Export and deletion

assess-export-one = Eksportuj to badanie
assess-export-all =
    { $sittings ->
        [one] Eksportuj { $sittings } badanie
        [few] Eksportuj wszystkie { $sittings } badania
       *[many] Eksportuj wszystkie { $sittings } badań
    }
assess-export-separator = Separator
assess-export-commas = Przecinek
assess-export-semicolons = Średnik
assess-export-help = Trzy pliki: trials.csv, events.csv i sittings.csv. Przecinek nadaje się do R, pandas i arkuszy kalkulacyjnych w wersji angielskiej, a średnik do arkuszy w wersji polskiej.
assess-export-practice = Dołącz trening jako próbę 0
assess-export-done = Wyeksportowano. Przed usunięciem czegokolwiek proszę sprawdzić, czy dotarły wszystkie trzy pliki.
assess-export-unreadable = Niczego nie wyeksportowano, bo jednego z badań nie da się już odczytać. Proszę zamknąć wyniki i otworzyć je ponownie.
assess-delete = Usuń to badanie
assess-delete-question = Usunąć to badanie?
assess-delete-detail = Tego nie można cofnąć. Wyeksportowane pliki pozostaną bez zmian.
assess-delete-detail-only-copy = Badania nie wyeksportowano, więc to jego jedyna kopia. Tego nie można cofnąć.
assess-delete-all = Usuń wszystkie badania
assess-delete-all-question = Usunąć wszystkie badania?
assess-delete-all-detail =
    { $sittings ->
        [0] Wszystkie wyeksportowano.
        [one] Jednego badania nie wyeksportowano.
       *[other] Nie wyeksportowano { $sittings } badań.
    } Tego nie można cofnąć.

## What is wrong with a protocol file

sheet-place = Wiersz { $row }, kolumna { $column }
sheet-too-large = Plik ma ponad { $most } MB, a żaden protokół tyle nie potrzebuje.
sheet-no-header = Żaden wiersz nie zawiera nagłówków „Start” i „Cel”. Plik musi być w formacie .xlsx lub CSV.
sheet-no-trials = Pod nagłówkami kolumn nie ma żadnej próby.
sheet-too-many = Protokół może mieć do { $most } prób.
sheet-open-quote = W wierszu { $row } zaczyna się cudzysłów, który nie został zamknięty.
sheet-repeated = { $place }: kolumna { $name } już istnieje.
sheet-misnamed = { $place }: nieznany nagłówek „{ $title }”. Czy chodziło o { $name }?
sheet-untitled = { $place }: jest wartość, ale brak nagłówka. Jeśli to część liczby z przecinkiem dziesiętnym, należy zapisać tę liczbę z kropką.
sheet-empty = komórka jest pusta.
sheet-not-a-position = „{ $value }” nie jest układem. Dla każdego krążka, począwszy od największego, należy wpisać A, B lub C, np. ABB.
sheet-too-many-disks =
    układ „{ $value }” ma więcej niż { $most ->
        [one] { $most } krążek
        [few] { $most } krążki
       *[many] { $most } krążków
    }.
sheet-other-size = układ „{ $value }” musi mieć tyle krążków, ile układ początkowy, czyli { $disks }.
sheet-already-solved = układ „{ $value }” jest taki sam jak początkowy.
sheet-not-whole = „{ $value }” nie jest liczbą całkowitą od { $least } do { $most }.
sheet-not-seconds = zamiast „{ $value }” należy wpisać liczbę sekund nie większą niż { $most }.
sheet-ambiguous = w „{ $value }” separator może być dziesiętny albo oddzielać tysiące. Należy zapisać liczbę bez separatora tysięcy i z najwyżej dwoma miejscami po przecinku.
sheet-below-minimum =
    „{ $value }” to za mało: ta próba wymaga co najmniej { $minimum ->
        [one] { $minimum } ruchu
       *[other] { $minimum } ruchów
    }.
sheet-not-a-flag = zamiast „{ $value }” należy wpisać 1 (tak) lub 0 (nie).
sheet-differs = „{ $value }” różni się od innej wartości tego samego ustawienia.
sheet-not-digits = układ „{ $value }” nie jest zapisany cyframi od 1 do 3, w odróżnieniu od celów w tym pliku.
sheet-random-unsized = zadanie losowe wymaga wartości w kolumnie „Minimum” oraz liczby nie większej niż { $most } w kolumnie „Krążki”.
sheet-no-such-problem = w żadnym takim zadaniu minimalna liczba ruchów nie wynosi „{ $value }”.
sheet-not-its-own = „{ $value }” nie pasuje do tych układów, z których wynika { $right }. Zapis układu zaczyna się od największego krążka.
sheet-not-a-pass-rule = „{ $value }” nie jest kryterium zaliczenia. Należy wpisać „rozwiązana”, „minimum” lub „2 z rzędu”.
sheet-not-points = „{ $value }” nie jest listą punktów. Należy podać każdy próg z jego punktami, w kolejności rosnącej, np. 7=3 9=2.
sheet-too-long = „{ $value }” przekracza limit { $most } znaków.
sheet-not-a-workbook = Plik jest uszkodzony, za duży albo nie jest skoroszytem .xlsx. Należy go zapisać jako .xlsx lub CSV.
sheet-too-many-labels = Protokół może mieć do { $most } własnych kolumn.

## The `hanoi protocol` command

cli-protocol = Sprawdź protokół badania i wypisz każdą próbę z jej minimum
cli-protocol-file = Plik .xlsx lub CSV z jednym wierszem na próbę oraz kolumnami start i goal
assess-unknown = Te nagłówki nie są ustawieniami i aplikacja zapyta o każdy z nich: { $titles }

## A title that the app does not know

import-question = Co oznacza „{ $title }”?
import-samples = Zawiera: { $samples }
import-label = Własna etykieta
import-label-detail = Nie wpływa na badanie i trafia do eksportu.
import-remark = Własna uwaga
import-remark-detail = Nie wpływa na badanie.
import-setting = Albo jedno z tych ustawień

## The template of a protocol

template-title = Szablon
template-name = protokol
template-how = Protokół ze wszystkimi ustawieniami i kilkoma przykładowymi próbami. Należy go otworzyć w arkuszu kalkulacyjnym, wpisać własne wiersze i zaimportować.
template-saved = Zapisano szablon.
template-help =
    Każdy wiersz pod nagłówkami to jedna próba. Wymagane są tylko kolumny Start i Cel: nieużywane można usunąć.
    W zapisie układu każdy krążek ma literę, począwszy od największego: w ABB krążek 3 jest na słupku A, a pozostałe na B.
    1 oznacza „tak”. Puste pole limitu oznacza brak limitu. Własne kolumny trafiają do eksportu.
    Dla zadania losowego należy wpisać „losowo” jako start lub cel oraz wypełnić kolumny Krążki i Minimum.
    Kryterium zaliczenia to „rozwiązana” lub „minimum”. Zapis 7=3 9=2 w kolumnie Punkty wg ruchów daje 3 punkty za najwyżej 7 ruchów i 2 za najwyżej 9.
    Wiersz z nagłówkiem i jedną wartością dotyczy wszystkich prób. Wiersz z nagłówkiem Trening i wartością 0 oznacza brak treningu.

## Notes, and the report

assess-notes = Notatki osoby badającej
assess-notes-field = Notatki
assess-notes-help = Te trzy pola są nieobowiązkowe. Są zapisywane z badaniem i trafiają do raportu oraz eksportu.
assess-notes-long = Tekst zostanie skrócony do { $most } znaków.
assess-age = Wiek (w latach)
assess-schooling = Lata nauki
assess-not-years = Proszę wpisać liczbę całkowitą nie większą niż { $most }.
report-button = Raport
report-title = Raport z badania
report-holds = PDF z wynikami łącznymi, wszystkimi próbami, dwoma wykresami, notatkami i miejscem na podpis. Zawiera dane dotyczące zdrowia.
report-subtitle = Wieże Hanoi · wyniki surowe, bez norm
report-participant = Osoba badana
report-protocol = Protokół
report-visit = Nr badania
report-ending = Status badania
report-presented = Zaprezentowane próby
report-device = Urządzenie
report-comparison = Porównanie z wcześniejszym badaniem
report-signature = Podpis i numer uprawnień osoby badającej
report-caution = Wyniki surowe, bez norm: ten raport nie jest diagnozą.
