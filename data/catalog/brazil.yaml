- name: João Gilberto
  country: BR
  language: pt
  voice: male
  fame: 4
  genres: [bossa nova, samba, mpb]
  moods: [calm, tender]
  instruments: [acoustic guitar]
  sound: a near-whisper floating off the beat of one perfect guitar
  kin: [Antônio Carlos Jobim, Astrud Gilberto, Nara Leão, Luiz Bonfá, Caetano Veloso, Stan Getz, João Donato]
  tracks: |
    Chega de Saudade | 1958 | Chega de Saudade | 2 | bittersweet, warm | longing
    Desafinado | 1958 | Chega de Saudade | 2 | mellow, playful | love, music
    Doralice | 1960 | O Amor, o Sorriso e a Flor | 3 | playful, sunny | love
    Estate | 1977 | Amoroso | 1 | melancholic, lush | summer | language it
    Undiú | 1973 | João Gilberto | 1 | hypnotic, meditative | | deep
    Corcovado | 1960 | O Amor, o Sorriso e a Flor | 1 | calm, romantic | love
    Bim Bom | 1958 | Chega de Saudade | 3 | playful, sunny | music
- name: Antônio Carlos Jobim
  aliases: [Tom Jobim]
  country: BR
  language: pt
  voice: male
  fame: 4
  genres: [bossa nova, jazz, mpb]
  moods: [mellow, romantic, lush]
  instruments: [piano, flute]
  sound: sighing melodies and impressionist chords that defined bossa nova
  kin: [João Gilberto, Luiz Bonfá, Elis Regina, Astrud Gilberto, João Donato, Stan Getz, Baden Powell]
  tracks: |
    Wave | 1967 | Wave | 2 | smooth, sunny | | instrumental
    The Girl from Ipanema | 1963 | The Composer of Desafinado, Plays | 2 | mellow, sunny | | instrumental
    Brazil | 1970 | Stone Flower | 3 | groovy, warm | home
    Corcovado | 1963 | The Composer of Desafinado, Plays | 1 | calm, romantic | | instrumental
    Tereza My Love | 1970 | Stone Flower | 2 | tender, smooth | | instrumental; deep
    Águas de Março | 1973 | Matita Perê | 2 | playful, warm | nature, rain
    Insensatez | 1963 | The Composer of Desafinado, Plays | 1 | melancholic, tender | | instrumental
    Mojave | 1967 | Wave | 3 | sunny, smooth | | instrumental; deep
- name: Astrud Gilberto
  country: BR
  language: en
  voice: female
  fame: 4
  genres: [bossa nova, vocal jazz, easy listening]
  moods: [mellow, dreamy]
  sound: a shy, vibratoless voice as cool as sea breeze
  kin: [João Gilberto, Nara Leão, Antônio Carlos Jobim, Stan Getz, Bebel Gilberto, Sérgio Mendes, Luiz Bonfá]
  tracks: |
    Água de Beber | 1965 | The Astrud Gilberto Album | 3 | mellow, groovy | love | language pt
    So Nice (Summer Samba) | 1966 | A Certain Smile, a Certain Sadness | 2 | sunny, romantic | love
    Dindi | 1965 | The Astrud Gilberto Album | 1 | dreamy, tender | love
    The Shadow of Your Smile | 1965 | The Shadow of Your Smile | 1 | melancholic, romantic | longing
    Berimbau | 1966 | Look to the Rainbow | 3 | hypnotic, lush | | language pt
- name: Elis Regina
  country: BR
  language: pt
  voice: female
  fame: 3
  genres: [mpb, bossa nova, samba]
  moods: [passionate, warm]
  sound: laughing, sobbing, rhythmically fearless readings of Brazil's best songwriters
  kin: [Gal Costa, Antônio Carlos Jobim, Milton Nascimento, Nara Leão, Chico Buarque, Joyce, Maria Bethânia]
  tracks: |
    Águas de Março | 1974 | Elis & Tom | 2 | playful, warm | nature, rain | with Antônio Carlos Jobim; voice mixed
    Como Nossos Pais | 1976 | Falso Brilhante | 3 | passionate, bittersweet | growing up
    O Bêbado e a Equilibrista | 1979 | Essa Mulher | 3 | hopeful, bittersweet | protest
- name: Nara Leão
  country: BR
  language: pt
  voice: female
  fame: 2
  genres: [bossa nova, mpb, samba]
  moods: [tender, calm]
  sound: a small, candid voice moving from beach bossa to protest
  kin: [Astrud Gilberto, João Gilberto, Elis Regina, Chico Buarque, Joyce, Antônio Carlos Jobim, Paulinho da Viola]
  tracks: |
    O Barquinho | | | 2 | sunny, calm | sea
    A Banda | 1966 | Manhã de Liberdade | 3 | happy, nostalgic | music
    Lindonéia | 1968 | Nara Leão | 2 | bittersweet, lush | storytelling
- name: Baden Powell
  country: BR
  voice: none
  fame: 2
  genres: [bossa nova, samba, latin jazz, samba jazz]
  moods: [passionate, reflective]
  instruments: [acoustic guitar]
  sound: classical guitar technique driven by Afro-Brazilian ritual rhythm
  kin: [Luiz Bonfá, João Gilberto, Antônio Carlos Jobim, Paco de Lucía, Paulinho da Viola, Cartola]
  beyond: [Vinicius de Moraes]
  tracks: |
    Canto de Ossanha | 1966 | Os Afro-Sambas | 3 | hypnotic, spiritual | love | vocal; language pt; with Vinicius de Moraes
    Samba Triste | | | 3 | melancholic, passionate
    Tristeza | 1966 | Tristeza on Guitar | 4 | energetic, sunny
- name: Luiz Bonfá
  country: BR
  voice: none
  fame: 2
  genres: [bossa nova, samba, jazz]
  moods: [calm, romantic]
  instruments: [acoustic guitar]
  sound: delicate solo guitar that sounds like a whole small band
  kin: [Baden Powell, João Gilberto, Antônio Carlos Jobim, Astrud Gilberto, Stan Getz, João Donato]
  beyond: [Laurindo Almeida]
  tracks: |
    Manhã de Carnaval | 1959 | | 1 | melancholic, tender | | from Black Orpheus
    Pernambuco | 1959 | Solo in Rio 1959 | 2 | sunny, calm
    Seville | 1967 | | 2 | mellow, reflective
- name: Sérgio Mendes
  aliases: [Sergio Mendes & Brasil '66]
  country: BR
  language: pt
  voice: mixed
  fame: 4
  genres: [bossa nova, easy listening, samba, samba jazz]
  moods: [sunny, groovy]
  instruments: [piano]
  sound: cocktail-bright samba with unison female voices and crisp piano
  kin: [Astrud Gilberto, Marcos Valle, Jorge Ben Jor, João Donato, Antônio Carlos Jobim, Bebel Gilberto, Herb Alpert & The Tijuana Brass]
  tracks: |
    Mas Que Nada | 1966 | Herb Alpert Presents Sergio Mendes & Brasil '66 | 4 | sunny, danceable | dancing
    Magalenha | 1992 | Brasileiro | 5 | energetic, danceable
    The Look of Love | 1968 | Look Around | 3 | smooth, romantic | love | language en
    The Fool on the Hill | 1968 | Fool on the Hill | 2 | lush, mellow | | language en
- name: Marcos Valle
  country: BR
  language: pt
  voice: male
  fame: 2
  genres: [mpb, bossa nova, jazz-funk]
  moods: [sunny, groovy]
  sound: surfer bossa that grew into Rhodes-soaked beach boogie
  kin: [João Donato, Tim Maia, Arthur Verocai, Sérgio Mendes, Joyce, Bala Desejo, Azymuth]
  tracks: |
    Estrelar | 1983 | Marcos Valle | 4 | sunny, danceable | summer
    Samba de Verão | 1965 | | 2 | sunny, mellow | summer, love
    Mentira | 1973 | Previsão do Tempo | 3 | groovy, smooth
- name: João Donato
  country: BR
  language: pt
  voice: male
  fame: 2
  genres: [bossa nova, mpb, latin jazz, samba jazz]
  moods: [mellow, groovy]
  instruments: [piano]
  sound: sleepy mumbles and Caribbean-tinged electric piano vamps
  kin: [Marcos Valle, Antônio Carlos Jobim, João Gilberto, Sérgio Mendes, Arthur Verocai, Gilberto Gil, Azymuth]
  tracks: |
    A Rã | 1973 | Quem É Quem | 3 | groovy, playful
    Bananeira | 1975 | Lugar Comum | 3 | groovy, sunny | nature
    Lugar Comum | 1975 | Lugar Comum | 2 | calm, warm | sea
- name: Bebel Gilberto
  country: BR
  language: pt
  voice: female
  fame: 3
  genres: [bossa nova, downtempo, mpb]
  moods: [mellow, sensual]
  sound: breathy bossa nova cushioned by soft lounge electronics
  kin: [Céu, Astrud Gilberto, Marisa Monte, João Gilberto, Sérgio Mendes, Thievery Corporation, Nara Leão]
  tracks: |
    Samba da Bênção | 2000 | Tanto Tempo | 2 | mellow, hypnotic | music
    So Nice (Summer Samba) | 2000 | Tanto Tempo | 2 | sunny, romantic | love | language en
    Aganjú | 2004 | Bebel Gilberto | 3 | groovy, sensual
- name: Caetano Veloso
  country: BR
  language: pt
  voice: male
  fame: 4
  genres: [mpb, tropicalia, bossa nova]
  moods: [tender, reflective]
  instruments: [acoustic guitar]
  sound: a silken voice and a poet's appetite for every style
  kin: [Gilberto Gil, Gal Costa, Chico Buarque, João Gilberto, Milton Nascimento, Tom Zé, Os Mutantes]
  tracks: |
    Sozinho | 1998 | Prenda Minha | 1 | tender, lonely | longing
    O Leãozinho | 1977 | Bicho | 2 | sunny, tender | friendship
    You Don't Know Me | 1972 | Transa | 3 | bittersweet, groovy | identity | language en
    Alegria, Alegria | 1967 | Caetano Veloso | 3 | uplifting, psychedelic | freedom
    Cucurrucucú Paloma | 1995 | Fina Estampa ao Vivo | 1 | sad, tender | grief | language es; from Talk to Her
    Tropicália | 1968 | Caetano Veloso | 4 | psychedelic, epic | identity
    Sampa | 1978 | Muito | 2 | reflective, warm | city
    Lost in the Paradise | 1969 | Caetano Veloso | 3 | psychedelic, bittersweet | | language en; deep
- name: Gilberto Gil
  country: BR
  language: pt
  voice: male
  fame: 4
  genres: [mpb, tropicalia, samba]
  moods: [sunny, groovy]
  sound: joyful Bahian rhythm guitar open to rock, reggae and Africa
  kin: [Caetano Veloso, Jorge Ben Jor, Gal Costa, Novos Baianos, Djavan, Os Mutantes, Milton Nascimento, Tom Zé, João Donato]
  tracks: |
    Aquele Abraço | 1969 | Gilberto Gil | 4 | sunny, happy | city, farewell
    Toda Menina Baiana | 1979 | Realce | 4 | danceable, happy
    Palco | 1981 | Luar | 4 | euphoric, groovy | music
    Andar com Fé | 1982 | Um Banda Um | 3 | hopeful, warm | faith
    Expresso 2222 | 1972 | Expresso 2222 | 4 | playful, energetic | travel
- name: Gal Costa
  country: BR
  language: pt
  voice: female
  fame: 3
  genres: [mpb, tropicalia, psychedelic rock]
  moods: [sensual, psychedelic]
  sound: a crystalline voice that could coo bossa or scream acid rock
  kin: [Caetano Veloso, Elis Regina, Gilberto Gil, Os Mutantes, Rita Lee, Marisa Monte, Maria Bethânia]
  tracks: |
    Baby | 1969 | Gal Costa | 2 | dreamy, romantic | love
    Divino, Maravilhoso | 1969 | Gal Costa | 4 | rebellious, psychedelic | protest
    Vapor Barato | 1971 | Fa-Tal: Gal a Todo Vapor | 2 | melancholic, raw | farewell
- name: Os Mutantes
  country: BR
  language: pt
  voice: mixed
  fame: 3
  genres: [tropicalia, psychedelic rock, psychedelic pop]
  moods: [psychedelic, playful]
  sound: homemade fuzz boxes, tape pranks and carnival Beatlemania
  kin: [Tom Zé, Rita Lee, Gal Costa, Caetano Veloso, Secos & Molhados, Boogarins, Novos Baianos]
  tracks: |
    A Minha Menina | 1968 | Os Mutantes | 4 | sunny, psychedelic | love
    Panis et Circenses | 1968 | Os Mutantes | 3 | psychedelic, quirky | protest
    Ando Meio Desligado | 1970 | A Divina Comédia ou Ando Meio Desligado | 3 | groovy, psychedelic | love
    Bat Macumba | 1968 | Os Mutantes | 4 | hypnotic, playful
- name: Tom Zé
  country: BR
  language: pt
  voice: male
  fame: 2
  genres: [tropicalia, mpb, experimental]
  moods: [quirky, playful]
  sound: samba dismantled with household appliances and deadpan wordplay
  kin: [Os Mutantes, Caetano Veloso, Gilberto Gil, Meridian Brothers, Elza Soares, Novos Baianos, Eduardo Mateo]
  tracks: |
    Tô | 1976 | Estudando o Samba | 3 | quirky, playful
    Mã | 1976 | Estudando o Samba | 3 | hypnotic, quirky
    Menina, Amanhã de Manhã | 1972 | Se o Caso É Chorar | 3 | hopeful, quirky | morning
- name: Jorge Ben Jor
  aliases: [Jorge Ben]
  country: BR
  language: pt
  voice: male
  fame: 4
  genres: [mpb, samba, samba rock, funk]
  moods: [groovy, sunny]
  instruments: [acoustic guitar]
  sound: irresistible strummed samba-funk about football, women and alchemists
  kin: [Tim Maia, Gilberto Gil, Seu Jorge, Novos Baianos, Erasmo Carlos, Marcos Valle, Caetano Veloso]
  tracks: |
    Mas, Que Nada! | 1963 | Samba Esquema Novo | 3 | groovy, sunny | dancing
    Chove Chuva | 1963 | Samba Esquema Novo | 3 | mellow, groovy | rain
    País Tropical | 1969 | Jorge Ben | 4 | happy, sunny | home
    Taj Mahal | 1972 | Ben | 5 | euphoric, danceable | love
    Oba, Lá Vem Ela | 1970 | Força Bruta | 3 | warm, romantic | love
    Errare Humanum Est | 1974 | A Tábua de Esmeralda | 2 | psychedelic, dreamy | space | deep
- name: Tim Maia
  country: BR
  language: pt
  voice: male
  fame: 3
  genres: [soul, mpb, funk]
  moods: [groovy, passionate]
  sound: a huge, unruly baritone that made soul music Brazilian
  kin: [Jorge Ben Jor, Marcos Valle, Seu Jorge, Liniker, Erasmo Carlos, Djavan]
  beyond: [Cassiano]
  tracks: |
    Não Quero Dinheiro (Só Quero Amar) | 1971 | Tim Maia | 4 | happy, danceable | love
    Gostava Tanto de Você | 1973 | Tim Maia | 3 | bittersweet, groovy | longing
    Azul da Cor do Mar | 1970 | Tim Maia | 2 | reflective, warm | perseverance
    Ela Partiu | 1977 | | 2 | sad, groovy | heartbreak
- name: Milton Nascimento
  country: BR
  language: pt
  voice: male
  fame: 3
  genres: [mpb, folk, jazz fusion]
  moods: [spiritual, lush]
  sound: a cathedral falsetto over the wide harmonies of Minas Gerais
  kin: [Lô Borges, Elis Regina, Caetano Veloso, Djavan, Arthur Verocai, Chico Buarque, Mercedes Sosa]
  tracks: |
    Tudo Que Você Podia Ser | 1972 | Clube da Esquina | 3 | bittersweet, uplifting
    Maria, Maria | 1978 | Clube da Esquina 2 | 3 | uplifting, anthemic | perseverance
    Travessia | 1967 | Travessia | 2 | melancholic, lush | heartbreak
    Cais | 1972 | Clube da Esquina | 1 | ethereal, lonely | sea
- name: Lô Borges
  country: BR
  language: pt
  voice: male
  fame: 2
  genres: [mpb, psychedelic pop, folk rock]
  moods: [dreamy, bittersweet]
  sound: Beatles-struck mountain pop with strange, sunlit chord changes
  kin: [Milton Nascimento, Arthur Verocai, Tim Bernardes, Boogarins, Erasmo Carlos, Luis Alberto Spinetta]
  beyond: [Beto Guedes]
  tracks: |
    O Trem Azul | 1972 | Clube da Esquina | 2 | dreamy, warm | travel
    Um Girassol da Cor do Seu Cabelo | 1972 | Clube da Esquina | 2 | romantic, psychedelic | love
    Paisagem da Janela | 1972 | Clube da Esquina | 3 | nostalgic, sunny
- name: Chico Buarque
  country: BR
  language: pt
  voice: male
  fame: 3
  genres: [mpb, samba, bossa nova]
  moods: [reflective, bittersweet]
  sound: a novelist's sambas that slipped daggers past the censors
  kin: [Caetano Veloso, Elis Regina, Paulinho da Viola, Milton Nascimento, Nara Leão, Antônio Carlos Jobim, Cartola]
  tracks: |
    Construção | 1971 | Construção | 3 | tense, epic | work, death
    Apesar de Você | 1970 | | 3 | hopeful, rebellious | protest
    Cálice | 1978 | Chico Buarque | 2 | dark, passionate | protest | with Milton Nascimento
    João e Maria | 1977 | | 2 | nostalgic, tender | love | with Nara Leão
- name: Novos Baianos
  country: BR
  language: pt
  voice: mixed
  fame: 3
  genres: [mpb, samba, psychedelic rock]
  moods: [sunny, playful]
  sound: a hippie commune's virtuoso blend of samba, choro and rock
  kin: [Gilberto Gil, Jorge Ben Jor, Os Mutantes, Bala Desejo, Gal Costa, Secos & Molhados, Caetano Veloso]
  tracks: |
    Mistério do Planeta | 1972 | Acabou Chorare | 3 | warm, groovy | identity
    A Menina Dança | 1972 | Acabou Chorare | 4 | playful, sunny | dancing
    Preta Pretinha | 1972 | Acabou Chorare | 2 | warm, nostalgic | love
- name: Djavan
  country: BR
  language: pt
  voice: male
  fame: 3
  genres: [mpb, samba, soul]
  moods: [smooth, romantic]
  sound: syncopated, jazz-rich love songs in a satin voice
  kin: [Gilberto Gil, Milton Nascimento, Caetano Veloso, Marisa Monte, Tim Maia, Liniker, Marcos Valle]
  tracks: |
    Flor de Lis | 1976 | A Voz, o Violão, a Música de Djavan | 3 | bittersweet, groovy | heartbreak
    Oceano | 1989 | Djavan | 2 | romantic, lush | love
    Samurai | 1982 | Luz | 3 | groovy, smooth | love
- name: Arthur Verocai
  country: BR
  language: pt
  voice: mixed
  fame: 2
  genres: [mpb, jazz-funk, psychedelic soul]
  moods: [lush, cinematic]
  instruments: [strings]
  sound: sweeping strings and funk drums on one long-lost 1972 album
  kin: [Marcos Valle, Lô Borges, Milton Nascimento, Erasmo Carlos, João Donato, Sessa, David Axelrod]
  tracks: |
    Na Boca do Sol | 1972 | Arthur Verocai | 3 | lush, nostalgic | home
    Dedicada a Ela | 1972 | Arthur Verocai | 2 | dreamy, lush | love
    Sylvia | 1972 | Arthur Verocai | 3 | cinematic, groovy | | instrumental
- name: Joyce
  aliases: [Joyce Moreno]
  country: BR
  language: pt
  voice: female
  fame: 2
  genres: [mpb, bossa nova, latin jazz]
  moods: [sunny, warm]
  instruments: [acoustic guitar]
  sound: agile scatting and brisk guitar from a woman's point of view
  kin: [Elis Regina, Nara Leão, Marcos Valle, Milton Nascimento, João Donato, Marisa Monte]
  beyond: [Flora Purim]
  tracks: |
    Aldeia de Ogum | 1980 | Feminina | 4 | sunny, energetic
    Feminina | 1980 | Feminina | 4 | uplifting, groovy | identity
    Clareana | 1980 | Feminina | 1 | tender, calm | family, children
- name: Erasmo Carlos
  country: BR
  language: pt
  voice: male
  fame: 2
  genres: [mpb, psychedelic rock, samba rock]
  moods: [mellow, warm]
  sound: a teen rocker turned gentle, stoned soul-searcher
  kin: [Tim Maia, Jorge Ben Jor, Lô Borges, Tim Bernardes, Raul Seixas, Rita Lee, Arthur Verocai]
  tracks: |
    É Preciso Dar um Jeito, Meu Amigo | 1971 | Carlos, Erasmo | 3 | reflective, groovy | protest | from I'm Still Here
    Gente Aberta | 1971 | Carlos, Erasmo | 2 | warm, mellow | love
    De Noite na Cama | 1971 | Carlos, Erasmo | 4 | groovy, playful | longing
- name: Secos & Molhados
  country: BR
  language: pt
  voice: male
  fame: 2
  genres: [mpb, glam rock, folk rock]
  moods: [quirky, passionate]
  sound: face-painted glam folk led by Ney Matogrosso's countertenor
  kin: [Os Mutantes, Novos Baianos, Raul Seixas, Rita Lee, Gal Costa, Lô Borges, Caetano Veloso]
  tracks: |
    Sangue Latino | 1973 | Secos & Molhados | 2 | reflective, hypnotic | identity
    O Vira | 1973 | Secos & Molhados | 4 | playful, danceable | fantasy
    Rosa de Hiroshima | 1973 | Secos & Molhados | 1 | sad, sparse | war
- name: Rita Lee
  country: BR
  language: pt
  voice: female
  fame: 3
  genres: [pop rock, mpb, rock]
  moods: [playful, sensual]
  sound: mischievous, liberated pop rock with a disco wink
  kin: [Os Mutantes, Gal Costa, Raul Seixas, Marisa Monte, Secos & Molhados, Erasmo Carlos, Marcos Valle]
  tracks: |
    Mania de Você | 1979 | Rita Lee | 2 | sensual, smooth | desire
    Lança Perfume | 1980 | Rita Lee | 4 | danceable, playful | desire
    Ovelha Negra | 1975 | Fruto Proibido | 3 | bittersweet, warm | growing up, family
- name: Cartola
  country: BR
  language: pt
  voice: male
  fame: 3
  genres: [samba, mpb]
  moods: [melancholic, tender]
  instruments: [acoustic guitar]
  sound: courtly hillside sambas of regret, recorded in old age
  kin: [Paulinho da Viola, Clara Nunes, Chico Buarque, Elza Soares, João Gilberto, Cesária Evora]
  beyond: [Nelson Cavaquinho]
  tracks: |
    Preciso Me Encontrar | 1976 | Cartola | 2 | melancholic, reflective | identity | from City of God
    O Mundo É um Moinho | 1976 | Cartola | 1 | sad, tender | growing up
    Alvorada | 1974 | Cartola | 3 | warm, hopeful | morning
- name: Clara Nunes
  country: BR
  language: pt
  voice: female
  fame: 2
  genres: [samba, mpb]
  moods: [uplifting, spiritual]
  instruments: [percussion]
  sound: radiant sambas honouring the sea and the orixás
  kin: [Paulinho da Viola, Cartola, Elza Soares, Elis Regina, Marisa Monte, Chico Buarque, Beth Carvalho]
  tracks: |
    O Mar Serenou | 1975 | Claridade | 3 | warm, danceable | sea
    Canto das Três Raças | 1976 | Canto das Três Raças | 3 | passionate, spiritual | history
    Conto de Areia | 1974 | Alvorecer | 3 | bittersweet, danceable | sea, storytelling
- name: Paulinho da Viola
  country: BR
  language: pt
  voice: male
  fame: 2
  genres: [samba, mpb, choro]
  moods: [mellow, reflective]
  sound: soft-spoken, philosophical samba with a ringing cavaquinho
  kin: [Cartola, Clara Nunes, Chico Buarque, Marisa Monte, João Gilberto, Baden Powell]
  beyond: [Martinho da Vila]
  tracks: |
    Foi um Rio Que Passou em Minha Vida | 1970 | Foi um Rio Que Passou em Minha Vida | 3 | uplifting, nostalgic | music
    Dança da Solidão | 1972 | A Dança da Solidão | 2 | melancholic, warm | loneliness
    Timoneiro | 1996 | Bebadosamba | 3 | warm, reflective | sea
- name: Elza Soares
  country: BR
  language: pt
  voice: female
  fame: 2
  genres: [samba, mpb, experimental]
  moods: [raw, passionate]
  sound: a scorched, trumpet-like rasp, from swing samba to noise
  kin: [Clara Nunes, Elis Regina, Tom Zé, Liniker, Cartola, Chico Science & Nação Zumbi]
  beyond: [Metá Metá]
  tracks: |
    Mulher do Fim do Mundo | 2015 | A Mulher do Fim do Mundo | 3 | passionate, dark | perseverance
    A Carne | 2002 | Do Cóccix Até o Pescoço | 3 | angry, groovy | protest
    Maria da Vila Matilde | 2015 | A Mulher do Fim do Mundo | 4 | angry, rebellious | revenge
- name: Seu Jorge
  country: BR
  language: pt
  voice: male
  fame: 3
  genres: [mpb, samba, samba rock]
  moods: [warm, groovy]
  sound: a deep, lazy baritone, samba-funk and Bowie in Portuguese
  kin: [Jorge Ben Jor, Tim Maia, Rodrigo Amarante, Marisa Monte, Céu, Gilberto Gil, Djavan]
  tracks: |
    Burguesinha | 2007 | América Brasil | 4 | groovy, sunny | money
    Life on Mars? | 2005 | The Life Aquatic Studio Sessions | 1 | tender, sparse | | from The Life Aquatic with Steve Zissou
    Carolina | 2001 | Samba Esporte Fino | 4 | groovy, happy | love
- name: Marisa Monte
  country: BR
  language: pt
  voice: female
  fame: 3
  genres: [mpb, pop, samba]
  moods: [romantic, warm]
  sound: a limpid voice linking old samba to refined modern pop
  kin: [Gal Costa, Céu, Djavan, Paulinho da Viola, Bebel Gilberto, Caetano Veloso]
  beyond: [Tribalistas]
  tracks: |
    Ainda Bem | 2011 | O Que Você Quer Saber de Verdade | 2 | romantic, warm | love
    Amor I Love You | 2000 | Memórias, Crônicas e Declarações de Amor | 2 | romantic, tender | love
    Bem Que Se Quis | 1989 | MM | 2 | romantic, bittersweet | longing
- name: Céu
  country: BR
  language: pt
  voice: female
  fame: 2
  genres: [mpb, downtempo, neo soul]
  moods: [mellow, sensual]
  sound: drowsy São Paulo samba laced with dub and synths
  kin: [Bebel Gilberto, Marisa Monte, Liniker, Mayra Andrade, Gal Costa, Bala Desejo]
  beyond: [Luedji Luna]
  tracks: |
    Malemolência | 2005 | CéU | 3 | groovy, sensual | desire
    Varanda Suspensa | 2016 | Tropix | 3 | sunny, groovy | home
    Cangote | 2009 | Vagarosa | 2 | mellow, hypnotic | love
- name: Rodrigo Amarante
  country: BR
  language: pt
  voice: male
  fame: 2
  genres: [mpb, indie folk, singer-songwriter]
  moods: [melancholic, warm]
  sound: sepia-toned songs of exile murmured in several languages
  kin: [Los Hermanos, Tim Bernardes, Sessa, Caetano Veloso, Seu Jorge, Jorge Drexler, Devendra Banhart]
  tracks: |
    Tuyo | 2015 | | 2 | sensual, nocturnal | desire | language es; from Narcos
    Irene | 2013 | Cavalo | 1 | lonely, tender | longing
    Maré | 2021 | Drama | 3 | sunny, bittersweet
- name: Tim Bernardes
  country: BR
  language: pt
  voice: male
  fame: 2
  genres: [mpb, chamber pop, indie folk]
  moods: [tender, lush]
  sound: open-hearted falsetto confessions inside self-arranged chamber strings
  kin: [Rodrigo Amarante, Sessa, Lô Borges, Bala Desejo, Caetano Veloso, Fleet Foxes, Silvana Estrada]
  tracks: |
    Nascer, Viver, Morrer | 2022 | Mil Coisas Invisíveis | 1 | reflective, tender | death
    BB (Garupa de Moto Amarela) | 2022 | Mil Coisas Invisíveis | 2 | romantic, warm | love
    Recomeçar | 2017 | Recomeçar | 1 | melancholic, lush | heartbreak
- name: Sessa
  country: BR
  language: pt
  voice: male
  fame: 1
  genres: [mpb, psychedelic folk, bossa nova]
  moods: [mellow, sensual]
  sound: bare nylon strings, hand drums and a hovering female chorus
  kin: [Tim Bernardes, Rodrigo Amarante, Bala Desejo, Caetano Veloso, Arthur Verocai, Eduardo Mateo, Baden Powell]
  tracks: |
    Flor do Real | 2019 | Grandeza | 2 | sensual, mellow | desire
    Gostar do Mundo | 2022 | Estrela Acesa | 2 | warm, dreamy | love
    Grandeza | 2019 | Grandeza | 2 | sparse, warm
- name: Bala Desejo
  country: BR
  language: pt
  voice: mixed
  fame: 1
  genres: [mpb, tropicalia, psychedelic pop]
  moods: [sunny, playful]
  sound: four Rio friends' carnival harmonies in seventies analogue glow
  kin: [Novos Baianos, Tim Bernardes, Gal Costa, Sessa, Rita Lee, Marcos Valle]
  beyond: [Ana Frango Elétrico]
  tracks: |
    Baile de Máscaras (Recarnaval) | 2022 | SIM SIM SIM | 4 | euphoric, lush | party
    Lua Comanche | 2022 | SIM SIM SIM | 3 | groovy, sunny
    Passarinha | 2022 | SIM SIM SIM | 3 | playful, warm
- name: Boogarins
  country: BR
  language: pt
  voice: male
  fame: 2
  genres: [psychedelic rock, neo-psychedelia, indie rock]
  moods: [psychedelic, dreamy]
  sound: heat-hazed guitars and soft, melting vocals from Goiânia
  kin: [Os Mutantes, Tame Impala, Lô Borges, Tim Bernardes, Sessa, Los Hermanos]
  beyond: [O Terno]
  tracks: |
    Lucifernandis | 2013 | As Plantas Que Curam | 3 | psychedelic, sunny
    Doce | 2013 | As Plantas Que Curam | 3 | dreamy, psychedelic
    Foimal | 2017 | Lá Vem a Morte | 3 | groovy, psychedelic
- name: Legião Urbana
  country: BR
  language: pt
  voice: male
  fame: 3
  genres: [rock, post-punk, alternative rock]
  moods: [passionate, reflective]
  sound: earnest baritone epics for Brazil's post-dictatorship youth
  kin: [Los Hermanos, Raul Seixas, The Smiths, Soda Stereo, Los Prisioneros, Rita Lee]
  beyond: [Cazuza]
  tracks: |
    Tempo Perdido | 1986 | Dois | 4 | bittersweet, anthemic | growing up
    Pais e Filhos | 1989 | As Quatro Estações | 2 | reflective, sad | family, death
    Que País É Este | 1987 | Que País É Este | 5 | angry, rebellious | protest
- name: Los Hermanos
  country: BR
  language: pt
  voice: male
  fame: 3
  genres: [indie rock, mpb, alternative rock]
  moods: [bittersweet, romantic]
  instruments: [brass]
  sound: bearded indie rock with carnival brass and samba's heartache
  kin: [Rodrigo Amarante, Tim Bernardes, Legião Urbana, Chico Buarque, Boogarins, Café Tacvba]
  beyond: [O Terno]
  tracks: |
    Anna Júlia | 1999 | Los Hermanos | 4 | energetic, bittersweet | longing
    Último Romance | 2003 | Ventura | 3 | romantic, warm | love
    O Vento | 2005 | 4 | 3 | reflective, uplifting
- name: Raul Seixas
  country: BR
  language: pt
  voice: male
  fame: 3
  genres: [rock, folk rock, mpb]
  moods: [rebellious, quirky]
  sound: Elvis swagger, backlands rhythm and sardonic mysticism
  kin: [Rita Lee, Secos & Molhados, Legião Urbana, Erasmo Carlos, Os Mutantes, Charly García, Zé Ramalho]
  tracks: |
    Metamorfose Ambulante | 1973 | Krig-ha, Bandolo! | 3 | rebellious, reflective | identity
    Maluco Beleza | 1977 | O Dia em Que a Terra Parou | 2 | warm, uplifting | identity
    Gita | 1974 | Gita | 3 | epic, spiritual | faith
- name: Chico Science & Nação Zumbi
  aliases: [Chico Science]
  country: BR
  language: pt
  voice: male
  fame: 2
  genres: [alternative rock, funk rock, rap rock, manguebeat]
  moods: [heavy, groovy]
  instruments: [percussion]
  sound: thundering maracatu drums, metal guitar and mangrove-city rap
  kin: [Jorge Ben Jor, Sepultura, Elza Soares, Gilberto Gil, Los Fabulosos Cadillacs, Café Tacvba]
  beyond: [BaianaSystem]
  tracks: |
    Maracatu Atômico | 1996 | Afrociberdelia | 3 | groovy, psychedelic
    Da Lama ao Caos | 1994 | Da Lama ao Caos | 4 | heavy, angry | protest
    A Praieira | 1994 | Da Lama ao Caos | 4 | groovy, energetic | drinking
- name: Anitta
  country: BR
  language: pt
  voice: female
  fame: 4
  genres: [latin pop, funk carioca, reggaeton]
  moods: [danceable, sensual]
  sound: trilingual pop powered by Rio's baile funk beat
  kin: [KAROL G, J Balvin, Maluma, Shakira, ROSALÍA, Ms Nina, Villano Antillano, Pabllo Vittar, Ludmilla]
  tracks: |
    Envolver | 2021 | Versions of Me | 3 | sensual, danceable | desire | language es; explicit
    Downtown | 2017 | | 3 | sensual, groovy | desire | language es; with J Balvin; explicit
    Vai Malandra | 2017 | | 4 | danceable, confident | dancing | explicit
    Show das Poderosas | 2013 | Anitta | 4 | confident, danceable | self-belief
- name: Liniker
  country: BR
  language: pt
  voice: female
  fame: 2
  genres: [soul, mpb, r&b]
  moods: [passionate, warm]
  sound: deep, tender soul belting with lavish horns and samba swing
  kin: [Tim Maia, Djavan, Céu, Elza Soares, Bala Desejo, Seu Jorge]
  beyond: [Luedji Luna]
  tracks: |
    Baby 95 | 2021 | Indigo Borboleta Anil | 3 | sensual, smooth | love
    Zero | 2015 | Cru | 2 | passionate, sensual | desire
    CAJU | 2024 | CAJU | 3 | lush, romantic | longing
- name: Azymuth
  country: BR
  voice: none
  fame: 2
  genres: [jazz, jazz-funk, samba jazz]
  moods: [sunny, groovy]
  sound: samba rhythms under glowing Rhodes and space synths
  kin: [Marcos Valle, João Donato, Roy Ayers, Lonnie Liston Smith, Herbie Hancock, Arthur Verocai]
  tracks: |
    Jazz Carnival | 1979 | Light as a Feather | 5 | danceable,euphoric
    Linha do Horizonte | 1975 | Azimüth | 2 | dreamy,sunny | | vocal; voice male; language pt
    Fly Over the Horizon | 1979 | Light as a Feather | 2 | smooth,dreamy
- name: Luiz Gonzaga
  country: BR
  language: pt
  voice: male
  fame: 3
  genres: [forró]
  moods: [warm, danceable]
  sound: accordion, triangle and songs of the drought-struck north-east
  kin: [Dominguinhos, Gilberto Gil, Zé Ramalho, Novos Baianos, Caetano Veloso, Clara Nunes, Chico Science & Nação Zumbi]
  tracks: |
    Asa Branca | 1947 | | 3 | bittersweet | home
    O Xote das Meninas | 1953 | | 3 | playful | growing up
    A Vida do Viajante | 1953 | | 3 | warm | travel
- name: Dominguinhos
  country: BR
  language: pt
  voice: male
  fame: 2
  genres: [forró, mpb]
  moods: [tender, warm]
  sound: gentle homesick songs on a jazz-fluent accordion
  kin: [Luiz Gonzaga, Gilberto Gil, Zé Ramalho, Djavan, Gal Costa, Chico Buarque]
  tracks: |
    Eu Só Quero um Xodó | | | 3 | warm | longing
    De Volta pro Aconchego | | | 2 | tender | home
    Lamento Sertanejo | | | 1 | melancholic | home
- name: Zé Ramalho
  country: BR
  language: pt
  voice: male
  fame: 3
  genres: [mpb, folk rock, psychedelic folk]
  moods: [epic, reflective]
  sound: cavernous prophecies from the backlands
  kin: [Raul Seixas, Luiz Gonzaga, Secos & Molhados, Milton Nascimento, Bob Dylan, Legião Urbana]
  tracks: |
    Chão de Giz | 1978 | Zé Ramalho | 2 | melancholic | heartbreak
    Admirável Gado Novo | 1979 | | 3 | rebellious | protest
    Avôhai | 1978 | Zé Ramalho | 3 | psychedelic | family
- name: Maria Bethânia
  country: BR
  language: pt
  voice: female
  fame: 3
  genres: [mpb]
  moods: [passionate, spiritual]
  sound: a grave, theatrical contralto that treats songs as poems
  kin: [Gal Costa, Caetano Veloso, Elis Regina, Chico Buarque, Clara Nunes, Nara Leão]
  tracks: |
    Carcará | 1965 | Maria Bethânia | 4 | passionate | protest
    Olhos nos Olhos | 1976 | Pássaro Proibido | 2 | bittersweet | heartbreak
    Reconvexo | 1989 | Memória da Pele | 4 | confident | identity
- name: Marília Mendonça
  country: BR
  language: pt
  voice: female
  fame: 4
  genres: [sertanejo]
  moods: [passionate, sad]
  sound: full-throated bar songs from the cheated woman's side
  kin: [Jorge & Mateus, Michel Teló, Anitta, Ivete Sangalo, Christian Nodal, Luiz Gonzaga]
  tracks: |
    Infiel | 2016 | | 3 | passionate | heartbreak
    Supera | 2019 | Todos os Cantos | 3 | confident | heartbreak
    De Quem É a Culpa? | 2017 | Realidade | 2 | sad | heartbreak
- name: Jorge & Mateus
  country: BR
  language: pt
  voice: male
  fame: 3
  genres: [sertanejo]
  moods: [romantic, anthemic]
  sound: stadium-sized country-pop love duets
  kin: [Marília Mendonça, Michel Teló, Ivete Sangalo, Anitta, Christian Nodal, Reik]
  tracks: |
    Sosseguei | 2015 | | 3 | romantic | love
    Propaganda | 2018 | Terra Sem CEP | 3 | playful | love
    Pode Chorar | 2007 | | 3 | bittersweet | heartbreak
- name: Michel Teló
  country: BR
  language: pt
  voice: male
  fame: 3
  genres: [sertanejo]
  moods: [happy, danceable]
  sound: flirty accordion singalongs for Saturday night
  kin: [Jorge & Mateus, Marília Mendonça, Ivete Sangalo, Luiz Gonzaga, Anitta, Carlos Vives]
  tracks: |
    Ai Se Eu Te Pego | 2011 | Na Balada | 4 | happy | desire
    Fugidinha | 2010 | | 4 | playful | desire
- name: Ivete Sangalo
  country: BR
  language: pt
  voice: female
  fame: 4
  genres: [pop, axé]
  moods: [euphoric, danceable]
  sound: carnival-truck anthems over Bahian drums
  kin: [Daniela Mercury, Anitta, Gilberto Gil, Michel Teló, Jorge Ben Jor, Marisa Monte]
  tracks: |
    Sorte Grande | 2003 | Clube Carnavalesco Inocentes em Progresso | 5 | euphoric | love
    Festa | 2001 | Festa | 5 | happy | party
    Se Eu Não Te Amasse Tanto Assim | 1999 | Ivete Sangalo | 1 | romantic | love
- name: Daniela Mercury
  country: BR
  language: pt
  voice: female
  fame: 3
  genres: [pop, axé, mpb]
  moods: [euphoric, danceable]
  sound: samba-reggae thunder under a dancer's clarion voice
  kin: [Ivete Sangalo, Gilberto Gil, Caetano Veloso, Gal Costa, Clara Nunes, Marisa Monte]
  tracks: |
    O Canto da Cidade | 1992 | O Canto da Cidade | 4 | euphoric | city
    Swing da Cor | 1991 | Daniela Mercury | 4 | danceable
    Rapunzel | 1996 | Feijão com Arroz | 5 | happy | love
- name: Zeca Pagodinho
  country: BR
  language: pt
  voice: male
  fame: 3
  genres: [samba, pagode]
  moods: [happy, warm]
  sound: beer-in-hand backyard samba with a rascal's shrug
  kin: [Beth Carvalho, Paulinho da Viola, Cartola, Clara Nunes, Seu Jorge, Jorge Ben Jor]
  tracks: |
    Deixa a Vida Me Levar | 2002 | Deixa a Vida Me Levar | 3 | happy | perseverance
    Verdade | 1996 | Deixa Clarear | 3 | romantic | love
    Maneiras | | | 3 | playful | drinking
- name: Beth Carvalho
  country: BR
  language: pt
  voice: female
  fame: 3
  genres: [samba, pagode]
  moods: [uplifting, warm]
  sound: big-hearted samba-circle singalongs
  kin: [Zeca Pagodinho, Clara Nunes, Cartola, Paulinho da Viola, Elza Soares, Chico Buarque]
  tracks: |
    Vou Festejar | 1978 | De Pé no Chão | 4 | euphoric | revenge
    Coisinha do Pai | 1979 | No Pagode | 4 | happy | family
    Andança | 1969 | Andança | 3 | warm | love
- name: Pixinguinha
  country: BR
  voice: none
  fame: 2
  genres: [choro]
  moods: [warm, nostalgic]
  sound: lacy flute and saxophone counterpoint from old Rio
  kin: [Jacob do Bandolim, Cartola, Paulinho da Viola, Baden Powell, Heitor Villa-Lobos, Luiz Bonfá]
  tracks: |
    Carinhoso | 1928 | | 2 | tender
    Um a Zero | 1946 | | 4 | playful
    Lamentos | 1928 | | 3 | bittersweet
- name: Jacob do Bandolim
  country: BR
  voice: none
  fame: 2
  genres: [choro]
  moods: [nostalgic, playful]
  sound: exacting, singing mandolin over seven-string bass runs
  kin: [Pixinguinha, Paulinho da Viola, Baden Powell, Luiz Bonfá, Cartola, Django Reinhardt]
  tracks: |
    Noites Cariocas | 1957 | | 4 | playful
    Doce de Coco | 1951 | | 2 | tender
    Vibrações | 1967 | Vibrações | 2 | melancholic
- name: Ludmilla
  country: BR
  language: pt
  voice: female
  fame: 3
  genres: [pop, baile funk, pagode]
  moods: [confident, danceable]
  sound: husky Rio swagger moving between funk and samba
  kin: [Anitta, Pabllo Vittar, Ivete Sangalo, KAROL G, Liniker, Rihanna]
  tracks: |
    Cheguei | 2016 | A Danada Sou Eu | 4 | confident | party
    Hoje | 2014 | Hoje | 4 | danceable | desire
    Maldivas | 2022 | Numanice #2 | 3 | romantic | love
- name: Pabllo Vittar
  country: BR
  language: pt
  voice: female
  fame: 3
  genres: [pop, dance-pop, forró]
  moods: [danceable, playful]
  sound: piercing drag-queen pop on north-eastern party rhythms
  kin: [Anitta, Ludmilla, Liniker, Ivete Sangalo, Charli xcx, Lady Gaga]
  tracks: |
    K.O. | 2017 | Vai Passar Mal | 4 | danceable | love
    Corpo Sensual | 2017 | Vai Passar Mal | 4 | sensual | desire
    Amor de Que | 2019 | 111 | 4 | playful | desire
