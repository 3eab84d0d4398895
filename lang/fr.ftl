# French. It is model-written; en.ftl explains each part.

## How answers and numbers are written.

decimal-mark = ,
answer-articles = le, la, les, l', un, une, des, du, de la, de l'
answer-lead-ins =
    c'est, c'était, ce sont, est-ce que c'est, est-ce, il est, elle est, ils sont, elles sont, il y en a, il y a,
    il s'agit de, il s'agit d', il s'agit, je suis, tu es, vous êtes, ça doit être, ce doit être, ce serait, ça serait,
    la réponse est, la réponse, ma réponse est, réponse, le mot, la lettre, le nombre, le chiffre,
    ça fait, cela fait, ça donne, on obtient, on trouve, je pense que, je pense qu', je pense, je crois que, je crois qu', je crois,
    je dirais que, je dirais, je dis, à mon avis, peut-être que, peut-être, sans doute, probablement, sûrement,
    eh bien, alors, ben, bah, euh, heu, hum, hmm
answer-joining-words = ou, et
answer-own-letters = -
answer-minus = moins
answer-months = janvier, février, mars, avril, mai, juin, juillet, août, septembre, octobre, novembre, décembre

## Words to type.

word-yes = o, oui
word-no = n, non
word-save = sauver, sauvegarder, enregistrer
word-load = charger
word-quit = quitter
word-all = tout, toutes
word-help = aide
word-rules = règles
word-settings = réglages, options, paramètres
word-undo = annuler
word-redo = refaire, rétablir
word-restart = recommencer, relancer
word-hint = indice
word-next = suivant, suite
word-lobby = accueil
word-look = regarder, observer
word-move = avancer
word-view = voir, personnage
word-use = utiliser
word-new = nouvelle, nouveau
word-top = top, classement
word-endings = fins
word-continue = continuer, reprendre
word-arcade = arcade
word-variant = variante
word-achievements = succès
word-tutorial = tutoriel, tuto
word-back = retour
word-skip = passer
word-again = rejouer, encore
word-finish = terminer, finir
word-delete = supprimer, effacer
word-music = musique
word-effects = effets, bruitages
word-display = affichage
word-speed = vitesse
word-auto = auto
word-line = ligne
word-full = plein
word-spoken = vocal
word-instant = instantanée, instantané
word-normal = normale
word-slow = lente, lent
word-ten = dix
word-practice = révision, entraînement
word-test = test, contrôle

## Lists

list-comma = { $rest }, { $last }
list-all = { $rest } et { $last }
list-one = { $rest } ou { $last }
list-range = { $first } à { $last }
list-more = { $count } de plus

## Questions and dilemmas.

yes = Oui
no = Non
board-prompt = À vous de jouer :
pause = Appuyez sur Entrée pour continuer.
dilemma-question = Que faites-vous ?
dilemma-needs = { $way } (il faut : { $things })
dilemma-odds = { $percent } % : { $terms }
dilemma-solved = en cas de réussite : { $terms }
dilemma-else = sinon { $terms }
dilemma-it-works = ça marche
dilemma-gives = vous obtenez { $item }
dilemma-spends = vous perdez { $item }
dilemma-kills = vous MOUREZ
dilemma-may-kill = danger de MORT
dilemma-no-way = Vous ne pouvez rien y faire.
dilemma-use-needs = Pour cela, il vous faut : { $things }.

## A hall's usual words, which its `words` may replace.

hall-player = Personnage
hall-prompt = Choisissez une action :
hall-move = Avancer
hall-view = Voir le personnage
hall-quit = Quitter la partie
hall-use = Utiliser un objet
hall-use-which = Quel objet ?
hall-never-mind = Laisser tomber
hall-step = Vous avancez d’un pas…
hall-empty = Rien ne se passe.
hall-unit = pas
hall-units = pas
hall-marker = @
hall-goal = [SORTIE]
hall-distance = Vous êtes à { $steps } du but.
hall-landmark = { $label } dans { $steps }
hall-progress = encore { $steps }
hall-sheet = { $name }, vous avez :
hall-position = Chemin parcouru : { $steps }. Encore { $left }. Graine : { $seed }.
hall-gain = Vous gagnez { $amount } (total : { $now }).
hall-lose = Vous perdez { $amount } (total : { $now }).
hall-receive = Vous recevez : { $item }.
hall-part = Vous perdez : { $item }.
hall-perk = Nouvel atout : { $item }.
hall-status = Nouvel état : { $item }.
hall-lasting = { $item } ({ $steps })
hall-wears-off = { $item } : l’effet se dissipe.
hall-altered = { $change } [{ $items }]
hall-cancelled = Effet annulé par { $items } : { $amount }.
hall-award = Succès débloqué : { $title } !
hall-forward = Vous avancez de { $steps }.
hall-back = Vous reculez de { $steps }.
hall-right = Bonne réponse !
hall-wrong = Mauvaise réponse.
hall-won = Victoire !
hall-lost = Défaite
hall-ending = Fin : { $title }
hall-gave-up = Vous abandonnez.
hall-killed = Votre aventure s’arrête ici.
hall-ran-out = { $stat } : il ne vous reste plus rien.
hall-too-much = { $stat } : vous avez dépassé la limite.
hall-score = Score : { $score }
hall-summary = Votre partie, pas à pas
hall-helped = Ce qui vous a le plus servi : { $sources }.
hall-hurt = Ce qui vous a le plus coûté : { $sources }.
hall-again = Pour refaire cette partie, lancez le jeu avec { $flags }

## Scenes

scene = scène
scenes = scènes
picture = [{ $alt }]
rules-of-scenes = Lisez chaque scène, puis décidez quoi faire. La fin de l’histoire dépend de vos choix.
rules-of-a-walk = Avancez pas à pas, et atteignez le but avant d’épuiser l’une de vos ressources.
dilemma-pause = { $label } (appuyez sur Entrée)
scenes-left = Votre progression est conservée. Reprenez depuis l’accueil quand vous voulez.
scenes-faulted = Votre progression est conservée : l’histoire pourra reprendre une fois corrigée.

## Quizzes

quiz-intro =
    { $count ->
        [one] Un quiz en { $count } question.
       *[other] Un quiz en { $count } questions.
    }
quiz-rules =
    Répondez à chaque question. Chaque bonne réponse vaut un point.

    Les majuscules et les espaces ne comptent pas, mais les accents, si. Vous pouvez vous arrêter à tout moment et reprendre plus tard.
quiz-all = Toutes les questions
quiz-ten = Dix questions
quiz-practice = Révision, à partir de vos erreurs
quiz-test = Test
quiz-unit = question
quiz-units = questions
quiz-heading = Question { $number } sur { $total }
quiz-again = Nouvel essai
quiz-wrong = Eh non. La bonne réponse : { $answer }
quiz-picture = L’image de cette question
quiz-name-the-picture = Qu’est-ce que c’est ?
quiz-end = Terminé
quiz-result = Bonnes réponses : { $right } sur { $total }.
quiz-missed = Voici ce qu’il reste à revoir.
quiz-miss =
    { $question }
    La bonne réponse : { $answer }
    Votre réponse : { $given }
quiz-more-missed =
    { $count ->
        [one] Il y en a { $count } autre.
       *[other] Il y en a { $count } autres.
    }
quiz-empty = le quiz « { $pack } » n’a aucune question à poser
quiz-taken = { $name } a déjà passé ce test, et chaque nom n’a droit qu’à un essai.
quiz-no-going-back = Un test se passe en un seul essai, sans retour en arrière. Chaque réponse est enregistrée aussitôt.
trouble-storing-answers = Impossible d’enregistrer vos réponses pour l’instant : { $why }

## Stats and items

stat-of-max = { $value } sur { $max }
amount = { $amount } { $stat }
amount-with-unit = { $amount } en { $stat }
amount-of-steps = { $count } { $unit }
item-counted = { $item } x{ $count }
step-cost-cancelled = { $stat } : aucune perte grâce à { $items }
seed-secret = secrète
par = objectif { $par }

## Names

name-usual = Élève
name-needed = Indiquez d’abord votre nom.
name-has-controls = Un nom ne peut pas contenir de caractères de contrôle.
name-has-no-letter = Un nom doit contenir au moins une lettre.
name-too-long = Ce nom est trop long : il doit tenir sur { $columns } colonnes.

## Answers that won't do

expected = Tapez { $inputs }.
expected-or-word = Tapez { $inputs }, ou bien { $words }.
expected-answer = Tapez une réponse.
expected-enter = Appuyez simplement sur Entrée.
expected-move = Tapez un coup, ou « aide ».
expected-yes-or-no = Répondez par o ou n.
range-of-numbers = un nombre de { $first } à { $last }
range-of-letters = une lettre de { $first } à { $last }
option-closed = Ce choix n’est pas possible pour l’instant.
answer-refused = Cela ne convient pas. Réessayez.
line-too-long = Cette ligne dépasse la limite de { $limit }.
near-miss-accents = Presque ! Vérifiez les accents et réessayez.
near-miss-among-words = Presque ! Réessayez en ne donnant que la réponse.
near-miss-article = Presque ! Vérifiez l’article et réessayez.
near-miss-typo = Presque ! Vérifiez l’orthographe et réessayez.
near-miss-no-number = La réponse est un nombre. Réessayez.

## Commands

command-undo = Annuler
command-redo = Refaire
command-restart = Relancer
command-hint = Indice
command-next = Coup suivant
command-finish = Finir
command-save = Sauver
command-load = Charger
command-rules = Règles
command-settings = Réglages
command-lobby = Accueil
command-quit = Quitter
help-save = sauvegarder cette partie : /sauver NOM
help-load = ouvrir une sauvegarde
help-quit = abandonner ; /quitter tout quitte aussi le jeu qui contient celui-ci
help-help = afficher cette liste
help-rules = comment jouer à ce jeu
help-settings = son, affichage et vitesse du texte
help-undo = annuler un coup
help-redo = refaire le coup annulé
help-restart = repartir de zéro
help-hint = suggérer un coup ; la partie n’est alors plus classée
help-next = jouer le coup suggéré
help-lobby = revenir à l’accueil
help-look = décrire la situation ; /regarder MOTS pour une zone du plateau
help-on-page = /{ $command } : { $meaning }
help-settings-of-page = /réglages : son, thème et vitesse du texte
help-moves = Les coups s’écrivent ainsi : { $moves }
help-slash = Dans les menus et sur les plateaux, le / est facultatif, sauf pour /accueil et /regarder.
no-command = La commande { $typed } n’existe pas (/aide en donne la liste).
no-command-but = La commande { $typed } n’existe pas (/aide en donne la liste). Vouliez-vous dire « { $near } » ?
double-the-slash = Pour commencer une réponse par /, tapez-en deux.
only-for-boards = La commande { $command } est réservée aux jeux de plateau.
no-lobby = Il n’y a pas d’accueil ici ; /quitter met fin à la partie.
look-in-story = Vous jouez à « { $title } », et le jeu vous demande :
look-moves = { $count ->
    [one] Vous avez joué { $count } coup.
   *[other] Vous avez joué { $count } coups.
}
look-in-vain = Rien ici ne s’appelle « { $wanted } ». Tapez juste /regarder pour tout savoir.
position-title = La position

## Boards and challenges

board-undo-withheld = Cette fois, pas de retour en arrière.
board-hints-withheld = Cette partie se joue sans indices.
board-has-no-undo = Ce jeu ne permet pas d’annuler un coup.
board-has-no-hints = Ce jeu ne propose pas d’indices.
board-move-refused = Ce coup n’est pas possible.
board-nothing-to-undo = Il n’y a rien à annuler.
board-nothing-to-redo = Il n’y a rien à refaire.
board-no-hint-here = Pas d’indice à donner ici.
board-hint = Indice : { $input }.
board-playing = Coup joué : { $input }.
no-gestures = Ce jeu se joue au clavier.
dead-end = C’est l’impasse. Annuler votre dernier coup, ou en rester là ?
challenge = { $title } (/règles pour les explications, /quitter pour renoncer)
challenge-again = { $title } (/règles pour les explications, /quitter pour renoncer, /quitter tout pour abandonner toute la partie)
challenge-skipped = On passe « { $title } » : il y a déjà eu trop de plateaux à ce tour.

## Questions before something is lost

sure-quit = Abandonner cette partie ? Sans sauvegarde, elle sera perdue.
sure-quit-daily = Abandonner cette partie ? Vous renoncez au classement du jour : seul le premier essai compte.
sure-restart = Abandonner cette partie et en lancer une autre ?
sure-restart-daily = Abandonner cette partie et en lancer une autre ? Vous renoncez au classement du jour : seul le premier essai compte.
sure-start-over = { $count ->
    [one] Recommencer et perdre { $count } coup déjà joué ?
   *[other] Recommencer et perdre vos { $count } coups ?
}
sure-start-over-daily = Recommencer ? Vous renoncez au classement du jour : seul le premier essai compte.
sure-hint = Prendre un indice ? Cette partie ne sera alors pas classée.
sure-hint-daily = Prendre un indice ? Vous renoncez au classement du jour : seul le premier essai compte.
sure-hint-in-challenge = Prendre un indice ? Dans un défi, cela peut vous coûter la récompense.
sure-walk-away = Renoncer à « { $title } » ? Vous perdrez tout ce qui est en jeu.
sure-overwrite = « { $name } » existe déjà. Remplacer cette sauvegarde ?
sure-overwrite-other-game = « { $name } » est une sauvegarde du jeu { $title } ({ $progress }). La remplacer ?
sure-delete = Supprimer « { $name } » pour de bon ?
sure-delete-unfinished = Supprimer cette partie en cours pour de bon ? ({ $variant }, { $progress })
sure-make-room = Vous avez { $count } autres parties en cours du jeu { $title }. Supprimer la plus ancienne ({ $variant }, { $progress }) ? Répondez non pour toutes les garder.
sure-anothers = Cette partie appartient à { $player }. { $question }

## Saves

progress-moves = { $count ->
    [one] { $count } coup
   *[other] { $count } coups
}
progress-not-ranked = { $progress }, hors classement
progress-story = en cours
progress-scenes = après { $scenes }
save-name = Sauvegarder sous quel nom ?
save-needs-name = Partie non sauvegardée : il faut un nom, comme dans /sauver NOM
save-done = Partie sauvegardée sous le nom « { $name } ».
save-failed = Partie non sauvegardée : { $why }
save-too-late = Partie non sauvegardée : elle est terminée, ou une autre a été ouverte à sa place. Une partie en cours reste dans vos sauvegardes.
save-deleted = Sauvegarde « { $name } » supprimée.
save-missing = Aucune sauvegarde ne s’appelle « { $name } ».
save-unknown = aucune sauvegarde ne s’appelle « { $name } » ; « shelby saves » en donne la liste
save-unknown-but = aucune sauvegarde ne s’appelle « { $name } » ; vouliez-vous dire « { $near } » ?
save-unknown-of-none = aucune sauvegarde ne s’appelle « { $name } » ; il n’y en a encore aucune
save-replaced = Cette partie n’existe plus : elle est terminée, ou a été supprimée.
save-of-another = Cette partie appartient à { $player }. Prenez ce nom pour y jouer.
save-not-offered = Le jeu ou la variante de cette sauvegarde n’est pas disponible ici.
save-wont-open = impossible d’ouvrir cette sauvegarde : { $why }
save-too-new = cette sauvegarde vient d’une version plus récente du jeu { $title } ; mettez ce pack à jour pour l’ouvrir
save-scene-gone = La scène « { $scene } », où en est cette partie, n’existe plus dans { $title }. La partie est conservée, et s’ouvrira dès que le pack indiquera cette scène sous « renamed ».
save-diverged = Le jeu a changé depuis cette sauvegarde : la partie reprend juste avant le passage modifié.
playing-as-another = Cette partie appartient à { $player } : vous jouez donc sous le nom « { $player } ».
quit-but-saved = Cette partie reste dans votre sauvegarde. Chargez-la pour continuer.
left-game-kept = La partie que vous avez quittée vous attend dans vos sauvegardes.
autosaving-again = La sauvegarde de cette partie fonctionne de nouveau.
unscored-run-kept = La partie est conservée sous le nom « { $name } ». Une fois le pack corrigé, chargez-la pour obtenir votre score.

## Backups

backup-too-large = Les sauvegardes dépassent { $limit } : c’est trop pour une seule copie de secours. Supprimez la partie la plus longue et réessayez.
backup-not-one = Le fichier « { $name } » est vide, ou n’est ni une copie de secours ni une sauvegarde. Choisissez un fichier créé avec « Exporter ».
backup-unreadable = Impossible de lire « { $name } » : { $why }.
restored =
    { $count ->
        [0] Aucune sauvegarde n’a été ajoutée.
        [one] { $count } sauvegarde restaurée pour { $players }.
       *[other] { $count } sauvegardes restaurées pour { $players }.
    }
restored-records = Les classements et les succès qui pouvaient manquer ici ont été ajoutés.
restored-known =
    { $count ->
        [one] { $count } partie était déjà ici, au même point ou plus avancée.
       *[other] { $count } parties étaient déjà ici, au même point ou plus avancées.
    }
restored-passed-over =
    { $count ->
        [one] { $count } sauvegarde a été ignorée : son jeu ou sa variante n’est pas disponible ici.
       *[other] { $count } sauvegardes ont été ignorées : leurs jeux ou leurs variantes ne sont pas disponibles ici.
    }
restored-elsewhere = Le fichier contient aussi des sauvegardes pour { $games }. Pour les récupérer, ouvrez le jeu concerné et restaurez le fichier depuis ses réglages.
restored-damaged = Un fichier a été ignoré : { $why }

## Packs

fault = Le pack « { $pack } » contient une erreur. Son action en cours a été annulée :
fault-unquoted = Le pack « { $pack } » contient une erreur. Son action en cours a été annulée.
pack-left-out = Le pack « { $pack } » est mis de côté :
pack-barred = Le pack « { $pack } » multiplie les erreurs : la partie continue sans lui.
pack-off = le pack « { $pack } » est désactivé
pack-off-because = le pack « { $pack } » est désactivé : { $why }
game-removed = le jeu « { $game } » n’existe plus dans le pack « { $pack } »
game-not-installed = le jeu « { $game } » est introuvable, car le pack « { $pack } » n’est pas installé ; s’il est dans un dossier à part, indiquez-le avec --mods-dir
game-changed-form = le jeu { $title } a changé de genre entre-temps
packs-changed-since-save = Depuis cette sauvegarde : { $list }.
game-updated = Le jeu a été mis à jour depuis la dernière fois.
packs-reloaded = Rechargement : { $list }.
pack-new-version = le pack « { $pack } » est passé de { $old } à { $new }
pack-changed = le pack « { $pack } » a changé
pack-back = le pack « { $pack } » est de retour
pack-gone = le pack « { $pack } » a disparu
pack-new = le pack « { $pack } » a été ajouté
save-holds-gone = Le jeu ne contient plus { $list }, et la partie continue sans. La sauvegarde en garde la trace, au cas où l’auteur reviendrait en arrière ou indiquerait le nouveau nom sous « renamed ».

## Trouble that play goes on through

warning = Attention : { $why }
trouble-autosaving = Attention, cette partie n’est pas sauvegardée automatiquement : { $why }
trouble-recording = Attention, l’enregistrement n’est pas conservé : { $why }
trouble-listing-saves = Attention, impossible d’afficher les sauvegardes : { $why }
trouble-reading-profile = Attention, impossible de lire le profil : { $why }
trouble-writing-profile = Attention, impossible d’enregistrer le profil : { $why }
trouble-keeping-run = Attention, cette partie ne figure pas dans votre profil : { $why }
trouble-keeping-unscored-run = Attention, la partie n’a pas été conservée : { $why }
trouble-keeping-score = Attention, le score de { $score } n’a pas été enregistré : { $why }
trouble-keeping-settings = Attention, les réglages seront perdus quand vous quitterez le jeu : { $why }
trouble-marking-tutorial = Attention, le tutoriel s’affichera de nouveau : { $why }

## Beginning and ending

game-heading-of-scenes = { $title }, graine { $seed }
game-heading = { $title } ({ $variant }), graine { $seed }
variant-locked = La variante « { $title } » est verrouillée : { $why }
variant-locked-to-program = La variante « { $title } » est verrouillée : { $why } (--variant permet d’y jouer hors classement)
variant-usual = Normale
variant-unknown = Pas de variante « { $typed } » dans { $title } (au choix : { $known })
variant-unknown-but = Pas de variante « { $typed } » dans { $title } (au choix : { $known }). Vouliez-vous dire « { $near } » ?
variant-refused = Impossible de lancer « { $typed } » dans { $title } (variantes prévues : { $known })
variant-refused-because = Impossible de lancer « { $typed } » dans { $title } : { $why } (variantes prévues : { $known })
variant-unlisted = Ce choix n’est pas proposé ici.
variant-not-offered = Une seule variante du jeu { $title } est proposée ici.
variant-faulted = le pack « { $pack } » contient une erreur et ne peut pas lancer cette partie
no-such-page = Cette page n’existe pas dans { $title }.
dev-is-unranked = Avec --dev, les modifications s’appliquent en direct et la partie n’est pas classée. /aide vous en dit plus.
dev-run-ended = Jouée avec --dev, cette partie n’est pas classée et n’ajoute rien à votre profil.
run-taken-back = Cette partie est allée plus loin depuis : le top 10 signalera ce retour en arrière.
game-unranked = { $why ->
    [dev] Partie hors classement : elle a été jouée avec --dev.
    [locked] Partie hors classement : cette variante est verrouillée.
    [ended] Partie hors classement : elle s’est déjà terminée une fois.
   *[attempted] Partie hors classement : seul le premier essai du jour compte.
}
score-unranked = { $why ->
    [locked] Hors classement : cette variante est verrouillée.
    [ended] Hors classement : cette partie s’est déjà terminée une fois.
   *[attempted] Hors classement : seul le premier essai du jour compte.
}
profile-not-added-to = { $why ->
    [daily] La partie du jour n’ajoute rien à votre profil.
    [seeded] Une partie dont vous choisissez la graine n’ajoute rien à votre profil.
    [locked] Une variante verrouillée n’ajoute rien à votre profil.
   *[ended] Cette partie n’ajoute rien à votre profil : elle s’est déjà terminée une fois.
}
profile-full = Votre profil est plein : les données écrites par { $packs } ne sont pas conservées.
score = Score : { $score }
score-and-par = Score : { $score } (objectif { $par })
score-not-ranked = Score : { $score } (hors classement : { $why })
score-and-par-not-ranked = Score : { $score } (objectif { $par }) (hors classement : { $why })
unranked-for-hints = { $count ->
    [one] { $count } indice utilisé
   *[other] { $count } indices utilisés
}
unranked-for-restart = seul le premier essai du jour compte
unranked-for-nothing = aucun point marqué
score-placed = Vous prenez la place n° { $place } du top 10.
par-beaten = Objectif battu de { $by }.
par-met = Objectif tout juste atteint.
par-missed = Objectif manqué de { $by }.
best-beaten = Nouveau record ! L’ancien était de { $best }.
best-stands = Votre record est de { $best }.
best-first = C’est votre meilleur score à ce jour.
over-won = Victoire
over-lost = Partie perdue
over-left = Partie quittée
invitation = À découvrir : { $line } ({ $command })
farewell = Au revoir, { $player }. Merci d’avoir joué à « { $title } ».

## Lobbies, in every front

lobby-achievements = Succès
game-unlisted = Le jeu { $title } ne se joue qu’à l’intérieur d’un autre
lobby-endings = Fins
lobby-saves = Sauvegardes
lobby-tutorial = Tutoriel
lobby-up-next = À suivre : { $title }
achievements-hidden = succès cachés : { $hidden }
endings-found = Fins découvertes : { $found } sur { $total }
endings-left = Encore { $left } à découvrir
button-again = Rejouer
button-back = Retour
button-next = Suite
button-skip = Passer
scores-title = Les 10 meilleurs scores : { $title }
scores-name = Nom
scores-score = Score
scores-date = Date
scores-seed = Graine
scores-packs = Packs
scores-more-packs = ({ $count } de plus)
scores-none = Pas encore de score. La première place n’attend que vous.
scores-seed-chosen = * Graine choisie, et non tirée au sort.
scores-went-back = ~ Partie reprise à une sauvegarde antérieure.
scores-free = { $count ->
    [one] Pas d’autre score : il reste { $count } place à prendre.
   *[other] Pas d’autre score : il reste { $count } places à prendre.
}
setting-music = Musique
setting-effects = Effets
setting-display = Affichage
setting-speed = Vitesse du texte
setting-refused = Valeurs possibles pour « { $setting } » : { $values }.

## The terminal

terminal-name = Comment vous appelez-vous ?
terminal-name-or-last = Comment vous appelez-vous ? (Entrée pour { $name })
terminal-welcome = Bienvenue, { $player } !
terminal-new-game = { $title } : nouvelle partie !
terminal-new-game-of-variant = { $title } : nouvelle partie ! ({ $variant })
terminal-top-ten = Voir le top 10
terminal-continue = Continuer ({ $player }, { $progress })
terminal-unfinished = { $player } a une partie à finir ({ $progress }). Tapez « continuer » pour la reprendre.
terminal-unfinished-other = { $player } a une partie à finir ({ $game }, { $progress }). Tapez « continuer » pour la reprendre.
terminal-arcade = Arcade
terminal-arcade-title = La salle d’arcade
terminal-in-the-hall = Vous êtes déjà à l’accueil de l’aventure.
terminal-load = Charger une partie
terminal-no-saves = Aucune sauvegarde. Pour en créer une, tapez /sauver NOM à tout moment.
terminal-not-saved = Partie non sauvegardée.
terminal-save-damaged = ouverture impossible : { $why }
terminal-delete-number = supprimer NUMÉRO
terminal-delete-and-number = « supprimer » suivi d’un numéro
terminal-choose-variant = Choisissez une variante
terminal-own-variant = votre propre variante
terminal-variant-locked = verrouillée : { $why }
terminal-variant-best = votre record : { $best }
terminal-table = Variante : { $table }
terminal-other-tables = Autres classements : { $tables }. À l’accueil, tapez par exemple « top { $example } ».
terminal-achievements-earned = Succès débloqués : { $earned } sur { $total }.
terminal-rules = Les règles
terminal-rules-title = { $title } : les règles
terminal-tutorial-title = { $title } : tutoriel, page { $page } sur { $pages }
terminal-settings-help = Tapez un réglage et sa valeur, par exemple « musique 50 ».
terminal-setting-value = { $setting } ({ $values }) :
terminal-dead-end-title = Fin de la partie ?
terminal-next-level = Niveau suivant
terminal-next-level-is = Niveau suivant : { $title }
terminal-next-variant = Variante suivante
terminal-next-variant-is = Variante suivante : { $title }
terminal-exit = Sortir
terminal-choose-option = Choisissez une option :
terminal-choose-or-more = Faites votre choix, ou Entrée pour la suite :
terminal-type = Tapez : { $words }
terminal-or-type = Ou tapez : { $words }
terminal-word-or-enter = { $word } (Entrée)
terminal-your-choice = Votre choix :
terminal-yes-or-no = { $question } (o/n)
terminal-more-options = ? suite
terminal-option-closed = { $option } [indisponible]
terminal-moves = Coups : { $moves }
terminal-not-text = Ce texte n’est pas de l’UTF-8 valide. Tapez-le de nouveau.

## The terminal, for a screen reader

spoken-next = Devant vous : { $landmark }.
spoken-stat = { $stat } : { $value }.
spoken-danger = Attention, { $stat } : { $value }.
spoken-picture = Image : { $alt }
spoken-options = Choix possibles : { $options }.
spoken-course = { $stat } : de { $first } à { $last }.

## The terminal's full screen

screen-choose = Flèches et Entrée, clic ou saisie :
screen-choose-narrow = Flèches, Entrée ou saisie :
screen-choose-or-delete = Flèches et Entrée, Suppr pour effacer, ou un numéro :
screen-choose-or-describe = Flèches et Entrée, un numéro ou { $what } :
screen-settings-help = Flèches, souris, ou tapez une valeur :
screen-sure = Vous confirmez ?
screen-delete = [effacer]
screen-rows = { $first }-{ $last } sur { $total }
screen-rows-and-advice = { $first }-{ $last } sur { $total } ; faites défiler
screen-more-down = Suite : PgPr PgSv
screen-more-across = Suite : Début Fin
screen-more-both = PgPr/Sv Début Fin
screen-enter-ok = Entrée OK
screen-enter-back = Entrée Retour
screen-escape-cancel = Échap Annuler
screen-any-key = Appuyez sur une touche.
screen-restart-narrow = RàZ
screen-settings-narrow = Opt.
screen-rules-narrow = ?

## The server

server-wrong-host = Ce serveur ne répond pas à ce nom. La personne qui le gère peut l’ajouter avec --allow-host.
server-wrong-origin = Seule la page du jeu peut faire cette demande.
server-no-cookie = Le jeu a besoin d’un cookie pour retrouver vos sauvegardes. Autorisez-le, puis rechargez la page.
server-too-large = C’est plus que le jeu ne peut lire en une fois.
server-unreadable = Impossible de lire la requête : { $why }.
server-not-found = Il n’y a rien ici.
server-too-fast = Un peu moins vite, s’il vous plaît.
server-busy = Le serveur est très sollicité. Patientez un instant.
server-full = Toutes les places sont prises. Patientez un instant.
server-own-disk-full = Vous n’avez plus de place pour vos sauvegardes. Supprimez-en une ou deux pour continuer.
server-disk-full = Le serveur n’a plus de place pour les sauvegardes. Prévenez la personne qui le gère.
server-stopped = Le jeu s’est arrêté sur ce coup. Tout ce qui précède est sauvegardé : rechargez la page pour continuer.

## An export

export-loading = Chargement…
export-needs-script = Ce jeu a besoin de JavaScript. Si vous voyez un aperçu du fichier, ouvrez-le dans un navigateur.
export-wont-start = Le jeu ne démarre pas. Son fichier est peut-être incomplet, ou ce navigateur trop ancien. Message d’erreur : { $why }
export-hung = Le pack « { $pack } » ne répondait plus : la partie est revenue à son dernier tour.
export-crashed = Le pack « { $pack } » a fait planter le jeu : la partie est revenue à son dernier tour.
export-unsaved = Partie non sauvegardée : ce navigateur ne peut pas la conserver. Exportez-la avant de fermer la page.
export-saves = Vos sauvegardes
export-saves-stay = Elles ne sont conservées que dans ce navigateur. Exportez-les pour les retrouver dans un autre, ou dans un terminal.
export-saves-by-game = Chaque jeu exporte les siennes, depuis ses réglages.
export-back-up = Exporter
export-restore = Restaurer
export-switch-name = Chaque sauvegarde est liée au nom sous lequel on a joué. Choisissez ce nom à l’accueil.
export-licences = Licences
link-open-copy = Ouvrir une copie dans le studio
link-copy-saves = Vous avez déjà joué à une autre version de ce jeu dans ce navigateur. Copier ses sauvegardes ici ?
link-copy = Les copier
link-afresh = Repartir de zéro

## The page

page-unreachable = Le serveur est injoignable pour l’instant.
page-refused = Le serveur a refusé la demande ({ $status }).
page-trying-again = Nouvelle tentative…
page-sorry = Oups
page-no-game = Aucun jeu ne s’appelle « { $game } » ici.
page-no-game-but = Aucun jeu ne s’appelle « { $game } » ici. Vouliez-vous dire « { $near } » ?
page-tagline = Les cours sont annulés. Prenez une fiche au tableau, et à vous de jouer.
page-studio = Écrivez votre propre jeu
page-manual = Manuel
page-form-hall = Une aventure
page-form-board = Un jeu de plateau
page-form-story = Une histoire
page-form-scenes = Une histoire
page-form-quiz = Un quiz
page-all-games = Tous les jeux
page-ok = OK
page-cancel = Annuler
page-close = Fermer
page-continue = Continuer
page-guest = Anonyme
page-name = Comment vous appelez-vous ?
page-change-name = Jouer sous un autre nom
page-name-keeps-games = { $name } retrouvera ses parties ici. Chaque nom a les siennes.
page-other-names = Jouer sous le nom
page-play-as = Jouer sous le nom { $name }
page-player = En jeu : { $name }
page-no-player = En jeu : anonyme
page-new-game = Nouvelle partie
page-exit = Quitter
page-goodbye = Au revoir
page-no-rules = Ce jeu n’a pas de règles écrites.
page-variants = Variantes
page-own-variant = Votre propre variante, comme l’expliquent les règles
page-start = Commencer
page-best = Votre record : { $best }
page-top-ten = Top 10
page-earlier = Voir ce qui précède
page-place = Rang
page-tally = { $earned } sur { $total }
page-tally-earned = Succès débloqués : { $earned } sur { $total }
page-earned = Débloqué
page-not-earned = À débloquer
page-no-saves = Pas encore de sauvegarde. En cours de partie, choisissez « Sauver » dans le menu.
page-unfinished = Partie en cours
page-delete = Supprimer
page-delete-save = Supprimer { $save }
page-load-save = Charger { $save }
page-continue-save = Continuer { $save }
page-game-is-kept = La partie en cours est conservée : vous pourrez y revenir.
page-lesson = { $title } : leçon { $page } sur { $pages }
page-previous = Précédent
page-done = Terminé
page-theme = Thème
page-theme-auto = Auto
page-theme-light = Clair
page-theme-dark = Sombre
page-speed-instant = Instantanée
page-speed-normal = Normale
page-speed-slow = Lente
page-play = Partie
page-unsaved = Partie non sauvegardée : le serveur ne peut pas la conserver. Vos derniers coups risquent d’être perdus.
page-another-tab = Une autre partie a été ouverte dans un autre onglet, et s’affiche maintenant ici. Toute partie inachevée reste dans vos sauvegardes.
page-status = Où vous en êtes
page-held = Votre inventaire
page-in-danger = (en danger)
page-transcript = Historique
page-menu = Menu
page-type = Zone de saisie
page-close-box = Fermer la zone de saisie
page-course = { $stat } : de { $first } à { $last }
page-box = Réponse, coup ou commande
page-box-for-answer = Votre réponse
page-box-for-move = Tapez un coup
page-box-for-option = Un choix, ou /aide
page-send = Envoyer
page-pass = Passer
page-letters = Lettres accentuées
page-board = Plateau
page-moves = Coups
page-time = Temps
page-fit = Ajuster
page-enlarge = Agrandir
page-in-words = Description
page-result = Résultat
page-kept-after-fault = Votre partie est conservée, et pourra reprendre une fois le pack corrigé.
page-not-ranked = (hors classement)

## The teacher's page

class-wrong-key = Cette page est réservée à la personne qui fait cours. Ouvrez-la avec le lien complet affiché par le serveur.
class-title = { $title } : résultats
class-quiz = Quiz
class-join = Pour participer, ouvrez cette adresse ou scannez le code.
class-other-addresses = Si cela ne marche pas, essayez : { $addresses }
class-no-address = Aucun autre appareil ne peut joindre le serveur. Arrêtez-le, puis relancez-le avec --host 0.0.0.0
class-qr = Code QR de l’adresse { $address }
class-project = Projeter le code
class-stop-projecting = Retour aux résultats
class-joined = Ont commencé : { $joined }. Ont terminé : { $finished }.
class-nobody = Personne ne participe pour l’instant.
class-pupils = Élèves
class-questions = Questions, de la plus difficile à la plus facile
class-no-answers = Aucune réponse pour l’instant.
class-all = Tout
class-day = Jour
class-variant = Variante
class-name = Nom
class-attempt = Essai
class-begun = Début
class-right = Bonnes réponses
class-progress = Avancement
class-finished = Terminé
class-question = Question
class-share = Taux de réussite
class-percent = { $percent } %
class-wrong = Erreurs les plus fréquentes
class-times = × { $times }
class-download-marks = Notes en CSV
class-download-answers = Réponses en CSV
class-download-questions = Questions en CSV
