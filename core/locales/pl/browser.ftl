## In a browser

browser-no-assessment = Badanie jest dostępne tylko w aplikacji na telefon, bo przeglądarka może usunąć zapisane dane i nie chroni wyników blokadą ekranu.
browser-backup = Przeglądarka może usunąć zapisane dane, a okno prywatne robi to przy zamknięciu. Kopia zapasowa je chroni i otwiera się też w aplikacji na telefon.
browser-unsaved = Ta przeglądarka nie pozwala stronie zapisywać danych, jak to bywa w oknach prywatnych. Możesz grać, ale postępy przepadną po zamknięciu karty.
browser-offer = Jeśli masz aplikację, ten link otworzy się także w niej.
browser-open-app = Otwórz aplikację
browser-displaced-title = Gra jest otwarta w innej karcie
browser-displaced = Gra działa tylko w jednej karcie naraz, żeby chronić twoje postępy.
browser-use-here = Graj tutaj
browser-fault = W aplikacji wystąpił błąd, więc uruchomi się ponownie. Nic z zapisanych danych nie przepadło.

## The site’s own pages

site-description = Łamigłówka, jej najkrótsze rozwiązania i lekcje o rekurencji. Za darmo, bez reklam, działa bez internetu.
site-cannot-start = Nie udało się uruchomić gry. Sprawdź połączenie i odśwież stronę. Potrzebna jest aktualna przeglądarka z włączonym JavaScriptem.
privacy-summary = Nie zbieramy niczyich danych, także danych dzieci, więc nie mamy czego udostępniać ani sprzedawać.
privacy-deleting = Aby usunąć wszystko, odinstaluj aplikację lub wyczyść dane tej strony w przeglądarce. Zapisane lub udostępnione przez siebie pliki usuwasz samodzielnie.
