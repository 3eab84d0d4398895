# Portuguese. It is model-written; en.ftl explains each part.

## How answers and numbers are written.

decimal-mark = ,
answer-articles = o, a, os, as, um, uma, uns, umas
answer-lead-ins =
    é, são, era, eram, foi, foram, será, será que, seria, seriam, há, tem, você é, sou, eu sou, isso é, isto é,
    se chama, chama-se, deve ser, só pode ser, pode ser, tem que ser, a resposta é, resposta, minha resposta é,
    a minha resposta é, a palavra, a letra, o número, dá, acho que, eu acho que, acredito que, creio que, penso que,
    diria que, eu diria que, eu diria, talvez, talvez seja, provavelmente, com certeza, bom, bem, então, hum, hmm, ah
answer-joining-words = ou, e
answer-own-letters = -
answer-minus = menos, negativo
answer-months = janeiro, fevereiro, março, abril, maio, junho, julho, agosto, setembro, outubro, novembro, dezembro

## Words to type.

word-yes = s, sim
word-no = n, não
word-save = salvar, guardar, gravar
word-load = carregar
word-quit = sair, desistir
word-all = tudo, todas, todos
word-help = ajuda
word-rules = regras
word-settings = ajustes, configurações, definições
word-undo = desfazer
word-redo = refazer
word-restart = reiniciar, recomeçar
word-hint = dica
word-next = próxima, próximo, seguinte
word-lobby = início
word-look = olhar
word-move = avançar, andar
word-view = ver, personagem
word-use = usar
word-new = novo, nova
word-top = recordes, melhores
word-endings = finais
word-continue = continuar
word-arcade = jogos
word-variant = variante
word-achievements = conquistas
word-tutorial = tutorial
word-back = voltar
word-skip = pular, saltar
word-again = repetir
word-finish = terminar, encerrar
word-delete = apagar, excluir, eliminar
word-music = música
word-effects = efeitos
word-display = tela, ecrã
word-speed = velocidade
word-auto = auto, automática
word-line = linhas, linha
word-full = cheia, inteira
word-spoken = voz, leitor
word-instant = instantânea
word-normal = normal
word-slow = lenta, lento
word-ten = dez
word-practice = treino, prática
word-test = prova, teste

## Lists

list-comma = { $rest }, { $last }
list-all = { $rest } e { $last }
list-one = { $rest } ou { $last }
list-range = { $first } a { $last }
list-more = mais { $count }

## Questions and dilemmas.

yes = Sim
no = Não
board-prompt = Sua jogada:
pause = Pressione Enter para continuar.
dilemma-question = O que você faz?
dilemma-needs = { $way } (requer { $things })
dilemma-odds = { $percent }%: { $terms }
dilemma-solved = se resolver: { $terms }
dilemma-else = senão, { $terms }
dilemma-it-works = dá certo
dilemma-gives = ganha { $item }
dilemma-spends = perde { $item }
dilemma-kills = você MORRE
dilemma-may-kill = pode ser FATAL
dilemma-no-way = Não há nada que você possa fazer.
dilemma-use-needs = Para isso, você precisa de { $things }.

## A hall's usual words, which its `words` may replace.

hall-player = Protagonista
hall-prompt = Escolha uma ação:
hall-move = Avançar
hall-view = Ver personagem
hall-quit = Sair do jogo
hall-use = Usar um item
hall-use-which = Usar o quê?
hall-never-mind = Melhor não
hall-step = Você avança um passo...
hall-empty = Nada acontece.
hall-unit = passo
hall-units = passos
hall-marker = @
hall-goal = [FIM]
hall-distance = Você está a { $steps } da chegada.
hall-landmark = { $label } daqui a { $steps }
hall-progress =
    { $count ->
        [one] Falta { $steps }
       *[other] Faltam { $steps }
    }
hall-sheet = { $name }, você tem:
hall-position = Você já avançou { $steps } e tem { $left } pela frente. Semente: { $seed }.
hall-gain = Você ganha { $amount } (agora tem { $now }).
hall-lose = Você perde { $amount } (agora tem { $now }).
hall-receive = Você recebe: { $item }.
hall-part = Você fica sem: { $item }.
hall-perk = Nova vantagem: { $item }.
hall-status = Novo estado: { $item }.
hall-lasting = { $item } ({ $steps })
hall-wears-off = O efeito passou: { $item }.
hall-altered = { $change } [{ $items }]
hall-cancelled = Efeito anulado por { $items }: { $amount }.
hall-award = Conquista: { $title }!
hall-forward = Você avança { $steps }.
hall-back = Você recua { $steps }.
hall-right = Acertou!
hall-wrong = Errou.
hall-won = Você venceu!
hall-lost = Você perdeu
hall-ending = Fim: { $title }
hall-gave-up = Você desiste.
hall-killed = Sua aventura termina aqui.
hall-ran-out = Você ficou sem { $stat }.
hall-too-much = Você passou do limite de { $stat }.
hall-score = Pontos: { $score }
hall-summary = Sua partida, passo a passo
hall-helped = O que mais ajudou: { $sources }.
hall-hurt = O que mais atrapalhou: { $sources }.
hall-again = Para repetir esta partida, jogue com { $flags }

## Scenes

scene = cena
scenes = cenas
picture = [{ $alt }]
rules-of-scenes = Leia cada cena e escolha o que fazer. O final da história depende das suas escolhas.
rules-of-a-walk = Avance um passo de cada vez e chegue ao fim antes que algum recurso acabe.
dilemma-pause = { $label } (pressione Enter)
scenes-left = Seu progresso está salvo. Quando quiser, continue pelo menu inicial.
scenes-faulted = Seu progresso está salvo. A história poderá continuar assim que for corrigida por quem a escreveu.

## Quizzes

quiz-intro =
    { $count ->
        [one] Um questionário de { $count } pergunta.
       *[other] Um questionário de { $count } perguntas.
    }
quiz-rules =
    Responda a cada pergunta. Cada acerto vale um ponto.

    Maiúsculas e espaços não fazem diferença, mas os acentos contam. Você pode parar quando quiser e continuar depois.
quiz-all = Todas as perguntas
quiz-ten = Dez perguntas
quiz-practice = Treino, com revisão dos erros
quiz-test = Prova
quiz-unit = pergunta
quiz-units = perguntas
quiz-heading = Pergunta { $number } de { $total }
quiz-again = Mais uma vez
quiz-wrong = Errou. A resposta é: { $answer }
quiz-picture = A imagem desta pergunta
quiz-name-the-picture = O que é isto?
quiz-end = Fim
quiz-result = Você acertou { $right } de { $total }.
quiz-missed = Veja o que vale a pena rever.
quiz-miss =
    { $question }
    A resposta é: { $answer }
    Você respondeu: { $given }
quiz-more-missed =
    { $count ->
        [one] Há mais { $count } pergunta.
       *[other] Há mais { $count } perguntas.
    }
quiz-empty = o questionário “{ $pack }” não tem nenhuma pergunta que possa ser feita
quiz-taken = { $name } já fez esta prova, e cada nome só tem uma tentativa.
quiz-no-going-back = Na prova há uma só tentativa, e não dá para voltar atrás. Cada resposta é salva na hora.
trouble-storing-answers = Não é possível salvar suas respostas agora: { $why }

## Stats and items

stat-of-max = { $value } de { $max }
amount = { $amount } { $stat }
amount-with-unit = { $amount } de { $stat }
amount-of-steps = { $count } { $unit }
item-counted = { $item } x{ $count }
step-cost-cancelled = sem gasto de { $stat } graças a { $items }
seed-secret = secreta
par = meta { $par }

## Names

name-usual = Estudante
name-needed = Primeiro, diga o seu nome.
name-has-controls = O nome não pode ter caracteres de controle.
name-has-no-letter = O nome precisa ter pelo menos uma letra.
name-too-long = Esse nome é longo demais: precisa caber em { $columns } colunas.

## Answers that won't do

expected = Digite { $inputs }.
expected-or-word = Digite { $inputs }, ou então { $words }.
expected-answer = Digite uma resposta.
expected-enter = Pressione apenas Enter.
expected-move = Digite uma jogada ou “ajuda”.
expected-yes-or-no = Responda s ou n.
range-of-numbers = um número de { $first } a { $last }
range-of-letters = uma letra de { $first } até { $last }
option-closed = Essa opção não está disponível agora.
answer-refused = Isso não serve; tente de novo.
line-too-long = Essa linha passa do limite de { $limit }.
near-miss-accents = Quase. Confira os acentos e tente de novo.
near-miss-among-words = Quase. Tente de novo, só com a resposta.
near-miss-article = Quase. Confira o artigo e tente de novo.
near-miss-typo = Quase. Confira a ortografia e tente de novo.
near-miss-no-number = A resposta é um número. Tente de novo.

## Commands

command-undo = Desfazer
command-redo = Refazer
command-restart = Reiniciar
command-hint = Dica
command-next = Próxima
command-finish = Terminar
command-save = Salvar
command-load = Carregar
command-rules = Regras
command-settings = Ajustes
command-lobby = Início
command-quit = Sair
help-save = salvar esta partida: /salvar NOME
help-load = abrir uma partida salva
help-quit = desistir e sair; /sair tudo sai também do jogo que contém este
help-help = mostrar esta lista
help-rules = como se joga
help-settings = som, tela e velocidade do texto
help-undo = desfazer uma jogada
help-redo = refazer a jogada
help-restart = começar de novo
help-hint = sugerir uma jogada; a partida fica fora da classificação
help-next = fazer a jogada sugerida
help-lobby = voltar ao menu inicial
help-look = sua situação, em palavras; /olhar PALAVRAS para uma parte do tabuleiro
help-on-page = /{ $command }: { $meaning }
help-settings-of-page = /ajustes: som, tema e velocidade do texto
help-moves = As jogadas são assim: { $moves }
help-slash = Em menus e tabuleiros a barra é opcional, exceto em /início e /olhar.
no-command = O comando { $typed } não existe (/ajuda mostra a lista).
no-command-but = O comando { $typed } não existe (/ajuda mostra a lista). Você quis dizer “{ $near }”?
double-the-slash = Para responder com uma barra, digite duas.
only-for-boards = Aqui não há { $command }: isso é para jogos de tabuleiro.
no-lobby = Aqui não há menu inicial; /sair encerra a partida.
look-in-story = Você está jogando { $title }, e a pergunta é:
look-moves =
    { $count ->
        [one] Você fez { $count } jogada.
       *[other] Você fez { $count } jogadas.
    }
look-in-vain = Não há nada aqui com o nome “{ $wanted }”. Digite só /olhar para ver tudo.
position-title = A posição

## Boards and challenges

board-undo-withheld = Desta vez não dá para voltar atrás.
board-hints-withheld = Desta vez o jogo é sem dicas.
board-has-no-undo = Neste jogo não dá para desfazer.
board-has-no-hints = Este jogo não tem dicas.
board-move-refused = Essa jogada não vale.
board-nothing-to-undo = Não há nada para desfazer.
board-nothing-to-redo = Não há nada para refazer.
board-no-hint-here = Não há dica para dar aqui.
board-hint = Dica: { $input }.
board-playing = Jogada: { $input }.
no-gestures = Neste jogo, as jogadas são digitadas.
dead-end = Beco sem saída. Desfazer a última jogada ou terminar aqui?
challenge = { $title } (/regras explica, /sair para desistir)
challenge-again = { $title } (/regras explica, /sair para desistir, /sair tudo para abandonar a partida inteira)
challenge-skipped = { $title } fica de fora: este turno já teve tabuleiros demais.

## Questions before something is lost

sure-quit = Desistir desta partida? Se não salvar antes, ela será perdida.
sure-quit-daily = Desistir desta partida? Você fica fora da classificação de hoje: só vale a primeira tentativa.
sure-restart = Desistir desta partida e começar outra?
sure-restart-daily = Desistir desta partida e começar outra? Você fica fora da classificação de hoje: só vale a primeira tentativa.
sure-start-over =
    { $count ->
        [one] Recomeçar e perder { $count } jogada?
       *[other] Recomeçar e perder { $count } jogadas?
    }
sure-start-over-daily = Recomeçar? Você fica fora da classificação de hoje: só vale a primeira tentativa.
sure-hint = Pedir uma dica? Esta partida fica fora da classificação.
sure-hint-daily = Pedir uma dica? Você fica fora da classificação de hoje: só vale a primeira tentativa.
sure-hint-in-challenge = Pedir uma dica? Em um desafio, isso pode custar o prêmio.
sure-walk-away = Abandonar { $title }? Você abre mão do que estiver em jogo.
sure-overwrite = “{ $name }” já existe. Substituir?
sure-overwrite-other-game = “{ $name }” é uma partida de { $title } ({ $progress }). Substituir?
sure-delete = Apagar “{ $name }” para sempre?
sure-delete-unfinished = Apagar para sempre esta partida em andamento? ({ $variant }, { $progress })
sure-make-room = Você tem mais { $count } partidas de { $title } em andamento. Apagar a mais antiga ({ $variant }, { $progress })? Responda não para manter todas.
sure-anothers = Esta partida é de { $player }. { $question }

## Saves

progress-moves =
    { $count ->
        [one] { $count } jogada
       *[other] { $count } jogadas
    }
progress-not-ranked = { $progress }, sem classificação
progress-story = em andamento
progress-scenes = após { $scenes }
save-name = Salvar com que nome?
save-needs-name = A partida não foi salva: falta o nome, como em /salvar NOME
save-done = Partida salva como “{ $name }”.
save-failed = A partida não foi salva: { $why }
save-too-late = A partida não foi salva: ela já terminou, ou outra foi aberta no lugar. Se estava em andamento, continua entre os seus jogos salvos.
save-deleted = Partida “{ $name }” apagada.
save-missing = Não há partida salva com o nome “{ $name }”.
save-unknown = não há partida salva com o nome “{ $name }”; “shelby saves” mostra todas
save-unknown-but = não há partida salva com o nome “{ $name }”; você quis dizer “{ $near }”?
save-unknown-of-none = não há partida salva com o nome “{ $name }”; ainda não há nenhuma
save-replaced = Essa partida não existe mais: terminou ou foi apagada.
save-of-another = Essa partida é de { $player }. Mude para esse nome para jogar.
save-not-offered = Essa partida é de um jogo ou de uma variante que não está disponível aqui.
save-wont-open = não é possível abrir esta partida: { $why }
save-too-new = esta partida foi salva com uma versão mais recente de { $title }; atualize esse pacote para abri-la
save-scene-gone = A cena “{ $scene }”, onde esta partida parou, não existe mais em { $title }. A partida continua salva e vai abrir quando quem escreveu a história incluir essa cena em “renamed”.
save-diverged = O jogo mudou desde que a partida foi salva, por isso ela continua logo antes do trecho que mudou.
playing-as-another = Esta partida é de { $player }, por isso você joga como { $player }.
quit-but-saved = Esta partida ainda está salva. É só carregar para continuar.
left-game-kept = A partida que você deixou está entre as suas partidas salvas.
autosaving-again = A partida voltou a ser salva automaticamente.
unscored-run-kept = A partida ficou salva como “{ $name }”. Quando o pacote for corrigido, carregue-a para receber seus pontos.

## Backups

backup-too-large = As partidas somam mais de { $limit }, o que é demais para uma cópia de segurança. Apague a mais longa e tente de novo.
backup-not-one = “{ $name }” não é uma cópia de segurança nem uma partida salva, ou não contém nada. Escolha um arquivo feito com “Criar cópia”.
backup-unreadable = Não é possível ler “{ $name }”: { $why }.
restored =
    { $count ->
        [0] Nenhuma partida foi adicionada.
        [one] Foi restaurada { $count } partida de { $players }.
       *[other] Foram restauradas { $count } partidas de { $players }.
    }
restored-records = Se faltavam recordes ou conquistas aqui, eles foram adicionados.
restored-known =
    { $count ->
        [one] { $count } partida já estava aqui, igual ou mais adiantada.
       *[other] { $count } partidas já estavam aqui, iguais ou mais adiantadas.
    }
restored-passed-over =
    { $count ->
        [one] { $count } partida ficou de fora, porque o jogo ou a variante não está disponível aqui.
       *[other] { $count } partidas ficaram de fora, porque os jogos ou as variantes não estão disponíveis aqui.
    }
restored-elsewhere = O arquivo também tem partidas de { $games }. Para recuperá-las, abra esse jogo e restaure o arquivo nos Ajustes dele.
restored-damaged = Um arquivo ficou de fora: { $why }

## Packs

fault = O pacote “{ $pack }” tem um erro, por isso o que ele estava fazendo foi desfeito:
fault-unquoted = O pacote “{ $pack }” tem um erro, por isso o que ele estava fazendo foi desfeito.
pack-left-out = O pacote “{ $pack }” ficou de fora:
pack-barred = O pacote “{ $pack }” continua falhando e fica fora desta partida.
pack-off = o pacote “{ $pack }” está desativado
pack-off-because = o pacote “{ $pack }” está desativado: { $why }
game-removed = o jogo “{ $game }” não existe mais no pacote “{ $pack }”
game-not-installed = falta o jogo “{ $game }”, porque o pacote “{ $pack }” não está instalado; se ele estiver em uma pasta sua, indique-a com --mods-dir
game-changed-form = { $title } agora é outro tipo de jogo
packs-changed-since-save = Desde que a partida foi salva: { $list }.
game-updated = O jogo foi atualizado desde a última vez.
packs-reloaded = Recarga concluída: { $list }.
pack-new-version = o pacote “{ $pack }” passou de { $old } para { $new }
pack-changed = o pacote “{ $pack }” mudou
pack-back = o pacote “{ $pack }” voltou
pack-gone = o pacote “{ $pack }” foi removido
pack-new = o pacote “{ $pack }” é novo
save-holds-gone = O jogo não tem mais { $list }, e a partida continua sem isso. O que estava salvo fica guardado, caso o autor o traga de volta ou anote o novo nome em “renamed”.

## Trouble that play goes on through

warning = Aviso: { $why }
trouble-autosaving = Aviso: esta partida não está sendo salva automaticamente: { $why }
trouble-recording = Aviso: a gravação não está sendo salva: { $why }
trouble-listing-saves = Aviso: não é possível listar as partidas salvas: { $why }
trouble-reading-profile = Aviso: não é possível ler o perfil: { $why }
trouble-writing-profile = Aviso: não é possível salvar o perfil: { $why }
trouble-keeping-run = Aviso: esta partida não entrou no seu perfil: { $why }
trouble-keeping-unscored-run = Aviso: a partida não foi salva: { $why }
trouble-keeping-score = Aviso: a pontuação de { $score } não foi salva: { $why }
trouble-keeping-settings = Aviso: os ajustes só valem até você sair: { $why }
trouble-marking-tutorial = Aviso: o tutorial vai aparecer de novo: { $why }

## Beginning and ending

game-heading-of-scenes = { $title }, semente { $seed }
game-heading = { $title } ({ $variant }), semente { $seed }
variant-locked = A variante “{ $title }” está bloqueada: { $why }
variant-locked-to-program = A variante “{ $title }” está bloqueada: { $why } (com --variant dá para jogar sem classificação)
variant-usual = Normal
variant-unknown = { $title } não tem a variante “{ $typed }” (tem { $known })
variant-unknown-but = { $title } não tem a variante “{ $typed }” (tem { $known }). Você quis dizer “{ $near }”?
variant-refused = { $title } não aceita “{ $typed }” (as variantes do jogo são { $known })
variant-refused-because = { $title } não aceita “{ $typed }”: { $why } (as variantes do jogo são { $known })
variant-unlisted = Isso não está disponível aqui.
variant-not-offered = Aqui só há uma variante de { $title } disponível.
variant-faulted = o pacote “{ $pack }” tem um erro e não consegue iniciar essa partida
no-such-page = Essa página não existe em { $title }.
dev-is-unranked = Com --dev, as edições valem na hora e a partida fica fora da classificação. Saiba mais em /ajuda.
dev-run-ended = Esta partida não entra na classificação nem no seu perfil: foi jogada com --dev.
run-taken-back = Esta partida já tinha ido mais longe, por isso os recordes vão indicar que você voltou atrás.
game-unranked =
    { $why ->
        [dev] Esta partida não entra na classificação: foi jogada com --dev.
        [locked] Esta partida não entra na classificação: a variante está bloqueada.
        [ended] Esta partida não entra na classificação: ela já terminou uma vez.
       *[attempted] Esta partida não entra na classificação: só vale a primeira tentativa do dia.
    }
score-unranked =
    { $why ->
        [locked] Sem classificação: a variante está bloqueada.
        [ended] Sem classificação: esta partida já terminou uma vez.
       *[attempted] Sem classificação: só vale a primeira tentativa do dia.
    }
profile-not-added-to =
    { $why ->
        [daily] A partida do dia não conta para o seu perfil.
        [seeded] Partidas com semente escolhida não contam para o seu perfil.
        [locked] Variantes bloqueadas não contam para o seu perfil.
       *[ended] Esta partida não conta para o seu perfil: ela já terminou uma vez.
    }
profile-full = Seu perfil está cheio, por isso os dados de { $packs } ficaram de fora.
score = Pontos: { $score }
score-and-par = Pontos: { $score } (meta { $par })
score-not-ranked = Pontos: { $score } (sem classificação: { $why })
score-and-par-not-ranked = Pontos: { $score } (meta { $par }) (sem classificação: { $why })
unranked-for-hints =
    { $count ->
        [one] { $count } dica usada
       *[other] { $count } dicas usadas
    }
unranked-for-restart = só vale a primeira tentativa do dia
unranked-for-nothing = não houve pontos
score-placed = Você ficou em { $place }º lugar entre os dez melhores.
par-beaten = Você superou a meta em { $by }.
par-met = Você igualou a meta.
par-missed = Você ficou a { $by } da meta.
best-beaten = Novo recorde pessoal! O anterior era { $best }.
best-stands = Seu recorde é { $best }.
best-first = É a sua melhor marca até agora.
over-won = Você venceu
over-lost = Fim de jogo
over-left = Você saiu
invitation = Experimente { $line } ({ $command })
farewell = Até logo, { $player }. Foi bom jogar { $title } com você.

## Lobbies, in every front

lobby-achievements = Conquistas
game-unlisted = { $title } só se joga dentro de outro jogo
lobby-endings = Finais
lobby-saves = Partidas salvas
lobby-tutorial = Tutorial
lobby-up-next = A seguir: { $title }
achievements-hidden = { $hidden } em segredo
endings-found = Descobertos: { $found } de { $total }
endings-left = { $left } por descobrir
button-again = De novo
button-back = Voltar
button-next = Seguir
button-skip = Pular
scores-title = Os 10 melhores: { $title }
scores-name = Nome
scores-score = Pontos
scores-date = Data
scores-seed = Semente
scores-packs = Pacotes
scores-more-packs = (mais { $count })
scores-none = Ainda não há recordes. O primeiro lugar espera por você.
scores-seed-chosen = * Semente escolhida por quem jogou.
scores-went-back = ~ A partida voltou a um ponto salvo antes.
scores-free =
    { $count ->
        [one] Não há mais recordes: resta { $count } lugar livre.
       *[other] Não há mais recordes: restam { $count } lugares livres.
    }
setting-music = Música
setting-effects = Efeitos
setting-display = Tela
setting-speed = Velocidade
setting-refused = Valores possíveis para { $setting }: { $values }.

## The terminal

terminal-name = Qual é o seu nome?
terminal-name-or-last = Qual é o seu nome? (Enter para { $name })
terminal-welcome = Olá, { $player }!
terminal-new-game = Novo jogo: { $title }
terminal-new-game-of-variant = Novo jogo: { $title } ({ $variant })
terminal-top-ten = Ver os recordes
terminal-continue = Continuar ({ $player }, { $progress })
terminal-unfinished = { $player } tem uma partida para terminar ({ $progress }). Digite “continuar” para retomar.
terminal-unfinished-other = { $player } tem uma partida para terminar ({ $game }, { $progress }). Digite “continuar” para retomar.
terminal-arcade = Salão de jogos
terminal-arcade-title = O salão de jogos
terminal-in-the-hall = Você já está no menu inicial da aventura.
terminal-load = Carregar partida
terminal-no-saves = Não há partidas salvas. Digite /salvar NOME a qualquer momento do jogo.
terminal-not-saved = A partida não foi salva.
terminal-save-damaged = não é possível abrir: { $why }
terminal-delete-number = apagar NÚMERO
terminal-delete-and-number = “apagar” e um número
terminal-choose-variant = Escolha uma variante
terminal-own-variant = uma variante sua
terminal-variant-locked = bloqueada: { $why }
terminal-variant-best = seu recorde: { $best }
terminal-table = Variante: { $table }
terminal-other-tables = Outras tabelas: { $tables }. Para ver uma, digite “recordes { $example }” no menu inicial.
terminal-achievements-earned = Você tem { $earned } de { $total }.
terminal-rules = As regras
terminal-rules-title = { $title }: as regras
terminal-tutorial-title = { $title }: tutorial, página { $page } de { $pages }
terminal-settings-help = Digite um ajuste e o valor, por exemplo “música 50”.
terminal-setting-value = { $setting } ({ $values }):
terminal-dead-end-title = Fim de jogo?
terminal-next-level = Próximo nível
terminal-next-level-is = Próximo nível: { $title }
terminal-next-variant = Próxima variante
terminal-next-variant-is = Próxima variante: { $title }
terminal-exit = Sair
terminal-choose-option = Escolha uma opção:
terminal-choose-or-more = Escolha, ou pressione Enter para ver mais:
terminal-type = Digite: { $words }
terminal-or-type = Ou digite: { $words }
terminal-word-or-enter = { $word } (Enter)
terminal-your-choice = Sua escolha:
terminal-yes-or-no = { $question } (s/n)
terminal-more-options = ? mais
terminal-option-closed = { $option } [agora não]
terminal-moves = Jogadas: { $moves }
terminal-not-text = Isso não é texto UTF-8 válido; digite de novo.

## The terminal, for a screen reader

spoken-next = A seguir: { $landmark }.
spoken-stat = { $stat }: { $value }.
spoken-danger = Cuidado, { $stat }: { $value }.
spoken-picture = Uma imagem: { $alt }
spoken-options = Opções: { $options }.
spoken-course = { $stat }: de { $first } para { $last }.

## The terminal's full screen

screen-choose = Setas e Enter, clique ou digite:
screen-choose-narrow = Setas e Enter, ou digite:
screen-choose-or-delete = Setas e Enter, Del apaga, ou digite um número:
screen-choose-or-describe = Setas e Enter, um número ou { $what }:
screen-settings-help = Setas, arraste ou digite um valor:
screen-sure = Tem certeza?
screen-delete = [apagar]
screen-rows = { $first }-{ $last } de { $total }
screen-rows-and-advice = { $first }-{ $last } de { $total }; role e veja mais
screen-more-down = Mais: PgUp PgDn
screen-more-across = Mais: Home End
screen-more-both = PgUp/Dn Home End
screen-enter-ok = Enter OK
screen-enter-back = Enter Voltar
screen-escape-cancel = Esc Cancelar
screen-any-key = Aperte uma tecla.
screen-restart-narrow = Novo
screen-settings-narrow = Aj.
screen-rules-narrow = ?

## The server

server-wrong-host = Este servidor não atende por esse nome. Quem o administra pode adicioná-lo com --allow-host.
server-wrong-origin = Só a página do próprio jogo pode pedir isso.
server-no-cookie = O jogo precisa de um cookie para reconhecer suas partidas. Permita o cookie e recarregue a página.
server-too-large = Isso é mais do que o jogo consegue ler de uma vez.
server-unreadable = Não é possível ler o pedido: { $why }.
server-not-found = Não há nada aqui.
server-too-fast = Um pouco mais devagar, por favor.
server-busy = O servidor está muito ocupado. Aguarde um momento.
server-full = Todos os lugares estão ocupados. Aguarde um momento.
server-own-disk-full = Você não tem mais espaço para salvar partidas. Apague uma ou duas e continue.
server-disk-full = O servidor não tem mais espaço para salvar partidas. Avise quem o administra.
server-stopped = O jogo parou nessa jogada. Tudo o que veio antes está salvo: recarregue a página para continuar.

## An export

export-loading = Carregando…
export-needs-script = Este jogo precisa de JavaScript. Se isto for uma pré-visualização do arquivo, abra-o em um navegador.
export-wont-start = Não foi possível iniciar o jogo. Talvez o arquivo esteja incompleto ou o navegador seja muito antigo. O erro foi: { $why }
export-hung = O pacote “{ $pack }” parou de responder, por isso o jogo voltou ao último turno.
export-crashed = O pacote “{ $pack }” causou uma falha, e o jogo voltou ao último turno.
export-unsaved = Partida não salva: este navegador não consegue armazená-la. Crie uma cópia antes de fechar a página.
export-saves = Suas partidas
export-saves-stay = Elas ficam só neste navegador. Com uma cópia de segurança, você pode levá-las para outro ou para um terminal.
export-saves-by-game = Cada jogo cria a própria cópia, nos Ajustes.
export-back-up = Criar cópia
export-restore = Restaurar
export-switch-name = Cada partida pertence ao nome de quem a jogou. Escolha esse nome no menu inicial.
export-licences = Licenças
link-open-copy = Abrir uma cópia no estúdio
link-copy-saves = Você já jogou outra versão deste jogo neste navegador. Copiar os jogos salvos dela para esta?
link-copy = Copiar
link-afresh = Começar do zero

## The page

page-unreachable = Sem conexão com o servidor no momento.
page-refused = O servidor recusou o pedido ({ $status }).
page-trying-again = Tentando de novo…
page-sorry = Desculpe
page-no-game = Não há nenhum jogo chamado “{ $game }” aqui.
page-no-game-but = Não há nenhum jogo chamado “{ $game }” aqui. Você quis dizer “{ $near }”?
page-tagline = Hoje não tem aula. Escolha um cartão do mural e vá jogar.
page-studio = Escreva o seu próprio jogo
page-manual = Manual
page-form-hall = Uma aventura
page-form-board = Um jogo de tabuleiro
page-form-story = Uma história
page-form-scenes = Uma história
page-form-quiz = Um questionário
page-all-games = Todos os jogos
page-ok = OK
page-cancel = Cancelar
page-close = Fechar
page-continue = Continuar
page-guest = Visitante
page-name = Como você se chama?
page-change-name = Trocar quem joga
page-name-keeps-games = As partidas de { $name } ficam aqui para depois. Cada nome tem as suas.
page-other-names = Jogar como
page-play-as = Jogar como { $name }
page-player = Quem joga: { $name }
page-no-player = Quem joga: visitante
page-new-game = Novo jogo
page-exit = Sair
page-goodbye = Até logo
page-no-rules = Este jogo não tem regras escritas.
page-variants = Variantes
page-own-variant = Uma variante sua, como explicam as regras
page-start = Começar
page-best = Seu recorde: { $best }
page-top-ten = Recordes
page-earlier = Mostrar o que veio antes
page-place = Posição
page-tally = { $earned } de { $total }
page-tally-earned = Você tem { $earned } de { $total }
page-earned = Obtida
page-not-earned = Ainda não obtida
page-no-saves = Ainda não há nada salvo. Durante a partida, escolha Salvar no menu.
page-unfinished = Partida em andamento
page-delete = Apagar
page-delete-save = Apagar { $save }
page-load-save = Carregar { $save }
page-continue-save = Continuar { $save }
page-game-is-kept = A partida atual fica salva para quando você voltar.
page-lesson = { $title }: lição { $page } de { $pages }
page-previous = Anterior
page-done = Pronto
page-theme = Tema
page-theme-auto = Auto
page-theme-light = Claro
page-theme-dark = Escuro
page-speed-instant = Instantânea
page-speed-normal = Normal
page-speed-slow = Lenta
page-play = Jogar
page-unsaved = Partida não salva: o servidor não consegue armazená-la. Você pode perder as últimas jogadas.
page-another-tab = Outra aba abriu uma partida diferente, que agora aparece aqui. Se alguma ficou pela metade, está nas suas partidas salvas.
page-status = Sua situação
page-held = O que você tem
page-in-danger = (em perigo)
page-transcript = Histórico
page-menu = Menu
page-type = Caixa de texto
page-close-box = Fechar a caixa de texto
page-course = { $stat }: de { $first } para { $last }
page-box = Resposta, jogada ou comando
page-box-for-answer = Sua resposta
page-box-for-move = Digite uma jogada
page-box-for-option = Uma opção ou /ajuda
page-send = Enviar
page-pass = Pular
page-letters = Letras com acento
page-board = Tabuleiro
page-moves = Jogadas
page-time = Tempo
page-fit = Ajustar
page-enlarge = Ampliar
page-in-words = Em palavras
page-result = Resultado
page-kept-after-fault = Sua partida está salva e poderá continuar assim que o pacote for corrigido por quem o criou.
page-not-ranked = (sem classificação)

## The teacher's page

class-wrong-key = Esta página é para quem dá a aula. Abra-a pelo endereço completo que o servidor mostrou.
class-title = { $title }: resultados
class-quiz = Questionário
class-join = Para entrar, abra este endereço ou leia o código QR.
class-other-addresses = Se não funcionar, tente: { $addresses }
class-no-address = Nenhum outro dispositivo consegue acessar o servidor. Encerre-o e inicie de novo com --host 0.0.0.0
class-qr = Código QR de { $address }
class-project = Projetar o código
class-stop-projecting = Voltar aos resultados
class-joined = Entraram: { $joined }. Terminaram: { $finished }.
class-nobody = Ninguém entrou ainda.
class-pupils = Estudantes
class-questions = Perguntas, da mais difícil à mais fácil
class-no-answers = Ainda não há respostas.
class-all = Tudo
class-day = Dia
class-variant = Variante
class-name = Nome
class-attempt = Tentativa
class-begun = Início
class-right = Acertos
class-progress = Respondidas
class-finished = Terminou
class-question = Pergunta
class-share = % de acertos
class-percent = { $percent }%
class-wrong = Erros mais comuns
class-times = × { $times }
class-download-marks = Notas em CSV
class-download-answers = Respostas em CSV
class-download-questions = Perguntas em CSV
