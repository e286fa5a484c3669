## The classroom page

class-title = W klasie
class-summary = Cała lekcja, z klasą lub samodzielnie
class-for-pupils = Dla uczniów
class-join = Dołącz do lekcji
class-join-how = Z kodem, który pokazuje nauczyciel
class-alone = Samodzielnie
class-alone-how = Licz, przewiduj i znajdź wzór
class-for-teacher = Dla nauczyciela
class-teacher-how = Pokaż jeden kod i zbierz wyniki wszystkich grup na tym urządzeniu.
class-new = Nowa klasa
class-groups =
    { $groups ->
        [one] { $groups } grupa
        [few] { $groups } grupy
       *[many] { $groups } grup
    }
class-clear-groups = Usuń grupy
class-clear-groups-detail =
    { $groups ->
        [one] Grupa na tym urządzeniu zostanie usunięta wraz z grami i tabelą.
        [few] { $groups } grupy na tym urządzeniu zostaną usunięte wraz z grami i tabelami.
       *[many] { $groups } grup na tym urządzeniu zostanie usuniętych wraz z grami i tabelami.
    } Inni gracze i klasy nauczyciela pozostaną.
class-towers = Wieże od 1 do { $disks } krążków

## A new class

class-kind = Lekcja
class-kind-discovery = Znajdź wzór
class-kind-puzzle = Jedna łamigłówka
class-kind-discovery-how = Grupy przenoszą wieże liczące od 1 do { $disks } krążków, przewidują najmniejszą liczbę ruchów dla { $next } krążków i szukają wzoru.
class-kind-puzzle-how = Grupy szukają najmniejszej liczby ruchów w łamigłówce otwartej teraz na tym urządzeniu. Aby zadać inną, najpierw rozpocznij ją w zakładce „Łamigłówki”.
class-start = Utwórz kod
class-too-many = Urządzenie mieści do { $most } klas. Usuń którąś ze starych, aby zrobić miejsce.

## Joining

class-which-group = Którą grupą jesteście?
class-which-group-how = Dotknijcie numeru podanego przez nauczyciela.
class-group-here = { $group } już tu grała
class-group-here-detail = Jeśli to była inna klasa lub inna lekcja, zacznijcie od nowa. Gry i tabela tej grupy zostaną usunięte.
class-resume = To my, gramy dalej
class-afresh = Zacznij od nowa
class-no-room = Na tym urządzeniu jest już { $most } graczy. Usuń jednego lub utwórz nową klasę.

## A pupil’s or a group’s page

class-count = Graj i licz
class-count-how = Przenieś każdą wieżę w jak najmniejszej liczbie ruchów. Twój najlepszy wynik zostanie zapisany.
class-fewer =
    Twój najlepszy wynik to { $moves ->
        [one] { $moves } ruch
        [few] { $moves } ruchy
       *[many] { $moves } ruchów
    }. Da się krócej.
class-test-guess = Twoja prognoza to { $guess }. Teraz ją sprawdź.
class-reached =
    { $disks ->
        [one] Udało się: przy 1 krążku wystarczy { $moves } ruch.
       *[other] Udało się: przy { $disks } krążkach nikt nie zejdzie poniżej { $moves } ruchów.
    }
class-shown =
    { $disks ->
        [one] Dla { $disks } krążka minimum to { $moves }.
       *[other] Dla { $disks } krążków minimum to { $moves }.
    }
class-stuck = Nie wychodzi?
class-tip = Pomyśl o największym krążku, który nie jest na swoim miejscu. Zanim trafi na swój słupek, wszystkie mniejsze muszą zejść mu z drogi. Gdzie powinny poczekać?
class-try-again = Spróbuj ponownie
class-show-minimum = Pokaż odpowiedź i idź dalej
class-disks = Krążki
class-best = Najlepszy wynik
class-prediction = Prognoza
class-graph = Ruchy a liczba krążków
class-graph-spoken = Wykres do tabeli powyżej: liczba ruchów w zależności od liczby krążków.
class-predict = Przewiduj
class-question = Poszukaj prawidłowości. Ile co najmniej ruchów potrzeba przy { $disks } krążkach?
class-pattern-tip = Dodaj 1 do każdej liczby: 2, 4, 8, 16… To potęgi dwójki.
class-guess = Twoja prognoza
class-not-a-number = Wpisz liczbę ruchów jako liczbę całkowitą.
class-confirm-guess = Zatwierdź
class-right =
    Dobrze! Przy { $disks } krążkach minimum to { $moves ->
        [one] { $moves } ruch
        [few] { $moves } ruchy
       *[many] { $moves } ruchów
    }.
class-wrong =
    Twoja prognoza to { $guess }, ale przy { $disks } krążkach minimum to { $moves ->
        [one] { $moves } ruch
        [few] { $moves } ruchy
       *[many] { $moves } ruchów
    }. Jak z każdego minimum w tabeli otrzymać następne?
class-formula = Znajdź wzór
class-formula-question = Który z tych wzorów daje minimum dla n krążków?
class-formula-misses =
    Dla { $disks ->
        [one] { $disks } krążka
       *[other] { $disks } krążków
    } wzór { $formula } daje { $value }, a minimum to { $moves }. Wypróbuj inny.
class-formula-fits = To ten wzór! Daje minimum w każdym wierszu.
class-formula-why = Żeby przenieść wieżę, odkładasz na bok mniejszą wieżę, przenosisz największy krążek, a potem znów mniejszą wieżę: dwa razy tyle plus jeden. Dodaj 1 do każdego minimum, a otrzymasz 2, 4, 8, 16…, czyli potęgi dwójki.
class-formula-legend =
    Dla 64 krążków z legendy daje to { $moves ->
        [one] { $moves } ruch
        [few] { $moves } ruchy
       *[many] { $moves } ruchów
    }.
class-result-code = Kod wyniku
class-result-how = Na koniec pokaż go nauczycielowi
class-clear = Wyczyść moją tabelę
class-clear-detail = Znikną tabela, prognozy i wzór. Rekordy i gry pozostaną.
class-leave = Opuść lekcję
class-leave-detail = Wyjdź dopiero na polecenie nauczyciela. Tabelę znajdziesz potem w zakładce „Więcej”, na stronie „W klasie”.

## A class’s results

class-results = Wyniki klasy
class-none-here = Ten kod to wynik grupy. Trzeba go wpisać na urządzeniu nauczyciela, które pokazało kod lekcji; na tym urządzeniu nie ma żadnej klasy.
class-code = Kod lekcji
class-solution = Rozwiązanie
class-gather-how = Wpisz go lub zeskanuj aplikacją aparatu.
class-add = Dodaj wynik
class-added = { $group } jest w tabeli.
class-already-there = { $group } ma już ten wynik w tabeli.
class-again = { $group } jest już w tabeli
class-again-detail = Czy to jej nowszy wynik, czy dwie grupy wybrały ten sam numer?
class-replace = Zastąp
class-keep-both = Zachowaj oba
class-remove = Usuń z tabeli
class-full = Klasa mieści do { $most } wyników.
class-not-a-result = To kod łamigłówki lub lekcji. Wynik grupy znajduje się pod jej tabelą.
class-other-lesson = Ten wynik pochodzi z innej lekcji albo został błędnie wpisany.
class-table = Ruchy według grup, { $date }
class-no-results = Nadaj każdej grupie numer. Grupy dołączają za pomocą kodu lekcji, a na koniec dostają kod wyniku, który dodajesz tutaj.
class-group = Grupa
class-groups-moves = Ruchy grup
class-guess-for = Prognoza dla { $disks }
class-formula-column = Wzór
class-found-formula = Wzór znaleziony
class-at-minimum = { $count }, czyli minimum
class-reveal = Odsłoń minimum
class-chart-spoken = Wykres do tabeli powyżej: każdy wynik to jeden punkt.
class-export = Tabela jako CSV
class-exported = Zapisano tabelę.
class-name = Nazwa klasy
class-name-help = Na przykład 7B. Do { $most } znaków.
class-delete = Usuń klasę
class-delete-detail = Jej wyniki zostaną usunięte. Tego nie można cofnąć.

## The worksheet, on paper

handout-title = Na papierze
handout-worksheet = Karta pracy
handout-key = Odpowiedzi
handout-worksheet-holds = Jedna czarno-biała strona dla każdej grupy: krążki do wycięcia, tabela, wykres i kod lekcji.
handout-key-holds = Ta sama strona, wypełniona, z uzasadnieniem wzoru i najkrótszymi rozwiązaniami.
handout-date = Data
handout-task = Przenieś wieżę z A na C
handout-rules = Zacznij od 1 krążka, potem weź 2 i tak aż do { $disks }. Przenoś po jednym i nigdy nie kładź większego na mniejszym.
handout-start = start
handout-spare = pomocniczy
handout-goal = cel
handout-table = Zapisz liczbę ruchów
handout-first-try = 1. próba
handout-second-try = 2. próba
handout-best = Najlepsza
handout-graph = Zaznacz najlepsze wyniki
handout-pattern = Jaka to prawidłowość?
handout-pattern-answer = Razy dwa plus jeden. Dla n krążków: { $formula }
handout-guess = Myślę, że dla { $disks } krążków minimum ruchów to
handout-cut = Zanim zaczniesz, wytnij krążki.

## Discovery mode, and what takes the place of a page that gives the minimum away

discovery-leave = Wyłącz ten tryb
discovery-leave-detail = Po wyłączeniu aplikacja pokaże odpowiedzi, które były do samodzielnego odkrycia.
curtain-text = Tryb odkrywania jest włączony, żeby można było samodzielnie znaleźć najmniejszą liczbę ruchów. Ta strona zdradza odpowiedzi.
curtain-lift = Pokaż odpowiedzi
curtain-lesson = Ta strona zdradza odpowiedzi, więc otworzy się po lekcji.
