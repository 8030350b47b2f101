- name: Buena Vista Social Club
  country: CU
  language: es
  voice: mixed
  fame: 4
  genres: [son cubano, latin, bolero]
  moods: [warm, nostalgic]
  instruments: [acoustic guitar, trumpet]
  sound: Havana veterans playing old son in one glowing room
  kin: [Compay Segundo, Ibrahim Ferrer, Omara Portuondo, Beny Moré, Orchestra Baobab, Cesária Evora]
  beyond: [Eliades Ochoa]
  tracks: |
    Chan Chan | 1997 | Buena Vista Social Club | 2 | warm, hypnotic | travel
    El Cuarto de Tula | 1997 | Buena Vista Social Club | 4 | danceable, playful | storytelling
    Dos Gardenias | 1997 | Buena Vista Social Club | 2 | romantic, nostalgic | love
    Candela | 1997 | Buena Vista Social Club | 4 | danceable, passionate
    Pueblo Nuevo | 1997 | Buena Vista Social Club | 2 | warm, mellow | | instrumental; deep
- name: Ibrahim Ferrer
  country: CU
  language: es
  voice: male
  fame: 3
  genres: [son cubano, bolero, latin]
  moods: [romantic, tender]
  sound: a frail, sweet tenor caressing boleros late in life
  kin: [Buena Vista Social Club, Omara Portuondo, Compay Segundo, Beny Moré, Los Panchos, Orchestra Baobab, Cesária Evora]
  tracks: |
    Silencio | 1999 | Buena Vista Social Club Presents Ibrahim Ferrer | 1 | sad, tender | heartbreak | with Omara Portuondo
    Marieta | 1999 | Buena Vista Social Club Presents Ibrahim Ferrer | 4 | playful, danceable
    Bruca Maniguá | 1999 | Buena Vista Social Club Presents Ibrahim Ferrer | 2 | warm, passionate | freedom
- name: Compay Segundo
  country: CU
  language: es
  voice: male
  fame: 3
  genres: [son cubano, bolero, latin, trova]
  moods: [warm, playful]
  instruments: [acoustic guitar, clarinet]
  sound: a cigar-deep second voice and a chiming seven-string guitar
  kin: [Buena Vista Social Club, Ibrahim Ferrer, Omara Portuondo, Beny Moré, Los Panchos, Orchestra Baobab]
  beyond: [Eliades Ochoa]
  tracks: |
    Guantanamera | | | 3 | warm, sunny | home
    Macusa | | | 2 | nostalgic, warm | heartbreak
    Sarandonga | | | 4 | playful, danceable | party
- name: Omara Portuondo
  country: CU
  language: es
  voice: female
  fame: 2
  genres: [bolero, son cubano, latin]
  moods: [romantic, nostalgic]
  sound: velvet Havana torch songs phrased like jazz
  kin: [Ibrahim Ferrer, Buena Vista Social Club, Cesária Evora, Compay Segundo, Chavela Vargas, Buika, Natalia Lafourcade]
  tracks: |
    Veinte Años | 2000 | Buena Vista Social Club Presents Omara Portuondo | 2 | melancholic, nostalgic | heartbreak
    La Sitiera | 2000 | Buena Vista Social Club Presents Omara Portuondo | 2 | lush, nostalgic | longing
    ¿Dónde Estabas Tú? | 2000 | Buena Vista Social Club Presents Omara Portuondo | 4 | playful, danceable
- name: Beny Moré
  aliases: [Benny Moré]
  country: CU
  language: es
  voice: male
  fame: 3
  genres: [son cubano, mambo, bolero]
  moods: [warm, danceable]
  instruments: [brass]
  sound: a fluid golden tenor steering a roaring Cuban big band
  kin: [Celia Cruz, Ibrahim Ferrer, Tito Puente, Buena Vista Social Club, Compay Segundo, La Lupe]
  beyond: [Pérez Prado]
  tracks: |
    Bonito y Sabroso | 1951 | | 4 | danceable, sunny | dancing
    Cómo Fue | 1953 | | 2 | romantic, nostalgic | love
    Qué Bueno Baila Usted | | | 4 | danceable, happy | dancing
- name: Celia Cruz
  country: CU
  language: es
  voice: female
  fame: 4
  genres: [salsa, son cubano, latin, mambo]
  moods: [happy, danceable]
  sound: a brass-section contralto and joyous shouts of azúcar
  kin: [Tito Puente, La Lupe, Willie Colón, Héctor Lavoe, Beny Moré, Gloria Estefan, Joe Arroyo]
  tracks: |
    La Vida Es un Carnaval | 1998 | Mi Vida Es Cantar | 4 | uplifting, danceable | perseverance
    La Negra Tiene Tumbao | 2001 | La Negra Tiene Tumbao | 4 | confident, danceable | self-belief
    Quimbara | 1974 | Celia & Johnny | 5 | energetic, danceable | dancing | with Johnny Pacheco
    Ríe y Llora | 2003 | Regalo del Alma | 3 | uplifting, warm | perseverance
    Bemba Colorá | 1966 | Son con Guaguancó | 4 | passionate, danceable
- name: Tito Puente
  country: US
  language: es
  voice: male
  fame: 4
  genres: [mambo, latin jazz, salsa, afro-cuban jazz, cha-cha-chá]
  moods: [energetic, danceable]
  instruments: [percussion, brass]
  sound: cracking timbales in front of a blazing Palladium big band
  kin: [Ray Barretto, Celia Cruz, Eddie Palmieri, Beny Moré, La Lupe, Willie Colón]
  beyond: [Machito]
  tracks: |
    Oye Cómo Va | 1962 | El Rey Bravo | 3 | groovy, danceable | dancing
    Ran Kan Kan | 1949 | | 5 | energetic, danceable | music
    Mambo Gozón | 1958 | Dance Mania | 5 | energetic, happy | dancing
    El Cayuco | 1958 | Dance Mania | 3 | groovy, danceable
- name: Héctor Lavoe
  country: PR
  language: es
  voice: male
  fame: 4
  genres: [salsa, latin, bolero]
  moods: [passionate, danceable]
  sound: a bright, streetwise tenor improvising through tragedy
  kin: [Willie Colón, Rubén Blades, Marc Anthony, Ray Barretto, Celia Cruz, Eddie Palmieri, Joe Arroyo]
  tracks: |
    El Cantante | 1978 | Comedia | 3 | bittersweet, epic | music, identity
    Periódico de Ayer | 1976 | De Ti Depende | 4 | bittersweet, danceable | heartbreak
    Mi Gente | 1975 | La Voz | 4 | uplifting, danceable | identity
    Juanito Alimaña | 1983 | Vigilante | 4 | groovy, tense | crime, storytelling
    El Todopoderoso | 1975 | La Voz | 4 | passionate, danceable | faith
- name: Willie Colón
  country: US
  language: es
  voice: male
  fame: 3
  genres: [salsa, latin]
  moods: [danceable, passionate]
  instruments: [brass]
  sound: snarling Bronx trombones and cinematic barrio arrangements
  kin: [Héctor Lavoe, Rubén Blades, Eddie Palmieri, Ray Barretto, Celia Cruz, Grupo Niche, Joe Arroyo]
  tracks: |
    Idilio | 1993 | Hecho en Puerto Rico | 3 | romantic, danceable | love
    El Gran Varón | 1989 | Top Secrets | 3 | bittersweet, danceable | family, storytelling
    Che Che Colé | 1969 | Cosa Nuestra | 4 | playful, danceable | dancing | with Héctor Lavoe
    Aires de Navidad | 1970 | Asalto Navideño | 4 | happy, danceable | christmas | with Héctor Lavoe
- name: Rubén Blades
  country: PA
  language: es
  voice: male
  fame: 3
  genres: [salsa, latin, latin jazz]
  moods: [reflective, danceable]
  sound: short stories of the Latin American city set to salsa
  kin: [Willie Colón, Héctor Lavoe, Juan Luis Guerra, Ray Barretto, Eddie Palmieri, Calle 13, Los Van Van]
  tracks: |
    Pedro Navaja | 1978 | Siembra | 3 | groovy, cinematic | crime, storytelling | with Willie Colón
    Decisiones | 1984 | Buscando América | 4 | playful, danceable | storytelling
    Plástico | 1978 | Siembra | 4 | groovy, rebellious | protest, money | with Willie Colón
- name: Eddie Palmieri
  country: US
  language: es
  voice: male
  fame: 2
  genres: [salsa, latin jazz, afro-cuban jazz]
  moods: [energetic, complex]
  instruments: [piano, brass]
  sound: dissonant, forearm-heavy piano driving a wall of trombones
  kin: [Ray Barretto, Tito Puente, Willie Colón, Héctor Lavoe, Los Van Van, Rubén Blades]
  beyond: [Cal Tjader]
  tracks: |
    Vámonos Pa'l Monte | 1971 | Vámonos Pa'l Monte | 4 | energetic, groovy
    Azúcar | 1965 | Azúcar Pa' Ti | 5 | danceable, energetic
    Café | 1964 | Echando Pa'lante | 2 | groovy, mellow
- name: Ray Barretto
  country: US
  language: es
  voice: male
  fame: 2
  genres: [salsa, latin jazz, boogaloo, afro-cuban jazz, latin soul]
  moods: [groovy, energetic]
  instruments: [percussion]
  sound: hard-handed congas bridging boogaloo, jazz and heavy salsa
  kin: [Eddie Palmieri, Tito Puente, Willie Colón, Héctor Lavoe, Rubén Blades]
  beyond: [Joe Bataan, Mongo Santamaría]
  tracks: |
    Indestructible | 1973 | Indestructible | 5 | triumphant, danceable | perseverance
    Acid | 1968 | Acid | 3 | hypnotic, groovy | | instrumental
    El Watusi | 1962 | Charanga Moderna | 3 | playful, groovy
- name: Joe Arroyo
  country: CO
  language: es
  voice: male
  fame: 3
  genres: [salsa, cumbia, latin]
  moods: [danceable, passionate]
  sound: a whinnying cry over pan-Caribbean carnival salsa
  kin: [Grupo Niche, Héctor Lavoe, Carlos Vives, Celia Cruz, Willie Colón, Totó La Momposina]
  beyond: [Fruko y Sus Tesos]
  tracks: |
    Rebelión | 1986 | Musa Original | 4 | danceable, rebellious | history, freedom
    En Barranquilla Me Quedo | 1988 | Fuego en Mi Mente | 4 | happy, danceable | home, city
    Tal Para Cual | | | 3 | romantic, danceable | love
- name: Grupo Niche
  country: CO
  language: es
  voice: male
  fame: 3
  genres: [salsa, latin, salsa romántica]
  moods: [danceable, romantic]
  instruments: [brass]
  sound: fast, gleaming Cali salsa with hometown pride
  kin: [Joe Arroyo, Marc Anthony, Willie Colón, Héctor Lavoe, Rubén Blades, Los Van Van]
  beyond: [El Gran Combo de Puerto Rico]
  tracks: |
    Cali Pachanguero | 1984 | No Hay Quinto Malo | 5 | euphoric, danceable | city, home
    Gotas de Lluvia | 1995 | Huellas del Pasado | 4 | bittersweet, danceable | heartbreak
    Una Aventura | 1990 | Cielo de Tambores | 3 | romantic, danceable | love
- name: Marc Anthony
  country: US
  language: es
  voice: male
  fame: 4
  genres: [salsa, latin pop, latin, salsa romántica]
  moods: [passionate, danceable]
  sound: a wiry, sky-high tenor wringing drama from romantic salsa
  kin: [Héctor Lavoe, Grupo Niche, Ricky Martin, Romeo Santos, Juan Luis Guerra, Celia Cruz, Luis Fonsi, La Lupe, Los Van Van]
  tracks: |
    Vivir Mi Vida | 2013 | 3.0 | 4 | uplifting, danceable | perseverance
    Valió la Pena | 2004 | Valió la Pena | 4 | romantic, danceable | love
    Flor Pálida | 2013 | 3.0 | 3 | romantic, warm | love
    Y Hubo Alguien | 1997 | Contra la Corriente | 4 | passionate, danceable | heartbreak
    I Need to Know | 1999 | Marc Anthony | 4 | danceable, sensual | desire | language en
- name: La Lupe
  country: CU
  language: es
  voice: female
  fame: 2
  genres: [bolero, salsa, boogaloo, latin soul]
  moods: [passionate, raw]
  sound: boleros torn apart with gasps, cackles and fury
  kin: [Celia Cruz, Tito Puente, Chavela Vargas, Buika, Mon Laferte, Ray Barretto, Omara Portuondo]
  tracks: |
    Puro Teatro | 1969 | | 2 | passionate, bittersweet | heartbreak | from Women on the Verge of a Nervous Breakdown
    Qué Te Pedí | 1965 | | 2 | passionate, sad | heartbreak | with Tito Puente
    Fever | 1968 | Queen of Latin Soul | 4 | raw, groovy | desire | language en
- name: Los Van Van
  country: CU
  language: es
  voice: male
  fame: 2
  genres: [salsa, son cubano, timba]
  moods: [danceable, groovy]
  sound: violins, trombones and funk drums chronicling Havana street life
  kin: [Eddie Palmieri, Rubén Blades, Grupo Niche, Beny Moré, Buena Vista Social Club, Ray Barretto]
  beyond: [Irakere]
  tracks: |
    Sandunguera | | | 4 | danceable, groovy | dancing
    Muévete | | | 5 | energetic, danceable | dancing
    Chirrín Chirrán | 1974 | | 4 | groovy, playful
- name: Juan Luis Guerra
  aliases: [Juan Luis Guerra 4.40]
  country: DO
  language: es
  voice: male
  fame: 4
  genres: [merengue, bachata, latin pop]
  moods: [romantic, happy]
  sound: poetic merengue and bachata with jazz-school harmonies
  kin: [Rubén Blades, Carlos Vives, Romeo Santos, Marc Anthony, Prince Royce, Juanes, Antony Santos]
  tracks: |
    Burbujas de Amor | 1990 | Bachata Rosa | 2 | romantic, sensual | desire
    La Bilirrubina | 1990 | Bachata Rosa | 5 | happy, danceable | love
    Bachata Rosa | 1990 | Bachata Rosa | 2 | romantic, tender | love
    Ojalá Que Llueva Café | 1989 | Ojalá Que Llueva Café | 3 | hopeful, warm | rain, nature
    El Niágara en Bicicleta | 1998 | Ni Es Lo Mismo Ni Es Igual | 4 | funny, danceable | protest, storytelling
- name: Aventura
  country: US
  language: es
  voice: male
  fame: 4
  genres: [bachata, latin, r&b]
  moods: [romantic, bittersweet]
  sound: Bronx soap operas sung in falsetto over needling bachata guitar
  kin: [Romeo Santos, Prince Royce, Antony Santos, Juan Luis Guerra, Don Omar, Ozuna]
  beyond: [Monchy & Alexandra]
  tracks: |
    Obsesión | 2002 | We Broke the Rules | 3 | romantic, bittersweet | longing
    Dile al Amor | 2009 | The Last | 3 | bittersweet, danceable | heartbreak
    Un Beso | 2005 | God's Project | 3 | romantic, sensual | love
    El Perdedor | 2006 | K.O.B. Live | 3 | sad, passionate | heartbreak
- name: Romeo Santos
  country: US
  language: es
  voice: male
  fame: 4
  genres: [bachata, latin pop, latin]
  moods: [sensual, romantic]
  sound: feathery, seductive bachata with a showman's spoken asides
  kin: [Aventura, Prince Royce, Antony Santos, Juan Luis Guerra, Marc Anthony, Enrique Iglesias, Ozuna]
  tracks: |
    Propuesta Indecente | 2013 | Fórmula, Vol. 2 | 3 | sensual, danceable | desire
    Eres Mía | 2014 | Fórmula, Vol. 2 | 3 | confident, sensual | desire
    Imitadora | 2017 | Golden | 3 | bittersweet, sensual | heartbreak
    Promise | 2011 | Fórmula, Vol. 1 | 3 | romantic, smooth | love | with Usher
- name: Prince Royce
  country: US
  language: es
  voice: male
  fame: 3
  genres: [bachata, latin pop, latin]
  moods: [romantic, smooth]
  sound: boyish, bilingual bachata with a soft pop finish
  kin: [Romeo Santos, Aventura, Juan Luis Guerra, Enrique Iglesias, Luis Fonsi, Antony Santos, Maluma]
  tracks: |
    Darte un Beso | 2013 | Soy el Mismo | 3 | romantic, sunny | love
    Corazón Sin Cara | 2010 | Prince Royce | 3 | romantic, tender | love
    Stand by Me | 2010 | Prince Royce | 3 | warm, romantic | love
- name: Antony Santos
  aliases: [Anthony Santos]
  country: DO
  language: es
  voice: male
  fame: 2
  genres: [bachata, merengue, latin]
  moods: [bittersweet, danceable]
  sound: wailing countryside bachata with piercing electric guitar
  kin: [Aventura, Romeo Santos, Juan Luis Guerra, Prince Royce, Joe Arroyo]
  beyond: [Luis Vargas, Raulín Rodríguez]
  tracks: |
    Voy Pa'llá | 1991 | La Chupadera | 3 | passionate, danceable | longing
    Por Mi Timidez | | | 3 | bittersweet, romantic | longing
    Corazón Culpable | | | 3 | sad, danceable | heartbreak
- name: Los Ángeles Azules
  country: MX
  language: es
  voice: mixed
  fame: 3
  genres: [cumbia, latin, regional mexican, grupera]
  moods: [romantic, danceable]
  instruments: [accordion, brass]
  sound: slow-swaying Iztapalapa cumbia with accordion and stately trombones
  kin: [Celso Piña, Selena, Grupo Frontera, Los Mirlos, Natalia Lafourcade, Julieta Venegas, Los Destellos]
  tracks: |
    Cómo Te Voy a Olvidar | 1996 | Inolvidables | 3 | romantic, danceable | longing
    El Listón de Tu Pelo | | | 3 | sensual, danceable | love
    Nunca Es Suficiente | 2018 | Esto Sí Es Cumbia | 3 | bittersweet, danceable | heartbreak | with Natalia Lafourcade
- name: Celso Piña
  country: MX
  language: es
  voice: male
  fame: 2
  genres: [cumbia, vallenato, latin alternative]
  moods: [danceable, groovy]
  instruments: [accordion]
  sound: Monterrey barrio accordion mixing Colombian cumbia with dub and rap
  kin: [Los Ángeles Azules, Carlos Vives, Los Mirlos, Lila Downs, Café Tacvba, Totó La Momposina]
  beyond: [Andrés Landero]
  tracks: |
    Cumbia Sobre el Río | 2001 | Barrio Bravo | 4 | groovy, hypnotic | music
    Cumbia Poder | 2001 | Barrio Bravo | 4 | danceable, confident | music
    Aunque No Sea Conmigo | 2001 | Barrio Bravo | 2 | bittersweet, romantic | heartbreak | with Café Tacvba
- name: Los Mirlos
  country: PE
  language: es
  voice: male
  fame: 2
  genres: [cumbia, chicha, psychedelic rock]
  moods: [psychedelic, danceable]
  instruments: [electric guitar]
  sound: Amazonian cumbia with twanging surf guitar and jungle calls
  kin: [Los Destellos, Meridian Brothers, Celso Piña, Chancha Via Circuito, Los Ángeles Azules, Hermanos Gutiérrez]
  beyond: [Juaneco y Su Combo]
  tracks: |
    La Danza de los Mirlos | 1973 | | 3 | hypnotic, danceable
    Sonido Amazónico | 1973 | | 3 | psychedelic, hypnotic | | instrumental
    El Milagro Verde | | | 3 | sunny, groovy
- name: Los Destellos
  country: PE
  voice: none
  fame: 1
  genres: [cumbia, chicha, psychedelic rock]
  moods: [sunny, psychedelic]
  instruments: [electric guitar]
  sound: Enrique Delgado's nimble, fuzzy guitar inventing Peruvian cumbia
  kin: [Los Mirlos, Meridian Brothers, Celso Piña, Chancha Via Circuito, Los Ángeles Azules, Khruangbin]
  beyond: [Juaneco y Su Combo]
  tracks: |
    Elsa | 1970 | | 3 | romantic, danceable | love | vocal; language es
    Para Elisa | | | 3 | playful, groovy
    A Patricia | | | 3 | sunny, nostalgic
- name: Totó La Momposina
  country: CO
  language: es
  voice: female
  fame: 2
  genres: [cumbia, folk, latin, latin folk]
  moods: [passionate, danceable]
  instruments: [percussion]
  sound: a village-square voice above Caribbean Colombian drums and flutes
  kin: [Lido Pimienta, Susana Baca, Bomba Estéreo, Joe Arroyo, Lila Downs, Carlos Vives]
  beyond: [Petrona Martínez]
  tracks: |
    El Pescador | 1993 | La Candela Viva | 3 | warm, hypnotic | sea, work
    Curura | 1993 | La Candela Viva | 4 | hypnotic, danceable
    La Candela Viva | 1993 | La Candela Viva | 4 | raw, energetic
- name: Bomba Estéreo
  country: CO
  language: es
  voice: female
  fame: 3
  genres: [latin alternative, cumbia, electronic, digital cumbia]
  moods: [danceable, psychedelic]
  sound: neon electro-cumbia with sharp, nasal coastal rapping
  kin: [Lido Pimienta, Chancha Via Circuito, Aterciopelados, Totó La Momposina, Meridian Brothers, Calle 13]
  beyond: [Nicola Cruz]
  tracks: |
    Soy Yo | 2015 | Amanecer | 4 | confident, playful | self-belief
    To My Love | 2015 | Amanecer | 3 | romantic, dreamy | love
    Fuego | 2008 | Estalla | 5 | energetic, danceable | party
- name: Meridian Brothers
  country: CO
  language: es
  voice: male
  fame: 1
  genres: [cumbia, experimental, neo-psychedelia]
  moods: [quirky, psychedelic]
  sound: wobbly cartoon cumbia from a one-man Bogotá laboratory
  kin: [Los Mirlos, Tom Zé, Los Destellos, Juana Molina, Chancha Via Circuito, Bomba Estéreo, Francis Bebey]
  tracks: |
    Guaracha U.F.O (No Estamos Solos...) | 2012 | Desesperanza | 3 | quirky, hypnotic | space
    ¿Dónde Estás María? | 2017 | ¿Dónde Estás María? | 3 | psychedelic, groovy
    Puya del Empresario | 2020 | Cumbia Siglo XXI | 4 | quirky, danceable
- name: Lido Pimienta
  country: CO
  language: es
  voice: female
  fame: 2
  genres: [art pop, cumbia, latin alternative]
  moods: [passionate, lush]
  sound: piercing Afro-Indigenous song over woodwinds and electronic cumbia
  kin: [Bomba Estéreo, Totó La Momposina, Chancha Via Circuito, Juana Molina, Lila Downs, Silvana Estrada, Björk]
  tracks: |
    Eso Que Tu Haces | 2020 | Miss Colombia | 3 | passionate, lush | heartbreak
    Nada | 2020 | Miss Colombia | 2 | melancholic, hypnotic | perseverance | with Li Saumet
    Te Quería | 2020 | Miss Colombia | 3 | sunny, bittersweet | heartbreak
- name: Chancha Via Circuito
  country: AR
  language: es
  voice: mixed
  fame: 2
  genres: [electronic, cumbia, folktronica, digital cumbia]
  moods: [hypnotic, atmospheric]
  sound: slow digital cumbia rustling with Andean flutes and forest sounds
  kin: [Lido Pimienta, Bomba Estéreo, Juana Molina, Meridian Brothers, Los Mirlos]
  beyond: [Nicola Cruz, El Búho]
  tracks: |
    Ilaló | 2018 | Bienaventuranza | 2 | hypnotic, spiritual | nature | with Mateo Kingman
    Jardines | 2014 | Amansara | 2 | dreamy, hypnotic | nature | with Lido Pimienta
    Sueño en Paraguay | 2014 | Amansara | 2 | playful, hypnotic | | instrumental
- name: Carlos Vives
  country: CO
  language: es
  voice: male
  fame: 4
  genres: [vallenato, latin pop, cumbia]
  moods: [happy, sunny]
  instruments: [accordion]
  sound: coastal accordion songs given a beaming rock-band lift
  kin: [Juanes, Juan Luis Guerra, Shakira, Joe Arroyo, Celso Piña, Totó La Momposina]
  beyond: [Fonseca]
  tracks: |
    La Gota Fría | 1993 | Clásicos de la Provincia | 4 | danceable, playful | music, storytelling
    La Bicicleta | 2016 | Vives | 4 | sunny, danceable | home, love | with Shakira
    Fruta Fresca | 1999 | El Amor de Mi Tierra | 4 | happy, romantic | love
    La Tierra del Olvido | 1995 | La Tierra del Olvido | 3 | nostalgic, warm | longing, home
- name: Astor Piazzolla
  country: AR
  voice: none
  fame: 4
  genres: [tango, nuevo tango, classical]
  moods: [passionate, melancholic]
  instruments: [accordion, violin]
  sound: slashing bandoneon tangos rebuilt with fugue and jazz dissonance
  kin: [Aníbal Troilo, Osvaldo Pugliese, Gotan Project, Bajofondo, Carlos Gardel]
  beyond: [Richard Galliano, Dino Saluzzi]
  tracks: |
    Libertango | 1974 | Libertango | 4 | passionate, tense
    Oblivion | 1982 | | 1 | melancholic, romantic
    Adiós Nonino | 1959 | | 2 | sad, passionate | grief
    Milonga del Ángel | 1965 | | 1 | tender, nocturnal
    Invierno Porteño | 1970 | | 2 | melancholic, cinematic | winter
    Vuelvo al Sur | 1988 | | 1 | nostalgic, melancholic | home
    Michelangelo '70 | 1969 | | 5 | tense, energetic | | deep
    Soledad | 1969 | | 1 | lonely, melancholic | | deep
- name: Carlos Gardel
  country: AR
  language: es
  voice: male
  fame: 3
  genres: [tango, latin]
  moods: [nostalgic, romantic]
  sound: a crackling 1930s baritone with a tear in every phrase
  kin: [Aníbal Troilo, Osvaldo Pugliese, Astor Piazzolla, Los Panchos, Amália Rodrigues, Chavela Vargas]
  beyond: [Roberto Goyeneche]
  tracks: |
    Por una Cabeza | 1935 | | 2 | romantic, passionate | love
    Volver | 1935 | | 2 | nostalgic, melancholic | home
    El Día Que Me Quieras | 1935 | | 1 | romantic, tender | love
- name: Aníbal Troilo
  country: AR
  voice: none
  fame: 2
  genres: [tango, latin]
  moods: [melancholic, passionate]
  instruments: [accordion, strings]
  sound: tender bandoneon phrasing leading a golden-age Buenos Aires orchestra
  kin: [Osvaldo Pugliese, Astor Piazzolla, Carlos Gardel, Bajofondo, Gotan Project]
  beyond: [Carlos Di Sarli, Juan D'Arienzo]
  tracks: |
    Quejas de Bandoneón | 1944 | | 3 | passionate, melancholic
    Sur | 1948 | | 2 | nostalgic, melancholic | city, longing | vocal; voice male; language es
    Responso | 1951 | | 2 | sad, cinematic | grief
- name: Osvaldo Pugliese
  country: AR
  voice: none
  fame: 2
  genres: [tango, latin]
  moods: [passionate, tense]
  instruments: [piano, accordion]
  sound: heaving, dramatic tango that stretches and snaps the beat
  kin: [Aníbal Troilo, Astor Piazzolla, Carlos Gardel, Bajofondo, Gotan Project]
  beyond: [Carlos Di Sarli, Juan D'Arienzo]
  tracks: |
    La Yumba | 1946 | | 3 | tense, passionate
    Recuerdo | 1944 | | 3 | nostalgic, passionate
    Gallo Ciego | 1959 | | 3 | passionate, danceable
- name: Gotan Project
  country: FR
  language: es
  voice: female
  fame: 3
  genres: [tango, downtempo, electronic, electrotango, nuevo tango]
  moods: [sensual, nocturnal]
  instruments: [accordion]
  sound: bandoneon and violin stalking through Parisian dub beats
  kin: [Bajofondo, Astor Piazzolla, Thievery Corporation, St Germain, Osvaldo Pugliese, Bebel Gilberto, Aníbal Troilo]
  tracks: |
    Santa Maria (del Buen Ayre) | 2001 | La Revancha del Tango | 3 | sensual, tense | | from Shall We Dance?
    Época | 2001 | La Revancha del Tango | 2 | nocturnal, sensual
    Diferente | 2006 | Lunático | 3 | groovy, sensual
- name: Bajofondo
  country: AR
  voice: none
  fame: 2
  genres: [tango, electronic, downtempo, electrotango, nuevo tango]
  moods: [passionate, danceable]
  instruments: [accordion, violin]
  sound: River Plate tango driven by rock drums and club pulse
  kin: [Gotan Project, Astor Piazzolla, Gustavo Santaolalla, Osvaldo Pugliese, Gustavo Cerati, Aníbal Troilo, Jorge Drexler]
  tracks: |
    Pa' Bailar | 2007 | Mar Dulce | 4 | danceable, passionate
    El Mareo | 2007 | Mar Dulce | 3 | nocturnal, melancholic | | vocal; voice male; language es; with Gustavo Cerati
    Grand Guignol | 2007 | Mar Dulce | 4 | tense, cinematic
