## In a browser

browser-no-assessment = A avaliação só existe no aplicativo para celular, porque um navegador pode apagar o que guarda e não protege os resultados com o bloqueio de tela.
browser-backup = Um navegador pode apagar o que guarda, e uma janela anônima faz isso ao fechar. O backup protege tudo e também abre no aplicativo para celular.
browser-unsaved = Este navegador não deixa o site salvar, como em algumas janelas anônimas. Você pode jogar, mas o progresso se perde ao fechar a aba.
browser-offer = Se você tem o aplicativo, este link também abre nele.
browser-open-app = Abrir o aplicativo
browser-displaced-title = Aberto em outra aba
browser-displaced = O jogo funciona em uma aba por vez, para proteger seu progresso.
browser-use-here = Jogar aqui
browser-fault = O aplicativo encontrou uma falha e vai reiniciar. Nada do que estava salvo se perdeu.

## The site’s own pages

site-description = O quebra-cabeça, sua solução exata e lições de recursão. Grátis, sem anúncios, e funciona sem internet.
site-cannot-start = Não foi possível iniciar o jogo. Confira a conexão e recarregue a página. Ele precisa de um navegador recente, com JavaScript ativado.
privacy-summary = Não coletamos nada de ninguém, nem de crianças; por isso, não há nada para compartilhar ou vender.
privacy-deleting = Para apagar tudo, desinstale o aplicativo ou limpe os dados deste site no navegador. Os arquivos que você salvou ou compartilhou ficam sob seu controle.
