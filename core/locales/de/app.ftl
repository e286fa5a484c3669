## The app as a whole

app-name = Turm von Hanoi
app-back = Zurück
app-cancel = Abbrechen
app-dismiss = Schließen
app-effect-failed = Das hat nicht geklappt. Das System meldet: { $cause }
app-save-resumed = Das System hat die App während der Wahl des Speicherorts neu gestartet. Die Datei wurde gespeichert.
app-save-lost = Das System hat die App während der Wahl des Speicherorts neu gestartet. Die Datei wurde nicht gespeichert. Bitte noch einmal speichern.
app-delete = Löschen
app-labelled = { $label }: { $value }
app-job-panicked = Der Vorgang wurde wegen eines Fehlers in der App nicht abgeschlossen. Alles Gespeicherte ist noch da.
export-save = Speichern
export-share = Teilen
export-writing = Wird erstellt …
export-failed = Die Datei konnte nicht geschrieben werden: { $cause }.
export-print = Drucken
paper-size = Papier
paper-letter = US Letter
paper-saved = Das PDF wurde gespeichert.
paper-code = Code für die App
paper-page = Seite { $page } von { $pages }
tab-play = Spielen
tab-puzzles = Rätsel
tab-solve = Lösen
tab-solver = Lösung
tab-calculator = Rechner
tab-check = Prüfen
tab-learn = Lernen
tab-more = Mehr
more-settings = Ton, Design und Sprache
more-about = Version, Datenschutz und Lizenzen

## Trouble with files

store-write-failed = Speichern fehlgeschlagen: { $cause }. Die letzten Änderungen gehen verloren, wenn die App geschlossen wird, bevor sie speichern kann.
store-read-failed = „{ $file }“ konnte nicht gelesen werden: { $cause }. Die Datei bleibt unverändert.
store-damaged = Die gespeicherte Datei „{ $file }“ ist in Zeile { $line } beschädigt. Sie wurde beiseitegelegt, nicht gelöscht.
store-newer = „{ $file }“ stammt aus einer neueren Version der App. Die Datei bleibt unverändert und lässt sich nach einem Update wieder öffnen.
cause-full = Der Speicher ist voll
cause-denied = Der Zugriff wurde verweigert
cause-missing = Die Datei oder ihr Ordner existiert nicht
cause-other = Das System meldet „{ $words }“

## Settings

settings-title = Einstellungen
settings-sound = Ton
settings-haptics = Vibration
settings-clock = Uhr anzeigen
settings-disk-numbers = Zahlen auf den Scheiben
settings-stray = Unnötige Züge melden
settings-stray-detail = Ein dezenter Hinweis, wenn ein Zug vom kürzesten Weg abweicht. Jeder Hinweis zählt als Tipp.
settings-discovery = Entdeckermodus
settings-discovery-detail = Verbirgt das Minimum, damit du es selbst herausfinden kannst.
settings-theme = Design
settings-system = System
settings-light = Hell
settings-dark = Dunkel
settings-language = Sprache
settings-system-language = Gerätesprache

## About

about-title = Über die App
about-version = Version { $version }
about-licence = Freie Software, wahlweise unter der MIT-Lizenz oder der Apache-Lizenz 2.0.
about-notices = Erstellt mit
about-and-others = { $first } und { $others } weitere
about-privacy-title = Datenschutz
about-privacy = Die App kommt ohne Werbung, Konten und Nutzungsanalyse aus und greift nie auf das Netz zu. Spiele, Rekorde und Einstellungen bleiben auf diesem Gerät und in seiner Systemsicherung, falls diese eingeschaltet ist.
about-privacy-assessment = Diagnostiksitzungen sind von jeder Sicherung ausgenommen. Sie verlassen das Gerät nur, wenn die Testleitung sie exportiert.
about-privacy-site = Die Website kommt ohne Werbung, Konten, Cookies und Nutzungsanalyse aus. Spiele, Rekorde und Einstellungen bleiben in diesem Browser. Wie bei jeder Website sieht der Hoster beim Abruf der Dateien die IP-Adresse, aber nie einen Code oder ein Spiel.
privacy-title = Datenschutzerklärung

## Shared by several screens

band-warm-up = Aufwärmen
band-easy = Leicht
band-medium = Mittel
band-hard = Schwer
band-expert = Profi
band-legend = Legende
band-beyond = Zu groß fürs Brett
board-goal = Ziel
stars-earned =
    { $earned ->
        [1] 1 von 3 Sternen
       *[other] { $earned } von 3 Sternen
    }
speed-label = Tempo
speed-value =
    { $rate ->
        [1] 1 Zug/s
       *[other] { $rate } Züge/s
    }
picture-title = Bild des Spielbretts
picture-edit = Im Editor öffnen

## A board, as a screen reader says it

spoken-disks =
    { $count ->
        [0] leer
        [1] Scheibe { $disks }
       *[other] Scheiben { $disks }, von unten nach oben
    }
spoken-peg = Stab { $peg }: { $holds }
spoken-goal-peg = Stab { $peg }, das Ziel: { $holds }
spoken-peg-with-goal = Stab { $peg }: { $holds }. Im Zielbild: { $wanted }
spoken-action-pick = Scheibe { $disk } nehmen
spoken-action-drop = Scheibe { $disk } auf { $peg } legen
spoken-action-put-back = Scheibe { $disk } zurücklegen
spoken-picked = Scheibe { $disk } von { $peg } genommen.
spoken-put-back = Scheibe { $disk } liegt wieder auf { $peg }.
spoken-moved = Scheibe { $disk } von { $from } nach { $to }.

## The rules

rules-title = Regeln
rules-classic = Klassisch
rules-cyclic = Im Kreis
rules-row = In Reihe
rules-four-pegs = Vier Stäbe
rules-empty-peg = Auf { $peg } liegt keine Scheibe.
rules-same-peg = Die Scheibe liegt schon auf { $peg }.
rules-larger-on-smaller = Scheibe { $disk } ist zu groß und darf nicht auf Scheibe { $onto }.
rules-forbidden = Diese Regeln erlauben keinen Zug von { $from } nach { $to }.

## Dates

date-weekday =
    { $day ->
        [1] Montag
        [2] Dienstag
        [3] Mittwoch
        [4] Donnerstag
        [5] Freitag
        [6] Samstag
       *[other] Sonntag
    }
date-month =
    { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[other] Dezember
    }
date-day-month = { $day }. { $month }
date-with-year = { $date } { $year }
