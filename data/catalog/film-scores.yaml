- name: Hans Zimmer
  country: DE
  voice: none
  fame: 5
  genres: [soundtrack, film score, orchestral]
  moods: [epic, cinematic, tense]
  instruments: [orchestra, synthesizer]
  sound: ticking ostinatos that build into walls of brass
  kin: [Ramin Djawadi, Ludwig Göransson, John Powell, James Horner, Howard Shore, Two Steps from Hell, Clint Mansell, Audiomachine, Mark Petrie]
  tracks: |
    Time | 2010 | Inception | 2 | epic, reflective | | from Inception
    Cornfield Chase | 2014 | Interstellar | 3 | hopeful, hypnotic | space | from Interstellar
    No Time for Caution | 2014 | Interstellar | 5 | tense, epic | space | from Interstellar
    Now We Are Free | 2000 | Gladiator | 3 | uplifting, ethereal | | from Gladiator; with Lisa Gerrard; vocal; voice female
    Jack Sparrow | 2006 | Pirates of the Caribbean: Dead Man's Chest | 4 | playful, epic | sea | from Pirates of the Caribbean
    Mombasa | 2010 | Inception | 5 | tense, energetic | | from Inception
    Chevaliers de Sangreal | 2006 | The Da Vinci Code | 3 | epic, uplifting | | from The Da Vinci Code
    Why So Serious? | 2008 | The Dark Knight | 4 | tense, dark | | from The Dark Knight
    Journey to the Line | 1999 | The Thin Red Line | 2 | melancholic, epic | | from The Thin Red Line; deep
    You're So Cool | 1993 | True Romance | 2 | sunny, playful | | from True Romance; deep
    Day One | 2014 | Interstellar | 2 | cinematic, hopeful | space | from Interstellar
    Stay | 2014 | Interstellar | 3 | epic, sad | space | from Interstellar
    Mountains | 2014 | Interstellar | 4 | tense, epic | space | from Interstellar
    Dream Is Collapsing | 2010 | Inception | 4 | tense, epic | | from Inception
    The Battle | 2000 | Gladiator | 5 | epic, tense | war | from Gladiator
    Honor Him | 2000 | Gladiator | 2 | sad, cinematic | | from Gladiator
    Up Is Down | 2007 | Pirates of the Caribbean: At World's End | 4 | epic, playful | sea | from Pirates of the Caribbean
    Davy Jones | 2006 | Pirates of the Caribbean: Dead Man's Chest | 3 | dark, melancholic | sea | from Pirates of the Caribbean
    Paul's Dream | 2021 | Dune | 3 | epic, eerie | | from Dune
    Leaving Caladan | 2021 | Dune | 4 | epic, tense | | from Dune
    Ripples in the Sand | 2021 | Dune | 3 | atmospheric, tense | | from Dune
    This Land | 1994 | The Lion King | 2 | cinematic, tender | | from The Lion King
    Like a Dog Chasing Cars | 2008 | The Dark Knight | 4 | epic, tense | | from The Dark Knight; with James Newton Howard
    A Dark Knight | 2008 | The Dark Knight | 3 | dark, epic | | from The Dark Knight; with James Newton Howard
- name: John Williams
  country: US
  voice: none
  fame: 5
  genres: [soundtrack, film score, orchestral]
  moods: [epic, triumphant, cinematic]
  instruments: [orchestra, brass]
  sound: blazing fanfares and themes that the whole world hums
  kin: [James Horner, Alan Silvestri, Michael Giacchino, Howard Shore, John Powell, Gustav Holst, John Barry, Austin Wintory, Abel Korzeniowski]
  tracks: |
    Star Wars (Main Title) | 1977 | Star Wars | 4 | triumphant, epic | space | from Star Wars
    The Imperial March | 1980 | The Empire Strikes Back | 4 | dark, epic | | from Star Wars
    Hedwig's Theme | 2001 | Harry Potter and the Sorcerer's Stone | 3 | dreamy, eerie | fantasy | from Harry Potter
    Theme from Jurassic Park | 1993 | Jurassic Park | 3 | uplifting, epic | | from Jurassic Park
    Theme from Schindler's List | 1993 | Schindler's List | 1 | sad, tender | | from Schindler's List; with Itzhak Perlman
    The Raiders March | 1981 | Raiders of the Lost Ark | 4 | triumphant, confident | | from Indiana Jones
    Duel of the Fates | 1999 | Star Wars: The Phantom Menace | 5 | epic, tense | | from Star Wars; vocal; voice mixed
    Somewhere in My Memory | 1990 | Home Alone | 2 | warm, nostalgic | christmas | from Home Alone; vocal; language en
    Catch Me If You Can | 2002 | Catch Me If You Can | 3 | playful, tense | | from Catch Me If You Can; deep
    Sayuri's Theme | 2005 | Memoirs of a Geisha | 1 | melancholic, tender | | from Memoirs of a Geisha; deep
    Across the Stars | 2002 | Star Wars: Attack of the Clones | 2 | romantic, epic | space | from Star Wars
    Cantina Band | 1977 | Star Wars | 4 | playful, quirky | | from Star Wars; genre swing
    Harry's Wondrous World | 2001 | Harry Potter and the Sorcerer's Stone | 3 | uplifting, cinematic | fantasy | from Harry Potter
    Leaving Hogwarts | 2001 | Harry Potter and the Sorcerer's Stone | 2 | tender, nostalgic | fantasy | from Harry Potter
    Journey to the Island | 1993 | Jurassic Park | 4 | triumphant, epic | | from Jurassic Park
    Welcome to Jurassic Park | 1993 | Jurassic Park | 2 | cinematic, uplifting | | from Jurassic Park
- name: Ennio Morricone
  aliases: [Morricone]
  country: IT
  voice: none
  fame: 4
  genres: [soundtrack, film score, orchestral, spaghetti western]
  moods: [cinematic, nostalgic, epic]
  instruments: [orchestra]
  sound: whistles, twanging guitars and heart-stopping string melodies
  kin: [Nino Rota, Piero Piccioni, John Barry, Piero Umiliani, François de Roubaix, Bernard Herrmann, Alexandre Desplat]
  tracks: |
    The Ecstasy of Gold | 1966 | The Good, the Bad and the Ugly | 4 | epic, triumphant | | from The Good, the Bad and the Ugly
    The Good, the Bad and the Ugly | 1966 | The Good, the Bad and the Ugly | 3 | cinematic, quirky | | from The Good, the Bad and the Ugly
    Gabriel's Oboe | 1986 | The Mission | 1 | spiritual, tender | | from The Mission
    Cinema Paradiso | 1988 | Cinema Paradiso | 1 | nostalgic, romantic | | from Cinema Paradiso
    Man with a Harmonica | 1968 | Once Upon a Time in the West | 3 | tense, eerie | | from Once Upon a Time in the West
    Deborah's Theme | 1984 | Once Upon a Time in America | 1 | nostalgic, sad | | from Once Upon a Time in America
    Chi Mai | 1971 | | 2 | melancholic, romantic
    Metti, una sera a cena | 1969 | Metti, una sera a cena | 2 | sensual, smooth | | deep
- name: Howard Shore
  country: CA
  voice: none
  fame: 4
  genres: [soundtrack, film score, orchestral]
  moods: [epic, cinematic]
  instruments: [orchestra, choir]
  sound: a whole mythic world mapped in orchestral themes
  kin: [John Williams, James Horner, Hans Zimmer, Jeremy Soule, Ramin Djawadi, John Powell, Richard Wagner, Austin Wintory, Abel Korzeniowski]
  tracks: |
    Concerning Hobbits | 2001 | The Lord of the Rings: The Fellowship of the Ring | 2 | warm, playful | fantasy, home | from The Lord of the Rings
    The Bridge of Khazad-dûm | 2001 | The Lord of the Rings: The Fellowship of the Ring | 5 | epic, tense | fantasy | from The Lord of the Rings
    The Breaking of the Fellowship | 2001 | The Lord of the Rings: The Fellowship of the Ring | 2 | bittersweet, hopeful | fantasy | from The Lord of the Rings; vocal
    The Riders of Rohan | 2002 | The Lord of the Rings: The Two Towers | 3 | epic, melancholic | fantasy | from The Lord of the Rings
    Evenstar | 2002 | The Lord of the Rings: The Two Towers | 1 | ethereal, sad | fantasy | from The Lord of the Rings; vocal; voice female
- name: Joe Hisaishi
  aliases: [久石譲]
  country: JP
  voice: none
  fame: 4
  genres: [soundtrack, film score, anime, modern classical]
  moods: [nostalgic, tender, lush]
  instruments: [piano, orchestra]
  sound: wide-eyed piano and orchestra melodies for Studio Ghibli
  kin: [Ryuichi Sakamoto, Evan Call, Yoko Kanno, Yann Tiersen, Nobuo Uematsu, Alexandre Desplat, Yoko Shimomura]
  tracks: |
    Merry-Go-Round of Life | 2004 | Howl's Moving Castle | 3 | nostalgic, romantic | | from Howl's Moving Castle
    One Summer's Day | 2001 | Spirited Away | 2 | nostalgic, bittersweet | summer | from Spirited Away
    Summer | 1999 | Kikujiro | 3 | sunny, nostalgic | summer | from Kikujiro
    The Path of the Wind | 1988 | My Neighbor Totoro | 2 | dreamy, calm | nature | from My Neighbor Totoro
    A Town with an Ocean View | 1989 | Kiki's Delivery Service | 3 | playful, hopeful | | from Kiki's Delivery Service
    The Legend of Ashitaka | 1997 | Princess Mononoke | 3 | epic, lush | | from Princess Mononoke
    The Sixth Station | 2001 | Spirited Away | 1 | lonely, dreamy | | from Spirited Away
    Hana-Bi | 1998 | Hana-Bi | 2 | melancholic, lush | | from Hana-Bi; deep
    Reprise | 2001 | Spirited Away | 2 | bittersweet, lush | | from Spirited Away
    The Dragon Boy | 2001 | Spirited Away | 4 | epic, cinematic | | from Spirited Away
    My Neighbor Totoro | 1988 | My Neighbor Totoro | 3 | happy, warm | children | from My Neighbor Totoro; vocal; voice female; language ja
    Stroll | 1988 | My Neighbor Totoro | 3 | happy, playful | children | from My Neighbor Totoro; vocal; voice female; language ja
    The Promise of the World | 2004 | Howl's Moving Castle | 2 | tender, nostalgic | love | from Howl's Moving Castle; vocal; voice female; language ja
    Cleaning House | 2004 | Howl's Moving Castle | 3 | playful | | from Howl's Moving Castle
    Ashitaka and San | 1997 | Princess Mononoke | 2 | hopeful, tender | | from Princess Mononoke
    The Journey to the West | 1997 | Princess Mononoke | 3 | epic, cinematic | | from Princess Mononoke
    Carrying You | 1986 | Castle in the Sky | 2 | nostalgic, tender | | from Castle in the Sky; vocal; voice female; language ja
- name: James Horner
  country: US
  voice: none
  fame: 4
  genres: [soundtrack, film score, orchestral]
  moods: [epic, romantic]
  instruments: [orchestra]
  sound: sweeping, Celtic-tinged themes aimed straight at the tear ducts
  kin: [John Williams, Alan Silvestri, Howard Shore, Hans Zimmer, John Barry, Thomas Newman, John Powell, Austin Wintory, Abel Korzeniowski]
  tracks: |
    Rose | 1997 | Titanic | 1 | romantic, ethereal | | from Titanic
    Hymn to the Sea | 1997 | Titanic | 2 | sad, ethereal | sea | from Titanic
    For the Love of a Princess | 1995 | Braveheart | 2 | romantic, lush | | from Braveheart
    The Ludlows | 1994 | Legends of the Fall | 2 | nostalgic, lush | | from Legends of the Fall
    A Kaleidoscope of Mathematics | 2001 | A Beautiful Mind | 3 | hopeful, hypnotic | | from A Beautiful Mind
- name: Thomas Newman
  country: US
  voice: none
  fame: 3
  genres: [soundtrack, film score, orchestral]
  moods: [reflective, atmospheric]
  instruments: [piano, percussion]
  sound: hovering piano chords and curious, pattering percussion
  kin: [Alexandre Desplat, James Horner, Michael Giacchino, Max Richter, Emile Mosseri, Alan Silvestri, Nicholas Britell]
  tracks: |
    Any Other Name | 2000 | American Beauty | 1 | reflective, sparse | | from American Beauty
    Dead Already | 2000 | American Beauty | 3 | quirky, hypnotic | | from American Beauty
    Brooks Was Here | 1994 | The Shawshank Redemption | 1 | lonely, sad | | from The Shawshank Redemption
    Define Dancing | 2008 | WALL-E | 2 | dreamy, romantic | | from WALL-E
- name: Danny Elfman
  country: US
  voice: none
  fame: 4
  genres: [soundtrack, film score, orchestral]
  moods: [quirky, eerie, playful]
  instruments: [orchestra, choir]
  sound: gothic carnival oompah and snow-globe choirs
  kin: [Bernard Herrmann, Alan Silvestri, John Williams, Nino Rota, Michael Giacchino, Oingo Boingo, Alexandre Desplat, Christopher Larkin]
  tracks: |
    This Is Halloween | 1993 | The Nightmare Before Christmas | 4 | eerie, playful | halloween | from The Nightmare Before Christmas; vocal; voice mixed; language en
    What's This? | 1993 | The Nightmare Before Christmas | 4 | playful, happy | christmas | from The Nightmare Before Christmas; vocal; voice male; language en
    Ice Dance | 1990 | Edward Scissorhands | 1 | ethereal, romantic | winter | from Edward Scissorhands
    The Batman Theme | 1989 | Batman | 4 | dark, epic | | from Batman
    The Simpsons Theme | 1989 | | 4 | quirky, playful | | from The Simpsons
    Jack's Lament | 1993 | The Nightmare Before Christmas | 2 | melancholic, eerie | halloween | from The Nightmare Before Christmas; vocal; voice male; language en
- name: Alan Silvestri
  country: US
  voice: none
  fame: 3
  genres: [soundtrack, film score, orchestral]
  moods: [triumphant, epic]
  instruments: [orchestra]
  sound: punchy heroic brass and feather-light sentiment
  kin: [John Williams, James Horner, Michael Giacchino, John Powell, Danny Elfman, Hans Zimmer, Thomas Newman]
  tracks: |
    The Avengers | 2012 | The Avengers | 4 | triumphant, epic | | from The Avengers
    Back to the Future | 1985 | Back to the Future | 4 | triumphant, energetic | | from Back to the Future
    Forrest Gump Suite | 1994 | Forrest Gump | 2 | tender, hopeful | | from Forrest Gump
- name: John Powell
  country: GB
  voice: none
  fame: 3
  genres: [soundtrack, film score, orchestral]
  moods: [uplifting, epic]
  instruments: [orchestra]
  sound: exuberant, airborne orchestral writing with pipes and drums
  kin: [Hans Zimmer, John Williams, Michael Giacchino, Alan Silvestri, James Horner, Howard Shore, Gareth Coker]
  tracks: |
    Test Drive | 2010 | How to Train Your Dragon | 4 | triumphant, euphoric | | from How to Train Your Dragon
    Forbidden Friendship | 2010 | How to Train Your Dragon | 2 | tender, hopeful | | from How to Train Your Dragon
    Romantic Flight | 2010 | How to Train Your Dragon | 2 | romantic, lush | | from How to Train Your Dragon
- name: Michael Giacchino
  country: US
  voice: none
  fame: 3
  genres: [soundtrack, film score, orchestral]
  moods: [playful, bittersweet]
  instruments: [orchestra]
  sound: jazzy capers and simple tunes that make adults cry
  kin: [John Williams, John Powell, Alan Silvestri, Thomas Newman, Henry Mancini, Danny Elfman, Justin Hurwitz]
  tracks: |
    Married Life | 2009 | Up | 2 | bittersweet, nostalgic | | from Up
    The Batman | 2022 | The Batman | 3 | dark, epic | | from The Batman
    Bundle of Joy | 2015 | Inside Out | 1 | tender, dreamy | | from Inside Out
- name: Ramin Djawadi
  country: DE
  voice: none
  fame: 3
  genres: [soundtrack, film score, orchestral, television score]
  moods: [epic, dark]
  instruments: [cello, orchestra]
  sound: brooding cello themes for thrones and androids
  kin: [Hans Zimmer, Ludwig Göransson, Howard Shore, Two Steps from Hell, Clint Mansell, Nicholas Britell]
  beyond: [Bear McCreary]
  tracks: |
    Main Title | 2011 | Game of Thrones | 4 | epic, cinematic | fantasy | from Game of Thrones
    Light of the Seven | 2016 | Game of Thrones: Season 6 | 2 | tense, melancholic | | from Game of Thrones
    Sweetwater | 2016 | Westworld: Season 1 | 2 | cinematic, hypnotic | | from Westworld
    The Night King | 2019 | Game of Thrones: Season 8 | 3 | tense, sad | fantasy | from Game of Thrones
- name: Ludwig Göransson
  country: SE
  voice: none
  fame: 3
  genres: [soundtrack, film score, orchestral]
  moods: [epic, tense]
  instruments: [orchestra, synthesizer]
  sound: accelerating violins and a hip hop producer's low end
  kin: [Hans Zimmer, Ramin Djawadi, Trent Reznor and Atticus Ross, Nicholas Britell, Jóhann Jóhannsson, Michael Giacchino, Ennio Morricone]
  tracks: |
    Can You Hear the Music | 2023 | Oppenheimer | 4 | epic, euphoric | | from Oppenheimer
    Destroyer of Worlds | 2023 | Oppenheimer | 3 | dark, epic | | from Oppenheimer
    The Mandalorian | 2019 | | 3 | epic, confident | space | from The Mandalorian
    Quantum Mechanics | 2023 | Oppenheimer | 3 | tense, cinematic | | from Oppenheimer
- name: Alexandre Desplat
  country: FR
  voice: none
  fame: 3
  genres: [soundtrack, film score, orchestral]
  moods: [playful, lush]
  instruments: [orchestra, flute]
  sound: clockwork waltzes of flutes, harps and balalaikas
  kin: [Thomas Newman, Abel Korzeniowski, Nicholas Britell, Nino Rota, Joe Hisaishi, Yann Tiersen, Michael Giacchino]
  tracks: |
    The Shape of Water | 2017 | The Shape of Water | 2 | dreamy, romantic | | from The Shape of Water
    Mr. Moustafa | 2014 | The Grand Budapest Hotel | 2 | quirky, nostalgic | | from The Grand Budapest Hotel
    Lily's Theme | 2011 | Harry Potter and the Deathly Hallows, Part 2 | 1 | sad, ethereal | | from Harry Potter
- name: Clint Mansell
  country: GB
  voice: none
  fame: 3
  genres: [soundtrack, film score, minimalism]
  moods: [dark, tense]
  instruments: [strings]
  sound: obsessive string motifs that spiral toward doom
  kin: [Max Richter, Hans Zimmer, Jóhann Jóhannsson, Philip Glass, Trent Reznor and Atticus Ross, Abel Korzeniowski, Mogwai]
  tracks: |
    Lux Aeterna | 2000 | Requiem for a Dream | 3 | tense, dark | | from Requiem for a Dream; with Kronos Quartet
    Death Is the Road to Awe | 2006 | The Fountain | 4 | epic, passionate | | from The Fountain
    Welcome to Lunar Industries | 2009 | Moon | 3 | lonely, hypnotic | space | from Moon
- name: Vangelis
  country: GR
  voice: none
  fame: 4
  genres: [electronic, film score, new age, ambient, progressive electronic]
  moods: [cinematic, epic, atmospheric]
  instruments: [synthesizer]
  sound: majestic synthesizer brass glowing through neon rain
  kin: [Jean-Michel Jarre, Kitaro, Yanni, Hans Zimmer, Michael Stearns, Suzanne Ciani, Tangerine Dream]
  tracks: |
    Chariots of Fire | 1981 | Chariots of Fire | 3 | triumphant, uplifting | | from Chariots of Fire
    Conquest of Paradise | 1992 | 1492: Conquest of Paradise | 3 | epic, triumphant | | from 1492: Conquest of Paradise; vocal; voice mixed
    Blade Runner Blues | 1994 | Blade Runner | 1 | nocturnal, lonely | city | from Blade Runner
    Blade Runner (End Titles) | 1994 | Blade Runner | 4 | tense, cinematic | | from Blade Runner
    La petite fille de la mer | 1973 | L'Apocalypse des animaux | 1 | dreamy, tender
- name: John Barry
  country: GB
  voice: none
  fame: 3
  genres: [soundtrack, film score, orchestral]
  moods: [lush, romantic]
  instruments: [strings, brass]
  sound: slinky spy brass and slow, panoramic strings
  kin: [Ennio Morricone, Henry Mancini, James Horner, John Williams, Bernard Herrmann, Nino Rota, François de Roubaix]
  tracks: |
    James Bond Theme | 1962 | | 4 | confident, tense | | from James Bond
    The John Dunbar Theme | 1990 | Dances with Wolves | 2 | lush, nostalgic | | from Dances with Wolves
    Midnight Cowboy | 1969 | Midnight Cowboy | 2 | lonely, bittersweet | | from Midnight Cowboy
- name: Bernard Herrmann
  country: US
  voice: none
  fame: 3
  genres: [soundtrack, film score, orchestral, horror score]
  moods: [tense, eerie]
  instruments: [strings, orchestra]
  sound: stabbing strings and vertiginous spirals of obsession
  kin: [Danny Elfman, Ennio Morricone, Angelo Badalamenti, John Barry, John Williams, Igor Stravinsky, Nino Rota]
  tracks: |
    Psycho: Prelude | 1960 | Psycho | 4 | tense, eerie | | from Psycho
    Scene d'Amour | 1958 | Vertigo | 2 | romantic, eerie | | from Vertigo
    Twisted Nerve | 1968 | | 2 | eerie, playful | | from Kill Bill
- name: Henry Mancini
  country: US
  voice: none
  fame: 4
  genres: [soundtrack, film score, easy listening, jazz]
  moods: [smooth, playful]
  instruments: [orchestra, saxophone]
  sound: cocktail-hour cool and tiptoeing comic jazz
  kin: [John Barry, Piero Piccioni, Nino Rota, Piero Umiliani, Andy Williams, Michael Giacchino]
  beyond: [Burt Bacharach]
  tracks: |
    The Pink Panther Theme | 1963 | The Pink Panther | 2 | playful, smooth | | from The Pink Panther
    Moon River | 1961 | Breakfast at Tiffany's | 1 | nostalgic, romantic | | from Breakfast at Tiffany's; vocal; voice mixed; language en
    Peter Gunn | 1959 | The Music from Peter Gunn | 4 | confident, groovy | | from Peter Gunn
    Baby Elephant Walk | 1962 | Hatari! | 3 | playful, quirky | | from Hatari!
    Lujon | 1961 | Mr. Lucky Goes Latin | 2 | sensual, lush
- name: Nino Rota
  country: IT
  voice: none
  fame: 3
  genres: [soundtrack, film score, orchestral]
  moods: [nostalgic, bittersweet]
  instruments: [orchestra]
  sound: sighing Sicilian laments and Fellini's wistful circus bands
  kin: [Ennio Morricone, Piero Piccioni, Henry Mancini, Alexandre Desplat, Danny Elfman, Piero Umiliani, Yann Tiersen]
  tracks: |
    Love Theme from The Godfather | 1972 | The Godfather | 2 | melancholic, romantic | | from The Godfather
    The Godfather Waltz | 1972 | The Godfather | 2 | dark, nostalgic | | from The Godfather
    Amarcord | 1973 | Amarcord | 2 | nostalgic, warm | | from Amarcord
- name: Angelo Badalamenti
  country: US
  voice: none
  fame: 3
  genres: [soundtrack, film score, dark jazz, ambient, television score]
  moods: [dreamy, eerie]
  instruments: [synthesizer]
  sound: swooning synthesizers and finger-snap jazz with dread beneath
  kin: [Bohren & der Club of Gore, Julee Cruise, Akira Yamaoka, Bernard Herrmann, The Kilimanjaro Darkjazz Ensemble, Ennio Morricone, Vangelis]
  tracks: |
    Twin Peaks Theme | 1990 | Soundtrack from Twin Peaks | 1 | dreamy, nostalgic | | from Twin Peaks
    Laura Palmer's Theme | 1990 | Soundtrack from Twin Peaks | 1 | dark, sad | | from Twin Peaks
    Audrey's Dance | 1990 | Soundtrack from Twin Peaks | 2 | eerie, sensual | | from Twin Peaks
- name: Trent Reznor and Atticus Ross
  country: US
  voice: none
  fame: 3
  genres: [soundtrack, film score, electronic, dark ambient]
  moods: [tense, atmospheric]
  instruments: [synthesizer, piano]
  sound: lonely piano notes over humming, corroded electronics
  kin: [Nine Inch Nails, Clint Mansell, Ludwig Göransson, Disasterpeace, Jóhann Jóhannsson, Akira Yamaoka, Tim Hecker]
  tracks: |
    Hand Covers Bruise | 2010 | The Social Network | 1 | lonely, tense | | from The Social Network
    In Motion | 2010 | The Social Network | 4 | hypnotic, energetic | | from The Social Network
    Challengers: Match Point | 2024 | Challengers | 5 | danceable, tense | | from Challengers; genre techno
- name: Nicholas Britell
  country: US
  voice: none
  fame: 3
  genres: [soundtrack, film score, modern classical, television score]
  moods: [lush, bittersweet]
  instruments: [piano, strings]
  sound: courtly strings and piano warped by hip hop
  kin: [Emile Mosseri, Alexandre Desplat, Max Richter, Ludwig Göransson, Justin Hurwitz, Abel Korzeniowski, Thomas Newman]
  tracks: |
    Succession (Main Title Theme) | 2019 | Succession: Season 1 | 3 | confident, dark | | from Succession
    Agape | 2018 | If Beale Street Could Talk | 2 | romantic, lush | | from If Beale Street Could Talk
    The Middle of the World | 2016 | Moonlight | 2 | passionate, melancholic | | from Moonlight
- name: Justin Hurwitz
  country: US
  voice: none
  fame: 3
  genres: [soundtrack, film score, jazz, show tunes, film musical]
  moods: [romantic, bittersweet]
  instruments: [piano, brass]
  sound: wistful Hollywood waltzes and breakneck big-band jazz
  kin: [Michael Giacchino, Nicholas Britell, Henry Mancini, George Gershwin, Alexandre Desplat, Leonard Bernstein]
  beyond: [Michel Legrand]
  tracks: |
    Mia & Sebastian's Theme | 2016 | La La Land | 1 | romantic, bittersweet | | from La La Land
    City of Stars | 2016 | La La Land | 2 | romantic, bittersweet | love, city | from La La Land; vocal; voice mixed; language en; with Ryan Gosling; with Emma Stone
    Another Day of Sun | 2016 | La La Land | 5 | happy, sunny | perseverance | from La La Land; vocal; voice mixed; language en
    Voodoo Mama | 2022 | Babylon | 5 | energetic, danceable | | from Babylon
- name: Gustavo Santaolalla
  country: AR
  voice: none
  fame: 3
  genres: [soundtrack, film score, video game music, folk]
  moods: [sparse, lonely]
  instruments: [acoustic guitar]
  sound: bare ronroco and guitar figures in wide empty country
  kin: [William Tyler, Marisa Anderson, Bill Frisell, Andrew Prahlow, Thomas Newman, Ennio Morricone, Eleni Karaindrou]
  tracks: |
    The Last of Us | 2013 | The Last of Us | 2 | lonely, tense | | from The Last of Us
    De Ushuaia a La Quiaca | 1998 | Ronroco | 2 | reflective, lonely | | from The Motorcycle Diaries
    The Wings | 2005 | Brokeback Mountain | 2 | bittersweet, tender | | from Brokeback Mountain
- name: Abel Korzeniowski
  country: PL
  voice: none
  fame: 2
  genres: [soundtrack, film score, modern classical]
  moods: [romantic, lush]
  instruments: [strings]
  sound: feverish, immaculately tailored waltzes for strings
  kin: [Alexandre Desplat, Max Richter, Zbigniew Preisner, Philip Glass, Nicholas Britell, Clint Mansell, Bernard Herrmann]
  tracks: |
    Dance for Me Wallis | | W.E. | 3 | passionate, romantic | | from W.E.
    Stillness of the Mind | 2009 | A Single Man | 2 | sad, lush | | from A Single Man
    Table for Two | 2016 | Nocturnal Animals | 2 | melancholic, lush | | from Nocturnal Animals
- name: Piero Piccioni
  country: IT
  voice: none
  fame: 2
  genres: [soundtrack, film score, lounge, jazz, library music]
  moods: [romantic, smooth]
  instruments: [organ, strings]
  sound: languid Riviera bossa and velvet organ
  kin: [Piero Umiliani, Ennio Morricone, Henry Mancini, Nino Rota, François de Roubaix, John Barry]
  beyond: [Armando Trovajoli]
  tracks: |
    Amore mio aiutami | 1969 | | 2 | romantic, lush
    Camille 2000 | 1969 | Camille 2000 | 2 | sensual, dreamy | | from Camille 2000
    Easy Lovers | 1969 | Camille 2000 | 2 | romantic, mellow | | from Camille 2000
- name: Piero Umiliani
  country: IT
  voice: none
  fame: 2
  genres: [soundtrack, film score, lounge, library music]
  moods: [playful, groovy]
  sound: mischievous Roman lounge jazz and early synthesizer doodles
  kin: [Piero Piccioni, Ennio Morricone, François de Roubaix, Henry Mancini, Mort Garson, Nino Rota]
  beyond: [Stelvio Cipriani]
  tracks: |
    Mah Nà Mah Nà | 1968 | | 3 | funny, playful | | vocal
    Crepuscolo sul mare | 1969 | | 1 | melancholic, romantic | | from Ocean's Twelve
    Lady Magnolia | | | 3 | groovy, sunny
- name: Zbigniew Preisner
  country: PL
  voice: none
  fame: 2
  genres: [soundtrack, film score, contemporary classical]
  moods: [sad, spiritual]
  instruments: [orchestra]
  sound: stark soprano and woodwind laments for Kieślowski's films
  kin: [Eleni Karaindrou, Henryk Górecki, Abel Korzeniowski, Arvo Pärt, Ennio Morricone, Max Richter, Pēteris Vasks]
  tracks: |
    Lacrimosa | 1998 | Requiem for My Friend | 2 | sad, spiritual | grief | vocal; voice female; language la; from The Tree of Life
    Song for the Unification of Europe | 1993 | Three Colours: Blue | 3 | epic, spiritual | love | vocal; voice mixed; language el; from Three Colours: Blue
    Les marionnettes | 1991 | The Double Life of Véronique | 1 | melancholic, sparse | | from The Double Life of Véronique
- name: Eleni Karaindrou
  country: GR
  voice: none
  fame: 2
  genres: [soundtrack, film score, contemporary classical]
  moods: [melancholic, nostalgic]
  instruments: [strings, accordion]
  sound: misty themes of exile for oboe, accordion and strings
  kin: [Zbigniew Preisner, Arvo Pärt, Valentin Silvestrov, Jan Garbarek, Pēteris Vasks, Nino Rota, Yann Tiersen]
  tracks: |
    By the Sea | 1998 | Eternity and a Day | 1 | nostalgic, tender | sea | from Eternity and a Day
    Eternity Theme | 1998 | Eternity and a Day | 2 | bittersweet, nostalgic | | from Eternity and a Day
    The Weeping Meadow | 2004 | The Weeping Meadow | 1 | sad, atmospheric | | from The Weeping Meadow
- name: François de Roubaix
  country: FR
  voice: none
  fame: 1
  genres: [soundtrack, film score, electronic]
  moods: [quirky, nostalgic]
  instruments: [synthesizer]
  sound: home-studio scores mixing folk instruments and bubbling synths
  kin: [Ennio Morricone, Piero Umiliani, Piero Piccioni, John Barry, Mort Garson, Air, Yann Tiersen]
  tracks: |
    Dernier domicile connu | 1970 | | 3 | groovy, tense
    Le Vieux Fusil | 1975 | | 2 | nostalgic, bittersweet
    Le Samouraï | 1967 | | 2 | lonely, nocturnal | | from Le Samouraï
- name: Emile Mosseri
  country: US
  voice: none
  fame: 2
  genres: [soundtrack, film score, modern classical]
  moods: [dreamy, tender]
  instruments: [piano]
  sound: woozy piano and woodwinds that glow like memory
  kin: [Nicholas Britell, Thomas Newman, Dustin O'Halloran, Joe Hisaishi, Alexandre Desplat, Mary Lattimore]
  beyond: [Jon Brion]
  tracks: |
    Jacob and the Stone | 2021 | Minari | 1 | bittersweet, ethereal | | from Minari
    Big Country | 2021 | Minari | 2 | hopeful, dreamy | | from Minari
- name: Two Steps from Hell
  aliases: [Thomas Bergersen]
  country: US
  voice: none
  fame: 3
  genres: [soundtrack, trailer music, orchestral]
  moods: [epic, triumphant]
  instruments: [orchestra, choir]
  sound: battle-charge strings and choirs at maximum heroism
  kin: [Audiomachine, Hans Zimmer, Secession Studios, Mark Petrie, Hiroyuki Sawano, Ramin Djawadi, John Powell]
  tracks: |
    Heart of Courage | 2010 | Invincible | 4 | epic, triumphant
    Victory | 2015 | Battlecry | 5 | epic, triumphant
    Protectors of the Earth | 2010 | Invincible | 4 | epic, uplifting
    Strength of a Thousand Men | 2011 | Archangel | 5 | epic, energetic
- name: Audiomachine
  country: US
  voice: none
  fame: 2
  genres: [soundtrack, trailer music, orchestral]
  moods: [epic, cinematic]
  instruments: [orchestra, choir]
  sound: thunderous drums and choirs built for film trailers
  kin: [Two Steps from Hell, Mark Petrie, Secession Studios, Hans Zimmer, Ramin Djawadi, Hiroyuki Sawano, Alan Silvestri]
  tracks: |
    Blood and Stone | 2012 | | 4 | epic, tense
    Guardians at the Gate | 2012 | Chronicles | 4 | epic, triumphant
    Breath and Life | 2012 | Chronicles | 3 | epic, uplifting
- name: Secession Studios
  country: US
  voice: none
  fame: 1
  genres: [soundtrack, trailer music, orchestral]
  moods: [dark, epic]
  instruments: [orchestra]
  sound: brooding, slow-rising orchestral themes for villains
  kin: [Audiomachine, Two Steps from Hell, Mark Petrie, Hans Zimmer, Ramin Djawadi, Clint Mansell, Ludwig Göransson]
  tracks: |
    The Demand of Man | | | 4 | dark, epic
    Heart of Darkness | | | 4 | dark, tense
    The Untold | | | 3 | dark, cinematic
- name: Mark Petrie
  country: NZ
  voice: none
  fame: 1
  genres: [soundtrack, trailer music, orchestral]
  moods: [epic, uplifting]
  instruments: [orchestra]
  sound: driving hybrid-orchestra crescendos with a hopeful streak
  kin: [Audiomachine, Two Steps from Hell, Secession Studios, Hans Zimmer, John Powell, Ramin Djawadi, Hiroyuki Sawano]
  tracks: |
    Richat | 2012 | Genesis | 4 | epic, energetic
    Makalu | 2012 | Genesis | 4 | epic, uplifting
- name: John Carpenter
  country: US
  voice: none
  fame: 3
  genres: [soundtrack, film score, horror score, electronic]
  moods: [tense, eerie]
  sound: stalking, minimal synthesizer themes
  kin: [Tangerine Dream, Carpenter Brut, Vangelis, Perturbator, Disasterpeace, Bernard Herrmann]
  tracks: |
    Halloween Theme | 1978 | Halloween | 3 | tense,eerie | halloween | from Halloween
    Vortex | 2015 | Lost Themes | 3 | dark,cinematic
    Night | 2015 | Lost Themes | 2 | nocturnal,tense
