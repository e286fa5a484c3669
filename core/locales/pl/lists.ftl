# The checker must be able to read this sentence back.
list-move = Przenieś krążek { $disk } z { $from } na { $to }

## The verdict on a list

list-shortest =
    Rozwiązano zgodnie z zasadami w { $moves ->
        [one] { $moves } ruchu
       *[other] { $moves } ruchach
    }: to minimum.
list-solved =
    Rozwiązano zgodnie z zasadami w { $moves ->
        [one] { $moves } ruchu
       *[other] { $moves } ruchach
    }: o { $excess } więcej niż minimum ({ $minimum }).
list-unfinished =
    { $moves ->
        [0] Nie rozwiązano: na liście nie ma ruchów.
        [one] Nie rozwiązano: lista jest zgodna z zasadami, ale kończy się po { $moves } ruchu.
       *[other] Nie rozwiązano: lista jest zgodna z zasadami, ale kończy się po { $moves } ruchach.
    }
list-illegal = Ruch { $number } w wierszu { $line } („{ $excerpt }”) jest niezgodny z zasadami.
list-not-on-top = Na wierzchu słupka { $peg } leży krążek { $top }, a nie krążek { $named }.
list-position-before = Układ przed tym ruchem: { $position }.
list-position-after = Lista kończy się na układzie { $position }.
list-remaining =
    Do celu brakuje { $moves ->
        [one] { $moves } ruchu
       *[other] { $moves } ruchów
    }.
list-other-peg =
    { $excess ->
        [0] Zgodnie z zasadami, ale nie do celu: wieża trafia na { $peg } w minimalnej liczbie ruchów.
       *[other] Zgodnie z zasadami, ale nie do celu: wieża trafia na { $peg }. Liczba ruchów: { $moves }, o { $excess } więcej niż minimum.
    }
list-other-size =
    { $disks ->
        [one] To rozwiązanie dla { $disks } krążka, a nie dla { $asked }.
       *[other] To rozwiązanie dla { $disks } krążków, a nie dla { $asked }: wieża trafia na { $peg } w { $moves } ruchach.
    }
list-run = Przebieg { $number }, od wiersza { $line }: { $verdict }
list-tower-on = Na końcu wieża stoi na { $peg }.
list-tower-on-named = Na końcu wieża stoi na słupku „{ $name }” ({ $peg }).
list-wrong-total =
    Suma w wierszu { $line } jest błędna: podano { $total }, a lista ma { $moves ->
        [one] { $moves } ruch
        [few] { $moves } ruchy
       *[many] { $moves } ruchów
    }.
list-misnumbered = Numeracja nie zgadza się w wierszu { $line } („{ $excerpt }”): to ruch { $number }.
list-read = Wiersz { $line } („{ $excerpt }”) odczytano jako ruch z { $from } na { $to }.
list-read-disk = Wiersz { $line } („{ $excerpt }”) odczytano jako ruch krążka { $disk } z { $from } na { $to }.
list-peg-name = { $peg } to „{ $name }”
list-disks-from-zero = Krążki są numerowane od 0.
list-disks-from-largest = Krążki są numerowane od największego.
list-skipped = Wiersza { $line } („{ $excerpt }”) nie policzono jako ruchu.
list-skipped-more =
    Pominięto też { $lines ->
        [one] { $lines } inny wiersz
        [few] { $lines } inne wiersze
       *[many] { $lines } innych wierszy
    }.

## Why a list cannot be read

list-unreadable = Wiersza { $line } („{ $excerpt }”) nie da się odczytać jako ruchu. Zapisz ruch jako dwa słupki, np. „A C”, albo zacznij komentarz od znaku #.
list-ambiguous = Wiersz { $line } („{ $excerpt }”) można odczytać na dwa sposoby. Zapisz po jednym ruchu w wierszu, np. „A -> C”, albo usuń ten wiersz, jeśli nie jest ruchem.
list-peg-number = Wiersz { $line } („{ $excerpt }”) zawiera liczbę, która nie oznacza słupka. Ponumeruj słupki 1, 2, 3 albo 0, 1, 2.
list-line-too-long = Wiersz { $line } ma ponad { $megabytes } MB. Zapisz po jednym ruchu w wierszu.
list-not-text = Wiersz { $line } nie jest zwykłym tekstem. Zapisz listę jako plik tekstowy lub CSV.
list-no-move-in-sight = Sprawdzanie przerwano w wierszu { $line }, po ponad { $megabytes } MB tekstu bez żadnego ruchu.
list-too-many-moves =
    Sprawdzanie przerwano w wierszu { $line }: lista przekracza minimum o ponad { $excess ->
        [one] { $excess } ruch
        [few] { $excess } ruchy
       *[many] { $excess } ruchów
    }. Program, który ją wypisał, mógł się zapętlić.
list-new-run = Wiersz { $line } („{ $excerpt }”) może zaczynać kolejny przebieg albo być pomyłką. Sprawdź każdy przebieg osobno.
list-unexplained = Wiersz { $line } („{ $excerpt }”) zawiera liczbę, która nie oznacza kroku, krążka ani słupka. Usuń ją z listy.
list-no-order = Słupki w wierszu { $line } („{ $excerpt }”) nie mają oczywistej kolejności, a ta łamigłówka jej wymaga. Nazwij je A, B i C.
list-too-many-runs =
    Sprawdzanie przerwano w wierszu { $line }: lista ma ponad { $runs ->
        [one] { $runs } przebieg
        [few] { $runs } przebiegi
       *[many] { $runs } przebiegów
    }.
list-no-moves = Nie znaleziono ruchów w tekście, który zaczyna się w wierszu { $line } („{ $excerpt }”). Zapisz po jednym ruchu w wierszu, np. „A C”.

## A class's lists

list-class-summary = Rozwiązano: { $solved } z { $lists }
list-mark-solved = Rozwiązano
list-mark-other-peg = Wieża na { $peg }
list-mark-other-size =
    Rozwiązano dla { $disks ->
        [one] { $disks } krążka
       *[other] { $disks } krążków
    }
list-mark-unfinished = Nie rozwiązano
list-mark-illegal = Wbrew zasadom
list-mark-unreadable = Nie odczytano
list-mark-wrong-total = { $verdict }, błędna suma
list-zip-too-large = To archiwum ZIP ma po rozpakowaniu ponad { $megabytes } MB. Podziel je na mniejsze.
list-zip-too-full = To archiwum ZIP przekracza limit { $files } plików i folderów. Podziel je na mniejsze.
list-zip-empty = To archiwum ZIP nie zawiera plików.
list-zip-unreadable = To archiwum ZIP jest uszkodzone, chronione hasłem lub nietypowo spakowane. Spakuj pliki ponownie, bez hasła.
