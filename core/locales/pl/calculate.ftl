## Lengths of time

duration-instant = mniej niż sekunda
duration-seconds =
    { $count ->
        [one] { $count } sekunda
        [few] { $count } sekundy
       *[many] { $count } sekund
    }
duration-minutes =
    { $count ->
        [one] { $count } minuta
        [few] { $count } minuty
       *[many] { $count } minut
    }
duration-hours =
    { $count ->
        [one] { $count } godzina
        [few] { $count } godziny
       *[many] { $count } godzin
    }
duration-days =
    { $count ->
        [one] { $count } dzień
       *[other] { $count } dni
    }
duration-years =
    { $count ->
        [one] { $count } rok
        [few] { $count } lata
       *[many] { $count } lat
    }
duration-thousands = { $value } tys. lat
duration-millions =
    { $value ->
        [few] { $value } miliony lat
        [many] { $value } milionów lat
       *[other] { $value } miliona lat
    }
duration-billions =
    { $value ->
        [few] { $value } miliardy lat
        [many] { $value } miliardów lat
       *[other] { $value } miliarda lat
    }
duration-trillions =
    { $value ->
        [few] { $value } biliony lat
        [many] { $value } bilionów lat
       *[other] { $value } biliona lat
    }
duration-power = { $value } × { $power } lat

## The calculator

calculate-size = Poziom trudności
calculate-moves =
    { $moves ->
        [one] ruch to minimum
        [few] ruchy to minimum
       *[many] ruchów to minimum
    }
calculate-slow = przy 1 ruchu na sekundę
calculate-fast = przy 3 ruchach na sekundę
calculate-own =
    w twoim tempie: { $pace ->
        [one] { $pace } ruch
        [few] { $pace } ruchy
       *[many] { $pace } ruchów
    } na minutę
calculate-play = Zagraj z tą wieżą
calculate-solve = Zobacz rozwiązanie
calculate-rules-are =
    Zasady: { $rules ->
        [cyclic] cykliczne
        [row] w rzędzie
        [four-pegs] cztery słupki
       *[classic] klasyczne
    }
calculate-classic-note = Z A na C, dowolną drogą
calculate-cyclic-note = Z A na C, tylko w kierunku A → B → C → A
calculate-row-note = Z A na C, tylko między sąsiednimi słupkami
calculate-four-pegs-note = Z A na D, z dwoma słupkami pomocniczymi
cli-calc = Oblicz liczbę ruchów dla wieży i czas ich wykonania
cli-calc-disks = Liczba krążków, od 1 do 64

## The ruler

ruler-classic = Każdy krążek podwaja czas
ruler-cyclic = Każdy krążek prawie potraja czas
ruler-row = Każdy krążek potraja czas
ruler-four-pegs = Jeden słupek więcej zmienia wszystko
ruler-lead = Liczba krążków, przy której gra w tempie 1 ruchu na sekundę trwa tyle co:
ruler-playable = Od 1 do { $disks } krążków: można grać
ruler-legend = wieża z legendy
ruler-spoken = Wieża z { $disks } krążków jako oś czasu. Grać można z wieżami liczącymi do { $playable } krążków.
milestone-second = sekunda
milestone-minute = minuta
milestone-hour = godzina
milestone-day = doba
milestone-year = rok
milestone-life = ludzkie życie
milestone-history = historia pisana
milestone-universe = dzieje Wszechświata

## Mersenne numbers

mersenne-title = Liczba Mersenne’a
mersenne-lead = Liczba ruchów jest zawsze o jeden mniejsza od potęgi dwójki. Takie liczby nazwano na cześć Marina Mersenne’a, francuskiego zakonnika, który szukał wśród nich liczb pierwszych.
mersenne-one = 1 nie jest ani liczbą pierwszą, ani złożoną.
mersenne-prime = To liczba pierwsza: dzieli się tylko przez 1 i przez samą siebie.
mersenne-composite = To nie jest liczba pierwsza.
mersenne-surprise = { $disks } to liczba pierwsza, a mimo to ta liczba ruchów jest złożona.

## The table

sizes-title = Wszystkie wieże
sizes-detail = Ruchy i czas, od 1 do { $disks } krążków
sizes-lead = Najmniejsza liczba ruchów i czas ich wykonania przy 1 ruchu na sekundę. Dotknij wiersza, żeby zobaczyć rozwiązanie.
sizes-range = Od { $first } do { $last } krążków
calculate-why = Dlaczego 2ⁿ − 1?
calculate-why-detail = Skąd się bierze ten wzór
