## Players

players-title = Gracze
players-summary = Każdy ma swoje zwierzę, gry i gwiazdki
players-current = Gracze · gra { $name }
players-add = Nowy gracz
players-choose = Wybierz zwierzę
players-manage = Zarządzaj graczami
players-how = Każdy ma własne gry, gwiazdki, rekordy i serię.
players-manage-one = Edytuj gracza { $name }
players-change = Zmień zwierzę
players-reset = Wyzeruj
players-remove = Usuń
players-reset-question = Wyzerować postępy gracza { $name }?
players-remove-question = Usunąć gracza { $name }?
players-loss = Wszystkie gry, gwiazdki i rekordy tego gracza zostaną usunięte. Tego nie można cofnąć.
animal-turtle = Żółw
animal-buffalo = Bawół
animal-crane = Żuraw
animal-carp = Karp
animal-tiger = Tygrys
animal-dragon = Smok
animal-numbered = { $animal } { $number }
animal-group = Grupa { $number }
