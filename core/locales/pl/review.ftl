## Review

review-title = Analiza
review-perfect = Ani jednego zbędnego ruchu.
review-three-stars =
    Rozwiąż w { $moves ->
        [one] { $moves } ruchu
       *[other] { $moves } ruchach
    }, żeby zdobyć wszystkie trzy gwiazdki.
review-helped = Wygraj bez pomocy, żeby zdobyć więcej gwiazdek.
review-moves-left =
    Do celu brakuje { $moves ->
        [one] { $moves } ruchu
       *[other] { $moves } ruchów
    }.
review-working = Przeglądanie ruchów…
review-distance = Ile ruchów do celu
review-no-moves = Wykonaj kilka ruchów, a pojawią się tutaj.
review-no-mistakes = Każdy ruch przybliżał do celu.
review-cost =
    { $cost ->
        [one] +{ $cost } ruch
        [few] +{ $cost } ruchy
       *[many] +{ $cost } ruchów
    }
review-chart-spoken = Wykres liczby ruchów do celu po każdym ruchu, na tle najkrótszej drogi.
review-you = Ty
review-ideal = Najkrócej
review-mistake = Błąd
review-perfect-from = Od ruchu { $number } bezbłędnie.
review-axis = ruch
review-cluster =
    { $mistakes ->
        [one] Błąd w ruchu { $number }
        [few] { $mistakes } błędy od ruchu { $number }
       *[many] { $mistakes } błędów od ruchu { $number }
    }, strata: { $cost ->
        [one] { $cost } ruch
        [few] { $cost } ruchy
       *[many] { $cost } ruchów
    }
review-back = Wróć do gry
review-is-help = Analiza przed końcem gry?
review-is-help-detail = Analiza pokazuje drogę, więc liczy się jako pomoc: w tej grze zdobędziesz wtedy najwyżej jedną gwiazdkę i nie ustanowisz rekordu.
review-anyway = Pokaż analizę
review-map = Każdy punkt to układ, a każda linia to ruch.

## One mistake

review-one-mistake = Jeden błąd
review-mistake-place = Błąd { $place } z { $total }
review-previous = Poprzedni błąd
review-next = Następny błąd
review-played = Twój ruch
review-better = Lepszy ruch
review-try-again = Spróbuj ponownie od ruchu { $number }
review-try-again-detail = Ta gra nie będzie się liczyć do rekordów.
mistake-first-move = Pierwszy ruch skierował wieżę na zły słupek
mistake-wrong-tower =
    Ruch { $number } skierował { $disks ->
        [one] { $disks } krążek
        [few] { $disks } krążki
       *[many] { $disks } krążków
    } na zły słupek
mistake-took-back = Ruch { $number } cofnął poprzedni
mistake-wrong-peg = W ruchu { $number } krążek { $disk } trafił na zły słupek
mistake-wrong-disk = W ruchu { $number } przeniesiono krążek { $played }, a była kolej na krążek { $better }
mistake-ended-on =
    { $disks ->
        [one] { $disks } krążek trafił
        [few] { $disks } krążki trafiły
       *[many] { $disks } krążków trafiło
    } na { $peg }.
mistake-even = Przy parzystej liczbie krążków pierwszy ruch zrób na słupek pomocniczy.
mistake-odd = Przy nieparzystej liczbie krążków pierwszy ruch zrób na słupek z flagą.

## The map of all positions

lesson-map = Mapa wszystkich układów
lesson-map-detail = Każda gra to spacer po jednym trójkącie
map-spoken = Trójkąt złożony z mniejszych trójkątów. Każdy punkt to układ, wierzchołki to trzy wieże, a na mapie zaznaczona jest twoja droga.
map-shortest = Najkrótsza droga
map-goal = Cel
map-here = Jesteś w punkcie { $position }.
map-here-and-left =
    Jesteś w punkcie { $position }, { $moves ->
        [one] { $moves } ruch
        [few] { $moves } ruchy
       *[many] { $moves } ruchów
    } od celu.
map-at-goal = Jesteś w punkcie { $position }: to cel!
map-points = Każdy układ to punkt
map-points-text = Przenieś krążek i patrz, jak wydłuża się twoja droga, albo dotknij mapy, żeby przeskoczyć w dowolne miejsce. Nazwa układu podaje słupek każdego krążka, od największego.
map-thirds-text =
    Ta mapa ma { $positions ->
        [one] { $positions } układ
        [few] { $positions } układy
       *[many] { $positions } układów
    }. Po dodaniu krążka mapa powtarza się trzy razy, po razie dla każdego słupka, na którym może leżeć nowy krążek. Powtarzaj to bez końca, a otrzymasz trójkąt Sierpińskiego.
map-classic-text = Najkrótsza droga od wieży do wieży biegnie prosto wzdłuż jednego boku. Trzy mosty między dużymi trójkątami to ruchy największego krążka.
map-cyclic-text = Mapa jest ta sama, ale każda linia to teraz ulica jednokierunkowa: z A na B, z B na C, z C na A.
map-row-text = Bez ruchów między A i C zostaje jedna długa droga. Prowadzi z A do C przez wszystkie możliwe układy.
