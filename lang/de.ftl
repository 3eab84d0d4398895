# German. It is model-written; en.ftl explains each part.

## How answers and numbers are written.

decimal-mark = ,
answer-articles = der, die, das, den, dem, des, ein, eine, einen, einem, einer, eines
answer-lead-ins =
    es ist, das ist, es sind, das sind, es war, das war, es waren, ist es, ist das, sind es, es gibt, er ist, sie ist, sie sind,
    ich bin, du bist, es heißt, das heißt, das wäre, es wäre, die antwort ist, die antwort lautet, meine antwort ist, antwort,
    die lösung ist, lösung, das ergebnis ist, ergebnis, das wort, der buchstabe, die zahl, das ergibt, das macht, man erhält,
    ich glaube, ich glaub, ich denke, ich meine, ich schätze, ich vermute, ich tippe auf, ich sage, ich würde sagen, ich würd sagen,
    vielleicht, wahrscheinlich, vermutlich, bestimmt, natürlich, also, na ja, naja, tja, hmm, hm, ähm, äh
answer-joining-words = oder, und
answer-own-letters = ä ae, ö oe, ü ue
answer-minus = minus
answer-months = januar, februar, märz, april, mai, juni, juli, august, september, oktober, november, dezember

## Words to type.

word-yes = j, ja
word-no = n, nein
word-save = speichern, sichern
word-load = laden
word-quit = beenden, aufgeben
word-all = alle, alles
word-help = hilfe
word-rules = regeln
word-settings = optionen, einstellungen
word-undo = rückgängig, rueckgaengig
word-redo = wiederholen
word-restart = neustart
word-hint = tipp, hinweis
word-next = weiter
word-lobby = lobby
word-look = umsehen, schau
word-move = gehen, vorwärts
word-view = ansehen, figur
word-use = benutzen
word-new = neu
word-top = bestenliste
word-endings = enden
word-continue = fortsetzen, weiterspielen
word-arcade = spielhalle
word-variant = variante
word-achievements = erfolge
word-tutorial = einführung, einfuehrung
word-back = zurück, zurueck
word-skip = überspringen, ueberspringen
word-again = nochmal
word-finish = aufhören, aufhoeren, fertig
word-delete = löschen, loeschen
word-music = musik
word-effects = effekte
word-display = anzeige
word-speed = tempo, texttempo
word-auto = auto
word-line = zeilen, zeile
word-full = vollbild, voll
word-spoken = vorlesen
word-instant = sofort
word-normal = normal
word-slow = langsam
word-ten = zehn
word-practice = üben, übung, ueben
word-test = test

## Lists

list-comma = { $rest }, { $last }
list-all = { $rest } und { $last }
list-one = { $rest } oder { $last }
list-range = { $first } bis { $last }
list-more = { $count } weitere

## Questions and dilemmas.

yes = Ja
no = Nein
board-prompt = Dein Zug:
pause = Weiter mit Enter.
dilemma-question = Was tust du?
dilemma-needs = { $way } (nötig: { $things })
dilemma-odds = { $percent } %: { $terms }
dilemma-solved = wenn gelöst: { $terms }
dilemma-else = sonst { $terms }
dilemma-it-works = es klappt
dilemma-gives = du bekommst { $item }
dilemma-spends = Verlust: { $item }
dilemma-kills = du STIRBST
dilemma-may-kill = kann TÖDLICH enden
dilemma-no-way = Da kannst du nichts machen.
dilemma-use-needs = Dafür brauchst du: { $things }.

## A hall's usual words, which its `words` may replace.

hall-player = Spielfigur
hall-prompt = Wähle eine Aktion:
hall-move = Vorwärts gehen
hall-view = Figur ansehen
hall-quit = Spiel beenden
hall-use = Gegenstand benutzen
hall-use-which = Was willst du benutzen?
hall-never-mind = Doch nicht
hall-step = Du gehst einen Schritt weiter …
hall-empty = Nichts passiert.
hall-unit = Schritt
hall-units = Schritte
hall-marker = @
hall-goal = [ZIEL]
hall-distance = Noch { $steps } bis zum Ziel.
hall-landmark = { $label }: noch { $steps }
hall-progress = noch { $steps }
hall-sheet = { $name }, du hast:
hall-position = Du hast { $steps } hinter dir und noch { $left } vor dir. Startwert: { $seed }.
hall-gain = Du bekommst { $amount } (jetzt { $now }).
hall-lose = Du verlierst { $amount } (jetzt { $now }).
hall-receive = Du erhältst: { $item }.
hall-part = Du gibst ab: { $item }.
hall-perk = Neuer Vorteil: { $item }.
hall-status = Neuer Zustand: { $item }.
hall-lasting = { $item } ({ $steps })
hall-wears-off = { $item }: Die Wirkung ist vorbei.
hall-altered = { $change } [{ $items }]
hall-cancelled = Aufgehoben: { $amount } [{ $items }].
hall-award = Neuer Erfolg: { $title }!
hall-forward = Es geht { $steps } vorwärts.
hall-back = Es geht { $steps } zurück.
hall-right = Richtig!
hall-wrong = Leider falsch.
hall-won = Gewonnen!
hall-lost = Verloren
hall-ending = Ende: { $title }
hall-gave-up = Du gibst auf.
hall-killed = Dein Weg endet hier.
hall-ran-out = { $stat }: Du hast nichts mehr übrig.
hall-too-much = { $stat }: Das war zu viel.
hall-score = Punkte: { $score }
hall-summary = Dein Weg, Schritt für Schritt
hall-helped = Am meisten geholfen: { $sources }.
hall-hurt = Am meisten geschadet: { $sources }.
hall-again = Um diese Partie zu wiederholen, starte mit { $flags }

## Scenes

scene = Szene
scenes = Szenen
picture = [{ $alt }]
rules-of-scenes = Lies jede Szene und entscheide, was du tust. Von dir hängt ab, wie die Geschichte ausgeht.
rules-of-a-walk = Geh Schritt für Schritt voran und erreiche das Ziel, bevor dir etwas ausgeht.
dilemma-pause = { $label } (Enter drücken)
scenes-left = Dein Spielstand bleibt erhalten. In der Lobby kannst du jederzeit weiterspielen.
scenes-faulted = Dein Spielstand bleibt erhalten. Die Geschichte kann weitergehen, sobald der Fehler darin behoben ist.

## Quizzes

quiz-intro =
    { $count ->
        [one] Ein Quiz mit einer Frage.
       *[other] Ein Quiz mit { $count } Fragen.
    }
quiz-rules =
    Beantworte die Fragen. Für jede richtige Antwort gibt es einen Punkt.

    Großschreibung und Leerzeichen sind egal, Umlaute und Akzente aber nicht. Du kannst jederzeit aufhören und später weitermachen.
quiz-all = Alle Fragen
quiz-ten = Zehn Fragen
quiz-practice = Üben, was noch nicht sitzt
quiz-test = Test
quiz-unit = Frage
quiz-units = Fragen
quiz-heading = Frage { $number } von { $total }
quiz-again = Noch einmal
quiz-wrong = Leider falsch. Richtig ist: { $answer }
quiz-picture = Das Bild zu dieser Frage
quiz-name-the-picture = Was ist das?
quiz-end = Geschafft
quiz-result = Du hast { $right } von { $total } richtig.
quiz-missed = Das solltest du dir noch einmal ansehen.
quiz-miss =
    { $question }
    Richtig ist: { $answer }
    Deine Antwort: { $given }
quiz-more-missed =
    { $count ->
        [one] Dazu kommt eine weitere Frage.
       *[other] Dazu kommen { $count } weitere Fragen.
    }
quiz-empty = das Quiz „{ $pack }“ hat keine Frage, die sich stellen lässt
quiz-taken = { $name } hat diesen Test schon gemacht, und pro Name gibt es nur einen Versuch.
quiz-no-going-back = Im Test gibt es nur einen Versuch und kein Zurück. Jede Antwort wird sofort gespeichert.
trouble-storing-answers = Deine Antworten lassen sich gerade nicht speichern: { $why }

## Stats and items

stat-of-max = { $value } von { $max }
amount = { $amount } { $stat }
amount-with-unit = { $amount } { $stat }
amount-of-steps = { $count } { $unit }
item-counted = { $item } x{ $count }
step-cost-cancelled = { $stat }: kein Verlust [{ $items }]
seed-secret = geheim
par = Vorgabe { $par }

## Names

name-usual = Gast
name-needed = Gib bitte zuerst deinen Namen ein.
name-has-controls = Ein Name darf keine Steuerzeichen enthalten.
name-has-no-letter = Ein Name braucht mindestens einen Buchstaben.
name-too-long = Der Name ist zu lang: Er muss in { $columns } Spalten passen.

## Answers that won't do

expected = Gib bitte { $inputs } ein.
expected-or-word = Gib bitte { $inputs } ein oder tippe { $words }.
expected-answer = Gib bitte eine Antwort ein.
expected-enter = Drück einfach nur Enter.
expected-move = Gib einen Zug oder „hilfe“ ein.
expected-yes-or-no = Antworte bitte mit j oder n.
range-of-numbers = eine Zahl von { $first } bis { $last }
range-of-letters = einen Buchstaben von { $first } bis { $last }
option-closed = Das kannst du gerade nicht wählen.
answer-refused = Das geht so nicht. Versuch es noch einmal.
line-too-long = Die Zeile ist zu lang (Obergrenze: { $limit }).
near-miss-accents = Fast! Achte auf Umlaute und Akzente und versuch es noch einmal.
near-miss-among-words = Fast! Versuch es noch einmal, nur mit der Antwort.
near-miss-article = Fast! Prüf den Artikel und versuch es noch einmal.
near-miss-typo = Fast! Prüf die Schreibweise und versuch es noch einmal.
near-miss-no-number = Gesucht ist eine Zahl. Versuch es noch einmal.

## Commands

command-undo = Zurück
command-redo = Vor
command-restart = Neustart
command-hint = Tipp
command-next = Nächster Zug
command-finish = Aufhören
command-save = Speichern
command-load = Laden
command-rules = Regeln
command-settings = Optionen
command-lobby = Lobby
command-quit = Beenden
help-save = diese Partie speichern: /speichern NAME
help-load = einen Spielstand laden
help-quit = aufgeben; /beenden alle verlässt auch das übergeordnete Spiel
help-help = diese Liste zeigen
help-rules = so wird gespielt
help-settings = Ton, Anzeige und Texttempo
help-undo = einen Zug zurücknehmen
help-redo = den zurückgenommenen Zug wiederholen
help-restart = von vorn anfangen
help-hint = einen Zug vorschlagen; die Partie wird dann nicht gewertet
help-next = den vorgeschlagenen Zug machen
help-lobby = zurück zur Lobby
help-look = die Lage in Worten; /umsehen WÖRTER für einen Teil des Bretts
help-on-page = /{ $command }: { $meaning }
help-settings-of-page = /optionen: Ton, Design und Texttempo
help-moves = So sehen Züge aus: { $moves }
help-slash = In Menüs und am Brett geht es auch ohne Schrägstrich, außer bei /lobby und /umsehen.
no-command = Den Befehl { $typed } gibt es nicht (/hilfe zeigt alle).
no-command-but = Den Befehl { $typed } gibt es nicht (/hilfe zeigt alle). Meinst du „{ $near }“?
double-the-slash = Beginnt deine Antwort mit einem Schrägstrich, tippe ihn doppelt.
only-for-boards = Den Befehl { $command } gibt es nur in Brettspielen.
no-lobby = Hier gibt es keine Lobby. Mit /beenden verlässt du das Spiel.
look-in-story = Du spielst „{ $title }“, und die Frage lautet:
look-moves = { $count ->
    [one] Du hast einen Zug gemacht.
   *[other] Du hast { $count } Züge gemacht.
}
look-in-vain = Hier heißt nichts „{ $wanted }“. /umsehen ohne Zusatz beschreibt alles.
position-title = Die Stellung

## Boards and challenges

board-undo-withheld = Diesmal gibt es kein Zurück.
board-hints-withheld = Diesmal wird ohne Tipps gespielt.
board-has-no-undo = In diesem Spiel kannst du keine Züge zurücknehmen.
board-has-no-hints = In diesem Spiel gibt es keine Tipps.
board-move-refused = Dieser Zug geht nicht.
board-nothing-to-undo = Es gibt nichts zurückzunehmen.
board-nothing-to-redo = Es gibt nichts zu wiederholen.
board-no-hint-here = An dieser Stelle gibt es keinen Tipp.
board-hint = Tipp: { $input }.
board-playing = Zug: { $input }.
no-gestures = Dieses Spiel spielst du mit der Tastatur.
dead-end = Sackgasse. Den letzten Zug zurücknehmen oder hier aufhören?
challenge = { $title } (/regeln erklärt das Spiel, /beenden bricht es ab)
challenge-again = { $title } (/regeln erklärt das Spiel, /beenden bricht es ab, mit /beenden alle gibst du die ganze Partie auf)
challenge-skipped = „{ $title }“ wird übersprungen: In diesem Zug gab es schon zu viele Brettspiele.

## Questions before something is lost

sure-quit = Diese Partie aufgeben? Wenn du nicht vorher speicherst, ist sie weg.
sure-quit-daily = Diese Partie aufgeben? Die Tageswertung ist dann dahin: Nur der erste Versuch zählt.
sure-restart = Diese Partie aufgeben und eine neue beginnen?
sure-restart-daily = Diese Partie aufgeben und eine neue beginnen? Die Tageswertung ist dann dahin: Nur der erste Versuch zählt.
sure-start-over = { $count ->
    [one] Von vorn anfangen und deinen ersten Zug verwerfen?
   *[other] Von vorn anfangen und deine { $count } Züge verwerfen?
}
sure-start-over-daily = Von vorn anfangen? Die Tageswertung ist dann dahin: Nur der erste Versuch zählt.
sure-hint = Willst du einen Tipp? Diese Partie wird dann nicht gewertet.
sure-hint-daily = Willst du einen Tipp? Die Tageswertung ist dann dahin: Nur der erste Versuch zählt.
sure-hint-in-challenge = Willst du einen Tipp? Bei einer Herausforderung kann dich das die Belohnung kosten.
sure-walk-away = „{ $title }“ abbrechen? Du verzichtest auf alles, was dabei auf dem Spiel steht.
sure-overwrite = „{ $name }“ gibt es schon. Überschreiben?
sure-overwrite-other-game = „{ $name }“ ist ein Spielstand von „{ $title }“ ({ $progress }). Überschreiben?
sure-delete = „{ $name }“ endgültig löschen?
sure-delete-unfinished = Diese angefangene Partie endgültig löschen? ({ $variant }, { $progress })
sure-make-room = Du hast noch { $count } andere angefangene Partien von „{ $title }“. Die älteste löschen ({ $variant }, { $progress })? Bei Nein bleiben alle erhalten.
sure-anothers = Diese Partie gehört { $player }. { $question }

## Saves

progress-moves = { $count ->
    [one] 1 Zug
   *[other] { $count } Züge
}
progress-not-ranked = { $progress }, ohne Wertung
progress-story = mittendrin
progress-scenes = { $scenes } gespielt
save-name = Unter welchem Namen speichern?
save-needs-name = Nicht gespeichert: Der Name fehlt. So geht es: /speichern NAME
save-done = Als „{ $name }“ gespeichert.
save-failed = Nicht gespeichert: { $why }
save-too-late = Nicht gespeichert: Die Partie ist vorbei, oder es wurde inzwischen eine andere geöffnet. Eine unbeendete findest du bei deinen Spielständen.
save-deleted = „{ $name }“ wurde gelöscht.
save-missing = Es gibt keinen Spielstand namens „{ $name }“.
save-unknown = es gibt keinen Spielstand namens „{ $name }“; „shelby saves“ zeigt alle
save-unknown-but = es gibt keinen Spielstand namens „{ $name }“; meinst du „{ $near }“?
save-unknown-of-none = es gibt keinen Spielstand namens „{ $name }“; bisher ist nichts gespeichert
save-replaced = Diese Partie gibt es nicht mehr: Sie ist vorbei oder wurde gelöscht.
save-of-another = Diese Partie gehört { $player }. Wechsle zu diesem Namen, um sie zu spielen.
save-not-offered = Das Spiel oder die Variante zu diesem Spielstand gibt es hier nicht.
save-wont-open = dieser Spielstand lässt sich nicht öffnen: { $why }
save-too-new = dieser Spielstand stammt aus einer neueren Version von „{ $title }“; aktualisiere das Paket, um ihn zu öffnen
save-scene-gone = Die Partie steht bei der Szene „{ $scene }“, die es in „{ $title }“ nicht mehr gibt. Sie bleibt erhalten und lässt sich öffnen, sobald die Szene im Paket unter „renamed“ eingetragen ist.
save-diverged = Das Spiel hat sich seit dem Speichern geändert. Es geht deshalb kurz vor der geänderten Stelle weiter.
playing-as-another = Diese Partie gehört { $player }, also spielst du sie als { $player }.
quit-but-saved = Dein Spielstand ist noch da. Lade ihn, um weiterzuspielen.
left-game-kept = Die verlassene Partie findest du bei deinen Spielständen.
autosaving-again = Diese Partie wird jetzt wieder gespeichert.
unscored-run-kept = Die Partie ist als „{ $name }“ gespeichert. Lade sie, sobald das Paket repariert ist, dann bekommst du deine Punkte.

## Backups

backup-too-large = Die Spielstände sind zusammen größer als { $limit }, das ist zu viel für eine Sicherungskopie. Lösch die längste Partie und versuch es noch einmal.
backup-not-one = „{ $name }“ ist leer oder weder eine Sicherungskopie noch ein Spielstand. Wähle eine Datei, die mit „Exportieren“ erstellt wurde.
backup-unreadable = „{ $name }“ lässt sich nicht lesen: { $why }.
restored =
    { $count ->
        [0] Es wurde kein Spielstand hinzugefügt.
        [one] Ein Spielstand von { $players } wurde importiert.
       *[other] { $count } Spielstände von { $players } wurden importiert.
    }
restored-records = Bestenlisten und Erfolge wurden ergänzt, soweit sie hier fehlten.
restored-known =
    { $count ->
        [one] Eine Partie war schon da oder wurde hier weitergespielt.
       *[other] { $count } Partien waren schon da oder wurden hier weitergespielt.
    }
restored-passed-over =
    { $count ->
        [one] Ein Spielstand wurde ausgelassen, weil es das Spiel oder die Variante hier nicht gibt.
       *[other] { $count } Spielstände wurden ausgelassen, weil es die Spiele oder Varianten hier nicht gibt.
    }
restored-elsewhere = Die Datei enthält auch Spielstände für: { $games }. Öffne das jeweilige Spiel und importiere die Datei dort in den Optionen.
restored-damaged = Eine Datei wurde ausgelassen: { $why }

## Packs

fault = Das Paket „{ $pack }“ hat einen Fehler. Seine letzte Aktion wurde rückgängig gemacht:
fault-unquoted = Das Paket „{ $pack }“ hat einen Fehler. Seine letzte Aktion wurde rückgängig gemacht.
pack-left-out = Das Paket „{ $pack }“ wird nicht geladen:
pack-barred = Das Paket „{ $pack }“ macht immer wieder Fehler und setzt für diese Partie aus.
pack-off = das Paket „{ $pack }“ ist deaktiviert
pack-off-because = das Paket „{ $pack }“ ist deaktiviert: { $why }
game-removed = das Spiel „{ $game }“ gibt es im Paket „{ $pack }“ nicht mehr
game-not-installed = das Spiel „{ $game }“ fehlt, weil das Paket „{ $pack }“ nicht installiert ist; liegt es in einem eigenen Ordner, gib ihn mit --mods-dir an
game-changed-form = „{ $title }“ ist inzwischen eine andere Art von Spiel
packs-changed-since-save = Änderungen seit dem Speichern: { $list }.
game-updated = Das Spiel wurde seit dem letzten Mal aktualisiert.
packs-reloaded = Neu geladen: { $list }.
pack-new-version = das Paket „{ $pack }“ hat jetzt Version { $new } statt { $old }
pack-changed = das Paket „{ $pack }“ wurde geändert
pack-back = das Paket „{ $pack }“ ist wieder da
pack-gone = das Paket „{ $pack }“ ist nicht mehr da
pack-new = das Paket „{ $pack }“ ist dazugekommen
save-holds-gone = Das Spiel kennt { $list } nicht mehr und geht ohne weiter. Im Spielstand bleibt alles erhalten, falls es zurückkommt oder der neue Name unter „renamed“ eingetragen wird.

## Trouble that play goes on through

warning = Achtung: { $why }
trouble-autosaving = Achtung, diese Partie wird nicht automatisch gespeichert: { $why }
trouble-recording = Achtung, die Aufzeichnung wird nicht gespeichert: { $why }
trouble-listing-saves = Achtung, die Spielstände lassen sich nicht anzeigen: { $why }
trouble-reading-profile = Achtung, das Profil lässt sich nicht lesen: { $why }
trouble-writing-profile = Achtung, das Profil lässt sich nicht speichern: { $why }
trouble-keeping-run = Achtung, diese Partie fehlt in deinem Profil: { $why }
trouble-keeping-unscored-run = Achtung, die Partie wurde nicht gespeichert: { $why }
trouble-keeping-score = Achtung, dein Ergebnis ({ $score }) wurde nicht gespeichert: { $why }
trouble-keeping-settings = Achtung, die Einstellungen gelten nur bis zum Beenden: { $why }
trouble-marking-tutorial = Achtung, die Einführung wird noch einmal erscheinen: { $why }

## Beginning and ending

game-heading-of-scenes = { $title }, Startwert { $seed }
game-heading = { $title } ({ $variant }), Startwert { $seed }
variant-locked = „{ $title }“ ist noch gesperrt: { $why }
variant-locked-to-program = „{ $title }“ ist noch gesperrt: { $why } (mit --variant ohne Wertung spielbar)
variant-usual = Normal
variant-unknown = „{ $title }“ hat keine Variante „{ $typed }“ (zur Wahl: { $known })
variant-unknown-but = „{ $title }“ hat keine Variante „{ $typed }“ (zur Wahl: { $known }). Meinst du „{ $near }“?
variant-refused = „{ $typed }“ ist in „{ $title }“ nicht spielbar (feste Varianten: { $known })
variant-refused-because = „{ $typed }“ ist in „{ $title }“ nicht spielbar: { $why } (feste Varianten: { $known })
variant-unlisted = Das steht hier nicht zur Wahl.
variant-not-offered = Von „{ $title }“ gibt es hier nur eine Variante.
variant-faulted = das Paket „{ $pack }“ hat einen Fehler und kann das nicht starten
no-such-page = Diese Seite gibt es in „{ $title }“ nicht.
dev-is-unranked = Mit --dev wirken Änderungen sofort, und die Partie wird nicht gewertet. Mehr dazu unter /hilfe.
dev-run-ended = Diese Partie wurde mit --dev gespielt. Sie wird nicht gewertet und zählt nicht für dein Profil.
run-taken-back = Diese Partie wurde inzwischen weitergespielt. In der Bestenliste wird sie daher als zurückgesetzt markiert.
game-unranked = { $why ->
    [dev] Diese Partie wird nicht gewertet: Sie wurde mit --dev gespielt.
    [locked] Diese Partie wird nicht gewertet: Die Variante ist noch gesperrt.
    [ended] Diese Partie wird nicht gewertet: Sie war schon einmal zu Ende.
   *[attempted] Diese Partie wird nicht gewertet: Nur der erste Versuch des Tages zählt.
}
score-unranked = { $why ->
    [locked] Ohne Wertung: Diese Variante ist noch gesperrt.
    [ended] Ohne Wertung: Diese Partie war schon einmal zu Ende.
   *[attempted] Ohne Wertung: Nur der erste Versuch des Tages zählt.
}
profile-not-added-to = { $why ->
    [daily] Die Partie des Tages zählt nicht für dein Profil.
    [seeded] Partien mit selbst gewähltem Startwert zählen nicht für dein Profil.
    [locked] Gesperrte Varianten zählen nicht für dein Profil.
   *[ended] Diese Partie zählt nicht für dein Profil: Sie war schon einmal zu Ende.
}
profile-full = Dein Profil ist voll. Die Einträge von { $packs } werden deshalb nicht gespeichert.
score = Punkte: { $score }
score-and-par = Punkte: { $score } (Vorgabe { $par })
score-not-ranked = Punkte: { $score } (ohne Wertung: { $why })
score-and-par-not-ranked = Punkte: { $score } (Vorgabe { $par }) (ohne Wertung: { $why })
unranked-for-hints = { $count ->
    [one] 1 Tipp genutzt
   *[other] { $count } Tipps genutzt
}
unranked-for-restart = nur der erste Versuch des Tages zählt
unranked-for-nothing = keine Punkte erzielt
score-placed = Das ist Platz { $place } in der Bestenliste.
par-beaten = Das ist um { $by } besser als die Vorgabe.
par-met = Vorgabe genau erreicht.
par-missed = Vorgabe um { $by } verfehlt.
best-beaten = Neuer Rekord! Der alte lag bei { $best }.
best-stands = Dein Rekord liegt bei { $best }.
best-first = Das ist dein bisher bestes Ergebnis.
over-won = Gewonnen
over-lost = Spiel vorbei
over-left = Spiel verlassen
invitation = Probier auch mal: { $line } ({ $command })
farewell = Bis bald, { $player }! Danke, dass du „{ $title }“ gespielt hast.

## Lobbies, in every front

lobby-achievements = Erfolge
game-unlisted = „{ $title }“ lässt sich nur innerhalb eines anderen Spiels spielen
lobby-endings = Entdeckte Enden
lobby-saves = Spielstände
lobby-tutorial = Einführung
lobby-up-next = Als Nächstes: { $title }
achievements-hidden = { $hidden } verborgen
endings-found = { $found } von { $total } entdeckt
endings-left = Noch { $left } zu entdecken
button-again = Nochmal
button-back = Zurück
button-next = Weiter
button-skip = Überspringen
scores-title = Bestenliste: { $title }
scores-name = Name
scores-score = Punkte
scores-date = Datum
scores-seed = Startwert
scores-packs = Pakete
scores-more-packs = (+{ $count })
scores-none = Noch keine Einträge. Platz 1 wartet auf dich.
scores-seed-chosen = * Der Startwert wurde selbst gewählt.
scores-went-back = ~ Die Partie wurde auf einen früheren Spielstand zurückgesetzt.
scores-free = { $count ->
    [one] Keine weiteren Einträge: 1 Platz ist noch frei.
   *[other] Keine weiteren Einträge: { $count } Plätze sind noch frei.
}
setting-music = Musik
setting-effects = Effekte
setting-display = Anzeige
setting-speed = Texttempo
setting-refused = Mögliche Werte für „{ $setting }“: { $values }.

## The terminal

terminal-name = Wie heißt du?
terminal-name-or-last = Wie heißt du? (Enter für { $name })
terminal-welcome = Willkommen, { $player }!
terminal-new-game = Neue Partie „{ $title }“ starten!
terminal-new-game-of-variant = Neue Partie „{ $title }“ starten! ({ $variant })
terminal-top-ten = Bestenliste ansehen
terminal-continue = Fortsetzen ({ $player }, { $progress })
terminal-unfinished = { $player } hat noch eine Partie offen ({ $progress }). Mit „fortsetzen“ geht es weiter.
terminal-unfinished-other = { $player } hat noch eine Partie offen ({ $game }, { $progress }). Mit „fortsetzen“ geht es weiter.
terminal-arcade = Spielhalle
terminal-arcade-title = Die Spielhalle
terminal-in-the-hall = Du bist schon in der Lobby des Abenteuers.
terminal-load = Spielstand laden
terminal-no-saves = Es gibt noch keine Spielstände. Mit /speichern NAME legst du jederzeit einen an.
terminal-not-saved = Nicht gespeichert.
terminal-save-damaged = lässt sich nicht öffnen: { $why }
terminal-delete-number = löschen NUMMER
terminal-delete-and-number = „löschen“ und eine Nummer
terminal-choose-variant = Wähle eine Variante
terminal-own-variant = eine eigene Variante
terminal-variant-locked = gesperrt: { $why }
terminal-variant-best = dein Rekord: { $best }
terminal-table = Variante: { $table }
terminal-other-tables = Weitere Listen: { $tables }. Tippe dafür in der Lobby z. B. „bestenliste { $example }“.
terminal-achievements-earned = { $earned } von { $total } freigeschaltet.
terminal-rules = Die Regeln
terminal-rules-title = { $title }: die Regeln
terminal-tutorial-title = { $title }: Einführung, Seite { $page } von { $pages }
terminal-settings-help = Gib eine Option und ihren Wert ein, z. B. „musik 50“.
terminal-setting-value = { $setting } ({ $values }):
terminal-dead-end-title = Spiel vorbei?
terminal-next-level = Nächste Stufe
terminal-next-level-is = Nächste Stufe: { $title }
terminal-next-variant = Nächste Variante
terminal-next-variant-is = Nächste Variante: { $title }
terminal-exit = Ende
terminal-choose-option = Bitte wähle aus:
terminal-choose-or-more = Wähle aus oder blättere mit Enter weiter:
terminal-type = Tippe: { $words }
terminal-or-type = Oder tippe: { $words }
terminal-word-or-enter = { $word } (Enter)
terminal-your-choice = Deine Wahl:
terminal-yes-or-no = { $question } (j/n)
terminal-more-options = ? mehr
terminal-option-closed = { $option } [gerade nicht]
terminal-moves = Züge: { $moves }
terminal-not-text = Das war kein gültiger UTF-8-Text. Bitte noch einmal eingeben.

## The terminal, for a screen reader

spoken-next = Als Nächstes: { $landmark }.
spoken-stat = { $stat }: { $value }.
spoken-danger = Vorsicht, { $stat }: { $value }.
spoken-picture = Ein Bild: { $alt }
spoken-options = Zur Wahl: { $options }.
spoken-course = { $stat }: von { $first } auf { $last }.

## The terminal's full screen

screen-choose = Pfeile und Enter, Klick oder Eingabe:
screen-choose-narrow = Pfeile, Enter oder Eingabe:
screen-choose-or-delete = Pfeile und Enter, Entf löscht, oder Nummer tippen:
screen-choose-or-describe = Pfeile und Enter, eine Nummer oder { $what }:
screen-settings-help = Pfeile, Regler ziehen oder Wert tippen:
screen-sure = Bist du sicher?
screen-delete = [löschen]
screen-rows = { $first }-{ $last } von { $total }
screen-rows-and-advice = { $first }-{ $last } von { $total }; scrolle weiter
screen-more-down = Mehr: Bild↑ Bild↓
screen-more-across = Mehr: Pos1 Ende
screen-more-both = Bild↑↓ Pos1 Ende
screen-enter-ok = Enter OK
screen-enter-back = Enter Zurück
screen-escape-cancel = Esc Abbruch
screen-any-key = Drück eine Taste.
screen-restart-narrow = Neu
screen-settings-narrow = Opt.
screen-rules-narrow = ?

## The server

server-wrong-host = Auf diesen Namen hört der Server nicht. Wer ihn betreibt, kann den Namen mit --allow-host hinzufügen.
server-wrong-origin = Das darf nur die Seite des Spiels selbst anfragen.
server-no-cookie = Das Spiel braucht ein Cookie, um deine Spielstände wiederzufinden. Erlaube es und lade die Seite neu.
server-too-large = So viel kann das Spiel nicht auf einmal lesen.
server-unreadable = Die Anfrage lässt sich nicht lesen: { $why }.
server-not-found = Hier ist nichts.
server-too-fast = Etwas langsamer, bitte.
server-busy = Der Server hat gerade viel zu tun. Bitte warte einen Moment.
server-full = Gerade sind alle Plätze besetzt. Bitte warte einen Moment.
server-own-disk-full = Du hast keinen Platz mehr für Spielstände. Lösch ein oder zwei, dann geht es weiter.
server-disk-full = Der Server hat keinen Platz mehr für Spielstände. Sag bitte der Person Bescheid, die ihn betreibt.
server-stopped = Das Spiel ist bei diesem Zug stehen geblieben. Alles davor ist gespeichert: Lade die Seite neu, um weiterzuspielen.

## An export

export-loading = Wird geladen …
export-needs-script = Dieses Spiel braucht JavaScript. Falls du nur eine Vorschau der Datei siehst, öffne sie im Browser.
export-wont-start = Das Spiel kann nicht starten. Vielleicht ist die Datei unvollständig oder der Browser zu alt. Die Meldung: { $why }
export-hung = Das Paket „{ $pack }“ hat nicht mehr reagiert. Die Partie steht deshalb wieder beim letzten Zug.
export-crashed = Das Paket „{ $pack }“ hat das Spiel zum Absturz gebracht. Die Partie steht wieder beim letzten Zug.
export-unsaved = Nicht gespeichert: Dieser Browser kann die Partie nicht ablegen. Exportiere sie, bevor du die Seite schließt.
export-saves = Deine Spielstände
export-saves-stay = Sie liegen nur in diesem Browser. Exportiere sie, um sie in einen anderen oder ins Terminal mitzunehmen.
export-saves-by-game = Du exportierst sie für jedes Spiel einzeln, in dessen Optionen.
export-back-up = Exportieren
export-restore = Importieren
export-switch-name = Ein Spielstand gehört zu dem Namen, unter dem gespielt wurde. Wähle diesen Namen in der Lobby.
export-licences = Lizenzen
link-open-copy = Eine Kopie im Studio öffnen
link-copy-saves = Du hast in diesem Browser schon eine andere Version dieses Spiels gespielt. Sollen ihre Spielstände übernommen werden?
link-copy = Übernehmen
link-afresh = Neu anfangen

## The page

page-unreachable = Der Server ist gerade nicht erreichbar.
page-refused = Der Server hat das abgelehnt ({ $status }).
page-trying-again = Neuer Versuch …
page-sorry = Hoppla
page-no-game = Ein Spiel namens „{ $game }“ gibt es hier nicht.
page-no-game-but = Ein Spiel namens „{ $game }“ gibt es hier nicht. Meintest du „{ $near }“?
page-tagline = Die Vorlesung fällt aus. Nimm dir eine Karte vom Schwarzen Brett und spiel los.
page-studio = Schreib dein eigenes Spiel
page-manual = Handbuch
page-form-hall = Ein Abenteuer
page-form-board = Ein Brettspiel
page-form-story = Eine Geschichte
page-form-scenes = Eine Geschichte
page-form-quiz = Ein Quiz
page-all-games = Alle Spiele
page-ok = OK
page-cancel = Abbrechen
page-close = Schließen
page-continue = Fortsetzen
page-guest = Gast
page-name = Wie heißt du?
page-change-name = Namen wechseln
page-name-keeps-games = Die Partien von { $name } bleiben für später hier. Jeder Name hat seine eigenen.
page-other-names = Spielen als
page-play-as = Als { $name } spielen
page-player = Es spielt: { $name }
page-no-player = Es spielt: Gast
page-new-game = Neues Spiel
page-exit = Beenden
page-goodbye = Bis bald
page-no-rules = Zu diesem Spiel gibt es keine Anleitung.
page-variants = Varianten
page-own-variant = Eine eigene, wie in den Regeln beschrieben
page-start = Starten
page-best = Dein Rekord: { $best }
page-top-ten = Bestenliste
page-earlier = Was bisher geschah
page-place = Platz
page-tally = { $earned } von { $total }
page-tally-earned = { $earned } von { $total } freigeschaltet
page-earned = Freigeschaltet
page-not-earned = Noch nicht freigeschaltet
page-no-saves = Noch ist nichts gespeichert. „Speichern“ findest du während einer Partie im Menü.
page-unfinished = Angefangene Partie
page-delete = Löschen
page-delete-save = { $save } löschen
page-load-save = { $save } laden
page-continue-save = { $save } fortsetzen
page-game-is-kept = Die laufende Partie bleibt für später erhalten.
page-lesson = { $title }: Lektion { $page } von { $pages }
page-previous = Zurück
page-done = Fertig
page-theme = Design
page-theme-auto = Auto
page-theme-light = Hell
page-theme-dark = Dunkel
page-speed-instant = Sofort
page-speed-normal = Normal
page-speed-slow = Langsam
page-play = Spiel
page-unsaved = Nicht gespeichert: Der Server kann diese Partie nicht ablegen. Deine letzten Züge gehen vielleicht verloren.
page-another-tab = In einem anderen Tab wurde eine andere Partie geöffnet, die du jetzt auch hier siehst. Angefangene Partien findest du bei deinen Spielständen.
page-status = Deine Lage
page-held = Dein Inventar
page-in-danger = (in Gefahr)
page-transcript = Verlauf
page-menu = Menü
page-type = Eingabefeld
page-close-box = Eingabefeld schließen
page-course = { $stat }: von { $first } auf { $last }
page-box = Antwort, Zug oder Befehl
page-box-for-answer = Deine Antwort
page-box-for-move = Zug eingeben
page-box-for-option = Deine Wahl oder /hilfe
page-send = Senden
page-pass = Weiß nicht
page-letters = Umlaute und Akzente
page-board = Spielbrett
page-moves = Züge
page-time = Zeit
page-fit = Einpassen
page-enlarge = Vergrößern
page-in-words = In Worten
page-result = Ergebnis
page-kept-after-fault = Deine Partie bleibt erhalten und kann weitergehen, sobald das Paket repariert ist.
page-not-ranked = (ohne Wertung)

## The teacher's page

class-wrong-key = Diese Seite ist für die Lehrkraft. Öffnen Sie sie über den vollständigen Link, den der Server ausgegeben hat.
class-title = { $title }: Ergebnisse
class-quiz = Quiz
class-join = Zum Mitmachen diese Adresse öffnen oder den Code scannen.
class-other-addresses = Falls das nicht klappt: { $addresses }
class-no-address = Kein anderes Gerät kann den Server erreichen. Beenden Sie ihn und starten Sie ihn neu mit --host 0.0.0.0
class-qr = QR-Code für { $address }
class-project = Code groß anzeigen
class-stop-projecting = Zurück zu den Ergebnissen
class-joined = Dabei: { $joined }. Fertig: { $finished }.
class-nobody = Noch ist niemand dabei.
class-pupils = Teilnehmende
class-questions = Fragen, die schwierigsten zuerst
class-no-answers = Noch liegen keine Antworten vor.
class-all = Alle
class-day = Tag
class-variant = Variante
class-name = Name
class-attempt = Versuch
class-begun = Begonnen
class-right = Richtig
class-progress = Beantwortet
class-finished = Fertig
class-question = Frage
class-share = Anteil richtig
class-percent = { $percent } %
class-wrong = Häufigste falsche Antworten
class-times = × { $times }
class-download-marks = Ergebnisse als CSV
class-download-answers = Antworten als CSV
class-download-questions = Fragen als CSV
