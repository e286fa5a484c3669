## In a browser

browser-no-assessment = La evaluación solo está en la aplicación para teléfonos, porque un navegador puede borrar lo que guarda y no puede proteger los resultados con el bloqueo de pantalla.
browser-backup = Un navegador puede borrar lo que guarda, y una ventana privada lo borra al cerrarse. Una copia de seguridad lo pone a salvo y se abre también en la aplicación para teléfonos.
browser-unsaved = Este navegador no deja que el sitio guarde datos, como ocurre en algunas ventanas privadas. Puedes jugar, pero perderás tu progreso al cerrar la pestaña.
browser-offer = Si tienes la aplicación, este enlace también se abre en ella.
browser-open-app = Abrir la aplicación
browser-displaced-title = Abierto en otra pestaña
browser-displaced = El juego funciona en una sola pestaña a la vez, para proteger tu progreso.
browser-use-here = Jugar aquí
browser-fault = La aplicación ha tenido un error y se reiniciará. No se ha perdido nada de lo que estaba guardado.

## The site’s own pages

site-description = El juego, su solución exacta y lecciones sobre recursividad. Es gratis, no tiene anuncios y funciona sin conexión.
site-cannot-start = No se pudo iniciar el juego. Comprueba la conexión y recarga la página. Hace falta un navegador reciente, con JavaScript activado.
privacy-summary = No recopilamos datos de nadie, tampoco de los niños, así que no hay nada que compartir ni vender.
privacy-deleting = Para eliminarlo todo, desinstala la aplicación o borra los datos de este sitio en el navegador. Los archivos que hayas guardado o compartido tienes que eliminarlos tú.
