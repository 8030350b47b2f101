- name: Édith Piaf
  country: FR
  language: fr
  voice: female
  fame: 5
  genres: [chanson, cabaret, traditional pop, musette]
  moods: [passionate, nostalgic]
  instruments: [accordion, orchestra]
  sound: a street singer's blazing vibrato, defiant in love and ruin
  kin: [Jacques Brel, Charles Aznavour, Barbara, Dalida, Zaz, Amália Rodrigues, Brigitte Fontaine]
  beyond: [Juliette Gréco]
  tracks: |
    La Vie en rose | 1947 | | 2 | romantic, nostalgic | love
    Non, je ne regrette rien | 1960 | | 3 | triumphant, passionate | perseverance | from Inception
    Hymne à l'amour | 1950 | | 2 | passionate, romantic | love
    La Foule | 1957 | | 4 | passionate, bittersweet | longing
    Milord | 1959 | | 4 | playful, bittersweet | storytelling
    Padam padam | 1951 | | 3 | tense, passionate | music
    Les Amants d'un jour | 1956 | | 2 | sad, tender | death, storytelling | deep
    Sous le ciel de Paris | 1954 | | 3 | nostalgic, romantic | city
    L'Accordéoniste | 1940 | | 3 | passionate, bittersweet | war, music | deep
- name: Jacques Brel
  country: BE
  language: fr
  voice: male
  fame: 4
  genres: [chanson, singer-songwriter, cabaret]
  moods: [passionate, melancholic]
  sound: sweat-drenched miniature dramas that build to a frenzy
  kin: [Georges Brassens, Barbara, Édith Piaf, Charles Aznavour, Stromae, Scott Walker, Brigitte Fontaine, Léo Ferré]
  tracks: |
    Ne me quitte pas | 1959 | La Valse à mille temps | 1 | sad, passionate | heartbreak
    Amsterdam | 1964 | Olympia 1964 | 4 | passionate, raw | sea, drinking
    La Valse à mille temps | 1959 | La Valse à mille temps | 4 | playful, euphoric | love, dancing
    Vesoul | 1968 | J'arrive | 5 | funny, energetic | travel
    Ces gens-là | 1965 | | 2 | dark, tense | family, storytelling
- name: Serge Gainsbourg
  country: FR
  language: fr
  voice: male
  fame: 4
  genres: [chanson, french pop, art pop]
  moods: [sensual, nocturnal]
  sound: muttered puns and provocations over jazz, strings and funk bass
  kin: [Jacques Dutronc, Françoise Hardy, Alain Bashung, France Gall, Brigitte Fontaine, Air]
  beyond: [Jane Birkin]
  tracks: |
    Je t'aime... moi non plus | 1969 | Jane Birkin / Serge Gainsbourg | 2 | sensual, romantic | desire | with Jane Birkin; voice mixed; explicit
    Bonnie and Clyde | 1968 | Bonnie and Clyde | 3 | hypnotic, cinematic | crime, storytelling | with Brigitte Bardot; voice mixed
    La Javanaise | 1963 | | 2 | romantic, nostalgic | love
    Initials B.B. | 1968 | Initials B.B. | 3 | lush, cinematic | desire
    Le Poinçonneur des Lilas | 1958 | Du chant à la une ! | 4 | quirky, tense | work
    Ballade de Melody Nelson | 1971 | Histoire de Melody Nelson | 2 | lush, melancholic | storytelling
    Je suis venu te dire que je m'en vais | 1973 | Vu de l'extérieur | 2 | sad, tender | farewell
    Cargo culte | 1971 | Histoire de Melody Nelson | 3 | dark, epic | grief | deep
- name: Charles Aznavour
  aliases: [Շառլ Ազնավուր]
  country: FR
  language: fr
  voice: male
  fame: 4
  genres: [chanson, traditional pop]
  moods: [nostalgic, passionate]
  sound: a veiled, quavering tenor mourning youth and lost love
  kin: [Jacques Brel, Édith Piaf, Dalida, Barbara, Georges Brassens, Frank Sinatra, Brigitte Fontaine]
  beyond: [Gilbert Bécaud]
  tracks: |
    La Bohème | 1965 | | 2 | nostalgic, passionate | growing up, city
    Emmenez-moi | 1967 | | 3 | passionate, hopeful | travel, sea
    Hier encore | 1964 | | 2 | melancholic, nostalgic | growing up
    For me formidable | 1963 | | 4 | playful, romantic | love
    She | 1974 | | 2 | romantic, tender | love | language en
- name: Georges Brassens
  country: FR
  language: fr
  voice: male
  fame: 3
  genres: [chanson, singer-songwriter, folk]
  moods: [playful, warm]
  instruments: [acoustic guitar]
  sound: anarchist wit in perfect rhymes over pumping guitar
  kin: [Jacques Brel, Barbara, Fabrizio De André, Charles Aznavour, Joan Manuel Serrat, Georges Moustaki]
  beyond: [Renaud]
  tracks: |
    Les Copains d'abord | 1964 | Les Copains d'abord | 3 | warm, playful | friendship
    La Mauvaise Réputation | 1952 | La Mauvaise Réputation | 3 | rebellious, playful | identity
    Chanson pour l'Auvergnat | 1954 | | 2 | tender, warm | friendship
- name: Barbara
  country: FR
  language: fr
  voice: female
  fame: 3
  genres: [chanson, singer-songwriter]
  moods: [melancholic, tender]
  instruments: [piano]
  sound: breathless piano waltzes of memory and private grief
  kin: [Jacques Brel, Édith Piaf, Georges Brassens, Pomme, Françoise Hardy, Charles Aznavour]
  beyond: [Juliette Gréco]
  tracks: |
    L'Aigle noir | 1970 | L'Aigle noir | 3 | epic, melancholic
    Dis, quand reviendras-tu ? | 1962 | | 1 | tender, melancholic | longing
    Göttingen | 1965 | Le Mal de vivre | 2 | tender, hopeful | war, history
- name: Françoise Hardy
  country: FR
  language: fr
  voice: female
  fame: 4
  genres: [french pop, chanson, yé-yé]
  moods: [melancholic, tender]
  sound: shy, rain-on-the-window songs sung in a cool murmur
  kin: [France Gall, Jacques Dutronc, Serge Gainsbourg, Clara Luciani, Barbara, Pomme]
  beyond: [Jane Birkin]
  tracks: |
    Le temps de l'amour | 1962 | Tous les garçons et les filles | 3 | nostalgic, groovy | love, growing up | from Moonrise Kingdom
    Tous les garçons et les filles | 1962 | Tous les garçons et les filles | 2 | lonely, nostalgic | loneliness
    Comment te dire adieu | 1968 | Comment te dire adieu | 3 | bittersweet, playful | farewell
    Mon amie la rose | 1964 | Mon amie la rose | 1 | melancholic, tender | death
    La question | 1971 | La question | 1 | sparse, melancholic | longing | deep
- name: France Gall
  country: FR
  language: fr
  voice: female
  fame: 3
  genres: [french pop, yé-yé, chanson]
  moods: [playful, uplifting]
  sound: piping yé-yé that matured into rhythmic piano pop
  kin: [Françoise Hardy, Serge Gainsbourg, Jacques Dutronc, Dalida, Angèle, Clara Luciani]
  beyond: [Michel Berger]
  tracks: |
    Ella, elle l'a | 1987 | Babacar | 4 | groovy, uplifting | music
    Poupée de cire, poupée de son | 1965 | | 4 | playful, energetic | music
    Laisse tomber les filles | 1964 | | 4 | playful, confident | revenge
    Résiste | 1981 | Tout pour la musique | 4 | anthemic, uplifting | self-belief
- name: Jacques Dutronc
  country: FR
  language: fr
  voice: male
  fame: 3
  genres: [french pop, yé-yé, garage rock]
  moods: [playful, confident]
  sound: a smirking dandy's satire over Kinks-like garage riffs
  kin: [Serge Gainsbourg, Françoise Hardy, France Gall, La Femme, Alain Bashung, The Kinks]
  beyond: [Nino Ferrer]
  tracks: |
    Il est cinq heures, Paris s'éveille | 1968 | | 3 | nostalgic, playful | city, morning
    Les Cactus | 1966 | Jacques Dutronc | 4 | raw, funny
    Et moi, et moi, et moi | 1966 | Jacques Dutronc | 4 | funny, groovy | identity
- name: Dalida
  country: FR
  language: fr
  voice: female
  fame: 3
  genres: [chanson, french pop, disco]
  moods: [passionate, nostalgic]
  sound: rolled Mediterranean vowels, sequins and real tragedy
  kin: [Charles Aznavour, Édith Piaf, Mina, France Gall, Mylène Farmer, Indila]
  beyond: [Joe Dassin]
  tracks: |
    Paroles, paroles | 1973 | | 2 | sensual, bittersweet | love | with Alain Delon
    Mourir sur scène | 1983 | | 4 | passionate, danceable | death, music
    Laissez-moi danser | 1979 | | 4 | danceable, euphoric | dancing
- name: Brigitte Fontaine
  country: FR
  language: fr
  voice: female
  fame: 2
  genres: [chanson, art pop, experimental]
  moods: [quirky, hypnotic]
  sound: absurdist poems spoken over free jazz and North African drums
  kin: [Serge Gainsbourg, Alain Bashung, Stereolab, Barbara, Tom Zé, Juana Molina]
  beyond: [Catherine Ribeiro]
  tracks: |
    Comme à la radio | 1969 | Comme à la radio | 2 | hypnotic, eerie
    Il pleut | 1968 | Brigitte Fontaine est... folle | 2 | melancholic, quirky | rain
    Le Nougat | 1988 | French corazon | 4 | quirky, funny
- name: Alain Bashung
  country: FR
  language: fr
  voice: male
  fame: 3
  genres: [chanson, art rock, rock]
  moods: [nocturnal, dark]
  sound: cryptic wordplay drawled over twilit, widescreen rock
  kin: [Serge Gainsbourg, Noir Désir, Feu! Chatterton, Brigitte Fontaine, Jacques Dutronc, Nick Cave & The Bad Seeds]
  beyond: [Christophe]
  tracks: |
    La nuit je mens | 1998 | Fantaisie militaire | 2 | nocturnal, lush | night
    Osez Joséphine | 1991 | Osez Joséphine | 3 | groovy, confident | desire
    Vertige de l'amour | 1981 | Pizza | 3 | quirky, groovy | love
- name: Mylène Farmer
  country: FR
  language: fr
  voice: female
  fame: 3
  genres: [french pop, synth-pop, dance-pop]
  moods: [melancholic, danceable]
  sound: gothic, libertine synth pop in a frosted whisper
  kin: [Indochine, Indila, Dalida, France Gall, Clara Luciani, Pet Shop Boys]
  beyond: [Alizée]
  tracks: |
    Désenchantée | 1991 | L'Autre... | 4 | anthemic, bittersweet
    Libertine | 1986 | Cendres de lune | 4 | sensual, danceable | desire
    Sans contrefaçon | 1987 | Ainsi soit je... | 4 | danceable, playful | identity
- name: Indochine
  country: FR
  language: fr
  voice: male
  fame: 3
  genres: [new wave, synth-pop, pop rock]
  moods: [anthemic, energetic]
  sound: twanging, androgynous new wave turned stadium ritual
  kin: [Mylène Farmer, Noir Désir, La Femme, The Cure, Soda Stereo, Mecano]
  beyond: [Téléphone]
  tracks: |
    L'Aventurier | 1982 | L'Aventurier | 5 | energetic, anthemic | storytelling
    J'ai demandé à la lune | 2002 | Paradize | 2 | melancholic, tender | heartbreak
    3e sexe | 1985 | 3 | 4 | danceable, rebellious | identity
- name: Noir Désir
  country: FR
  language: fr
  voice: male
  fame: 3
  genres: [alternative rock, rock, post-punk]
  moods: [passionate, dark]
  sound: feverish poetry and political fury over scorched guitars
  kin: [Alain Bashung, Feu! Chatterton, Indochine, Manu Chao, Héroes del Silencio, The Gun Club]
  beyond: [Louise Attaque]
  tracks: |
    Le vent nous portera | 2001 | Des visages des figures | 3 | melancholic, hypnotic
    Tostaky (Le continent) | 1992 | Tostaky | 5 | angry, raw | protest
    L'homme pressé | 1996 | 666.667 Club | 4 | rebellious, energetic | money, protest
- name: Stromae
  country: BE
  language: fr
  voice: male
  fame: 4
  genres: [french pop, electropop, hip hop]
  moods: [danceable, bittersweet]
  sound: Brel-like portraits of despair set to club and Congolese rhythms
  kin: [Angèle, Orelsan, Jacques Brel, Indila, Pomme, Aya Nakamura, Christine and the Queens]
  tracks: |
    Alors on danse | 2009 | Cheese | 4 | danceable, dark | dancing, work
    Papaoutai | 2013 | Racine carrée | 4 | danceable, bittersweet | family
    Formidable | 2013 | Racine carrée | 2 | sad, raw | heartbreak, drinking | explicit
    Tous les mêmes | 2013 | Racine carrée | 3 | groovy, playful | love
    L'enfer | 2022 | Multitude | 2 | dark, sad | mental health
    Santé | 2021 | Multitude | 3 | quirky, danceable | work
    Ta fête | 2013 | Racine carrée | 5 | tense, danceable | party
    Ave Cesaria | 2013 | Racine carrée | 3 | warm, bittersweet | music | deep
- name: Angèle
  country: BE
  language: fr
  voice: female
  fame: 3
  genres: [french pop, electropop, pop]
  moods: [playful, bittersweet]
  sound: soft-voiced, ironic Brussels pop on sexism and screens
  kin: [Stromae, Clara Luciani, Pomme, France Gall, Aya Nakamura, Orelsan, Dua Lipa]
  tracks: |
    Balance ton quoi | 2018 | Brol | 3 | playful, rebellious | protest | explicit
    Tout oublier | 2018 | Brol | 3 | groovy, bittersweet | mental health | with Roméo Elvis
    Bruxelles je t'aime | 2021 | Nonante-Cinq | 4 | danceable, warm | city, home
- name: Zaz
  country: FR
  language: fr
  voice: female
  fame: 3
  genres: [chanson, french pop, gypsy jazz]
  moods: [happy, warm]
  sound: a busker's cracked, joyful voice over manouche swing
  kin: [Édith Piaf, Indila, Pomme, Manu Chao, Charles Aznavour, Clara Luciani, Django Reinhardt]
  tracks: |
    Je veux | 2010 | Zaz | 4 | happy, playful | freedom, money
    Éblouie par la nuit | 2010 | Zaz | 2 | passionate, melancholic | love, night
    On ira | 2013 | Recto verso | 4 | uplifting, sunny | travel
- name: Indila
  country: FR
  language: fr
  voice: female
  fame: 3
  genres: [french pop, chanson, pop]
  moods: [melancholic, cinematic]
  sound: fluttering, fairy-tale laments over strings and hip-hop drums
  kin: [Zaz, Stromae, Édith Piaf, Mylène Farmer, Dalida, Pomme, Angèle]
  tracks: |
    Dernière danse | 2013 | Mini World | 3 | melancholic, epic | loneliness, city
    Love Story | 2014 | Mini World | 2 | romantic, cinematic | love
    Tourner dans le vide | 2014 | Mini World | 4 | passionate, danceable | grief
- name: Pomme
  country: FR
  language: fr
  voice: female
  fame: 2
  genres: [chanson, indie folk, french pop]
  moods: [tender, melancholic]
  sound: fragile autoharp lullabies about anxiety and death
  kin: [Barbara, Angèle, Clara Luciani, Françoise Hardy, Silvana Estrada, Stromae]
  beyond: [November Ultra]
  tracks: |
    anxiété | 2019 | les failles | 2 | melancholic, tense | mental health
    Ceux qui rêvent | 2017 | À peu près | 2 | dreamy, melancholic | night
    On brûlera | 2017 | À peu près | 1 | tender, sad | love
- name: Clara Luciani
  country: FR
  language: fr
  voice: female
  fame: 3
  genres: [french pop, disco, chanson]
  moods: [danceable, confident]
  sound: a grave, Hardy-like alto striding over disco bass
  kin: [Angèle, Françoise Hardy, La Femme, France Gall, Pomme, Feu! Chatterton]
  beyond: [Juliette Armanet]
  tracks: |
    La grenade | 2018 | Sainte-Victoire | 4 | confident, groovy | self-belief
    Respire encore | 2021 | Cœur | 4 | danceable, uplifting | dancing
    Le reste | 2021 | Cœur | 4 | groovy, bittersweet | heartbreak
- name: La Femme
  country: FR
  language: fr
  voice: mixed
  fame: 2
  genres: [psychedelic pop, new wave, surf rock]
  moods: [quirky, hypnotic]
  sound: deadpan Biarritz surf guitar on cold-wave synths
  kin: [Jacques Dutronc, Indochine, Feu! Chatterton, Serge Gainsbourg, Clara Luciani, Stereolab, L'Impératrice]
  tracks: |
    Sur la planche 2013 | 2013 | Psycho Tropical Berlin | 5 | energetic, hypnotic | sea
    Où va le monde | 2016 | Mystère | 3 | bittersweet, groovy | heartbreak
    Elle ne t'aime pas | 2016 | Mystère | 3 | dreamy, bittersweet | heartbreak
- name: Feu! Chatterton
  country: FR
  language: fr
  voice: male
  fame: 2
  genres: [art rock, chanson, indie rock]
  moods: [passionate, cinematic]
  sound: a dandy declaiming poetry over simmering electronic rock
  kin: [Alain Bashung, Noir Désir, Jacques Brel, La Femme, Clara Luciani, Serge Gainsbourg, Léo Ferré]
  tracks: |
    Monde Nouveau | 2021 | Palais d'argile | 3 | groovy, reflective | technology
    La Malinche | 2014 | Ici le jour (a tout enseveli) | 4 | danceable, passionate | desire
    Souvenir | 2018 | L'Oiseleur | 2 | melancholic, tender | grief
- name: Manu Chao
  country: FR
  language: es
  voice: male
  fame: 4
  genres: [latin alternative, reggae, folk, worldbeat]
  moods: [sunny, rebellious]
  sound: looping busker reggae stitched with radio chatter and migrant tales
  kin: [Amadou & Mariam, Los Fabulosos Cadillacs, Calle 13, Rachid Taha, Calypso Rose, Bob Marley & The Wailers, Mano Negra]
  tracks: |
    Me Gustas Tú | 2001 | Próxima Estación: Esperanza | 3 | sunny, playful | love
    Bongo Bong | 1998 | Clandestino | 3 | playful, groovy | music | language en
    Clandestino | 1998 | Clandestino | 3 | bittersweet, rebellious | protest, travel
    Desaparecido | 1998 | Clandestino | 3 | bittersweet, groovy | road
    Je ne t'aime plus | 1998 | Clandestino | 2 | melancholic, mellow | heartbreak | language fr
- name: MC Solaar
  country: FR
  language: fr
  voice: male
  fame: 3
  genres: [hip hop, french hip hop, jazz rap]
  moods: [smooth, reflective]
  sound: soft-spoken, literary wordplay over jazzy loops
  kin: [IAM, Nekfeu, Orelsan, A Tribe Called Quest, Serge Gainsbourg, Stromae]
  beyond: [Oxmo Puccino]
  tracks: |
    Caroline | 1991 | Qui sème le vent récolte le tempo | 2 | melancholic, smooth | heartbreak
    Nouveau Western | 1994 | Prose combat | 3 | cinematic, groovy | storytelling
    Bouge de là | 1990 | Qui sème le vent récolte le tempo | 3 | playful, groovy | storytelling
- name: IAM
  country: FR
  language: fr
  voice: male
  fame: 3
  genres: [hip hop, french hip hop, boom bap]
  moods: [dark, reflective]
  sound: Marseille street sociology with samurai and pharaoh imagery
  kin: [MC Solaar, Nekfeu, Wu-Tang Clan, Orelsan, PNL]
  beyond: [Suprême NTM, Fonky Family]
  tracks: |
    Petit frère | 1997 | L'École du micro d'argent | 3 | dark, reflective | growing up, crime
    Je danse le Mia | 1993 | Ombre est lumière | 4 | groovy, funny | dancing
    Demain, c'est loin | 1997 | L'École du micro d'argent | 3 | dark, hypnotic | city | explicit
- name: PNL
  country: FR
  language: fr
  voice: male
  fame: 3
  genres: [hip hop, french hip hop, cloud rap]
  moods: [melancholic, atmospheric]
  sound: two brothers' Auto-Tuned dealer blues floating in cloud
  kin: [Nekfeu, Orelsan, IAM, Aya Nakamura, Yung Lean]
  beyond: [Damso, Booba]
  tracks: |
    Au DD | 2019 | Deux frères | 3 | dark, confident | crime | explicit
    Le monde ou rien | 2015 | Le Monde Chico | 3 | atmospheric, melancholic | money | explicit
    À l'ammoniaque | 2018 | Deux frères | 2 | melancholic, dreamy | love | explicit
- name: Orelsan
  country: FR
  language: fr
  voice: male
  fame: 3
  genres: [hip hop, french hip hop]
  moods: [reflective, funny]
  sound: deadpan small-town self-mockery and state-of-the-nation rants
  kin: [Nekfeu, Stromae, MC Solaar, IAM, Angèle, PNL]
  beyond: [Lomepal]
  tracks: |
    Basique | 2017 | La fête est finie | 4 | funny, confident | protest | explicit
    La Quête | 2021 | Civilisation | 3 | nostalgic, warm | growing up
    La terre est ronde | 2011 | Le chant des sirènes | 3 | mellow, warm | home
- name: Nekfeu
  country: FR
  language: fr
  voice: male
  fame: 3
  genres: [hip hop, french hip hop]
  moods: [reflective, nocturnal]
  sound: dense internal rhymes and bookish Paris introspection
  kin: [Orelsan, PNL, IAM, MC Solaar, Stromae]
  beyond: [Alpha Wann, Damso]
  tracks: |
    On verra | 2015 | Feu | 3 | mellow, hopeful | growing up | explicit
    Égérie | 2015 | Feu | 3 | nocturnal, confident | money | explicit
    Mauvaise graine | 2016 | Cyborg | 3 | confident, reflective | | explicit
- name: Aya Nakamura
  country: FR
  language: fr
  voice: female
  fame: 4
  genres: [french pop, afrobeats, r&b]
  moods: [confident, danceable]
  sound: slangy, unbothered put-downs over zouk and afrobeats
  kin: [Fally Ipupa, Tiwa Savage, Ayra Starr, Angèle, Stromae]
  beyond: [Tayc, Dadju]
  tracks: |
    Djadja | 2018 | NAKAMURA | 3 | confident, danceable | self-belief | explicit
    Copines | 2018 | NAKAMURA | 3 | confident, danceable | love
    Pookie | 2018 | NAKAMURA | 4 | danceable, playful
    Jolie nana | 2020 | AYA | 3 | sunny, confident | love
- name: Mano Negra
  country: FR
  language: es
  voice: male
  fame: 3
  genres: [rock, latin alternative, ska punk]
  moods: [energetic, rebellious]
  sound: a multilingual street riot of punk, ska and salsa
  kin: [Manu Chao, Los Fabulosos Cadillacs, The Clash, Gogol Bordello, Noir Désir, Ska-P]
  tracks: |
    Mala Vida | 1988 | Patchanka | 5 | energetic,passionate | heartbreak
    King Kong Five | 1989 | Puta's Fever | 4 | groovy,playful | | language en
    Pas assez de toi | 1989 | Puta's Fever | 3 | bittersweet | heartbreak | language fr
- name: Georges Moustaki
  country: FR
  language: fr
  voice: male
  fame: 3
  genres: [chanson]
  moods: [mellow, tender]
  sound: drowsy Mediterranean odes to idleness and liberty
  kin: [Georges Brassens, Barbara, Léo Ferré, Jacques Brel, Charles Aznavour, Édith Piaf]
  tracks: |
    Le Métèque | 1969 | Le Métèque | 2 | warm | identity
    Ma solitude | 1969 | Le Métèque | 1 | tender | loneliness
    Ma liberté | 1970 | | 1 | reflective | freedom
- name: Léo Ferré
  country: FR
  language: fr
  voice: male
  fame: 3
  genres: [chanson]
  moods: [passionate, melancholic]
  sound: an anarchist's tirades and laments over full orchestra
  kin: [Jacques Brel, Georges Brassens, Barbara, Georges Moustaki, Alain Bashung, Serge Gainsbourg]
  tracks: |
    Avec le temps | 1970 | | 1 | sad | heartbreak
    C'est extra | 1969 | L'Été 68 | 2 | sensual | desire
    La mémoire et la mer | 1970 | Amour Anarchie | 2 | melancholic | sea
