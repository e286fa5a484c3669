## Help for the `hanoi` command

cli-about = Wieże Hanoi w terminalu: gra, najkrótsze rozwiązania, sprawdzanie list i kalkulator
cli-usage = Użycie
cli-commands = Polecenia
cli-arguments = Argumenty
cli-options = Opcje
cli-help = Pokaż tę pomoc
cli-version = Pokaż wersję
cli-lang = en, de, es, fr, pl, pt-BR lub pt-PT (domyślnie: język systemu)
cli-start = Liczba krążków wieży na A albo słupek każdego krążka, od największego, np. ABB
cli-to = Układ albo jeden słupek, na którym ma stanąć wieża (domyślnie: wieża na ostatnim słupku)
cli-rules = classic, cyclic (tylko z A na B, z B na C, z C na A) lub row (tylko między sąsiednimi słupkami)
cli-pegs = 3 albo, przy zasadach klasycznych, 4
cli-solve = Wypisz ruchy najkrótszego rozwiązania
cli-solve-count = Wypisz tylko liczbę ruchów
cli-solve-skip = Pomiń pierwszych K ruchów
cli-solve-take = Zakończ po M ruchach
cli-solve-format = text (domyślnie), short, csv lub json
cli-at = Wypisz układ po K ruchach najkrótszego rozwiązania
cli-at-moves = Liczba wykonanych ruchów
cli-verify = Sprawdź listę ruchów: kod wyjścia 0, jeśli jest rozwiązaniem, 1, jeśli nie jest, 2, jeśli nie da się jej odczytać
cli-verify-file = Listy, foldery z listami lub archiwa ZIP (domyślnie: standardowe wejście)
cli-verify-json = Wypisz każdy werdykt jako wiersz JSON
cli-verify-csv = Wypisz po wierszu na listę, jako CSV do dziennika ocen
cli-verify-to = Układ, jeden słupek, na którym ma stanąć wieża, albo „any”, czyli wieża na dowolnym innym słupku (domyślnie: wieża na ostatnim słupku)

## Messages

cli-progress =
    { $done } z { $total ->
        [one] { $total } ruchu
       *[other] { $total } ruchów
    }
cli-type-moves = Wpisuj po jednym ruchu w wierszu, np. „A C”. Zakończ klawiszami Ctrl+D (w systemie Windows: Ctrl+Z i Enter).
cli-four-pegs-classic = Przy czterech słupkach dostępne są tylko zasady klasyczne.
cli-past-the-end = K może wynosić najwyżej { $moves }, bo taka jest długość tego rozwiązania.
cli-cannot-read = Błąd odczytu ({ $file }): { $cause }
cli-cannot-write = Nie można zapisać danych wyjściowych: { $cause }
cli-standard-input = standardowe wejście
cli-is-a-folder = to jest folder
cli-no-files = W tym folderze nie ma plików do sprawdzenia.
cli-try-any = Aby uznać wieżę na dowolnym innym słupku, dodaj --to any.
cli-column-file = Plik
cli-column-verdict = Werdykt
cli-column-moves = Ruchy
cli-column-excess = Nadmiar
cli-column-bad-move = Pierwszy niedozwolony ruch
cli-missing-argument = Brakuje: { $argument }.
cli-unknown-argument = Nieoczekiwany argument „{ $argument }”.
cli-bad-value = „{ $value }” nie jest poprawną wartością dla { $argument }.
cli-argument-too-long = Argument może mieć do { $bytes } bajtów.
cli-keys-too-long = Wiersz danych wejściowych może mieć do { $megabytes } MB. Wysyłaj po jednym ruchu w wierszu.
cli-unsaved = Nie udało się zapisać ostatnich zmian w grze, więc przepadły.
cli-see-help = Więcej informacji: --help.
