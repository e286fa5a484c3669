## Why a position or a puzzle is refused

puzzle-disk-count = Krążków musi być od 1 do { $most }.
puzzle-not-a-peg = „{ $letter }” nie oznacza słupka. Zapisz literą słupek każdego krążka, zaczynając od największego, np. ABB.
puzzle-no-such-peg = Na planszy z trzema słupkami nie ma słupka { $peg }.
puzzle-different-sizes = Układ początkowy i docelowy muszą mieć tyle samo krążków, a mają { $start } i { $goal }.
puzzle-four-peg-goal = Przy czterech słupkach celem musi być jedna wieża: tylko wtedy mamy pewność, że rozwiązanie jest najkrótsze.
puzzle-four-peg-start = Przy czterech słupkach i ponad { $most } krążkach układem początkowym musi być jedna wieża: tylko wtedy mamy pewność, że rozwiązanie jest najkrótsze.
puzzle-unknown-rules = Dostępne zasady to classic, cyclic, row i four-pegs.
puzzle-malformed = Zapisz łamigłówkę jako zasady, start i cel, np. „classic AAA CCC”.
