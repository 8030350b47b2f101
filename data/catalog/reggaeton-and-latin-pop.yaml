- name: Bad Bunny
  country: PR
  language: es
  voice: male
  fame: 5
  genres: [reggaeton, latin trap, latin pop]
  moods: [danceable, confident, bittersweet]
  sound: a slurred baritone mixing perreo, heartbreak and Puerto Rican pride
  kin: [Rauw Alejandro, J Balvin, Feid, Ozuna, KAROL G, Daddy Yankee, Tego Calderón, ROSALÍA, Álvaro Díaz, Buscabulla]
  tracks: |
    Tití Me Preguntó | 2022 | Un Verano Sin Ti | 5 | playful, danceable | desire | explicit
    DtMF | 2025 | DeBÍ TiRAR MáS FOToS | 3 | nostalgic, bittersweet | home, friendship | explicit
    DÁKITI | 2020 | El Último Tour del Mundo | 3 | nocturnal, sensual | desire | explicit; with Jhay Cortez
    Me Porto Bonito | 2022 | Un Verano Sin Ti | 4 | danceable, confident | desire | explicit; with Chencho Corleone
    Ojitos Lindos | 2022 | Un Verano Sin Ti | 3 | romantic, dreamy | love | with Bomba Estéreo
    BAILE INoLVIDABLE | 2025 | DeBÍ TiRAR MáS FOToS | 4 | bittersweet, danceable | heartbreak, dancing | explicit; genre salsa
    Safaera | 2020 | YHLQMDLG | 5 | energetic, danceable | party | explicit
    Amorfoda | 2018 | | 1 | sad, sparse | heartbreak | explicit
    Trellas | 2020 | El Último Tour del Mundo | 1 | dreamy, tender | love, space | deep
- name: J Balvin
  country: CO
  language: es
  voice: male
  fame: 4
  genres: [reggaeton, latin pop]
  moods: [danceable, smooth]
  sound: cool, minimal Medellín reggaeton in bright pop colours
  kin: [Maluma, Bad Bunny, Feid, Ozuna, KAROL G, Daddy Yankee, Rauw Alejandro, Álvaro Díaz]
  tracks: |
    Mi Gente | 2017 | Vibras | 4 | danceable, energetic | party | with Willy William
    Ginza | 2015 | Energía | 4 | danceable, confident | dancing
    Ay Vamos | 2014 | | 3 | romantic, smooth | love
    Rojo | 2020 | Colores | 2 | melancholic, smooth | longing
- name: Daddy Yankee
  country: PR
  language: es
  voice: male
  fame: 5
  genres: [reggaeton, latin pop, hip hop]
  moods: [energetic, danceable]
  sound: machine-gun chants that carried reggaeton out of San Juan
  kin: [Don Omar, Tego Calderón, J Balvin, Ivy Queen, Ozuna, Bad Bunny, Wisin & Yandel, Ms Nina]
  tracks: |
    Gasolina | 2004 | Barrio Fino | 5 | energetic, danceable | party
    Con Calma | 2019 | | 4 | danceable, playful | dancing | with Snow
    Dura | 2018 | | 4 | danceable, sunny | desire
    Lo Que Pasó, Pasó | 2004 | Barrio Fino | 4 | danceable, confident | heartbreak
    Rompe | 2005 | Barrio Fino en Directo | 5 | aggressive, danceable | dancing
    Limbo | 2012 | Prestige | 5 | euphoric, danceable | party
    Ella Me Levantó | 2007 | El Cartel: The Big Boss | 4 | danceable, passionate | heartbreak
    Corazones | 2004 | Barrio Fino | 3 | reflective, dark | protest | deep
- name: KAROL G
  country: CO
  language: es
  voice: female
  fame: 4
  genres: [reggaeton, latin pop]
  moods: [confident, danceable]
  sound: warm-voiced break-up reggaeton for a night out with friends
  kin: [Feid, Shakira, Bad Bunny, J Balvin, Anitta, Ivy Queen, Maluma, Ms Nina, Villano Antillano]
  tracks: |
    PROVENZA | 2022 | MAÑANA SERÁ BONITO | 3 | sunny, smooth | desire
    Tusa | 2019 | KG0516 | 3 | bittersweet, danceable | heartbreak | with Nicki Minaj
    TQG | 2023 | MAÑANA SERÁ BONITO | 3 | confident, nocturnal | heartbreak, revenge | with Shakira; explicit
    Si Antes Te Hubiera Conocido | 2024 | | 4 | sunny, danceable | longing | genre merengue
    BICHOTA | 2020 | KG0516 | 4 | confident, danceable | self-belief | explicit
- name: Don Omar
  country: PR
  language: es
  voice: male
  fame: 4
  genres: [reggaeton, latin pop]
  moods: [danceable, passionate]
  sound: a preacher's booming drama over classic dembow
  kin: [Daddy Yankee, Tego Calderón, Ivy Queen, Ozuna, Aventura, J Balvin, Wisin & Yandel, Ms Nina]
  tracks: |
    Danza Kuduro | 2010 | Meet the Orphans | 5 | euphoric, sunny | dancing | with Lucenzo; from Fast Five
    Dile | 2003 | The Last Don | 4 | danceable, sensual | desire
    Bandoleros | 2005 | | 3 | confident, dark | crime | with Tego Calderón; explicit; from The Fast and the Furious: Tokyo Drift
    Dale Don Dale | 2003 | The Last Don | 4 | danceable, energetic | party
- name: Rauw Alejandro
  country: PR
  language: es
  voice: male
  fame: 4
  genres: [reggaeton, latin pop, r&b]
  moods: [sensual, danceable]
  sound: a dancer's sleek, futuristic reggaeton with disco and R&B gloss
  kin: [Bad Bunny, Feid, Ozuna, ROSALÍA, J Balvin, Maluma, KAROL G, Álvaro Díaz, Buscabulla]
  tracks: |
    Todo de Ti | 2021 | VICE VERSA | 4 | sunny, danceable | desire | genre dance-pop
    Desesperados | 2021 | VICE VERSA | 4 | sensual, danceable | desire | with Chencho Corleone; explicit
    Tattoo | 2020 | | 3 | romantic, smooth | love
    LOKERA | 2022 | SATURNO | 4 | danceable, nocturnal | party | explicit
- name: Ozuna
  country: PR
  language: es
  voice: male
  fame: 4
  genres: [reggaeton, latin pop, latin trap]
  moods: [romantic, danceable]
  sound: a high, sugary tenor sweetening romantic reggaeton
  kin: [Rauw Alejandro, Maluma, J Balvin, Bad Bunny, Romeo Santos, Daddy Yankee, Feid, Álvaro Díaz]
  tracks: |
    Se Preparó | 2017 | Odisea | 4 | danceable, confident | heartbreak, party
    Dile Que Tú Me Quieres | 2016 | Odisea | 3 | romantic, danceable | love
    Caramelo | 2020 | ENOC | 3 | sunny, sensual | desire
    El Farsante | 2017 | Odisea | 2 | sad, smooth | heartbreak
- name: Maluma
  country: CO
  language: es
  voice: male
  fame: 4
  genres: [reggaeton, latin pop]
  moods: [sensual, smooth]
  sound: purring, pretty-boy seduction over easy pop reggaeton
  kin: [J Balvin, Ozuna, Feid, Ricky Martin, Shakira, KAROL G, Rauw Alejandro, Álvaro Díaz]
  tracks: |
    Hawái | 2020 | Papi Juancho | 3 | bittersweet, smooth | heartbreak
    Felices los 4 | 2017 | F.A.M.E. | 3 | sensual, sunny | desire
    Borró Cassette | 2015 | Pretty Boy, Dirty Boy | 3 | danceable, playful | drinking
    Corazón | 2017 | F.A.M.E. | 4 | sunny, danceable | heartbreak | with Nego do Borel
- name: Feid
  aliases: [Ferxxo]
  country: CO
  language: es
  voice: male
  fame: 3
  genres: [reggaeton, latin pop]
  moods: [smooth, bittersweet]
  sound: lovelorn Medellín slang over misty synths and soft dembow
  kin: [KAROL G, J Balvin, Rauw Alejandro, Bad Bunny, Maluma, Ozuna]
  beyond: [Mora]
  tracks: |
    LUNA | 2023 | FERXXOCALIPSIS | 3 | bittersweet, danceable | heartbreak
    Normal | 2022 | | 3 | bittersweet, smooth | heartbreak | explicit
    Feliz Cumpleaños Ferxxo | 2022 | | 3 | danceable, bittersweet | heartbreak, party | explicit
- name: Tego Calderón
  country: PR
  language: es
  voice: male
  fame: 3
  genres: [reggaeton, hip hop, latin, latin hip hop]
  moods: [groovy, confident]
  sound: a lazy, gravelly flow rooted in bomba and Black pride
  kin: [Don Omar, Daddy Yankee, Ivy Queen, Calle 13, Bad Bunny, Héctor Lavoe]
  beyond: [Vico C]
  tracks: |
    Pa' Que Retozen | 2002 | El Abayarde | 4 | danceable, playful | party | explicit
    Guasa Guasa | 2002 | El Abayarde | 4 | confident, groovy | | explicit
    Métele Sazón | 2003 | | 4 | danceable, groovy | dancing | explicit
- name: Ivy Queen
  country: PR
  language: es
  voice: female
  fame: 3
  genres: [reggaeton, hip hop, latin]
  moods: [confident, danceable]
  sound: a deep, raspy voice demanding respect on the dance floor
  kin: [Tego Calderón, Don Omar, Daddy Yankee, KAROL G, Bad Bunny, Calle 13, Wisin & Yandel]
  tracks: |
    Quiero Bailar | 2003 | Diva | 4 | confident, danceable | dancing, self-belief
    Te He Querido, Te He Llorado | 2004 | | 3 | angry, passionate | heartbreak
    La Vida Es Así | | | 4 | confident, danceable | revenge
- name: Calle 13
  country: PR
  language: es
  voice: male
  fame: 3
  genres: [hip hop, latin alternative, reggaeton, latin hip hop]
  moods: [rebellious, playful]
  sound: filthy wit and continental protest over folk instruments and beats
  kin: [Tego Calderón, Rubén Blades, Bomba Estéreo, Manu Chao, CA7RIEL & Paco Amoroso, Café Tacvba]
  beyond: [Ana Tijoux]
  tracks: |
    Atrévete-Te-Te | 2005 | Calle 13 | 4 | playful, danceable | dancing | explicit
    Latinoamérica | 2010 | Entren Los Que Quieran | 2 | passionate, epic | identity, protest
    La Vuelta al Mundo | 2010 | Entren Los Que Quieran | 2 | hopeful, warm | travel, love
- name: Shakira
  country: CO
  language: es
  voice: female
  fame: 5
  genres: [latin pop, pop, pop rock]
  moods: [danceable, passionate]
  sound: a yodelling vibrato moving from bookish rock to global dance pop
  kin: [KAROL G, Ricky Martin, Juanes, Enrique Iglesias, Gloria Estefan, Carlos Vives, Julieta Venegas, Jennifer Lopez, Aterciopelados, Lido Pimienta]
  tracks: |
    Hips Don't Lie | 2006 | Oral Fixation, Vol. 2 | 4 | danceable, sensual | dancing | with Wyclef Jean; language en
    Waka Waka (This Time for Africa) | 2010 | Sale el Sol | 5 | uplifting, anthemic | perseverance | language en
    Whenever, Wherever | 2001 | Laundry Service | 4 | danceable, passionate | love | language en
    La Tortura | 2005 | Fijación Oral, Vol. 1 | 4 | sensual, danceable | heartbreak | with Alejandro Sanz
    Antología | 1995 | Pies Descalzos | 2 | tender, nostalgic | heartbreak
    She Wolf | 2009 | She Wolf | 4 | danceable, quirky | desire, night | language en
    Ojos Así | 1998 | Dónde Están los Ladrones? | 5 | passionate, danceable | desire
    Inevitable | 1998 | Dónde Están los Ladrones? | 3 | bittersweet, passionate | heartbreak
    Sombra de Ti | 1998 | Dónde Están los Ladrones? | 1 | melancholic, nocturnal | longing | deep
- name: Ricky Martin
  country: PR
  language: es
  voice: male
  fame: 5
  genres: [latin pop, pop, dance-pop]
  moods: [energetic, danceable]
  sound: brass-blasted, hip-shaking showstoppers and big ballads
  kin: [Enrique Iglesias, Shakira, Marc Anthony, Luis Fonsi, Maluma, Gloria Estefan, Chayanne]
  tracks: |
    Livin' la Vida Loca | 1999 | Ricky Martin | 5 | energetic, danceable | desire, party | language en
    María | 1995 | A Medio Vivir | 5 | danceable, passionate | desire
    La Copa de la Vida | 1998 | Vuelve | 5 | triumphant, anthemic | perseverance
    Vente Pa' Ca | 2016 | | 4 | sensual, danceable | desire | with Maluma
    Vuelve | 1998 | Vuelve | 2 | passionate, sad | longing
    She Bangs | 2000 | Sound Loaded | 5 | energetic, danceable | desire | language en
    Tu Recuerdo | 2006 | MTV Unplugged | 2 | bittersweet, tender | heartbreak | with La Mari
    Asignatura Pendiente | 2003 | Almas del Silencio | 2 | reflective, nostalgic | home | deep
- name: Enrique Iglesias
  country: ES
  language: es
  voice: male
  fame: 5
  genres: [latin pop, pop, dance-pop]
  moods: [romantic, danceable]
  sound: trembling, breathy pleas in ballads and beach-club hits
  kin: [Ricky Martin, Luis Fonsi, Shakira, Marc Anthony, Alejandro Sanz, Romeo Santos, Maluma]
  tracks: |
    Bailando | 2014 | Sex and Love | 4 | danceable, sunny | dancing, desire | with Descemer Bueno; with Gente de Zona
    Hero | 2001 | Escape | 2 | romantic, tender | love | language en
    Bailamos | 1999 | Enrique | 4 | sensual, danceable | dancing | language en
    SUBEME LA RADIO | 2017 | | 4 | danceable, sunny | heartbreak, drinking
    Escape | 2001 | Escape | 4 | energetic, romantic | love | language en
    I Like It | 2010 | Euphoria | 5 | euphoric, danceable | party | with Pitbull; language en
    Experiencia Religiosa | 1995 | Enrique Iglesias | 2 | romantic, passionate | love
    Cuando Me Enamoro | 2010 | Euphoria | 3 | romantic, warm | love | with Juan Luis Guerra
    Oyeme | 1999 | Enrique | 3 | romantic,passionate | love | deep; language es
- name: Luis Fonsi
  country: PR
  language: es
  voice: male
  fame: 4
  genres: [latin pop, pop, reggaeton, latin ballad]
  moods: [romantic, danceable]
  sound: a balladeer's polished tenor set to sunlit reggaeton
  kin: [Enrique Iglesias, Ricky Martin, Daddy Yankee, Maluma, Prince Royce, Marc Anthony, Alejandro Sanz]
  tracks: |
    Despacito | 2017 | VIDA | 4 | sensual, sunny, danceable | desire | with Daddy Yankee
    Échame La Culpa | 2017 | VIDA | 4 | danceable, playful | heartbreak | with Demi Lovato
    No Me Doy por Vencido | 2008 | Palabras del Silencio | 3 | romantic, hopeful | love, perseverance
- name: Luis Miguel
  country: MX
  language: es
  voice: male
  fame: 4
  genres: [latin pop, bolero, pop, latin ballad]
  moods: [romantic, smooth]
  sound: tuxedoed vocal power on lush boleros and brassy pop
  kin: [Juan Gabriel, Los Panchos, Alejandro Sanz, Marc Anthony, Ricky Martin, Vicente Fernández, Omara Portuondo, José José]
  tracks: |
    Ahora Te Puedes Marchar | 1987 | Soy Como Quiero Ser | 4 | energetic, confident | heartbreak
    La Incondicional | 1988 | Busca una Mujer | 2 | romantic, passionate | love
    Suave | 1993 | Aries | 4 | groovy, smooth | desire
    No Sé Tú | 1991 | Romance | 1 | romantic, lush | longing
    Santa Claus Llegó a la Ciudad | 2006 | Navidades | 4 | happy, playful | christmas
- name: Juanes
  country: CO
  language: es
  voice: male
  fame: 4
  genres: [latin pop, pop rock, latin rock]
  moods: [warm, romantic]
  sound: earnest guitar pop with the twang of Colombian country dances
  kin: [Maná, Carlos Vives, Shakira, Julieta Venegas, Alejandro Sanz, Mon Laferte, Aterciopelados]
  tracks: |
    La Camisa Negra | 2004 | Mi Sangre | 4 | playful, danceable | heartbreak
    A Dios le Pido | 2002 | Un Día Normal | 4 | uplifting, energetic | faith, love
    Es Por Ti | 2002 | Un Día Normal | 3 | romantic, warm | love
    Me Enamora | 2007 | La Vida... Es un Ratico | 4 | happy, romantic | love
- name: Selena
  aliases: [Selena Quintanilla]
  country: US
  language: es
  voice: female
  fame: 4
  genres: [tejano, cumbia, latin pop]
  moods: [romantic, danceable]
  sound: radiant Tex-Mex cumbias sung with a sob and a grin
  kin: [Los Ángeles Azules, Gloria Estefan, Juan Gabriel, Grupo Frontera, Shakira, KAROL G, Julieta Venegas, Celso Piña]
  tracks: |
    Como la Flor | 1992 | Entre a Mi Mundo | 3 | bittersweet, danceable | heartbreak
    Bidi Bidi Bom Bom | 1994 | Amor Prohibido | 4 | happy, playful | love
    Amor Prohibido | 1994 | Amor Prohibido | 3 | romantic, danceable | love
    Dreaming of You | 1995 | Dreaming of You | 2 | romantic, tender | longing | language en
    No Me Queda Más | 1994 | Amor Prohibido | 2 | sad, passionate | heartbreak
- name: Gloria Estefan
  aliases: [Miami Sound Machine]
  country: US
  language: en
  voice: female
  fame: 4
  genres: [latin pop, pop, dance-pop]
  moods: [danceable, warm]
  sound: Miami congas and horns meeting glossy eighties pop
  kin: [Celia Cruz, Selena, Ricky Martin, Shakira, Marc Anthony, Jennifer Lopez, Juan Luis Guerra, La Lupe, Los Van Van]
  tracks: |
    Conga | 1985 | Primitive Love | 5 | danceable, euphoric | dancing
    Rhythm Is Gonna Get You | 1987 | Let It Loose | 4 | danceable, energetic | dancing
    Mi Tierra | 1993 | Mi Tierra | 4 | nostalgic, danceable | home | language es; genre salsa
    Con los Años Que Me Quedan | 1993 | Mi Tierra | 1 | romantic, tender | love | language es; genre bolero
- name: CA7RIEL & Paco Amoroso
  country: AR
  language: es
  voice: male
  fame: 3
  genres: [latin trap, latin alternative, funk]
  moods: [playful, groovy]
  sound: absurdist trap bravado played with jazz-funk chops
  kin: [Calle 13, Bad Bunny, C. Tangana, Babasónicos, Rauw Alejandro]
  beyond: [Nathy Peluso, Dillom]
  tracks: |
    DUMBAI | 2024 | BAÑO MARÍA | 3 | groovy, sunny | party | explicit
    EL ÚNICO | 2024 | BAÑO MARÍA | 3 | funny, groovy | storytelling | explicit
    #TETAS | 2025 | PAPOTA | 4 | funny, danceable | identity | explicit
- name: Los Panchos
  aliases: [Trío Los Panchos]
  country: MX
  language: es
  voice: male
  fame: 3
  genres: [bolero, latin]
  moods: [romantic, nostalgic]
  instruments: [acoustic guitar]
  sound: three-part serenades laced with quick requinto guitar
  kin: [Luis Miguel, Ibrahim Ferrer, José Alfredo Jiménez, Chavela Vargas, Natalia Lafourcade, Carlos Gardel, Omara Portuondo]
  tracks: |
    Sabor a Mí | 1964 | Amor | 2 | romantic, tender | love | with Eydie Gormé; voice mixed
    Sin Ti | 1948 | | 2 | romantic, melancholic | longing
    Bésame Mucho | | | 2 | romantic, nostalgic | desire
- name: Vicente Fernández
  aliases: [Chente]
  country: MX
  language: es
  voice: male
  fame: 4
  genres: [regional mexican, ranchera, mariachi]
  moods: [passionate, sad]
  instruments: [trumpet, violin]
  sound: operatic, tequila-soaked heartbreak in front of a full mariachi
  kin: [José Alfredo Jiménez, Juan Gabriel, Christian Nodal, Los Tigres del Norte, Chavela Vargas, Chalino Sánchez, Cuco Sánchez, Pedro Infante]
  tracks: |
    Volver, Volver | 1972 | | 2 | passionate, sad | longing
    El Rey | | | 3 | confident, anthemic | self-belief
    Por Tu Maldito Amor | 1989 | Por Tu Maldito Amor | 2 | sad, passionate | heartbreak
    Acá Entre Nos | 1992 | | 2 | sad, passionate | heartbreak
    Estos Celos | 2007 | Para Siempre | 3 | bittersweet, warm | heartbreak
- name: Juan Gabriel
  country: MX
  language: es
  voice: male
  fame: 4
  genres: [latin pop, ranchera, mariachi, latin ballad]
  moods: [passionate, romantic]
  sound: flamboyant, tear-streaked ballads that all of Mexico knows
  kin: [Vicente Fernández, Luis Miguel, José Alfredo Jiménez, Selena, Mon Laferte, Chavela Vargas, Cuco Sánchez]
  beyond: [Rocío Dúrcal]
  tracks: |
    Querida | 1984 | Recuerdos II | 3 | passionate, romantic | longing
    Amor Eterno | 1990 | En el Palacio de Bellas Artes | 2 | sad, lush | grief
    Así Fue | 1998 | | 2 | bittersweet, passionate | heartbreak
    Abrázame Muy Fuerte | 2000 | Abrázame Muy Fuerte | 2 | epic, romantic | love
    El Noa Noa | 1980 | Recuerdos | 4 | happy, danceable | dancing
- name: José Alfredo Jiménez
  country: MX
  language: es
  voice: male
  fame: 3
  genres: [regional mexican, ranchera, mariachi]
  moods: [melancholic, passionate]
  sound: plain-spoken cantina songs of pride, drink and defeat
  kin: [Vicente Fernández, Chavela Vargas, Juan Gabriel, Los Panchos, Christian Nodal, Lila Downs, Pedro Infante]
  tracks: |
    El Rey | 1971 | | 3 | confident, bittersweet | self-belief
    Caminos de Guanajuato | | | 2 | melancholic, nostalgic | home, death
    Ella | 1950 | | 2 | sad, passionate | heartbreak, drinking
- name: Los Tigres del Norte
  country: MX
  language: es
  voice: male
  fame: 3
  genres: [regional mexican, norteño, corrido]
  moods: [bittersweet, danceable]
  instruments: [accordion]
  sound: accordion polkas reporting on smugglers and migrants
  kin: [Chalino Sánchez, Grupo Frontera, Vicente Fernández, Christian Nodal, Peso Pluma, José Alfredo Jiménez, Ramón Ayala]
  tracks: |
    La Puerta Negra | 1986 | | 3 | danceable, passionate | love
    Jefe de Jefes | 1997 | Jefe de Jefes | 3 | confident | crime
    Contrabando y Traición | 1974 | | 3 | raw, danceable | crime, storytelling
    La Jaula de Oro | 1984 | | 3 | bittersweet | home, identity
- name: Peso Pluma
  country: MX
  language: es
  voice: male
  fame: 4
  genres: [regional mexican, corridos tumbados, corrido, sierreño]
  moods: [confident, raw]
  instruments: [acoustic guitar, brass]
  sound: a nasal rasp over racing guitars and sputtering trombones
  kin: [Natanael Cano, Grupo Frontera, Christian Nodal, Chalino Sánchez, Bad Bunny, Junior H, Fuerza Regida]
  tracks: |
    Ella Baila Sola | 2023 | | 4 | romantic, danceable | desire | with Eslabon Armado
    LADY GAGA | 2023 | GÉNESIS | 3 | confident, nocturnal | money, party | explicit
    PRC | 2023 | | 4 | confident, energetic | crime | with Natanael Cano; explicit
    Por las Noches | 2021 | | 2 | sad, lonely | heartbreak
- name: Christian Nodal
  country: MX
  language: es
  voice: male
  fame: 3
  genres: [regional mexican, mariachi, norteño]
  moods: [passionate, sad]
  instruments: [accordion, trumpet]
  sound: old-soul heartbreak where mariachi meets norteño accordion
  kin: [Vicente Fernández, Grupo Frontera, Peso Pluma, José Alfredo Jiménez, Juan Gabriel, Los Tigres del Norte, Carín León]
  tracks: |
    Adiós Amor | 2017 | Me Dejé Llevar | 2 | sad, passionate | heartbreak, farewell
    Botella Tras Botella | 2021 | | 2 | bittersweet, mellow | drinking, heartbreak | with Gera MX; explicit
    De los Besos Que Te Di | 2019 | Ahora | 3 | bittersweet, passionate | heartbreak
- name: Grupo Frontera
  country: US
  language: es
  voice: male
  fame: 3
  genres: [regional mexican, norteño, cumbia]
  moods: [bittersweet, danceable]
  instruments: [accordion]
  sound: soft-hearted border cumbias with accordion and congas
  kin: [Christian Nodal, Los Ángeles Azules, Peso Pluma, Selena, Los Tigres del Norte, Carín León]
  beyond: [Intocable]
  tracks: |
    un x100to | 2023 | El Comienzo | 3 | bittersweet, romantic | heartbreak | with Bad Bunny
    No Se Va | 2022 | | 3 | bittersweet, danceable | longing
    Bebe Dame | 2022 | | 3 | romantic, danceable | love | with Fuerza Regida
- name: Natanael Cano
  country: MX
  language: es
  voice: male
  fame: 3
  genres: [regional mexican, corridos tumbados, corrido, sierreño]
  moods: [confident, raw]
  instruments: [acoustic guitar]
  sound: trap attitude sneered over flashing twelve-string guitar
  kin: [Peso Pluma, Chalino Sánchez, Grupo Frontera, Christian Nodal, Los Tigres del Norte, Junior H, Fuerza Regida]
  tracks: |
    Amor Tumbado | 2019 | | 2 | bittersweet, raw | heartbreak | explicit
    Mi Bello Ángel | 2023 | Nata Montana | 3 | romantic, raw | love
    Pacas de Billetes | 2023 | Nata Montana | 4 | confident, energetic | money, crime | explicit
- name: Chalino Sánchez
  country: MX
  language: es
  voice: male
  fame: 3
  genres: [regional mexican, corrido, norteño, banda]
  moods: [raw, melancholic]
  instruments: [accordion]
  sound: a flat, cutting ranch voice singing of gunmen and lost love
  kin: [Los Tigres del Norte, Natanael Cano, Peso Pluma, Vicente Fernández, José Alfredo Jiménez, Christian Nodal, Ramón Ayala]
  tracks: |
    Alma Enamorada | | | 3 | romantic, raw | love
    Nieves de Enero | | | 3 | melancholic, raw | heartbreak
    Baraja de Oro | | | 3 | confident, raw | love
- name: Wisin & Yandel
  country: PR
  language: es
  voice: male
  fame: 3
  genres: [latin, reggaeton]
  moods: [danceable, energetic]
  sound: one barking, one crooning over hard dembow
  kin: [Daddy Yankee, Don Omar, Tego Calderón, Ozuna, J Balvin, Ivy Queen]
  tracks: |
    Rakata | 2005 | Pa'l Mundo | 4 | danceable,aggressive | dancing
    Sexy Movimiento | 2007 | Los Extraterrestres | 4 | danceable,sensual | dancing
    Abusadora | 2009 | La Revolución | 4 | danceable,energetic | desire
- name: Julio Iglesias
  country: ES
  language: es
  voice: male
  fame: 4
  genres: [latin, latin ballad, latin pop]
  moods: [romantic, smooth]
  sound: a quivering, suntanned croon over silken strings
  kin: [Luis Miguel, Juan Gabriel, Charles Aznavour, Enrique Iglesias, Andrea Bocelli, Los Panchos]
  tracks: |
    Me Olvidé de Vivir | 1978 | | 2 | reflective,nostalgic
    Hey | 1980 | Hey! | 2 | romantic,bittersweet | heartbreak
    To All the Girls I've Loved Before | 1984 | 1100 Bel Air Place | 2 | nostalgic,warm | love | with Willie Nelson; language en
- name: Álvaro Díaz
  country: PR
  language: es
  voice: male
  fame: 2
  genres: [latin, reggaeton, latin trap]
  moods: [nocturnal, bittersweet]
  sound: heartsick, left-field reggaeton full of beat switches
  kin: [Rauw Alejandro, Bad Bunny, Feid, J Balvin, Villano Antillano, C. Tangana]
  tracks: |
    Problemón | 2021 | Felicilandia | 3 | sensual,nocturnal | desire | with Rauw Alejandro; explicit
    Babysita | 2021 | Felicilandia | 3 | bittersweet,danceable | heartbreak | explicit
    Ramona Flowers | 2023 | SAYONARA | 4 | bittersweet,energetic | love | explicit
- name: Villano Antillano
  country: PR
  language: es
  voice: female
  fame: 2
  genres: [latin, latin trap, latin hip hop]
  moods: [confident, danceable]
  sound: razor-quick, proudly queer Puerto Rican rap
  kin: [Ivy Queen, Bad Bunny, KAROL G, Ms Nina, Álvaro Díaz, Calle 13]
  tracks: |
    Villano Antillano: Bzrp Music Sessions, Vol. 51 | 2022 | | 5 | confident,danceable | self-belief | with Bizarrap; explicit
    Muñeca | 2021 | | 4 | playful,confident | identity | with Ana Macho; explicit
- name: Ms Nina
  country: AR
  language: es
  voice: female
  fame: 2
  genres: [latin, reggaeton, neoperreo]
  moods: [danceable, playful]
  sound: candy-coloured, filthy internet perreo
  kin: [Ivy Queen, KAROL G, Villano Antillano, Anitta, ROSALÍA, Daddy Yankee]
  tracks: |
    Tu Sicaria | 2017 | | 4 | danceable,sensual | desire | explicit
    Chic | 2016 | | 4 | playful,danceable | money | explicit
- name: Buscabulla
  country: PR
  language: es
  voice: female
  fame: 2
  genres: [latin, latin alternative, synth-pop]
  moods: [dreamy, sensual]
  sound: humid Caribbean synth-funk with feather-light vocals
  kin: [The Marías, Kali Uchis, Bomba Estéreo, Bad Bunny, Lido Pimienta, Rauw Alejandro]
  tracks: |
    Vámono | 2019 | Regresa | 3 | hypnotic,danceable | home
    Tártaro | 2017 | EP II | 2 | sensual,dreamy | music
    NTE | 2020 | Regresa | 3 | groovy,dreamy
- name: Cuco Sánchez
  country: MX
  language: es
  voice: male
  fame: 2
  genres: [latin, ranchera, bolero]
  moods: [sad, passionate]
  sound: tear-soaked cantina laments with harp and guitars
  kin: [José Alfredo Jiménez, Vicente Fernández, Chavela Vargas, Los Panchos, Juan Gabriel]
  tracks: |
    La Cama de Piedra | | | 2 | sad,passionate | heartbreak
    Fallaste Corazón | | | 2 | sad,passionate | heartbreak
    Anillo de Compromiso | | | 2 | tender,sad | love
- name: Ed Maverick
  country: MX
  language: es
  voice: male
  fame: 2
  genres: [latin, indie folk, latin folk]
  moods: [melancholic, sparse]
  sound: a deep young voice and one guitar from the Chihuahua desert
  kin: [Natalia Lafourcade, Silvana Estrada, Cuco, Natanael Cano, Mon Laferte]
  tracks: |
    Fuentes de Ortiz | 2018 | mix pa llorar en tu cuarto | 2 | sad,passionate | heartbreak | explicit
    Acurrucar | 2018 | mix pa llorar en tu cuarto | 1 | tender,romantic | love
    Ropa de Bazar | 2019 | Transiciones | 2 | tender,bittersweet | love
- name: José Feliciano
  country: PR
  language: es
  voice: male
  fame: 4
  genres: [latin, latin pop, bolero]
  moods: [passionate, warm]
  sound: flamenco-quick nylon guitar and a soulful cry
  kin: [Los Panchos, Santana, Julio Iglesias, Juan Luis Guerra, Gipsy Kings, Luis Miguel, Gloria Estefan]
  tracks: |
    Feliz Navidad | 1970 | Feliz Navidad | 4 | happy | christmas
    Light My Fire | 1968 | Feliciano! | 2 | sensual | desire | language en
    California Dreamin' | 1968 | Feliciano! | 2 | melancholic | winter | language en
- name: Nicky Jam
  country: US
  language: es
  voice: male
  fame: 4
  genres: [latin, reggaeton, latin pop]
  moods: [romantic, danceable]
  sound: sweet-voiced apologies over a rolling dembow
  kin: [J Balvin, Ozuna, Maluma, Daddy Yankee, Farruko, Don Omar, Wisin & Yandel]
  tracks: |
    El Perdón | 2015 | Fénix | 3 | bittersweet, danceable | heartbreak | with Enrique Iglesias
    X | 2018 | Íntimo | 3 | danceable, sensual | desire | with J Balvin
    Hasta el Amanecer | 2016 | Fénix | 3 | danceable | desire
- name: Farruko
  country: PR
  language: es
  voice: male
  fame: 3
  genres: [latin, reggaeton, latin trap]
  moods: [danceable, energetic]
  sound: nasal hooks that roam from dembow to rave
  kin: [Nicky Jam, Ozuna, J Balvin, Don Omar, Daddy Yankee, Anuel AA, Bad Bunny]
  tracks: |
    Pepas | 2021 | La 167 | 5 | euphoric | party | explicit
    Chillax | 2016 | Visionary | 2 | sunny | | with Ky-Mani Marley
    Krippy Kush | 2017 | TrapXFicante | 3 | dark, confident | | with Bad Bunny; explicit
- name: Anuel AA
  country: PR
  language: es
  voice: male
  fame: 4
  genres: [latin, latin trap, reggaeton]
  moods: [confident, dark]
  sound: gruff street talk and Auto-Tuned lust
  kin: [Bad Bunny, Ozuna, Farruko, KAROL G, Daddy Yankee, Rauw Alejandro, J Balvin, Villano Antillano]
  tracks: |
    China | 2019 | Emmanuel | 4 | danceable | party | with Daddy Yankee; with KAROL G
    Ella Quiere Beber | 2018 | Real Hasta la Muerte | 3 | danceable | drinking | explicit
    Secreto | 2019 | Emmanuel | 3 | romantic | love | with KAROL G
- name: Thalía
  country: MX
  language: es
  voice: female
  fame: 4
  genres: [latin, latin pop, dance-pop]
  moods: [danceable, passionate]
  sound: telenovela drama on tropical dance pop
  kin: [Paulina Rubio, Shakira, Selena, Gloria Estefan, Ricky Martin, Jennifer Lopez, RBD]
  tracks: |
    Amor a la Mexicana | 1997 | Amor a la Mexicana | 4 | passionate, danceable | love
    Piel Morena | 1995 | En Éxtasis | 4 | danceable | desire
    No Me Enseñaste | 2002 | Thalía | 2 | sad | heartbreak
- name: Paulina Rubio
  country: MX
  language: es
  voice: female
  fame: 3
  genres: [latin, latin pop, dance-pop]
  moods: [confident, sunny]
  sound: husky, flirtatious party pop with a ranchera streak
  kin: [Thalía, Shakira, Julieta Venegas, RBD, Enrique Iglesias, Ricky Martin, Kylie Minogue]
  tracks: |
    Ni Una Sola Palabra | 2006 | Ananda | 4 | bittersweet, danceable | heartbreak
    Y Yo Sigo Aquí | 2000 | Paulina | 4 | danceable | longing
    El Último Adiós | 2000 | Paulina | 3 | confident | farewell
- name: RBD
  country: MX
  language: es
  voice: mixed
  fame: 4
  genres: [latin, latin pop, teen pop]
  moods: [anthemic, romantic]
  sound: school-uniform pop rock sung six at once
  kin: [Reik, Thalía, Paulina Rubio, La Oreja de Van Gogh, Jesse & Joy, Luis Fonsi, Shakira, Maná]
  tracks: |
    Sálvame | 2004 | Rebelde | 2 | sad | longing
    Rebelde | 2004 | Rebelde | 4 | anthemic | growing up
    Sólo Quédate en Silencio | 2004 | Rebelde | 3 | romantic | love
- name: Reik
  country: MX
  language: es
  voice: male
  fame: 3
  genres: [latin, latin pop, latin ballad]
  moods: [romantic, tender]
  sound: clear-voiced acoustic ballads for the lovesick
  kin: [Jesse & Joy, Luis Fonsi, RBD, Alejandro Sanz, Maná, Enrique Iglesias, Luis Miguel]
  tracks: |
    Yo Quisiera | 2005 | Reik | 2 | tender | longing
    Noviembre Sin Ti | 2005 | Reik | 2 | sad | heartbreak
    Creo en Ti | 2011 | Peligro | 2 | romantic | love
- name: Jesse & Joy
  country: MX
  language: es
  voice: female
  fame: 3
  genres: [latin, latin pop, folk pop]
  moods: [tender, bittersweet]
  sound: sibling acoustic pop with a catch in its throat
  kin: [Reik, Julieta Venegas, Natalia Lafourcade, La Oreja de Van Gogh, Juanes, Luis Fonsi, Mon Laferte]
  tracks: |
    ¡Corre! | 2011 | ¿Con Quién Se Queda El Perro? | 2 | sad | heartbreak
    Espacio Sideral | 2006 | Esta Es Mi Vida | 3 | playful | love
    Dueles | 2015 | Un Besito Más | 2 | sad | heartbreak
- name: Chayanne
  country: PR
  language: es
  voice: male
  fame: 4
  genres: [latin, latin pop, latin ballad]
  moods: [romantic, danceable]
  sound: hip-swivelling dance numbers and gallant ballads
  kin: [Ricky Martin, Luis Miguel, Enrique Iglesias, Luis Fonsi, Marc Anthony, Alejandro Sanz, Thalía]
  tracks: |
    Torero | 2002 | Grandes Éxitos | 5 | danceable, passionate | love
    Dejaría Todo | 1998 | Atado a Tu Amor | 2 | passionate | heartbreak
    Tiempo de Vals | 1990 | Tiempo de Vals | 2 | romantic | dancing
- name: José José
  country: MX
  language: es
  voice: male
  fame: 4
  genres: [latin, latin ballad, bolero]
  moods: [passionate, sad]
  sound: long-breathed orchestral laments of ruined love
  kin: [Juan Gabriel, Luis Miguel, Julio Iglesias, Vicente Fernández, Los Panchos, José Feliciano, José Alfredo Jiménez, Cuco Sánchez]
  tracks: |
    El Triste | 1970 | El Triste | 3 | sad, passionate | heartbreak
    Gavilán o Paloma | 1977 | Reencuentro | 2 | melancholic | heartbreak
    Almohada | 1978 | Lo Pasado, Pasado | 2 | lonely | longing
- name: Fuerza Regida
  country: US
  language: es
  voice: male
  fame: 4
  genres: [latin, regional mexican, corridos tumbados, sierreño]
  moods: [confident, raw]
  sound: rowdy street corridos with tuba and twelve-string
  kin: [Peso Pluma, Natanael Cano, Junior H, Grupo Frontera, Chalino Sánchez, Christian Nodal, Carín León]
  tracks: |
    Bebe Dame | 2022 | | 3 | romantic, danceable | love | with Grupo Frontera
    TQM | 2023 | Pa Las Baby's y Belikeada | 4 | confident | crime | explicit
    Sabor Fresa | 2023 | Pa Las Baby's y Belikeada | 4 | confident | party | explicit
- name: Junior H
  country: MX
  language: es
  voice: male
  fame: 3
  genres: [latin, regional mexican, corridos tumbados, sierreño]
  moods: [sad, nocturnal]
  sound: slurred sad-boy corridos over ringing requinto
  kin: [Natanael Cano, Peso Pluma, Fuerza Regida, Ed Maverick, Christian Nodal, Grupo Frontera, Chalino Sánchez]
  tracks: |
    Y Lloro | 2023 | $ad Boyz 4 Life II | 2 | sad | heartbreak
    El Azul | 2023 | | 3 | confident | crime | with Peso Pluma; explicit
    Fin de Semana | 2023 | | 3 | bittersweet | desire | with Oscar Maydon; explicit
- name: Carín León
  country: MX
  language: es
  voice: male
  fame: 3
  genres: [latin, regional mexican, banda, norteño]
  moods: [passionate, bittersweet]
  sound: Sonoran cantina songs with a country-soul rasp
  kin: [Christian Nodal, Grupo Frontera, Banda MS, Vicente Fernández, Peso Pluma, Los Tigres del Norte, Ramón Ayala]
  tracks: |
    Primera Cita | 2023 | Colmillo de Leche | 2 | bittersweet | love
    Según Quién | 2023 | | 3 | confident | heartbreak | with Maluma
    Que Vuelvas | 2022 | | 3 | bittersweet | longing | with Grupo Frontera
- name: Banda MS
  country: MX
  language: es
  voice: male
  fame: 3
  genres: [latin, regional mexican, banda]
  moods: [romantic, passionate]
  sound: tender ballads carried by a wall of Sinaloan brass
  kin: [Christian Nodal, Carín León, Vicente Fernández, Grupo Frontera, Los Tigres del Norte, Juan Gabriel, Chalino Sánchez]
  tracks: |
    El Color de Tus Ojos | 2017 | La Mejor Versión de Mí | 2 | romantic | longing
    Hermosa Experiencia | 2013 | | 2 | romantic | love
    Háblame de Ti | 2014 | No Me Pidas Perdón | 2 | tender | love
- name: Ramón Ayala
  country: MX
  language: es
  voice: male
  fame: 3
  genres: [latin, regional mexican, norteño]
  moods: [bittersweet, warm]
  sound: nimble accordion runs around hard-drinking laments
  kin: [Los Tigres del Norte, Chalino Sánchez, Grupo Frontera, Vicente Fernández, José Alfredo Jiménez, Carín León, Selena]
  tracks: |
    Tragos Amargos | | | 2 | sad | drinking
    Un Puño de Tierra | | | 3 | reflective | death
    Un Rinconcito en el Cielo | | | 3 | romantic | love
- name: Pedro Infante
  country: MX
  language: es
  voice: male
  fame: 4
  genres: [latin, ranchera, mariachi, bolero]
  moods: [romantic, nostalgic]
  sound: golden-age serenades sung with a matinee idol's smile
  kin: [José Alfredo Jiménez, Vicente Fernández, Cuco Sánchez, Los Panchos, Chavela Vargas, Juan Gabriel, Luis Miguel]
  tracks: |
    Cien Años | | | 2 | romantic, sad | longing
    Amorcito Corazón | | | 2 | tender | love
    Las Mañanitas | | | 2 | warm | birthday
- name: El Alfa
  country: DO
  language: es
  voice: male
  fame: 3
  genres: [latin, dembow]
  moods: [energetic, playful]
  sound: squeaky rapid-fire chants over breakneck Dominican beats
  kin: [Bad Bunny, Daddy Yankee, Farruko, J Balvin, Tego Calderón, Anuel AA, Villano Antillano]
  tracks: |
    La Mamá de la Mamá | 2021 | | 5 | energetic | party | explicit
    Suave | 2018 | El Hombre | 5 | danceable | dancing | explicit
    4K | 2020 | El Androide | 5 | energetic | party | explicit
