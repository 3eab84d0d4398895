# The pictures, in plain ASCII. `ui.art` takes one style at a time, so each picture is a stack of
# bands with a colour each. `|2-` keeps a band's leading spaces.
# Every band has a `narrow` of at most 39 columns, and those of one picture line up with each other.
# Only the first band has an `alt`, so that a screen reader says one sentence for the whole picture.
# The digits in `cylinder` stand for its chambers.

title:
  - fg: red
    bold: true
    alt: The curtain rises on Russian Roulette, a pantomime of spies.
    text: |2-
                 #####   ##  ##   #####   #####  ####   ####   ##   ##
                 ##  ##  ##  ##  ##      ##       ##   ##  ##  ###  ##
                 #####   ##  ##   ####    ####    ##   ######  ## # ##
                 ## ##   ##  ##      ##      ##   ##   ##  ##  ##  ###
                 ##  ##   ####   #####   #####   ####  ##  ##  ##   ##
    narrow: |2-
             _       __  __ ___  _
            |_) | | (_  (_   |  |_| |\ |
            | \ |_| __) __) _|_ | | | \|
  - fg: yellow
    text: |2-
          (@)-------------------  A PANTOMIME OF SPIES  -------------------(@)
    narrow: |2-
        (@)---  A PANTOMIME OF SPIES  ---(@)
  - fg: yellow
    bold: true
    text: |2-
             #####    ####   ##  ##  ##      ######  ######  ######  ######
             ##  ##  ##  ##  ##  ##  ##      ##        ##      ##    ##
             #####   ##  ##  ##  ##  ##      #####     ##      ##    #####
             ## ##   ##  ##  ##  ##  ##      ##        ##      ##    ##
             ##  ##   ####    ####   ######  ######    ##      ##    ######
    narrow: |2-
           _   _           __ ___ ___  __
          |_) / \ | | |   |_   |   |  |_
          | \ \_/ |_| |__ |__  |   |  |__

rules:
  - fg: yellow
    bold: true
    alt: The rules are posted in the foyer.
    text: |2-
      -=-=-=-=-=-=-=-=-=-=-=-=-=-=-=-=-  THE RULES  -=-=-=-=-=-=-=-=-=-=-=-=-=-=-=-=-
    narrow: |2-
      -=-=-=-=-=-=-  THE RULES  -=-=-=-=-=-=-

cast:
  - fg: yellow
    alt: A spy waits under a bucket, eyed by an assassin in a top hat.
    text: |2-
                    .~~~~~~~~~.
                     \CUSTARD/
                      \_____/
    narrow: |2-
          .~~~~~~~~~.
           \CUSTARD/
            \_____/
  - fg: magenta
    text: |2-
                                                       ___
                       _.-._                          |   |
                     __|___|__                       _|___|_
                       (o o)                          (> <)
    narrow: |2-
                                  ___
             _.-._               |   |
           __|___|__            _|___|_
             (o o)               (> <)
  - fg: cyan
    text: |2-
                      /|\o/|\                       @~~/^\~~@
                      \|_:_|/                        /|   |\
                       _| |_                        /_|___|_\
    narrow: |2-
            /|\o/|\            @~~/^\~~@
            \|_:_|/             /|   |\
             _| |_             /_|___|_\

spy:
  - fg: blue
    alt: A spy in dark glasses gleams from hat to hem.
    text: |2-
                                ______
                               /  \/  \
                           ___/________\___
    narrow: |2-
                 ______
                /  \/  \
            ___/________\___
  - fg: cyan
    text: |2-
                              | (#)-(#)|        *
                              |    >   |     *     not a speck
                              \  \___/ /        *
                            ___\______/___
                           /   \  ><  /   \
                          /  |  \ :: /  |  \
    narrow: |2-
               | (#)-(#)|      *
               |    >   |   *  not a speck
               \  \___/ /      *
             ___\______/___
            /   \  ><  /   \
           /  |  \ :: /  |  \

partners:
  - fg: blue
    alt: Two spies pass a note, and one of them winks.
    text: |2-
                       _.-._                 _.-._
                     __|___|__             __|___|__
    narrow: |2-
            _.-._                 _.-._
          __|___|__             __|___|__
  - fg: cyan
    text: |2-
                       (o o)    "psst!"      (o -)
                      /|\o/|\__           __/|\o/|\
                      \|_:_|   `---[ ]---'   |_:_|/
                       _| |_                 _| |_
    narrow: |2-
            (o o)    "psst!"      (o -)
           /|\o/|\__           __/|\o/|\
           \|_:_|   `---[ ]---'   |_:_|/
            _| |_                 _| |_

dossier:
  - fg: yellow
    alt: A top secret folder says, "Eat after reading. Serves four."
    text: |2-
                     __________
                    /          \__________________________
                   |                                      |
    narrow: |2-
          __________
         /          \____________________
        |                                |
  - fg: red
    bold: true
    text: |2-
                   |         T O P    S E C R E T         |
    narrow: |2-
        |      T O P    S E C R E T      |
  - fg: yellow
    text: |2-
                   |                                      |
                   |          Eat after reading.          |
                   |             Serves four.             |
                   |______________________________________|
    narrow: |2-
        |       Eat after reading.       |
        |          Serves four.          |
        |________________________________|

train:
  - fg: blue
    alt: The night express puffs along, with two eyes at one window.
    text: |2-
              *        .  o  O  ( )  (   )        *            .        *
                     o
    narrow: |2-
        *     .  o  O  ( )  (   )      *
            o
  - fg: red
    text: |2-
                   _||_______.----.   .----------------.   .----------------.
                  (  NIGHT   | [] |   | [] [oo] []  [] |   | []  []  []  [] |
                  /|_EXPRESS_|____|=-=|________________|=-=|________________|
    narrow: |2-
          _||_______.----.   .-------------.
         (  NIGHT   | [] |   | [] [oo] []  |
         /|_EXPRESS_|____|=-=|_____________|
  - fg: yellow
    text: |2-
                 /__(o)(o)--(  O  )     (o)        (o)       (o)        (o)
              ==#===#===#===#===#===#===#===#===#===#===#===#===#===#===#===#==
    narrow: |2-
        /__(o)(o)--(  O  )     (o)     (o)
      ==#===#===#===#===#===#===#===#===#===#

ball:
  - fg: yellow
    alt: Couples waltz under a chandelier, to a very large tuba.
    text: |2-
                                 i   i   |   i   i
                                 \___\___|___/___/
                                   *  *  V  *  *
    narrow: |2-
                 i   i   |   i   i
                 \___\___|___/___/
                   *  *  V  *  *
  - fg: magenta
    text: |2-
                   o   o                                o   \~~~~~/   oom
                  /|\_/|\             \o_o/            /|\___\   /      pah
                   |   A               | A              |  ((_)_/     pah
                  / \ /_\             / /_\            / \  `--'
    narrow: |2-
        o   o              o   \~~~~~/ oom
       /|\_/|\   \o_o/    /|\___\   /    pah
        |   A     | A      |  ((_)_/   pah
       / \ /_\   / /_\    / \  `--'

submarine:
  - fg: blue
    alt: A submarine glides by, stamped "This way up".
    text: |2-
              ~^~~^~~~^~~^~~~^~~^~~ (o=. ~^~~~^~~^~~~^~~^~~~^~~^~~~^~~^~~
    narrow: |2-
      ~^~~^~~~^~~^~~ (o=. ~^~~~^~~^~~~^~~^~~~
  - fg: yellow
    text: |2-
                                     __|__                 o
                           _________|_____|__________        o
                          /   (o)   (o)   (o)        \_|\   o
                          \__________THIS_WAY_UP_____/ |/
    narrow: |2-
                      __|__              o
            _________|_____|__________     o
           /   (o)   (o)   (o)        \_|\
           \__________THIS_WAY_UP_____/ |/
  - fg: green
    text: |2-
                ><>     )                                   (       <><
              _________(___________)_________________________)___________
    narrow: |2-
       ><>   )                     (     <><
      ______(_________)_____________)________

assassin:
  - fg: magenta
    alt: The assassin twirls an enormous moustache, to boos and hisses.
    text: |2-
                                .------.
                                |      |
                             ___|======|___
    narrow: |2-
                .------.
                |      |
             ___|======|___
  - fg: red
    text: |2-
                               | \o  o/ |
                           @~~~~~~~/\~~~~~~~@       "Boo! Hiss!"
                            |\  \ `--' /  /|
                            | \__\____/__/ |
                           /      \  /      \
    narrow: |2-
               | \o  o/ |
           @~~~~~~~/\~~~~~~~@  "Boo! Hiss!"
            |\  \ `--' /  /|
            | \__\____/__/ |
           /      \  /      \

baroness:
  - fg: yellow
    alt: The Baroness glares through a monocle, under hair like a meringue.
    text: |2-
                                   ,
                                 (___)
                               (_______)
                             (___________)
    narrow: |2-
                        ,
                      (___)
                    (_______)
                  (___________)
  - fg: magenta
    text: |2-
                               | -   O-|--.
                              o|   ^   |o |
                                \ <=> /   |
                             .-'ooo-ooo'-.
    narrow: |2-
                    | -   O-|--.
                   o|   ^   |o |
                     \ <=> /   |
                  .-'ooo-ooo'-.

doctor:
  - fg: cyan
    alt: A doctor in goggles grins through a cloud of soap bubbles.
    text: |2-
                         o     O      o    .   O
                            \ \ \|/ / /     o
    narrow: |2-
           o     O      o    .   O
              \ \ \|/ / /     o
  - fg: green
    text: |2-
                            |  \   /  |          O
                            |-(@)-(@)-|        .-----.
                             \ \vvv/ /         | o o |
                           .--`-----'--.       | (_) |
                          /  |  \ /  |  \      |_____|
    narrow: |2-
              |  \   /  |          O
              |-(@)-(@)-|        .-----.
               \ \vvv/ /         | o o |
             .--`-----'--.       | (_) |
            /  |  \ /  |  \      |_____|

cat:
  - fg: magenta
    alt: A cat sits in a big chair, with both paws on the desk.
    text: |2-
                          .-----------------.
                          |   |\_______/|   |
                          |   | <|> <|> |   |
                          | ==(    v    )== |    _
                          |    \  -^-  /    |   ( `
    narrow: |2-
          .-----------------.
          |   |\_______/|   |
          |   | <|> <|> |   |
          | ==(    v    )== |    _
          |    \  -^-  /    |   ( `
  - fg: yellow
    text: |2-
                     _____|____(,,)_(,,)____|____)_____
                    |________ THE CHAIRMAN ____________|   [o_o]
    narrow: |2-
       ___|____(,,)_(,,)____|____)__
      |______ THE CHAIRMAN _________|  [o_o]

revolver:
  - fg: yellow
    alt: A stage revolver on a stand points at the bucket, well above the spy.
    text: |2-
                                                            .~~~~~~~~~.
                \\_______________________,                   \CUSTARD/
                /  |=====|_______________|  -  -  -  -  >     \_____/
               /  _|=====|                                   ----+----
    narrow: |2-
                                  .~~~~~~~~~.
         \\______________,         \CUSTARD/
         /  |=====|______| - - ->   \_____/
        /  _|=====|                ----+----
  - fg: cyan
    text: |2-
              /  / \_(_/                                       _.-._
             /__/    ||                                      __|___|__
                     ||    PROPERTY OF                         (o o)
                     ||    THE THEATRE                        /|\o/|\
                 ____||____                                    _| |_
    narrow: |2-
       /  / \_(_/                    _.-._
      /__/    ||   PROPERTY OF     __|___|__
              ||   THE THEATRE       (o o)
          ____||____                /|\o/|\

cylinder:
  - fg: yellow
    alt: The cylinder swings open.
    text: |2-
                                .-----------.
                              /      (1)      \
                             |  (6)       (2)  |
                             |        +        |
                             |  (5)       (3)  |
                              \      (4)      /
                                '-----------'
    narrow: |2-
                   .-----------.
                 /      (1)      \
                |  (6)       (2)  |
                |        +        |
                |  (5)       (3)  |
                 \      (4)      /
                   '-----------'

spinning:
  - fg: cyan
    alt: The six chambers blur into one.
    text: |2-
                              --->  --->  --->
    narrow: |2-
                           --->  --->  --->
  - fg: yellow
    text: |2-
                                .-----------.
                         /    /     ((?))     \    \
                        |    | ((?))     ((?)) |    |
                        |    |        x        |    |
                        |    | ((?))     ((?)) |    |
                         \    \     ((?))     /    /
                                '-----------'
    narrow: |2-
                             .-----------.
                 /    /    /     ((?))     \
                |    |    | ((?))     ((?)) |
                |    |    |        x        |
                |    |    | ((?))     ((?)) |
                 \    \    \     ((?))     /
                             '-----------'
  - fg: cyan
    text: |2-
                              <---  <---  <---
    narrow: |2-
                           <---  <---  <---

bang:
  - fg: red
    bold: true
    alt: A flag pops out of the barrel, and the bucket tips.
    text: |2-
                          #####    ####   ##   ##   #####  ##
                          ##  ##  ##  ##  ###  ##  ##      ##
                          #####   ######  ## # ##  ## ###  ##
                          ##  ##  ##  ##  ##  ###  ##  ##
                          #####   ##  ##  ##   ##   ####   ##
    narrow: |2-
                  _   _        __
                 |_) |_| |\ | / _ |
                 |_) | | | \| \_| o
  - fg: yellow
    text: |2-

                                                                 _____
                \\_______________________,___________     @     /     \
                /  |=====|_______________|  | BANG! |          /_______\
               /  _|=====|                  |_______|           ) ) ( (
              /  / \_(_/                                 o    (~~~~~~~~~)   o
             /__/    ||                                    .  (~~(o o)~~) .
                     ||                          SPLAT!        )~/ ~ \~(
                 ____||____                              .-~~~(_________)~~~-.
    narrow: |2-

                               @     _____
         \\________,________        /_____\
         /  |=====| | BANG! |        ) ) (
        /  _|=====| |_______|   o (~~~~~~~~~)
       /  / \_(_/                 (~~(o o)~~)
      /__/    ||       SPLAT!   .-~(_______)~

click:
  - fg: green
    bold: true
    alt: The bucket wobbles, and stays put.
    text: |2-
                         #####  ##      ####   #####  ##  ##
                        ##      ##       ##   ##      ## ##
                        ##      ##       ##   ##      ####
                        ##      ##       ##   ##      ## ##
                         #####  ######  ####   #####  ##  ##  ##
    narrow: |2-
                __     ___  __
               /   |    |  /   |_/
               \__ |__ _|_ \__ | \ o
  - fg: yellow
    text: |2-

                                                            .~~~~~~~~~.
                \\_______________________,                   \CUSTARD/
                /  |=====|_______________|  . . .             \_____/
               /  _|=====|                                   ----+----
    narrow: |2-
                                  .~~~~~~~~~.
         \\______________,         \CUSTARD/
         /  |=====|______| . . .    \_____/
        /  _|=====|                ----+----
  - fg: cyan
    text: |2-
              /  / \_(_/                                       _.-._
             /__/    ||                                      __|___|__
                     ||                           "Phew!"    \ (^ ^) /
                     ||                                       \|\o/|/
                 ____||____                                    _| |_
    narrow: |2-
       /  / \_(_/                  __.-^-.__
      /__/    ||         "Phew!"   \ (^ ^) /

getaway:
  - fg: green
    alt: The spy strolls to the exit, spotless.
    text: |2-
                   *          _.-._        *            .------.
                        --  __|___|__            *      | EXIT |
                     ---      (^ ^)  /                  |      |
                        --   /|\o/|-'     SPOTLESS!     |     o|
                 ____________ _/ \_ ____________________|______|____
    narrow: |2-
        *     _.-._       *        .------.
        --  __|___|__          *   | EXIT |
      ---     (^ ^)  /             |      |
        --   /|\o/|-'  SPOTLESS!   |     o|
      _______ _/ \_ _______________|______|__

laundry:
  - fg: yellow
    alt: A once white suit drips on the washing line.
    text: |2-
                 |---v-v--------v---v---------v-v------------------|
                 |  /\_/\       |_ _|         | |                  |
                 | /|~:~|\      |~|~|         |__)    SPLATTED!    |
                 |  |_:_|       |_|_|          .                   |
                 |___._.________.___.__________o___________________|
    narrow: |2-
      |---v-v-----v---v---v-v---------------|
      |  /\_/\    |_ _|   | |               |
      | /|~:~|\   |~|~|   |__)  SPLATTED!   |
      |  |_:_|    |_|_|    .                |
      |___._._____.___.____o________________|

curtain:
  - fg: red
    alt: The cast bows as the curtain falls.
    text: |2-
              vVvVvVvVvVvVvVvVvVvVvVvVvVvVvVvVvVvVvVvVvVvVvVvVvVvVvVvVvVv
              |||||||/                                           \|||||||
              ||||||/                T H E   E N D                \||||||
              |||||/                                               \|||||
              ||||(              \o/      \o/      \o/              )||||
              |||||\              |        |        |              /|||||
    narrow: |2-
      vVvVvVvVvVvVvVvVvVvVvVvVvVvVvVvVvVvVvVv
      ||||||/                         \||||||
      |||||/       T H E   E N D       \|||||
      ||||/                             \||||
      |||(      \o/     \o/     \o/      )|||
      ||||\      |       |       |      /||||
  - fg: yellow
    text: |2-
              ====*======*======*======*=======*======*======*======*====
    narrow: |2-
      ====*======*=======*=======*======*====

bank:
  - fg: yellow
    alt: A coin drops into a piggy bank.
    text: |2-
                                    (o)
    narrow: |2-
                         (o)
  - fg: magenta
    text: |2-
                             /\.---=====---.
                           _/ o             \_@
                          (:      B A N K    |
                           `-.              /
                              |_|`------'|_|
    narrow: |2-
                  /\.---=====---.
                _/ o             \_@
               (:      B A N K    |
                `-.              /
                   |_|`------'|_|
