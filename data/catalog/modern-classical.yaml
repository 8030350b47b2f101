- name: Philip Glass
  country: US
  voice: none
  fame: 4
  genres: [classical, minimalism, contemporary classical, film score]
  moods: [hypnotic, reflective]
  instruments: [piano, strings]
  sound: churning arpeggios that turn repetition into rapture
  kin: [Steve Reich, Terry Riley, Max Richter, Simeon ten Holt, Arvo Pärt, Lubomyr Melnyk]
  beyond: [Michael Nyman]
  tracks: |
    Opening | 1982 | Glassworks | 2 | hypnotic, reflective
    Metamorphosis One | 1989 | Solo Piano | 1 | melancholic, sparse
    Koyaanisqatsi | 1983 | Koyaanisqatsi | 2 | dark, hypnotic | | from Koyaanisqatsi; vocal; voice male
    The Poet Acts | 2002 | The Hours | 2 | melancholic, cinematic | | from The Hours
    Mad Rush | 1979 | Solo Piano | 3 | hypnotic, meditative
    Floe | 1982 | Glassworks | 4 | hypnotic, energetic | | deep
- name: Steve Reich
  country: US
  voice: none
  fame: 3
  genres: [classical, minimalism, contemporary classical]
  moods: [hypnotic, complex]
  instruments: [percussion]
  sound: pulsing mallet patterns that slide slowly out of phase
  kin: [Philip Glass, Terry Riley, Julius Eastman, Midori Takada, Simeon ten Holt, Nik Bärtsch's Ronin, Caroline Shaw]
  tracks: |
    Music for 18 Musicians | 1976 | | 3 | hypnotic, uplifting
    Electric Counterpoint: III. Fast | 1987 | | 3 | hypnotic, sunny | | with Pat Metheny
    Piano Phase | 1967 | | 3 | hypnotic, complex
- name: Arvo Pärt
  country: EE
  voice: none
  fame: 3
  genres: [classical, minimalism, contemporary classical, holy minimalism, sacred music]
  moods: [spiritual, sparse, meditative]
  instruments: [strings, choir]
  sound: bell-like sacred stillness built from a few notes
  kin: [Henryk Górecki, Pēteris Vasks, Valentin Silvestrov, Max Richter, Gavin Bryars, Jóhann Jóhannsson, Thomas Tallis]
  tracks: |
    Spiegel im Spiegel | 1978 | | 1 | calm, tender
    Für Alina | 1976 | | 1 | sparse, lonely
    Fratres | 1977 | | 2 | spiritual, tense
    Cantus in Memoriam Benjamin Britten | 1977 | | 2 | sad, spiritual
- name: Terry Riley
  country: US
  voice: none
  fame: 3
  genres: [minimalism, contemporary classical, experimental]
  moods: [hypnotic, psychedelic]
  instruments: [organ]
  sound: kaleidoscopic organ loops steeped in raga
  kin: [Steve Reich, Philip Glass, Julius Eastman, Laraaji, Éliane Radigue, Brian Eno, Lubomyr Melnyk]
  tracks: |
    In C | 1964 | | 3 | hypnotic, uplifting
    A Rainbow in Curved Air | 1969 | A Rainbow in Curved Air | 3 | psychedelic, euphoric
    Poppy Nogood and the Phantom Band | 1969 | A Rainbow in Curved Air | 2 | hypnotic, atmospheric
- name: Henryk Górecki
  country: PL
  voice: none
  fame: 3
  genres: [classical, contemporary classical, minimalism, holy minimalism]
  moods: [sad, spiritual]
  instruments: [strings]
  sound: slow, radiant laments of almost unbearable simplicity
  kin: [Arvo Pärt, Pēteris Vasks, Zbigniew Preisner, Valentin Silvestrov, Samuel Barber, Gavin Bryars, Jóhann Jóhannsson]
  tracks: |
    Symphony of Sorrowful Songs: Lento e largo | 1976 | | 1 | sad, spiritual | grief, war | vocal; voice female; language pl
    Totus Tuus | 1987 | | 1 | spiritual, calm | faith | vocal; voice mixed; language la; genre choral
    Three Pieces in Old Style | 1963 | | 2 | reflective, melancholic
- name: György Ligeti
  aliases: [Ligeti]
  country: HU
  voice: none
  fame: 3
  genres: [classical, contemporary classical, avant-garde]
  moods: [eerie, complex]
  instruments: [orchestra]
  sound: swarming sound clouds and berserk clockwork
  kin: [Olivier Messiaen, Igor Stravinsky, Steve Reich, Bernard Herrmann, Carlo Gesualdo, Julius Eastman]
  beyond: [Krzysztof Penderecki]
  tracks: |
    Atmosphères | 1961 | | 2 | eerie, atmospheric | | from 2001: A Space Odyssey
    Lux Aeterna | 1966 | | 1 | eerie, ethereal | | vocal; voice mixed; language la; from 2001: A Space Odyssey
    The Devil's Staircase | 1993 | Études | 5 | tense, complex
- name: Olivier Messiaen
  aliases: [Messiaen]
  country: FR
  voice: none
  fame: 3
  genres: [classical, modernism, contemporary classical]
  moods: [spiritual, complex]
  sound: stained-glass chords, birdsong and Catholic ecstasy
  kin: [Claude Debussy, György Ligeti, Igor Stravinsky, Lili Boulanger, Maurice Ravel, Arvo Pärt]
  beyond: [Toru Takemitsu]
  tracks: |
    Louange à l'Éternité de Jésus | 1941 | Quartet for the End of Time | 1 | spiritual, meditative | faith
    Turangalîla-Symphonie | 1948 | | 5 | euphoric, complex
    O sacrum convivium | 1937 | | 1 | ethereal, spiritual | faith | vocal; voice mixed; language la
- name: Caroline Shaw
  country: US
  voice: none
  fame: 2
  genres: [classical, contemporary classical, chamber music, post-minimalism, string quartet]
  moods: [playful, tender]
  instruments: [strings, choir]
  sound: old forms joyfully unravelled by voices and string quartet
  kin: [Steve Reich, Julius Eastman, Arvo Pärt, Philip Glass, Eric Whitacre, Rachel's]
  beyond: [Meredith Monk]
  tracks: |
    Entr'acte | 2011 | Orange | 2 | bittersweet, quirky | | with Attacca Quartet
    Partita for 8 Voices: Allemande | 2012 | | 3 | euphoric, quirky | | vocal; voice mixed; language en; with Roomful of Teeth
    Plan & Elevation: The Orangery | 2015 | Orange | 2 | hopeful, tender | | with Attacca Quartet
- name: Julius Eastman
  country: US
  voice: none
  fame: 2
  genres: [minimalism, contemporary classical, experimental, post-minimalism]
  moods: [hypnotic, passionate]
  instruments: [piano]
  sound: defiant, ecstatic minimalism that piles up like weather
  kin: [Steve Reich, Terry Riley, Philip Glass, Simeon ten Holt, Caroline Shaw, Lubomyr Melnyk]
  beyond: [Arthur Russell]
  tracks: |
    Femenine | 1974 | | 3 | hypnotic, uplifting
    Stay on It | 1973 | | 4 | euphoric, playful | | vocal
    Gay Guerrilla | 1979 | | 4 | hypnotic, epic
- name: Pēteris Vasks
  country: LV
  voice: none
  fame: 2
  genres: [classical, contemporary classical, holy minimalism]
  moods: [spiritual, melancholic]
  instruments: [strings]
  sound: long, luminous string prayers for the Baltic landscape
  kin: [Arvo Pärt, Henryk Górecki, Valentin Silvestrov, Jean Sibelius, Eleni Karaindrou, Ralph Vaughan Williams, Samuel Barber]
  tracks: |
    Distant Light | 1997 | | 2 | spiritual, passionate
    Lonely Angel | 2006 | | 1 | ethereal, lonely
    Musica Dolorosa | 1983 | | 2 | sad, dark
- name: Valentin Silvestrov
  country: UA
  voice: none
  fame: 2
  genres: [classical, contemporary classical]
  moods: [nostalgic, sparse]
  instruments: [piano]
  sound: faint echoes of romantic music heard from another room
  kin: [Arvo Pärt, Pēteris Vasks, Federico Mompou, Henryk Górecki, Eleni Karaindrou, Gavin Bryars, Franz Schubert]
  tracks: |
    The Messenger | 1996 | | 1 | nostalgic, ethereal
    Bagatelle I | | Bagatellen und Serenaden | 1 | tender, sparse
    Kitsch-Music | 1977 | | 1 | nostalgic, tender
- name: Simeon ten Holt
  country: NL
  voice: none
  fame: 1
  genres: [classical, minimalism, contemporary classical]
  moods: [hypnotic, warm]
  instruments: [piano]
  sound: evening-long tonal ripples for several pianos
  kin: [Philip Glass, Steve Reich, Hans Otte, Lubomyr Melnyk, Terry Riley, Joep Beving, Julius Eastman]
  tracks: |
    Canto Ostinato | 1976 | | 2 | hypnotic, warm
    Horizon | 1985 | | 3 | hypnotic, meditative
    Lemniscaat | 1983 | | 3 | hypnotic, complex
- name: Eric Whitacre
  country: US
  language: en
  voice: mixed
  fame: 3
  genres: [classical, choral, contemporary classical]
  moods: [ethereal, lush]
  instruments: [choir]
  sound: glowing cluster chords for massed voices
  kin: [Arvo Pärt, Thomas Tallis, Caroline Shaw, Pēteris Vasks, Samuel Barber, Julianna Barwick]
  beyond: [Morten Lauridsen]
  tracks: |
    Sleep | 2000 | | 1 | calm, ethereal | night
    Lux Aurumque | 2000 | | 1 | ethereal, spiritual | | language la
    The Seal Lullaby | | | 1 | tender, calm | sea, children
- name: Gavin Bryars
  country: GB
  voice: none
  fame: 2
  genres: [contemporary classical, minimalism, experimental, post-minimalism]
  moods: [melancholic, meditative]
  instruments: [strings]
  sound: slowly sinking hymns and found voices
  kin: [William Basinski, Arvo Pärt, Brian Eno, Henryk Górecki, Jóhann Jóhannsson, Harold Budd, Valentin Silvestrov]
  tracks: |
    Jesus' Blood Never Failed Me Yet | 1975 | The Sinking of the Titanic | 1 | spiritual, bittersweet | faith | vocal; voice male; language en
    The Sinking of the Titanic | 1975 | The Sinking of the Titanic | 1 | melancholic, atmospheric | sea
- name: Ludovico Einaudi
  aliases: [Einaudi]
  country: IT
  voice: none
  fame: 4
  genres: [modern classical, classical crossover, minimalism]
  moods: [reflective, calm, cinematic]
  instruments: [piano]
  sound: simple circling piano figures that swell like tides
  kin: [Yann Tiersen, Yiruma, Max Richter, Ólafur Arnalds, Joep Beving, Dustin O'Halloran, Bruno Bavota]
  tracks: |
    Experience | 2013 | In a Time Lapse | 3 | cinematic, passionate
    Nuvole Bianche | 2004 | Una Mattina | 2 | bittersweet, tender
    Una Mattina | 2004 | Una Mattina | 1 | reflective, melancholic | | from The Intouchables
    I Giorni | 2001 | I Giorni | 2 | calm, nostalgic
    Divenire | 2006 | Divenire | 3 | uplifting, cinematic
    Primavera | 2006 | Divenire | 3 | hopeful, cinematic | spring
    Le Onde | 1996 | Le Onde | 2 | calm, warm | sea
    Ancora | 2004 | Una Mattina | 2 | reflective, hopeful | | deep
- name: Max Richter
  country: GB
  voice: none
  fame: 4
  genres: [modern classical, minimalism, ambient, film score, post-minimalism]
  moods: [melancholic, cinematic, reflective]
  instruments: [strings, piano]
  sound: slow, grieving strings over a low electronic glow
  kin: [Jóhann Jóhannsson, Ólafur Arnalds, Philip Glass, Dustin O'Halloran, Nils Frahm, Arvo Pärt, A Winged Victory for the Sullen]
  tracks: |
    On the Nature of Daylight | 2004 | The Blue Notebooks | 1 | sad, cinematic | | from Arrival
    Vladimir's Blues | 2004 | The Blue Notebooks | 1 | tender, reflective
    Spring 1 | 2012 | Recomposed by Max Richter: Vivaldi – The Four Seasons | 3 | uplifting, hopeful | spring
    November | 2002 | Memoryhouse | 3 | passionate, melancholic
    The Departure | 2014 | The Leftovers | 1 | sad, tender | | from The Leftovers
    Dream 3 (in the midst of my life) | 2015 | From Sleep | 1 | calm, meditative
    Infra 5 | 2010 | Infra | 3 | tense, melancholic | | deep
    Horizon Variations | 2004 | The Blue Notebooks | 1 | calm, tender | | deep
- name: Ólafur Arnalds
  country: IS
  voice: none
  fame: 3
  genres: [modern classical, ambient, minimalism]
  moods: [melancholic, tender, calm]
  instruments: [piano, strings]
  sound: felted piano and frail strings flecked with electronics
  kin: [Nils Frahm, Max Richter, Jóhann Jóhannsson, Dustin O'Halloran, Hania Rani, Peter Broderick, Sigur Rós]
  tracks: |
    saman | 2018 | re:member | 1 | tender, calm
    re:member | 2018 | re:member | 3 | hopeful, uplifting
    Near Light | 2011 | Living Room Songs | 2 | bittersweet, hopeful
    Þú ert jörðin | 2010 | ...and they have escaped the weight of darkness | 1 | tender, melancholic
- name: Nils Frahm
  country: DE
  voice: none
  fame: 3
  genres: [modern classical, ambient, electronic]
  moods: [hypnotic, reflective]
  instruments: [piano, synthesizer]
  sound: creaking close-miked piano and slow-building analogue arpeggios
  kin: [Ólafur Arnalds, Hania Rani, Peter Broderick, Max Richter, Hauschka, Otto A. Totland, Jon Hopkins]
  tracks: |
    Says | 2013 | Spaces | 3 | hypnotic, euphoric
    Ambre | 2009 | Wintermusik | 1 | tender, warm
    My Friend the Forest | 2018 | All Melody | 1 | calm, sparse
    Hammers | 2013 | Spaces | 4 | hypnotic, passionate
- name: Yann Tiersen
  country: FR
  voice: none
  fame: 4
  genres: [modern classical, film score, minimalism, musette]
  moods: [nostalgic, bittersweet, playful]
  instruments: [piano, accordion]
  sound: whirling accordion waltzes and rainy Breton piano
  kin: [Ludovico Einaudi, Erik Satie, Dustin O'Halloran, Philip Glass, Chilly Gonzales, Joe Hisaishi, Hauschka]
  tracks: |
    Comptine d'un autre été, l'après-midi | 2001 | Amélie | 2 | bittersweet, nostalgic | | from Amélie
    La Valse d'Amélie | 2001 | Amélie | 3 | nostalgic, playful | | from Amélie
    J'y suis jamais allé | 1996 | Rue des cascades | 3 | playful, nostalgic | | from Amélie
    Porz Goret | 2016 | EUSA | 1 | reflective, melancholic
    Summer 78 | 2003 | Good Bye Lenin! | 2 | bittersweet, nostalgic | | from Good Bye Lenin!
- name: Yiruma
  aliases: [이루마]
  country: KR
  voice: none
  fame: 4
  genres: [modern classical, new age, classical crossover]
  moods: [romantic, tender, calm]
  instruments: [piano]
  sound: sweet, flowing piano ballads that learners everywhere play
  kin: [Ludovico Einaudi, Joe Hisaishi, George Winston, Akira Kosemura, Yann Tiersen, The Piano Guys, Bruno Bavota]
  tracks: |
    River Flows in You | 2001 | First Love | 2 | romantic, tender
    Kiss the Rain | 2003 | From the Yellow Room | 1 | bittersweet, tender | rain
    May Be | 2001 | First Love | 2 | hopeful, warm
    Love Me | 2001 | First Love | 1 | romantic, calm
    When the Love Falls | 2001 | First Love | 1 | sad, tender
- name: Ryuichi Sakamoto
  aliases: [坂本龍一]
  country: JP
  voice: none
  fame: 4
  genres: [modern classical, film score, ambient, electronic]
  moods: [reflective, tender]
  instruments: [piano, synthesizer]
  sound: poised piano melodies between Debussy and the circuit board
  kin: [Joe Hisaishi, Max Richter, Erik Satie, Akira Kosemura, Harold Budd, Nils Frahm, Yellow Magic Orchestra]
  tracks: |
    Merry Christmas Mr. Lawrence | 1983 | Merry Christmas Mr. Lawrence | 2 | bittersweet, nostalgic | | from Merry Christmas, Mr. Lawrence
    Energy Flow | 1999 | | 1 | calm, melancholic
    Aqua | 1998 | BTTB | 1 | tender, hopeful
    andata | 2017 | async | 1 | melancholic, spiritual
    Thousand Knives | 1978 | Thousand Knives | 3 | quirky, groovy | | genre synth-pop; deep
- name: Jóhann Jóhannsson
  country: IS
  voice: none
  fame: 3
  genres: [modern classical, film score, ambient, post-minimalism]
  moods: [melancholic, cinematic]
  instruments: [orchestra]
  sound: orchestral elegies for obsolete machines and lost futures
  kin: [Max Richter, Ólafur Arnalds, A Winged Victory for the Sullen, Arvo Pärt, Dustin O'Halloran, Clint Mansell]
  beyond: [Hildur Guðnadóttir]
  tracks: |
    Flight from the City | 2016 | Orphée | 1 | tender, meditative
    The Sun's Gone Dim and the Sky's Turned Black | 2006 | IBM 1401, A User's Manual | 2 | sad, cinematic | heartbreak | vocal; language en
    The Beast | 2015 | Sicario | 3 | dark, tense | | from Sicario
- name: Dustin O'Halloran
  country: US
  voice: none
  fame: 2
  genres: [modern classical, ambient, film score]
  moods: [tender, calm]
  instruments: [piano]
  sound: candlelit piano opuses with plenty of air
  kin: [A Winged Victory for the Sullen, Max Richter, Ólafur Arnalds, Goldmund, Joep Beving, Hauschka, Nils Frahm]
  tracks: |
    Opus 23 | 2006 | Piano Solos Vol. 2 | 1 | tender, reflective | | from Marie Antoinette
    We Move Lightly | 2011 | Lumiere | 2 | hopeful, hypnotic
    Opus 55 | 2011 | Lumiere | 1 | calm, melancholic
- name: Hania Rani
  country: PL
  voice: none
  fame: 3
  genres: [modern classical, minimalism, ambient]
  moods: [hypnotic, dreamy]
  instruments: [piano]
  sound: rippling, restless piano patterns like meltwater
  kin: [Nils Frahm, Ólafur Arnalds, Poppy Ackroyd, Joep Beving, Portico Quartet, Lubomyr Melnyk, Philip Glass]
  tracks: |
    Glass | 2019 | Esja | 2 | hypnotic, hopeful
    Eden | 2019 | Esja | 2 | dreamy, reflective
    F Major | 2020 | Home | 2 | hypnotic, uplifting
- name: Joep Beving
  country: NL
  voice: none
  fame: 2
  genres: [modern classical, minimalism, ambient]
  moods: [calm, melancholic]
  instruments: [piano]
  sound: soft nocturnes played on his grandmother's upright
  kin: [Dustin O'Halloran, Nils Frahm, Ludovico Einaudi, Otto A. Totland, Erik Satie, Ólafur Arnalds, Goldmund]
  tracks: |
    Sleeping Lotus | 2015 | Solipsism | 1 | calm, dreamy
    Ab Ovo | 2017 | Prehension | 2 | melancholic, hypnotic
    Ala | 2019 | | 1 | tender, calm
- name: Chilly Gonzales
  country: CA
  voice: none
  fame: 3
  genres: [modern classical, jazz]
  moods: [playful, reflective]
  instruments: [piano]
  sound: witty parlour miniatures with pop hooks
  kin: [Erik Satie, Yann Tiersen, Nils Frahm, Hauschka, Dustin O'Halloran, Ryuichi Sakamoto, Jan Johansson]
  tracks: |
    Gogol | 2004 | Solo Piano | 1 | melancholic, quirky
    Overnight | 2004 | Solo Piano | 1 | calm, nocturnal
    White Keys | 2012 | Solo Piano II | 2 | warm, playful
- name: Peter Broderick
  country: US
  voice: none
  fame: 2
  genres: [modern classical, ambient, indie folk]
  moods: [tender, sparse]
  instruments: [piano, violin]
  sound: homemade piano and violin sketches of disarming openness
  kin: [Nils Frahm, Ólafur Arnalds, Goldmund, Library Tapes, Dustin O'Halloran, Lubomyr Melnyk, Sylvain Chauveau]
  tracks: |
    Eyes Closed and Traveling | | | 1 | reflective, tender
    A Snowflake | 2008 | Float | 1 | tender, calm
    Below It | 2008 | Home | 2 | warm, reflective | | vocal; voice male; language en
- name: Goldmund
  country: US
  voice: none
  fame: 2
  genres: [modern classical, ambient, minimalism]
  moods: [sparse, tender]
  instruments: [piano]
  sound: barely touched piano with the hammers audible
  kin: [Helios, Otto A. Totland, Dustin O'Halloran, Library Tapes, Harold Budd, Akira Kosemura, Peter Broderick]
  tracks: |
    Threnody | 2008 | The Malady of Elegance | 1 | sad, sparse
    Sometimes | 2015 | Sometimes | 1 | calm, nostalgic
    My Neighborhood | 2005 | Corduroy Road | 1 | nostalgic, tender
- name: Poppy Ackroyd
  country: GB
  voice: none
  fame: 1
  genres: [modern classical, minimalism, ambient]
  moods: [hopeful, hypnotic]
  instruments: [piano, violin]
  sound: layered piano and violin, tapped and plucked for rhythm
  kin: [Hania Rani, Hauschka, Nils Frahm, Hidden Orchestra, Zoë Keating, Ólafur Arnalds, Rachel's]
  tracks: |
    Resolve | 2018 | Resolve | 2 | hopeful, hypnotic
    Paper | 2018 | Resolve | 2 | tender, reflective
    Feathers | 2014 | Feathers | 2 | dreamy, calm
- name: Lubomyr Melnyk
  country: UA
  voice: none
  fame: 2
  genres: [modern classical, minimalism]
  moods: [hypnotic, lush]
  instruments: [piano]
  sound: unbroken torrents of notes blurring into overtones
  kin: [Philip Glass, Simeon ten Holt, Nils Frahm, Hania Rani, Terry Riley, Peter Broderick, James Blackshaw]
  tracks: |
    Pockets of Light | 2013 | Corollaries | 2 | hypnotic, hopeful | | vocal; voice male; language en
    Parasol | 2015 | Rivers and Streams | 3 | hypnotic, lush
    Butterfly | | | 2 | tender, hypnotic
- name: Rachel's
  country: US
  voice: none
  fame: 2
  genres: [modern classical, post-rock, chamber music, chamber rock]
  moods: [melancholic, cinematic]
  instruments: [piano, strings]
  sound: sepia chamber music from Louisville's punk underground
  kin: [Max Richter, Sylvain Chauveau, Jóhann Jóhannsson, Zoë Keating, Library Tapes, Poppy Ackroyd, Dirty Three]
  tracks: |
    Water from the Same Source | 2003 | Systems/Layers | 2 | bittersweet, hopeful
    Last Things Last | 2003 | Systems/Layers | 1 | tender, melancholic | | vocal; voice female; language en
    Family Portrait | 1996 | Music for Egon Schiele | 1 | melancholic, tender
- name: Sylvain Chauveau
  country: FR
  voice: none
  fame: 1
  genres: [modern classical, ambient, minimalism]
  moods: [sparse, melancholic]
  instruments: [piano]
  sound: a few piano notes placed in great silence
  kin: [Library Tapes, Goldmund, Max Richter, Rachel's, Erik Satie, Otto A. Totland, Peter Broderick]
  tracks: |
    Et peu à peu les flots respiraient comme on pleure | 2000 | Le livre noir du capitalisme | 1 | sad, sparse
    Blanc | | | 1 | sparse, calm
- name: Library Tapes
  country: SE
  voice: none
  fame: 1
  genres: [modern classical, ambient, minimalism]
  moods: [melancholic, sparse]
  instruments: [piano]
  sound: brief, wintry piano fragments under dust and crackle
  kin: [Goldmund, Sylvain Chauveau, Peter Broderick, Otto A. Totland, Dustin O'Halloran, Max Richter, Akira Kosemura]
  tracks: |
    View from a Train | | | 1 | nostalgic, tender
    Fragment II | 2008 | Fragment | 1 | melancholic, sparse
- name: Akira Kosemura
  country: JP
  voice: none
  fame: 2
  genres: [modern classical, ambient]
  moods: [tender, calm]
  instruments: [piano]
  sound: sunlit, diary-like piano from a quiet Tokyo room
  kin: [Goldmund, Ryuichi Sakamoto, Dustin O'Halloran, Yiruma, Otto A. Totland, Joe Hisaishi, Bruno Bavota]
  tracks: |
    Light Dance | | | 2 | hopeful, tender
    Hicari | | | 1 | calm, warm
    DNA | 2017 | In the Dark Woods | 2 | hypnotic, tender
- name: Otto A. Totland
  country: "NO"
  voice: none
  fame: 1
  genres: [modern classical, ambient]
  moods: [sparse, tender]
  instruments: [piano]
  sound: shy piano miniatures with the room's creaks left in
  kin: [Goldmund, Nils Frahm, Joep Beving, Library Tapes, Dustin O'Halloran, Erik Satie, Akira Kosemura]
  tracks: |
    Pinô | 2014 | Pinô | 1 | tender, sparse
    Solêr | 2014 | Pinô | 1 | calm, melancholic
- name: Hans Otte
  country: DE
  voice: none
  fame: 1
  genres: [contemporary classical, minimalism]
  moods: [meditative, hypnotic]
  instruments: [piano]
  sound: rocking piano chords that listen to their own resonance
  kin: [Simeon ten Holt, Federico Mompou, Philip Glass, Arvo Pärt, Harold Budd, Lubomyr Melnyk, Terry Riley]
  tracks: |
    The Book of Sounds: Part 1 | 1982 | Das Buch der Klänge | 1 | meditative, calm
    The Book of Sounds: Part 2 | 1982 | Das Buch der Klänge | 2 | hypnotic, dreamy
- name: Zoë Keating
  country: CA
  voice: none
  fame: 2
  genres: [modern classical, minimalism, contemporary classical]
  moods: [hypnotic, cinematic]
  instruments: [cello]
  sound: one cello looped into a whole forest
  kin: [Poppy Ackroyd, Max Richter, Rachel's, Philip Glass, Ólafur Arnalds, Hauschka]
  beyond: [Julia Kent]
  tracks: |
    Escape Artist | 2010 | Into the Trees | 3 | cinematic, hypnotic
    Optimist | 2010 | Into the Trees | 2 | hopeful, hypnotic
    Sun Will Set | 2005 | One Cello x 16: Natoma | 2 | melancholic, hypnotic
- name: Lindsey Stirling
  country: US
  voice: none
  fame: 3
  genres: [classical crossover, electronic, dubstep]
  moods: [energetic, epic]
  instruments: [violin]
  sound: pirouetting fantasy violin over dubstep drops
  kin: [The Piano Guys, Two Steps from Hell, Audiomachine, Yanni, Zoë Keating, Rodrigo y Gabriela, "2CELLOS"]
  tracks: |
    Crystallize | 2012 | Lindsey Stirling | 4 | epic, ethereal
    Roundtable Rival | 2014 | Shatter Me | 5 | energetic, playful
    Carol of the Bells | 2017 | Warmer in the Winter | 4 | epic, energetic | christmas
- name: The Piano Guys
  country: US
  voice: none
  fame: 3
  genres: [classical crossover, new age, pop]
  moods: [uplifting, romantic]
  instruments: [piano, cello]
  sound: pop hits and classics mashed up for piano and cello
  kin: [Lindsey Stirling, Yiruma, Ludovico Einaudi, Yanni, George Winston, Andrea Bocelli, "2CELLOS"]
  tracks: |
    A Thousand Years | 2012 | The Piano Guys | 2 | romantic, tender | wedding
    Beethoven's 5 Secrets | 2012 | | 3 | uplifting, cinematic
    The Cello Song | 2011 | | 3 | uplifting, warm
- name: Hauschka
  aliases: [Volker Bertelmann]
  country: DE
  voice: none
  fame: 2
  genres: [modern classical, experimental, minimalism]
  moods: [quirky, hypnotic]
  instruments: [piano]
  sound: a piano stuffed with bottle tops, ticking like a toyshop
  kin: [Nils Frahm, Poppy Ackroyd, Dustin O'Halloran, Yann Tiersen, Chilly Gonzales, Max Richter, Steve Reich]
  tracks: |
    Radar | 2011 | Salon des Amateurs | 3 | quirky, groovy
    Blue Bicycle | 2008 | Ferndorf | 3 | playful, nostalgic
    Elizabeth Bay | 2014 | Abandoned City | 3 | tense, hypnotic
- name: Bruno Bavota
  country: IT
  voice: none
  fame: 1
  genres: [modern classical, ambient, minimalism]
  moods: [tender, warm]
  instruments: [piano]
  sound: warm-hearted piano vignettes from the Bay of Naples
  kin: [Ludovico Einaudi, Akira Kosemura, Ólafur Arnalds, Joep Beving, Dustin O'Halloran, Yiruma, Goldmund]
  tracks: |
    Mediterraneo | 2015 | Mediterraneo | 2 | warm, hopeful
    Out of the Blue | 2016 | Out of the Blue | 2 | reflective, tender
- name: "2CELLOS"
  country: HR
  voice: none
  fame: 3
  genres: [classical crossover]
  moods: [energetic, passionate]
  sound: rock hits played until the bow hair shreds
  kin: [Apocalyptica, The Piano Guys, Lindsey Stirling, Ludovico Einaudi, Rodrigo y Gabriela, Two Steps from Hell]
  tracks: |
    Thunderstruck | 2014 | Celloverse | 5 | energetic
    Smooth Criminal | 2011 | 2CELLOS | 5 | tense
    With or Without You | 2011 | 2CELLOS | 2 | romantic
