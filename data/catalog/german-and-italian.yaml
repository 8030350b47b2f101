- name: Nena
  country: DE
  language: de
  voice: female
  fame: 4
  genres: [new wave, neue deutsche welle, pop rock]
  moods: [energetic, uplifting]
  sound: breathless Berlin new wave with Cold War nerves
  kin: [Falco, Wir sind Helden, Herbert Grönemeyer, Alphaville, Mecano, Maanam, Propaganda, Peter Schilling]
  tracks: |
    99 Luftballons | 1983 | Nena | 4 | energetic, bittersweet | war, protest
    Irgendwie, irgendwo, irgendwann | 1984 | Feuer und Flamme | 4 | hopeful, anthemic | love | from Dark
    Nur geträumt | 1982 | Nena | 5 | energetic, happy | love
    Leuchtturm | 1983 | Nena | 4 | romantic, uplifting | love, sea
- name: Herbert Grönemeyer
  country: DE
  language: de
  voice: male
  fame: 3
  genres: [pop rock, rock, singer-songwriter]
  moods: [passionate, reflective]
  sound: barked, big-hearted songs of grief and Ruhr pride
  kin: [Nena, Element of Crime, AnnenMayKantereit, Ton Steine Scherben, Wir sind Helden, Falco]
  beyond: [Udo Lindenberg]
  tracks: |
    Mensch | 2002 | Mensch | 3 | bittersweet, hopeful | grief
    Männer | 1984 | 4630 Bochum | 4 | funny, energetic | identity
    Der Weg | 2002 | Mensch | 1 | sad, tender | grief
- name: AnnenMayKantereit
  country: DE
  language: de
  voice: male
  fame: 3
  genres: [indie rock, indie pop, folk rock]
  moods: [raw, bittersweet]
  sound: former buskers fronted by an improbably gravelled young voice
  kin: [Element of Crime, Ton Steine Scherben, Wir sind Helden, Bilderbuch, Herbert Grönemeyer]
  beyond: [Faber, Provinz]
  tracks: |
    Pocahontas | 2016 | Alles Nix Konkretes | 4 | raw, bittersweet | heartbreak
    Oft gefragt | 2015 | Alles Nix Konkretes | 3 | passionate, warm | family, home
    Barfuß am Klavier | 2015 | Alles Nix Konkretes | 1 | sad, sparse | heartbreak
- name: Peter Fox
  country: DE
  language: de
  voice: male
  fame: 3
  genres: [hip hop, dancehall, pop]
  moods: [groovy, confident]
  instruments: [strings, drums]
  sound: Berlin dancehall with film-score strings and a drumline
  kin: [Stromae, Bilderbuch, AnnenMayKantereit, Falco, Wir sind Helden]
  beyond: [Seeed, Jan Delay, Marteria]
  tracks: |
    Haus am See | 2008 | Stadtaffe | 3 | sunny, warm | home, family
    Alles neu | 2008 | Stadtaffe | 4 | confident, energetic | self-belief
    Schwarz zu blau | 2008 | Stadtaffe | 3 | dark, groovy | city, night | explicit
- name: Wir sind Helden
  country: DE
  language: de
  voice: female
  fame: 3
  genres: [indie pop, pop rock, new wave]
  moods: [playful, energetic]
  sound: quick-witted anti-consumer pop with fizzing synths
  kin: [Nena, Tocotronic, AnnenMayKantereit, Element of Crime, Bilderbuch]
  beyond: [Juli, Sportfreunde Stiller]
  tracks: |
    Nur ein Wort | 2005 | Von hier an blind | 4 | playful, happy | love
    Denkmal | 2003 | Die Reklamation | 4 | anthemic, rebellious | love
    Guten Tag | 2002 | Die Reklamation | 5 | rebellious, quirky | protest
- name: Element of Crime
  country: DE
  language: de
  voice: male
  fame: 2
  genres: [indie rock, chanson, folk rock]
  moods: [melancholic, warm]
  instruments: [trumpet]
  sound: rumpled barroom waltzes with dry wit and lonely trumpet
  kin: [Tocotronic, AnnenMayKantereit, Ton Steine Scherben, Herbert Grönemeyer, Paolo Conte, Tindersticks, Wir sind Helden]
  tracks: |
    Delmenhorst | 2005 | Mittelpunkt der Welt | 3 | bittersweet, funny | heartbreak
    Weißes Papier | 1993 | Weißes Papier | 2 | melancholic, reflective | heartbreak
    Am Ende denk ich immer nur an dich | 2009 | Immer da wo du bist bin ich nie | 2 | tender, warm | love
- name: Tocotronic
  country: DE
  language: de
  voice: male
  fame: 2
  genres: [indie rock, alternative rock]
  moods: [reflective, rebellious]
  sound: Hamburg slogans of refusal over fuzzy, stately guitars
  kin: [Element of Crime, Ton Steine Scherben, Wir sind Helden, Bilderbuch, Los Planetas]
  beyond: [Blumfeld, Die Sterne]
  tracks: |
    Let There Be Rock | 1999 | K.O.O.K. | 3 | anthemic, bittersweet | music
    Kapitulation | 2007 | Kapitulation | 4 | uplifting, rebellious | freedom
    Aber hier leben, nein danke | 2005 | Pure Vernunft darf niemals siegen | 4 | rebellious, energetic | protest
- name: Falco
  country: AT
  language: de
  voice: male
  fame: 4
  genres: [new wave, synth-pop, neue deutsche welle]
  moods: [confident, danceable]
  sound: slick Viennese arrogance rapped in German and English
  kin: [Nena, Bilderbuch, Peter Fox, Herbert Grönemeyer, Indochine, Peter Schilling, Yello]
  tracks: |
    Rock Me Amadeus | 1985 | Falco 3 | 4 | confident, danceable | music, history
    Der Kommissar | 1981 | Einzelhaft | 4 | groovy, quirky | crime
    Jeanny | 1985 | Falco 3 | 2 | dark, epic | crime, storytelling
    Out of the Dark | 1998 | Out of the Dark (Into the Light) | 3 | dark, anthemic | death
- name: Bilderbuch
  country: AT
  language: de
  voice: male
  fame: 2
  genres: [art pop, indie rock, funk rock]
  moods: [groovy, playful]
  sound: peacocking Austrian funk with squealing guitar and luxury nonsense
  kin: [Falco, Peter Fox, AnnenMayKantereit, Tocotronic, Babasónicos, Prince]
  beyond: [Wanda]
  tracks: |
    Maschin | 2013 | Schick Schock | 4 | groovy, confident | desire
    Bungalow | 2017 | Magic Life | 3 | playful, groovy | desire
    Spliff | 2014 | Schick Schock | 3 | groovy, sensual
- name: Ton Steine Scherben
  country: DE
  language: de
  voice: male
  fame: 2
  genres: [rock, proto-punk, blues rock]
  moods: [rebellious, raw]
  sound: squatters' rock with Rio Reiser's ragged, tender shout
  kin: [Tocotronic, Die Ärzte, Element of Crime, AnnenMayKantereit, Die Toten Hosen, Herbert Grönemeyer]
  beyond: [Rio Reiser]
  tracks: |
    Keine Macht für Niemand | 1972 | Keine Macht für Niemand | 4 | rebellious, raw | protest
    Halt dich an deiner Liebe fest | 1975 | Wenn die Nacht am tiefsten... | 2 | hopeful, passionate | love, loneliness
    Der Traum ist aus | 1972 | Keine Macht für Niemand | 3 | passionate, bittersweet | freedom, protest
- name: Lucio Battisti
  country: IT
  language: it
  voice: male
  fame: 3
  genres: [italian pop, singer-songwriter, art pop, canzone d'autore]
  moods: [bittersweet, passionate]
  sound: a frayed voice on Italy's most inventive pop melodies
  kin: [Lucio Dalla, Mina, Franco Battiato, Fabrizio De André, Andrea Laszlo De Simone, Calcutta, Adriano Celentano]
  tracks: |
    Il mio canto libero | 1972 | Il mio canto libero | 3 | uplifting, passionate | love, freedom
    Ancora tu | 1976 | Lucio Battisti, la batteria, il contrabbasso, eccetera | 4 | groovy, bittersweet | love
    La canzone del sole | 1971 | | 3 | nostalgic, sunny | growing up
    Emozioni | 1970 | Emozioni | 1 | reflective, tender
- name: Fabrizio De André
  country: IT
  language: it
  voice: male
  fame: 3
  genres: [singer-songwriter, folk, italian pop, canzone d'autore]
  moods: [reflective, melancholic]
  sound: a calm Genoese baritone siding with outcasts and sinners
  kin: [Georges Brassens, Lucio Dalla, Paolo Conte, Franco Battiato, Leonard Cohen, Lucio Battisti]
  beyond: [Francesco De Gregori]
  tracks: |
    Il pescatore | 1970 | | 3 | warm, reflective | storytelling, sea
    La guerra di Piero | 1964 | | 2 | sad, reflective | war, death
    Bocca di rosa | 1967 | Volume I | 4 | playful | storytelling
    Crêuza de mä | 1984 | Crêuza de mä | 2 | hypnotic, warm | sea
- name: Mina
  country: IT
  language: it
  voice: female
  fame: 3
  genres: [italian pop, traditional pop]
  moods: [passionate, lush]
  sound: a three-octave diva, volcanic and playful by turns
  kin: [Lucio Battisti, Adriano Celentano, Dalida, Laura Pausini, Paolo Conte, Elis Regina]
  beyond: [Ornella Vanoni]
  tracks: |
    Se telefonando | 1966 | Studio Uno 66 | 3 | passionate, epic | heartbreak
    Il cielo in una stanza | 1960 | Il cielo in una stanza | 2 | romantic, lush | love
    Città vuota | 1963 | | 2 | lonely, lush | longing, city
    Tintarella di luna | 1959 | Tintarella di luna | 4 | playful, happy | night
- name: Franco Battiato
  country: IT
  language: it
  voice: male
  fame: 3
  genres: [art pop, italian pop, new wave, canzone d'autore]
  moods: [quirky, spiritual]
  sound: mystic philosophy and collage lyrics smuggled into synth pop
  kin: [Lucio Battisti, Lucio Dalla, Fabrizio De André, Andrea Laszlo De Simone, Paolo Conte, Calcutta]
  beyond: [Alice]
  tracks: |
    Centro di gravità permanente | 1981 | La voce del padrone | 4 | quirky, danceable | identity
    La cura | 1996 | L'imboscata | 2 | tender, spiritual | love
    Cuccurucucù | 1981 | La voce del padrone | 4 | nostalgic, energetic | music
- name: Lucio Dalla
  country: IT
  language: it
  voice: male
  fame: 3
  genres: [singer-songwriter, italian pop, canzone d'autore]
  moods: [warm, passionate]
  sound: scatting, humane street stories from a Bolognese jazzman
  kin: [Lucio Battisti, Fabrizio De André, Franco Battiato, Paolo Conte, Calcutta]
  beyond: [Francesco De Gregori, Pino Daniele]
  tracks: |
    Caruso | 1986 | DallAmeriCaruso | 2 | passionate, sad | love, death
    L'anno che verrà | 1979 | Lucio Dalla | 3 | hopeful, bittersweet | friendship
    Anna e Marco | 1979 | Lucio Dalla | 2 | tender, hopeful | storytelling, love
- name: Paolo Conte
  country: IT
  language: it
  voice: male
  fame: 3
  genres: [singer-songwriter, jazz, cabaret, canzone d'autore]
  moods: [nostalgic, playful]
  instruments: [piano]
  sound: a growling lawyer's daydreams of swing, tango and provincial bars
  kin: [Lucio Dalla, Fabrizio De André, Tom Waits, Serge Gainsbourg, Adriano Celentano, Element of Crime]
  beyond: [Vinicio Capossela]
  tracks: |
    Via con me | 1981 | Paris milonga | 3 | playful, romantic | love
    Sparring Partner | 1984 | Paolo Conte | 2 | nocturnal, melancholic
    Gli impermeabili | 1984 | Paolo Conte | 3 | nostalgic, cinematic | rain
- name: Adriano Celentano
  country: IT
  language: it
  voice: male
  fame: 3
  genres: [italian pop, rock and roll]
  moods: [playful, warm]
  sound: loose-limbed rock and roll clowning and gruff ballads
  kin: [Mina, Lucio Battisti, Paolo Conte, Lucio Dalla, Eros Ramazzotti, Jacques Dutronc]
  beyond: [Toto Cutugno]
  tracks: |
    Azzurro | 1968 | | 3 | sunny, nostalgic | summer, longing
    Prisencolinensinainciusol | 1972 | | 4 | groovy, funny
    Il ragazzo della via Gluck | 1966 | | 3 | nostalgic, bittersweet | home, city
- name: Eros Ramazzotti
  country: IT
  language: it
  voice: male
  fame: 3
  genres: [italian pop, pop rock, pop]
  moods: [romantic, passionate]
  sound: a pinched, unmistakable tenor on arena love songs
  kin: [Laura Pausini, Alejandro Sanz, Adriano Celentano, Luis Miguel, Lucio Battisti, Tiziano Ferro]
  beyond: [Zucchero]
  tracks: |
    Più bella cosa | 1996 | Dove c'è musica | 3 | romantic, uplifting | love
    Cose della vita | 1993 | Tutte storie | 3 | passionate, anthemic | longing
    Adesso tu | 1986 | Nuovi eroi | 3 | romantic, nostalgic | love, growing up
- name: Laura Pausini
  country: IT
  language: it
  voice: female
  fame: 3
  genres: [italian pop, pop, latin pop]
  moods: [passionate, romantic]
  sound: clear, full-hearted power ballads in Italian and Spanish
  kin: [Eros Ramazzotti, Alejandro Sanz, Mina, Luis Fonsi, Luis Miguel, Tiziano Ferro]
  beyond: [Giorgia]
  tracks: |
    La solitudine | 1993 | Laura Pausini | 2 | sad, passionate | loneliness, longing
    Strani amori | 1994 | Laura | 2 | bittersweet, passionate | love
    En cambio no | 2008 | Primavera anticipada | 3 | sad, passionate | grief | language es
- name: Måneskin
  country: IT
  language: it
  voice: male
  fame: 4
  genres: [rock, glam rock, hard rock]
  moods: [energetic, rebellious]
  sound: raspy, leather-clad Roman glam with strutting bass riffs
  kin: [Arctic Monkeys, Franz Ferdinand, Greta Van Fleet, Bilderbuch, ONE OK ROCK, Héroes del Silencio, Royal Blood]
  beyond: [The Struts, YUNGBLUD]
  tracks: |
    Beggin' | 2017 | Chosen | 4 | raw, groovy | longing | language en
    ZITTI E BUONI | 2021 | Teatro d'ira - Vol. I | 5 | rebellious, energetic | identity | explicit
    I WANNA BE YOUR SLAVE | 2021 | Teatro d'ira - Vol. I | 4 | sensual, confident | desire | language en; explicit
    Torna a casa | 2018 | Il ballo della vita | 2 | passionate, melancholic | longing
    THE LONELIEST | 2022 | RUSH! | 3 | sad, anthemic | farewell | language en
- name: Calcutta
  country: IT
  language: it
  voice: male
  fame: 2
  genres: [indie pop, italian pop, singer-songwriter]
  moods: [bittersweet, anthemic]
  sound: slouching provincial heartbreak with shout-along choruses
  kin: [Lucio Battisti, Andrea Laszlo De Simone, Lucio Dalla, Franco Battiato, Él Mató a un Policía Motorizado]
  beyond: [I Cani, Giorgio Poi]
  tracks: |
    Paracetamolo | 2018 | Evergreen | 3 | romantic, quirky | love
    Cosa mi manchi a fare | 2015 | Mainstream | 3 | bittersweet, anthemic | heartbreak
    Oroscopo | 2016 | | 4 | danceable, playful | love
- name: Andrea Laszlo De Simone
  country: IT
  language: it
  voice: male
  fame: 2
  genres: [baroque pop, psychedelic pop, singer-songwriter]
  moods: [lush, nostalgic]
  instruments: [strings]
  sound: home-recorded orchestral reveries like lost sixties film themes
  kin: [Lucio Battisti, Franco Battiato, Tim Bernardes, Calcutta, Mina, Feu! Chatterton]
  beyond: [Iosonouncane]
  tracks: |
    Immensità | 2019 | Immensità | 2 | lush, dreamy | space
    Vivo | 2021 | | 2 | nostalgic, hopeful
    Conchiglie | 2019 | Immensità | 2 | tender, epic | sea
- name: Nu Genea
  aliases: [Nu Guinea]
  country: IT
  language: nap
  voice: mixed
  fame: 2
  genres: [disco, jazz-funk, funk]
  moods: [sunny, groovy]
  sound: Neapolitan disco-funk salted with sounds from across the Mediterranean
  kin: [Altın Gün, Marcos Valle, Tony Allen, Lucio Battisti, Ibibio Sound Machine, L'Impératrice]
  beyond: [Pino Daniele]
  tracks: |
    Marechià | 2021 | Bar Mediterraneo | 4 | sunny, danceable | sea | with Célia Kameni
    Tienaté | 2022 | Bar Mediterraneo | 4 | groovy, danceable
    Je Vulesse | 2018 | Nuova Napoli | 4 | groovy, warm
- name: Cro
  country: DE
  language: de
  voice: male
  fame: 3
  genres: [hip hop, german hip hop, pop rap]
  moods: [sunny, playful]
  sound: panda-masked daydreams over breezy samples
  kin: [Die Fantastischen Vier, Apache 207, Sido, Peter Fox, Bilderbuch, AnnenMayKantereit, Mac Miller]
  tracks: |
    Easy | 2011 | Raop | 3 | sunny
    Traum | 2014 | Melodie | 4 | happy | love
    Einmal um die Welt | 2012 | Raop | 4 | happy | travel
- name: Die Fantastischen Vier
  country: DE
  language: de
  voice: male
  fame: 3
  genres: [hip hop, german hip hop, pop rap]
  moods: [playful, groovy]
  sound: good-humoured Stuttgart wordplay over funk loops
  kin: [Cro, Peter Fox, Sido, De La Soul, Beastie Boys, Falco, Die Ärzte]
  tracks: |
    MfG | 1999 | 4:99 | 3 | playful
    Die da!?! | 1992 | 4 gewinnt | 4 | funny | love
    Sie ist weg | 1995 | Lauschgift | 3 | bittersweet | heartbreak
- name: Sido
  country: DE
  language: de
  voice: male
  fame: 3
  genres: [hip hop, german hip hop]
  moods: [confident, reflective]
  sound: Berlin tower-block tales from a reformed provocateur
  kin: [Cro, Apache 207, Peter Fox, Die Fantastischen Vier, Eminem, Orelsan, IAM]
  tracks: |
    Mein Block | 2004 | Maske | 4 | raw | city | explicit
    Bilder im Kopf | 2012 | | 3 | nostalgic | growing up
    Astronaut | 2015 | VI | 3 | reflective | space | with Andreas Bourani
- name: Apache 207
  country: DE
  language: de
  voice: male
  fame: 3
  genres: [hip hop, german hip hop, pop rap]
  moods: [danceable, confident]
  sound: deep crooned street swagger on eighties dance beats
  kin: [Cro, Sido, Peter Fox, Falco, PNL, Die Fantastischen Vier, Bilderbuch]
  tracks: |
    Roller | 2019 | Platte | 4 | confident | | explicit
    Komet | 2023 | | 3 | anthemic | | with Udo Lindenberg
    200 km/h | 2019 | Platte | 4 | danceable | road | explicit
- name: Helene Fischer
  country: DE
  language: de
  voice: female
  fame: 4
  genres: [pop, schlager, dance-pop]
  moods: [euphoric, romantic]
  sound: spotless stadium romance on a disco-fox beat
  kin: [Udo Jürgens, Andrea Berg, Nena, ABBA, Céline Dion, Modern Talking, Laura Pausini]
  tracks: |
    Atemlos durch die Nacht | 2013 | Farbenspiel | 4 | euphoric | night
    Herzbeben | 2017 | Helene Fischer | 4 | danceable | love
    Achterbahn | 2017 | Helene Fischer | 4 | euphoric | love
- name: Udo Jürgens
  country: AT
  language: de
  voice: male
  fame: 3
  genres: [pop, schlager, chanson]
  moods: [warm, nostalgic]
  sound: piano-led singalongs with a sly social eye
  kin: [Helene Fischer, Andrea Berg, Charles Aznavour, Herbert Grönemeyer, Adriano Celentano, Julio Iglesias, Dalida]
  tracks: |
    Griechischer Wein | 1974 | | 3 | nostalgic | home
    Ich war noch niemals in New York | 1982 | | 3 | bittersweet | freedom
    Aber bitte mit Sahne | 1976 | | 4 | funny
- name: Andrea Berg
  country: DE
  language: de
  voice: female
  fame: 3
  genres: [pop, schlager]
  moods: [bittersweet, danceable]
  sound: betrayed-lover laments that fill the dance floor
  kin: [Helene Fischer, Udo Jürgens, Modern Talking, ABBA, Nena, Dalida, Bonnie Tyler]
  tracks: |
    Du hast mich tausendmal belogen | 2001 | Wo liegt das Paradies | 3 | bittersweet | heartbreak
    Die Gefühle haben Schweigepflicht | 1995 | | 3 | bittersweet | longing
- name: Tokio Hotel
  country: DE
  language: en
  voice: male
  fame: 3
  genres: [rock, pop rock, emo pop]
  moods: [passionate, anthemic]
  sound: big-haired teenage melodrama in two languages
  kin: [Thirty Seconds To Mars, My Chemical Romance, HIM, Good Charlotte, Simple Plan, Måneskin, Black Veil Brides]
  tracks: |
    Monsoon | 2007 | Scream | 3 | passionate | longing
    Durch den Monsun | 2005 | Schrei | 3 | passionate | longing | language de
    Automatic | 2009 | Humanoid | 4 | anthemic | heartbreak
- name: Tiziano Ferro
  country: IT
  language: it
  voice: male
  fame: 3
  genres: [pop, italian pop]
  moods: [passionate, melancholic]
  sound: R&B phrasing on soul-baring ballads
  kin: [Laura Pausini, Eros Ramazzotti, Alejandro Sanz, Lucio Battisti, Lucio Dalla, Calcutta, Luis Fonsi]
  tracks: |
    Sere nere | 2003 | 111 | 2 | sad | heartbreak
    Perdono | 2001 | Rosso relativo | 3 | groovy
    Il regalo più grande | 2008 | Alla mia età | 2 | romantic | love
