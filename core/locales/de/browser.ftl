## In a browser

browser-no-assessment = Die Diagnostik gibt es nur in der Smartphone-App, weil ein Browser gespeicherte Daten löschen kann und Ergebnisse nicht mit der Bildschirmsperre schützt.
browser-backup = Ein Browser kann gespeicherte Daten löschen, und ein privates Fenster tut das beim Schließen immer. Eine Sicherung bewahrt sie und lässt sich auch in der Smartphone-App öffnen.
browser-unsaved = Dieser Browser lässt die Website nichts speichern, wie es in manchen privaten Fenstern vorkommt. Du kannst spielen, aber dein Fortschritt geht beim Schließen des Tabs verloren.
browser-offer = Wenn du die App hast, lässt sich dieser Link auch dort öffnen.
browser-open-app = App öffnen
browser-displaced-title = In einem anderen Tab geöffnet
browser-displaced = Das Spiel läuft immer nur in einem Tab, damit dein Fortschritt nicht verloren geht.
browser-use-here = Hier spielen
browser-fault = In der App ist ein Fehler aufgetreten. Sie startet neu. Alles Gespeicherte ist noch da.

## The site’s own pages

site-description = Das Knobelspiel, seine exakte Lösung und Lektionen zur Rekursion. Kostenlos, werbefrei und offline nutzbar.
site-cannot-start = Das Spiel konnte nicht starten. Prüfe die Verbindung und lade die Seite neu. Du brauchst einen aktuellen Browser mit aktiviertem JavaScript.
privacy-summary = Wir erheben von niemandem Daten, auch nicht von Kindern. Es gibt also nichts weiterzugeben oder zu verkaufen.
privacy-deleting = Um alles zu löschen, deinstalliere die App oder lösche die Daten dieser Website im Browser. Dateien, die du gespeichert oder geteilt hast, musst du selbst löschen.
