- name: ROSALÍA
  country: ES
  language: es
  voice: female
  fame: 4
  genres: [art pop, flamenco, latin pop, reggaeton, nuevo flamenco, flamenco pop]
  moods: [passionate, confident]
  sound: flamenco melisma and handclaps spliced with jagged club experiments
  kin: [C. Tangana, Bad Bunny, Sílvia Pérez Cruz, Rauw Alejandro, Arca, Camarón de la Isla, Lole y Manuel]
  beyond: [Nathy Peluso]
  tracks: |
    DESPECHÁ | 2022 | MOTOMAMI + | 5 | sunny, danceable | party, heartbreak
    MALAMENTE | 2018 | El Mal Querer | 3 | hypnotic, confident
    Con Altura | 2019 | | 4 | confident, danceable | money | with J Balvin
    SAOKO | 2022 | MOTOMAMI | 5 | aggressive, confident | identity | explicit
    PIENSO EN TU MIRÁ | 2018 | El Mal Querer | 3 | tense, sensual | love
    LA FAMA | 2021 | MOTOMAMI | 3 | bittersweet, sensual | storytelling | with The Weeknd; genre bachata
    Catalina | 2017 | Los Ángeles | 2 | raw, sad | death | deep
    G3 N15 | 2022 | MOTOMAMI | 1 | tender, sad | family | deep
- name: C. Tangana
  country: ES
  language: es
  voice: male
  fame: 3
  genres: [latin pop, flamenco, hip hop, flamenco pop, rumba flamenca]
  moods: [confident, bittersweet]
  sound: a Madrid rapper's after-dinner tour of rumba, bolero and bachata
  kin: [ROSALÍA, Jorge Drexler, Gipsy Kings, CA7RIEL & Paco Amoroso, Bad Bunny, Alejandro Sanz]
  beyond: [Kiko Veneno]
  tracks: |
    Tú Me Dejaste De Querer | 2020 | El Madrileño | 3 | bittersweet, danceable | heartbreak | with Niño de Elche; with La Húngara
    Demasiadas Mujeres | 2020 | El Madrileño | 4 | dark, epic | desire | explicit
    Ingobernable | 2021 | El Madrileño | 4 | passionate, danceable | love | with Gipsy Kings
- name: Paco de Lucía
  country: ES
  voice: none
  fame: 4
  genres: [flamenco, jazz fusion, nuevo flamenco]
  moods: [passionate, complex]
  instruments: [acoustic guitar]
  sound: lightning runs that opened flamenco guitar to jazz
  kin: [Camarón de la Isla, Enrique Morente, Baden Powell, Gipsy Kings, Lole y Manuel]
  beyond: [Vicente Amigo, Tomatito, Al Di Meola]
  tracks: |
    Entre Dos Aguas | 1973 | Fuente y Caudal | 3 | passionate, warm
    Río Ancho | 1976 | Almoraima | 3 | sunny, passionate
    Almoraima | 1976 | Almoraima | 4 | passionate, complex
    Zyryab | 1990 | Zyryab | 4 | complex, energetic
- name: Camarón de la Isla
  country: ES
  language: es
  voice: male
  fame: 3
  genres: [flamenco, nuevo flamenco]
  moods: [passionate, raw]
  instruments: [acoustic guitar]
  sound: a torn, incandescent cry that remade flamenco singing
  kin: [Paco de Lucía, Enrique Morente, Lole y Manuel, Buika, ROSALÍA, Gipsy Kings]
  beyond: [Diego El Cigala]
  tracks: |
    Como el Agua | 1981 | Como el Agua | 3 | passionate, warm | love
    La Leyenda del Tiempo | 1979 | La Leyenda del Tiempo | 4 | passionate, psychedelic
    Volando Voy | 1979 | La Leyenda del Tiempo | 4 | happy, danceable | freedom
- name: Enrique Morente
  country: ES
  language: es
  voice: male
  fame: 2
  genres: [flamenco, experimental, nuevo flamenco]
  moods: [passionate, dark]
  sound: deep Granada song stretched toward Lorca, Cohen and noise
  kin: [Camarón de la Isla, Lole y Manuel, Sílvia Pérez Cruz, Paco de Lucía, Los Planetas, ROSALÍA]
  beyond: [Estrella Morente]
  tracks: |
    Pequeño Vals Vienés | 1996 | Omega | 2 | melancholic, passionate | love, death
    Omega | 1996 | Omega | 3 | dark, epic | death | with Lagartija Nick
    Estrella | 1977 | Despegando | 3 | hopeful, passionate
- name: Gipsy Kings
  country: FR
  language: es
  voice: male
  fame: 4
  genres: [flamenco, rumba flamenca, latin pop, flamenco pop]
  moods: [passionate, danceable]
  instruments: [acoustic guitar]
  sound: a wall of strummed guitars and hoarse Camargue rumba
  kin: [Paco de Lucía, Camarón de la Isla, C. Tangana, Manu Chao, Rodrigo y Gabriela, Buena Vista Social Club, Lole y Manuel, Buika]
  beyond: [Ketama]
  tracks: |
    Bamboléo | 1987 | Gipsy Kings | 5 | danceable, passionate | freedom
    Volare | 1989 | Mosaïque | 4 | happy, sunny
    Djobi, Djoba | 1987 | Gipsy Kings | 5 | danceable, happy | love
    Un Amor | 1987 | Gipsy Kings | 2 | sad, passionate | heartbreak
    Inspiration | 1987 | Gipsy Kings | 2 | reflective, romantic | | instrumental
- name: Buika
  aliases: [Concha Buika]
  country: ES
  language: es
  voice: female
  fame: 2
  genres: [flamenco, latin jazz, bolero, nuevo flamenco, copla]
  moods: [passionate, raw]
  sound: a smoke-cured voice tearing through copla and jazz
  kin: [Chavela Vargas, Sílvia Pérez Cruz, La Lupe, Mariza, Camarón de la Isla, Omara Portuondo]
  beyond: [Diego El Cigala]
  tracks: |
    No Habrá Nadie en el Mundo | 2008 | Niña de Fuego | 3 | passionate, melancholic | longing
    Mi Niña Lola | 2006 | Mi Niña Lola | 1 | tender, sad | family
    Jodida Pero Contenta | 2006 | Mi Niña Lola | 3 | confident, groovy | heartbreak | explicit
- name: Sílvia Pérez Cruz
  country: ES
  language: es
  voice: female
  fame: 2
  genres: [folk, flamenco, singer-songwriter]
  moods: [tender, passionate]
  sound: a weightless Catalan voice wandering between habanera, fado and jazz
  kin: [Silvana Estrada, Buika, Carminho, Enrique Morente, Natalia Lafourcade, Lole y Manuel]
  beyond: [Rita Payés]
  tracks: |
    Pequeño Vals Vienés | 2014 | granada | 2 | passionate, melancholic | love, death | with Raül Refree
    No Hay Tanto Pan | 2016 | Domus | 2 | sad, passionate | protest
    Mañana | 2017 | Vestida de Nit | 1 | tender, bittersweet | death
- name: Lole y Manuel
  country: ES
  language: es
  voice: female
  fame: 2
  genres: [flamenco, folk, nuevo flamenco]
  moods: [tender, passionate]
  instruments: [acoustic guitar]
  sound: flower-child flamenco with a voice like cold spring water
  kin: [Camarón de la Isla, Enrique Morente, Paco de Lucía, Sílvia Pérez Cruz, ROSALÍA, Buika]
  beyond: [Triana]
  tracks: |
    Tu Mirá | 1976 | Pasaje del Agua | 3 | passionate, epic | love | from Kill Bill: Vol. 2
    Nuevo Día | 1975 | Nuevo Día | 2 | hopeful, passionate | morning
    Todo Es de Color | 1975 | Nuevo Día | 1 | spiritual, tender | nature
- name: Mecano
  country: ES
  language: es
  voice: female
  fame: 3
  genres: [synth-pop, pop, new wave, spanish pop]
  moods: [bittersweet, playful]
  sound: glass-voiced story songs from eighties Madrid
  kin: [Soda Stereo, Los Prisioneros, Julieta Venegas, Nena, Mylène Farmer, La Oreja de Van Gogh]
  beyond: [Alaska y Dinarama]
  tracks: |
    Hijo de la Luna | 1986 | Entre el Cielo y el Suelo | 2 | melancholic, ethereal | storytelling, fantasy
    Me Cuesta Tanto Olvidarte | 1986 | Entre el Cielo y el Suelo | 1 | sad, tender | heartbreak
    Me Colé en una Fiesta | 1982 | Mecano | 4 | playful, danceable | party
    Mujer Contra Mujer | 1988 | Descanso Dominical | 2 | tender, passionate | love
- name: Héroes del Silencio
  country: ES
  language: es
  voice: male
  fame: 3
  genres: [rock en español, hard rock, gothic rock]
  moods: [passionate, epic]
  sound: echoing arpeggios and Bunbury's grandiose, cryptic baritone
  kin: [Caifanes, Soda Stereo, Maná, Noir Désir, Zoé, The Cult]
  beyond: [Bunbury]
  tracks: |
    Entre Dos Tierras | 1990 | Senderos de Traición | 5 | anthemic, passionate
    Maldito Duende | 1990 | Senderos de Traición | 3 | dark, anthemic | night
    La Chispa Adecuada | 1995 | Avalancha | 3 | passionate, melancholic | heartbreak
- name: Joan Manuel Serrat
  country: ES
  language: es
  voice: male
  fame: 3
  genres: [singer-songwriter, folk, pop]
  moods: [nostalgic, warm]
  sound: a trembling Barcelona voice setting poets and everyday lives
  kin: [Silvio Rodríguez, Jorge Drexler, Jacques Brel, Mercedes Sosa, Víctor Jara, Fabrizio De André]
  beyond: [Joaquín Sabina]
  tracks: |
    Mediterráneo | 1971 | Mediterráneo | 3 | nostalgic, lush | sea, home
    Cantares | 1969 | Dedicado a Antonio Machado, Poeta | 3 | reflective, uplifting | road
    Aquellas Pequeñas Cosas | 1971 | Mediterráneo | 1 | nostalgic, tender
- name: Alejandro Sanz
  country: ES
  language: es
  voice: male
  fame: 4
  genres: [latin pop, pop, flamenco, spanish pop, flamenco pop, latin ballad]
  moods: [romantic, passionate]
  sound: hoarse, wordy ballads with a flamenco catch
  kin: [Luis Miguel, Juanes, Eros Ramazzotti, Shakira, Laura Pausini, Maná, Lole y Manuel, Buika]
  beyond: [Pablo Alborán]
  tracks: |
    Corazón Partío | 1997 | Más | 3 | passionate, groovy | heartbreak
    Amiga Mía | 1997 | Más | 2 | romantic, sad | longing, friendship
    No Es Lo Mismo | 2003 | No Es Lo Mismo | 3 | confident, groovy | identity
    Y, ¿Si Fuera Ella? | 1997 | Más | 3 | passionate, epic | love
- name: Los Planetas
  country: ES
  language: es
  voice: male
  fame: 2
  genres: [indie rock, noise pop, psychedelic rock]
  moods: [noisy, bittersweet]
  sound: mumbled Granada spite buried in glorious guitar fuzz
  kin: [Él Mató a un Policía Motorizado, Enrique Morente, Spacemen 3, Tocotronic, Zoé, Gustavo Cerati]
  beyond: [Triángulo de Amor Bizarro]
  tracks: |
    Un Buen Día | 2000 | Unidad de Desplazamiento | 4 | bittersweet, uplifting | heartbreak
    Segundo Premio | 1998 | Una Semana en el Motor de un Autobús | 3 | noisy, angry | heartbreak, revenge
    Qué Puedo Hacer | 1994 | Super 8 | 4 | noisy, energetic | longing
- name: Amália Rodrigues
  country: PT
  language: pt
  voice: female
  fame: 3
  genres: [fado, folk]
  moods: [melancholic, passionate]
  instruments: [acoustic guitar]
  sound: the dark, ornamented cry that defined Lisbon's fado
  kin: [Mariza, Carminho, Ana Moura, Madredeus, Cesária Evora, Édith Piaf]
  beyond: [Carlos do Carmo]
  tracks: |
    Uma Casa Portuguesa | 1953 | | 3 | warm, happy | home
    Barco Negro | 1955 | | 2 | passionate, dark | grief, sea
    Estranha Forma de Vida | 1962 | Busto | 1 | sad, passionate | longing
    Gaivota | 1970 | Com Que Voz | 2 | melancholic, passionate | longing, city
- name: Mariza
  country: PT
  language: pt
  voice: female
  fame: 3
  genres: [fado, folk]
  moods: [passionate, melancholic]
  sound: concert-hall fado with sudden hushes and towering climaxes
  kin: [Amália Rodrigues, Ana Moura, Carminho, Madredeus, Buika, Cesária Evora]
  beyond: [Dulce Pontes]
  tracks: |
    Ó Gente da Minha Terra | 2001 | Fado em Mim | 2 | passionate, sad | home
    Chuva | 2001 | Fado em Mim | 1 | melancholic, tender | rain, longing
    Melhor de Mim | 2015 | Mundo | 2 | hopeful, passionate | perseverance
- name: Ana Moura
  country: PT
  language: pt
  voice: female
  fame: 2
  genres: [fado, folk, pop]
  moods: [melancholic, sensual]
  sound: a dusky contralto loosening fado toward pop and Angola
  kin: [Mariza, Carminho, Amália Rodrigues, Mayra Andrade, Madredeus, Cesária Evora]
  beyond: [Gisela João]
  tracks: |
    Desfado | 2012 | Desfado | 3 | playful, bittersweet
    Andorinhas | 2021 | Casa Guilhermina | 3 | hopeful, groovy | freedom
    Os Búzios | 2007 | Para Além da Saudade | 2 | melancholic, passionate | love
- name: Carminho
  country: PT
  language: pt
  voice: female
  fame: 2
  genres: [fado, folk]
  moods: [passionate, raw]
  sound: fierce, grainy traditional fado framed by silence
  kin: [Ana Moura, Mariza, Amália Rodrigues, Sílvia Pérez Cruz, Madredeus, Marisa Monte]
  beyond: [Camané]
  tracks: |
    O Quarto | 2023 | Portuguesa | 1 | sad, sparse | loneliness | from Poor Things
    Meu Amor Marinheiro | 2009 | Fado | 2 | passionate, melancholic | love, sea
    Escrevi Teu Nome no Vento | 2009 | Fado | 2 | melancholic, raw | longing
- name: Madredeus
  country: PT
  language: pt
  voice: female
  fame: 2
  genres: [folk, fado, chamber folk]
  moods: [ethereal, melancholic]
  sound: Teresa Salgueiro's pure soprano over serene chamber guitars
  kin: [Mariza, Amália Rodrigues, Carminho, José Afonso, Clannad]
  beyond: [Dulce Pontes, Rodrigo Leão]
  tracks: |
    O Pastor | 1990 | Existir | 3 | epic, ethereal
    Haja o Que Houver | 1997 | O Paraíso | 1 | tender, ethereal | love, longing
    Guitarra | 1995 | Ainda | 2 | passionate, melancholic | music | from Lisbon Story
- name: José Afonso
  aliases: [Zeca Afonso]
  country: PT
  language: pt
  voice: male
  fame: 2
  genres: [folk, singer-songwriter]
  moods: [reflective, rebellious]
  sound: quavering folk songs that gave the signal for a revolution
  kin: [Víctor Jara, Chico Buarque, Amália Rodrigues, Joan Manuel Serrat, Madredeus, Fabrizio De André]
  beyond: [José Mário Branco]
  tracks: |
    Grândola, Vila Morena | 1971 | Cantigas do Maio | 2 | anthemic, hopeful | freedom, protest
    Venham Mais Cinco | 1973 | Venham Mais Cinco | 3 | rebellious, warm | protest
    Canção de Embalar | 1968 | Cantares do Andarilho | 1 | tender, calm | children, night
- name: La Oreja de Van Gogh
  country: ES
  language: es
  voice: female
  fame: 4
  genres: [pop, spanish pop, pop rock]
  moods: [bittersweet, nostalgic]
  sound: wordy storybook romances on bright guitar pop
  kin: [Mecano, Jesse & Joy, Julieta Venegas, Alejandro Sanz, RBD, Shakira, Maná]
  tracks: |
    Rosas | 2003 | Lo Que Te Conté Mientras Te Hacías la Dormida | 3 | bittersweet | longing
    La Playa | 2000 | El Viaje de Copperpot | 2 | nostalgic | love, sea
    Puedes Contar Conmigo | 2003 | Lo Que Te Conté Mientras Te Hacías la Dormida | 3 | bittersweet | farewell
