title: Las doce campanadas
language: es
author: The Shelby authors
intro: Es Nochevieja, se ha ido la luz y el reloj del pueblo se ha parado. Tienes una caja de cerillas.
cover: art/torre.svg
theme: { background: "#141a33", paper: "#fbf3df", ink: "#2a2118", accent: "#a8431f", font: serif }
show_costs: true
score: cerillas * 10 + has.uva

stats:
  - { id: cerillas, name: { one: cerilla, other: cerillas }, start: 4, at_min: a_oscuras }
items:
  - { id: uva, name: { one: uva, other: uvas } }
  - { id: aceitera, name: aceitera }

puzzles:
  - id: candado
    question: "«Cuenta mis patas y entrarás», dice la tapa, y debajo hay pintada una araña. ¿Qué número pones?"
    answers: [8]
    right: El candado se abre con un suspiro.
    wrong: El candado ni se inmuta.

scenes:
  - id: plaza
    image: { file: art/torre.svg, alt: "La torre del reloj, a oscuras, sobre los tejados del pueblo" }
    say: |
      El pueblo entero espera en la plaza, con las uvas en la mano. El reloj marca las doce menos diez desde hace media hora.

      —Sin campanadas no hay año nuevo —dice doña Remedios, la alcaldesa—. Y yo este no lo repito. Sube tú, $name, que tienes rodillas.
    ways:
      - { label: Pedirle unas uvas para el camino, once: true, gives: { uva: 3 }, say: Te las cuenta una por una., goto: portal }
      - { label: Ir derecho a la torre, goto: portal }

  - id: portal
    say: En el portal de la torre huele a paloma y a siglo XVIII. Hay una escalera de caracol y, debajo, el arcón del relojero.
    ways:
      - label: Encender una cerilla y mirar el arcón
        if: not has.aceitera
        cerillas: -1
        show_costs: false
        note: Gasta una cerilla
        plays: candado
        win: { gives: aceitera, goto: escalera }
        lose: { goto: portal }
      - { label: Subir, goto: escalera }

  - id: escalera
    say: Son ciento doce peldaños, y todos saben que falta uno. Lo que nadie recuerda es cuál.
    ways:
      - { label: Alumbrarte, cerillas: -1, say: Era el cuarenta y uno., goto: maquina }
      - label: Subir a tientas
        odds: 60
        win: { say: Lo saltas sin enterarte. }
        lose: { say: Era el cuarenta y uno. Se te abre la caja al caer., cerillas: -2 }
        goto: maquina

  - id: maquina
    image: { file: art/nido.svg, alt: Una cigüeña sentada en su nido sobre la rueda del reloj }
    say:
      - { once: true, say: "La avería tiene plumas. Una cigüeña ha hecho el nido en la rueda mayor, y te mira como si la que estorbara no fuera ella.", else: La cigüeña sigue ahí. }
    ways:
      - { label: Hacerle un camino de uvas hasta el alféizar, spends: { uva: 2 }, say: Se lo piensa. Luego se muda con mucha dignidad., goto: rueda }
      - { label: Espantarla, once: true, cerillas: -1, say: Te apaga la cerilla de un aletazo., goto: maquina }
      - { label: Dejarla en paz y tocar la campana a mano, goto: a_mano }

  - id: rueda
    say: Apartas el nido. La rueda está libre, pero tiene más óxido que hierro.
    ways:
      - { label: Engrasarla, needs: aceitera, goto: en_punto }
      - { label: Rendirte y tocar la campana a mano, goto: a_mano }

  - id: en_punto
    title: Año nuevo
    ending: won
    say: El reloj tose, carraspea y da las doce como si nada. Abajo se atraganta el pueblo entero, feliz.

  - id: a_mano
    title: Las trece campanadas
    ending: won
    say: Te cuelgas de la cuerda y, con la emoción, pierdes la cuenta. Desde entonces, en este pueblo se comen trece uvas.

  - id: a_oscuras
    title: El 32 de diciembre
    ending: lost
    say: Se apaga la última cerilla. Te bajan al amanecer, y doña Remedios decreta que sigue siendo diciembre.
