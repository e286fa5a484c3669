## Players

players-title = Spieler
players-summary = Für jeden ein Tier, mit eigenen Spielen und Sternen
players-current = Spieler · { $name } spielt
players-add = Neuer Spieler
players-choose = Wähle ein Tier
players-manage = Spieler verwalten
players-how = Alle haben ihre eigenen Spiele, Sterne, Rekorde und Serien.
players-manage-one = { $name } bearbeiten
players-change = Tier wechseln
players-reset = Zurücksetzen
players-remove = Entfernen
players-reset-question = { $name } zurücksetzen?
players-remove-question = { $name } entfernen?
players-loss = Alle Spiele, Sterne und Rekorde dieses Spielers werden gelöscht. Das lässt sich nicht rückgängig machen.
animal-turtle = Schildkröte
animal-buffalo = Büffel
animal-crane = Kranich
animal-carp = Karpfen
animal-tiger = Tiger
animal-dragon = Drache
animal-numbered = { $animal } { $number }
animal-group = Gruppe { $number }
