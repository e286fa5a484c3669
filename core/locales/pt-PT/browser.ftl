## In a browser

browser-no-assessment = A avaliação só existe na aplicação para telemóvel, porque um navegador pode apagar o que guarda e não protege os resultados com o bloqueio de ecrã.
browser-backup = Um navegador pode apagar o que guarda, e uma janela privada fá-lo ao fechar. A cópia de segurança protege tudo e também abre na aplicação para telemóvel.
browser-unsaved = Este navegador não deixa o site guardar, como em algumas janelas privadas. Pode jogar, mas o progresso perde-se ao fechar o separador.
browser-offer = Se tiver a aplicação, esta ligação também abre nela.
browser-open-app = Abrir a aplicação
browser-displaced-title = Aberto noutro separador
browser-displaced = O jogo funciona num separador de cada vez, para proteger o seu progresso.
browser-use-here = Jogar aqui
browser-fault = A aplicação encontrou uma falha e vai reiniciar. Nada do que estava guardado se perdeu.

## The site’s own pages

site-description = O quebra-cabeças, a sua solução exata e lições de recursão. Grátis, sem anúncios, e funciona sem internet.
site-cannot-start = Não foi possível iniciar o jogo. Verifique a ligação e recarregue a página. É preciso um navegador recente, com o JavaScript ativo.
privacy-summary = Não recolhemos nada de ninguém, nem de crianças; por isso, não há nada para partilhar ou vender.
privacy-deleting = Para apagar tudo, desinstale a aplicação ou limpe os dados deste site no navegador. Os ficheiros que guardou ou partilhou ficam sob o seu controlo.
