- name: Soda Stereo
  country: AR
  language: es
  voice: male
  fame: 4
  genres: [rock en español, new wave, alternative rock]
  moods: [passionate, atmospheric]
  sound: chiming, sensual new wave that filled Latin America's stadiums
  kin: [Gustavo Cerati, Caifanes, Charly García, Los Prisioneros, Zoé, Héroes del Silencio, Babasónicos, Aterciopelados]
  tracks: |
    De Música Ligera | 1990 | Canción Animal | 4 | anthemic, energetic | love, music
    Persiana Americana | 1986 | Signos | 4 | energetic, sensual | desire
    En la Ciudad de la Furia | 1988 | Doble Vida | 3 | nocturnal, atmospheric | city
    Trátame Suavemente | 1984 | Soda Stereo | 2 | tender, melancholic | love
    Té para Tres | 1990 | Canción Animal | 1 | sad, tender | family, grief
    Luna Roja | 1992 | Dynamo | 3 | dreamy, noisy | | deep; genre shoegaze
    Cuando Pase el Temblor | 1985 | Nada Personal | 3 | groovy, hypnotic
    Prófugos | 1986 | Signos | 4 | anthemic, passionate | love
- name: Gustavo Cerati
  country: AR
  language: es
  voice: male
  fame: 3
  genres: [rock en español, art rock, electronic]
  moods: [dreamy, sensual]
  sound: luminous guitars and samples wrapped around a velvet croon
  kin: [Soda Stereo, Luis Alberto Spinetta, Zoé, Babasónicos, Charly García, Fito Páez, Café Tacvba]
  tracks: |
    Crimen | 2006 | Ahí Vamos | 2 | melancholic, nocturnal | heartbreak
    Puente | 1999 | Bocanada | 3 | uplifting, dreamy | love
    Adiós | 2006 | Ahí Vamos | 3 | bittersweet, hopeful | farewell
    Bocanada | 1999 | Bocanada | 2 | nocturnal, sensual | heartbreak
- name: Charly García
  country: AR
  language: es
  voice: male
  fame: 3
  genres: [rock en español, new wave, pop rock]
  moods: [rebellious, bittersweet]
  instruments: [piano]
  sound: barbed piano pop chronicling Argentina's dictatorship and hangover
  kin: [Luis Alberto Spinetta, Fito Páez, Soda Stereo, Gustavo Cerati, Los Prisioneros, Babasónicos, Andrés Calamaro]
  tracks: |
    Nos Siguen Pegando Abajo | 1983 | Clics Modernos | 4 | danceable, tense | protest
    Demoliendo Hoteles | 1984 | Piano Bar | 5 | rebellious, raw | growing up
    Los Dinosaurios | 1983 | Clics Modernos | 2 | melancholic, reflective | protest, history
    Promesas Sobre el Bidet | 1984 | Piano Bar | 3 | bittersweet, passionate | love
- name: Luis Alberto Spinetta
  aliases: [Spinetta]
  country: AR
  language: es
  voice: male
  fame: 3
  genres: [rock en español, art rock, jazz fusion]
  moods: [dreamy, complex]
  sound: surrealist poetry sung in a fragile voice over jazz chords
  kin: [Charly García, Fito Páez, Gustavo Cerati, Eduardo Mateo, Lô Borges, Milton Nascimento, Soda Stereo]
  tracks: |
    Seguir Viviendo Sin Tu Amor | 1991 | Pelusón of Milk | 3 | romantic, dreamy | love
    Barro Tal Vez | 1982 | Kamikaze | 1 | reflective, sparse | music, death
    Bajan | 1973 | Artaud | 3 | warm, psychedelic | | with Pescado Rabioso
- name: Fito Páez
  country: AR
  language: es
  voice: male
  fame: 3
  genres: [rock en español, pop rock, singer-songwriter]
  moods: [passionate, uplifting]
  instruments: [piano]
  sound: wordy, open-armed piano anthems from Rosario
  kin: [Charly García, Luis Alberto Spinetta, Gustavo Cerati, Jorge Drexler, Soda Stereo, Los Fabulosos Cadillacs, Andrés Calamaro]
  tracks: |
    Mariposa Tecknicolor | 1994 | Circo Beat | 4 | uplifting, nostalgic | growing up
    El Amor Después del Amor | 1992 | El Amor Después del Amor | 3 | uplifting, passionate | love
    11 y 6 | 1985 | Giros | 2 | tender, bittersweet | storytelling, love
- name: Los Fabulosos Cadillacs
  country: AR
  language: es
  voice: male
  fame: 3
  genres: [rock en español, ska, latin alternative]
  moods: [energetic, danceable]
  instruments: [brass]
  sound: rowdy ska horns colliding with samba drums and salsa
  kin: [Café Tacvba, Manu Chao, Aterciopelados, Los Prisioneros, Caifanes, Fito Páez]
  beyond: [Los Auténticos Decadentes]
  tracks: |
    Matador | 1993 | Vasos Vacíos | 5 | rebellious, danceable | protest
    Vasos Vacíos | 1988 | El Ritmo Mundial | 3 | warm, danceable | love | with Celia Cruz
    Siguiendo la Luna | 1992 | El León | 2 | melancholic, nocturnal | longing
- name: Café Tacvba
  aliases: [Café Tacuba]
  country: MX
  language: es
  voice: male
  fame: 3
  genres: [rock en español, latin alternative, alternative rock]
  moods: [quirky, playful]
  sound: shape-shifting art rock raiding every Mexican folk style
  kin: [Caifanes, Zoé, Aterciopelados, Julieta Venegas, Los Fabulosos Cadillacs, Babasónicos, Natalia Lafourcade]
  tracks: |
    Eres | 2003 | Cuatro Caminos | 2 | romantic, tender | love
    La Ingrata | 1994 | Re | 5 | playful, energetic | heartbreak
    El Baile y el Salón | 1994 | Re | 4 | danceable, romantic | dancing, love
    Las Flores | 1994 | Re | 4 | happy, energetic | love
- name: Caifanes
  country: MX
  language: es
  voice: male
  fame: 3
  genres: [rock en español, post-punk, gothic rock]
  moods: [dark, passionate]
  sound: Cure-like gloom steeped in pre-Hispanic mysticism
  kin: [Soda Stereo, Héroes del Silencio, Café Tacvba, Zoé, The Cure, Maná, Los Prisioneros]
  tracks: |
    Afuera | 1994 | El Nervio del Volcán | 4 | hypnotic, anthemic | identity
    La Célula Que Explota | 1990 | El Diablito | 3 | passionate, bittersweet | love
    No Dejes Que... | 1992 | El Silencio | 3 | passionate, anthemic | love
- name: Maná
  country: MX
  language: es
  voice: male
  fame: 4
  genres: [rock en español, pop rock, latin pop]
  moods: [romantic, anthemic]
  sound: raspy stadium love songs with a Police-like reggae lilt
  kin: [Juanes, Caifanes, Soda Stereo, Héroes del Silencio, Alejandro Sanz, Santana, Aterciopelados]
  beyond: [Enanitos Verdes]
  tracks: |
    Rayando el Sol | 1990 | Falta Amor | 3 | romantic, bittersweet | longing
    Oye Mi Amor | 1992 | ¿Dónde Jugarán los Niños? | 4 | energetic, danceable | desire
    En el Muelle de San Blas | 1997 | Sueños Líquidos | 3 | melancholic, anthemic | storytelling, sea
    Clavado en un Bar | 1997 | Sueños Líquidos | 4 | energetic, passionate | drinking, heartbreak
    Mariposa Traicionera | 2002 | Revolución de Amor | 2 | bittersweet, mellow | heartbreak
- name: Zoé
  country: MX
  language: es
  voice: male
  fame: 3
  genres: [rock en español, alternative rock, neo-psychedelia]
  moods: [dreamy, psychedelic]
  sound: cosmic love songs drawled over Britpop guitars and synths
  kin: [Gustavo Cerati, Babasónicos, Café Tacvba, Soda Stereo, Caifanes, Él Mató a un Policía Motorizado]
  beyond: [Porter]
  tracks: |
    Labios Rotos | 2011 | MTV Unplugged: Música de Fondo | 2 | romantic, dreamy | love
    Soñé | 2003 | | 3 | dreamy, romantic | love
    Azul | 2018 | Aztlán | 3 | dreamy, melancholic | longing
- name: Los Prisioneros
  country: CL
  language: es
  voice: male
  fame: 3
  genres: [rock en español, new wave, synth-pop]
  moods: [rebellious, danceable]
  sound: sarcastic working-class new wave from Pinochet's Chile
  kin: [Soda Stereo, Charly García, Caifanes, Los Fabulosos Cadillacs, Mecano, Víctor Jara]
  beyond: [Los Bunkers]
  tracks: |
    Tren al Sur | 1990 | Corazones | 3 | nostalgic, uplifting | travel, home
    El Baile de los Que Sobran | 1986 | Pateando Piedras | 3 | bittersweet, anthemic | protest, work
    Estrechez de Corazón | 1990 | Corazones | 4 | passionate, danceable | heartbreak
- name: Aterciopelados
  country: CO
  language: es
  voice: female
  fame: 2
  genres: [rock en español, latin alternative, alternative rock]
  moods: [playful, rebellious]
  sound: Bogotá punk spirit dressed in bolero and folk colours
  kin: [Café Tacvba, Julieta Venegas, Bomba Estéreo, Los Fabulosos Cadillacs, Caifanes, Mon Laferte, Soda Stereo]
  tracks: |
    Bolero Falaz | 1995 | El Dorado | 3 | bittersweet, playful | heartbreak
    Florecita Rockera | 1995 | El Dorado | 4 | energetic, playful
    Baracunátana | 1996 | La Pipa de la Paz | 4 | playful, danceable | heartbreak
- name: Él Mató a un Policía Motorizado
  country: AR
  language: es
  voice: male
  fame: 2
  genres: [indie rock, rock en español, noise pop]
  moods: [bittersweet, hypnotic]
  sound: a few tender lines repeated over motorik guitar glow
  kin: [Los Planetas, Babasónicos, Zoé, Gustavo Cerati, The Strokes, Yo La Tengo, Boogarins]
  tracks: |
    El Tesoro | 2017 | La Síntesis O'Konor | 3 | bittersweet, warm | love
    Más o Menos Bien | 2012 | La Dinastía Scorpio | 3 | hopeful, bittersweet | friendship
    Chica de Oro | 2012 | La Dinastía Scorpio | 4 | uplifting, noisy | love
- name: Babasónicos
  country: AR
  language: es
  voice: male
  fame: 3
  genres: [rock en español, alternative rock, pop rock]
  moods: [sensual, playful]
  sound: louche, glittering pop rock full of sly provocations
  kin: [Gustavo Cerati, Zoé, Café Tacvba, Soda Stereo, Él Mató a un Policía Motorizado, Charly García]
  beyond: [Miranda!]
  tracks: |
    Irresponsables | 2003 | Infame | 4 | energetic, sensual | desire
    El Loco | 2001 | Jessico | 2 | dreamy, psychedelic
    La Pregunta | 2018 | Discutible | 3 | hypnotic, nocturnal
- name: Julieta Venegas
  country: MX
  language: es
  voice: female
  fame: 3
  genres: [latin pop, latin alternative, pop rock]
  moods: [warm, bittersweet]
  instruments: [accordion]
  sound: plain-spoken, accordion-laced pop about loving and leaving
  kin: [Natalia Lafourcade, Mon Laferte, Café Tacvba, Aterciopelados, Juanes, Jorge Drexler]
  beyond: [Carla Morrison]
  tracks: |
    Limón y Sal | 2006 | Limón y Sal | 3 | warm, romantic | love
    Me Voy | 2006 | Limón y Sal | 3 | bittersweet, sunny | farewell
    Andar Conmigo | 2003 | Sí | 3 | romantic, hopeful | love
- name: Natalia Lafourcade
  country: MX
  language: es
  voice: female
  fame: 4
  genres: [latin alternative, folk, latin pop, bolero, latin folk, son jarocho]
  moods: [tender, warm]
  instruments: [acoustic guitar]
  sound: a bird-light voice renewing bolero and Veracruz folk song
  kin: [Silvana Estrada, Julieta Venegas, Mon Laferte, Jorge Drexler, Lila Downs, Chavela Vargas, Los Panchos]
  tracks: |
    Hasta la Raíz | 2015 | Hasta la Raíz | 3 | warm, bittersweet | home, love
    Nunca Es Suficiente | 2015 | Hasta la Raíz | 3 | bittersweet, sunny | heartbreak
    Soledad y el Mar | 2017 | Musas | 1 | tender, calm | sea, loneliness
    Lo Que Construimos | 2015 | Hasta la Raíz | 2 | melancholic, dreamy | heartbreak
    De Todas las Flores | 2022 | De Todas las Flores | 2 | melancholic, lush | heartbreak
- name: Mon Laferte
  country: CL
  language: es
  voice: female
  fame: 3
  genres: [latin alternative, bolero, latin pop]
  moods: [passionate, sad]
  sound: retro torch songs that swell from whisper to howl
  kin: [Natalia Lafourcade, Julieta Venegas, La Lupe, Chavela Vargas, Juan Gabriel, Silvana Estrada, Lila Downs]
  tracks: |
    Tu Falta de Querer | 2015 | Mon Laferte, Vol. 1 | 3 | passionate, sad | heartbreak
    Amárrame | 2017 | La Trenza | 3 | sensual, danceable | desire | with Juanes
    Mi Buen Amor | 2017 | La Trenza | 2 | sad, passionate | heartbreak | with Bunbury
- name: Silvana Estrada
  country: MX
  language: es
  voice: female
  fame: 2
  genres: [folk, singer-songwriter, latin alternative, latin folk]
  moods: [tender, sparse]
  sound: fluttering, jazz-trained laments over a small Venezuelan cuatro
  kin: [Natalia Lafourcade, Sílvia Pérez Cruz, Jorge Drexler, Violeta Parra, Mercedes Sosa, Tim Bernardes, Mon Laferte]
  tracks: |
    Te Guardo | 2018 | | 1 | tender, romantic | longing
    Marchita | 2022 | Marchita | 2 | sad, passionate | heartbreak
    Tristeza | 2022 | Marchita | 1 | melancholic, sparse | heartbreak
- name: Jorge Drexler
  country: UY
  language: es
  voice: male
  fame: 3
  genres: [singer-songwriter, latin alternative, folk]
  moods: [warm, reflective]
  sound: gentle, ingenious songs about science, migration and love
  kin: [Natalia Lafourcade, Caetano Veloso, Silvio Rodríguez, Eduardo Mateo, Silvana Estrada, Fito Páez]
  beyond: [Kevin Johansen]
  tracks: |
    Todo Se Transforma | 2004 | Eco | 3 | warm, hopeful | love
    Al Otro Lado del Río | 2004 | Eco | 1 | hopeful, tender | perseverance | from The Motorcycle Diaries
    Telefonía | 2017 | Salvavidas de Hielo | 3 | happy, warm | technology, love
- name: Juana Molina
  country: AR
  language: es
  voice: female
  fame: 2
  genres: [folktronica, experimental, psychedelic folk, avant-folk]
  moods: [hypnotic, eerie]
  sound: murmured loops and detuned synths that slowly warp
  kin: [Eduardo Mateo, Meridian Brothers, Lido Pimienta, Chancha Via Circuito, Broadcast, Tom Zé, Cate Le Bon]
  tracks: |
    Eras | 2013 | Wed 21 | 3 | hypnotic, groovy
    Un Día | 2008 | Un Día | 4 | hypnotic, psychedelic | identity
    Paraguaya | 2017 | Halo | 2 | eerie, hypnotic | storytelling
- name: Mercedes Sosa
  country: AR
  language: es
  voice: female
  fame: 3
  genres: [nueva canción, folk, latin, latin folk, andean music]
  moods: [passionate, warm]
  sound: an earth-deep contralto speaking for a continent's silenced
  kin: [Violeta Parra, Víctor Jara, Silvio Rodríguez, Susana Baca, Chavela Vargas, Milton Nascimento, Atahualpa Yupanqui]
  tracks: |
    Gracias a la Vida | 1971 | Homenaje a Violeta Parra | 1 | reflective, tender | love
    Alfonsina y el Mar | 1969 | Mujeres Argentinas | 1 | sad, tender | death, sea
    Todo Cambia | 1984 | | 3 | hopeful, passionate | home
    Sólo le Pido a Dios | 1982 | Mercedes Sosa en Argentina | 2 | anthemic, hopeful | war, protest
- name: Víctor Jara
  country: CL
  language: es
  voice: male
  fame: 3
  genres: [nueva canción, folk, singer-songwriter, latin folk, andean music]
  moods: [tender, rebellious]
  instruments: [acoustic guitar]
  sound: tender, unbending songs for Chile's workers
  kin: [Violeta Parra, Mercedes Sosa, Silvio Rodríguez, José Afonso, Joan Manuel Serrat, Inti-Illimani, Atahualpa Yupanqui]
  tracks: |
    Te Recuerdo Amanda | 1969 | Pongo en Tus Manos Abiertas | 1 | sad, tender | love, work
    El Derecho de Vivir en Paz | 1971 | El Derecho de Vivir en Paz | 2 | hopeful, psychedelic | war, protest
    Manifiesto | 1974 | Manifiesto | 1 | reflective, tender | music, protest
- name: Violeta Parra
  country: CL
  language: es
  voice: female
  fame: 3
  genres: [nueva canción, folk, singer-songwriter, latin folk, andean music]
  moods: [raw, reflective]
  sound: stark, weathered songs drawn from the Chilean countryside
  kin: [Víctor Jara, Mercedes Sosa, Chavela Vargas, Silvio Rodríguez, Silvana Estrada, Susana Baca, Atahualpa Yupanqui]
  tracks: |
    Gracias a la Vida | 1966 | Las Últimas Composiciones | 1 | reflective, bittersweet | love
    Volver a los 17 | 1966 | Las Últimas Composiciones | 2 | nostalgic, tender | love
    Run Run Se Fue Pa'l Norte | 1966 | Las Últimas Composiciones | 2 | melancholic, sparse | heartbreak
- name: Silvio Rodríguez
  country: CU
  language: es
  voice: male
  fame: 3
  genres: [nueva canción, singer-songwriter, folk, trova]
  moods: [reflective, tender]
  instruments: [acoustic guitar]
  sound: riddling poetry in a reedy voice over intricate guitar
  kin: [Víctor Jara, Joan Manuel Serrat, Mercedes Sosa, Jorge Drexler, Violeta Parra, Chico Buarque]
  beyond: [Pablo Milanés]
  tracks: |
    Ojalá | 1978 | Al Final de Este Viaje | 2 | passionate, bittersweet | heartbreak
    Unicornio | 1982 | Unicornio | 1 | melancholic, tender | longing
    La Maza | 1982 | Unicornio | 3 | passionate, reflective | music
- name: Eduardo Mateo
  country: UY
  language: es
  voice: male
  fame: 1
  genres: [psychedelic folk, candombe, singer-songwriter]
  moods: [mellow, quirky]
  sound: candombe and bossa nova mumbled into private, lopsided miniatures
  kin: [Juana Molina, Luis Alberto Spinetta, Jorge Drexler, João Gilberto, Sessa, Tom Zé]
  beyond: [Rubén Rada]
  tracks: |
    Yulelé | 1972 | Mateo Solo Bien Se Lame | 2 | hypnotic, mellow
    Quien Te Viera | 1972 | Mateo Solo Bien Se Lame | 2 | tender, dreamy
    De Nosotros Dos | 1972 | Mateo Solo Bien Se Lame | 1 | tender, romantic | love
- name: Susana Baca
  country: PE
  language: es
  voice: female
  fame: 2
  genres: [folk, latin, afro-peruvian]
  moods: [warm, sensual]
  instruments: [percussion]
  sound: graceful Afro-Peruvian song over cajón and spare guitar
  kin: [Totó La Momposina, Mercedes Sosa, Cesária Evora, Lila Downs, Omara Portuondo, Buika]
  beyond: [Chabuca Granda]
  tracks: |
    María Landó | 1995 | | 2 | melancholic, hypnotic | work
    Negra Presuntuosa | 1997 | Susana Baca | 2 | sensual, warm
    Molino Molero | 1997 | Susana Baca | 3 | groovy, warm | work
- name: Chavela Vargas
  country: MX
  language: es
  voice: female
  fame: 3
  genres: [ranchera, bolero, folk]
  moods: [raw, sad]
  instruments: [acoustic guitar]
  sound: rancheras stripped to one guitar and a ravaged voice
  kin: [Lila Downs, José Alfredo Jiménez, Buika, Mercedes Sosa, La Lupe, Natalia Lafourcade, Violeta Parra]
  tracks: |
    La Llorona | | | 1 | sad, eerie | grief | from Frida
    Paloma Negra | 1961 | | 2 | passionate, sad | heartbreak
    Macorina | 1961 | | 2 | sensual, sparse | desire
- name: Lila Downs
  country: MX
  language: es
  voice: female
  fame: 3
  genres: [folk, ranchera, latin alternative, latin folk]
  moods: [passionate, playful]
  sound: Oaxacan folk theatre in a voice of three octaves
  kin: [Chavela Vargas, Natalia Lafourcade, Susana Baca, Totó La Momposina, Mercedes Sosa, Celso Piña, Mon Laferte]
  tracks: |
    La Cumbia del Mole | 2006 | La Cantina | 3 | danceable, warm | home
    Zapata Se Queda | 2011 | Pecados y Milagros | 4 | danceable, passionate | history
    La Sandunga | 1999 | La Sandunga | 2 | melancholic, passionate | grief
- name: Atahualpa Yupanqui
  country: AR
  language: es
  voice: male
  fame: 3
  genres: [latin folk, nueva canción]
  moods: [reflective, sparse]
  sound: grave milongas of mule drivers and empty roads
  kin: [Mercedes Sosa, Violeta Parra, Víctor Jara, Silvio Rodríguez, Inti-Illimani, Chavela Vargas]
  tracks: |
    Los Ejes de Mi Carreta | | | 1 | lonely | road
    Luna Tucumana | | | 2 | nostalgic | night
    El Arriero | | | 2 | reflective | work
- name: Inti-Illimani
  country: CL
  language: es
  voice: male
  fame: 2
  genres: [latin folk, nueva canción, andean music]
  moods: [uplifting, passionate]
  sound: panpipes, charangos and harmonies carried into exile
  kin: [Víctor Jara, Violeta Parra, Los Kjarkas, Mercedes Sosa, Atahualpa Yupanqui, Silvio Rodríguez]
  tracks: |
    El Pueblo Unido Jamás Será Vencido | 1974 | | 3 | anthemic | protest
    Alturas | 1973 | Viva Chile! | 3 | uplifting | | instrumental
    Samba Landó | 1979 | | 4 | groovy | protest
- name: Los Kjarkas
  country: BO
  language: es
  voice: male
  fame: 2
  genres: [latin folk, andean music]
  moods: [bittersweet, danceable]
  sound: lovelorn Bolivian harmonies with charango and panpipes
  kin: [Inti-Illimani, Mercedes Sosa, Atahualpa Yupanqui, Violeta Parra, Los Mirlos, Víctor Jara]
  tracks: |
    Llorando Se Fue | 1981 | | 3 | bittersweet | heartbreak
    Bolivia | 1976 | Bolivia | 3 | anthemic | home
    Wayayay | | | 2 | melancholic
- name: Andrés Calamaro
  country: AR
  language: es
  voice: male
  fame: 3
  genres: [latin rock, pop rock]
  moods: [bittersweet, warm]
  sound: raspy, rhyming barroom heartbreak
  kin: [Fito Páez, Charly García, Los Fabulosos Cadillacs, Babasónicos, Gustavo Cerati, Bob Dylan]
  tracks: |
    Flaca | 1997 | Alta Suciedad | 3 | bittersweet | heartbreak
    Crímenes Perfectos | 1997 | Alta Suciedad | 2 | sad | heartbreak
    Te Quiero Igual | 1999 | Honestidad Brutal | 3 | bittersweet | love
