## The list. A lesson called NAME has lesson-NAME and lesson-NAME-detail.

learn-lead = Krótkie lekcje, a w każdej coś do wypróbowania. Idź po kolei albo zacznij, od której chcesz.
learn-next = Dalej: { $lesson }
learn-all = Wszystkie lekcje
learn-back = Krok wstecz
learn-forward = Dalej
lesson-rules = Zasady
lesson-rules-detail = Trzy zasady i gra w siedmiu ruchach
lesson-strategy = Strategia
lesson-strategy-detail = Jak przenieść wieżę dowolnej wysokości
lesson-recursion = Rekurencja
lesson-recursion-detail = Prześledź program wiersz po wierszu
lesson-formula = Wzór
lesson-formula-detail = Skąd się bierze liczba ruchów
lesson-history = Historia i legenda
lesson-history-detail = Fałszywe nazwisko i koniec świata
lesson-questions = Częste pytania
lesson-questions-detail = Krótkie odpowiedzi i gdzie szukać dalej

## The rules

howto-aim-title = Jak grać
howto-aim = Przenieś całą wieżę ze słupka A na słupek C, oznaczony flagą. Na słupek B możesz odkładać krążki po drodze.
howto-one = Przenoś tylko jeden krążek naraz.
howto-top = Bierz tylko krążek z wierzchu i kładź go na inny słupek.
howto-size = Nigdy nie kładź większego krążka na mniejszym.
howto-move = Ruch { $number } z { $moves }: krążek { $disk } z { $from } na { $to }
howto-why-1 = Krążek 3 musi trafić na C, ale leżą na nim dwa krążki. Najpierw ustępuje najmniejszy.
howto-why-2 = Krążek 2 nie może leżeć na krążku 1, więc zajmuje pusty słupek.
howto-why-3 = Krążek 1 trafia na krążek 2. Słupek C jest teraz pusty i czeka na krążek 3.
howto-why-4 = Droga wolna! Największy krążek trafia do celu i nie trzeba go już ruszać.
howto-why-5 = Teraz na C musi trafić krążek 2. Krążek 1 mu przeszkadza, więc ustępuje.
howto-why-6 = Krążek 2 jest wolny i trafia na krążek 3.
howto-why-7 = Został tylko najmniejszy. Trafia na samą górę.
howto-done =
    Rozwiązane w { $moves ->
        [one] { $moves } ruchu
       *[other] { $moves } ruchach
    }
howto-done-why = Cała wieża stoi na C i żadna zasada nie została złamana. Nikt nie zrobi tego w mniejszej liczbie ruchów.
howto-try = Teraz ty

## The strategy

strategy-phases-title = Trzy etapy
strategy-phases = Największy krążek może trafić do celu dopiero wtedy, gdy wszystkie inne zejdą mu z drogi. Dlatego każdą wieżę przenosi się w trzech etapach. Zacieniowane są krążki, które właśnie przenosimy.
strategy-aside =
    Odłóż { $smaller ->
        [one] { $smaller } mniejszy krążek
        [few] { $smaller } mniejsze krążki
       *[many] { $smaller } mniejszych krążków
    } na bok, na B
strategy-across = Przenieś krążek { $disks } do celu, na C
strategy-back =
    Połóż na nim z powrotem { $smaller ->
        [one] { $smaller } mniejszy krążek
        [few] { $smaller } mniejsze krążki
       *[many] { $smaller } mniejszych krążków
    }
strategy-again =
    A jak przenieść { $smaller ->
        [one] { $smaller } krążek
        [few] { $smaller } krążki
       *[many] { $smaller } krążków
    } naraz? Naraz się nie da: to po prostu mniejsza wieża, więc zastosuj do niej te same trzy etapy. Powtarzaj to, aż zostanie jeden krążek, a z nim jest już łatwo.
strategy-round-title = Prosta reguła
strategy-round = Możesz zagrać bezbłędnie bez żadnego planowania. Wystarczy wykonywać na zmianę te dwa kroki.
strategy-small = Przenieś najmniejszy krążek o jeden słupek dalej, zawsze w tę samą stronę: { $order }.
strategy-other = Wykonaj jedyny możliwy ruch innym krążkiem niż najmniejszy.
strategy-parity = Przy nieparzystej liczbie krążków najmniejszy idzie najpierw na C, a przy parzystej na B.
strategy-round-spoken = Najmniejszy krążek wędruje w kółko: { $order }. Teraz jest na { $peg }.
strategy-try =
    Spróbuj z { $disks ->
        [one] { $disks } krążkiem
       *[other] { $disks } krążkami
    }

## Recursion

recursion-step = Krok { $step } z { $steps }
recursion-restart = Od początku
recursion-test-more = Zaczyna się nowe wywołanie, dla n = { $n }. To nie 0, więc jest co robić.
recursion-test-none = Zaczyna się nowe wywołanie, dla n = 0. Nie ma krążków do przeniesienia.
recursion-return = Nie ma nic do zrobienia, więc wywołanie od razu się kończy. To przypadek bazowy.
recursion-first =
    { $smaller ->
        [0] Najpierw trzeba odsłonić krążek { $n }. Nic na nim nie leży, więc to wywołanie zaraz się skończy.
        [one] Najpierw trzeba odsłonić krążek { $n }: leżący na nim krążek musi przejść z { $src } na { $via }.
        [few] Najpierw trzeba odsłonić krążek { $n }: { $smaller } leżące na nim krążki muszą przejść z { $src } na { $via }.
       *[many] Najpierw trzeba odsłonić krążek { $n }: { $smaller } leżących na nim krążków musi przejść z { $src } na { $via }.
    }
recursion-move = Droga wolna, więc krążek { $n } przechodzi z { $src } na { $dst }.
recursion-second =
    { $smaller ->
        [0] Teraz na krążek { $n } wracają mniejsze krążki. Nie ma żadnych, więc to wywołanie zaraz się skończy.
        [one] Teraz trzeba znów przykryć krążek { $n }: mniejszy krążek musi przejść z { $via } na { $dst }.
        [few] Teraz trzeba znów przykryć krążek { $n }: { $smaller } mniejsze krążki muszą przejść z { $via } na { $dst }.
       *[many] Teraz trzeba znów przykryć krążek { $n }: { $smaller } mniejszych krążków musi przejść z { $via } na { $dst }.
    }
recursion-end = Wszystkie wywołania się zakończyły i stos jest pusty. Wywołania: { $calls }. Ruchy: { $moves }.
recursion-stack = Stos wywołań
recursion-line = Wiersz
recursion-tree = Drzewo wywołań
recursion-tree-note = Pominięto wywołania dla n = 0.
recursion-tree-spoken = Wywołania zakończone: { $done }. Czekające lub trwające: { $open }. Jeszcze nierozpoczęte: { $ahead }.
recursion-output = Wyjście
recursion-no-output = Program jeszcze niczego nie wypisał.
recursion-next-move = Do następnego ruchu
recursion-language = Język programowania
recursion-idea-title = Funkcja, która wywołuje samą siebie
recursion-idea = Funkcja hanoi przenosi n krążków ze słupka „start” na słupek „cel”, odkładając je po drodze na słupek „pomoc”. Jej trzy ostatnie instrukcje to trzy etapy strategii. Dwa z nich są tym samym zadaniem, tylko o jeden krążek mniejszym, więc funkcja po prostu wywołuje samą siebie. Na tym polega rekurencja.
recursion-idea-stack = Każde wywołanie czeka w swoim wierszu, aż zakończy się wywołanie przez nie rozpoczęte. Czekające wywołania piętrzą się jak krążki, z najnowszym na wierzchu: to właśnie stos wywołań. Nie może on rosnąć bez końca, bo n za każdym razem maleje o jeden i zatrzymuje się na 0.
recursion-program = Cały program
recursion-program-lead = Uruchom go na komputerze, a wypisze ruchy dla 3 krążków.
recursion-copy = Kopiuj program
# Names in the programs: plain ASCII, and no keyword of any of their languages.
listing-src = start
listing-dst = cel
listing-via = pomoc
listing-move = przenies
listing-disk = krazek

## The formula

formula-spoken = { $disks }: ruchy jako rząd kresek. Pośrodku jest jedyny ruch największego krążka, a po każdej jego stronie jeszcze { $half }.
formula-bars = Każda kreska to jeden ruch, a im jest wyższa, tym większy krążek. Dodaj krążek: cały obrazek pojawi się dwa razy, z jednym nowym ruchem pośrodku.
formula-count-title = Sposób, który działa
formula-count = Oznaczmy przez T(n) najmniejszą liczbę ruchów dla n krążków. Zero krążków to zero ruchów. Każdą inną wieżę można przenieść w trzech etapach: n − 1 krążków na bok, największy do celu i n − 1 krążków z powrotem na niego. Zatem T(n) wynosi co najwyżej tyle:
formula-closed-title = Wzór jawny
formula-closed = Dodaj 1 do każdej liczby ruchów, a otrzymasz potęgi dwójki: 1, 2, 4, 8, 16…
formula-induction = Prawdziwości wzoru dla każdego n dowodzimy indukcyjnie. Wzór jest prawdziwy dla n = 0, bo 2⁰ − 1 = 0. Jeśli zaś jest prawdziwy dla n − 1, to ze wzoru rekurencyjnego wynika, że T(n) = 2 · (2ⁿ⁻¹ − 1) + 1 = 2ⁿ − 1.
formula-least-title = Dlaczego nie da się krócej
formula-least = Największy krążek trzeba przenieść co najmniej raz. Przed jego pierwszym ruchem wszystkie pozostałe muszą leżeć na jedynym słupku, którego ten ruch nie dotyczy: to wymaga co najmniej T(n − 1) ruchów. Po jego ostatnim ruchu wszystkie muszą na niego wrócić: to znów co najmniej T(n − 1) ruchów. Zatem T(n) wynosi co najmniej tyle:
formula-recurrence-title = Wzór rekurencyjny
formula-recurrence = Oba oszacowania są równe. Taki wzór, który wyznacza każdą wartość na podstawie poprzedniej, nazywamy wzorem rekurencyjnym.
formula-cost-title = Czas i pamięć
formula-cost = Każdy ruch zajmuje programowi stały czas, więc każdy krążek podwaja czas działania: złożoność czasowa to O(2ⁿ). Pamięci potrzeba za to bardzo mało, O(n). Na stosie nigdy nie ma więcej niż n + 1 ramek, po jednej na każde wywołanie od n do 0.
formula-moves =
    { $disks ->
        [one] ruch dla { $disks } krążka
       *[other] liczba ruchów dla { $disks } krążków
    }
formula-frames = liczba ramek stosu
formula-further = Dla dociekliwych
formula-further-detail = Twierdzenie o rekurencji uniwersalnej i liczby Mersenne’a
formula-master-title = A twierdzenie o rekurencji uniwersalnej?
formula-master = Twierdzenie o rekurencji uniwersalnej dotyczy równań postaci T(n) = aT(n/b) + f(n), w których każde wywołanie dostaje ułamek problemu, na przykład połowę. Tutaj każde wywołanie dostaje cały problem bez jednego krążka. Żadna stała b nie zamieni n/b w n − 1, więc twierdzenie nie ma zastosowania.
formula-mersenne-title = Liczby Mersenne’a
formula-mersenne = Liczby postaci 2ⁿ − 1 nazywamy liczbami Mersenne’a; to ciąg A000225 w internetowej encyklopedii ciągów liczb całkowitych (OEIS). Taka liczba może być pierwsza tylko wtedy, gdy n jest liczbą pierwszą: jeśli d dzieli n, to 2ᵈ − 1 dzieli 2ⁿ − 1. Nie jest to jednak warunek wystarczający.
formula-mersenne-primes = Dla wież do { $disks } krążków liczba ruchów jest pierwsza tylko dla n = { $exponents }.
formula-calculate = Oblicz dla dowolnej wieży

## History and legend

history-today-title = Wieża kapłanów dzisiaj
history-today = Według legendy kapłani przenoszą wieżę z { $disks } krążków. Załóżmy, że zaczęli pierwszego dnia 1883 roku i od tamtej pory co sekundę wykonują jeden bezbłędny ruch. Tak wygląda teraz ich plansza.
history-made = liczba wykonanych ruchów
history-moved = z { $disks } krążków ruszono do tej pory
history-left = do końca
history-watch = Oglądaj na żywo
history-lucas-title = Profesor, którego nie było
history-lucas = Łamigłówka trafiła do sprzedaży w Paryżu w 1883 roku. Napis na pudełku głosił, że profesor N. Claus de Siam przywiózł ją z Tonkinu, krainy w dzisiejszym Wietnamie, w której leży miasto Hanoi. Według ulotki grano w nią także w Chinach i Japonii.
history-anagram-spoken = Litery napisu „{ $alias }” po przestawieniu dają „{ $name }”.
history-anagram = Taki profesor nie istniał. Przestaw litery jego nazwiska, a otrzymasz „Lucas d’Amiens”: prawdziwym wynalazcą był Édouard Lucas, francuski matematyk urodzony w Amiens.
history-prize = Ulotka obiecywała ponad milion franków temu, kto ręcznie przeniesie wieżę o { $disks } piętrach. Nie było ryzyka, że ktoś odbierze nagrodę:
history-legend-title = Legenda
history-legend =
    Była już w ulotce z 1883 roku, a w 1884 roku rozwinął ją Henri de Parville. W świątyni w Benares w Indiach bóg Brahma nałożył { $disks ->
        [one] { $disks } złoty krążek
        [few] { $disks } złote krążki
       *[many] { $disks } złotych krążków
    } na jedną z trzech diamentowych igieł. Kapłani przenoszą je dniem i nocą, po jednym, nigdy nie kładąc większego na mniejszym. Gdy wykonają ostatni ruch, świątynia obróci się w proch i nastąpi koniec świata.
history-retold = W późniejszych wersjach jest to świątynia Kaśi Wiśwanath, a zadanie ma ćwiczyć umysły młodych mnichów. Opowieść jest zmyślona, ale dała łamigłówce jeszcze dwie nazwy: Wieża Brahmy i łamigłówka końca świata.
history-safe = Nie ma się czego bać. Przy jednym ruchu na sekundę zadanie zajmie { $time }, czyli około { $times } razy więcej, niż wynosi wiek Wszechświata.
history-science-title = Od zabawki do testu
history-science = Żeby przenieść wieżę, trzeba myśleć o kilka ruchów naprzód i cały czas pamiętać o swoich celach. Dlatego psychologowie badają za jej pomocą planowanie i pamięć roboczą, a programiści spotykają ją, gdy zaczynają się uczyć rekurencji.
history-calculate = Zobacz, jak rośnie czas

## Common questions

question-rules = Jakie są zasady?
question-rules-answer = Przenieś wieżę na słupek docelowy. Bierz tylko jeden krążek naraz, zawsze z wierzchu, i nigdy nie kładź większego na mniejszym.
question-rules-link = Obejrzyj grę
question-count = Ile ruchów potrzeba?
question-count-answer =
    Dla n krążków co najmniej 2ⁿ − 1. To { $three ->
        [one] { $three } ruch
        [few] { $three } ruchy
       *[many] { $three } ruchów
    } dla 3 krążków, { $five } dla 5 i { $ten } dla 10.
question-count-link = Oblicz dla dowolnej wieży
question-why = Dlaczego 2ⁿ − 1?
question-why-answer = Żeby przenieść wieżę, dwa razy przenosisz wieżę stojącą na największym krążku, a sam ten krążek raz. Każdy nowy krążek podwaja więc liczbę ruchów i dodaje jeszcze jeden.
question-why-link = Zobacz, jak przybywa ruchów
question-shorter = Czy da się to zrobić w mniejszej liczbie ruchów?
question-shorter-answer = Przy trzech słupkach nie: zostało to udowodnione. Pomaga za to czwarty słupek: dla 10 krążków minimum spada z { $three } do { $four } ruchów.
question-shorter-link = Przeczytaj dowód
question-strategy = Jaka jest strategia?
question-strategy-answer = Odłóż mniejsze krążki na bok, przenieś największy do celu, a potem połóż na nim mniejsze. W praktyce: co drugi ruch przenoś najmniejszy krążek, zawsze w tę samą stronę.
question-strategy-link = Zobacz trzy etapy
question-cost = Ile czasu i pamięci potrzebuje program?
question-cost-answer = Każdy krążek podwaja czas działania: O(2ⁿ). Zużycie pamięci rośnie tylko o jedną ramkę stosu na krążek: O(n).
question-cost-link = Prześledź program
question-long = Ile trwałoby przeniesienie { $disks } krążków?
question-long-answer = Przy jednym ruchu na sekundę, bez przerw i bez błędów: { $time }.
question-long-link = Zobacz oś czasu
question-half = Czy da się dokończyć grę z dowolnego układu?
question-half-answer = Zawsze. Znajdź największy krążek, którego nie ma na słupku docelowym, usuń mu z drogi mniejsze, przenieś go i powtarzaj te kroki. Liczba ruchów potrzebnych w układzie poniżej: { $moves }.
question-half-another = Inny układ
question-half-link = Rozwiąż ten układ
question-who = Kto to wymyślił?
question-who-answer = Francuski matematyk Édouard Lucas, w 1883 roku. Sprzedawał łamigłówkę pod fałszywym nazwiskiem N. Claus de Siam.
question-who-link = Poznaj historię
question-legend = O czym mówi legenda?
question-legend-answer =
    Kapłani w świątyni w Benares przenoszą { $disks ->
        [one] { $disks } złoty krążek
        [few] { $disks } złote krążki
       *[many] { $disks } złotych krążków
    }, a gdy skończą, nastąpi koniec świata. To tylko opowieść wymyślona jako dodatek do łamigłówki.
question-legend-link = Zobacz wieżę kapłanów dzisiaj
