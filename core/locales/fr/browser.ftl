## In a browser

browser-no-assessment = L’évaluation n’existe que dans l’application mobile, car un navigateur peut effacer ses données et ne peut pas protéger les résultats par le verrouillage de l’écran.
browser-backup = Un navigateur peut effacer ses données, et une fenêtre privée les efface en se fermant. Une sauvegarde les met à l’abri, et s’ouvre aussi dans l’application mobile.
browser-unsaved = Ce navigateur empêche le site d’enregistrer, comme dans certaines fenêtres privées. Tu peux jouer, mais ta progression sera perdue à la fermeture de l’onglet.
browser-offer = Si tu as l’application, ce lien s’y ouvre aussi.
browser-open-app = Ouvrir l’application
browser-displaced-title = Ouvert dans un autre onglet
browser-displaced = Le jeu ne fonctionne que dans un onglet à la fois, pour protéger ta progression.
browser-use-here = Jouer ici
browser-fault = L’application a rencontré une erreur et va redémarrer. Rien de ce qui était enregistré n’a été perdu.

## The site’s own pages

site-description = Le casse-tête, sa solution exacte et des leçons sur la récursivité. Gratuit, sans publicité, et utilisable hors ligne.
site-cannot-start = Le jeu n’a pas pu démarrer. Vérifie la connexion et recharge la page. Il faut un navigateur récent, avec JavaScript activé.
privacy-summary = Nous ne collectons aucune donnée, ni des adultes ni des enfants : il n’y a donc rien à partager ni à vendre.
privacy-deleting = Pour tout supprimer, il suffit de désinstaller l’application ou d’effacer les données de ce site dans le navigateur. Les fichiers enregistrés ou partagés sont à supprimer soi-même.
